// How Celesia's grid appears.
import { phrase } from "../../engine/phrase.ts";
import { byId } from "../../engine/state.ts";
import { zoneName } from "../../rules/celesia/manoeuvres.ts";
import { COLUMNS, LAST_ROW } from "../../rules/celesia/plan.ts";
import type { State } from "../../rules/celesia/state.ts";
import type { FieldDisplay } from "../display.ts";

const ROW_NAMES = ["camp", "command", "rear", "front"];

const rows = Array.from({ length: LAST_ROW }, (_row, index) => {
  const row = LAST_ROW - index;
  const rowName = phrase(`celesia.row.${ROW_NAMES[Math.min(index, row - 1)]}`);
  return {
    depth: 3,
    side: index < LAST_ROW / 2 ? ("defender" as const) : ("attacker" as const),
    zones: COLUMNS.map((column) => {
      const shortName = zoneName([column, row]);
      return { id: `${column}-${row}`, shortName, name: phrase("celesia.caption", { zone: shortName, row: rowName }) };
    }),
  };
});
const zones = rows.flatMap((row) => row.zones);

export const field: FieldDisplay<State> = {
  rows,
  zone(_state, id) {
    const { shortName, name } = byId(zones, id);
    return { name: shortName, caption: name, marks: [] };
  },
  placeField: "zone",
  placeIn(zone) {
    const [column, row] = zone.split("-");
    return [column, Number(row)];
  },
};
