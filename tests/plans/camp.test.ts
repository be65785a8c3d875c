import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { characterRef, unitRef } from "../../src/engine/phrase.ts";
import { rest, typeIn } from "../../src/plans/camp/choices.ts";
import { campScreen } from "../../src/plans/camp/screen.ts";
import { wholeSheets } from "../../src/plans/camp/veterans.ts";
import { inCampaigns, nextChapter } from "../../src/plans/campaign.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { sized } from "../support/samples.ts";
import { celesia, crusade, HURT, worldOf } from "./campaign-world.ts";

const unit = (id, choice) => ({ piece: unitRef(id), typed: {}, ...choice });

describe.each([
  ["Crusade", anyCrusadeBattle],
  ["Celesia", anyCelesiaBattle],
])("the camp after any %s battle", (_name, anyBattle) => {
  const anyChoice = fc.record({
    refilled: fc.boolean(),
    promoted: fc.boolean(),
    comes: fc.constantFrom(undefined, undefined, false),
  });

  test("writes once whichever write it crashes at, drafts once, and is taken back whole", async () => {
    const check = async (file, seed, picks, rested, appliedFirst) => {
      const world = worldOf(file, { seed });
      const { armies, units } = world.battle.state;
      const choices = {
        rested,
        armies: armies.map(({ id }) => id),
        pieces: units.map(({ id }, at) => unit(id, picks[at])),
      };
      fc.pre(!world.planCamp(choices).problem);
      const untouched = world.numbers();
      await world.apply();
      const applied = world.numbers();
      const survivors = Object.entries(world.actors).map(([actor, { system }]) => [actor, system.soldiers]);
      const drafted = await world.camp(choices);
      const camped = world.numbers();
      // The parts of a split unit share one actor, which also keeps a part that stays behind.
      const veterans = drafted.flatMap((army) => army.units);
      const soldiersOf = (actor) => veterans.reduce((all, one) => (one.actor === actor ? all + one.soldiers : all), 0);
      const isWhole = (actor) => units.every((one) => one.actor !== actor || veterans.some(({ id }) => id === one.id));
      for (const [actor, left] of survivors.filter(([one]) => soldiersOf(one) > 0))
        expect(world.actors[actor].system.soldiers).toBe(Math.max(isWhole(actor) ? 0 : left, soldiersOf(actor)));
      await world.takeBackCamp();

      for (let writes = 1; ; writes++) {
        expect([world.numbers(), world.drafts]).toEqual([applied, []]);
        if (!appliedFirst) await world.takeBack();
        const crashed = await world.crashing(writes, () => world.camp(choices));
        if (crashed) await world.resume();
        expect([world.numbers(), world.drafts.map(({ plan }) => JSON.parse(plan).setup.armies)]).toEqual([
          camped,
          [drafted],
        ]);
        if (await world.crashing(writes, world.takeBackCamp)) await world.takeBackCamp();
        if (!crashed) break;
      }
      await world.takeBack();
      expect(world.numbers()).toEqual(untouched);
    };
    const picks = fc.array(anyChoice, { minLength: 8 });
    await fc.assert(fc.asyncProperty(anyBattle, fc.nat(), picks, fc.boolean(), fc.boolean(), check), {
      seed: 13,
      numRuns: sized(3, 10),
    });
  });
});

test("without actors, the survivors are drafted with their hurts, their places and their posts", async () => {
  const log = [{ order: "move", unit: "levy", to: "center" }, ...HURT];
  const [red] = await worldOf(crusade(log), { linked: false }).camp();
  expect(red).toMatchObject({
    general: "ada",
    commandUnit: "levy",
    characters: [{ stress: 2, wounds: 1, fatePoints: 2 }],
    units: [
      { soldiers: 190, commander: "ada" },
      { soldiers: 98, section: "left" },
    ],
  });
  expect(red.units[0].actor).toBeUndefined();
});

test("a unit without a sheet is refilled to the strength that it had in an earlier battle", async () => {
  const first = worldOf(crusade(), { linked: false });
  await first.camp();
  const second = worldOf(crusade(HURT, { soldiers: 190 }), { linked: false });
  second.record = { ...second.record, lineage: JSON.stringify({ chapter: first.drafts[0].chapter }) };
  const [red] = await second.camp({ pieces: [unit("guard", { refilled: true })] });
  expect([red.units[0].soldiers, nextChapter(second.battle)]).toEqual([
    200,
    { campaign: "battle", title: "The Ford", number: 3 },
  ]);
});

