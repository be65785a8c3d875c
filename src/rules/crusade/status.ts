// C4, C17: what a unit or a character is fit for.
import { type Character, characterOf, type State, type Unit, unitOf } from "./state.ts";
import type { BuiltInTrait } from "./vocabulary.ts";

type UnitState = "fighting" | "withdrawn" | "broken" | "shattered" | "wiped";

/** C17, C23 */
export function stateOf({ morale, withdrawn }: Pick<Unit, "morale" | "withdrawn">): UnitState {
  if (morale > 0) return withdrawn ? "withdrawn" : "fighting";
  if (morale > -2) return "broken";
  return morale > -4 ? "shattered" : "wiped";
}

export const isFighting = (unit: Unit): boolean => unit.morale > 0 && unit.withdrawn !== true;
export const hasBroken = (unit: Unit): boolean => unit.morale <= 0;
export const isEngaged = (unit: Unit): boolean => unit.engagedWith.length > 0;

/** A unit's own traits, and then those that it has by a grant. */
export const traitsOf = ({ traits, grants }: Unit): readonly string[] =>
  grants ? [...traits, ...grants.map(({ trait }) => trait)] : traits;

const isGranted = (grants: NonNullable<Unit["grants"]>, trait: string) => grants.some((grant) => grant.trait === trait);

export function carries({ traits, grants }: Unit, trait: string): boolean {
  for (let place = 0; place < traits.length; place++) if (traits[place] === trait) return true;
  return grants !== undefined && isGranted(grants, trait);
}

export const hasTrait: (unit: Unit, trait: BuiltInTrait) => boolean = carries;

export const canShoot = (unit: Unit): boolean => unit.type === "ranged" || hasTrait(unit, "shoots");

export const firesMissiles = (unit: Unit): boolean => unit.type === "artillery" || canShoot(unit);

export const fightingUnits = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army === army && isFighting(unit));

export const hasFightingUnit = (state: State, army: string): boolean =>
  state.units.some((unit) => unit.army === army && isFighting(unit));

export const enemiesOf = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army !== army && isFighting(unit));

export const unitWith = (state: State, character: Character): Unit | undefined =>
  character.unit === null ? undefined : unitOf(state, character.unit);

/** C4 */
export function isAble(state: State, character: Character): boolean {
  const unit = unitWith(state, character);
  return !character.down && (!unit || isFighting(unit));
}

/** The character in a post, if there is one and they are able. */
export function ableHolder(state: State, post: string | null): Character | undefined {
  const character = post === null ? undefined : characterOf(state, post);
  return character && isAble(state, character) ? character : undefined;
}

export const isCommander = (state: State, character: Character): boolean =>
  unitWith(state, character)?.commander === character.id;

/** A unit's commander, then its heroes. */
export function leadersOf(state: State, { commander, heroes }: Unit): Character[] {
  const leaders = commander === null ? [] : [characterOf(state, commander)];
  for (const hero of heroes) leaders.push(characterOf(state, hero));
  return leaders;
}
