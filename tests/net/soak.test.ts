import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { replay } from "../../src/engine/replay.ts";
import { entriesOn } from "../../src/referee/card-flags.ts";
import { Control } from "../../src/referee/control.ts";
import { SWITCHES } from "../../src/referee/table.ts";
import { awaitedPlayers } from "../../src/referee/waiting.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { chance } from "../support/random-play.ts";
import { sized } from "../support/samples.ts";
import { SimulatedTable } from "../support/simulated-table.ts";
import { step } from "../support/simulation/soak.ts";

/** `npm run soak` runs the long one. */
const BATTLES = sized(60, 1000);
const STEPS = 100;
/** The refusals after which the sender cannot know whether their request was carried out. */
const UNSURE = ["authority.timeOut", "connection.dropped"];
/** In milliseconds: as long as the slowest frame can be under way. */
const HAND_OVER = 3500;

async function soak(seed) {
  const random = chance(seed);
  const [file] = fc.sample(seed % 2 ? anyCrusadeBattle : anyCelesiaBattle, { seed, numRuns: 1 });
  for (const [index, army] of file.setup.armies.entries()) {
    const [general, ...others] = army.characters;
    const owner = random.oneOf([["ann", "bo"][index], "ann", "bo", undefined]);
    // Small armies are cheap to play, and reach the end of their battle.
    army.units = army.units.slice(0, 2);
    army.characters = [
      { ...general, owner },
      ...others.slice(0, file.ruleset === "crusade" ? army.units.length : army.units.length - 1),
    ];
  }
  const settings = Object.fromEntries(SWITCHES.map((key, bit) => [key, Boolean(seed & (2 << bit))]));
  const table = new SimulatedTable(file, { seed, settings });
  const seats = ["gm", ...random.oneOf([[], ["gm"], ["assistant"]]), "ann", "bo"].map((user) => table.open(user));

  // By entry, whether it was written while each order had a card of its own.
  const written = new Map();
  const stored = new Set();
  const claims = [];
  table.server.onStored = ({ changes }) => {
    if (changes?.writer) claims.push(table.clock.now);
    for (const id of changes?.handled?.split(".") ?? []) stored.add(id);
    for (const key of Object.keys(changes?.entries ?? {})) stored.add(table.battle.entry(key).batch);
    for (const key of Object.keys(changes?.entries ?? {})) written.set(key, changes.cards?.includes('"orders"'));
  };
  const answered = [];
  for (let count = 0; count < STEPS; count++) {
    step(table, seats, random, (request, reply) => answered.push({ ...request, ...reply, at: table.clock.now }));
    await table.pass(random.oneOf([0, 7, 12, 60, 60, 60, 300, 2500]));
  }
  await table.settle();
  for (const { tab } of seats) tab.lines.in.rules.length = tab.lines.out.rules.length = 0;
  for (const seat of seats) if (seat.tab.connection.isBehind) seat.reload();
  await table.set("hideEnemyNames", !table.server.world.settings.hideEnemyNames);
  return { table, seats, answered, written, stored, claims };
}

function check({ table, seats, answered, written, stored, claims }) {
  const { battle, messages } = table;
  const { log, record, rules } = battle;
  expect(table.bugs).toEqual([]);
  for (const seat of seats) {
    if (seat.battle !== battle) expect(seat.battle.record).toEqual(record);
    expect(seat.pending).toEqual([]);
  }
  expect(seats.filter(({ tab }) => tab.station.claim.isWriter(battle)).length, "writers").toBe(1);
  const orders = log.played.map(({ order, dice }) => ({ ...order, dice }));
  expect(replay(rules, log.start, orders).state).toEqual(log.state);

  for (const { id, action, refusal, at } of answered.filter(({ action: { kind } }) => kind === "give")) {
    if (!refusal && !stored.has(id)) throw new Error(`${JSON.stringify(action)} was accepted, and never stored.`);
    const standing = log.line.filter(({ batch, order }) => batch === id && order.order === action.order.order);
    // A refusal is not stored, so during a hand-over a tab that never heard of it can decide the other way.
    const isFinal = refusal && !UNSURE.includes(refusal.key) && claims.every((time) => Math.abs(time - at) > HAND_OVER);
    if (standing.length > (isFinal ? 0 : 1))
      throw new Error(`${JSON.stringify(action)} stands ${standing.length} times after ${refusal?.key}.`);
  }

  const carded = messages.flatMap(({ flags }) => (flags?.kind === "orders" ? entriesOn(flags) : []));
  const owed = log.played.filter(({ key }) => written.get(key)).map(({ key }) => key);
  expect(carded.filter((key) => owed.includes(key)).toSorted(), "cards").toEqual(owed.toSorted());
  const prompts = messages.filter(({ flags }) => flags?.kind === "prompt").map(({ flags }) => flags.job);
  const isAwaited = awaitedPlayers(battle, new Control(battle, seats[0].tab.table)).length > 0;
  if (isAwaited || prompts.length > 0) expect(prompts, "prompts").toEqual([battle.queue[0]?.id]);
}

test(`${BATTLES * STEPS} seeded steps and faults leave every tab with one battle, and each order once with its card`, async () => {
  // Every refusal is an Error, and their stacks would take a tenth of the time.
  const { stackTraceLimit } = Error;
  onTestFinished(() => void (Error.stackTraceLimit = stackTraceLimit));
  const carriedOut = {};
  let refused = 0;
  for (let seed = 1; seed <= BATTLES; seed++) {
    Error.stackTraceLimit = 0;
    const outcome = await soak(seed);
    Error.stackTraceLimit = stackTraceLimit;
    expect(() => check(outcome), `seed ${seed}`).not.toThrow();
    for (const { action, refusal } of outcome.answered) {
      if (refusal) refused += 1;
      else carriedOut[action.kind] = (carriedOut[action.kind] ?? 0) + 1;
    }
  }
  expect(carriedOut.give).toBeGreaterThan((BATTLES * STEPS) / 5);
  for (const kind of ["jump", "roll", "answer", "cancel", "declare", "resolve", "amend", "markReady", "delegate"])
    expect(carriedOut[kind], kind).toBeGreaterThan(BATTLES / 5);
  expect(refused).toBeGreaterThan(BATTLES);
}, 900_000);
