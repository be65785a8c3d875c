// Crusade's field on a scene.
import { line } from "../../../engine/line.ts";
import { type State, unitOf } from "../../../rules/crusade/state.ts";
import { isFighting } from "../../../rules/crusade/status.ts";
import type { RulesetUi } from "../ruleset-ui.ts";

const SUPPORTS = ["attackerSupport", "defenderSupport"];

const supportOf = (side: "attacker" | "defender") => ({
  depth: 3,
  side,
  zones: [{ id: `${side}Support`, name: line(`crusade.region.${side}`) }],
});

export const battlefield: RulesetUi<State>["battlefield"] = {
  rows: [
    supportOf("defender"),
    { depth: 8, zones: ["left", "center", "right"].map((id) => ({ id, name: line(`crusade.place.${id}`) })) },
    supportOf("attacker"),
  ],
  placeIn: (zone, side) => (SUPPORTS.includes(zone) ? (zone === SUPPORTS[side] ? "support" : "enemySupport") : zone),
  statusesOf: (state, unit) => (isFighting(unitOf(state, unit)) ? [] : ["broken"]),
};
