import { expect, test } from "vitest";
import { celesiaDisplay } from "../../src/displays/celesia/index.ts";
import { unitRef } from "../../src/engine/phrase.ts";
import { campScreen } from "../../src/plans/camp/screen.ts";
import { savedArmy } from "../../src/plans/draft/saved-army.ts";
import { summaryOf } from "../../src/present/aftermath/summary.ts";
import { orderFormOf } from "../../src/present/orders/order-form.ts";
import { spoilsOf } from "../../src/present/aftermath/spoils.ts";
import { celesia, crusade, worldOf } from "./campaign-world.ts";

const OPENING = [
  { order: "initiative", dice: [10, 9] },
  { order: "strategy", army: "blue", strategy: "standard" },
  { order: "strategy", army: "red", strategy: "standard" },
];
const WON = { order: "end", winner: "red" };
const RESTED = { order: "aftermath", dice: [2] };
const LEARNT = { order: "learn", unit: "guard", tactic: "defensiveWall", boon: "loyalty", dice: [20, 20] };
const SPLIT = { order: "split", unit: "guard", id: "rear", leader: "spare", soldiers: 40 };
const refilled = (...units) => ({ pieces: units.map((id) => ({ piece: unitRef(id), typed: {}, refilled: true })) });

/** Red has the guard, the levy beside it, and a character to spare. */
function worldAfter(log, { levy, ...options } = {}) {
  const file = celesia(log);
  const [red] = file.setup.armies;
  red.characters[0].name = "Ada";
  red.characters.push({ id: "reeve", leadership: 3 }, { id: "spare", leadership: 3 });
  red.units.push({ id: "levy", leader: "reeve", cr: 1, soldiers: 60, zone: ["left", 4], ...levy });
  return worldOf(file, { sheets: { guard: { leaderName: "Ada", boons: [] } }, ...options });
}

test("the aftermath offers the rest, then a lesson to each of the winner's units, and nothing once it is applied", async () => {
  const offered = ({ seen }) => spoilsOf(seen)?.buttons.map(({ label }) => label);
  expect(offered(worldAfter([]))).toBeUndefined();
  expect(offered(worldAfter([WON]))).toEqual(["Rest the armies"]);
  expect(offered(worldAfter([WON, RESTED]))).toEqual(["Learn: guard", "Learn: levy"]);
  const world = worldAfter([WON, RESTED, LEARNT]);
  expect(offered(world)).toEqual(["Learn: levy"]);
  await world.apply();
  expect(offered(world)).toBeUndefined();
  await expect(
    world.send({ kind: "give", order: { order: "learn", unit: "levy", tactic: "pursuit" } }),
  ).rejects.toThrow("Take that back first");
});

test("the forms of Learn and Split offer only what can be chosen", () => {
  const learn = orderFormOf(worldAfter([WON, RESTED]).seen, unitRef("guard"), "learn");
  expect(learn.intro).toContain("DC 19 to teach guard");
  expect(learn.options.tactic.map(({ value }) => value)).not.toContain("standard");
  expect([0, -1].map((at) => learn.options.tactic.at(at).unsuited)).toEqual([false, true]);
  const split = orderFormOf(worldAfter(OPENING).seen, unitRef("guard"), "split");
  expect([split.fields.map(({ name }) => name), split.options.leader]).toEqual([
    ["name", "leader", "soldiers"],
    [{ value: "spare", label: "spare (3)" }],
  ]);
});

test("Morale and lessons reach the sheet, and are taken back", async () => {
  const world = worldAfter([WON, RESTED, LEARNT]);
  const before = world.numbers();
  expect(summaryOf(world.seen).armies[0].tables.map(({ rows }) => rows[0].working)).toEqual([
    "Learned Defensive Wall.",
    "Learned Loyalty.",
  ]);
  await world.apply();
  expect(world.unit("guard")).toMatchObject({ morale: 4, tactics: ["defensiveWall"], boons: ["loyalty"] });
  await world.takeBack();
  expect(world.numbers()).toEqual(before);
});

test.each(["applied", "not applied", "not written", "not linked"])(
  "lessons reach the next battle (%s)",
  async (how) => {
    const world = worldAfter([WON, RESTED, LEARNT], { linked: how !== "not linked" });
    if (how === "applied") await world.apply();
    const [red] = await world.camp({ writesToActors: how !== "not written" });
    expect([red.morale, red.units[0].morale, red.units[0].tactics, red.characters[0].boons]).toEqual([
      3,
      4,
      ["defensiveWall"],
      ["loyalty"],
    ]);
  },
);