test("a unit whose losses are not on its sheet yet is saved as whole, unlike a detachment", () => {
  const world = worldOf(crusade(), { sheets: { levy: { soldiers: 300 } } });
  expect(wholeSheets(world.encampment())).toEqual(["unit:guard", "unit:foot"]);
});

test("a sheet that an earlier version's aftermath left without a full strength gets it from the camp", async () => {
  const world = worldOf(crusade());
  await world.apply();
  world.unit("guard").fullStrength = null;
  await world.camp();
  expect(world.unit("guard")).toMatchObject({ soldiers: 190, fullStrength: 200 });
});

test("what was healed or recruited on a sheet after the aftermath goes on", async () => {
  const world = worldOf(crusade());
  await world.apply([{ piece: unitRef("guard"), field: "soldiers", value: 180 }]);
  Object.assign(world.character("ada"), { stress: 0 });
  Object.assign(world.unit("levy"), { soldiers: 150, quality: "elite" });
  const [red] = await world.camp();
  expect(red).toMatchObject({
    characters: [{ stress: 0, wounds: 1 }],
    units: [
      { soldiers: 180, actor: "unit:guard" },
      { soldiers: 150, quality: "elite" },
    ],
  });
});

test.each([true, false])(
  "a detachment takes its survivors, at most the sheet's (applied first: %s)",
  async (applied) => {
    const world = worldOf(crusade(HURT, { soldiers: 60 }), { sheets: { guard: { soldiers: 200 } } });
    if (applied) await world.apply();
    expect([(await world.camp())[0].units[0].soldiers, world.unit("guard").soldiers]).toEqual([57, 197]);
    await world.takeBackCamp();
    const [red] = await world.camp({ pieces: [unit("guard", { refilled: true })] });
    expect([red.units[0].soldiers, world.unit("guard").soldiers]).toEqual([60, 197]);
    await world.takeBackCamp();
    world.unit("guard").soldiers = 40;
    expect((await world.camp())[0].units[0].soldiers).toBe(40);
  },
);

test("a rest clears stress and refreshes fate points, from the sheet or else from the battle's start", async () => {
  const rested = async (sheet) => {
    const world = worldOf(crusade(), { sheets: { ada: sheet } });
    const typed = typeIn(world.choices(), characterRef("ada"), "stress", 9);
    await world.camp(rest(world.battle, world.encampment().veterans, typed, true));
    return world.character("ada");
  };
  expect(await rested({})).toEqual({ stress: 0, wounds: 1, fatePoints: 3 });
  expect(await rested({ refresh: 5 })).toMatchObject({ fatePoints: 5 });
  expect(await rested({ refresh: 1 })).toMatchObject({ fatePoints: 2 });
});

test("units are refilled, promoted, retired and added, and the screen lists what is written", async () => {
  const world = worldOf(crusade());
  const muster = {
    characters: [],
    units: [{ id: "levy", type: "cavalry", quality: "levy", soldiers: 40, heroes: [], traits: [] }],
  };
  const choices = world.choices({
    pieces: [unit("guard", { refilled: true, promoted: true }), unit("levy", { comes: false })],
    recruits: [{ army: "red", muster }],
  });
  const { writes } = campScreen(world.seen, world.encampment(), choices, () => undefined);
  expect(writes[1].lines).toEqual([{ name: "guard", text: "Soldiers 190 → 200 · Quality Professional → Elite" }]);
  const [red] = await world.camp(choices);
  expect(red.units).toMatchObject([
    { soldiers: 200, quality: "elite" },
    { id: "levy-2", type: "cavalry" },
  ]);
  expect([red.commandUnit, world.unit("guard").quality, world.unit("levy").soldiers]).toEqual([undefined, "elite", 98]);
  await expect(world.takeBack()).rejects.toThrow("Take the camp back first.");
});

