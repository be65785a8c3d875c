// FATE Crusade's orders, from the menu to the card.
import { expect, test } from "vitest";
import { headerOf } from "../../src/present/tracker/header.ts";
import { roundEndOf } from "../../src/present/tracker/round-end.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const charge = (unit, target) => ({ order: "charge", unit, target, dice: [5, 5] });
const whyNot = (seat, name, label) => seat.seen.say(seat.command(name, label).whyNot);
const morale = (seat, name) => seat.piece(name).gauge.text;
const duel = battleFile([troops("Guard")], [troops("Foot")]);

test("no roll comes before the round's opening, and a closed order says why", async () => {
  const { gm } = await seated(duel, { opening: true });
  expect(whyNot(gm, "Guard", "Charge")).toBe("Command the Army must be rolled or skipped first.");
  expect(whyNot(gm, "Guard", "Fight")).toBe("Guard must be engaged first.");
  await gm.does({ kind: "skipOpening" });
  gm.reload();
  expect(gm.command("Guard", "Charge").whyNot).toBeUndefined();
  await gm.order("Guard", "Move", "Left wing");
  expect([whyNot(gm, "Guard", "Charge"), gm.piece("Guard").acted]).toEqual(["Guard already acted this round.", true]);
  await gm.give({ order: "endRound" });
  expect(gm.status.next).toBe("Round 2 opens with Command the Army.");
});

test("shooting asks about return fire, and artillery bombards", async () => {
  const [bows, slings, muskets] = ["Bows", "Slings", "Muskets"].map((name) => troops(name, { type: "ranged" }));
  const { table, gm } = await seated(battleFile([bows, slings, troops("Guns", { type: "artillery" })], [muskets]));
  table.loadDice(5, 5, 3, 6, 5, 5);
  await gm.order("Bows", "Shoot", "Muskets");
  await gm.answer("Hold fire");
  await gm.order("Slings", "Shoot", "Muskets");
  await gm.answer("Return fire");
  expect([morale(gm, "Muskets"), morale(gm, "Slings")]).toEqual(["7/8", "5/8"]);
  await gm.order("Guns", "Bombard", "Muskets");
  expect(gm.cards.at(-1)).toMatch(/7 → 4 Barrage −2 Artillery wins ties −1/);
});

test("a fire sorcerer casts in rain only by the GM's leave, and another is countered", async () => {
  const characters = [person("Ember", { sorcery: 3, element: "fire" }), person("Frost", { sorcery: 2 })];
  const blue = { characters: [person("Crone", { sorcery: 1 })], units: [troops("Foot")] };
  const { table, gm } = await seated(battleFile({ characters, units: [troops("Guard")] }, blue, { weather: 6 }));
  table.loadDice(6, 4, 8, 2);
  await gm.order("Frost", "Cast: damage", "Foot");
  await gm.answer("Crone counters");
  expect(gm.cards.at(-1)).toMatch(/Crone countered the spell\. Crone Stress \+3/);

  expect(whyNot(gm, "Ember", "Cast: hex")).toContain("needs the GM's leave");
  expect(gm.command("Ember", "Cast in the rain: hex").open[0].review).toBe(true);
  await gm.order("Ember", "Cast in the rain: hex", "Foot", { burn: 2 });
  expect(gm.cards.at(-1)).toMatch(/A hex lies on Foot.*Ember Stress \+2/);
  expect(gm.piece("Foot").marks).toMatchObject([{ label: "Hexed: −1" }]);
});

