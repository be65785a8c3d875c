import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { displayFor } from "../../src/displays/index.ts";
import { readStageOrder } from "../../src/engine/scenario/validate.ts";
import { read } from "../../src/engine/schema.ts";
import { readRoster } from "../../src/files/roster/read.ts";
import { writeRoster } from "../../src/files/roster/write.ts";
import { editWholeArmies, otherNewcomers, wholeArmies } from "../../src/plans/draft/arrivals.ts";
import { addPieces, changeCharacter, changeUnit, removePiece } from "../../src/plans/draft/edits.ts";
import { putArmyKeepingLatecomers } from "../../src/plans/draft/put-latecomers.ts";
import { savedArmy } from "../../src/plans/draft/saved-army.ts";
import { addItem, changeGround, changeItem, moveItem, removeItem } from "../../src/plans/scenario/edits.ts";
import { castFor, deedForm, eventForm, objectiveForm, ordersForm } from "../../src/plans/scenario/forms.ts";
import { scenarioLists } from "../../src/plans/scenario/page.ts";
import { addPreset, PRESETS } from "../../src/plans/scenario/presets.ts";
import { swapSides } from "../../src/plans/scenario/swap.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { faultOf, unit } from "../support/battles.ts";

const narrator = new Narrator(english);
const [crusade, celesia] = [displayFor("crusade"), displayFor("celesia")];
const ids = (pieces) => pieces.map(({ id }) => id);
const stored = (value) => JSON.parse(JSON.stringify(value));

function draft(display = crusade, scenario?) {
  const isCrusade = display === crusade;
  const army = (id, names) => ({
    id,
    general: `${names[0]}-chief`,
    characters: names.map((name) => ({ id: `${name}-chief`, name: `Chief of ${name}`, leadership: 3 })),
    units: names.map((name) => unit(name, { name, cr: 2, [isCrusade ? "commander" : "leader"]: `${name}-chief` })),
  });
  const terrain = isCrusade ? [{ id: "gate", name: "Gate", section: "left", army: "blue", wall: 9 }] : [];
  const fortifications = [{ id: "gate", type: "stoneWall", army: "blue", zone: ["left", 6] }];
  const setup = {
    terrain,
    fortifications,
    armies: [army("red", ["guard", "horse"]), army("blue", ["foot", "bows", "levy"])],
  };
  const plan = read(display.rules.schemas.plan, { setup, scenario });
  const { rules } = display;
  const edit = (work, id = "blue") =>
    editWholeArmies({ rules, narrator }, plan, (armies) =>
      work({ display, narrator, armies, army: id, enlisted: otherNewcomers(rules, plan) }),
    );
  return {
    plan,
    rules,
    edit,
    casting: { display, narrator, source: plan },
    delay: (id, arrives, side?) => edit((editing) => changeUnit(editing, id, (was) => ({ ...was, arrives })), side),
    start: () => rules.start(read(rules.schemas.plan, stored(plan))),
  };
}

/** Opens a form, lets it be filled in, and saves it. */
function throughForm(form, casting, item, fill = (_values) => {}) {
  const values = form.open(casting.display.rules, item);
  fill(values);
  form.outline(castFor(casting, values), values);
  return stored(form.finish(castFor(casting, values), values));
}

