// Who attacks whom, for the lines on the field. They are read from headlines, so a line tells no more than a card does.
import type { Entry } from "../../engine/log.ts";
import { isRef, type Phrase, type Ref, type Value } from "../../engine/phrase.ts";
import { asSeen } from "../../engine/view.ts";
import { declarationOf, mayRead, openDeclarations } from "../../referee/declarations.ts";
import type { Perspective } from "../perspective.ts";

const isPiece = (value: Value): value is Ref => isRef(value) && value.kind !== "army";

/** A headline names who acts before whom it is aimed at. */
function attackIn(seen: Perspective, headline: Phrase) {
  const { values = {} } = asSeen(seen.view, { headline, report: [] }).headline;
  const [actor, ...others] = Object.values(values).filter(isPiece);
  if (!actor || !seen.has(actor)) return [];
  const target = others.find((other) => seen.has(other) && seen.sideOf(other) !== seen.sideOf(actor));
  return target ? [{ from: seen.handleOf(actor), to: seen.handleOf(target), side: seen.sideOf(actor) }] : [];
}

/** This round's last attack, with those that were given together with it. */
function latestAttacks(seen: Perspective) {
  const { log } = seen.battle;
  const entries = log.since(log.roundKey);
  const attackOf = ({ headline }: Entry) => attackIn(seen, headline);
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
  return [...waiting, ...declared].flatMap(({ headline }) => attackIn(seen, headline));
}

export function attacksOf(seen: Perspective) {
  if (seen.state.over) return [];
  return [
    ...latestAttacks(seen).map((attack) => ({ ...attack, coming: false })),
    ...comingAttacks(seen).map((attack) => ({ ...attack, coming: true })),
  ];
}
