import { describe, expect, test } from "vitest";
import { DISPLAYS } from "../../src/displays/index.ts";
import { exportedFrom } from "../../src/files/table-state.ts";
import { deedsFor, deedsOf } from "../../src/present/scenario/deeds.ts";
import { deskOf } from "../../src/present/orders/desk.ts";
import { overrulesFor } from "../../src/present/orders/overrules.ts";
import { storyOf } from "../../src/present/scenario/story.ts";
import { fieldOf } from "../../src/present/tracker/field.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { inEnglish } from "../support/battles.ts";
import { inAction } from "../support/celesia-battles.ts";
import { RULE_SETS } from "../support/random-secrets.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const score = (points) => [{ order: "score", army: "red", points }];
const scenario = {
  lastRound: 4,
  objectives: [{ id: "rout", name: "Break the Foot", army: "red", when: { lost: ["foot"] }, points: 2 }],
  events: [{ id: "dawn", name: "Dawn", when: { round: 3 }, orders: score(1) }],
  deeds: [
    { id: "gate", name: "Open the gate", army: "red", difficulty: 7, success: score(3) },
    { id: "well", name: "Poison the well", army: "red", difficulty: 6, secret: true },
  ],
};

function fileOf(ruleset) {
  const crusade = ruleset === "crusade";
  const hero = (name, owner) => person(name, { owner, ...(!crusade && { leadership: 1 }) });
  const unit = (name, leader) =>
    crusade ? troops(name, { commander: leader }) : { id: name.toLowerCase(), name, soldiers: 100, cr: 2, leader };
  const army = (name, general, characters) => ({ general, characters, units: [unit(name, general)] });
  const red = army("Guard", "duke", [hero("Duke"), hero("Ada", "ann"), hero("Wren", "ann")]);
  return { ...battleFile(red, army("Foot", "bram", [hero("Bram", "bo")])), ruleset };
}

const offer = (character, deed = "gate") => ({ kind: "volunteer", deed, character });
const accept = (deed, characters, roll?) => ({ kind: "acceptDeed", deed, characters, roll });
const settle = (deed, outcome = "success") => ({ kind: "settleDeed", deed, outcome });
const propose = (name) => ({ kind: "proposeDeed", character: "ada", name });
const stages = (seat) => Object.fromEntries(deedsOf(seat.seen).map(({ id, stage }) => [id, stage]));

