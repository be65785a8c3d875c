import { expect, test } from "vitest";
import sample from "../../src/cli/sample-battle.json";
import { characterRef } from "../../src/engine/phrase.ts";
import { summonsOf, untold } from "../../src/present/status/attendance.ts";
import mirror from "../cases/mirror-celesia.json";
import { inAction } from "../support/celesia-battles.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const red = {
  characters: [person("Ash", { owner: "ann" })],
  units: [troops("Guard", { commander: "ash" }), troops("Levy", { owner: "bo" })],
};
const blue = { characters: [person("Cole")], units: [troops("Foot", { commander: "cole" })] };
const battle = battleFile(red, blue);

const asked = (seat) => seat.status.decisions?.dilemmas.map(({ text }) => text.split(" ")[0]) ?? [];
const fill = (gm, character) => gm.give({ order: "adjust", character, stress: 5 });
const yetToAct = (gm) => gm.status.rollCall.players.map(({ name, count }) => `${name} ${count}`);
const summons = (seat) => summonsOf(seat.seen).map(({ text }) => text);

test("a full stress track asks its player and the GM, holds up nothing, and asks again after an undo", async () => {
  const { table, gm, ann, bo } = await seated(battle);
  for (const character of ["ash", "cole"]) await fill(gm, character);
  await bo.order("Levy", "Move", "Left wing");
  ann.reload();
  await table.settle();
  expect([gm, ann, bo].map(asked)).toEqual([["Ash", "Cole"], ["Ash"], []]);
  expect(gm.header).toContain("at 5 of 4. What happens? Ann has been asked. Take a wound Fall");
  expect(ann.cards.map((card) => card.includes("Take a wound"))).toEqual([true, false, false]);
  expect(summons(ann)).toEqual([expect.stringContaining("Ash has a full stress track")]);

  await ann.order("Ash", "Take a wound");
  expect([gm, ann].map(asked)).toEqual([["Cole"], []]);
  await gm.undo();
  expect(asked(ann)).toEqual(["Ash"]);
});

test("a commander in charge answers for the GM's characters, and for no player's", async () => {
  const { table, gm } = await seated(battle);
  for (const character of ["ash", "cole"]) await fill(gm, character);
  table.loadDice(5, 5);
  await gm.does({ kind: "delegate", armies: ["red", "blue"] });
  expect([asked(gm), table.battle.state.characters.map(({ wounds }) => wounds)]).toEqual([["Ash"], [0, 1]]);
});

test("when the sample is fought out, only the last blow can leave a track full, and the aftermath says so", async () => {
  const { table, gm } = await seated(sample, { users: ["gm"], opening: true });
  await gm.does({ kind: "fightOut" });
  const { log, display, state } = table.battle;
  expect(log.played.filter(({ order }) => order.order === "consequence")).not.toEqual([]);
  expect(display.dilemmas(log.stateAt(log.played.findLast(({ order }) => order.order === "endRound").key))).toEqual([]);
  const [general, ...others] = state.characters;
  const spent = { ...state, characters: [{ ...general, stress: 17, down: false, fellInDuel: false }, ...others] };
  expect(gm.seen.say(display.aftermath.tally(spent, characterRef(general.id)).fate)).toBe("Stress track full");
});

test("the GM sees who has not acted, and players are told once the GM has nobody left", async () => {
  const { gm, ann, bo } = await seated(battle);
  expect([yetToAct(gm), summons(ann)]).toEqual([["Ann 1", "Bo 1"], []]);
  await gm.order("Foot", "Move", "Left wing");
  const first = summonsOf(ann.seen);
  await bo.order("Levy", "Move", "Left wing");
  expect([yetToAct(gm), summons(ann), summons(bo)]).toEqual([
    ["Ann 1"],
    ["The table is waiting for you to play Guard."],
    [],
  ]);
  expect(ann.header).toContain("The table is waiting for you");
  expect(untold(summonsOf(ann.seen), [first[0].occasion], false)).toEqual([]);
});

test("a declared order counts as having acted, and only the GM can remind a player", async () => {
  const { gm, ann, bo } = await seated(battle, { settings: { declareFirst: true } });
  await bo.order("Levy", "Move", "Left wing");
  expect(await gm.ask({ kind: "remind", user: "bo" })).toBe("Bo has nobody left to act.");
  expect(await bo.ask({ kind: "remind", user: "ann" })).toContain("GM");
  await gm.does({ kind: "remind", user: "ann" });
  expect([yetToAct(gm), ann.told]).toEqual([["Ann 1"], ["The table is waiting for you to play Guard."]]);
});

test("a player is told of a die that another's order waits for, and not of their own order's", async () => {
  const { gm, ann, bo } = await seated(
    battleFile([troops("Guard", { owner: "ann" })], [troops("Foot", { owner: "bo" })]),
    {
      settings: { playersRoll: true },
    },
  );
  await ann.order("Guard", "Charge", "Foot");
  expect([gm.battle.queue.length, summons(ann), summons(bo)]).toEqual([1, [], [expect.stringContaining("your roll")]]);
});

test("a player whose deed is accepted is told once", async () => {
  const deeds = [{ id: "gate", name: "Hold the gate", army: "red", difficulty: 6 }];
  const { gm, ann } = await seated({ ...battle, scenario: { deeds } });
  await gm.does({ kind: "acceptDeed", deed: "gate", characters: ["ash"], roll: { modifier: 0 } });
  expect([...ann.told, ...summons(ann)]).toEqual([expect.stringContaining("A roll decides it")]);
});

test("in Celesia a general is awaited for the ready mark, the strategy and each turn", async () => {
  const { table, gm, ann } = await seated(mirror);
  const [own, other] = table.battle.state.armies.map(({ id }) => id);
  await gm.does({ kind: "hand", piece: { kind: "army", id: own }, user: "ann" });
  expect([yetToAct(gm), summons(ann)]).toEqual([["Ann 1"], []]);
  await gm.does({ kind: "markReady", army: other, ready: true });
  expect(summons(ann)).toHaveLength(1);
  table.loadDice(20, 1);
  await ann.does({ kind: "markReady", army: own, ready: true });
  const keep = (seat, army) => seat.give({ order: "strategy", army, strategy: table.battle.state.armies[0].strategy });
  expect(summons(ann)).toEqual([]);
  await keep(gm, other);
  expect(summons(ann)).toHaveLength(1);
  await keep(ann, own);
  expect([table.battle.state.turn, summons(ann).length, yetToAct(gm).length]).toEqual([own, 1, 1]);
});

test("in Celesia a player is told that it is casualties that the table waits for", async () => {
  const { gm, ann } = await seated(
    inAction([
      { order: "melee", unit: "a", target: "b", dice: [19] },
      { order: "done", unit: "a" },
      { order: "done", unit: "b" },
    ]),
  );
  await gm.does({ kind: "hand", piece: { kind: "unit", id: "b" }, user: "ann" });
  expect(summons(ann)).toEqual(["The table is waiting for you to resolve the casualties of b."]);
});

test("the table waits for a general's favor only until a unit has acted", async () => {
  const { table, gm, ann } = await seated(
    battleFile({ ...red, general: "ash" }, { ...blue, units: [troops("Foot"), troops("Horde")] }),
    { opening: true },
  );
  table.loadDice(10, 5);
  await gm.give({ order: "commandArmy" });
  expect(summons(ann)).toEqual([expect.stringContaining("waiting for you. Red may give the army's favor")]);
  await gm.order("Foot", "Move", "Left wing");
  expect(summons(ann)).toEqual([]);
});
