// What units and their leaders have learnt from a battle, as additions to the lists on their sheets.
import type { Lesson } from "../../displays/aftermath.ts";
import { type Ref, sameRef } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { pieceAt } from "../../engine/state.ts";
import type { Write } from "../../files/receipts.ts";
import type { Battle } from "../../referee/battle.ts";
import { heldAt, listAt, type Sheets } from "./sheets.ts";

export const lessonsOf = ({ display, state }: Battle): Lesson[] => display.aftermath.spoils?.lessons(state) ?? [];

/** The lessons that a sheet is to keep and lacks. A leader's are kept only where the sheet's leader is the same one. */
export function lessonsToKeep(battle: Battle, sheets: Sheets): (Lesson & { write: Write })[] {
  const writes = new Map<string, Write & { after: unknown[] }>();
  return lessonsOf(battle).flatMap((lesson) => {
    const { learner, unit, field, id } = lesson;
    const sheet = sheets(unit);
    if (!sheet || (learner.kind !== "unit" && sheet.leader?.name !== pieceAt(battle.state, learner)?.name)) return [];
    const { uuid: actor, source } = sheet;
    const path = `system.${field}`;
    // The parts of a split unit add to one list.
    const key = `${actor} ${path}`;
    const before = heldAt(source, { path });
    const write = writes.get(key) ?? { piece: unit, actor, field, path, before, after: [...listAt(source, path)] };
    if (write.after.includes(id)) return [];
    write.after.push(id);
    writes.set(key, write);
    return [{ ...lesson, write }];
  });
}

/** The lists that a piece has from its sheet, with what it has learnt. Once that is written, the sheet has the last word. */
export function withLessons(battle: Battle, piece: Ref, onSheet: Fields): Fields {
  const lists = (battle.receipt ? [] : lessonsOf(battle)).flatMap(({ learner, field, id }) => {
    const held = onSheet[field];
    return sameRef(learner, piece) && Array.isArray(held)
      ? [[field, [...new Set<unknown>(held).add(id)]] as const]
      : [];
  });
  return { ...onSheet, ...Object.fromEntries(lists) };
}