describe.each(RULE_SETS)("deeds in $name", ({ name }) => {
  const file = { ...fileOf(name.toLowerCase()), scenario };

  test("two heroes volunteer, and their player rolls with the GM's modifier", async () => {
    const { table, gm, ann, bo } = await seated(file, { opening: true });
    for (const character of ["ada", "wren", "wren"]) await ann.does(offer(character));
    expect(gm.told).toEqual(["Ada volunteers for “Open the gate”.", "Wren volunteers for “Open the gate”."]);
    expect(gm.header).toContain("Ada and Wren volunteer, and wait for the GM. Accept… Decline");
    expect([stages(bo), table.battle.log.played]).toEqual([{ gate: "open" }, []]);

    gm.reload();
    await table.settle();
    await gm.does(accept("gate", ["duke", "ada", "wren"], { modifier: 2 }));
    expect(ann.told).toEqual(["The GM accepts “Open the gate”. A roll decides it."]);
    expect(await gm.ask(accept("gate", ["ada"], { modifier: 2 }))).toMatch(/being decided already/);
    table.loadDice(5);
    await ann.roll();
    expect(bo.cards.at(-1)).toContain("Ada, Duke, and Wren succeed at “Open the gate”.");
    expect(bo.header).toContain("4 rounds left Red 3 Blue 0 Break the Foot");

    await gm.undo();
    expect(stages(ann).gate).toBe("offered");
  });

  test("one that is played out stays in sight, holds up nothing, and comes back with an undo", async () => {
    const { table, gm, ann, bo } = await seated(file);
    await ann.does(offer("ada"));
    expect(await gm.ask(settle("gate"))).toMatch(/not being played out/);
    await gm.does(accept("gate", ["ada"]));
    expect(bo.header).toContain("Open the gate Being played out by Ada.");
    expect([gm.header, ann.header].map((words) => words.includes("Success Failure"))).toEqual([true, false]);
    expect(await ann.ask({ kind: "standDown", deed: "gate", character: "ada" })).toMatch(/only the GM/);
    expect(await ann.ask(settle("gate"))).toBeDefined();
    expect(await gm.give(score(1)[0])).toBeUndefined();
    expect(exportedFrom(table.battle, []).leftOut.map((text) => inEnglish(text))).toEqual([
      expect.stringContaining("a deed that is not yet settled"),
    ]);

    await gm.does(settle("gate", "failure"));
    expect(ann.cards.at(-1)).toContain("Ada fails at “Open the gate”.");
    expect(await gm.ask(settle("gate"))).toBe("That deed is no longer open.");
    expect(exportedFrom(table.battle, []).leftOut).toEqual([]);
    await gm.undo();
    expect(stages(bo).gate).toBe("playing");
  });

  test("a secret deed tells the other army nothing until it is settled", async () => {
    const { gm, ann, bo } = await seated(file);
    const before = bo.header;
    expect(await bo.ask(offer("bram", "well"))).toBe(await bo.ask(offer("bram", "nothing")));
    await gm.does(accept("well", ["ada"]));
    expect([ann.header.includes("Poison"), bo.header]).toEqual([true, before]);
    await gm.does(accept("well", ["ada"], { modifier: 0 }));
    expect(JSON.stringify([bo.header, bo.cards, bo.told, storyOf(bo.seen)])).not.toMatch(/well|Ada|Ann/);
    await ann.roll();
    expect(bo.cards.at(-1)).toContain("Poison the well");
  });

  test("a proposal is joined, given its stakes and rolled for, or else declined", async () => {
    const { table, gm, ann, bo } = await seated(file);
    for (const idea of ["Burn the camp", "Steal a horse"]) await ann.does(propose(idea));
    expect(await ann.ask(propose("Burn the camp"))).toMatch(/proposed already/);
    expect(await bo.ask(propose("Desert"))).toBeDefined();
    await ann.does(offer("wren", "burn-the-camp"));
    expect(stages(bo)).toEqual({ gate: "open" });
    await gm.does({ kind: "declineDeed", deed: "steal-a-horse" });
    expect(ann.told).toEqual(["The GM declines “Steal a horse”."]);

    expect(await gm.ask(accept("burn-the-camp", ["ada"], { modifier: 0 }))).toMatch(/no difficulty/);
    const plan = { id: "any", name: "Burn the tents", army: "red", success: score(2) };
    await gm.does({ kind: "writeDeed", plan, replaces: "burn-the-camp" });
    await gm.does(accept("burn-the-camp", ["ada", "wren"], { modifier: 0, difficulty: 4 }));
    table.loadDice(4);
    await ann.roll();
    expect(ann.cards.at(-1)).toMatch(/Ada and Wren succeed at “Burn the tents”.*gains 2 points/);
    expect(Object.keys(stages(ann))).toEqual(["gate", "well"]);
  });

  test("volunteers are told of a deed that is settled without them", async () => {
    const { gm, ann } = await seated(file);
    await ann.does(offer("ada"));
    await gm.give({ order: "deed", deed: "gate", outcome: "success" });
    expect(ann.told).toEqual(["“Open the gate” was settled without your character."]);
    expect(deedsFor(ann.seen, "ada").rows.map(({ id }) => id)).toEqual(["well"]);
  });

  test("a plain battle shows none of it, until the GM makes up a deed", async () => {
    const { gm, ann } = await seated(fileOf(name.toLowerCase()));
    expect([gm.status.strip, deedsFor(ann.seen, "ada")]).toEqual([undefined, undefined]);
    expect(await ann.ask(propose("Run"))).toMatch(/no scenario/);
    await gm.does({ kind: "writeDeed", plan: { id: "parley", name: "Parley", army: "red" } });
    expect(deedsFor(ann.seen, "ada").rows).toMatchObject([{ name: "Parley", mayVolunteer: true }]);
    await gm.does({ kind: "declineDeed", deed: "parley" });
    expect(ann.status.strip).toBeUndefined();
  });

  test("an undo that takes a volunteer out of the battle takes their offer too", async () => {
    const { gm } = await seated(file);
    await gm.give({ order: "arrive", army: "red", characters: [{ id: "sage", leadership: 1 }] });
    await gm.does(offer("sage"));
    await gm.undo();
    expect(stages(gm).gate).toBe("open");
  });

  test("several overrules are given together or not at all", async () => {
    const { table, gm } = await seated(file);
    const refused = { order: "rally", unit: "guard" };
    expect(await gm.ask({ kind: "stage", orders: [...score(1), refused] })).toMatch(/away or lost/);
    await gm.does({ kind: "stage", orders: [...score(1), ...score(2)] });
    expect([table.battle.state.scenario.points, gm.cards.length]).toEqual([[3, 0], 1]);
  });
});

