// A battle fought to its end with nobody at the table.
import type { Commander, Leader, Remit } from "./commander.ts";
import { SeededDice } from "./dice.ts";
import { refusalOf } from "./order.ts";
import { Fault } from "./phrase.ts";
import { attemptWith, playInPlace, type Source } from "./play.ts";
import { RandomLeader } from "./random-leader.ts";
import { type Check, eachDie } from "./report.ts";
import type { Choice, Order, Question } from "./ruleset.ts";
import { assumedOrders, type Assumption } from "./scenario/assumed.ts";
import { armyIdOf, type BattleState } from "./state.ts";
import type { Step } from "./step.ts";

/** A battle that is still open after this round is undecided. */
export const LAST_ROUND = 100;

export const LEADERS = ["commander", "random"] as const;

export interface Matchup {
  seed: number;
  /** Who leads each army. Without this, the commander. */
  attacker?: (typeof LEADERS)[number];
  defender?: (typeof LEADERS)[number];
  /** Each is settled as soon as the rules allow. No other deed is tried. */
  deeds?: readonly Assumption[];
}

interface Side {
  leader: Leader;
  remit: Remit & Required<Pick<Remit, "bookmark">>;
}

/** Runs one battle: says which order comes next, and is the source of that order's dice and answers. */
class Runner implements Source {
  /** The side that is to be asked first, and the other. */
  #up: Side;
  #waiting: Side;
  #given: Order | undefined;
  readonly #assumed: Order[];

  constructor(
    private readonly commander: Commander,
    public state: BattleState,
    matchup: Matchup,
    private readonly dice: SeededDice,
  ) {
    const sideOf = (army: string, kind: Matchup["attacker"]): Side => ({
      leader: kind === "random" ? new RandomLeader(commander, dice) : commander,
      remit: { army, bookmark: { settled: 0 } },
    });
    this.#assumed = assumedOrders(state, matchup.deeds);
    this.#up = sideOf(state.armies[0].id, matchup.attacker);
    this.#waiting = sideOf(state.armies[1].id, matchup.defender);
    this.#tossForFirst();
  }

  /** Where the rules leave the order of play open, the armies take turns. */
  nextOrder(): Order | undefined {
    if (this.state.over || this.state.round > LAST_ROUND) return undefined;
    this.#given = this.#assume() ?? this.#ask() ?? this.#ask() ?? this.#proceed();
    return this.#given;
  }

  faces(checks: readonly Check[]): number[] {
    const faces = [];
    for (const { sides } of eachDie(checks)) faces.push(this.dice.roll(sides));
    return faces;
  }

  answer(question: Question): Choice | undefined {
    const option = question.options[0];
    if (!option || !this.#given) return undefined;
    const { leader, remit } = armyIdOf(this.state, option.by) === this.#up.remit.army ? this.#up : this.#waiting;
    return leader.answer(this.state, remit, this.#given, question);
  }

  #assume(): Order | undefined {
    if (this.#assumed.length === 0) return undefined;
    const open = this.#assumed.findIndex((order) => !refusalOf(this.commander.ruleset, this.state, order));
    if (open < 0) return undefined;
    this.#dropBookmarks();
    return this.#assumed.splice(open, 1)[0];
  }

  #ask(): Order | undefined {
    const { leader, remit } = this.#up;
    this.#swapSides();
    return leader.next(this.state, remit)?.order;
  }

  #proceed(): Order {
    const order = this.commander.proceed(this.state);
    if (!order) throw new Error("Battleline: the battle is open, but nobody has an order to give.");
    this.#tossForFirst();
    if (!this.commander.keepsBookmarks?.(this.state, order)) this.#dropBookmarks();
    return order;
  }

  #dropBookmarks(): void {
    this.#up.remit.bookmark.settled = 0;
    this.#waiting.remit.bookmark.settled = 0;
  }

  /** Striking first is worth something, and the rules give it to neither army. */
  #tossForFirst(): void {
    if (this.dice.roll(2) === 1) this.#swapSides();
  }

  #swapSides(): void {
    const asked = this.#up;
    this.#up = this.#waiting;
    this.#waiting = asked;
  }
}

/** Fights on from a state, and yields each order with the state after it. `start` stays as it is. */
export function* fight(
  commander: Commander,
  start: BattleState,
  matchup: Matchup,
): Generator<{ step: Step; state: BattleState }, void> {
  const runner = new Runner(commander, start, matchup, new SeededDice(matchup.seed));
  for (let order = runner.nextOrder(); order; order = runner.nextOrder()) {
    const result = attemptWith(commander.ruleset, runner.state, order, runner);
    if (result.status === "refused") throw new Fault(result.reason);
    if (result.status === "waiting") throw new Error("Battleline: an order waits in a battle with nobody to wait for.");
    runner.state = result.state;
    yield result;
  }
}

/** Fights the same battle on the state itself, with no log. The function that it gives plays an order, if one is left. */
export function inPlace(commander: Commander, state: BattleState, matchup: Matchup, dice: SeededDice): () => boolean {
  const runner = new Runner(commander, state, matchup, dice);
  return () => {
    const order = runner.nextOrder();
    if (order) playInPlace(commander.ruleset, state, order, runner);
    return order !== undefined;
  };
}
