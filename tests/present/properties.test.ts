import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { offersFor } from "../../src/engine/order.ts";
import { attempt } from "../../src/engine/play.ts";
import { newJob } from "../../src/engine/queue.ts";
import { restated } from "../../src/engine/restate.ts";
import { piecesOf } from "../../src/engine/state.ts";
import { chronicleOf } from "../../src/present/chronicle/index.ts";
import { play } from "../support/battles.ts";
import { cardsOf, cardTexts, pastOf, perspective, presentOf, recordOf } from "../support/perspectives.ts";
import { chance, randomPlay } from "../support/random-play.ts";
import { RULE_SETS, withOtherWorking } from "../support/random-secrets.ts";
import { sized } from "../support/samples.ts";

const nameOf = (ref) => `<${ref.kind} ${ref.id}>`;

/** Battles played at random, each with a player who holds a piece or nothing, under any settings. */
function randomTables(anyBattle, count) {
  return fc.sample(anyBattle, { seed: 12, numRuns: count }).map((json, seed) => {
    const random = chance(seed);
    const flip = () => random.between(0, 1) === 1;
    const { ruleset, plan, start } = play(json);
    const pieces = piecesOf(start);
    for (const { ref, piece } of pieces) piece.name = nameOf(ref);
    const done = [...randomPlay(ruleset, start, seed, 90)].map(({ result }) => result).filter(({ step }) => step);
    return {
      history: { ruleset, plan, start, steps: done.map(({ step }) => ({ ...step, privateDice: flip() && flip() })) },
      states: [start, ...done.map(({ state }) => state)],
      player: {
        holds: seed % 6 === 0 ? [] : [random.oneOf(pieces).ref],
        hideEnemyNumbers: flip(),
        hideEnemyNames: flip(),
      },
      random,
    };
  });
}

const figure = (text) => Number(text.replace("−", "-"));
const total = (terms) => terms.reduce((sofar, { amount }) => sofar + figure(amount), 0);

/** An order of the player's piece that waits for their dice, as a stored queue. */
function waitingFor(ruleset, state, [piece]) {
  const orders = piece ? offersFor(ruleset, state, piece).map(({ order }) => order) : [];
  const tries = orders.map((order) => attempt(ruleset, state, order, { dice: [] }));
  const { order, headline, need } = tries.find(({ status }) => status === "waiting") ?? {};
  if (!order) return "[]";
  const asked = need.checks.flatMap(({ by }, place) => (by.kind === piece.kind && by.id === piece.id ? [place] : []));
  const job = newJob({ id: "j", batch: "b", user: "ann", round: state.round, order, headline, origin: "sweep" });
  return JSON.stringify([{ ...job, asked }]);
}

