// Each unit and character as they joined a battle.
import type { Ref } from "../../engine/phrase.ts";
import type { PlannedPiece } from "../../engine/ruleset.ts";
import { type BattleState, piecesOf } from "../../engine/state.ts";
import { fold } from "../../engine/step.ts";
import type { Battle } from "../../referee/battle.ts";

const keyOf = ({ kind, id }: Ref): string => `${kind} ${id}`;

export function arrivalsOf({ display, log, state: last }: Battle) {
  const arrivals = new Map<string, { army: string; were: PlannedPiece }>();
  const note = (state: BattleState) => {
    for (const { ref, piece } of piecesOf(state)) {
      if (arrivals.has(keyOf(ref))) continue;
      const were = display.aftermath.camp.veteran(state, ref);
      const side = state.armies.findIndex(({ id }) => id === piece.army);
      if (ref.kind === "unit")
        were[display.field.placeField] = display.field.placeIn(display.tiles.unit(state, ref.id).zone, side);
      arrivals.set(keyOf(ref), { army: piece.army, were });
    }
  };
  note(log.start);
  const isNew = (kind: Ref["kind"], piece?: { id: string }) => piece && !arrivals.has(keyOf({ kind, id: piece.id }));
  // Newcomers go at the end of their list.
  const hasNewcomers = ({ units, characters }: BattleState) =>
    isNew("unit", units.at(-1)) || isNew("character", characters.at(-1));
  if (hasNewcomers(last)) fold(log.start, log.played, (state) => hasNewcomers(state) && note(state));
  return (ref: Ref) => arrivals.get(keyOf(ref));
}
