// C20
import type { Army, Character, State, Unit } from "./state.ts";
import { hasTrait } from "./status.ts";

type Weather = "clear" | "fog" | "rain";

const FOG = 2;
const LAST_ROUND_OF_FOG = 3;
const FIRST_ROUND_OF_RAIN: Partial<Record<State["weather"], number>> = { 3: 3, 4: 4, 5: 2, 6: 1 };

export function weatherOf({ weather, round }: State): Weather {
  if (weather === FOG) return round <= LAST_ROUND_OF_FOG ? "fog" : "clear";
  return round >= (FIRST_ROUND_OF_RAIN[weather] ?? Infinity) ? "rain" : "clear";
}

export const isLostInFog = (state: State, army: Army): boolean =>
  weatherOf(state) === "fog" && (!army.signals || army.mixed);

export const isRainedOn = (state: State, unit: Unit): boolean =>
  weatherOf(state) === "rain" && !hasTrait(unit, "weatherproof");

export const isDoused = (state: State, sorcerer: Character): boolean =>
  weatherOf(state) === "rain" && sorcerer.element?.trim().toLowerCase() === "fire";
