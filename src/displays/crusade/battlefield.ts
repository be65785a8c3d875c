// Crusade's field on a scene.
import { phrase } from "../../engine/phrase.ts";
import { type State, unitOf } from "../../rules/crusade/state.ts";
import { isFighting } from "../../rules/crusade/status.ts";
import type { Display } from "../display.ts";

const SUPPORTS = ["attackerSupport", "defenderSupport"];

const supportOf = (side: "attacker" | "defender") => ({
  depth: 3,
  side,
  zones: [{ id: `${side}Support`, name: phrase(`crusade.region.${side}`) }],
});

export const battlefield: Display<State>["battlefield"] = {
  rows: [
    supportOf("defender"),
    { depth: 8, zones: ["left", "center", "right"].map((id) => ({ id, name: phrase(`crusade.place.${id}`) })) },
    supportOf("attacker"),
  ],
  placeIn: (zone, side) => (SUPPORTS.includes(zone) ? (zone === SUPPORTS[side] ? "support" : "enemySupport") : zone),
  statusesOf: (state, unit) => (isFighting(unitOf(state, unit)) ? [] : ["broken"]),
};
