// Z29 to Z32: the words in which tactics, boons and abilities are written.
import * as v from "valibot";
import { atLeast, count, flag, id, whole } from "../../../engine/schema.ts";
import type { ConditionWord, Vocabulary } from "../../../engine/traits/vocabulary.ts";

export const KINDS = ["tactics", "boons", "abilities"] as const;
export type Kind = (typeof KINDS)[number];

const CONDITIONS = [
  { name: "melee", about: "moment" },
  { name: "ranged", about: "moment" },
  { name: "flank", about: "moment" },
  { name: "firstRound", about: "moment" },
  { name: "light", about: "moment", ids: "light" },
  { name: "mounted", about: "unit", need: true, against: true },
  { name: "solo", about: "unit", need: true, against: true },
  { name: "shoots", about: "unit", need: true, against: true },
  { name: "ability", about: "unit", ids: "abilities", need: true, against: true },
  { name: "tactic", about: "unit", ids: "tactics" },
  { name: "boon", about: "unit", ids: "boons" },
  { name: "terrain", about: "unit", ids: "terrain" },
  { name: "strategy", about: "unit", ids: "strategy" },
  { name: "engaged", about: "unit" },
  { name: "fleeing", about: "unit" },
  { name: "fresh", about: "unit" },
  { name: "exhausted", about: "unit" },
  { name: "inside", about: "unit" },
  { name: "moved", about: "unit" },
  { name: "disengaging", about: "unit" },
  { name: "bereaved", about: "unit" },
  { name: "living", about: "unit" },
  { name: "magical", about: "unit" },
  { name: "facing", about: "pair" },
  { name: "larger", about: "pair" },
] as const satisfies ConditionWord[];
export type Word = (typeof CONDITIONS)[number]["name"];

const figure = v.optional(whole);
const figures = {
  om: figure,
  mv: figure,
  rv: figure,
  dv: figure,
  deals: figure,
  takes: figure,
  morale: figure,
  rout: figure,
  escape: figure,
  grip: figure,
  speed: figure,
  range: v.optional(count),
  bleed: figure,
  heal: figure,
  repair: figure,
};
export const Figures = v.object(figures);
export type Figure = keyof typeof figures;
export const FIGURES = v.keyof(Figures).options;

const SCALED: readonly Figure[] = ["om", "mv", "rv", "dv"];

export const GRANTS = [
  "advantage",
  "disadvantage",
  "halfDealt",
  "halfTaken",
  "noEngage",
  "noMelee",
  "secondMelee",
  "freeShot",
  "screened",
  "flies",
  "climbs",
  "swims",
  "sieges",
  "seesInDark",
  "escapes",
  "tireless",
  "fearless",
  "stubborn",
  "diehard",
  "doomed",
] as const;
export type Grant = (typeof GRANTS)[number];
export const Grants = v.optional(v.array(v.picklist(GRANTS)));

const RECEIVERS = ["self", "allies", "engaged", "hit", "friend", "enemy"] as const;
export type Receiver = (typeof RECEIVERS)[number];
const MARKING = ["hit", "friend", "enemy"];

const MULTIPLIERS = ["S", "flat", "spell"] as const;
export type Times = (typeof MULTIPLIERS)[number];

const WrittenEffect = v.object({
  when: v.optional(v.array(v.string())),
  on: v.optional(v.picklist(RECEIVERS)),
  reach: v.optional(count),
  rounds: v.optional(atLeast(1)),
  resist: v.optional(flag),
  times: v.optional(v.picklist(MULTIPLIERS)),
  ...figures,
  grants: Grants,
});
export type WrittenEffect = v.InferOutput<typeof WrittenEffect>;

export const timesOf = ({ times }: WrittenEffect, name: Figure): Times =>
  times ?? (SCALED.includes(name) ? "S" : "flat");

const shorthand = v.optional(whole, 0);

/** A trait of the GM's own. Its four figures are short for a first effect. */
export const OwnTrait = v.object({
  id,
  name: v.optional(v.string(), ""),
  mv: shorthand,
  rv: shorthand,
  dv: shorthand,
  morale: shorthand,
  text: v.optional(v.string()),
  needs: v.optional(v.array(v.string())),
  once: v.optional(flag),
  effects: v.optional(v.array(WrittenEffect)),
});
export type OwnTrait = v.InferOutput<typeof OwnTrait>;

export const VOCABULARY: Vocabulary<Word, Figure> = {
  scope: "celesiaTraits",
  kinds: [
    { name: "tactics", has: ["needs", "once"] },
    { name: "boons", has: ["once"] },
    { name: "abilities", has: ["once"], ranked: true },
  ],
  conditions: CONDITIONS,
  otherBeforeAny: true,
  figures: FIGURES.map((name) => ({
    name,
    times: timesOf({}, name),
    absolute: name === "range",
    ...(["heal", "takes"].includes(name) && { noneAt: -99 }),
  })),
  grants: GRANTS,
  settings: [
    { name: "on", kind: "choice", choices: RECEIVERS, initial: "self" },
    { name: "reach", kind: "number", min: 0, initial: 0, withOn: ["allies", "friend", "enemy"] },
    { name: "rounds", kind: "number", min: 1, initial: 1, withOn: MARKING },
    { name: "resist", kind: "flag", initial: false, withOn: MARKING },
    { name: "times", kind: "choice", choices: MULTIPLIERS },
  ],
};

/** A row of a table of built-in traits. One with `ownRule` does more than its effects say, and so cannot be copied. */
export interface Row {
  needs?: string[];
  once?: boolean;
  effects?: WrittenEffect[];
  ownRule?: boolean;
}
