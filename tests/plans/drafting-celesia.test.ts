import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { displayFor } from "../../src/displays/index.ts";
import { read } from "../../src/engine/schema.ts";
import { readRoster } from "../../src/files/roster/read.ts";
import { writeRoster } from "../../src/files/roster/write.ts";
import { brushesOf, changePainted, erase, paint } from "../../src/plans/draft/paint.ts";
import { readAgain, readingsAfter, stalePieces } from "../../src/plans/draft/sheets.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { battleFile, unit } from "../support/battles.ts";
import { worldOf } from "./campaign-world.ts";

const display = displayFor("celesia");
const { rules, forms } = display;
const narrator = new Narrator(english);

const army = (id, more = {}) => ({
  id,
  general: `${id}-leader`,
  characters: [{ id: `${id}-leader`, name: `Leader of ${id}`, leadership: 4 }],
  units: [{ id, name: id, leader: `${id}-leader`, cr: 1, soldiers: 100, ...more }],
});
const draft = (more) => read(rules.schemas.plan, { setup: { armies: [army("red", more), army("blue")] } });

describe("painting", () => {
  const brush = (id) => brushesOf(display).find((one) => one.id === id);
  const zones = display.field.rows.flatMap((row) => row.zones.map(({ id }) => id));

  test("any strokes leave a field that starts, and that the eraser makes plain again", () => {
    const stroke = fc.tuple(fc.constantFrom(...zones), fc.constantFrom(undefined, ...brushesOf(display)));
    const holds = (strokes) => {
      const plan = draft();
      for (const [zone, one] of strokes) (one ? paint : erase)(display, plan, zone, one);
      expect(rules.start(plan).round).toBe(1);
      for (const zone of [...zones, ...zones]) erase(display, plan, zone);
      expect(plan).toEqual(draft());
    };
    fc.assert(fc.property(fc.array(stroke, { maxLength: 40, size: "max" }), holds), { seed: 1, numRuns: 30 });
  });

  test("a wall belongs to its half of the field, keeps its name when painted over, and is erased before its ground", () => {
    const plan = draft();
    for (const zone of ["left-2", "left-6"]) paint(display, plan, zone, brush("woodenWall"));
    paint(display, plan, "left-6", brush("hill"));
    changePainted(display, plan, "fortifications", "wall-left-6", (wall) => ({ ...wall, name: "Keep" }));
    paint(display, plan, "left-6", brush("fort"));
    expect(rules.start(plan).fortifications).toMatchObject([{ army: "red" }, { army: "blue", name: "Keep", hp: 240 }]);
    erase(display, plan, "left-6");
    expect(plan.setup).toMatchObject({ terrain: [{ type: "hill" }], fortifications: [{ id: "wall-left-2" }] });
    expect(() => changePainted(display, plan, "fortifications", "wall-left-6", (wall) => wall)).toThrow("gone");
  });
});

describe("sheets that changed", () => {
  function drafted(own, changes, { noted = true } = {}) {
    const { armies } = draft({ actor: "Actor.red", ...own }).setup;
    let sheet = { name: "red", cr: 1, soldiers: 100, leadership: 4 };
    const reader = { display, narrator, sheetOf: () => sheet };
    const readings = noted ? readingsAfter(reader, {}, [], armies) : {};
    sheet = { ...sheet, ...changes };
    const stale = stalePieces(reader, armies, readings);
    readAgain({ ...reader, armies }, stale);
    return { stale, ...armies[0] };
  }

  test("the GM's own edits are no news, and outlast a new reading", () => {
    expect(drafted({ cr: 3, soldiers: 60 }, {}).stale).toEqual([]);
    const { units, characters } = drafted({ cr: 3 }, { soldiers: 150, name: "Guard", leadership: 6 });
    expect(units).toMatchObject([{ cr: 3, soldiers: 150, name: "Guard" }]);
    expect(characters).toMatchObject([{ name: "Leader of Guard", leadership: 6 }]);
  });

  test("a detachment shrinks only to its sheet, and a unit with nobody left goes", () => {
    expect(drafted({ soldiers: 60 }, { soldiers: 150 }).stale).toEqual([]);
    expect(drafted({ soldiers: 60 }, { soldiers: 40 }).units[0].soldiers).toBe(40);
    expect(drafted({}, { soldiers: 0, leadership: 5 }).units).toEqual([]);
  });

  test("a draft that kept no readings is compared with the sheets", () => {
    expect(drafted({}, { soldiers: 150 }, { noted: false }).units[0].soldiers).toBe(150);
  });

  test("Apply keeps a healing that the battle did not touch, and marks it", () => {
    const file = battleFile([unit("a", { commander: "ada" })], [unit("b")]);
    file.setup.armies[0].characters = [{ id: "ada", stress: 2, physicalStress: 9 }];
    const world = worldOf({ ...file, log: [{ order: "end" }] }, { sheets: { ada: { stress: 0 } } });
    const stress = world.preview().proposals.find(({ field }) => field === "stress");
    expect(stress).toMatchObject({ began: 2, left: 2, current: 0, value: 0 });
  });
});

