// Seeded play that wanders through every rule, for property tests and the benchmark.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { armyRef } from "../../src/engine/phrase.ts";
import { offersFor } from "../../src/engine/order.ts";
import { attempt } from "../../src/engine/play.ts";
import { piecesOf } from "../../src/engine/state.ts";

export function chance(seed) {
  const generator = xoroshiro128plus(seed);
  // The first numbers from a small seed are far from random.
  generator.jump();
  const between = (least, most) => uniformInt(generator, least, most);
  return { between, oneOf: (items) => items[between(0, items.length - 1)] };
}

function celesiaGmOrder(state, { between, oneOf }) {
  const id = `late-${state.units.length}`;
  const unit = oneOf(state.units).id;
  return oneOf([
    {
      order: "adjust",
      unit,
      morale: between(-9, 2),
      melee: 1,
      zone: ["center", between(1, 8)],
      fatigue: oneOf(["fresh", "exhausted"]),
    },
    { order: "adjust", unit, pending: between(-3, 30) },
    { order: "adjust", army: oneOf(state.armies).id, morale: between(-3, 3), note: "News" },
    { order: "heal", unit, amount: between(1, 5) },
    {
      order: "reinforce",
      army: oneOf(state.armies).id,
      characters: [{ id, leadership: 2 }],
      units: [{ id, leader: id, cr: 1, soldiers: 60 }],
    },
  ]);
}

function crusadeGmOrder(state, { between, oneOf }) {
  const section = oneOf(["left", "center", "right", "support", "enemySupport"]);
  const id = `late-${state.units.length}`;
  return oneOf([
    {
      order: "adjust",
      unit: oneOf(state.units).id,
      morale: between(-3, 3),
      section,
      spotted: true,
      modifier: between(-1, 1),
    },
    {
      order: "adjust",
      character: oneOf(state.characters)?.id ?? "nobody",
      stress: between(-2, 2),
      wounds: 1,
      down: between(0, 1) === 1,
      note: "Fate",
    },
    { order: "adjust", weather: between(1, 8) },
    {
      order: "adjust",
      terrain: [{ section, modifier: between(-2, 2), chargeModifier: -1, hinders: true, conceals: true }],
    },
    {
      order: "reinforce",
      army: oneOf(state.armies).id,
      characters: [{ id }],
      units: [{ id, type: "cavalry", soldiers: 60, commander: id }],
    },
  ]);
}

/** Mostly an open order, and otherwise any that was offered. Each kind of order is as likely as any other. */
export function randomOrder(ruleset, state, random, { strays = true } = {}) {
  const { between, oneOf } = random;
  if (ruleset.rules.endRound && between(1, 14) === 1) return { order: "endRound" };
  if (strays && between(1, 14) === 1)
    return { crusade: crusadeGmOrder, celesia: celesiaGmOrder }[ruleset.id](state, random);
  const actors = [...state.armies.map(({ id }) => armyRef(id)), ...piecesOf(state).map(({ ref }) => ref)];
  const offers = actors.flatMap((actor) => offersFor(ruleset, state, actor));
  const pool =
    strays && between(1, 6) === 1 ? offers : offers.filter(({ refusal, order }) => !refusal && order.order !== "heal");
  if (pool.length === 0 && ruleset.rules.endRound) return { order: "endRound" };
  if (pool.length === 0) throw new Error("Play is stuck: no order is open.");
  const kind = oneOf([...new Set(pool.map(({ order }) => order.order))]);
  return oneOf(pool.filter(({ order }) => order.order === kind)).order;
}

/** Answers whatever an order waits for, one need at a time, as a table would. */
export function answerAtRandom(ruleset, state, order, { between, oneOf }) {
  const answers = { dice: [], choices: {} };
  for (;;) {
    const result = attempt(ruleset, state, order, answers);
    if (result.status !== "waiting") return result;
    const { checks, question, division } = result.need;
    if (checks) answers.dice.push(...checks.map(({ sides }) => between(1, sides)));
    else if (division)
      answers.choices[division.field] = oneOf([null, division.parts.map(({ share }) => share).filter(Boolean)]);
    else answers.choices[question.field] = oneOf([null, ...question.options.map(({ value }) => value)]);
  }
}

/** Yields each try as `{ before, order, result }`, until the battle is over or the tries are spent. */
export function* randomPlay(ruleset, start, seed, tries, options?) {
  const random = chance(seed);
  let state = start;
  for (let count = 0; count < tries && !state.over; count++) {
    const order = randomOrder(ruleset, state, random, options);
    const result = answerAtRandom(ruleset, state, order, random);
    yield { before: state, order, result };
    if (result.status === "done") state = result.state;
  }
}
