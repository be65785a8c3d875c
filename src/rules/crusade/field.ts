// C2: sections, distance, terrain and concealment.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { type Term, term } from "../../engine/report.ts";
import type { Section, Terrain } from "./plan.ts";
import type { Place, State, Unit } from "./state.ts";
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

export function placeName(state: State, place: Place): Phrase {
  if (!isSupport(place)) return phrase(`crusade.place.${place}`);
  const army = state.armies[place === "attackerSupport" ? 0 : 1];
  return phrase("crusade.place.support", { army: { kind: "army", id: army.id } });
}

export function distance(from: Place, to: Place): number {
  if (from === to) return 0;
  if (from === "center" || to === "center") return 1;
  return isSupport(from) === isSupport(to) ? 2 : 1;
}

const liesAt = (state: State, terrain: Terrain, place: Place) =>
  placeOf(state, state.armies[0].id, terrain.section) === place;

export const terrainAt = (state: State, place: Place): Terrain[] =>
  state.terrain.filter((terrain) => liesAt(state, terrain, place));

const holdsFor = (state: State, terrain: Terrain, unit: Unit): boolean =>
  liesAt(state, terrain, unit.place) && (terrain.army ?? unit.army) === unit.army;

export const terrainName = (terrain: Terrain): string | Phrase => terrain.name || phrase("crusade.terrain.unnamed");

/** What the ground under a unit adds to its roll. */
export function terrainTerms(state: State, unit: Unit, figure: "modifier" | "chargeModifier"): Term[] {
  const terms: Term[] = [];
  for (const terrain of state.terrain) {
    const amount = terrain[figure];
    if (amount === 0 || !holdsFor(state, terrain, unit) || (amount < 0 && hasTrait(unit, "weatherproof"))) continue;
    terms.push(term(`crusade.term.terrain.${figure}`, amount, { terrain: terrainName(terrain) }));
  }
  return terms;
}

export const isConcealed = (state: State, unit: Unit): boolean =>
  unit.place === supportOf(state, unit.army) ||
  state.terrain.some((terrain) => terrain.conceals && holdsFor(state, terrain, unit));

const isEnemyBeside = (unit: Unit, other: Unit) =>
  other.place === unit.place && other.army !== unit.army && isFighting(other);

export const enemiesBeside = (state: State, unit: Unit): Unit[] =>
  state.units.filter((other) => isEnemyBeside(unit, other));

export const isHidden = (state: State, unit: Unit): boolean =>
  !unit.spotted && isConcealed(state, unit) && !state.units.some((other) => isEnemyBeside(unit, other));
