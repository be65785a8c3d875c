import { expect, test } from "vitest";
import { readerOf } from "../../src/displays/readers.ts";
import { panelPieces } from "../../src/present/orders/panel.ts";
import { headerOf } from "../../src/present/tracker/header.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const red = {
  characters: [person("Ash", { perception: 1, owner: "ann" })],
  units: [troops("Guard", { heroes: ["ash"] }), troops("Lent")],
};
const battle = battleFile(red, [troops("Foot")]);
const undone = (seat) => seat.cards.map((card) => /Undone|Amended/.test(card));
const fatePoints = (seat) => seat.piece("Ash").figures.find(({ label }) => label === "Fate points").text;

function amend(gm, fields, invoked?) {
  const { key, order } = gm.battle.log.played.at(-1);
  return gm.does({ kind: "amend", entry: key, order: { ...order, ...fields }, invoked });
}

test("a new order after an undo ends Redo, and the undone card stays so", async () => {
  const { gm } = await seated(battle);
  for (const morale of [-1, -2]) await gm.give({ order: "adjust", unit: "foot", morale });
  await gm.undo();
  await gm.give({ order: "adjust", unit: "foot", morale: 1 });
  expect([headerOf(gm.seen).tools.mayRedo, undone(gm)]).toEqual([false, [false, true, false]]);
});

test.each([{}, { morale: 0 }, { moral: -2 }])(
  "an Adjust of %j resolves, writes nothing and keeps Redo",
  async (fields) => {
    const { table, gm } = await seated(battle);
    await gm.give({ order: "adjust", unit: "foot", morale: -1 });
    await gm.undo();
    const before = table.battle.record;
    expect(await gm.give({ order: "adjust", unit: "foot", ...fields })).toBeUndefined();
    expect([table.battle.record === before, gm.cards.length]).toEqual([true, 1]);
    await gm.give({ order: "adjust", unit: "foot", ...fields, note: "Rain" });
    expect(gm.cards[1]).toContain("Rain");
  },
);

test("a file that holds an Adjust which changes nothing still opens", async () => {
  const { table } = await seated({ ...battle, log: [{ order: "adjust", unit: "foot" }] });
  expect(table.battle.log.played).toHaveLength(1);
});

test("an undone reinforcement keeps its name on its cards, and its secrets", async () => {
  const { table, gm, ann } = await seated(battle);
  const units = [troops("Riders", { id: "zzseen" }), troops("Reserve", { id: "zzhidden", section: "support" })];
  await gm.give({ order: "reinforce", army: "blue", units });
  await gm.order("Riders", "Move", "Left wing");
  const before = [gm.cards, ann.cards];
  for (const _order of before) await gm.undo();
  await gm.order("Guard", "Move", "Right wing");
  const after = [gm, ann].map(({ cards }) => cards.slice(0, 2).map((card) => card.replace(" Undone", "")));
  expect(after).toEqual(before);
  await table.set("hideEnemyNames");
  expect(ann.cards.join()).not.toMatch(/Riders|Reserve|zz/);
});

test("Amend keeps the dice, and rolls any more that are needed", async () => {
  const { table, gm } = await seated(battle);
  table.loadDice(5, 5, 3, 4);
  await gm.order("Guard", "Charge", "Foot");
  await gm.order("Ash", "Hunt a leader", "Foot");
  expect(gm.cards.at(-1)).toContain("found nobody");
  await amend(gm, { modifier: 2 });
  expect([undone(gm), gm.cards[2]]).toEqual([
    [false, true, false],
    expect.stringContaining("Ash found an officer of Foot."),
  ]);
});

test("one undo takes back two amendments, with both of their fate points", async () => {
  const { table, gm } = await seated(battle);
  table.loadDice(6, 5);
  await gm.order("Guard", "Charge", "Foot");
  for (const modifier of [2, 4]) await amend(gm, { modifier }, { character: "ash", note: "Sworn" });
  expect(fatePoints(gm)).toBe("1");
  await gm.undo();
  expect([fatePoints(gm), table.battle.log.played, undone(gm)]).toEqual(["3", [], [true, true, true]]);
});

test("a unit that is handed to a player is in their panel, and they are told when it comes and goes", async () => {
  const { gm, ann } = await seated(battle);
  const panel = () => panelPieces(ann.seen, ann.ref("Ash")).map((ref) => ann.seen.name(ref));
  await gm.does({ kind: "hand", piece: gm.ref("Lent"), user: "ann" });
  expect(panel()).toEqual(["Ash", "Guard", "Lent"]);
  await ann.order("Lent", "Move", "Left wing");
  await gm.does({ kind: "hand", piece: gm.ref("Lent"), user: "bo" });
  expect(panel()).toEqual(["Ash", "Guard"]);
  expect(ann.told).toEqual(["The GM has handed Lent to you to command.", "The GM has taken back the command of Lent."]);
});

test("a stray comma in Map numbers names no skill", () => {
  const actor = (skills) => ({ _source: {}, system: { skills }, items: [] });
  expect(readerOf("Tactics,").read(actor({ athletics: { rank: 4 } }))).toBeUndefined();
  expect(readerOf(", Tactics,").read(actor({ athletics: { rank: 4 }, tactics: { rank: 2 } }))).toEqual({ value: 2 });
  expect(readerOf(" , -")).toBeUndefined();
});
