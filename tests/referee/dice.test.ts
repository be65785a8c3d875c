import { expect, test } from "vitest";
import { logOf } from "../../src/present/tracker/log.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const bows = (name, owner) => troops(name, { type: "ranged", owner });
const battle = battleFile(
  [troops("Guard", { owner: "ann" }), bows("Bows", "ann")],
  [troops("Foot", { owner: "bo" }), bows("Slings", "bo"), troops("Mob")],
);
const playersRoll = { settings: { playersRoll: true } };
const chatRolls = { settings: { acceptChatRolls: true } };
const lastDice = ({ battle: { log } }) => log.played.at(-1)?.dice;

test("each player rolls their own die, while other orders queue and reloads lose nothing", async () => {
  const { table, gm, ann, bo } = await seated(battle, playersRoll);
  await ann.order("Guard", "Charge", "Foot");
  await bo.order("Slings", "Move", "Left wing");
  expect(gm.header).toMatch(/Waiting for Ann and Bo.*Then: Move: Slings to Left wing/);
  table.loadDice(8, 5);
  await ann.roll();
  expect([gm.status.prompt.status, ann.status.prompt.mayCancel]).toEqual(["Waiting for Bo", false]);
  expect([ann, bo].map(({ status }) => status.prompt.dice[0].rolled)).toEqual(["Rolled 8", "Rolled"]);
  for (const seat of [gm, bo]) seat.reload();
  await bo.roll();
  expect(ann.cards).toEqual([
    expect.stringMatching(/Guard against Foot.*8 → 5/),
    expect.stringMatching(/Slings moved/),
  ]);
  expect(table.messages[0].rolls).toEqual(["d10: 8", "d10: 5"]);
});

test("a player may take an order back until a die is rolled, and the GM may cancel or roll for anyone", async () => {
  const { table, gm, ann, bo } = await seated(battle, playersRoll);
  await ann.order("Guard", "Charge", "Foot");
  expect([bo.header.includes("Roll d10"), bo.status.prompt.mayCancel]).toEqual([true, false]);
  await ann.does({ kind: "cancel", job: ann.status.prompt.job });
  expect(gm.status.prompt).toBeUndefined();
  for (const seat of [gm, bo]) expect(seat.told).toEqual(["Ann called an order off. Charge: Guard against Foot."]);

  table.loadDice(2, 9, 5);
  await ann.order("Guard", "Charge", "Foot");
  await ann.roll();
  expect(gm.header).toContain("Rolled 2");
  const { job } = gm.status.prompt;
  expect(await ann.ask({ kind: "cancel", job })).toContain("A die has been rolled");
  expect(await ann.ask({ kind: "roll", job, place: 0 })).toBe("That die has been rolled already.");
  expect(await ann.ask({ kind: "roll", job, place: 1 })).toBe("That die is not yours to roll.");
  await gm.does({ kind: "cancel", job });
  expect([ann.told, ann.cards]).toEqual([[expect.stringContaining("The GM cancelled your order.")], []]);

  await ann.order("Guard", "Charge", "Mob");
  await gm.roll();
  expect(ann.cards).toEqual([expect.stringMatching(/\b11\b.*Mob.*\b7\b/)]);
});

test("when an awaited player leaves, the header still names them, and the GM can roll", async () => {
  const { table, gm, ann } = await seated(battle, playersRoll);
  await ann.order("Guard", "Charge", "Mob");
  ann.close();
  await table.settle();
  expect(gm.status.prompt.status).toBe("Waiting for Ann. Ann has left, so the GM may answer instead.");
  await gm.roll();
  expect(gm.status.prompt).toBeUndefined();
});

test("a roll in chat answers only when it is that player's, of that die, and made under the setting", async () => {
  const { table, gm, ann, bo } = await seated(battle, playersRoll);
  await ann.order("Guard", "Charge", "Mob");
  expect(ann.header).not.toContain("/r");
  await ann.type("1d10", 10);
  await table.set("acceptChatRolls");
  await bo.type("1d10", 10);
  await gm.type("1d10", 10);
  for (const formula of ["1d20", "7"]) await ann.type(formula, 7);
  await gm.does({ kind: "hand", piece: gm.ref("Guard"), user: "bo" });
  expect([lastDice(table), ann.told]).toEqual([undefined, []]);
  table.loadDice(5);
  await ann.type("1d10 + 30", 9);
  expect(lastDice(table)).toEqual([9, 5]);
});

test.each(["-1d10", "5 - 1d10", "2d10kh", "1d10kh", "1d10 + 1d4", "1d10 * 2", "1d10x", "1d10min5"])(
  "/r %s does not count, and the player is told once",
  async (formula) => {
    const { table, gm, ann } = await seated(battle, chatRolls);
    await ann.order("Guard", "Charge", "Mob");
    await ann.type(formula, 10);
    gm.reload();
    await table.settle();
    expect([lastDice(table), ann.told]).toEqual([undefined, [expect.stringContaining("Roll one plain die")]]);
  },
);

