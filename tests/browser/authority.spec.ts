import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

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

/** Milliseconds between requests. */
const UNDER_THE_RATE_LIMIT = 60;

async function seated(table) {
  const sit = await table({ battle });
  const seats = { sit, gm: await sit("gm"), ann: await sit("ann") };
  await seats.gm.skipOpening();
  return seats;
}

test("what is not a player's to ask is turned away with its reason, and changes nothing", async ({ table }) => {
  const { gm, ann } = await seated(table);
  const before = await gm.record();
  const gmOrders = [
    { order: "endRound" },
    { order: "end" },
    { order: "adjust", unit: "guard", morale: 5 },
    { order: "reinforce", army: "red", units: [troops("More")] },
  ];
  const refusals = {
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
      ...gmOrders.map((order) => give(order)),
      { kind: "jump", to: "start" },
      { kind: "skipOpening" },
      { kind: "sweep", orders: [charge] },
      { kind: "amend", entry: before.head, order: charge },
      { kind: "hand", piece: { kind: "unit", id: "foot" }, user: "ann" },
      { kind: "resolve", ids: [] },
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
  for (const [reason, actions] of Object.entries(refusals)) {
    for (const action of actions) {
      expect(await ann.request(action), JSON.stringify(action)).toBe(reason);
      await ann.page.waitForTimeout(UNDER_THE_RATE_LIMIT);
    }
  }
  expect(await gm.record()).toEqual(before);
});

test("an order from a round that has ended, or from before an undo, is turned away", async ({ table }) => {
  const { gm, ann } = await seated(table);
  const { head: inRoundOne } = await gm.record();
  await gm.endRound();
  expect(await ann.request(give(move), { head: inRoundOne })).toBe("refusal.roundEnded");
  const { head: inRoundTwo } = await gm.record();
  await button(gm.tracker, "Undo").click();
  await expect(ann.tracker).toContainText("Round 1");
  expect(await ann.request(give(move), { head: inRoundTwo })).toBe("authority.undone");
});

test("a double click, and a request that comes twice, spend one fate point each", async ({ table }) => {
  const { gm, ann } = await seated(table);
  const { head } = await gm.record();
  expect(await Promise.all([1, 2].map(() => ann.request(give(raiseSpirits), { head })))).toEqual(
    expect.arrayContaining([undefined, "authority.repeat"]),
  );
  await expect(ann.morale("Guard")).toContainText("4/7");

  expect(await ann.request(give(raiseSpirits), { id: "same" })).toBeUndefined();
  await gm.reload();
  await expect(gm.tracker).toBeVisible();
  await gm.give("Slings", "Move", "Left wing");
  await expect(ann.zone("Left wing")).toContainText("Slings");
  expect(await ann.request(give(raiseSpirits), { id: "same" })).toBeUndefined();
  await expect(ann.morale("Guard")).toContainText("6/7");
});

test("two players who order at the same moment both get through", async ({ table }) => {
  const { sit, gm, ann } = await seated(table);
  const bo = await sit("bo");
  const { head } = await gm.record();
  const replies = await Promise.all([
    ann.request(give(move), { head }),
    bo.request(give({ order: "move", unit: "foot", to: "right" }), { head }),
  ]);
  expect(replies).toEqual([undefined, undefined]);
  for (const seat of [gm, ann, bo]) {
    await expect(seat.zone("Left wing")).toContainText("Guard");
    await expect(seat.zone("Right wing")).toContainText("Foot");
  }
});

test("an order that is given while a player's window is still loading is not missed", async ({ table }) => {
  const { gm, ann } = await seated(table);
  const held = new Promise((resolve) => void ann.page.route("**/command-panel.hbs", resolve));
  const opening = ann.openPanel("Ada");
  const template = await held;
  await gm.give("Guard", "Raise Spirits");
  await expect(ann.morale("Guard")).toContainText("4/7");
  await template.continue();
  await expect(await opening).toContainText("4/7");
});

test("with no GM connected a player is told so", async ({ table }) => {
  const ann = await (await table({ battle }))("ann");
  await ann.give("Guard", "Move", "Left wing");
  await expect(ann.notifications).toContainText("No GM is connected");
});

test("with two GMs and a second tab an order is applied once, and play goes on as they leave", async ({ table }) => {
  const { sit, gm, ann } = await seated(table);
  const [assistant, secondTab] = [await sit("assistant"), await sit("gm")];
  await ann.give("Guard", "Raise Spirits");
  await assistant.give("Slings", "Move", "Right wing");
  await expect(gm.cards).toHaveText([/2 → 4/, /Move: Slings/]);

  await secondTab.page.close();
  await ann.give("Guard", "Raise Spirits");
  await expect(assistant.cards).toHaveText([/2 → 4/, /Move: Slings/, /4 → 6/]);
  await gm.page.close();
  await ann.give("Guard", "Move", "Left wing");
  await expect(assistant.zone("Left wing")).toContainText("Guard");
});
