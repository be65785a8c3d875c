// Units get tokens: which of them, where, and on whose side.
import type { Battle } from "../../referee/battle.ts";
import { Control } from "../../referee/control.ts";
import { playersAt, type Table } from "../../referee/table.ts";
import type { Battlefield } from "./battlefield.ts";
import type { Footprint } from "./ground.ts";
import { isLive, type Link, sideOfUnit } from "./link.ts";

/** The ids of the units on the field that have no token. */
export function undeployed(battle: Battle, links: readonly (Link | undefined)[]): string[] {
  const { display, state } = battle;
  const placed = new Set(links.filter((link) => isLive(link, battle)).map(({ unit }) => unit));
  return state.units.map(({ id }) => id).filter((id) => !placed.has(id) && !display.tiles.unit(state, id).gone);
}

/** The army in which players hold something is the friendly one. Where both or neither are, the attacker is. */
export function friendlySideOf(battle: Battle, table: Table): number {
  const control = new Control(battle, table);
  const [attackers, defenders] = battle.state.armies.map(({ id }) =>
    playersAt(table).some((player) => control.armiesOf(player).includes(id)),
  );
  return defenders && !attackers ? 1 : 0;
}

/** Gives each new token a place in its unit's zone, clear of those `standing` and beside a foe that comes with it. */
export function planPlaces<Token extends Pick<Footprint, "width" | "height"> & { unit: string }>(
  battle: Battle,
  field: Battlefield,
  tokens: readonly Token[],
  standing: readonly Footprint[],
): (Token & Footprint)[] {
  const placed: (Token & Footprint)[] = [];
  for (const token of tokens) {
    const { zone, engagedWith } = battle.display.tiles.unit(battle.state, token.unit);
    const inCorner = { ...token, x: field.ground.sceneX, y: field.ground.sceneY };
    const foe = placed.find((other) => engagedWith.includes(other.unit) && field.zoneOf(other) === zone);
    const side = sideOfUnit(battle, token.unit);
    placed.push({ ...inCorner, ...field.placeIn(zone, inCorner, side, [...standing, ...placed], foe) });
  }
  return placed;
}
