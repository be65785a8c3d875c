import { expect, test } from "vitest";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const red = {
  characters: [person("Ada", { owner: "ann", sorcery: 2 }), person("Ash", { owner: "ann" })],
  units: [troops("Guard", { commander: "ada", heroes: ["ash"] }), troops("Bows", { type: "ranged", owner: "ann" })],
};
const blue = {
  characters: [person("Crone", { owner: "bo", sorcery: 1 })],
  units: [troops("Foot", { owner: "bo" }), troops("Slings", { type: "ranged" })],
};
const battle = battleFile(red, blue, { log: [{ order: "adjust", unit: "guard", morale: -5 }] });

const give = (order, more = {}) => ({ kind: "give", order, ...more });
const charge = { order: "charge", unit: "guard", target: "foot" };
const cast = { order: "cast", character: "ada", target: "foot", effect: "hex" };
const move = { order: "move", unit: "guard", to: "left" };
const raiseSpirits = { order: "raiseSpirits", unit: "guard" };

const GM_ORDERS = [
  { order: "endRound" },
  { order: "end" },
  { order: "adjust", unit: "guard", morale: 5 },
  { order: "reinforce", army: "red", units: [troops("More")] },
];

const REFUSALS = {
  "authority.notYours": [
    give({ ...move, unit: "foot" }),
    give({ ...cast, character: "crone" }),
    give({ order: "commandArmy" }),
    give({ order: "favor", unit: "guard" }),
  ],
  "authority.dice": [
    give({ ...charge, dice: [10, 1] }),
    give(charge, { dice: [10, 1] }),
    give(cast, { choices: { counter: null } }),
  ],
  "authority.gmOrder": [
    ...GM_ORDERS.map((order) => give(order)),
    { kind: "jump", to: "start" },
    { kind: "skipOpening" },
    { kind: "sweep", orders: GM_ORDERS },
    { kind: "amend", entry: "start", order: charge },
    { kind: "hand", piece: { kind: "unit", id: "foot" }, user: "ann" },
    { kind: "resolve", ids: [] },
    { kind: "fightOut" },
    { kind: "delegate", armies: ["red"] },
    { kind: "applyAftermath", carried: [] },
  ],
  "authority.gmField": [
    ...["modifier", "targetModifier", "skill", "targetSkill"].map((field) => give({ ...charge, [field]: 0 })),
    give({ ...charge, flank: true }),
    give({ order: "heroFight", character: "ash", target: "foot", kills: 50 }),
    give({ order: "duel", character: "ash", outcome: "won" }),
    give({ ...cast, burn: 0 }),
    { kind: "declare", order: { ...charge, modifier: 9 } },
  ],
  "authority.answerField": [
    give({ order: "shoot", unit: "bows", target: "slings", returnFire: false }),
    give({ ...cast, counter: "crone" }),
  ],
  "invalid.at": [{ kind: "win" }, give({ order: "move", unit: "guard" })],
};

test.each(Object.entries(REFUSALS))("a player is turned away with %s, and nothing changes", async (reason, actions) => {
  const { table, ann } = await seated(battle);
  const before = table.battle.record;
  const replies = actions.map((action) => ann.start(action));
  await table.settle();
  expect((await Promise.all(replies)).map(({ refusal }) => refusal?.key)).toEqual(actions.map(() => reason));
  expect(table.battle.record).toBe(before);
});

test("an order from a round that has ended, or from before an undo, is turned away", async () => {
  const { gm, ann } = await seated(battle);
  const inRoundOne = ann.battle;
  await gm.give({ order: "endRound" });
  expect(await ann.ask(give(move), inRoundOne)).toBe("The round for that order has ended.");
  const inRoundTwo = ann.battle;
  await gm.undo();
  expect(ann.status.round).toBe("Round 1");
  expect(await ann.ask(give(move), inRoundTwo)).toContain("The GM has gone back");
});

test("a double click spends one fate point", async () => {
  const { ann } = await seated(battle);
  expect(await Promise.all([ann.give(raiseSpirits), ann.give(raiseSpirits)])).toEqual([
    undefined,
    "That order has just been given.",
  ]);
  expect(ann.piece("Guard").gauge.text).toBe("4/7");
  expect(ann.cards).toEqual([expect.stringMatching(/Ada Fate points −1 3 → 2.*Guard Morale \+2 2 → 4/)]);
});

test("two players who order at the same moment both get through", async () => {
  const { gm, ann, bo } = await seated(battle);
  const replies = await Promise.all([ann.give(move), bo.give({ order: "move", unit: "foot", to: "right" })]);
  expect(replies).toEqual([undefined, undefined]);
  for (const seat of [gm, ann, bo])
    expect([seat.piece("Guard").zone, seat.piece("Foot").zone]).toEqual(["left", "right"]);
});

test("with no GM connected a player is told so, before and after they try", async () => {
  const { table, ann } = await seated(battle, { users: ["ann"] });
  expect(ann.header).toContain("No GM is connected");
  expect(await ann.give(move)).toContain("No GM is connected");
  await table.sit("gm");
  expect(ann.header).not.toContain("No GM");
});

test("a GM's macro may give 60 orders in a row", async () => {
  const { table, gm } = await seated(battle);
  const began = table.clock.now;
  const replies = Array.from({ length: 60 }, (_, index) =>
    gm.give({ order: "adjust", unit: "foot", note: `Note ${index}` }),
  );
  expect((await Promise.all(replies)).filter(Boolean)).toEqual([]);
  expect([table.battle.log.played.length, table.clock.now - began < 2000]).toEqual([61, true]);
});

test("a player's flood is refused past 20 requests a second, and holds nobody else up", async () => {
  const { table, ann, bo } = await seated(battle);
  const flood = Array.from({ length: 25 }, () => ann.start({ kind: "skipOpening" }));
  expect(await bo.give({ order: "move", unit: "foot", to: "right" })).toBeUndefined();
  expect((await Promise.all(flood)).filter(({ refusal }) => refusal.key === "authority.tooFast")).toHaveLength(5);
  await table.pass(1000);
  expect(await ann.give(move)).toBeUndefined();
});
