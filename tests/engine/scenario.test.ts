import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.ts";
import { fight } from "../../src/engine/fight.ts";
import { Forecaster } from "../../src/engine/forecast.ts";
import { openingRefusal } from "../../src/engine/queue.ts";
import { Sandbox } from "../../src/engine/sandbox.ts";
import { aimsOf } from "../../src/engine/scenario/aims.ts";
import { SCENARIO_ORDERS } from "../../src/engine/scenario/index.ts";
import { scenarioNews } from "../../src/engine/scenario/news.ts";
import { readExactly } from "../../src/engine/schema.ts";
import { fold } from "../../src/engine/step.ts";
import { readBattle, writeBattleFile } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import { battleFile, faultOf, inEnglish, play, unit } from "../support/battles.ts";
import { commanderFor, fightInPlace } from "../support/commanders.ts";
import { scenarioPlay, withScenario } from "../support/random-scenarios.ts";
import { RULE_SETS } from "../support/random-secrets.ts";
import { sized } from "../support/samples.ts";

describe.each(RULE_SETS)("in random $name scenarios", ({ anyBattle }) => {
  const battles = fc
    .sample(anyBattle, { seed: 11, numRuns: sized(5, 14) })
    .map((json, seed) => withScenario(json, seed));

  test("the stored changes fold to the state, no earlier state is touched, and an export comes back whole", () => {
    for (const [seed, json] of battles.entries()) {
      const file = play(json);
      const results = [];
      for (const result of scenarioPlay(json, file, seed, 70))
        results.push({ ...result, asItWas: JSON.stringify(result.state) });
      expect(results.filter(({ state, asItWas }) => JSON.stringify(state) !== asItWas)).toEqual([]);
      const steps = JSON.parse(JSON.stringify(results.map(({ step }) => step)));
      expect(readExactly(file.ruleset.schemas.state, fold(file.start, steps))).toEqual(results.at(-1).state);

      const again = readBattle(JSON.parse(writeBattleFile({ ...file, steps })));
      expect([again.plan, again.warnings, importBattle(again).status]).toEqual([file.plan, [], "agreed"]);
    }
  });

  test("a simulation ends as live play does, on time, and no leader gives an order of the GM's", () => {
    for (const [seed, json] of battles.entries()) {
      const { ruleset, start, plan } = play(json);
      const commander = commanderFor(ruleset);
      const matchup = {
        seed,
        defender: seed % 2 ? "random" : "commander",
        deeds: [{ deed: "zzdeed1", outcome: "success" }],
      };
      const live = [...fight(commander, start, matchup)];
      const end = live.at(-1).state;
      expect([end.over, end.round <= plan.scenario.lastRound]).toEqual([true, true]);
      expect(live.flatMap(({ step }, at) => (SCENARIO_ORDERS.includes(step.order.order) ? [at] : []))).toEqual([0]);

      const sandbox = new Sandbox(start);
      fightInPlace(commander, sandbox.reset(), { seed }, new SeededDice(seed + 1));
      const state = sandbox.reset();
      fightInPlace(commander, state, matchup, new SeededDice(seed));
      expect(state).toEqual(end);
    }
  });
});

const file = (scenario, ...log) => ({
  ...battleFile([unit("guard"), unit("levy")], [unit("foot")], { log }),
  scenario,
});
const aim = (when, more = {}) => ({ id: "o", army: "red", when, ...more });
const staged = (...orders) => ({ events: [{ id: "e", orders }] });
const relief = { order: "reinforce", army: "blue", units: [unit("horse", { name: "Horse" })] };

