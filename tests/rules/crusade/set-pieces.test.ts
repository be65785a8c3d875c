// The commander among walls, monsters and objectives.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { suggest } from "../../../src/engine/commander.ts";
import { fight } from "../../../src/engine/fight.ts";
import { characterRef, unitRef } from "../../../src/engine/phrase.ts";
import { battleFile, unit } from "../../support/battles.ts";
import { commanded, forecaster, fought } from "../../support/commanding.ts";
import { anyCrusadeBattle } from "../../support/random-battles.ts";
import { withScenario } from "../../support/random-scenarios.ts";
import { sized } from "../../support/samples.ts";

function orderFor(json, id, ref = unitRef) {
  const { commander, state } = commanded(json);
  return suggest(commander, state, ref(id)).order;
}

const inSupport = (id, fields?) => unit(id, { section: "support", ...fields });
const walls = ["left", "center", "right"].map((section, index) => ({
  id: section,
  section,
  army: "blue",
  wall: index === 1 ? 8 : 20,
  modifier: 1,
  chargeModifier: -2,
}));

test("a unit that holds stays where it is, and fights what comes", () => {
  const guard = unit("a", { stance: "hold" });
  expect(orderFor(battleFile([guard], [unit("b", { section: "left", quality: "levy" })]), "a")).toBeUndefined();
  expect(orderFor(battleFile([guard], [unit("b", { quality: "levy" })]), "a").order).toBe("charge");
});

test("a unit that is to escape, by its stance or an objective, makes for its Support and withdraws", () => {
  const blue = [unit("b", { section: "right", stance: "hold" })];
  const objectives = [{ id: "out", army: "red", when: { away: ["a"] }, wins: true }];
  for (const json of [
    battleFile([unit("a", { stance: "escape" })], blue),
    { ...battleFile([unit("a")], blue), scenario: { objectives } },
  ]) {
    const orders = fought(json, { seed: 1 }).steps.filter(({ order }) => order.unit === "a" && order.order !== "favor");
    expect(orders.map(({ order }) => order.to ?? order.order)).toEqual(["support", "withdraw"]);
  }
});

test("it takes an objective's place, and its last unit there stays", () => {
  const objectives = [{ id: "hill", army: "red", when: { at: "left", army: "red" }, final: true, wins: true }];
  const json = (section) => ({
    ...battleFile([unit("a", { section })], [unit("b", { quality: "levy" })]),
    scenario: { lastRound: 5, objectives },
  });
  expect(orderFor(json("support"), "a")).toMatchObject({ order: "move", to: "left" });
  expect(orderFor(json("left"), "a")).toBeUndefined();
});

test("guns and foot batter the weakest wall while the horse waits, and the holder mans its walls", () => {
  const red = [inSupport("guns", { type: "artillery" }), inSupport("foot"), inSupport("horse", { type: "cavalry" })];
  const json = battleFile(red, [unit("guard"), inSupport("reserve")], { terrain: walls });
  expect(["guns", "foot", "horse", "guard", "reserve"].map((id) => orderFor(json, id))).toMatchObject([
    { order: "batter", wall: "center" },
    { order: "batter", wall: "center" },
    undefined,
    undefined,
    { order: "move", to: "left" },
  ]);
});

test("it storms a wall whose garrison is weak", () => {
  const json = battleFile([inSupport("foot", { skill: 7 })], [unit("guard", { quality: "levy" })], {
    terrain: [{ ...walls[1], wall: 30 }],
  });
  expect(orderFor(json, "foot").order).toBe("charge");
});

test("it goes round ground that it cannot cross", () => {
  const terrain = [{ section: "center", impassable: true }];
  const json = battleFile([unit("a", { section: "left" })], [unit("b", { section: "right", stance: "hold" })], {
    terrain,
  });
  expect(forecaster(json, { seed: 1 }).run(5).result.undecided).toBe(0);
});

test("a monster blasts the crowded section, and a hero strikes it", () => {
  const drake = unit("drake", { soldiers: 1, baseMorale: 30, traits: ["solo", "breath"] });
  const blue = {
    characters: [{ id: "ada" }],
    units: [unit("b", { heroes: ["ada"] }), unit("c", { section: "left" }), unit("d", { section: "left" })],
  };
  const json = battleFile([drake], blue, { log: [{ order: "charge", unit: "b", target: "drake", dice: [5, 5] }] });
  expect(orderFor(json, "drake")).toMatchObject({ order: "blast", section: "left" });
  expect(orderFor(json, "ada", characterRef)).toMatchObject({ order: "strike", target: "drake" });
});

test("it plays on while one army has nobody on the field and awaits relief", () => {
  const relief = {
    id: "relief",
    when: { round: 4 },
    orders: [{ order: "reinforce", army: "blue", units: [inSupport("late")] }],
  };
  const json = {
    ...battleFile([inSupport("a")], [unit("b")], { log: [{ order: "adjust", unit: "b", morale: -9 }] }),
    scenario: { events: [relief] },
  };
  const { steps, end } = fought(json, { seed: 1 });
  expect([steps[0].order.order, end.over]).toEqual(["move", true]);
});

test("in any scenario no order of its own is refused, and a unit that holds or escapes keeps to that", () => {
  let watched = 0;
  for (const [seed, plain] of fc.sample(anyCrusadeBattle, { seed: 14, numRuns: sized(14, 40) }).entries()) {
    const json = withScenario(plain, seed);
    const { commander, state: start } = commanded({ ...json, scenario: { ...json.scenario, lastRound: 8 } });
    let before = start;
    for (const { step, state } of fight(commander, start, { seed })) {
      const was = before.units.find(({ id }) => id === step.order.unit);
      if (was?.stance === "hold") expect(state.units.find(({ id }) => id === was.id).place).toBe(was.place);
      if (was?.stance === "escape") expect(step.order.order).toMatch(/^(move|withdraw|raiseSpirits|favor|lead|join)$/);
      if (was?.stance) watched += 1;
      before = state;
    }
    expect(before.over).toBe(true);
  }
  expect(watched).toBeGreaterThan(sized(6, 20));
});

test.each(["siege", "bridge", "dragon"])("each side wins the %s 30 to 70 times in 100, and its deed helps", (name) => {
  const json = JSON.parse(readFileSync(`packs/battles/crusade-${name}.json`, "utf8"));
  const [{ id: deed, army }] = json.scenario.deeds;
  const runs = sized(60, 200);
  const share = (log) => forecaster({ ...json, log }, { seed: 1 }).run(runs).result.wins[army] / runs;
  const untried = share([]);
  expect(Math.abs(untried - 0.5)).toBeLessThanOrEqual(0.2);
  expect(share([{ order: "deed", deed, outcome: "success" }])).toBeGreaterThan(untried);
});