test("heroes fight soldiers, hunt and duel, by the dice or as played at the table", async () => {
  const characters = ["Ash", "Birch", "Cedar", "Dell", "Elm"].map((name) => person(name, { combat: 3, perception: 3 }));
  const red = { characters, units: [troops("Guard", { heroes: characters.map(({ id }) => id) })] };
  const blue = { characters: [person("Ogre")], units: [troops("Foot", { heroes: ["ogre"] })] };
  const { table, gm } = await seated(battleFile(red, blue, { log: [charge("guard", "foot")] }));
  table.loadDice(5, 4, 9, 9, 5);
  await gm.order("Ash", "Fight 5 soldiers", "Foot");
  expect(morale(gm, "Foot")).toBe("8/9");
  await gm.order("Birch", "Fight 4 soldiers", "Foot");
  expect(gm.cards.at(-1)).toMatch(/Against 4 soldiers, needs 7.*Birch Kills \+4/);
  await gm.order("Cedar", "Record kills", "Foot", { kills: 11 });
  expect(morale(gm, "Foot")).toBe("6/9");

  await gm.order("Dell", "Hunt a hero", "Ogre");
  await gm.order("Dell", "Record a duel lost");
  expect(gm.cards.at(-1)).toContain("Dell is down.");
  await gm.order("Elm", "Hunt a leader", "Foot");
  await gm.order("Elm", "Record a duel won");
  expect(gm.cards.at(-1)).toMatch(/Elm felled the commander of Foot\. Foot Morale −2/);
});

test("commanders change places, and characters join units", async () => {
  const units = [troops("Guard", { commander: "ada" }), troops("Levy")];
  const characters = [person("Ada"), person("Ben"), person("Cy")];
  const { gm } = await seated(battleFile({ characters, units }, [troops("Foot")]));
  await gm.order("Guard", "Lead from the front");
  await gm.order("Guard", "Lead from the rear");
  await gm.order("Ben", "Join a unit", "Guard");
  await gm.order("Cy", "Take command", "Levy");
  const headlines = ["from the front", "from the rear", "Ben joined Guard", "Cy took command of Levy"];
  expect(gm.cards).toEqual(headlines.map((words) => expect.stringContaining(words)));
  expect(gm.piece("Levy").leaders).toMatchObject([{ name: "Cy" }]);
});

test("all engagements are fought as one card and one undo, and a fight that is no longer needed is left out", async () => {
  const log = [charge("a", "x"), { ...charge("b", "x"), flank: false }, charge("c", "y"), { order: "endRound" }];
  const [red, blue] = ["ABC", "XY"].map((names) => names.split("").map((name) => troops(name)));
  const { table, gm } = await seated(battleFile(red, blue, { log }));
  table.loadDice(10, 2, 5, 6);
  const orders = gm.seen.display.roundEnd(gm.seen.state).sweep;
  expect(roundEndOf(gm.seen).sweepLabel).toBe("Fight all 3 engagements");
  await gm.does({ kind: "sweep", orders });
  expect(gm.cards).toEqual([expect.stringMatching(/Fight: A against X.*X broke.*Fight: C against Y/)]);
  expect([orders.length, gm.told]).toEqual([3, [expect.stringMatching(/not carried out.*B against X/)]]);
  await gm.undo();
  expect([morale(gm, "X"), gm.cards[0].match(/Undone/g).length]).toEqual(["8/8", 2]);
});

test("a setting shortens chat to one card a round", async () => {
  const { table, gm } = await seated(duel, { settings: { cardPerRound: true } });
  table.loadDice(7, 5);
  await gm.order("Guard", "Charge", "Foot");
  await gm.order("Foot", "Move", "Left wing");
  expect([gm.piece("Foot").zone, gm.cards]).toEqual(["left", []]);
  await gm.give({ order: "endRound" });
  await gm.give({ order: "end" });
  expect(gm.cards).toEqual([
    expect.stringMatching(/Test Battle: round 1 Guard charged Foot.*8 → 6.*Foot moved to Left wing.*6 → 5/),
    expect.stringMatching(/round 2.*The battle is a draw\./),
  ]);
});

test("the GM is warned of an army under 100 soldiers, and plays on", async () => {
  const { gm } = await seated(battleFile([troops("Band", { soldiers: 40 })], [troops("Foot")]));
  expect(headerOf(gm.seen).conditions).toContainEqual(expect.objectContaining({ grave: true }));
  expect(gm.header).toContain("Small army");
  expect(JSON.stringify(headerOf(gm.seen).conditions)).toContain("Red: only 40 soldiers.");
  await gm.order("Band", "Move", "Left wing");
  expect(gm.piece("Band").zone).toBe("left");
});
