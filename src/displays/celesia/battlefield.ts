// Celesia's field on a scene.
import { type State, unitOf } from "../../rules/celesia/state.ts";
import type { Display, Status } from "../display.ts";
import { field } from "./round.ts";

const LOST: Record<State["units"][number]["state"], Status[]> = {
  fighting: [],
  routed: ["routed"],
  defeated: ["routed"],
  destroyed: ["broken"],
  disbanded: ["broken"],
};

export const battlefield: Display<State>["battlefield"] = {
  rows: field().map((zones, row, rows) => ({
    depth: 3,
    side: row < rows.length / 2 ? "defender" : "attacker",
    zones: zones.map(({ id, name, caption = name }) => ({ id, name: caption })),
  })),

  placeIn(zone) {
    const [column, row] = zone.split("-");
    return [column, Number(row)];
  },

  statusesOf(state, id) {
    const unit = unitOf(state, id);
    const lost = LOST[unit.state];
    if (!unit.onField) return lost.includes("broken") ? lost : [...lost, "withdrawn"];
    return unit.fatigue === "fresh" ? lost : ["fatigued", ...lost];
  },
};
