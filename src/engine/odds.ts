// Exact odds: the real rule is played once for every way in which its dice can fall.
import { Fault, type Phrase, type Ref } from "./phrase.ts";
import { readOrder, refusalOf, ruleFor } from "./order.ts";
import { playInPlace, type Source } from "./play.ts";
import type { Check, ReportLine } from "./report.ts";
import type { Contest, Order, Question, Ruleset } from "./ruleset.ts";
import { Sandbox } from "./sandbox.ts";
import type { BattleState } from "./state.ts";
import { hidesWorking, type View } from "./view.ts";

interface SideOdds {
  of: Ref;
  /** The key of the name of what it loses. */
  stat: string;
  expectedLoss: number;
  breakChance: number;
}

/** Chances run from 0 to 1. */
interface Odds {
  /** What `chance` is the chance of. */
  goal: Phrase;
  chance: number;
  /** The acting side, its target, and then any bystanders. */
  sides: SideOdds[];
  /** Whether the figures rest on neutral stand-ins for what the viewer may not know. */
  estimated: boolean;
  /** A question that the order would ask, and which these odds take to be declined. */
  declined: Question | undefined;
}

/**
 * Goes through every combination of faces, changing the last die first. A rule may roll more dice on one fall than on
 * another. A check that keeps one of several dice counts as a single die, whose faces are not equally likely.
 */
class EveryFall implements Source {
  asked: Question | undefined;
  /** The chance of the present fall, as far as it has been rolled. */
  chance = 1;
  readonly #dice: { face: number; sides: number }[] = [];
  #rolled = 0;

  constructor(private readonly contest: Contest) {}

  faces(checks: readonly Check[]): number[] {
    const faces: number[] = [];
    for (const check of checks) {
      const face = this.contest.ignores?.(check) ? 1 : this.#nextFace(check);
      for (let die = 0; die < (check.keep?.of ?? 1); die++) faces.push(face);
    }
    return faces;
  }

  answer(question: Question): undefined {
    this.asked = question;
  }

  #nextFace({ sides, keep }: Check): number {
    const { face } = (this.#dice[this.#rolled++] ??= { face: 1, sides });
    const dice = keep?.of ?? 1;
    // A face is the one kept when no die shows a better one, and not every die shows a worse one.
    const noBetter = keep?.which === "lowest" ? sides + 1 - face : face;
    this.chance *= (noBetter ** dice - (noBetter - 1) ** dice) / sides ** dice;
    return face;
  }

  /** Turns to the next fall, if there is one. */
  turn(): boolean {
    this.#rolled = 0;
    this.chance = 1;
    this.#dice.length = this.#dice.findLastIndex(({ face, sides }) => face < sides) + 1;
    const last = this.#dice.at(-1);
    if (last) last.face += 1;
    return last !== undefined;
  }
}

/** Sheds the error of adding up floats, so that a certainty is exactly 1. */
const tidy = (figure: number) => Number(figure.toPrecision(12));

function enumerate(ruleset: Ruleset, order: Order, contest: Contest) {
  const sandbox = new Sandbox(contest.trimmedState);
  const falls = new EveryFall(contest);
  const tallies = contest.stakes.map((stake) => ({ stake, loss: 0, breaks: 0 }));
  let successes = 0;
  do {
    const after = sandbox.reset();
    const report: ReportLine[] = [];
    playInPlace(ruleset, after, order, falls, report);
    const { chance } = falls;
    if (contest.succeeded(report)) successes += chance;
    for (const tally of tallies) {
      tally.loss += chance * tally.stake.loss(after);
      if (tally.stake.isBroken?.(after)) tally.breaks += chance;
    }
  } while (falls.turn());

  const sides = tallies.map(({ stake: { of, stat }, loss, breaks }) => ({
    of,
    stat,
    expectedLoss: tidy(loss),
    breakChance: tidy(breaks),
  }));
  return { chance: tidy(successes), sides, asked: falls.asked };
}

/** A question without the answers that only someone hidden could give, since it would give them away. */
function asKnown(view: View, question: Question): Question | undefined {
  const options = question.options.filter(({ by }) => !view.veil(by).hidden);
  return options.length > 0 ? { ...question, options } : undefined;
}

/** The order with its defaults filled in, unless it is malformed or refused. */
function openOrder(ruleset: Ruleset, state: BattleState, written: Order): Order | undefined {
  try {
    const order = readOrder(ruleset, state, written);
    return refusalOf(ruleset, state, order) ? undefined : order;
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/**
 * The odds of an order, from what a view knows. An order that is refused, or is no attack or spell, has none. Questions
 * count as declined: for the odds with an answer, put the answer in the order.
 */
export function oddsOf(ruleset: Ruleset, view: View, written: Order): Odds | undefined {
  const { state } = view;
  const order = openOrder(ruleset, state, written);
  const contest = order && ruleFor(ruleset, order.order).contest?.(state, order);
  if (!order || !contest) return undefined;

  const { chance, sides, asked } = enumerate(ruleset, order, contest);
  const estimated = sides.map(({ of }) => view.veil(of)).some((veil) => hidesWorking(veil) || veil.health);
  return { goal: contest.goal, chance, sides, estimated, declined: asked && asKnown(view, asked) };
}
