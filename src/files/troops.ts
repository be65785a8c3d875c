// The troop templates of packs/troops, and the actors that are made from them.
import * as v from "valibot";
import { atLeast, id } from "../engine/schema.ts";

export const TroopsSchema = v.array(
  v.strictObject({
    id,
    name: v.string(),
    description: v.string(),
    /** What the browser files it under. */
    group: id,
    /** A picture's name at game-icons.net. */
    icon: id,
    token: v.strictObject({ color: v.pipe(v.string(), v.hexColor()), size: atLeast(1) }),
    /** What the rule set's unit actor holds. */
    unit: v.record(v.string(), v.unknown()),
  }),
);
export type Troop = v.InferOutput<typeof TroopsSchema>[number] & { ruleset: string };

/** An Actor pack belongs to one game system, so there is one for each of these. */
export const SYSTEMS_WITH_PACKS = ["fate-core-official", "pf1", "dnd5e", "swade", "worldbuilding"];

/** The kinds of battle that come with each rule set. Each is the file packs/battles/RULESET-KIND.json. */
export const READY_BATTLES: Readonly<Record<string, readonly string[]>> = {
  crusade: ["tutorial", "field", "large", "siege", "bridge", "dragon"],
  celesia: ["tutorial", "field", "large", "siege", "dragon"],
};

const ID_LENGTH = 16;

/** A document's id, of 16 letters and digits, that stays the same from one release to the next. */
export function documentId(name: string): string {
  let hash = 0;
  for (const letter of name) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  const digest = hash.toString(36).padStart(7, "0");
  return (
    name
      .replace(/[^a-z0-9]/gi, "")
      .slice(digest.length - ID_LENGTH)
      .padStart(ID_LENGTH - digest.length, "0") + digest
  );
}

export const rulesJournalId = (ruleset: string): string => documentId(`rules-${ruleset}`);
/** Scenarios have a journal of their own. A card links to its pages by numbers that go on from this. */
export const SCENARIO_PAGES = 100;

export const rulePageId = (rule: number): string => documentId(`rule-${rule}`);

export const iconFile = (name: string): string => `icons/${name}.svg`;
export const tokenFile = ({ ruleset, id: own }: Troop): string => `tokens/${ruleset}-${own}.svg`;

// No leading slash: it would break behind a route prefix.
export const inModule = (path: string): string => `modules/battleline/${path}`;

/** The token of a unit. It is unlinked, so that each is a unit of its own, and neutral until it has joined an army. */
export const unitToken = (name: string, src: string, size = 1) => ({
  name,
  texture: { src },
  width: size,
  height: size,
  actorLink: false,
  disposition: 0 as const,
  lockRotation: true,
  bar1: { attribute: "gauge" },
});

export function actorFromTroop(troop: Troop) {
  const { ruleset, name, description, icon, token, unit } = troop;
  return {
    _id: documentId(`${ruleset}-${troop.id}`),
    name,
    img: inModule(iconFile(icon)),
    system: { ...unit, notes: description },
    prototypeToken: unitToken(name, inModule(tokenFile(troop)), token.size),
  };
}