describe.each([crusade, celesia])("$rules.id", (display) => {
  test("every effect, left at its first choices, is an order that a battle can start with", () => {
    const { casting, plan, start } = draft(display);
    const values = { orders: [{ kind: "end" }] };
    const kinds = ordersForm.outline(castFor(casting, values), values).lists[0].rows[0].options.kind;
    const typed = {
      points: 1,
      trait: castFor(casting, values).named.trait[0].value,
      units: [unit("new", { cr: 1, leader: "seer" })],
      characters: [{ id: "seer", leadership: 1 }],
    };
    const orders = throughForm(ordersForm, casting, [], (form) => {
      form.orders = kinds.map(({ value }) => ({ kind: value, ...structuredClone(typed) }));
    });
    expect(new Set(orders.map(({ order }) => order)).size).toBe(11);
    addItem(plan, "events", { id: "all", orders });
    expect(start().scenario.events[0].orders).toHaveLength(kinds.length);
    expect(throughForm(ordersForm, casting, orders)).toEqual(orders);
    expect(throughForm(ordersForm, { ...casting, source: start() }, orders)).toEqual(orders);
  });

  test("the common items start with no warning, however often they are added", () => {
    const { casting, plan, start } = draft(display);
    for (const preset of [...PRESETS, ...PRESETS]) addPreset(casting, plan, preset);
    const items = scenarioLists(casting).flatMap((list) => list.items);
    expect(items.map(({ trouble }) => trouble)).toEqual(Array.from({ length: 10 }));
    expect(start().scenario.events).toHaveLength(4);
  });

  test("however units are put off and brought forward, nobody is lost and each round has one event", () => {
    const moves = fc.array(fc.tuple(fc.constantFrom("foot", "bows"), fc.integer({ min: 1, max: 4 })));
    const check = (steps) => {
      const { plan, rules, delay, start } = draft(display);
      const before = stored(plan);
      for (const [id, round] of steps) delay(id, round);
      const late = Object.entries(Object.fromEntries(steps)).filter(([, round]) => round > 1);
      const [, blue] = wholeArmies(rules, plan);
      const shown = blue.units.flatMap(({ id, arrives }) => (arrives ? [[id, arrives]] : []));
      expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(late));
      expect(ids(blue.characters).sort()).toEqual(ids(before.setup.armies[1].characters).sort());
      expect(plan.scenario?.events.length).toBe(new Set(late.map(([, round]) => round)).size || undefined);
      expect(start().units).toHaveLength(5 - late.length);
    };
    fc.assert(fc.property(moves, check), { seed: 14, numRuns: 40 });
  });

  test("swapping sides turns every place in a scenario, and twice leaves it as it was", () => {
    const [near, far] =
      display === crusade
        ? ["support", "enemySupport"]
        : [
            ["left", 2],
            ["left", 7],
          ];
    const laid = (at) =>
      display === crusade
        ? { order: "adjust", terrain: [{ section: at }] }
        : { order: "reinforce", army: "red", units: [{ id: "new", zone: at }] };
    const scenarioAt = (at) => ({
      objectives: [{ id: "hold", army: "red", when: { all: [{ round: 2 }, { at, army: "red" }] } }],
      deeds: [{ id: "dig", army: "red", failure: [laid(at)] }],
    });
    const { plan } = draft(display, scenarioAt(near));
    plan.setup.places = [{ at: near, name: "Camp" }];
    const before = stored(plan);
    swapSides(display, plan, narrator);
    expect(plan.scenario).toMatchObject(scenarioAt(far));
    expect(plan.setup.places).toEqual([{ at: far, name: "Camp" }]);
    swapSides(display, plan, narrator);
    expect(stored(plan)).toEqual(before);
  });
});

describe("forms", () => {
  test.each([
    { round: 3 },
    { lost: ["foot", "bows"], count: 1 },
    { away: ["levy"] },
    { at: "enemySupport", army: "red", alone: true },
    { breached: "gate" },
    { deed: "dig", outcome: "failure" },
    { points: 2, army: "blue" },
    { all: [{ round: 5 }, { at: "center", army: "blue" }] },
    { lost: ["removed"] },
    { breached: "removed" },
  ])("keep the condition %j", (when) => {
    const { casting, plan } = draft(crusade, {
      objectives: [{ id: "aim", army: "red", when }],
      deeds: [{ id: "dig", army: "red" }],
    });
    const [objective] = plan.scenario.objectives;
    expect(throughForm(objectiveForm, casting, objective)).toEqual(objective);
  });

  test("keep a trait that a grant writes out, and write out one that the battle lacks", () => {
    const { casting, rules } = draft();
    const trait = { id: "oil", name: "Oil", effects: [{ deals: 1 }] };
    const order = readStageOrder(rules, { order: "grant", unit: "foot", trait }, []);
    expect(throughForm(ordersForm, casting, [order])).toEqual([order]);
    expect(throughForm(ordersForm, { ...casting, newTraits: [trait] }, [{ ...order, trait: "oil" }])).toEqual([order]);
  });

  test("grant no trait that the GM has not chosen", () => {
    const { casting } = draft();
    const untouched = [{ order: "grant", unit: "foot" }];
    const values = ordersForm.open(crusade.rules, untouched);
    const [row] = ordersForm.outline(castFor(casting, values), values).lists[0].rows;
    expect(row.options.trait[0]).toEqual({ value: "", label: "Choose…" });
    expect(faultOf(() => throughForm(ordersForm, casting, untouched))).toContain("is missing");
  });

  test("say what is missing, and give a new deed an id of its own", () => {
    const { casting } = draft(crusade, { deeds: [{ id: "dig", army: "red" }] });
    expect(faultOf(() => throughForm(objectiveForm, casting, undefined))).toBe("Tick at least one unit.");
    const tooMany = { id: "e", when: { lost: ["foot"], count: 2 }, orders: [] };
    expect(faultOf(() => throughForm(eventForm, casting, tooMany))).toContain("cannot be more than the one unit");
    expect(throughForm(deedForm, casting, undefined, (values) => (values.name = "Dig")).id).toBe("dig-2");
  });
});

