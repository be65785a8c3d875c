import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { displayFor } from "../../src/displays/index.ts";
import { fieldsOf } from "../../src/engine/fields.ts";
import { sum } from "../../src/engine/report.ts";
import { read } from "../../src/engine/schema.ts";
import {
  addCharacter,
  addPieces,
  changeCharacter,
  changeUnit,
  postForDrop,
  removePiece,
} from "../../src/plans/draft/edits.ts";
import { applyEdit, editOf, withOrigins } from "../../src/plans/draft/form-edit.ts";
import { putArmy } from "../../src/plans/draft/put-army.ts";
import { gatheredArmies, newcomersOf, withoutSent } from "../../src/plans/draft/reinforcements.ts";
import { retinueFields, withoutPart } from "../../src/plans/draft/retinue.ts";
import { armiesFor, savedArmy } from "../../src/plans/draft/saved-army.ts";
import { swapSides } from "../../src/plans/scenario/swap.ts";
import { terrainAt } from "../../src/rules/crusade/field.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { battleFile, faultOf, inEnglish, play, unit } from "../support/battles.ts";

const [crusade, celesia] = [displayFor("crusade"), displayFor("celesia")];
const narrator = new Narrator(english);

function draft(display, red, blue = [], more = {}) {
  const plan = read(display.rules.schemas.plan, battleFile(red, blue, more));
  const editing = { display, narrator, armies: plan.setup.armies, army: "red" };
  return { plan, editing, army: plan.setup.armies[0] };
}
const setting = (changes) => (present) => ({ ...present, ...changes });
const ids = (pieces) => pieces.map(({ id }) => id);

const host = () => ({
  id: "red",
  name: "Host",
  general: "ada",
  commandUnit: "guard",
  signals: false,
  characters: [{ id: "ada", name: "Ada", actor: "Actor.ada", command: 3, mentalStress: 9 }, { id: "bo" }],
  units: [
    unit("guard", { name: "Guard", actor: "Actor.guard", commander: "ada", heroes: ["bo"] }),
    unit("foot", { name: "Foot", actor: "Actor.foot", soldiers: 60 }),
  ],
});
const band = (fields = {}) => ({
  id: "red",
  general: "orcs-leader",
  characters: [{ id: "orcs-leader", name: "Leader of Orcs", leadership: 4, boons: ["luck"] }],
  units: [{ id: "orcs", name: "Orcs", cr: 2, soldiers: 100, leader: "orcs-leader", ...fields }],
});

describe("a form", () => {
  const unitFields = fieldsOf(crusade.rules.schemas.unit);
  const setupFields = fieldsOf(crusade.rules.schemas.setup).filter(({ name }) => name === "terrain");

  test("saves what its user changed, and keeps every other change that was made meanwhile", () => {
    const values = fc.record({
      name: fc.constantFrom("A", "B", undefined),
      soldiers: fc.integer({ min: 1, max: 3 }),
      section: fc.constantFrom("left", "right", undefined),
    });
    fc.assert(
      fc.property(values, values, values, (shown, entered, present) => {
        const saved = applyEdit(editOf(unitFields, shown, entered), present);
        for (const name of Object.keys(shown))
          expect(saved[name] ?? undefined).toBe(entered[name] === shown[name] ? present[name] : entered[name]);
      }),
      { seed: 1 },
    );
  });

  test("takes neither a default nor the order of a list for a change", () => {
    const entered = { quality: "professional", traits: ["polearms", "shoots"] };
    expect(editOf(unitFields, { traits: ["shoots", "polearms"] }, entered).changes).toEqual({});
  });

  test("changes, removes and adds rows among those of someone else", () => {
    const [hill, wood, bog, ford] = ["Hill", "Wood", "Bog", "Ford"].map((name) => ({ name, section: "left" }));
    const shown = { terrain: [hill, wood] };
    const [, second] = withOrigins(setupFields, shown).terrain;
    const edit = editOf(setupFields, shown, { terrain: [{ ...second, modifier: 2 }, ford] });
    expect(applyEdit(edit, { terrain: [bog, hill, { ...wood, conceals: true }] }).terrain).toEqual([
      bog,
      { ...wood, conceals: true, modifier: 2 },
      ford,
    ]);
    expect(faultOf(() => applyEdit(edit, { terrain: [hill] }))).toContain("removed elsewhere");
  });

  test("is refused when its piece or its post is gone, or its actor has joined meanwhile", () => {
    const { editing } = draft(crusade, host());
    removePiece(editing, { kind: "unit", id: "foot" });
    expect(faultOf(() => changeUnit(editing, "foot", setting({})))).toContain("has been removed");
    const post = { unit: "foot", role: "commander" };
    expect(faultOf(() => changeCharacter(editing, "bo", setting({}), post))).toContain("were to serve");
    expect(faultOf(() => addCharacter(editing, { name: "Ada", actor: "Actor.ada" }, null))).toContain("already");
  });
});

