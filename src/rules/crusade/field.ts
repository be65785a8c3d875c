// C2: sections, distance, terrain and concealment.
import { type Line, line } from "../../engine/line.ts";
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

export function placeName(state: State, place: Place): Line {
  if (!isSupport(place)) return line(`crusade.place.${place}`);
  const army = state.armies[place === "attackerSupport" ? 0 : 1];
  return line("crusade.place.support", { army: { kind: "army", id: army.id } });
}

export function distance(from: Place, to: Place): number {
  if (from === to) return 0;
  if (from === "center" || to === "center") return 1;
  return isSupport(from) === isSupport(to) ? 2 : 1;
}

export const terrainAt = (state: State, place: Place): Terrain[] =>
  state.terrain.filter((terrain) => placeOf(state, state.armies[0].id, terrain.section) === place);

const terrainFor = (state: State, unit: Unit): Terrain[] =>
  terrainAt(state, unit.place).filter((terrain) => (terrain.army ?? unit.army) === unit.army);

export const terrainName = (terrain: Terrain): string | Line => terrain.name || line("crusade.terrain.unnamed");

/** What the ground under a unit adds to its roll. */
export function terrainTerms(state: State, unit: Unit, figure: "modifier" | "chargeModifier"): Term[] {
  return terrainFor(state, unit)
    .filter((terrain) => terrain[figure] > 0 || (terrain[figure] < 0 && !hasTrait(unit, "weatherproof")))
    .map((terrain) => term(`crusade.term.terrain.${figure}`, terrain[figure], { terrain: terrainName(terrain) }));
}

export const isConcealed = (state: State, unit: Unit): boolean =>
  unit.place === supportOf(state, unit.army) || terrainFor(state, unit).some((terrain) => terrain.conceals);

export const enemiesBeside = (state: State, unit: Unit): Unit[] =>
  state.units.filter((other) => other.place === unit.place && other.army !== unit.army && isFighting(other));

export const isHidden = (state: State, unit: Unit): boolean =>
  !unit.spotted && isConcealed(state, unit) && enemiesBeside(state, unit).length === 0;
