import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { characterRef, unitRef } from "../../src/engine/phrase.ts";
import { lineageOfCopy } from "../../src/plans/campaign.ts";
import { summaryOf } from "../../src/present/aftermath/summary.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { sized } from "../support/samples.ts";
import { celesia, crusade, HURT, worldOf } from "./campaign-world.ts";

const copyOf = (world) => {
  const lineage = JSON.stringify(lineageOfCopy(world.battle));
  world.id = "copy";
  world.record = { ...world.record, receipt: null, lineage };
};

describe.each([
  ["Crusade", anyCrusadeBattle],
  ["Celesia", anyCelesiaBattle],
])("any %s battle", (_name, anyBattle) => {
  const always = (check) =>
    fc.assert(
      fc.asyncProperty(anyBattle, fc.nat(), (file, seed) => check(worldOf(file, { seed }))),
      { seed: 13, numRuns: sized(3, 10) },
    );

  test("applying and taking back changes nothing, and applying again gives the same", () =>
    always(async (world) => {
      const before = world.numbers();
      await world.apply();
      const after = world.numbers();
      expect(after).not.toEqual(before);
      await world.takeBack();
      expect(world.numbers()).toEqual(before);
      await world.apply();
      expect(world.numbers()).toEqual(after);
    }));

  test("a crash at any write, in either direction, is finished with nothing doubled", () =>
    always(async (world) => {
      const before = world.numbers();
      await world.apply();
      const after = world.numbers();
      await world.takeBack();
      for (let writes = 1; await world.crashing(writes, world.apply); writes++) {
        await world.resume();
        expect(world.numbers()).toEqual(after);
        await world.crashing(writes, world.takeBack);
        expect(world.battle.receipt).toMatchObject({ finished: false, takingBack: true });
        await world.takeBack();
        expect(world.numbers()).toEqual(before);
      }
    }));

  test("a copy of an applied battle costs nothing more", () =>
    always(async (world) => {
      await world.apply();
      const after = world.numbers();
      copyOf(world);
      await world.apply();
      expect(world.numbers()).toEqual(after);
      await world.takeBack();
      expect(world.numbers()).toEqual(after);
    }));
});

test("the aftermath is written once, as edited, and Take back leaves what has changed since", async () => {
  const world = worldOf(crusade());
  await world.apply([{ piece: characterRef("ada"), field: "stress", value: 1 }]);
  expect([world.unit("guard").soldiers, world.character("ada")]).toEqual([
    190,
    { stress: 1, wounds: 1, fatePoints: 2 },
  ]);
  await expect(world.apply()).rejects.toThrow("applied already");
  world.character("ada").wounds = 5;
  expect(await world.takeBack()).toContain("changed or been deleted since: Ada (Wounds).");
  expect([world.unit("guard").soldiers, world.character("ada")]).toEqual([
    200,
    { stress: 0, wounds: 5, fatePoints: 3 },
  ]);
});

test("a number outside its field's range is refused", async () => {
  const world = worldOf(celesia([{ order: "end" }]));
  await expect(world.apply([{ piece: unitRef("foot"), field: "morale", value: 11 }])).rejects.toThrow("within");
});

test("a preview is refused once the battle or a sheet has changed under it", async () => {
  const world = worldOf(crusade([{ order: "adjust", unit: "guard", morale: -20 }, { order: "end" }]));
  const wiped = world.preview();
  world.play(HURT);
  await expect(
    world.apply(
      wiped.proposals.map(({ piece, field, value }) => ({ piece, field, value })),
      wiped.fingerprint,
    ),
  ).rejects.toThrow("has changed");
  const { fingerprint } = world.preview();
  world.unit("guard").soldiers = 250;
  await expect(world.apply([], fingerprint)).rejects.toThrow("has changed");
  await expect(world.resume()).rejects.toThrow("has changed");
  await world.apply();
  expect(world.unit("guard").soldiers).toBe(240);
});

test("with a damaged receipt, the losses are not proposed again", async () => {
  const world = worldOf(crusade(), { sheets: { guard: { soldiers: 190 } } });
  world.record = { ...world.record, receipt: "{" };
  expect(world.preview().proposals[0]).toMatchObject({ current: 190, value: 190, paid: true });
  await world.camp({ writesToActors: false });
  expect([world.battle.lostParts, world.preview().proposals[0].value]).toEqual([[], 190]);
});

