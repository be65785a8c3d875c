import { piecesOf } from "../../../engine/state.ts";
import { writeSheet } from "../../../files/roster/spreadsheet.ts";
import { download } from "../../platform/download.ts";
import { finalState } from "../../../present/aftermath/outcome.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { say } from "../../platform/words.ts";

/** One sheet: every unit and then every character, with a column for each figure that any of them has. */
export function exportCasualties(seen: Perspective): void {
  const { display, battle } = seen;
  const state = finalState(seen);
  const rows = piecesOf(state)
    .toSorted((one, other) => Number(one.ref.kind !== "unit") - Number(other.ref.kind !== "unit"))
    .map(({ ref, piece }) => ({
      ...display.aftermath.tally(state, ref),
      name: piece.name,
      army: seen.name({ kind: "army", id: piece.army }),
    }));
  const labels = [...new Set(rows.flatMap(({ figures }) => figures.map(({ label }) => label)))];
  const header = ["aftermath.army", "aftermath.name", "aftermath.fate", ...labels].map((key) => say(key));
  const body = rows.map(({ army, name, fate, figures }) => [
    army,
    name,
    seen.say(fate),
    ...labels.map((label) => figures.find((figure) => figure.label === label)?.value ?? ""),
  ]);
  download(writeSheet([header, ...body]), say("aftermath.reportName", { name: battle.name }), "csv");
}