describe("a draft", () => {
  test("links only the first unit from an actor", () => {
    const { editing, army } = draft(crusade, []);
    const pikes = unit("pikes", { actor: "Actor.pikes" });
    for (const units of [[pikes, pikes], [pikes]]) addPieces(editing, { units, characters: [] });
    expect(army.units.map(({ actor }) => actor)).toEqual(["Actor.pikes", undefined, undefined]);
  });

  test("numbers a twin and the leader who is named after it, but lets a whole army mirror the enemy", () => {
    const { editing, army } = draft(crusade, [], [unit("theirs", { name: "Bows" })]);
    const muster = (name) => ({
      units: [unit("new", { name, commander: "chief" })],
      characters: [{ id: "chief", name: `Chief of ${name}` }],
    });
    for (const name of ["Pikes", "Pikes", "Pikes", "Bows"]) addPieces(editing, muster(name));
    addPieces(editing, { ...muster("Bows"), army: {} });
    const names = ["Pikes", "Pikes 2", "Pikes 3", "Bows 2", "Bows"];
    expect(army.units.map(({ name }) => name)).toEqual(names);
    expect(army.characters.map(({ name }) => name)).toEqual(names.map((name) => `Chief of ${name}`));
  });

  test.each([
    ["Defenders", ["Attackers", "Defenders"]],
    ["The Watch", ["The Watch", "Defenders"]],
  ])("swaps Attackers with %s, and calls no army by the wrong end", (name, names) => {
    const { plan } = draft(crusade, { name: "Attackers", units: [] }, { name, units: [] });
    swapSides(crusade, plan, narrator);
    expect(plan.setup.armies.map((army) => army.name)).toEqual(names);
  });

  test("leaves each army the terrain of its Support when sides are swapped", () => {
    const terrain = [
      { name: "Red's", section: "support" },
      { name: "Blue's", section: "enemySupport" },
    ];
    const { plan } = draft(crusade, [unit("a")], [unit("b")], { terrain });
    swapSides(crusade, plan, narrator);
    const state = crusade.rules.start(plan);
    expect([state.armies[0].id, terrainAt(state, "attackerSupport")]).toMatchObject(["blue", [{ name: "Blue's" }]]);
  });

  test.each([
    [{}, undefined],
    [{ unit: "guard" }, undefined],
    [
      { unit: "guard", role: "heroes" },
      { unit: "guard", role: "heroes" },
    ],
    [{ unit: "foot" }, { unit: "foot", role: "commander" }],
  ])("moves a commander who is dropped on %j to %j", (target, post) => {
    expect(postForDrop(crusade.rules, draft(crusade, host()).army, target, "ada")).toEqual(post);
  });

  test("renames a made-up leader with the unit, and removes them with it", () => {
    const { editing, army } = draft(celesia, band());
    changeUnit(editing, "orcs", setting({ name: "Trolls" }));
    expect(army.characters).toMatchObject([{ name: "Leader of Trolls" }]);
    removePiece(editing, { kind: "unit", id: "orcs" });
    expect([army.characters, army.general]).toEqual([[], undefined]);
  });

  test("gives a real leader the made-up one's posts, and drops a boon that they do not know", () => {
    const { editing, army } = draft(celesia, band({ boon: "luck" }));
    addCharacter(editing, { name: "Grok", leadership: 6 }, { unit: "orcs", role: "leader" });
    expect([ids(army.characters), army.general, army.units[0].boon]).toEqual([["grok"], "grok", undefined]);
    removePiece(editing, { kind: "unit", id: "orcs" });
    expect(ids(army.characters)).toEqual(["grok"]);
  });

  test("offers a unit only its own tactics and its leader's boons", () => {
    const { army } = draft(celesia, band({ tactics: ["own"] }));
    const [plain, taught] = [[], ["own"]].map((tactics) => celesia.forms.known({ ...army.units[0], tactics }, army));
    expect(taught).toEqual({
      tactic: [...plain.tactic, "own"],
      secondTactic: [...plain.tactic, "own"],
      boon: ["luck"],
    });
    expect(celesia.forms.known({}, army).boon).toEqual([]);
  });
});

describe("reinforcements", () => {
  const file = (log) => battleFile({ characters: [{ id: "duke" }], units: [unit("a")] }, [unit("b")], { log });
  const late = { id: "red", units: [unit("late", { commander: "duke" })], characters: [{ id: "page" }] };

  test("follow the battle while they wait", () => {
    const { state } = play(file([]));
    const [red] = gatheredArmies(crusade, state, [late]);
    expect([ids(red.characters), newcomersOf(state, red)]).toEqual([["duke", "page"], late]);

    const later = play(file([{ order: "reinforce", army: "red", units: late.units }])).state;
    const [moved] = gatheredArmies(crusade, later, [late]);
    expect([ids(moved.units), moved.units[0].commander, ids(moved.characters)]).toEqual([
      ["late-2"],
      undefined,
      ["page"],
    ]);
  });

  test("lose only those that were sent", () => {
    expect(withoutSent(late, { units: late.units, characters: [] })).toEqual({ ...late, units: [] });
  });
});

