import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commanderOf } from "../../src/present/tracker/commander.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const ready = (name) => JSON.parse(readFileSync(`packs/battles/${name}.json`, "utf8"));
const played = ({ battle }) => battle.log.played.map(({ order }) => order);
const delegate = (gm, ...armies) => gm.does({ kind: "delegate", armies });

function celesiaTutorial(log = []) {
  const file = ready("celesia-tutorial");
  for (const unit of file.setup.armies[0].units) unit.owner = "ann";
  return { ...file, log };
}

test("the commander waits for each of a player's dice, and one undo takes its orders back and relieves it", async () => {
  const foes = ["A", "B", "C"].map((name) => troops(name, { type: "cavalry", quality: "elite" }));
  const file = battleFile([troops("Guard", { owner: "ann", baseMorale: 90 })], foes);
  const { table, gm, ann } = await seated(file, { settings: { playersRoll: true } });
  await delegate(gm, "blue");
  for (const count of [1, 2, 3]) {
    await ann.roll();
    expect(played(table)).toHaveLength(count);
  }
  expect(new Set(played(table).map(({ unit }) => unit))).toEqual(new Set(["a", "b", "c"]));
  expect(gm.piece("Guard").acted).toBe(false);
  await gm.undo();
  expect([played(table), commanderOf(gm.seen).armies]).toMatchObject([[], [{}, { inCharge: false }]]);
});

test("the commander's page lists all that it would play, and it plays only the chosen army", async () => {
  const red = {
    characters: [person("Ash")],
    units: [troops("Guard", { owner: "ann", heroes: ["ash"] }), troops("Levy")],
  };
  const { table, gm } = await seated(battleFile(red, [troops("Foot")]));
  const listed = commanderOf(gm.seen).armies.map(({ pieces }) => pieces.map(({ name }) => name));
  expect(listed).toEqual([["Levy", "Ash"], ["Foot"]]);
  await delegate(gm, "blue");
  expect(played(table).map(({ unit }) => unit)).toEqual(["foot"]);
});

test("in Celesia the commander marks its own army ready, and players who cannot mark theirs are not told to", async () => {
  const { table, gm, ann } = await seated(celesiaTutorial());
  const [attackers, defenders] = table.battle.state.armies.map(({ id }) => id);
  expect(ann.status.next).toContain("when the generals, or the GM, have marked");
  await delegate(gm, attackers, defenders);
  expect(table.battle.signals.ready).toEqual([defenders]);
});

test("in Celesia the commander takes its turns between the players'", async () => {
  const strategies = ["millbrook", "raiders"].map((army) => ({ order: "strategy", army, strategy: "standard" }));
  const { table, gm, ann } = await seated(celesiaTutorial([{ order: "initiative", dice: [10, 9] }, ...strategies]));
  await delegate(gm, "millbrook");
  expect(played(table)).toHaveLength(3);
  for (const unit of ["orc-raiders", "wolf-riders"]) {
    const before = played(table).length;
    await ann.give({ order: "done", unit });
    expect(played(table).length).toBeGreaterThan(before + 1);
  }
  expect(table.battle.state.phase).toBe("casualties");
});

test("a battle that is fought to its end is one undo, and one that is off the table is unseen by players", async () => {
  const { table, gm, ann } = await seated(battleFile([troops("Guard", { owner: "ann" })], [troops("Foot")]));
  table.addBattle("other", ready("crusade-large"));
  await table.settle();
  await gm.ask({ kind: "fightOut" }, gm.tab.world.battles.other);
  expect([gm.cards, ann.cards]).toEqual([[expect.stringContaining("earlier orders are in the log")], []]);
  await gm.does({ kind: "fightOut" });
  expect(ann.status.next).toMatch(/Victory|draw/);
  await gm.undo();
  expect(played(table)).toEqual([]);
});
