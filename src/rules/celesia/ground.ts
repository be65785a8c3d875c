// Z2, Z20, Z22, Z24, Z25: the zones and what stands in them, the sky, and engines.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { givenName } from "../../engine/scenario/schema.ts";
import {
  COLUMNS,
  type Engine,
  type FortificationPlan,
  LAST_ROW,
  type Light,
  type Terrain,
  type Weather,
  type Zone,
} from "./plan.ts";
import type { Fortification, State, Unit } from "./state.ts";

export const ZONES = COLUMNS.flatMap((column) =>
  Array.from({ length: LAST_ROW }, (_zone, index): Zone => [column, index + 1]),
);

export const sameZone = (one: Zone, other: Zone): boolean => one[1] === other[1] && one[0] === other[0];

export const zoneName = ([column, row]: Zone): Phrase =>
  phrase("celesia.zone", { column: phrase(`celesia.column.${column}`), row });

/** The GM's name for a zone, or else its own. */
export function placeName(state: Pick<State, "places">, zone: Zone): Phrase {
  const text = givenName(state, zone);
  return text === undefined ? zoneName(zone) : phrase("verbatim", { text });
}

export const terrainAt = ({ terrain }: State, zone: Zone): Terrain | undefined =>
  terrain?.find((one) => sameZone(one.zone, zone))?.type;

export function isHigh(state: State, zone: Zone): boolean {
  const type = terrainAt(state, zone);
  return type === "hill" || type === "mountain";
}

/** `low` is set on the two walls, which give nothing against a flier. */
export const FORTIFICATIONS: Record<FortificationPlan["type"], { defense: number; hp: number; low?: boolean }> = {
  woodenWall: { defense: 2, hp: 20, low: true },
  stoneWall: { defense: 8, hp: 80, low: true },
  earthworks: { defense: 4, hp: 20 },
  watchtower: { defense: 2, hp: 60 },
  fort: { defense: 16, hp: 240 },
  castle: { defense: 16, hp: 540 },
};

export const fortificationAt = ({ fortifications }: State, zone: Zone): Fortification | undefined =>
  fortifications?.find((one) => sameZone(one.zone, zone));

export const fortificationOf = ({ fortifications }: State, id: string): Fortification | undefined =>
  fortifications?.find((one) => one.id === id);

export const fortificationName = ({ name, type }: Pick<FortificationPlan, "name" | "type">): Phrase =>
  name ? phrase("verbatim", { text: name }) : phrase(`celesia.choice.type.${type}`);

export function conditionOf({ hp, fullHp }: Fortification): "intact" | "breached" | "destroyed" {
  if (hp === 0) return "destroyed";
  return hp * 2 > fullHp ? "intact" : "breached";
}

/** The fortification that a unit is inside. */
export const shelterOf = (state: State, unit: Unit): Fortification | undefined =>
  unit.inside ? fortificationAt(state, unit.zone) : undefined;

export interface Sky {
  mv: number;
  rv: number;
  dv: number;
  speed: number;
  sight?: number;
}

export const LIGHT: Record<Light, Sky> = {
  normal: { mv: 0, rv: 0, dv: 0, speed: 0 },
  dim: { mv: -1, rv: -2, dv: 0, speed: -10 },
  dark: { mv: -2, rv: -4, dv: -1, speed: -20 },
};

export const WEATHER: Record<Weather, Sky> = {
  clear: { mv: 0, rv: 0, dv: 0, speed: 0 },
  fog: { mv: -1, rv: -2, dv: 0, speed: 0, sight: 1 },
  heavyFog: { mv: -2, rv: -4, dv: 0, speed: 0, sight: 0 },
  rain: { mv: -1, rv: -2, dv: -1, speed: -10 },
  snow: { mv: -1, rv: -2, dv: -2, speed: -20, sight: 2 },
  wind: { mv: 0, rv: -4, dv: 0, speed: 0 },
  storm: { mv: -4, rv: -6, dv: -4, speed: -40, sight: 0 },
};

export const sightIn = ({ weather }: State): number => (weather && WEATHER[weather].sight) ?? Infinity;

/** `shields` is set on those that add their UCR to DV while ready. */
export const ENGINE: Record<Engine, { ucr: number; setup: number; range?: number; shields?: boolean; speed?: number }> =
  {
    ladders: { ucr: 1, setup: 0, shields: true },
    siegeTower: { ucr: 3, setup: 1, shields: true },
    ram: { ucr: 2, setup: 1, range: 0 },
    ballista: { ucr: 1, setup: 0, range: 2, speed: -10 },
    catapult: { ucr: 3, setup: 1, range: 3 },
    trebuchet: { ucr: 4, setup: 3, range: 5 },
    cannon: { ucr: 5, setup: 1, range: 3 },
    bombard: { ucr: 7, setup: 2, range: 5 },
  };

export const engineName = (engine: Engine): Phrase => phrase(`celesia.choice.engine.${engine}`);

export const readyEngineOf = ({ engine, assembled = 0 }: Unit): Engine | undefined =>
  engine && assembled >= ENGINE[engine].setup ? engine : undefined;

/** How far a unit's engine throws, ready or not. */
export const throwOf = ({ engine }: Unit): number => (engine && ENGINE[engine].range) ?? 0;
