import { expect, test } from "vitest";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const red = {
  characters: [person("Ash", { owner: "ann" }), person("Birch", { owner: "ann", fatePoints: 1, perception: 1 })],
  units: [troops("Guard", { commander: "ash", heroes: ["birch"] }), troops("Levy")],
};
const blue = {
  characters: [person("Cole", { owner: "bo" })],
  units: [troops("Foot", { commander: "cole" }), troops("Horde")],
};
const sitDown = (file = battleFile(red, blue)) => seated(file, { settings: { playersInvoke: true } });

async function afterCharge(...dice) {
  const seats = await sitDown();
  seats.table.loadDice(4, 5, ...dice);
  await seats.ann.order("Guard", "Charge", "Foot");
  return seats;
}

const invoking = ({ battle }, fields = {}) => ({
  kind: "invoke",
  entry: battle.log.head,
  roll: 0,
  effect: "bonus",
  aspect: "Sworn",
  ...fields,
});
const invoke = (seat, fields?) => seat.ask(invoking(seat, fields));
const offered = (seat) => seat.status.decisions?.invocations.map(({ roll }) => roll) ?? [];
const points = ({ battle }) => battle.state.characters.map(({ fatePoints }) => fatePoints);
const stored = ({ battle }) => battle.log.played.map(({ order, dice, changes }) => ({ order, dice, changes }));

test("each player is offered their own roll, in the header and on its card", async () => {
  const { gm, ann, bo } = await afterCharge();
  expect([gm, ann, bo].map(offered)).toEqual([[], [0], [1]]);
  for (const words of [ann.header, ann.cards[0]])
    expect(words).toContain("Guard rolled 4, for 4 against 5. Ash has 3 fate points. Invoke for +2 Invoke to reroll");
});

test("+2 is stored as the GM's Amend stores it, and reads as the player's own doing", async () => {
  const [own, amended] = [await afterCharge(), await afterCharge()];
  await invoke(own.ann);
  const { key, order } = amended.gm.battle.log.played[0];
  const invoked = { character: "ash", note: "Sworn" };
  await amended.gm.does({ kind: "amend", entry: key, order: { ...order, modifier: 2 }, invoked });
  expect(stored(own.table)).toEqual(stored(amended.table));
  expect(own.bo.cards.at(-1)).toMatch(/“Sworn”.*Ash invokes an aspect for \+2.*Spent on a roll −1.*Aspect \+2/);
  expect(own.bo.cards.at(-1).match(/Sworn/g)).toHaveLength(1);
  expect([own.bo.cards.at(-1).includes("GM"), own.ann.cards[0].includes("Invoke")]).toEqual([false, false]);
});

test("a reroll replaces only that player's die, and one undo gives every point back", async () => {
  const { table, gm, ann, bo } = await afterCharge(6, 2);
  await invoke(ann, { effect: "reroll" });
  await invoke(bo, { roll: 1, effect: "reroll" });
  await invoke(bo, { roll: 1, aspect: "Stubborn" });
  await invoke(ann, { aspect: "Bold" });
  const { order, dice } = stored(table).at(-1);
  expect([dice, order.modifier, order.targetModifier, points(table)]).toEqual([[6, 2], 2, 2, [1, 1, 1]]);
  expect(gm.cards.at(-1).match(/Aspect \+2/g)).toHaveLength(2);
  await gm.undo();
  expect([points(table), stored(table), offered(ann)]).toEqual([[3, 1, 3], [], []]);
});

test("the GM's own modifier stays apart from the aspect's", async () => {
  const { table, gm, ann } = await sitDown();
  table.loadDice(4, 5);
  await gm.order("Guard", "Charge", "Foot", { modifier: -2 });
  await invoke(ann);
  expect(ann.cards.at(-1)).toContain("GM −2 Aspect +2");
});

test("the aspect's bonus keeps its name when the GM then amends the roll", async () => {
  const { gm, ann } = await afterCharge();
  await invoke(ann);
  const { key, order } = gm.battle.log.played.at(-1);
  await gm.does({ kind: "amend", entry: key, order: { ...order, modifier: 3 } });
  expect(ann.cards.at(-1)).toContain("GM +1 Aspect +2");
});

test("another's roll, no aspect and the same aspect again are refused", async () => {
  const { table, ann } = await afterCharge();
  expect(await invoke(ann, { roll: 1 })).toContain("only on your own roll");
  expect(await invoke(ann, { aspect: " " })).toContain("Name the aspect");
  expect(await invoke(ann, { aspect: "x".repeat(201) })).toContain("at most 200 characters");
  await invoke(ann);
  expect(await invoke(ann, { aspect: " sworn", effect: "reroll" })).toContain("invoked on this roll already");
  expect(points(table)).toEqual([2, 1, 3]);
});

test("of a press that comes twice, or two players at once, only the first is paid for", async () => {
  const { table, ann, bo } = await afterCharge();
  const replies = [ann.start(invoking(ann)), ann.start(invoking(ann)), bo.start(invoking(bo, { roll: 1 }))];
  await table.settle();
  const refusals = (await Promise.all(replies)).map(({ refusal }) => refusal?.key);
  expect(refusals).toEqual([undefined, "invoke.refusal.changed", "invoke.refusal.changed"]);
  expect([points(table), offered(bo)]).toEqual([[2, 1, 3], [1]]);
});

