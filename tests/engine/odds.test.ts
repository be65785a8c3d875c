import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fight } from "../../src/engine/fight.ts";
import { oddsOf } from "../../src/engine/odds.ts";
import { attempt } from "../../src/engine/play.ts";
import { plainView } from "../../src/engine/view.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import celesia from "../cases/mirror-celesia.json";
import crusade from "../cases/mirror-crusade.json";
import { battleFile, inEnglish, play, unit } from "../support/battles.ts";
import { commanded, viewOf } from "../support/commanding.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { randomPlay } from "../support/random-play.ts";
import { sized } from "../support/samples.ts";

function odds(json, order) {
  const { ruleset, state } = play(json);
  return oddsOf(ruleset, plainView(state), order);
}
const losses = ({ sides }) => sides.map(({ of, expectedLoss, breakChance }) => [of.id, expectedLoss, breakChance]);

// Two d10 differ by n in 10 − n of 100 falls each way, so an even roll is won 45 times, by 165 points in all.
describe("Crusade", () => {
  const archers = battleFile([unit("a", { type: "ranged" })], [unit("b", { type: "ranged" })]);
  const shot = { order: "shoot", unit: "a", target: "b" };
  const heroes = (log) =>
    battleFile(
      { characters: [{ id: "h", combat: 3, perception: 1, sorcery: 2 }], units: [unit("a", { heroes: ["h"] })] },
      { characters: [{ id: "rival", sorcery: 2 }], units: [unit("b")] },
      { log: [{ order: "charge", unit: "a", target: "b", dice: [5, 5] }, ...log] },
    );

  test("an even charge costs both sides alike, and breaks 8 Morale on a margin of 8 or 9", () => {
    const found = odds(archers, { ...shot, order: "charge" });
    expect(found).toMatchObject({ chance: 0.45, estimated: false, declined: undefined });
    expect(losses(found)).toEqual([
      ["a", 1.65, 0.03],
      ["b", 1.65, 0.03],
    ]);
  });

  test("a shot takes return fire to be declined, and says so", () => {
    const found = odds(archers, shot);
    expect(found.declined.field).toBe("returnFire");
    expect(losses(found)).toEqual([
      ["a", 0, 0],
      ["b", 2.65, 0.06],
    ]);
  });

  test("an answer in the order is played", () => {
    expect(losses(odds(archers, { ...shot, returnFire: true }))[0]).toEqual(["a", 1.65, 0.03]);
    expect(
      losses(odds(heroes([]), { order: "cast", character: "h", target: "b", effect: "damage", counter: "rival" })),
    ).toEqual([
      ["h", 1.65, 0],
      ["b", 0, 0],
      ["rival", 1.65, 0],
    ]);
  });

  test("a hero with Combat 3 meets DR 8 on a 5, and else takes the shortfall as stress", () => {
    const found = odds(heroes([]), { order: "heroFight", character: "h", target: "b" });
    expect([found.chance, inEnglish(found.goal), found.sides[0].stat]).toEqual([
      0.6,
      "Slay them",
      "crusade.stat.stress",
    ]);
    expect(losses(found)).toEqual([
      ["h", 1, 0],
      ["b", 0.6, 0],
    ]);
  });

  test("a hunt has odds though its d6 can be rolled again for ever", () => {
    expect(odds(heroes([]), { order: "hunt", character: "h", target: "b" }).chance).toBe(0.6);
  });

  test("an officer with 4 stress falls to a margin of 4 or more, which costs the unit 1", () => {
    const found = odds(heroes([{ order: "hunt", character: "h", target: "b", dice: [9, 4] }]), {
      order: "duel",
      character: "h",
    });
    expect(losses(found)).toEqual([
      ["h", 1.65, 0],
      ["b", 0.21, 0],
    ]);
  });

  test("a move, a refused order, a malformed one and a fight played at the table have none", () => {
    expect(odds(archers, { order: "move", unit: "a", to: "left" })).toBeUndefined();
    expect(odds(archers, { ...shot, order: "fight" })).toBeUndefined();
    expect(odds(archers, { ...shot, target: "nobody" })).toBeUndefined();
    expect(odds(heroes([]), { order: "heroFight", character: "h", target: "b", kills: 5 })).toBeUndefined();
  });

  test("a player's odds rest on stand-ins, whatever the enemy's true numbers are", () => {
    const seen = (quality) => {
      const { ruleset, state } = play(battleFile([unit("a")], [unit("b", { quality })]));
      return oddsOf(ruleset, viewOf(ruleset, state, "red", { hideEnemyNumbers: true }), { ...shot, order: "charge" });
    };
    expect(seen("levy")).toEqual(seen("elite"));
    expect(seen("levy").estimated).toBe(true);
  });

  test("a hidden sorcerer is not named as one who could counter", () => {
    const blue = {
      characters: [{ id: "rival", sorcery: 2 }],
      units: [unit("b"), unit("c", { section: "support", heroes: ["rival"] })],
    };
    const { ruleset, state } = play(battleFile({ characters: [{ id: "h", sorcery: 2 }], units: [unit("a")] }, blue));
    const spell = { order: "cast", character: "h", target: "b", effect: "hex" };
    expect(oddsOf(ruleset, plainView(state), spell).declined.field).toBe("counter");
    expect(oddsOf(ruleset, viewOf(ruleset, state, "red"), spell).declined).toBeUndefined();
  });
});

