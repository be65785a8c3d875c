// Who attacks whom, for the lines on the field. They are read from headlines, so a line tells no more than a card does.
import type { Entry } from "../../engine/log.ts";
import { isRef, type Ref, unitRef, type Value } from "../../engine/phrase.ts";
import type { Side } from "../../engine/sides.ts";
import { valueAt } from "../../engine/value-at.ts";
import { asSeen } from "../../engine/view.ts";
import { declarationOf, mayRead, openDeclarations } from "../../referee/declarations.ts";
import type { Perspective } from "../perspective.ts";

const isPiece = (value: Value): value is Ref => isRef(value) && value.kind !== "army";

/** It ends at a piece's handle, or at a wall's id. One from an unseen hand is not drawn, but replaces the line before it. */
interface Attack {
  from?: string;
  to?: string;
  wall?: string;
  side?: Side;
}

/** A headline names who acts before whom it is aimed at. Of a blow at a wall it may name neither. */
function attackIn(seen: Perspective, { headline, order }: Pick<Entry, "headline" | "order">): Attack[] {
  const told = asSeen(seen.view, { headline, report: [] });
  const startAt = (actor: Ref) => ({ from: seen.handleOf(actor), side: seen.sideOf(actor) });
  const [unit, wall] = ["unit", seen.display.field.wallField].map((field) => valueAt(order, field));
  if (typeof unit === "string" && typeof wall === "string" && !told.unseen) {
    const batterer = unitRef(unit);
    return [{ ...(seen.has(batterer) && seen.sees(batterer) && startAt(batterer)), wall }];
  }
  const [actor, ...others] = Object.values(told.headline.values ?? {}).filter(isPiece);
  if (!actor || !seen.has(actor)) return [];
  const target = others.find((other) => seen.has(other) && seen.sideOf(other) !== seen.sideOf(actor));
  return target ? [{ ...startAt(actor), to: seen.handleOf(target) }] : [];
}

/** This round's last attack, with those that were given together with it. */
function latestAttacks(seen: Perspective) {
  const { log } = seen.battle;
  const entries = log.since(log.roundKey);
  const attackOf = (entry: Entry) => attackIn(seen, entry);
  const last = entries.findLast((entry) => attackOf(entry).length > 0);
  return entries.filter(({ batch }) => batch === last?.batch).flatMap(attackOf);
}

/** Orders that are declared, or that wait for dice or an answer. */
function comingAttacks(seen: Perspective) {
  const { battle, control, user } = seen;
  const waiting = battle.queue.filter(
    (job) =>
      job.origin !== "declared" ||
      mayRead(control, user, { ...declarationOf(battle, job), revealed: job.revealed === true }),
  );
  const declared = openDeclarations(battle).filter((declaration) => mayRead(control, user, declaration));
  return [...waiting, ...declared].flatMap((given) => attackIn(seen, given));
}

export function attacksOf(seen: Perspective) {
  if (seen.state.over) return [];
  return [
    ...latestAttacks(seen).map((attack) => ({ ...attack, coming: false })),
    ...comingAttacks(seen).map((attack) => ({ ...attack, coming: true })),
  ].filter(({ from }) => from !== undefined);
}