describe("edits", () => {
  test("items move and go, and an empty scenario is none", () => {
    const { plan } = draft();
    for (const id of ["a", "b", "a"]) addItem(plan, "events", { id });
    moveItem(plan, "events", "a", -1);
    moveItem(plan, "events", "a", 1);
    expect(ids(plan.scenario.events)).toEqual(["b", "a", "a-2"]);
    for (const id of ["a", "b", "a-2"]) removeItem(plan, "events", id);
    expect(plan).not.toHaveProperty("scenario");
  });

  test("a stale form saves what it changed, but not over another change", () => {
    const { plan, delay } = draft();
    delay("bows", 3);
    const was = stored(plan.scenario.events[0]);
    delay("levy", 3);
    changeItem(plan, "events", was, { ...was, text: "Horns." });
    expect(plan.scenario.events).toMatchObject([{ text: "Horns.", orders: [{ units: [{}, {}] }] }]);
    expect(faultOf(() => changeItem(plan, "events", was, { ...was, orders: [] }))).toContain("changed elsewhere");
  });

  test("what names a removed unit is flagged and kept", () => {
    const scenario = { deeds: [{ id: "dig", army: "red", success: [{ order: "rally", unit: "levy" }] }] };
    const { plan, edit, casting } = draft(crusade, scenario);
    edit((editing) => removePiece(editing, { kind: "unit", id: "levy" }));
    expect(plan.scenario).toMatchObject(scenario);
    expect(scenarioLists(casting)[2].items[0].trouble).toContain("has been removed");
  });

  test("a wall gets an id, and keeps it under a new name", () => {
    const { plan, rules } = draft();
    const more = [{ name: "Gate", section: "right", wall: 3 }, { section: "center" }];
    changeGround(rules, plan, "terrain", ({ terrain }) => ({ terrain: [{ ...terrain[0], name: "Door" }, ...more] }));
    expect(ids(plan.setup.terrain)).toEqual(["gate", "gate-2", undefined]);
  });
});

describe("latecomers", () => {
  test("take their event and their people with them", () => {
    const { plan, delay, edit } = draft();
    delay("bows", 3);
    plan.scenario.events[0].text = "Horns.";
    delay("bows", 5);
    edit((editing) => changeCharacter(editing, "levy-chief", (same) => same, { unit: "bows", role: "heroes" }));
    const characters = [{ id: "levy-chief" }, { id: "bows-chief" }];
    expect(plan.scenario.events).toMatchObject([{ text: "Horns.", when: { round: 5 }, orders: [{ characters }] }]);
    edit((editing) => removePiece(editing, { kind: "unit", id: "bows" }));
    expect(plan.scenario.events).toMatchObject([{ text: "Horns.", orders: [] }]);
    expect(plan.setup.armies[1].characters).toHaveLength(3);
  });

  test("cannot be the command unit", () => {
    const { plan, delay } = draft();
    plan.setup.armies[1].commandUnit = "bows";
    expect(faultOf(() => delay("bows", 2))).toContain("command unit");
  });

  test("go out in a roster and come back in", () => {
    const { plan, rules, delay, edit } = draft();
    expect(writeRoster(rules, plan.setup.armies[1])).not.toContain("arrives");
    delay("bows", 3);
    const roster = readRoster(writeRoster(rules, wholeArmies(rules, plan)[1]), { ruleset: rules, dictionary: english });
    edit((editing) => addPieces(editing, roster), "red");
    const orders = [
      { army: "blue" },
      { army: "red", units: [{ id: "bows-2" }], characters: [{ name: "Chief of bows" }] },
    ];
    expect(plan.scenario.events).toMatchObject([{ when: { round: 3 }, orders }]);
  });

  test("outlast the army that a saved one replaces", () => {
    const { plan, rules, delay, start } = draft();
    const army = { id: "x", characters: [], units: [unit("pikes"), unit("bows", { soldiers: 7 })] };
    const saved = savedArmy("Mine", crusade, army, { options: {}, side: 1, sheets: {} });
    delay("bows", 3);
    delay("levy", 4);
    putArmyKeepingLatecomers({ display: crusade, narrator, army: "blue", saved, replace: true, sheetOf() {} }, plan);
    expect(wholeArmies(rules, plan)[1].units).toMatchObject([
      { id: "pikes" },
      { id: "bows", soldiers: 7, arrives: 3 },
      { id: "levy", commander: "levy-chief", arrives: 4 },
    ]);
    expect(start().units).toHaveLength(3);
  });
});