describe("a saved army", () => {
  const sheets = {
    "Actor.ada": { name: "Ada" },
    "Actor.guard": { name: "Guard", soldiers: 100 },
    "Actor.foot": { name: "Levy", soldiers: 200 },
  };
  const saved = savedArmy(" Host ", crusade, host(), { options: {}, side: 0, sheets });
  function put({ plan, editing }, now, more = {}) {
    const putting = { ...editing, army: "blue", saved, replace: true, sheetOf: (_kind, uuid) => now[uuid], ...more };
    const told = putArmy(putting, plan).map((notice) => inEnglish(notice));
    return { told, blue: read(editing.display.rules.schemas.plan, plan).setup.armies[1] };
  }

  test("needs a name, and is offered only to its own rule set", () => {
    expect(faultOf(() => savedArmy(" ", crusade, host(), saved))).toBe("A saved army needs a name.");
    expect([armiesFor([saved], "crusade"), armiesFor([saved], "celesia")]).toMatchObject([[{ name: "Host" }], []]);
  });

  test("replaces an army with its posts and settings, and reads its actors afresh", () => {
    const { told, blue } = put(draft(crusade, [unit("guard")], [unit("old")]), {
      "Actor.ada": { name: "Ada", command: 5 },
      "Actor.guard": { name: "Old Guard", soldiers: 150 },
      "Actor.foot": { name: "Levy", soldiers: 190, quality: "elite" },
    });
    expect(told).toEqual([]);
    expect(blue).toMatchObject({ id: "blue", name: "Host", general: "ada", commandUnit: "guard-2", signals: false });
    expect(blue.characters[0].command).toBe(5);
    expect(blue.units).toMatchObject([
      { name: "Old Guard", soldiers: 150, commander: "ada", heroes: ["bo"] },
      { name: "Foot", soldiers: 60, quality: "elite" },
    ]);
  });

  test("that is added leaves the army its own name and general", () => {
    const own = { name: "Blues", general: "cy", characters: [{ id: "cy" }], units: [unit("old")] };
    const { blue } = put(draft(crusade, [], own), sheets, { replace: false });
    expect(blue).toMatchObject({ name: "Blues", general: "cy", commandUnit: "guard", signals: true });
    expect(ids(blue.units)).toEqual(["old", "guard", "foot"]);
  });

  test("names an actor that is gone, wiped out or in the battle already", () => {
    const first = put(draft(crusade, []), { "Actor.ada": sheets["Actor.ada"], "Actor.foot": { soldiers: 0 } });
    expect(first.told).toEqual([expect.stringMatching(/No actor.*Guard/), expect.stringMatching(/no soldiers.*Foot/)]);
    expect(first.blue.units.map(({ id, actor }) => [id, actor])).toEqual([["guard", undefined]]);

    const second = put(draft(crusade, host()), sheets);
    expect(second.told).toEqual([expect.stringMatching(/already: Ada/), expect.stringMatching(/Not linked.*Guard/)]);
    expect([second.blue.general, second.blue.units.some(({ actor }) => actor)]).toEqual([undefined, false]);
  });

  test("brings the house rules that it uses, and its places turned for the other side", () => {
    const options = { boons: [{ id: "luck", mv: 1 }, { id: "unused" }] };
    const army = band({ zone: ["left", 2], actor: "Actor.orcs" });
    const orcs = savedArmy("Orcs", celesia, army, { options, side: 0, sheets: {} });
    const later = draft(celesia, []);
    const { blue } = put(later, { "Actor.orcs": { soldiers: 80, leadership: 7, boons: ["luck"] } }, { saved: orcs });
    expect([blue.units[0].zone, ids(later.plan.options.boons)]).toEqual([["left", 7], ["luck"]]);
    expect(blue.characters).toMatchObject([{ name: "Leader of Orcs", leadership: 7 }]);
  });
});

describe("an actor from a roster", () => {
  test("shows its people, with the Morale that they give it in a draft", () => {
    const { army } = draft(crusade, host());
    const [morale] = crusade.forms.unitActor.sums({ soldiers: 100 }, army, {});
    expect(sum(morale.terms)).toBe(crusade.forms.preview(army.units[0], army).gauge.max);
    expect(retinueFields(crusade, army).map(({ name }) => name)).toEqual(["commander", "heroes"]);
    expect(retinueFields(crusade, withoutPart(crusade, army, "commander", "ada"))).toMatchObject([{ name: "heroes" }]);
  });

  test("shows its boon, and counts it", () => {
    const { army } = draft(celesia, band({ boon: "luck" }));
    const totals = (muster) =>
      celesia.forms.unitActor
        .sums({ cr: 2, soldiers: 100, leadership: 4 }, muster, { boons: [{ id: "luck", dv: 2 }] })
        .reduce((total, { terms }) => total + sum(terms), 0);
    expect(retinueFields(celesia, army)).toMatchObject([{ name: "boon" }]);
    // A boon's figures are multiplied by the unit's scale, which is 4 here.
    expect(totals(army) - totals(withoutPart(celesia, army, "boon"))).toBe(2 * 4);
  });
});