test("a wall is a gauge in its zone, for a player too", async () => {
  const terrain = [{ id: "gate", name: "Gate", section: "center", army: "blue", wall: 20, modifier: 1 }];
  const red = [troops("Guard", { owner: "ann", section: "support" })];
  const { gm, ann } = await seated(battleFile(red, [troops("Foot")], { terrain }));
  await gm.give({ order: "adjust", wall: "gate", hitPoints: -15 });
  const marks = fieldOf(ann.seen).rows.flatMap((row) => row.zones.flatMap((zone) => zone.marks));
  expect(marks).toMatchObject([{ name: "Gate", gauge: { text: "5/20", percent: 25, low: true } }]);
});

describe("the GM's way round a closed order", () => {
  const file = battleFile([troops("Guard", { owner: "ann" }), troops("Levy")], [troops("Foot")]);
  const desk = (seat, name) => deskOf(seat.seen, seat.ref(name), { unfolded: true });
  const ways = (seat, name) => desk(seat, name).closed.flatMap(({ way }) => way?.label ?? []);
  const press = (gm, name, id) => gm.give(overrulesFor(gm.seen, gm.ref(name)).find((one) => one.id === id).order);

  test("is to give the action back, or to rally", async () => {
    const { gm, ann } = await seated(file);
    await ann.order("Guard", "Move");
    expect([ways(gm, "Guard"), ways(ann, "Guard")]).toEqual([["Give the action back"], []]);
    await press(gm, "Guard", "refresh");
    expect(ann.command("Guard", "Move").whyNot).toBeUndefined();

    await gm.give({ order: "adjust", unit: "levy", morale: -9 });
    expect(ways(gm, "Levy")).toEqual(["Rally…"]);
  });

  test("is a whole new turn in Celesia", async () => {
    const { gm } = await seated(inAction([{ order: "done", unit: "a" }]));
    expect(ways(gm, "a")).toContain("Give the action back");
    expect(await press(gm, "a", "refresh")).toBeUndefined();
  });

  test("Withdraw is under More, where a player finds no overruling", async () => {
    const { ann } = await seated(file);
    const ids = ({ commands, closed }) => [...commands, ...closed.flatMap((one) => one.commands)].map(({ id }) => id);
    const { more, ...usual } = desk(ann, "Guard");
    expect([ids(usual).includes("withdraw"), ids(more), more.overrules]).toEqual([false, ["withdraw"], []]);
  });

  test("is known for refusals that the rules really have", () => {
    for (const { rules, menu } of DISPLAYS) {
      const { refusal } = ENGLISH.BATTLELINE[rules.id];
      expect(Object.keys(refusal)).toEqual(expect.arrayContaining(Object.values(menu.liftedBy).flat()));
    }
  });
});
