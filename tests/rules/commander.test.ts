import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { suggest } from "../../src/engine/commander.ts";
import { fight } from "../../src/engine/fight.ts";
import { armyRef, sameRef, unitRef } from "../../src/engine/phrase.ts";
import { ruleFor } from "../../src/engine/order.ts";
import { attempt } from "../../src/engine/play.ts";
import { SCENARIO_ORDERS } from "../../src/engine/scenario/index.ts";
import { piecesOf } from "../../src/engine/state.ts";
import { isHidden } from "../../src/rules/crusade/field.ts";
import { PLACES } from "../../src/rules/crusade/state.ts";
import { battleFile, inEnglish, unit as plannedUnit } from "../support/battles.ts";
import { commanded, forecaster, fought, viewOf } from "../support/commanding.ts";
import { CELESIA_MIRRORS, CRUSADE_MIRRORS, largeBattle } from "../support/mirror-battles.ts";
import { anyCelesiaBattle, anyCrusadeBattle, plainCelesiaBattle } from "../support/random-battles.ts";
import { chance, randomPlay } from "../support/random-play.ts";
import { sized } from "../support/samples.ts";

/** Other values for all that Crusade keeps from an army: hidden enemies, their leaders, and its own Morale in fog. */
function otherCrusadeSecrets(state, view, { between, oneOf }) {
  const other = structuredClone(state);
  for (const unit of other.units) {
    const { hidden, health } = view.veil({ kind: "unit", id: unit.id });
    if (health && unit.morale > 0) unit.morale = between(1, unit.maxMorale);
    if (!hidden) continue;
    const type = unit.type === "artillery" ? unit.type : oneOf(["infantry", "ranged", "cavalry"]);
    Object.assign(unit, { type, skill: between(-3, 6), modifier: between(-3, 3), hexed: oneOf([true, false]) });
    Object.assign(unit, { traits: oneOf([[], ["shoots", "polearms"]]), quality: oneOf(["levy", "elite"]) });
    const { place } = unit;
    unit.place = oneOf(PLACES);
    if (!isHidden(other, unit)) unit.place = place;
  }
  for (const character of other.characters.filter(({ id }) => view.veil({ kind: "character", id }).hidden)) {
    Object.assign(character, { command: between(-2, 8), sorcery: character.sorcery === null ? null : between(-9, 9) });
  }
  return other;
}

/** Other values for all that Celesia keeps from an army: the enemy's tactics, boons and first strategy. */
function otherCelesiaSecrets(state, view, { oneOf }) {
  const other = structuredClone(state);
  const seals = (kind, { id }, secret) => view.veil({ kind, id }).sealed?.includes(secret);
  const boon = () => oneOf([null, "advancedTactics", "defensiveTactics", "triage", "loyalty"]);
  for (const unit of other.units) {
    if (seals("unit", unit, "tactics")) unit.tactic = oneOf(["fullDefense", "relentlessBrutality", "pikeSquare"]);
    if (seals("unit", unit, "boons")) Object.assign(unit, { boon: boon(), tactics: oneOf([[], ["skirmishers"]]) });
  }
  for (const army of other.armies) {
    if (seals("army", army, "boons")) army.boon = boon();
    if (seals("army", army, "strategy")) army.strategy = oneOf(["generalRetreat", "allOut"]);
  }
  for (const one of other.characters) if (seals("character", one, "boons")) one.boons = oneOf([[], ["triage"]]);
  return other;
}

const STRAY_BATTLES = sized(14, 60);

const GAMES = [
  {
    name: "Crusade",
    anyBattle: anyCrusadeBattle,
    mirrors: CRUSADE_MIRRORS,
    others: ["6 units a side", "no characters", "no shooters or artillery", "fog, woods and a marsh"],
    otherSecrets: otherCrusadeSecrets,
    unused: ["consequence", "leave", "adjust", "reinforce", "end", ...SCENARIO_ORDERS],
  },
  {
    name: "Celesia",
    anyBattle: anyCelesiaBattle,
    // It seldom rests, and more seldom still among walls and monsters.
    forEveryOrder: plainCelesiaBattle,
    mirrors: CELESIA_MIRRORS,
    others: ["no boons or learned tactics", "infantry only"],
    otherSecrets: otherCelesiaSecrets,
    // Those of sieges and abilities have tests of their own.
    unused: ["operate", "batter", "use", "occupy", "assemble", "hold", "split", "merge", "aftermath", "learn"].concat(
      ["heal", "adjust", "reinforce", "end"],
      SCENARIO_ORDERS,
    ),
  },
];

