// C25, C26: the words in which traits are written, and the built-in traits in those words.
import type { Effect, Vocabulary } from "../../engine/traits/vocabulary.ts";

const OF_THE_MOMENT = ["melee", "missiles", "spell", "acting", "charge", "clear", "fog", "rain"] as const;
const OF_A_UNIT = ["infantry", "ranged", "cavalry", "artillery", "bloodied"] as const;
const FIGURES = ["command", "deals", "takes"] as const;

export type Word = (typeof OF_THE_MOMENT)[number] | (typeof OF_A_UNIT)[number] | "trait";
export type Figure = (typeof FIGURES)[number];

export const VOCABULARY: Vocabulary<Word, Figure> = {
  scope: "crusade",
  kinds: [{ name: "traits" }],
  conditions: [
    ...OF_THE_MOMENT.map((name) => ({ name, about: "moment" as const })),
    ...OF_A_UNIT.map((name) => ({ name, about: "unit" as const, against: true })),
    { name: "trait", about: "unit", ids: "traits", against: true },
  ],
  figures: FIGURES.map((name) => ({ name })),
  grants: [],
  settings: [],
};

/** One without effects has a rule of its own, which asks for it by name. */
export const BUILT_IN = {
  polearms: [],
  shoots: [],
  firearms: [],
  weatherproof: [],
  shields: [{ when: ["missiles", "!acting"], takes: -1 }],
  armored: [{ when: ["melee"], takes: -1 }],
  fearsome: [{ when: ["melee", "!other.trait:fearless"], deals: 1 }],
  fearless: [],
  berserk: [
    { when: ["melee", "bloodied"], command: 2 },
    { when: ["melee"], takes: 1 },
  ],
  warded: [{ when: ["spell"], command: 2 }],
  blessed: [{ when: [], command: 1 }],
  shaken: [{ when: [], command: -1 }],
  solo: [],
  flying: [],
  breath: [],
} satisfies Record<string, (Effect & Partial<Record<Figure, number>>)[]>;

export type BuiltInTrait = keyof typeof BUILT_IN;

export const isBuiltIn = (id: string): id is BuiltInTrait => Object.hasOwn(BUILT_IN, id);
