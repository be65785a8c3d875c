import { expect, test } from "vitest";
import { planGroupOrder } from "../../src/present/orders/group.ts";
import { fieldOf } from "../../src/present/tracker/field.ts";
import { battleFile, person, seated } from "../support/simulated-table.ts";

const company = (name, leader, fields = {}) => ({
  id: name.toLowerCase(),
  name,
  leader,
  cr: 1,
  soldiers: 100,
  ...fields,
});
const wall = { tactics: ["defensiveWall"] };

function celesia(log = [], { sergeant, bram = "bo" } = {}) {
  const red = {
    general: "ada",
    characters: [
      person("Ada", { owner: "ann", leadership: 9 }),
      person("Sergeant", { owner: sergeant, leadership: 5 }),
    ],
    units: [company("Guard", "ada", { cr: 3, zone: ["center", 4], ...wall }), company("Levy", "sergeant", wall)],
  };
  const blue = {
    general: "bram",
    characters: [person("Bram", { owner: bram, leadership: 3 }), person("Sellsword", { leadership: 1 })],
    units: [company("Foot", "bram", { morale: -9, zone: ["center", 4] }), company("Mob", "sellsword")],
  };
  return { ...battleFile(red, blue, { log }), ruleset: "celesia" };
}

const opening = [
  { order: "initiative", dice: [10, 9] },
  ...["blue", "red"].map((army) => ({ order: "strategy", army, strategy: "standard" })),
];

test("a general picks the unit that acts next, and its leader runs it", async () => {
  const { table, gm, ann, bo } = await seated(celesia(opening, { sergeant: "bo", bram: null }));
  const notPicked = "The general has yet to pick the unit that acts next.";
  expect(bo.seen.say(bo.command("Levy", "Advance").whyNot)).toBe(notPicked);
  expect(await bo.ask({ kind: "pick", unit: "levy" })).toBe("That army is not yours to command.");
  expect(await bo.give({ order: "done", unit: "levy" })).toBe(notPicked);
  expect(await ann.give({ order: "done", unit: "levy" })).toContain("not yours to command");
  expect(await ann.give({ order: "casualties", unit: "guard", split: [1] })).toContain("when its time comes");
  expect(ann.status.controls.picks).toMatchObject([{ label: "Pick Levy" }]);
  await ann.does({ kind: "pick", unit: "levy" });
  await bo.order("Levy", "Advance", "Center 4");
  expect(gm.piece("Levy").zone).toBe(gm.piece("Guard").zone);
  expect(table.battle.log.played).toHaveLength(4);
});

test("the GM is not asked to pick among units that their general runs", async () => {
  const { gm } = await seated(celesia(opening));
  expect(gm.status.controls.picks).toEqual([]);
});

test("an order from a phase that has ended is turned away", async () => {
  const { gm, ann } = await seated(celesia());
  const sealed = ann.battle;
  for (const army of ["red", "blue"]) await gm.does({ kind: "markReady", army, ready: true });
  const tactic = { kind: "give", order: { order: "tactic", unit: "guard", tactic: "fullDefense" } };
  expect(await ann.ask(tactic, sealed)).toBe("The phase for that order has ended.");
});

test("a general who leads a unit is marked on its tile, and can be handed to a player", async () => {
  const { gm, bo } = await seated(celesia([], { bram: null }));
  const tiles = fieldOf(gm.seen).rows.flatMap(({ zones }) => zones.flatMap(({ defenders }) => defenders));
  expect(tiles.flatMap(({ leaders }) => leaders)).toContainEqual(
    expect.objectContaining({ name: "Bram", description: expect.stringContaining("General") }),
  );
  await gm.does({ kind: "hand", piece: gm.ref("Bram"), user: "bo" });
  expect(bo.status.controls.armies.map(({ own }) => own)).toEqual([false, true]);
});

test("Order several leaves out a unit that has the tactic already, and says why", async () => {
  const { ann } = await seated(celesia());
  await ann.order("Guard", "Tactic: Defensive Wall");
  const { id } = ann.command("Levy", "Tactic: Defensive Wall");
  const { orders, leftOut } = planGroupOrder(ann.seen, [ann.ref("Guard"), ann.ref("Levy")], { id });
  expect([orders, leftOut]).toMatchObject([
    [{ unit: "levy" }],
    expect.stringMatching(/^Guard was left out\. .*already/),
  ]);
  await ann.does({ kind: "sweep", orders });
  expect(JSON.stringify(ann.piece("Levy"))).toContain("Defensive Wall");
});

test("players roll their own dice, declare their acts, and can be kept from the enemy's numbers and names", async () => {
  const settings = { playersRoll: true, declareFirst: true, hideEnemyNumbers: true, hideEnemyNames: true };
  const { table, gm, ann, bo } = await seated(celesia(), { settings });
  table.loadDice(10, 9, 3);
  await gm.give({ order: "initiative" });
  await ann.roll();
  expect(bo.header).toContain("Rolled");
  await bo.roll();
  await bo.order("Blue", "Standard");
  await ann.order("Red", "Standard");
  await ann.order("Guard", "Melee", "Enemy unit 1");
  await gm.does({ kind: "resolve", ids: [table.battle.declarations[0].id] });
  await ann.roll();
  expect(ann.cards.at(-1)).toMatch(/19.*a hit on Enemy unit 1\./);
  const shown = JSON.stringify([ann.cards, ann.header, fieldOf(ann.seen), ann.piece("Enemy unit 1")]);
  expect(shown).not.toMatch(/Bram|Mob|Sellsword|−9|20\/20|DV \d/);
});

test("the winner of the initiative spends an edge on a tactic, and the GM heals", async () => {
  const { gm } = await seated(celesia(opening));
  await gm.order("Red", "Edge: Defensive Wall", "Levy");
  expect(JSON.stringify(gm.piece("Levy"))).toContain("Defensive Wall");
  await gm.order("Mob", "Heal", undefined, { amount: 4 });
  expect(gm.cards.at(-1)).toContain("Healing waiting for Mob: 4.");
});
