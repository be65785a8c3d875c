import { create } from "mutative";
import { Fault, type Phrase, phrase } from "./phrase.ts";
import { readOrder, refusalOf, ruleFor } from "./order.ts";
import { type Check, eachDie, type ReportLine, type Rolled, rolledWith } from "./report.ts";
import type { Choice, Decision, Division, Fields, Order, Play, Question, Ruleset } from "./ruleset.ts";
import type { BattleState } from "./state.ts";
import type { Step } from "./step.ts";

/** Where an order's dice and decisions come from. It is all that differs between live play, replay and simulation. */
export interface Source {
  /** A face for each die, so several for a check that keeps one of several. */
  faces(checks: readonly Check[]): number[];
  answer(question: Question): Choice | undefined;
  shares?(division: Division): number[] | undefined;
}

class Playing implements Play {
  constructor(
    private readonly source: Source,
    private readonly lines?: ReportLine[],
  ) {}

  roll<const Checks extends readonly Check[]>(checks: Checks): { [Index in keyof Checks]: Rolled };
  roll(checks: readonly Check[]): Rolled[] {
    const faces = this.source.faces(checks);
    // A list from `map` changes its inner form once the engine has compiled this, and all that reads it is compiled again.
    const rolls: Rolled[] = [];
    let used = 0;
    for (const check of checks) {
      rolls.push(rolledWith(check, faces, used));
      used += check.keep?.of ?? 1;
    }
    this.lines?.push(...rolls);
    return rolls;
  }

  choose<Answer extends Choice>(question: Question<Answer>): Answer | undefined {
    if (question.options.length === 0) return undefined;
    const answer = this.source.answer(question);
    return question.options.find((option) => option.value === answer)?.value;
  }

  divide(division: () => Division): number[] | undefined {
    return this.source.shares?.(division());
  }

  report(reported: ReportLine): void {
    this.lines?.push(reported);
  }

  describe(line: () => ReportLine): void {
    this.lines?.push(line());
  }
}

/** Resolves an order that is known to be open on the state itself, and keeps no changes: for simulations. */
export function playInPlace(
  ruleset: Ruleset,
  state: BattleState,
  order: Order,
  source: Source,
  report?: ReportLine[],
): void {
  ruleset.rules[order.order]?.resolve(state, order, new Playing(source, report));
}

/** The answers that an order has been given so far. */
interface Answers {
  /** Faces in the order in which the rule rolls them. `null` holds the place of a die that is still to be rolled. */
  dice: readonly (number | null)[];
  /** Decisions by field, where `null` declines. Without this, every question is declined, as in a battle file. */
  choices?: Readonly<Record<string, Decision | null>>;
}

/**
 * What a stopped order is waiting for.
 * `checks` has an item for each die, and `from` is the place of the first in the order's dice.
 */
type Need =
  | { kind: "dice"; checks: readonly Check[]; from: number }
  | { kind: "choice"; question: Question }
  | { kind: "shares"; division: Division };

class Stopped extends Error {
  constructor(readonly need: Need) {
    super(need.kind);
  }
}

function checkFace(face: number, sides: number): void {
  if (!Number.isInteger(face) || face < 1 || face > sides)
    throw new Fault(phrase("refusal.noSuchFace", { sides, face }));
}

class GivenAnswers implements Source {
  #used = 0;

  constructor(private readonly answers: Answers) {}

  faces(rolled: readonly Check[]): number[] {
    const checks = eachDie(rolled);
    const from = this.#used;
    const faces = this.answers.dice.slice(from, from + checks.length).filter((face) => face !== null);
    if (faces.length < checks.length) throw new Stopped({ kind: "dice", checks, from });
    checks.forEach(({ sides }, die) => checkFace(faces[die] ?? Number.NaN, sides));
    this.#used += faces.length;
    return faces;
  }

  answer(question: Question): Choice | undefined {
    const fits = (given: Decision): given is Choice => question.options.some(({ value }) => value === given);
    return this.#decision(question.field, { kind: "choice", question }, fits);
  }

  shares(division: Division): number[] | undefined {
    return this.#decision(division.field, { kind: "shares", division }, (given) => Array.isArray(given));
  }

  #decision<Kind extends Decision>(
    field: string,
    need: Need,
    fits: (given: Decision) => given is Kind,
  ): Kind | undefined {
    const given = this.answers.choices ? this.answers.choices[field] : null;
    if (given === undefined) throw new Stopped(need);
    if (given === null) return undefined;
    if (!fits(given)) throw new Fault(phrase("refusal.noSuchAnswer"));
    return given;
  }
}

/** Keeps what another source gives, for the log. */
class Recording implements Source {
  readonly dice: number[] = [];
  readonly chosen: Fields = {};

  constructor(private readonly source: Source) {}

  faces(checks: readonly Check[]): number[] {
    const faces = this.source.faces(checks);
    this.dice.push(...faces);
    return faces;
  }

  answer(question: Question): Choice | undefined {
    return this.#kept(question.field, this.source.answer(question));
  }

  shares(division: Division): number[] | undefined {
    return this.#kept(division.field, this.source.shares?.(division));
  }

  #kept<Kind extends Decision>(field: string, decision: Kind | undefined): Kind | undefined {
    if (decision !== undefined) this.chosen[field] = decision;
    return decision;
  }
}

export type Attempt =
  | { status: "refused"; reason: Phrase }
  | { status: "waiting"; order: Order; headline: Phrase; need: Need; report: ReportLine[] }
  | { status: "done"; step: Step; state: BattleState };

function run(ruleset: Ruleset, state: BattleState, order: Order, given: Source): Attempt {
  const reason = refusalOf(ruleset, state, order);
  if (reason) return { status: "refused", reason };

  const rule = ruleFor(ruleset, order.order);
  const headline = rule.headline(state, order);
  const source = new Recording(given);
  const report: ReportLine[] = [];
  try {
    const [after, changes] = create(state, (draft) => rule.resolve(draft, order, new Playing(source, report)), {
      enablePatches: { arrayLengthAssignment: false },
    });
    const step = { order: { ...order, ...source.chosen }, dice: source.dice, round: state.round, headline, report };
    return { status: "done", step: { ...step, changes }, state: after };
  } catch (error) {
    if (error instanceof Stopped) return { status: "waiting", order, headline, need: error.need, report };
    throw error;
  }
}

/** Tries an order with whatever a source gives it, and never changes `state`. */
export function attemptWith(ruleset: Ruleset, state: BattleState, written: unknown, source: Source): Attempt {
  try {
    return run(ruleset, state, readOrder(ruleset, state, written), source);
  } catch (error) {
    if (error instanceof Fault) return { status: "refused", reason: error.reason };
    throw error;
  }
}

/**
 * Tries an order with the answers so far, and never changes `state`. An order that stops for an answer is simply tried
 * again from its start once there is one, so what it waits for is also its preview. Spare dice are left unused.
 */
export const attempt = (ruleset: Ruleset, state: BattleState, written: unknown, answers: Answers): Attempt =>
  attemptWith(ruleset, state, written, new GivenAnswers(answers));
