// An undo takes back an order, but not what its card has shown.
import type { Entry } from "../engine/log.ts";
import type { Ref, Value } from "../engine/phrase.ts";
import { type BattleState, lookUp } from "../engine/state.ts";
import { isSealed, piecesIn, type View } from "../engine/view.ts";
import type { Battle } from "../referee/battle.ts";

function holdsSealed(view: View, value: Value): boolean {
  if (typeof value !== "object" || "kind" in value) return false;
  const inner = Array.isArray(value) ? value : Object.values(value.values ?? {});
  return ("key" in value && isSealed(view, value)) || inner.some((one) => holdsSealed(view, one));
}

/**
 * How to read an undone entry, where the present view will not do. Newcomers who went with the undo, and choices that it
 * has sealed again, such as the tactic that a spy found, read as they did while it stood.
 */
export function beforeUndo(
  battle: Battle,
  { key, headline, report }: Entry,
  now: View,
  viewOf: (state: BattleState) => View,
): View | undefined {
  const isGone = (ref: Ref) => lookUp(battle.state, ref) === undefined;
  const named = report.map((line) =>
    line.kind === "note" ? line.text : line.kind === "change" ? line.of : line.check.by,
  );
  if (!piecesIn([headline, ...named]).some(isGone) && !holdsSealed(now, named)) return undefined;
  const state = battle.stateAfter(key);
  if (!state) return undefined;
  const past = viewOf(state);
  return { state, veil: (ref) => (isGone(ref) ? past.veil(ref) : { ...now.veil(ref), sealed: past.veil(ref).sealed }) };
}

const REPLACEMENTS: Partial<Record<string, string>> = {
  "invoke.headline.bonus": "card.replaced.bonus",
  "invoke.headline.reroll": "card.replaced.reroll",
};

/** The key of the word for why an entry does not stand, if it does not. What replaces one keeps its batch and its place. */
export function whyUndone({ log }: Battle, { key, parent, batch }: Entry): string | undefined {
  if (log.hasPlayed(key)) return undefined;
  const successor = log.hasPlayed(parent) ? log.since(parent)[0] : undefined;
  return successor?.batch === batch ? (REPLACEMENTS[successor.headline.key] ?? "card.replaced.amended") : "card.undone";
}
