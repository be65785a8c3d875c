// The state is stored with every battle: a change to its shape needs a new record format and a migration.
import * as v from "valibot";
import { TermSchema } from "../../engine/report.ts";
import { Finder } from "../../engine/finder.ts";
import type { Rule } from "../../engine/ruleset.ts";
import { scenarioState, unitStoryState } from "../../engine/scenario/schema.ts";
import { atLeast, count, flag, id, whole } from "../../engine/schema.ts";
import { areAmong, armyState, battleState, missing, pieceState } from "../../engine/state.ts";
import { CharacterPlan, Options, terrainEntries, UnitPlan, WeatherSchema } from "./plan.ts";

export const PLACES = ["defenderSupport", "left", "center", "right", "attackerSupport"] as const;

/** A section by a name that both armies share. */
export type Place = (typeof PLACES)[number];

const Unit = v.object({
  ...pieceState,
  ...v.pick(UnitPlan, ["type", "quality", "soldiers", "leadsFromFront"]).entries,
  traits: v.array(id),
  skill: whole,
  baseMorale: whole,
  commander: v.nullable(id),
  heroes: v.array(id),
  place: v.picklist(PLACES),
  morale: whole,
  maxMorale: atLeast(1),
  /** The parts of its maximum, as they were when it joined (C3). */
  moraleTerms: v.array(TermSchema),
  lowestMorale: whole,
  meleeRounds: count,
  engagedWith: v.array(id),
  /** The chargers that keep it outflanked (C7). */
  flankers: v.array(id),
  spotted: flag,
  /** The round in which it cannot leave its section (C2). */
  hinderedIn: v.nullable(count),
  hexed: flag,
  modifier: whole,
  /** Whether the nameless commander of a unit that has no other has fallen in a duel (C15). */
  namelessFell: flag,
  thisRound: v.object({ acted: flag, melee: flag, bombarded: flag, shaken: flag, favored: flag, moraleLost: count }),
  withdrawn: v.optional(flag),
  /** The round of its last blast (C26). */
  blastedIn: v.optional(count),
  ...unitStoryState,
});
export type Unit = v.InferOutput<typeof Unit>;

const Foe = v.object({
  kind: v.picklist(["champion", "officer", "commander", "general"]),
  unit: id,
  character: v.nullable(id),
  stress: count,
  fallsAt: count,
});
export type Foe = v.InferOutput<typeof Foe>;

const Character = v.object({
  ...CharacterPlan.entries,
  ...pieceState,
  sorcery: v.nullable(whole),
  element: v.nullable(v.string()),
  unit: v.nullable(id),
  hadUnit: flag,
  startingFatePoints: count,
  kills: count,
  down: flag,
  fellInDuel: flag,
  foe: v.nullable(Foe),
  thisRound: v.object({ acted: flag, hunted: flag }),
});
export type Character = v.InferOutput<typeof Character>;

const Army = v.object({
  ...armyState,
  general: v.nullable(id),
  commandUnit: v.nullable(id),
  signals: flag,
  mixed: flag,
  /** Whether the nameless general of an army that has no other has fallen in a duel (C15). */
  namelessFell: flag,
});
export type Army = v.InferOutput<typeof Army>;

/** An entry of terrain as it lies on the field. Only a wall has hit points (C24). */
const Ground = v.object({ ...terrainEntries, hitPoints: v.optional(count) });
export type Ground = v.InferOutput<typeof Ground>;

const State = v.object({
  ...battleState,
  options: Options,
  weather: WeatherSchema,
  terrain: v.array(Ground),
  armies: v.tuple([Army, Army]),
  units: v.array(Unit),
  characters: v.array(Character),
  thisRound: v.object({
    diceRolled: flag,
    generalsRolled: flag,
    /** The army that has a favor to give (C12). */
    favor: v.nullable(id),
    /** The pairs that have made their melee roll (C4). */
    melees: v.array(v.tuple([id, id])),
  }),
  ...scenarioState,
});
export type State = v.InferOutput<typeof State>;

function holdsTogether({ armies, units, characters }: State): boolean {
  return (
    areAmong(
      armies,
      [...units, ...characters].map((piece) => piece.army),
    ) &&
    areAmong(units, [
      ...armies.map((army) => army.commandUnit),
      ...units.flatMap((unit) => unit.engagedWith),
      ...characters.flatMap((character) => [character.unit, character.foe?.unit]),
    ]) &&
    areAmong(characters, [
      ...armies.map((army) => army.general),
      ...units.flatMap((unit) => [unit.commander, ...unit.heroes]),
      ...characters.map((character) => character.foe?.character),
    ])
  );
}

export const StateSchema = v.pipe(State, v.check(holdsTogether));

export type CrusadeRule<Schema extends v.GenericSchema> = Rule<State, v.InferOutput<Schema>>;

const unitFinder = new Finder<Unit>();
const characterFinder = new Finder<Character>();

export const unitOf = (state: State, unit: string): Unit => unitFinder.find(state.units, unit);
export const characterOf = (state: State, character: string): Character =>
  characterFinder.find(state.characters, character);
export const armyOf = ({ armies }: State, army: string): Army =>
  armies[0].id === army ? armies[0] : armies[1].id === army ? armies[1] : missing(army);