describe.each(RULE_SETS)("in random $name battles", ({ anyBattle, otherSecrets }) => {
  const tables = randomTables(anyBattle, sized(8, 30));

  test("on every card, for every viewer, the parts add up to the total", () => {
    const lines = tables.flatMap(({ history, player }) =>
      [undefined, player].flatMap((viewer) =>
        cardsOf(perspective(recordOf(history), viewer)).flatMap((card) => card.lines),
      ),
    );
    const rolls = lines.flatMap(({ roll }) => roll ?? []);
    const changes = lines.flatMap(({ change }) => change ?? []);
    expect(Math.min(rolls.length, changes.length)).toBeGreaterThan(sized(80, 300));
    expect(rolls.filter((roll) => roll.face + total(roll.terms) !== figure(roll.total))).toEqual([]);
    expect(changes.filter(({ causes, amount }) => causes.length > 0 && total(causes) !== figure(amount))).toEqual([]);
    expect(
      changes.filter(({ span, amount }) => span && figure(span.before) + figure(amount) !== figure(span.after)),
    ).toEqual([]);
  });

  test("today's reports need no restating", () => {
    for (const { ruleset, steps } of tables.map(({ history }) => history))
      expect(steps.map((step) => restated(ruleset, step))).toEqual(
        steps.map(({ headline, report }) => ({ headline, report })),
      );
  });

  test("no secret changes a word of a player's tiles, menus, odds or prompt", () => {
    let changed = 0;
    for (const { history, states, player, random } of tables) {
      for (const state of [random.oneOf(states), random.oneOf(states)]) {
        const queue = waitingFor(history.ruleset, state, player.holds);
        const seenIn = (start) => perspective({ ...recordOf({ ...history, start, steps: [] }), queue }, player);
        const seen = seenIn(state);
        const other = structuredClone(state);
        otherSecrets(other, (kind, { id }) => seen.view.veil({ kind, id }), random);
        for (const { ref, piece } of piecesOf(other)) if (seen.view.veil(ref).alias) piece.name = "Leak";
        expect(presentOf(seenIn(other))).toEqual(presentOf(seen));
        if (JSON.stringify(other) !== JSON.stringify(state)) changed += 1;
      }
    }
    expect(changed).toBeGreaterThan(sized(8, 30));
  });

  test("no secret changes a word of a player's cards, log or chronicle", () => {
    for (const { history, states, player, random } of tables) {
      const seen = perspective(recordOf(history), player);
      const views = states.map((state) => history.ruleset.view(state, seen.control.viewerOf(seen.user)));
      const steps = history.steps.map((step, at) => {
        const veil = (ref) => {
          const since = views.slice(at).map((view) => view.veil(ref));
          const always = (secret) => since.every((one) => one[secret]);
          const [before, after] = since;
          const sealed = after.sealed?.filter((kind) => before.sealed?.includes(kind));
          return { ...after, sealed, numbers: always("numbers"), health: always("health") };
        };
        return withOtherWorking(step, veil, random);
      });
      const start = structuredClone(history.start);
      for (const { ref, piece } of piecesOf(start))
        if (views.every((view) => view.veil(ref).alias)) piece.name = "Leak";
      expect(pastOf(perspective(recordOf({ ...history, start, steps }), player))).toEqual(pastOf(seen));
      // A round counts as fought once an order names a piece, so the headlines keep theirs.
      const headed = steps.map((step, at) => ({ ...step, headline: history.steps[at].headline }));
      expect(chronicleOf(perspective(recordOf({ ...history, start, steps: headed }), player))).toEqual(
        chronicleOf(seen),
      );
    }
  });

  test("a player's chronicle names nobody whom they never saw by name, and counts no secret soldiers", () => {
    let kept = 0;
    for (const { history, states, player } of tables) {
      const seen = perspective(recordOf(history), player);
      const views = states.map((state) => history.ruleset.view(state, seen.control.viewerOf(seen.user)));
      const unknown = piecesOf(history.start).filter(({ ref }) => views.every((view) => view.veil(ref).alias));
      const text = JSON.stringify(chronicleOf(seen));
      expect(unknown.filter(({ ref }) => text.includes(nameOf(ref)))).toEqual([]);
      expect(text).not.toMatch(/chronicle\.\w|\{\w+\}|undefined|NaN/);

      const start = structuredClone(history.start);
      const isSecret = ({ id }) => views.every((view) => view.veil({ kind: "unit", id }).numbers);
      // In Celesia the soldiers set a unit's hit points too, of which its tile shows a little.
      for (const unit of start.units.filter(isSecret)) if (!unit.sections) unit.soldiers += 1000;
      expect(JSON.stringify(chronicleOf(perspective(recordOf({ ...history, start }), player)))).toBe(text);
      kept += unknown.length;
    }
    expect(kept).toBeGreaterThan(sized(8, 30));
  });

  test("what a player has read on a card is still there later", () => {
    // A card may gain from what is learned later, so only what had nothing left to gain must stay word for word.
    const isWhole = (text) => !/unseen|out of sight|Bonus|^[^→]*\(/i.test(text);
    for (const { history, player, random } of tables) {
      const record = recordOf(history);
      const head = `e${random.between(0, history.steps.length - 1)}`;
      const later = cardTexts(perspective(record, player));
      const earlier = cardTexts(perspective({ ...record, head, tip: head }, player));
      expect(earlier.flatMap((card, at) => card.filter((text) => isWhole(text) && !later[at].includes(text)))).toEqual(
        [],
      );
    }
  });
});