// Each unit has MV +0, RV +0, DV 10 and 5 sections of 1 hit point, unless it says otherwise.
describe("Celesia", () => {
  const army = (ids, fields) => ({
    general: ids[0],
    characters: ids.map((id, index) => ({ id, leadership: index === 0 ? 4 : 3 })),
    units: ids.map((id) => ({ id, leader: id, cr: 1, soldiers: 1, zone: ["center", 4], range: 1, ...fields })),
  });
  const opening = [
    { order: "initiative", dice: [10, 9] },
    { order: "strategy", army: "blue", strategy: "standard" },
    { order: "strategy", army: "red", strategy: "standard" },
  ];
  const battle = (log = []) => ({
    ...battleFile(army(["a", "a2"]), army(["b"]), { log: [...opening, ...log] }),
    ruleset: "celesia",
  });
  const engaged = battle([
    { order: "melee", unit: "a2", target: "b", dice: [2] },
    { order: "done", unit: "a2" },
    { order: "done", unit: "b" },
  ]);

  test("an attack hits on 11 to 20, deals 20 on a natural 20, and dooms 5 hit points from 15 up", () => {
    const found = odds(battle(), { order: "melee", unit: "a", target: "b" });
    expect(found.chance).toBe(0.5);
    expect(losses(found)).toEqual([
      ["a", 0, 0],
      ["b", (45 + 20) / 20, 0.3],
    ]);
  });

  test("a flank keeps the higher of two dice", () => {
    const found = odds(engaged, { order: "melee", unit: "a", target: "b" });
    expect([found.chance, found.sides[1].breakChance]).toEqual([0.75, 0.51]);
  });

  test("skirmishers keep the lower of two dice", () => {
    const skirmishers = army(["a"], { tactics: ["skirmishers"], tactic: "skirmishers" });
    const json = { ...battleFile(skirmishers, army(["b"]), { log: opening }), ruleset: "celesia" };
    expect(odds(json, { order: "melee", unit: "a", target: "b" }).chance).toBe(0.25);
  });

  test("friendly fire strikes on a 1 and on 11 to 19", () => {
    expect(losses(odds(engaged, { order: "ranged", unit: "a", target: "b" }))[2]).toEqual(["a2", 0.5, 0]);
  });

  test("a player's odds are an estimate, since the enemy's tactic is sealed", () => {
    const { ruleset, state } = play(battle());
    expect(oddsOf(ruleset, viewOf(ruleset, state, "red"), { order: "melee", unit: "a", target: "b" }).estimated).toBe(
      true,
    );
  });
});

/** Plays the live order on the whole state for every face of every die, however many it asks for. */
function* everyOutcome(ruleset, state, order, dice = [], chance = 1) {
  const result = attempt(ruleset, state, order, { dice });
  if (result.status === "done") return yield { chance, after: result.state };
  const { sides } = result.need.checks[dice.length - result.need.from];
  for (let face = 1; face <= sides; face++) yield* everyOutcome(ruleset, state, order, [...dice, face], chance / sides);
}

const MEASURES = {
  "crusade.stat.morale": (before, after) => [before.morale - after.morale, after.morale <= 0],
  "crusade.stat.stress": (before, after) => [after.stress - before.stress, false],
  "celesia.stat.casualties": (before, after) => [Math.max(0, after.pending - before.pending)],
};

/** Random play in random battles, and then the commander's in the mirror battle, where the rarer orders come up. */
function* walks(anyBattle, mirror) {
  for (const [seed, json] of fc.sample(anyBattle, { seed: 6, numRuns: 10 }).entries()) {
    const { ruleset, start } = readBattle(json);
    yield { ruleset, tries: randomPlay(ruleset, start, seed, 70) };
  }
  const { ruleset, commander, state } = commanded(mirror);
  for (const seed of [1, 2]) {
    const turns = [...fight(commander, state, { seed })];
    yield {
      ruleset,
      tries: turns.map(({ step }, place) => ({ before: turns[place - 1]?.state ?? state, order: step.order })),
    };
  }
}

test.each([
  ["Crusade", anyCrusadeBattle, crusade, ["bombard", "cast", "charge", "duel", "fight", "heroFight", "shoot"]],
  ["Celesia", anyCelesiaBattle, celesia, ["melee", "ranged"]],
])(
  "in random %s battles the odds are those of brute force, and the state is left alone",
  (_name, anyBattle, mirror, kinds) => {
    const MOST_OF_A_KIND = sized(2, 8);
    const checked = new Map(kinds.map((kind) => [kind, 0]));
    for (const { ruleset, tries } of walks(anyBattle, mirror)) {
      // One of each kind from a battle, since several are much alike.
      const wanted = new Set(kinds.filter((kind) => checked.get(kind) < MOST_OF_A_KIND));
      for (const { before, order } of tries) {
        if (wanted.size === 0) break;
        if (!wanted.has(order.order)) continue;
        const snapshot = structuredClone(before);
        const found = oddsOf(ruleset, plainView(before), order);
        expect(before).toEqual(snapshot);
        if (!found) continue;
        wanted.delete(order.order);
        checked.set(order.order, checked.get(order.order) + 1);

        const outcomes = [...everyOutcome(ruleset, before, order)];
        for (const { of, stat, expectedLoss, breakChance } of found.sides) {
          const piece = (state) => state[`${of.kind}s`].find(({ id }) => id === of.id);
          const mean = (index) =>
            outcomes.reduce(
              (total, { chance, after }) => total + chance * MEASURES[stat](piece(before), piece(after))[index],
              0,
            );
          expect(expectedLoss).toBeCloseTo(mean(0), 9);
          if (ruleset.id === "crusade") expect(breakChance).toBeCloseTo(mean(1), 9);
        }
      }
    }
    expect(kinds.filter((kind) => checked.get(kind) === 0)).toEqual([]);
  },
);
