// C2: sections, distance, terrain and concealment.
import { armyRef, type Phrase, phrase } from "../../engine/phrase.ts";
import { type Term, term } from "../../engine/report.ts";
import { givenName } from "../../engine/scenario/schema.ts";
import type { Section } from "./plan.ts";
import type { Ground, Place, State, Unit } from "./state.ts";
import { hasTrait, isFighting } from "./status.ts";

const isSupport = (place: Place) => place === "attackerSupport" || place === "defenderSupport";

export const supportOf = (state: State, army: string): Place =>
  army === state.armies[0].id ? "attackerSupport" : "defenderSupport";

/** The place that an army means by a section's name. */
export function placeOf(state: State, army: string, section: Section): Place {
  if (section === "support") return supportOf(state, army);
  if (section !== "enemySupport") return section;
  return supportOf(state, army) === "attackerSupport" ? "defenderSupport" : "attackerSupport";
}

/** The name that an army has for a place. */
export function sectionOf(state: State, army: string, place: Place): Section {
  if (!isSupport(place)) return place;
  return place === supportOf(state, army) ? "support" : "enemySupport";
}

/** The attacker's name for a place, by which terrain and scenarios know it. */
export function spotAt(place: Place): Section {
  if (!isSupport(place)) return place;
  return place === "attackerSupport" ? "support" : "enemySupport";
}

/** What a place is called unless the GM has named it. `armies` are the ids of the attacker and the defender. */
export function usualName(spot: Section, armies: readonly [string, string]): Phrase {
  if (spot !== "support" && spot !== "enemySupport") return phrase(`crusade.place.${spot}`);
  return phrase("crusade.place.support", { army: armyRef(armies[spot === "support" ? 0 : 1]) });
}

export function placeName(state: State, place: Place): Phrase {
  const text = givenName(state, spotAt(place));
  return text ? phrase("verbatim", { text }) : usualName(spotAt(place), [state.armies[0].id, state.armies[1].id]);
}

export function distance(from: Place, to: Place): number {
  if (from === to) return 0;
  if (from === "center" || to === "center") return 1;
  return isSupport(from) === isSupport(to) ? 2 : 1;
}

export const placeOfGround = (state: State, { section }: Ground): Place => placeOf(state, state.armies[0].id, section);

/** C24: a breached wall has no effect. */
const countsAt = (terrain: Ground, place: Place) => terrain.section === spotAt(place) && terrain.hitPoints !== 0;

export const terrainAt = (state: State, place: Place): Ground[] =>
  state.terrain.filter((terrain) => countsAt(terrain, place));

/** C24: a wall's charge modifier is for its holder's enemy. */
function holdsFor(terrain: Ground, unit: Unit, figure?: "modifier" | "chargeModifier"): boolean {
  const isOwn = (terrain.army ?? unit.army) === unit.army;
  return countsAt(terrain, unit.place) && (figure === "chargeModifier" && terrain.wall !== undefined ? !isOwn : isOwn);
}

export const terrainName = ({ name, wall }: Ground): string | Phrase =>
  name || phrase(wall === undefined ? "crusade.terrain.unnamed" : "crusade.terrain.unnamedWall");

/** What the ground under a unit adds to its roll. */
export function terrainTerms(state: State, unit: Unit, figure: "modifier" | "chargeModifier"): Term[] {
  const terms: Term[] = [];
  for (const terrain of state.terrain) {
    const amount = terrain[figure];
    if (amount === 0 || !holdsFor(terrain, unit, figure) || (amount < 0 && hasTrait(unit, "weatherproof"))) continue;
    terms.push(term(`crusade.term.terrain.${figure}`, amount, { terrain: terrainName(terrain) }));
  }
  return terms;
}

const hasCover = (state: State, unit: Unit) =>
  state.terrain.some((terrain) => terrain.conceals && holdsFor(terrain, unit));

export const isConcealed = (state: State, unit: Unit): boolean =>
  unit.place === supportOf(state, unit.army) || (state.terrain.length > 0 && hasCover(state, unit));

const isEnemyBeside = (unit: Unit, other: Unit) =>
  other.place === unit.place && other.army !== unit.army && isFighting(other);

export const enemiesBeside = (state: State, unit: Unit): Unit[] =>
  state.units.filter((other) => isEnemyBeside(unit, other));

/** Whether a unit is hidden unless an enemy stands beside it. */
export const liesLow = (state: State, unit: Unit): boolean => !unit.spotted && isConcealed(state, unit);

export const isHidden = (state: State, unit: Unit): boolean =>
  liesLow(state, unit) && !state.units.some((other) => isEnemyBeside(unit, other));
