// The commander among walls, monsters and objectives.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unitRef } from "../../../src/engine/phrase.ts";
import { commanded, forecaster, fought } from "../../support/commanding.ts";

const army = (id, units) => ({
  id,
  general: `${units[0].id}-leader`,
  characters: units.map((unit) => ({ id: `${unit.id}-leader`, leadership: 5 })),
  units: units.map((unit) => ({ cr: 3, soldiers: 100, morale: 10, leader: `${unit.id}-leader`, ...unit })),
});

const battle = (red, blue, setup = {}, scenario?) => ({
  format: 1,
  ruleset: "celesia",
  setup: { armies: [army("red", red), army("blue", blue)], ...setup },
  scenario,
});

const OPENING = [
  { order: "initiative", dice: [15, 9] },
  ...["blue", "red"].map((id) => ({ order: "strategy", army: id, strategy: "standard" })),
];

function firstAct(json) {
  const { commander, state } = commanded({ ...json, log: OPENING });
  return commander.next(state, { army: "red", pieces: [unitRef("a")] }).order;
}

const CHORES = ["tactic", "boon", "done", "casualties", "rout", "fate"];
const actsOf = (json, id = "a") =>
  fought(json, { seed: 1 })
    .steps.map(({ order }) => order)
    .filter((order) => order.unit === id && !CHORES.includes(order.order))
    .map((order) => order.to?.join(" ") ?? order.order);

const farOff = { id: "b", zone: ["center", 8], stance: "hold" };
const gate = { id: "gate", type: "stoneWall", zone: ["center", 5], gate: true };
const garrison = { id: "b", zone: ["center", 5], inside: true };

test("a unit that holds stays where it is, and keeps its attack for whoever comes", () => {
  const json = battle([{ id: "a", zone: ["center", 3], stance: "hold" }], [{ id: "b", zone: ["left", 8] }]);
  expect(firstAct(json)).toMatchObject({ order: "hold", attack: "melee" });
  expect(new Set(actsOf(json))).toContain("melee");
  expect(actsOf(json).slice(0, 3).join()).not.toMatch(/\d/);
});

test("a unit that is to escape, by its stance or an objective, makes for its Camp and leaves", () => {
  const objectives = [{ id: "out", army: "red", when: { away: ["a"] }, wins: true }];
  const unit = { id: "a", zone: ["left", 3] };
  for (const json of [battle([{ ...unit, stance: "escape" }], [farOff]), battle([unit], [farOff], {}, { objectives })])
    expect(actsOf(json)).toEqual(["left 2", "left 1", "retreat"]);
});

test("it takes an objective's zone, and its last unit there stays", () => {
  const objectives = [{ id: "hill", army: "red", when: { at: ["left", 2], army: "red" }, final: true, wins: true }];
  const json = battle([{ id: "a", zone: ["center", 2] }], [farOff], {}, { lastRound: 3, objectives });
  expect(actsOf(json).filter((act) => act !== "hold")).toEqual(["left 2"]);
});

test("it goes round a river by the bridge, even where that first leads away", () => {
  const terrain = ["left", "center", "right"].map((column) => ({
    zone: [column, 4],
    type: column === "right" ? "bridge" : "river",
  }));
  const json = battle([{ id: "a", zone: ["left", 3] }], [{ ...farOff, zone: ["left", 5] }], { terrain });
  expect(actsOf(json).slice(0, 4)).toEqual(["center 3", "right 3", "right 4", "right 5"]);
});

test.each([
  ["ram", ["center 5", "assemble", "batter"]],
  ["siegeTower", ["center 5", "assemble", "melee"]],
  ["ladders", ["center 5", "melee"]],
  ["catapult", ["assemble", "batter"]],
])("it besieges with its %s", (engine, acts) => {
  const json = battle([{ id: "a", cr: 6, zone: ["center", 4], engine }], [garrison], {
    fortifications: [{ ...gate, defense: 4, hp: acts.includes("batter") ? 40 : 400 }],
  });
  expect(actsOf(json).slice(0, acts.length)).toEqual(acts);
});

test("an army with no engine goes to batter the wall that an objective names", () => {
  const objectives = [{ id: "in", army: "red", when: { breached: "gate" }, wins: true }];
  const fortifications = [{ ...gate, zone: ["left", 4], type: "woodenWall" }];
  const json = battle([{ id: "a", zone: ["center", 4] }], [farOff], { fortifications }, { objectives });
  expect(actsOf(json).slice(0, 2)).toEqual(["left 4", "batter"]);
});

test("an engine with no wall to break shoots at soldiers", () => {
  const json = battle([{ id: "a", zone: ["center", 6], engine: "ballista" }], [farOff]);
  expect(firstAct(json)).toMatchObject({ order: "operate", target: "b" });
});

test("a defender goes inside its wall, and makes no sally", () => {
  const json = battle(
    [{ id: "a", zone: ["center", 4], stance: "hold" }],
    [{ ...garrison, inside: false, range: 1 }],
    { fortifications: [{ ...gate, type: "castle" }] },
    { lastRound: 3, holder: "blue" },
  );
  const acts = actsOf(json, "b");
  expect([acts[0], new Set(acts.slice(1))]).toEqual(["occupy", new Set(["ranged"])]);
});

test("it uses a trait of the GM's own by its effects: a blessing on a friend, a curse on an enemy", () => {
  const withPower = (on, om) => ({
    ...battle([{ id: "a", zone: ["center", 4], abilities: { odd: 1 } }], [{ id: "b", zone: ["center", 4] }]),
    options: { abilities: [{ id: "odd", effects: [{ on, om }] }] },
  });
  expect(firstAct(withPower("friend", 1))).toMatchObject({ order: "use", target: "a" });
  expect(firstAct(withPower("enemy", -1))).toMatchObject({ order: "use", target: "b" });
  expect([firstAct(withPower("friend", -1)).order, firstAct(withPower("enemy", 1)).order]).toEqual(["melee", "melee"]);
});

test("it does not chase a flier that it cannot strike", () => {
  const flier = { id: "b", zone: ["left", 4], abilities: { flight: 1 } };
  const json = battle([{ id: "a", zone: ["center", 4] }], [flier, { id: "c", zone: ["center", 7] }]);
  expect(firstAct(json).to).toEqual(["center", 5]);
});

test.each(["siege", "dragon"])("it beats random orders on either side of the %s, and either side can win", (kind) => {
  const json = JSON.parse(readFileSync(`packs/battles/celesia-${kind}.json`, "utf8"));
  const [attacker, defender] = json.setup.armies.map(({ id }) => id);
  const wins = (matchup) => forecaster(json, { seed: 1, ...matchup }).run(6).result.wins;
  expect(wins({ defender: "random" })[attacker]).toBeGreaterThanOrEqual(5);
  expect(wins({ attacker: "random" })[defender]).toBeGreaterThanOrEqual(5);
  expect(Math.min(...Object.values<number>(wins({})))).toBeGreaterThan(0);
});
