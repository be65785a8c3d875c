// The calls of the API that only read, and answer at once.
import { Fault, phrase, RefSchema } from "../../engine/phrase.ts";
import { isRecord, read } from "../../engine/schema.ts";
import { piecesOf } from "../../engine/state.ts";
import { menuFor } from "../../present/orders/menu.ts";
import type { Battle } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { battleFor, inWords } from "./caller.ts";

function atOnce<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw inWords(error);
  }
}

function stateOf(battle: Battle) {
  const seen = perspectiveOf(battle);
  const summary = structuredClone(battle.rules.summary(seen.state));
  for (const { ref } of piecesOf(seen.state)) {
    const list = summary[ref.kind === "unit" ? "units" : "characters"];
    const piece = isRecord(list) ? list[ref.id] : undefined;
    if (isRecord(piece)) piece.name = seen.name(ref);
    if (isRecord(list) && !seen.sees(ref)) Reflect.deleteProperty(list, ref.id);
  }
  return { id: battle.id, name: battle.name, ruleset: battle.rules.id, waiting: battle.queue.length > 0, ...summary };
}

export const getState = (battleId?: string) => atOnce(() => stateOf(battleFor(battleId)));

export const getOrders = (piece: unknown, battleId?: string) =>
  atOnce(() => {
    const [seen, ref] = [perspectiveOf(battleFor(battleId)), read(RefSchema, piece)];
    if (!seen.has(ref)) throw new Fault(phrase("orders.notInBattle"));
    return menuFor(seen, ref).flatMap(({ open }) => open.map(({ order }) => order));
  });
