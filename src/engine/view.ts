import { type Phrase, phrase, type Ref, type Value } from "./phrase.ts";
import {
  bonusOf,
  type Change,
  type Check,
  type Note,
  type ReportLine,
  type Rolled,
  term,
  type Told,
} from "./report.ts";
import { isUntold } from "./scenario/secrets.ts";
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
  /** The keys of its stats of which even the size of a change is secret. */
  secretStats?: readonly string[];
  /** Set on an army for every player: whether it is theirs. A scenario's secrets go by this. */
  reader?: "friend" | "stranger";
  /** What it is called, where its name is secret. */
  alias?: Phrase;
}

/** A state with neutral values in place of secrets, on which the real rules run, and the marks that say which. */
export interface View<State extends BattleState = BattleState> {
  state: State;
  veil: (ref: Ref) => Veil;
}

/** What a view has in place of the identity of a piece that goes by an alias. */
export const NAMELESS = { name: "", img: null, actor: null };

export const plainView = <State extends BattleState>(state: State): View<State> => ({ state, veil: () => ({}) });

/** A view that makes its state only when asked, since following a log needs no more than the veils. */
export function lazyView<State extends BattleState>(veil: View["veil"], neutral: () => State): View<State> {
  let state: State | undefined;
  return {
    veil,
    get state() {
      return (state ??= neutral());
    },
  };
}

/** The units and characters that a line names. */
export function piecesIn(value: Value): Ref[] {
  if (typeof value !== "object") return [];
  if (Array.isArray(value)) return value.flatMap(piecesIn);
  if ("key" in value) return Object.values(value.values ?? {}).flatMap(piecesIn);
  return value.kind === "army" ? [] : [value];
}

export const namesHidden = (view: View, value: Value): boolean => piecesIn(value).some((ref) => view.veil(ref).hidden);

export const isSealed = (view: View, { secret }: Phrase): boolean =>
  secret !== undefined && (view.veil(secret.of).sealed?.includes(secret.kind) === true || isUntold(view, secret));

/**
 * Whether the parts of a piece's sums are secret.
 * A sealed choice hides them all, since subtracting the others from the total would give it away.
 */
export const hidesWorking = ({ numbers, sealed }: Veil): boolean => numbers === true || (sealed?.length ?? 0) > 0;

/** Secret modifiers merge into one term, so that the total still adds up. A difficulty can be made of secret numbers. */
export function checkAsSeen(view: View, check: Check): Check {
  const veil = view.veil(check.by);
  const isSecret = veil.numbers || (check.setBy && view.veil(check.setBy).numbers);
  const difficulty = isSecret ? undefined : check.difficulty;
  if (!hidesWorking(veil)) return isSecret ? { ...check, difficulty } : check;
  // Even a bonus of 0 is shown, or its absence would tell that no secret modifier applies.
  const isBare = !check.skill && check.modifiers.length === 0 && !check.swing;
  return { ...check, difficulty, skill: undefined, modifiers: isBare ? [] : [term("veil.bonus", bonusOf(check))] };
}

/** A change without where it started and ended, or even its size, where those are secret. */
type SeenChange = Omit<Change, "before" | "after"> & { amount?: number; span?: Pick<Change, "before" | "after"> };
export type SeenLine = Rolled | Note | SeenChange;

function noteAsSeen(view: View, reported: Note, blind: boolean): Note[] {
  const { text, secretOf, tellsDice, instead } = reported;
  const isKept = (blind && tellsDice) || (secretOf && view.veil(secretOf).numbers) || (instead && isSealed(view, text));
  if (!isKept && !namesHidden(view, text)) return [reported];
  return instead && !namesHidden(view, instead) ? [{ kind: "note", text: instead, grave: reported.grave }] : [];
}

function changeAsSeen(view: View, { before, after, ...change }: Change, blind: boolean): SeenChange[] {
  const { hidden, numbers, health, secretStats } = view.veil(change.of);
  if (hidden) return [];
  if (secretStats?.includes(change.stat)) return [{ ...change, harm: true, causes: [] }];
  const span = numbers || health ? undefined : { before, after };
  // Causes such as the margin of a roll tell how the dice fell.
  return [{ ...change, amount: after - before, span, causes: blind ? [] : change.causes }];
}

function lineAsSeen(view: View, reported: ReportLine, blind: boolean): SeenLine[] {
  if (reported.kind === "note") return noteAsSeen(view, reported, blind);
  if (reported.kind === "change") return changeAsSeen(view, reported, blind);
  return blind ? [] : [{ ...reported, check: checkAsSeen(view, reported.check) }];
}

/** An order's headline and report without what the viewer may not know. `blind`: they did not see its dice. */
export function asSeen(
  view: View,
  { headline, report }: Told,
  blind = false,
): { headline: Phrase; report: SeenLine[]; unseen: boolean } {
  const seen = report.flatMap((reported) => lineAsSeen(view, reported, blind));
  const named = piecesIn(headline);
  // A headline that names nobody, as that of a reinforcement, is secret when all of its report is.
  const outOfSight =
    named.length > 0
      ? named.every((ref) => view.veil(ref).hidden)
      : report.some(({ kind }) => kind !== "roll") && seen.length === 0;
  const unseen = outOfSight || isSealed(view, headline);
  return unseen ? { headline: phrase("veil.order"), report: [], unseen } : { headline, report: seen, unseen };
}