test("a hero pays for their own roll until they have no point, and further dice are rolled as needed", async () => {
  const { table, ann } = await afterCharge(3, 4);
  await ann.order("Birch", "Hunt a leader", "Foot");
  await invoke(ann);
  expect([stored(table).at(-1).dice, points(table), offered(ann)]).toEqual([[3, 4], [3, 0, 3], []]);
  expect(await invoke(ann, { aspect: "Keen" })).toContain("no fate point");
});

test("the next order closes the offer, and the GM's undo of it opens it again", async () => {
  const { gm, ann } = await afterCharge();
  const stale = invoking(ann);
  await gm.order("Horde", "Move", "Left wing");
  expect([offered(ann), ann.cards.join().includes("Invoke")]).toEqual([[], false]);
  expect(await ann.ask(stale)).toContain("moved on");
  await gm.undo();
  expect(await ann.ask(stale)).toBeUndefined();
});

const charge = { order: "charge", unit: "guard", target: "foot" };
const CLOSED = {
  "Ask the GM": async ({ table, gm }) => [await gm.give(charge), await table.set("playersInvoke", false)],
  "in private": ({ gm }) => Object.assign(gm, { audience: { whisper: ["gm"], blind: true } }).give(charge),
  "several orders": ({ gm }) =>
    gm.does({ kind: "sweep", orders: [{ order: "charge", unit: "levy", target: "horde" }, charge] }),
  "moved on": async ({ table, gm }) => {
    await gm.give(charge, { dice: [5, 5] });
    await table.set("playersRoll");
    await gm.give({ order: "charge", unit: "horde", target: "guard" });
  },
  over: async ({ gm }) => {
    await gm.give({ order: "adjust", unit: "horde", morale: -20 });
    await gm.give({ ...charge, modifier: 30 });
  },
};

test.each(Object.keys(CLOSED))("nothing is offered or taken: %s", async (reason) => {
  const seats = await sitDown();
  await CLOSED[reason](seats);
  expect([offered(seats.ann), await invoke(seats.ann)]).toEqual([[], expect.stringContaining(reason)]);
});

test("an open roll stays open when the GM has since turned to private rolls", async () => {
  const { table, gm, ann } = await afterCharge(7);
  gm.audience = { whisper: ["gm"], blind: true };
  await invoke(ann, { effect: "reroll" });
  expect([table.battle.log.played.at(-1).privateDice, offered(ann)]).toEqual([undefined, [0]]);
});

test("a reload of the GM's page half-way costs one point", async () => {
  const { table, gm, ann } = await afterCharge(7, 7);
  gm.spoil("hold", "card");
  const reply = ann.start(invoking(ann, { effect: "reroll" }));
  await gm.untilHeld();
  gm.reload();
  await table.settle();
  expect([(await reply).refusal, points(table), ann.cards.at(-1)]).toEqual([
    undefined,
    [2, 1, 3],
    expect.stringContaining("called on “Sworn”"),
  ]);
});

test("a general pays for the roll of a unit that has no commander", async () => {
  const { table, ann } = await sitDown(battleFile({ ...red, general: "ash" }, blue));
  table.loadDice(4, 5);
  await ann.order("Levy", "Charge", "Horde");
  await invoke(ann);
  expect(points(table)).toEqual([2, 1, 3]);
});

test("of several who defend against one blast, a player can reroll their own die, and lifts nobody else's", async () => {
  const dragon = troops("Dragon", { traits: ["breath"] });
  const { table, gm, bo } = await sitDown(battleFile([dragon], { ...blue, units: blue.units.toReversed() }));
  table.loadDice(5, 4, 3, 9);
  await gm.does({ kind: "give", order: { order: "blast", unit: "dragon", section: "center" } });
  expect(await invoke(bo, { roll: 2 })).toContain("every unit that defends");
  await invoke(bo, { roll: 2, effect: "reroll" });
  expect(stored(table).at(-1).dice).toEqual([5, 4, 9]);
});

test("a hero's deed can be saved by an aspect", async () => {
  const deeds = [{ id: "gate", name: "Hold the gate", army: "red", difficulty: 6 }];
  const { table, gm, ann } = await sitDown({ ...battleFile(red, blue), scenario: { deeds } });
  await gm.does({ kind: "give", order: { order: "deed", deed: "gate", characters: ["birch"] }, dice: [4] });
  await invoke(ann);
  expect([table.battle.state.scenario.deeds[0].outcome, points(table)]).toEqual(["success", [3, 0, 3]]);
});

test("the card leads with the aspect, but not for an enemy from whom numbers are kept", async () => {
  const { table, ann, bo } = await afterCharge();
  await table.set("hideEnemyNumbers");
  await invoke(ann);
  expect(ann.cards.at(-1)).toContain("Ash called on “Sworn”.");
  expect(bo.cards.at(-1)).toContain("Ash spent a fate point.");
  expect(bo.cards.at(-1)).not.toContain("Sworn");
});

test("a card that was replaced says by what, until that is undone too", async () => {
  const { gm, ann } = await sitDown();
  await gm.give(charge);
  expect(ann.status.decisions.announcement).toMatch(/^Guard rolled \d.* You can spend a fate point/);
  await invoke(ann, { effect: "reroll" });
  await invoke(ann, { aspect: "Bold" });
  const labels = () => ann.cards.map((card) => card.match(/Undone|Rerolled|Aspect invoked/)?.[0]);
  expect(labels()).toEqual(["Rerolled", "Aspect invoked", undefined]);
  await gm.does({ kind: "jump", to: gm.battle.log.undoKey });
  expect(labels()).toEqual(["Undone", "Undone", "Undone"]);
});
