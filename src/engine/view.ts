import { type Phrase, phrase, type Ref, type Value } from "./phrase.ts";
import { bonusOf, type Change, type Check, type Note, type ReportLine, type Rolled, term } from "./report.ts";
import type { BattleState } from "./state.ts";

/** A player, as far as secrets are concerned. */
export interface Viewer {
  /** The armies in which they command anything. */
  armies: readonly string[];
  characters: readonly string[];
  hideEnemyNumbers: boolean;
  hideEnemyNames: boolean;
}

/** What a viewer may not know of an army, a unit or a character. */
export interface Veil {
  /** That it is there at all. This implies all the rest. */
  hidden?: boolean;
  /** Its exact numbers. */
  numbers?: boolean;
  /** Even roughly how it is faring. */
  health?: boolean;
  /** The kinds of its choices that are sealed, such as its tactic. */
  sealed?: readonly string[];
  /** What it is called, where its name is secret. */
  alias?: Phrase;
}

/** A state with neutral values in place of secrets, on which the real rules run, and the marks that say which. */
export interface View<State extends BattleState = BattleState> {
  state: State;
  veil(ref: Ref): Veil;
}

/** What a view has in place of the identity of a piece that goes by an alias. */
export const NAMELESS = { name: "", img: null, actor: null };

export const plainView = <State extends BattleState>(state: State): View<State> => ({ state, veil: () => ({}) });

/** The units and characters that a line names. */
export function piecesIn(value: Value): Ref[] {
  if (typeof value !== "object") return [];
  if (Array.isArray(value)) return value.flatMap(piecesIn);
  if ("key" in value) return Object.values(value.values ?? {}).flatMap(piecesIn);
  return value.kind === "army" ? [] : [value];
}

export const namesHidden = (view: View, value: Value): boolean => piecesIn(value).some((ref) => view.veil(ref).hidden);

export const isSealed = (view: View, { secret }: Phrase): boolean =>
  (secret && view.veil(secret.of).sealed?.includes(secret.kind)) ?? false;

/** Whether the parts of a piece's sums are secret. With a sealed choice all are, or the one left over would name it. */
export const hidesWorking = ({ numbers, sealed }: Veil): boolean => numbers === true || (sealed?.length ?? 0) > 0;

/** Secret modifiers merge into one unlabelled term, so that the total still adds up. */
export function checkAsSeen(view: View, check: Check): Check {
  if (!hidesWorking(view.veil(check.by)) || (!check.skill && check.modifiers.length === 0)) return check;
  return { ...check, skill: undefined, modifiers: [term("veil.bonus", bonusOf(check))] };
}

/** A viewer always sees the size of a change, but not always where it started and ended. */
type SeenChange = Omit<Change, "before" | "after"> & { amount: number; span?: Pick<Change, "before" | "after"> };
export type SeenLine = Rolled | Note | SeenChange;

function lineAsSeen(view: View, reported: ReportLine): SeenLine[] {
  if (reported.kind === "roll") return [{ ...reported, check: checkAsSeen(view, reported.check) }];
  if (reported.kind === "note") {
    const secret = namesHidden(view, reported.text) || (reported.secretOf && view.veil(reported.secretOf).numbers);
    return secret ? [] : [reported];
  }
  const { hidden, numbers, health } = view.veil(reported.of);
  if (hidden) return [];
  const { before, after, ...change } = reported;
  return [{ ...change, amount: after - before, span: numbers || health ? undefined : { before, after } }];
}

export interface Told {
  headline: Phrase;
  report: readonly ReportLine[];
}

/** An order's headline and report without what the viewer may not know. */
export function asSeen(
  view: View,
  { headline, report }: Told,
): { headline: Phrase; report: SeenLine[]; unseen: boolean } {
  const seen = report.flatMap((reported) => lineAsSeen(view, reported));
  const named = piecesIn(headline);
  // A headline that names nobody, as that of a reinforcement, is secret when all of its report is.
  const outOfSight =
    named.length > 0 ? named.every((ref) => view.veil(ref).hidden) : report.length > 0 && seen.length === 0;
  const unseen = outOfSight || isSealed(view, headline);
  return unseen ? { headline: phrase("veil.order"), report: [], unseen } : { headline, report: seen, unseen };
}