test.each([
  [{ holder: "green" }, /^scenario\.holder: .*“green”/],
  [{ objectives: [aim({ round: 2 }), aim({ round: 3 })] }, /^scenario\.objectives\[1\]\.id: .*twice/],
  [{ objectives: [aim({})] }, /when: must have one, and only one/],
  [{ objectives: [aim({ round: 2, lost: ["foot"] })] }, /when: must have one, and only one/],
  [{ objectives: [aim({ all: [{ all: [{ round: 2 }] }] })] }, /when\.all\[0\]: .*cannot hold another/],
  [{ objectives: [aim({ lost: [] })] }, /when\.lost: must have at least one/],
  [{ objectives: [aim({ lost: ["foot", "foot"] })] }, /lost\[1\]: a unit is named twice/],
  [{ objectives: [aim({ away: ["foot"], count: 2 })] }, /count: must be 1 or less/],
  [{ objectives: [aim({ lost: ["ghost"] })] }, /lost\[0\]: .*“ghost”/],
  [{ objectives: [aim({ at: "moon", army: "red" })] }, /when\.at: must be/],
  [{ objectives: [aim({ at: "left" })] }, /when\.army: is missing/],
  [{ objectives: [aim({ breached: "gate" })] }, /no wall or fortification with the id “gate”/],
  [{ objectives: [aim({ deed: "dam" })] }, /no deed with the id “dam”/],
  [{ deeds: Array.from({ length: 101 }, (_, at) => ({ id: `d${at}`, army: "red" })) }, /deeds: can have at most 100/],
  [staged({ order: "endRound" }), /orders\[0\]\.order: must be/],
  [staged({ order: "score", army: "red" }), /orders\[0\]\.points: is missing/],
  [staged({ order: "refresh" }), /orders\[0\]: /],
  [staged({ order: "grant", unit: "foot", trait: "wings" }), /orders\[0\]\.trait: .*“wings”/],
  [staged({ ...relief, units: [unit("horse", { commander: "duke" })] }), /units\[0\]\.commander: .*“duke”/],
])("an invalid scenario says where and why (%#)", (scenario, reason) => {
  expect(faultOf(() => readBattle(file(scenario)))).toMatch(reason);
});

test("a slip in a scenario, a stage order or a made-up deed gets a warning", () => {
  const scenario = { turns: 3, objectives: [aim({ round: 2, within: 1 })], ...staged({ ...relief, late: true }) };
  const deed = { order: "deed", deed: { id: "d", army: "red", success: [{ order: "end", victor: "red" }] } };
  expect(
    readBattle(file(scenario, deed))
      .warnings.map((warning) => inEnglish(warning).split(" ")[0])
      .sort(),
  ).toEqual([
    "log[0].deed.success[0].victor",
    "scenario.events[0].orders[0].late",
    "scenario.objectives[0].when.within",
    "scenario.turns",
  ]);
});

test("a deed's die does not wait for the armies to be commanded", () => {
  const { ruleset, start } = play(file({ deeds: [{ id: "d", army: "red", difficulty: 5 }] }));
  expect(openingRefusal(ruleset, start, { order: "charge", unit: "guard", target: "foot" })).toBeDefined();
  expect(openingRefusal(ruleset, start, { order: "deed", deed: "d" })).toBeUndefined();
});

test("the news of an order is what it met and settled, and a commander aims at what is still open", () => {
  const objectives = [
    aim({ deed: "d" }),
    aim({ all: [{ at: "left", army: "red" }, { lost: ["foot"] }] }, { id: "p", secret: true }),
  ];
  const { start, state } = play(
    file({ objectives, deeds: [{ id: "d", army: "red" }] }, { order: "deed", deed: "d", outcome: "success" }),
  );
  expect(scenarioNews(start, state)).toMatchObject({ met: [{ id: "o" }], settled: [{ id: "d", outcome: "success" }] });
  expect(scenarioNews(state, state)).toEqual({ met: [], settled: [] });
  expect(aimsOf(state, "red")).toMatchObject({ take: ["left"], destroy: ["foot"] });
  expect(aimsOf(state, "blue").deny).toEqual([]);
});

test("a forecast counts objectives, arrivals and turncoats, and tries only the deeds that are assumed", () => {
  const { ruleset, start } = play(
    file({
      objectives: [aim({ deed: "bribe" })],
      events: [{ id: "e", when: { round: 2 }, orders: [relief] }],
      deeds: [{ id: "bribe", army: "blue", success: [{ order: "changeSides", unit: "levy" }] }],
    }),
  );
  const forecast = (...deeds) => new Forecaster(commanderFor(ruleset), start, { seed: 1, deeds }).run(100).result;
  const [plain, bribed] = [forecast(), forecast({ deed: "bribe", outcome: "success" })];
  expect([plain, bribed].map(({ objectives }) => objectives[0].chance)).toEqual([0, 1]);
  expect(plain.units.map(({ id, arrival, turned }) => [id, arrival, turned].join())).toEqual([
    "guard,,",
    "levy,,",
    "foot,,",
    "horse,1,",
  ]);
  expect(bribed.units[1]).toMatchObject({ id: "levy", army: "red", turned: 1 });
  expect(bribed.wins.blue).toBeGreaterThan(plain.wins.blue);
  expect(faultOf(() => forecast({ deed: "dam", outcome: "success" }))).toMatch(/no deed with the id “dam”/);
});