describe.each(GAMES)("$name", ({ anyBattle, forEveryOrder = anyBattle, mirrors, others, otherSecrets, unused }) => {
  const mirror = mirrors["the mirror battle"];
  const battles = fc.sample(anyBattle, { seed: 6, numRuns: STRAY_BATTLES });

  /** By battle. Random play is slow, so the tests share it. */
  const strayed = [];

  /** States of every kind: those that random play and a GM's meddling leave, with the commander of each. */
  function strayStates(count) {
    return battles.slice(0, count).flatMap((json, seed) => {
      const { ruleset, start, commander } = commanded(json);
      strayed[seed] ??= [...randomPlay(ruleset, start, seed, 60)];
      return strayed[seed].map(({ before }) => ({ commander, ruleset, state: before, seed }));
    });
  }

  test.each([["the mirror battle", sized(10, 200)], ...others.map((name) => [name, sized(10, 100)])])(
    "it beats random orders 9 times in 10 on either side: %s",
    (name, runs) => {
      const wins = (random, army) =>
        forecaster(mirrors[name], { seed: 1, [random]: "random" }).run(runs).result.wins[army];
      expect(wins("defender", "red")).toBeGreaterThanOrEqual(0.9 * runs);
      expect(wins("attacker", "blue")).toBeGreaterThanOrEqual(0.9 * runs);
    },
  );

  test("two random commanders are evenly matched, and finish their battles", () => {
    const runs = sized(24, 60);
    const { wins, undecided } = forecaster(mirror, { seed: 1, attacker: "random", defender: "random" }).run(
      runs,
    ).result;
    expect(undecided).toBe(0);
    expect(Math.min(wins.red, wins.blue)).toBeGreaterThan(runs / 4);
  });

  test("it gives every order but the GM's own", () => {
    const sample = fc.sample(forEveryOrder, { seed: 6, numRuns: 60 });
    const steps = [mirror, ...sample].flatMap((json, seed) => fought(json, { seed }).steps);
    const given = new Set(steps.map(({ order }) => order.order));
    expect(Object.keys(commanded(mirror).ruleset.rules).filter((name) => !given.has(name))).toEqual(unused);
  });

  test("it fights any battle to its end from any state, and no order is refused", () => {
    let count = 0;
    for (const { commander, state, seed } of strayStates(STRAY_BATTLES)) {
      if (count++ % sized(71, 29) !== 0) continue;
      expect([...fight(commander, state, { seed })].at(-1).state.over).toBe(true);
    }
    expect(count).toBeGreaterThan(sized(250, 1000));
  });

  test("each suggestion is an open order of that piece, with a reason that has words", () => {
    let orders = 0;
    for (const { commander, ruleset, state } of strayStates(sized(6, 20))) {
      for (const ref of [...state.armies.map(({ id }) => armyRef(id)), ...piecesOf(state).map((one) => one.ref)]) {
        const { order, reason } = suggest(commander, state, ref);
        expect(inEnglish(reason)).toMatch(/^[A-Z][^{}]+\.$/);
        if (!order) continue;
        orders += 1;
        expect(attempt(ruleset, state, order, { dice: [] }).status).not.toBe("refused");
        expect(
          ruleFor(ruleset, order.order)
            .givenBy(state, order)
            .some((giver) => sameRef(giver, ref)),
        ).toBe(true);
      }
    }
    expect(orders).toBeGreaterThan(sized(300, 1000));
  });

  test("no secret changes a decision", () => {
    const random = chance(6);
    let changed = 0;
    for (const { commander, ruleset, state } of strayStates(STRAY_BATTLES)) {
      for (const { id: army } of state.armies) {
        const view = viewOf(ruleset, state, army);
        const other = otherSecrets(state, view, random);
        const own = piecesOf(state).filter(({ piece }) => piece.army === army);
        const remits = [undefined, ...own.map(({ ref }) => [ref])].map((pieces) => ({
          army,
          pieces,
          skipsOpening: true,
        }));
        const decisions = (known) => JSON.stringify(remits.map((remit) => commander.next(known, remit)));
        expect(decisions(other)).toBe(decisions(state));
        if (JSON.stringify(other) !== JSON.stringify(state)) changed += 1;
      }
    }
    expect(changed).toBeGreaterThan(sized(250, 1000));
  });
});

describe("in a large Crusade battle, where a unit weighs a sample of its targets", () => {
  const large = largeBattle("crusade", 3);

  test("it beats random orders every time", () => {
    const runs = sized(4, 100);
    expect(forecaster(large, { seed: 1, defender: "random" }).run(runs).result.wins.red).toBe(runs);
    expect(forecaster(large, { seed: 1, attacker: "random" }).run(runs).result.wins.blue).toBe(runs);
  });

  test("no order is refused, and no secret changes one", () => {
    const { commander, ruleset, start } = commanded(large);
    const random = chance(6);
    const states = [...fight(commander, start, { seed: 1 })].map(({ state }) => state);
    expect(states.at(-1).over).toBe(true);
    for (const state of states.filter((_state, place) => place % sized(10, 1) === 0)) {
      const other = otherCrusadeSecrets(state, viewOf(ruleset, state, "red"), random);
      expect(commander.next(other, { army: "red" })).toEqual(commander.next(state, { army: "red" }));
    }
  });

  test("the one enemy that can be reached is not overlooked", () => {
    const sheltered = Array.from({ length: 60 }, (_unit, place) => plannedUnit(`guard-${place}`));
    const blue = [...sheltered, plannedUnit("stray", { section: "left", quality: "levy" })];
    const terrain = [{ id: "wall", section: "center", army: "blue", wall: 20 }];
    const { commander, state } = commanded(
      battleFile([plannedUnit("horse", { type: "cavalry", section: "support" })], blue, { terrain }),
    );
    expect(suggest(commander, state, unitRef("horse")).order).toMatchObject({ order: "charge", target: "stray" });
  });
});