test("a camp that is told to leave the actors alone only drafts", async () => {
  const world = worldOf(crusade());
  const before = world.numbers();
  const [red] = await world.camp({ writesToActors: false, rested: true });
  expect([red.units[0].soldiers, world.numbers(), world.battle.receipt]).toEqual([190, before, undefined]);
});

test("a camp is refused when a sheet has changed under it, or a number cannot be", async () => {
  const world = worldOf(crusade());
  const { fingerprint } = world.encampment();
  world.unit("guard").soldiers = 300;
  await expect(world.camp({}, fingerprint)).rejects.toThrow("has just changed");
  await expect(world.camp({ pieces: [unit("levy", { typed: { soldiers: 1.5 } })] })).rejects.toThrow(
    "levy: Soldiers must be a whole number",
  );
  await expect(world.camp({ pieces: [unit("levy", { typed: { soldiers: 0 } })] })).rejects.toThrow(
    "levy has nobody left",
  );
  expect([world.drafts, world.battle.receipt]).toEqual([[], undefined]);
});

test("a reinforcement goes on too, from the place where it arrived", async () => {
  const units = [{ id: "riders", type: "cavalry", soldiers: 50, section: "right" }];
  const log = [{ order: "reinforce", army: "red", units }, { order: "move", unit: "riders", to: "center" }, ...HURT];
  const [red] = await worldOf(crusade(log)).camp();
  expect(red.units[2]).toMatchObject(units[0]);
});

test("a camp says so when it leaves out losses that may have been taken off already", () => {
  const world = worldOf(crusade(), { sheets: { guard: { soldiers: 190 } } });
  world.record = { ...world.record, receipt: "{" };
  const { paid, armies } = campScreen(world.seen, world.encampment(), world.choices(), () => undefined);
  expect([paid, armies[0].tables[0].rows[0].numbers[0].value]).toEqual([expect.stringContaining("already"), 190]);
});

test("a general who fell stays behind, unless the GM says otherwise", async () => {
  const world = worldOf(crusade([{ order: "adjust", character: "ada", down: true }, { order: "end" }]));
  const [red] = await world.camp();
  expect([red.general, red.characters, red.units[0].commander]).toEqual([undefined, [], undefined]);
  const pieces = [{ piece: characterRef("ada"), typed: {}, comes: true }];
  expect(world.planCamp({ pieces }).armies[0].general).toBe("ada");
});

test("an army keeps its side, and never faces one of its own name", async () => {
  const names = async (file) => (await worldOf(file).camp({ armies: ["blue"] })).map(({ name }) => name);
  expect(await names(crusade())).toEqual(["Attackers", "Defenders"]);
  const swapped = crusade();
  swapped.setup.armies[1].name = "Attackers";
  expect(await names(swapped)).toEqual(["Enemy", "Attackers"]);
});

test("a Celesia army waits for its leaders' fates, and leaves the lost behind", async () => {
  const log = [{ order: "end" }];
  const world = worldOf(celesia(log), {
    prepare: ({ units }) => Object.assign(units[1], { state: "disbanded", onField: false }),
  });
  await expect(world.camp({ armies: ["blue"] })).rejects.toThrow("fate has not been rolled for foot");
  world.play([...log, { order: "fate", unit: "foot", dice: [40] }]);
  const [, blue] = await world.camp({ armies: ["blue"], pieces: [unit("foot", { comes: true, promoted: true })] });
  expect([blue.general, blue.characters, blue.units[0].leader]).toEqual([undefined, [], undefined]);
  expect(blue.units).toMatchObject([{ cr: 2, zone: ["left", 5] }]);
});

test("the list keeps a campaign's battles together and in order, archived or not", () => {
  const chapter = (number) => ({ campaign: "z", title: "Old name", number });
  const rows = [
    { id: "b", name: "Bridge", chapter: chapter(3) },
    { id: "o", name: "Old skirmish", archived: true },
    { id: "a", name: "Ambush" },
    { id: "y", name: "Yarrow", chapter: chapter(2) },
    { id: "z", name: "Zeal", archived: true },
  ];
  const groups = inCampaigns(rows, (one, other) => one.localeCompare(other));
  expect(groups.map(({ title, battles }) => [title, ...battles.map(({ id }) => id)])).toEqual([
    [undefined, "a"],
    ["Zeal", "z", "y", "b"],
    [undefined, "o"],
  ]);
});