test("the camp names the lessons that it writes", () => {
  const world = worldAfter([WON, RESTED, LEARNT]);
  const { writes } = campScreen(world.seen, world.encampment(), world.choices(), () => undefined);
  expect(writes[0].lines[0].text).toContain("Learned Defensive Wall · Learned Loyalty");
});

test.each([true, false])(
  "the parts of a split unit are refilled to the whole, no more (linked: %s)",
  async (linked) => {
    const world = worldAfter([...OPENING, SPLIT, WON], { linked });
    const [red] = await world.camp(refilled("guard", "rear"));
    expect(red.units.map(({ soldiers }) => soldiers)).toEqual([60, 60, 40]);
    expect(world.actors["unit:guard"]?.system.soldiers).toBe(linked ? 100 : undefined);
  },
);

test("a part that was split off does not get the engine on the sheet", async () => {
  const [red] = await worldAfter([...OPENING, SPLIT, WON], { sheets: { guard: { engine: "ram" } } }).camp();
  expect(red.units.map(({ engine }) => engine)).toEqual(["ram", undefined, undefined]);
});

test("a merged unit's soldiers move to the other's sheet, and are nobody's losses", async () => {
  const world = worldAfter([...OPENING, { order: "merge", unit: "guard", with: "levy" }, WON]);
  await world.apply();
  expect(world.unit("guard")).toMatchObject({ soldiers: 160, fullStrength: 160, honours: [{ losses: 0 }] });
  expect(world.unit("levy")).toMatchObject({ soldiers: 0, honours: [{ losses: 0 }] });
  expect((await world.camp())[0].units).toMatchObject([{ id: "guard", soldiers: 160 }]);
});

test("a solo unit goes on as one", async () => {
  const [red] = await worldAfter([WON], { levy: { solo: true, soldiers: 4 } }).camp();
  expect(red.units[1]).toMatchObject({ solo: true, soldiers: 4 });
});

test.each([
  ["Crusade", (log) => worldOf(crusade(log), { prepare: ({ armies }) => (armies[0].commandUnit = "guard") })],
  ["Celesia", worldAfter],
])("a %s unit that changed sides goes on with its new army, and shares its defeat", async (_name, after) => {
  const world = after([{ order: "changeSides", unit: "levy" }, WON]);
  const armies = await world.camp({ armies: ["red", "blue"] });
  expect(armies.map(({ units }) => units.map(({ id }) => id))).toEqual([["guard"], ["foot", "levy"]]);
  expect(world.unit("levy").honours).toMatchObject([{ result: "lost", losses: 0 }]);
});

test("an ability that came with a reinforcement goes into the next draft and into a saved army", async () => {
  const reinforce = {
    order: "reinforce",
    army: "red",
    abilities: [{ id: "tusks", name: "Tusks", effects: [{ mv: 1 }] }],
    characters: [{ id: "driver", leadership: 2 }],
    units: [{ id: "boars", leader: "driver", cr: 1, soldiers: 20, abilities: { tusks: 1 } }],
  };
  const world = worldAfter([reinforce, WON]);
  const [red] = await world.camp();
  const { options } = JSON.parse(world.drafts[0].plan);
  const saved = savedArmy("Red", celesiaDisplay, red, { options, side: 0, sheets: {} });
  expect(saved.options.abilities).toMatchObject([{ id: "tusks" }]);
});

test.each([
  ["Crusade", crusade, { type: "cavalry" }, []],
  ["Celesia", celesia, { cr: 1, leader: "scout" }, [{ id: "scout", leadership: 2 }]],
])("a %s unit that an event brought goes on", async (_name, fileOf, fields, characters) => {
  const orders = [{ order: "reinforce", army: "red", characters, units: [{ id: "late", soldiers: 30, ...fields }] }];
  const file = {
    ...fileOf([{ order: "trigger", event: "help" }, WON]),
    scenario: { events: [{ id: "help", orders }] },
  };
  expect((await worldOf(file).camp())[0].units.at(-1)).toMatchObject({ id: "late", soldiers: 30 });
});

test("a unit that retreated goes on whole, and rests with the others", async () => {
  const log = [...OPENING, { order: "retreat", unit: "levy" }, WON, RESTED];
  const [red] = await worldAfter(log, { levy: { zone: ["left", 1], morale: 2 } }).camp();
  expect(red.units[1]).toMatchObject({ id: "levy", soldiers: 60, morale: 3, zone: ["left", 1] });
});

test("a Crusade unit that withdrew goes on, with the soldiers that its sheet is left with", async () => {
  const world = worldOf(crusade([{ order: "adjust", unit: "guard", morale: -6 }, WON]), {
    prepare: ({ units }) => (units[1].withdrawn = true),
  });
  const [red] = await world.camp();
  expect([red.units[1].soldiers, world.unit("levy").soldiers]).toEqual([100, 100]);
});