test("accepting rolls from chat is enough to be asked, and a Self Roll does not count where one to the GM does", async () => {
  const { table, ann } = await seated(battle, chatRolls);
  await ann.order("Guard", "Charge", "Mob");
  expect(ann.cards).toEqual([expect.stringContaining("Or type /r 1d10 in chat.")]);
  await ann.type("1d10", 10, { whisper: ["ann"] });
  expect(ann.told).toEqual([expect.stringContaining("Self Roll")]);
  table.loadDice(5);
  await ann.type("d10", 3, { whisper: ["gm"] });
  expect(lastDice(table)).toEqual([3, 5]);
});

test("return fire is asked of the target's owner, in chat too, and the GM can answer for them", async () => {
  const { table, gm, ann, bo } = await seated(battle);
  table.loadDice(4, 6, 5, 5);
  await ann.order("Bows", "Shoot", "Slings");
  expect([gm.status.prompt.status, bo.cards]).toEqual(["Waiting for Bo", [expect.stringContaining("Return fire")]]);
  expect(await ann.ask({ kind: "answer", job: gm.status.prompt.job, option: null })).toContain("not yours");
  await bo.answer("Return fire");
  expect(ann.piece("Bows").gauge.text).toBe("6/8");

  await gm.give({ order: "endRound" });
  await gm.does({ kind: "skipOpening" });
  await ann.order("Bows", "Shoot", "Slings");
  await gm.answer("Hold fire");
  expect(ann.piece("Slings").gauge.text).toBe("7/8");
});

test("a player who has seen that the target returns fire cannot call the shot off", async () => {
  const { ann, bo } = await seated(battle, playersRoll);
  await ann.order("Bows", "Shoot", "Slings");
  await bo.answer("Return fire");
  expect(ann.status.prompt.mayCancel).toBe(false);
  expect(await ann.ask({ kind: "cancel", job: ann.status.prompt.job })).toContain("The other side has answered");
});

test("one player's refusal to counter leaves the choice to another's sorcerer", async () => {
  const characters = [person("Wren", { owner: "ann", sorcery: 1 }), person("Lark", { owner: "bo", sorcery: 1 })];
  const blue = { characters: [person("Crone", { sorcery: 2 })], units: [troops("Foot")] };
  const { table, gm, ann, bo } = await seated(battleFile({ characters, units: [troops("Guard")] }, blue));
  table.loadDice(3, 8);
  await gm.order("Crone", "Cast: hex", "Guard");
  await ann.answer("No counter-spell");
  expect(gm.status.prompt.status).toBe("Waiting for Bo");
  await bo.answer("Lark counters");
  expect(gm.cards).toEqual([expect.stringContaining("Lark countered the spell.")]);
});

test("the army's favor is offered on the card to the general's owner alone", async () => {
  const units = [troops("Guard"), troops("Levy", { owner: "bo" })];
  const red = { general: "duke", characters: [person("Duke", { owner: "ann" })], units };
  const { table, ann, bo } = await seated(battleFile(red, [troops("Foot")]), { opening: true });
  table.loadDice(9, 2);
  await ann.order("Red", "Command the Army");
  expect(bo.cards[0]).toContain("Red won the roll");
  expect([ann.cards[0], bo.cards[0]].map((card) => card.includes("Levy"))).toEqual([true, false]);
  await ann.order("Red", "Give the favor", "Levy");
  expect(bo.piece("Levy").marks).toMatchObject([{ label: "Favored: +1" }]);
  expect(ann.cards[0]).not.toContain("Levy");
});

const PRIVATE = { whisper: ["gm", "assistant"], blind: false };

test.each([PRIVATE, { ...PRIVATE, blind: true }, { whisper: ["gm"], blind: false }, undefined])(
  "under the GM's roll mode %j, a player's log has the result, and the dice only if they are public",
  async (audience) => {
    const { table, gm, ann } = await seated(battle);
    gm.audience = audience;
    table.loadDice(6, 5);
    await ann.order("Guard", "Charge", "Mob");
    const [{ lines }] = logOf(ann.seen, 1, new Set()).rows;
    expect(lines.filter(({ roll }) => roll)).toHaveLength(audience ? 0 : 2);
    expect(lines.at(-1).change.span).toEqual({ before: "8", after: "7" });
    expect([table.messages[0].audience, ann.cards.length, gm.cards.length]).toEqual([audience, audience ? 0 : 1, 1]);
  },
);

test("a second GM's order goes by their own roll mode, and a player's own mode counts for nothing", async () => {
  const { table, assistant, ann } = await seated(battle, { users: ["gm", "assistant", "ann"] });
  assistant.audience = ann.audience = PRIVATE;
  await assistant.order("Mob", "Charge", "Bows");
  await ann.order("Guard", "Charge", "Foot");
  expect(table.messages.map(({ audience }) => audience)).toEqual([PRIVATE, undefined]);
});