describe("creatures", () => {
  const known = (system, data) => forms.creatures.form(forms.creatures.readers[system]({ system: data }), true);

  test.each([
    ["dnd5e", { details: { cr: 0.25 }, attributes: { movement: { walk: 9, fly: 0, units: "m" } } }, [0, 30, false]],
    [
      "pf1",
      { details: { cr: { total: 6 } }, attributes: { speed: { land: { total: 20 }, fly: { total: 60 } } } },
      [6, 60, true],
    ],
    [
      "pf2e",
      {
        details: { level: { value: -1 } },
        attributes: { speed: { total: 25, otherSpeeds: [{ type: "fly", total: 10 }] } },
      },
      [0, 25, true],
    ],
  ])("%s gives CR, speed and flight, and what it lacks is asked for", (system, data, [cr, speed, flies]) => {
    expect(known(system, data)).toMatchObject({ values: { cr, speed, flies }, missing: [] });
    expect(known(system, {}).missing).toEqual(["cr", "speed"]);
  });

  test("a solo unit is led by itself", () => {
    const made = forms.creatures.unitFrom({ name: "Roc", cr: 9, speed: 80, leadership: 0, flies: true }, true);
    expect(made).toMatchObject({ solo: true, soldiers: 1, leaderName: "Roc", abilities: { flight: 1 } });
  });
});

describe("abilities", () => {
  const options = { abilities: [{ id: "mark-2", name: "Second Mark" }] };
  const style = { ruleset: rules, dictionary: english, options };
  const roster = (cell) => readRoster(`name,cr,soldiers,leadership,abilities\nOrcs,1,10,2,"${cell}"`, style);

  test("a roster reads ranks as people write them, and names a bad one", () => {
    expect(roster("Flight, Breath Weapon 5; fear (2), mark-2").units[0].abilities).toEqual({
      flight: 1,
      breathWeapon: 5,
      fear: 2,
      "mark-2": 1,
    });
    for (const cell of ["Fear 0", "Fear 1.5", "Fear -1"])
      expect(narrator.say(roster(cell).faults[0])).toContain("needs a rank");
  });

  test("every field of a unit comes back from a roster", () => {
    const more = {
      abilities: { "mark-2": 3, fire: 1 },
      lost: 1,
      engine: "ram",
      ready: true,
      inside: true,
      stance: "hold",
      notes: "Slow",
    };
    const { units, faults } = readRoster(writeRoster(rules, draft(more).setup.armies[0]), style);
    expect({ units, faults }).toMatchObject({ units: [more], faults: [] });
  });

  test("a roster with no leadership is told which column it needs", () => {
    const { faults } = readRoster("name,cr,soldiers\nOrcs,1,10", style);
    expect(faults.map((fault) => narrator.say(fault))).toEqual([
      "Row 2 needs a column “leadership”, which the header lacks.",
    ]);
  });

  test("a draft names a house ability, and explains one with the unit's own rank", () => {
    const [red] = draft({ abilities: { "mark-2": 1 } }).setup.armies;
    expect(narrator.say(forms.preview(red.units[0], red, 0, options).marks[0].label)).toBe("Second Mark");
    const said = (rank) =>
      narrator.say(forms.explain({}, { soldiers: 1, abilities: { healing: rank } }).abilities("healing"));
    expect(said(7)).toContain("7");
  });
});
