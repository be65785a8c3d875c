// What each kind of attack is likely to gain, in points of Morale. These only rank orders: the rules resolve them.
import { D10 } from "../command-roll.ts";
import type { Estimate } from "./intelligence.ts";
import type { Matchup } from "./matchup.ts";

const FACES = Array.from({ length: D10 }, (_face, index) => index + 1);
const MARGINS = FACES.flatMap((own) => FACES.map((theirs) => own - theirs));

/** The average of some measure of an opposed roll's margin, for each edge from −10 to 10. */
const tabulate = (measure: (margin: number) => number): Float64Array =>
  Float64Array.from(
    { length: 2 * D10 + 1 },
    (_edge, index) => MARGINS.reduce((total, margin) => total + measure(margin + index - D10), 0) / MARGINS.length,
  );

const CHANCE_TO_WIN = tabulate((margin) => Number(margin > 0));
const WINNING_MARGIN = tabulate((margin) => Math.max(0, margin));

/** Beyond a table's ends the roll is certain. */
const rowOf = (edge: number) => Math.max(0, Math.min(2 * D10, edge + D10));

const chanceToWin = (edge: number) => CHANCE_TO_WIN[rowOf(edge)] ?? 0;
const winningMargin = (edge: number) => (WINNING_MARGIN[rowOf(edge)] ?? 0) + Math.max(0, edge - D10);

/** The worth of what a unit loses to a roll with this edge over it: `certain`, and on a defeat the margin and `extra`. */
export function harm({ morale, worth }: Estimate, edge: number, certain: number, extra: number): number {
  if (certain >= morale) return morale + worth;
  const toBreak = Math.max(1, morale - certain - extra);
  const byMargin = winningMargin(edge) - winningMargin(edge - toBreak);
  const byExtra = Math.min(extra, morale - certain - 1) * chanceToWin(edge);
  return certain + byMargin + byExtra + worth * chanceToWin(edge - toBreak + 1);
}

/** A shot, a barrage or a spell, which costs its maker nothing. */
export const oneSided = (bonus: number, target: Estimate, certain: number): number =>
  harm(target, bonus - target.bonus, certain, 0);

/** A roll whose loser loses the difference. */
export function exchange(own: Estimate, target: Estimate, traits: Matchup): number {
  const edge = own.bonus - target.bonus + traits.edge;
  return harm(target, edge, 0, target.exposure + traits.dealt) - harm(own, 0 - edge, 0, own.exposure + traits.taken);
}