test("an original that is applied after its copy costs nothing more", async () => {
  const world = worldOf(crusade());
  const original = world.record;
  copyOf(world);
  await world.apply();
  Object.assign(world, { id: "battle", record: original });
  await world.apply();
  expect(world.unit("guard")).toMatchObject({ soldiers: 190, honours: [{ battle: "battle" }] });
});

test("a receipt in the first version's form is resumed, guards its copies, and is taken back", async () => {
  const world = worldOf(crusade(), { sheets: { guard: { soldiers: 190 } } });
  const write = (id, before, after) => ({
    piece: unitRef(id),
    field: "soldiers",
    actor: `unit:${id}`,
    path: "system.soldiers",
    before,
    after,
  });
  const { camps: _camps, lineage: _lineage, ...old } = world.record;
  const writes = [write("guard", 200, 190), write("levy", 100, 98)];
  world.record = { ...old, receipt: JSON.stringify({ finished: false, carried: [], writes }) };
  const soldiers = () => [world.unit("guard").soldiers, world.unit("levy").soldiers];
  await world.resume();
  expect([soldiers(), lineageOfCopy(world.battle).applied, world.battle.lostParts]).toEqual([[190, 98], true, []]);
  await world.takeBack();
  expect(soldiers()).toEqual([200, 100]);
});

test("units that share a sheet both cost it their losses", async () => {
  const world = worldOf(crusade(HURT, { actor: "unit:levy" }), { sheets: { levy: { soldiers: 300 } } });
  await world.apply();
  expect(world.unit("levy")).toMatchObject({ soldiers: 288, honours: [{ losses: 12 }] });
});

test("a sheet keeps its full strength and its honours, and Take back removes only this battle's", async () => {
  const log = [
    { order: "adjust", unit: "foot", morale: -5 },
    { order: "charge", unit: "guard", target: "foot", dice: [8, 1] },
  ];
  const world = worldOf(crusade(log));
  if (!world.battle.state.over) world.play([...log, { order: "end", winner: "red" }]);
  await world.apply();
  expect(world.unit("guard")).toMatchObject({
    fullStrength: 200,
    honours: [{ battle: "battle", name: "The Ford", result: "won", losses: 0, broke: ["foot"] }],
  });
  expect(world.unit("levy").honours[0].broke).toEqual([]);
  expect(world.unit("foot").honours).toMatchObject([{ result: "lost", losses: 100 - world.unit("foot").soldiers }]);
  world.unit("guard").honours.push({ battle: "later" });
  await world.takeBack();
  expect(world.unit("guard").honours).toEqual([{ battle: "later" }]);
});

const OPENING = [
  { order: "initiative", dice: [10, 9] },
  { order: "strategy", army: "blue", strategy: "standard" },
  { order: "strategy", army: "red", strategy: "standard" },
];

test("a Celesia battle that is ended before Settle keeps that round's losses", async () => {
  const world = worldOf(celesia([...OPENING, { order: "adjust", unit: "foot", pending: 11 }, { order: "end" }]));
  await world.apply();
  // Eleven casualties empty two of its four sections of 5.
  expect(world.unit("foot")).toMatchObject({ soldiers: 50, morale: -1 });
  expect(summaryOf(world.seen).unsettled).toContain("before its last casualties were settled");
});

test("a unit that has retreated is not called fighting", () => {
  const file = celesia([...OPENING, { order: "retreat", unit: "guard" }, { order: "end" }]);
  file.setup.armies[0].units[0].zone = ["left", 1];
  expect(summaryOf(worldOf(file).seen).armies[0].tables[0].rows[0].fate).toBe("Retreated");
});

test("a round in which nobody has done anything is not counted", () => {
  const move = (to) => ({ order: "move", unit: "levy", to });
  const summary = (...last) =>
    summaryOf(worldOf(crusade([move("center"), { order: "endRound" }, ...last, { order: "end" }])).seen);
  expect(summary()).toMatchObject({ duration: "One round of battle.", labels: ["Start", "1"] });
  expect(summary(move("left"))).toMatchObject({ duration: "2 rounds of battle.", labels: ["Start", "1", "2"] });
});
