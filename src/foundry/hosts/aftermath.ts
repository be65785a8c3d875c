// The only thing that changes an actor's lasting numbers. Every value is stored, before and after, ahead of the first
// write, so that applying can resume and never doubles.
import { type Reading, readPath } from "../../displays/readers.ts";
import { type Phrase, phrase, sameRef } from "../../engine/phrase.ts";
import { pieceAt } from "../../engine/state.ts";
import { valueAt } from "../../engine/value-at.ts";
import type { Carried, Receipt } from "../../files/record.ts";
import type { Battle } from "../../referee/battle.ts";
import { refuse } from "../../referee/context.ts";
import type { Ruling } from "../../referee/ruling.ts";
import { actorAt, updateActor } from "./lookup.ts";
import { lastingNumber } from "./numbers.ts";

export interface Proposal extends Carried {
  least: number;
  actor: Actor;
  /** What the actor has now, if it has the number at all. */
  current: number | undefined;
  place: NonNullable<Reading["place"]>;
}

/** What the battle would do to each actor that is still linked to it. */
export function proposals({ display, state }: Battle): Proposal[] {
  return display.aftermath.carryOver(state).flatMap(({ piece, field, value, spent, least = 0 }) => {
    const actor = actorAt(pieceAt(state, piece)?.actor);
    const reading =
      actor && (piece.kind === "unit" ? readPath(actor, `system.${field}`) : lastingNumber(display, actor, field));
    if (!actor || !reading?.place) return [];
    const { value: current, place } = reading;
    const proposed = spent === undefined || current === undefined ? value : Math.max(least, current - spent);
    return [{ piece, field, value: proposed, least, actor, current, place }];
  });
}

const sameNumber = (one: Omit<Carried, "value">, other: Omit<Carried, "value">): boolean =>
  sameRef(one.piece, other.piece) && one.field === other.field;

type Write = Receipt["writes"][number];

const storedValue = (actor: Actor, path: string): unknown => valueAt(actor._source, path) ?? null;
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export function receiptFor(battle: Battle, carried: Carried[]): Receipt {
  const writes = proposals(battle).flatMap(({ piece, field, least, actor, place }) => {
    const chosen = carried.find((one) => sameNumber(one, { piece, field }));
    if (!chosen) return [];
    if (!Number.isSafeInteger(chosen.value) || chosen.value < least) refuse("aftermath.badNumber");
    const { path } = place;
    return [
      { piece, field, actor: actor.uuid, path, before: storedValue(actor, path), after: place.encode(chosen.value) },
    ];
  });
  return { finished: false, carried, writes: writes.filter(({ before, after }) => !isSame(before, after)) };
}

/** Sets each field that still holds its `from` value, and names those that hold neither that nor the `to` value. */
async function transfer(
  battle: Battle,
  writes: Write[],
  from: "before" | "after",
  to: "before" | "after",
): Promise<Phrase[]> {
  const skipped: Phrase[] = [];
  for (const one of writes) {
    const actor = actorAt(one.actor);
    const held = actor && storedValue(actor, one.path);
    if (actor && isSame(held, one[to])) continue;
    if (actor && isSame(held, one[from])) await updateActor(actor, { [one.path]: one[to] });
    else
      skipped.push(
        phrase("aftermath.number", { piece: one.piece, field: phrase(`${battle.rules.id}.field.${one.field}`) }),
      );
  }
  return skipped;
}

/** Writes a battle's stored receipt to actors, or takes it back from them. */
export async function writeActors(battle: Battle, work: "apply" | "takeBack"): Promise<Ruling> {
  const { receipt } = battle;
  if (!receipt) refuse("aftermath.notApplied");
  if (work === "apply") {
    const skipped = await transfer(battle, receipt.writes, "before", "after");
    const notice = skipped.length > 0 ? phrase("aftermath.appliedBut", { skipped }) : phrase("aftermath.applied");
    return { changes: { receipt: JSON.stringify({ ...receipt, finished: true }) }, reply: { notice } };
  }
  const skipped = await transfer(battle, receipt.writes, "after", "before");
  const notice = skipped.length > 0 ? phrase("aftermath.takenBackBut", { skipped }) : phrase("aftermath.takenBack");
  return { changes: { receipt: null }, reply: { notice } };
}
