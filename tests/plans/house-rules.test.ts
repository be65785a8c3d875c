import { describe, expect, test } from "vitest";
import { displayFor, DISPLAYS } from "../../src/displays/index.ts";
import { read } from "../../src/engine/schema.ts";
import { jsonIn } from "../../src/files/battle-file.ts";
import { bookFrom, finished, kindsOf, withoutTrait, withTrait } from "../../src/plans/house-rules/book.ts";
import { clashesWith, readTraitFile, traitFileText, withImported } from "../../src/plans/house-rules/file.ts";
import { formContext, readSketch, sentencesOf } from "../../src/plans/house-rules/form.ts";
import { copyOf, deletionWarning, listing } from "../../src/plans/house-rules/listing.ts";
import { inFull, sketchOf, traitFrom } from "../../src/plans/house-rules/sketch.ts";
import { bringUpToDate, isOutdated, lessonsFor, withWorlds } from "../../src/plans/house-rules/uses.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { battleFile, bytesOf, faultOf, inEnglish, play, unit } from "../support/battles.ts";

const [crusade, celesia] = [displayFor("crusade"), displayFor("celesia")];
const narrator = new Narrator(english);

const world = (display, own = {}) => bookFrom(display, JSON.stringify(own));
const zeal = (command = 1) => ({ id: "zeal", name: "Zeal", effects: [{ command }] });
const snout = { id: "snout", name: "Boar's Snout", mv: 2, rv: 0, dv: -1, morale: 0 };
const ids = (traits) => traits.map(({ id }) => id);

const company = (id, fields = {}, boons = []) => ({
  characters: [{ id: `${id}-leader`, leadership: 4, boons }],
  units: [{ id, leader: `${id}-leader`, cr: 1, soldiers: 100, ...fields }],
});
const host = (id, ...more) => ({ general: `${id}-leader`, ...company(id, ...more) });
const celesiaFile = (red, more) => ({ ...battleFile(red, host("foe"), more), ruleset: "celesia" });
const planOf = (file) => read(displayFor(file.ruleset).rules.schemas.plan, file);

/** What a browser would send for a form that nobody has touched. */
function untouched({ name, text, once, needs, effects }) {
  const picked = (options) => options.find(({ selected }) => selected)?.value;
  const rows = [needs, ...effects.flatMap(({ lists }) => lists)].flatMap((list) => list?.rows ?? []);
  return Object.fromEntries([
    ...Object.entries({ name, text, once: once?.ticked ? "on" : undefined }),
    ...rows.flatMap((row) => [
      [row.name, picked(row.groups.flatMap(({ options }) => options))],
      [`${row.name}-detail`, row.ids ? picked(row.ids) : row.amount?.value],
    ]),
    ...effects
      .flatMap(({ settings }) => settings)
      .map((one) => [one.name, one.control === "checkbox" ? (one.ticked ? "on" : undefined) : String(one.value)]),
  ]);
}

function throughForm(book, kind, trait, changes = {}) {
  const subject = { book, kind, narrator };
  const shown = sketchOf(book, kind, trait);
  const entered = { ...untouched(formContext(subject, shown)), ...changes };
  return traitFrom(
    book,
    kind,
    readSketch(subject, shown, (name) => entered[name]),
  );
}

describe.each(DISPLAYS.map((display) => [display.rules.id, display]))("the editor, for %s", (_id, display) => {
  const book = world(display);

  test("a copy of any built-in trait comes out of the form doing what the original does", () => {
    for (const kind of kindsOf(book)) {
      for (const original of display.houseRules.builtIn(kind).filter(({ ownRule }) => !ownRule)) {
        const copy = finished(book, kind, throughForm(book, kind, copyOf(book, kind, original.id, narrator)), narrator);
        expect(copy.name).toBe(`${inEnglish(original.label)} (copy)`);
        const effectsOf = (trait) => inFull(book, kind, trait).effects.map((effect) => ({ when: [], ...effect }));
        expect(effectsOf(copy), original.id).toEqual(effectsOf(original));
        expect([copy.needs ?? [], copy.once ?? false]).toEqual([original.needs ?? [], original.once ?? false]);
      }
    }
  });

  test("every choice and every sentence has words", () => {
    const receivers = display.houseRules.vocabulary.settings.find(({ name }) => name === "on")?.choices ?? [undefined];
    const forms = kindsOf(book).map((kind) =>
      formContext({ book, kind, narrator }, sketchOf(book, kind, { effects: receivers.map((on) => ({ on })) })),
    );
    expect(JSON.stringify([forms, listing(book, "", narrator)])).not.toMatch(
      /(crusade|celesia|traits|Rules)\w*\.\w|\{\w+\}/,
    );
  });
});

describe("the editor", () => {
  test("makes a trait from choices, and says what it does", () => {
    const book = world(crusade);
    const chosen = throughForm(
      book,
      "traits",
      {},
      { name: "Stakes", "gains-0-0": "takes", "when-0-0": "other.cavalry" },
    );
    const trait = finished(book, "traits", throughForm(book, "traits", chosen, { "gains-0-0-detail": "-2" }), narrator);
    expect(trait).toEqual({ id: "stakes", name: "Stakes", effects: [{ when: ["other.cavalry"], takes: -2 }] });
    expect(sentencesOf({ book, kind: "traits", narrator }, trait)).toEqual([
      "It has −2 on the Morale that it loses against cavalry.",
    ]);
  });

  test("opens an old world's tactic, and stores it as it was", () => {
    const book = world(celesia, { freeChanges: false, tactics: [snout], boons: [] });
    const written = { ...throughForm(book, "tactics", book.own.tactics[0]), id: "snout" };
    expect(sketchOf(book, "tactics", snout).effects[0].gains).toHaveLength(2);
    expect(JSON.parse(JSON.stringify(finished(book, "tactics", written, narrator)))).toEqual(snout);
  });

  test("refuses the name of a built-in trait, or of another of the GM's", () => {
    const book = world(crusade, { traits: [zeal()] });
    const named = (name) => faultOf(() => finished(book, "traits", { name }, narrator));
    expect(named(" SHIELDS ")).toContain("“Shields” exists already");
    expect(named("zeal")).toContain("“Zeal” exists already");
    expect(named(" ")).toBe("It needs a name.");
    expect(faultOf(() => finished(world(celesia), "tactics", { name: "Full  Defense" }, narrator))).toContain("exists");
  });

  test("lets a trait keep its id when it is renamed, and a name that it has already", () => {
    const book = world(crusade, { traits: [zeal(), { id: "shields-2", name: "Shields" }] });
    expect(finished(book, "traits", { ...zeal(), name: "Fervor" }, narrator).id).toBe("zeal");
    expect(finished(book, "traits", { id: "shields-2", name: "Shields" }, narrator).name).toBe("Shields");
  });

  test("searches names and sentences, and cannot copy a trait that has a rule of its own", () => {
    const book = world(crusade, { traits: [zeal()] });
    const { own, builtIn } = listing(book, "command +1", narrator);
    expect([ids(own), ids(builtIn)]).toEqual([["zeal"], ["berserk", "blessed"]]);
    expect(copyOf(book, "traits", "flying", narrator)).toBeUndefined();
  });

  test("says who knows a trait before it is deleted", () => {
    const book = world(crusade, {
      traits: [zeal(), { id: "foe", name: "Heresy", effects: [{ when: ["other.trait:zeal"], deals: 1 }] }],
    });
    const holders = [
      { name: "Templars", values: { traits: ["zeal"] } },
      { name: "Levy", values: { traits: [] } },
    ];
    const warning = deletionWarning(book, "traits", zeal(), holders).map((line) => inEnglish(line));
    expect(warning.slice(1, 3)).toEqual([
      "Templars knows it, and will go into new battles without it.",
      "A condition of Heresy asks for it.",
    ]);
  });
});

describe("a battle's copy", () => {
  test("has the figures of a trait that was edited just before the start, and outlasts its deletion", () => {
    const book = world(crusade, { traits: [zeal(), { id: "unused" }] });
    const plan = planOf(battleFile([unit("a", { traits: ["zeal"] })], [unit("b")]));
    bringUpToDate(crusade, book, plan);
    expect(isOutdated(book, plan)).toBe(false);
    const edited = withTrait(book, "traits", zeal(3));
    expect(isOutdated(edited, plan)).toBe(true);
    bringUpToDate(crusade, edited, plan);
    expect(bringUpToDate(crusade, withoutTrait(edited, "traits", "zeal"), plan)).toEqual([]);
    expect(crusade.rules.start(plan).options.traits).toEqual([zeal(3)]);
  });

  test("has what a scenario grants or brings in, but not what a grant writes out", () => {
    const book = world(crusade, { traits: ["given", "brought", "written", "unused"].map((id) => ({ id })) });
    const grant = (trait) => ({ order: "grant", unit: "a", trait });
    const scenario = {
      events: [
        { id: "relief", orders: [{ order: "reinforce", army: "red", units: [unit("c", { traits: ["brought"] })] }] },
      ],
      deeds: [{ id: "pray", army: "red", success: [grant("given"), grant({ id: "written" }), grant("written")] }],
    };
    const plan = planOf({ ...battleFile([unit("a")], [unit("b")]), scenario });
    expect(bringUpToDate(crusade, book, plan)).toEqual([]);
    expect(ids(crusade.rules.start(plan).options.traits)).toEqual(["given", "brought"]);
  });

  test("goes without what has been deleted, says so, and starts", () => {
    const red = host("guard", { name: "Guard", tactics: ["gone", "snout"], tactic: "gone", boon: "lost" }, ["lost"]);
    const plan = planOf(celesiaFile({ ...red, boon: "lost" }));
    expect(bringUpToDate(celesia, world(celesia, { tactics: [snout] }), plan)).toEqual([
      { piece: "Guard", id: "gone" },
      { piece: "guard-leader", id: "lost" },
    ]);
    const [guard] = celesia.rules.start(planOf({ ...plan, ruleset: "celesia" })).units;
    expect(guard).toMatchObject({ tactics: ["snout"], tactic: "standard", boon: null });
  });

  test("stands once the battle has started, beside what the world has gained", () => {
    const book = world(crusade, { traits: [zeal(3), { id: "new", effects: [] }] });
    expect(withWorlds(book, { traits: [zeal()] }, true).traits).toEqual([zeal(), { id: "new", effects: [] }]);
  });

  test.each([
    [
      "traits",
      zeal(),
      battleFile([unit("a")], [unit("b")]),
      { units: [unit("c", { traits: ["zeal"] })], characters: [] },
    ],
    ["tactics", snout, celesiaFile(host("guard")), company("c", { tactics: ["snout"], tactic: "snout" })],
    ["abilities", snout, celesiaFile(host("guard")), company("c", { abilities: { snout: 2 } })],
    ["boons", snout, celesiaFile(host("guard")), company("c", { boon: "snout" }, ["snout"])],
  ])("learns a reinforcement's %s from the order", (kind, trait, file, newcomers) => {
    const book = world(displayFor(file.ruleset), { [kind]: [trait] });
    const order = { order: "reinforce", army: "red", ...newcomers, ...lessonsFor(book, play(file).state, newcomers) };
    const { start, state, warnings } = play(JSON.parse(JSON.stringify({ ...file, log: [order] })));
    expect([start.options[kind] ?? [], state.options[kind], warnings]).toEqual([[], [trait], []]);
    expect(ids(state.units)).toContain("c");
    expect(lessonsFor(book, state, newcomers)).toEqual({});
  });
});

describe("a file of house rules", () => {
  const fileOf = (traits) => ({ format: 1, ruleset: "crusade", options: { traits } });
  const imported = (book, traits, answer) => withImported(book, readTraitFile(fileOf(traits)).traits, answer, narrator);

  test("comes back as it was exported, and brings nothing new a second time", () => {
    const book = world(celesia, { tactics: [snout], boons: [{ ...snout, name: "Ægir's “Wrath”" }] });
    const { display, traits, warnings } = readTraitFile(jsonIn(bytesOf(`\uFEFF${traitFileText(book)}`)));
    expect([display, warnings]).toEqual([celesia, []]);
    expect(withImported(world(celesia), traits, "both", narrator).book.own).toEqual(book.own);
    expect([clashesWith(book, traits), withImported(book, traits, "both", narrator).count]).toEqual([[], 0]);
  });

  test("settles a clash as the GM says, and its conditions follow", () => {
    const book = world(crusade, { traits: [zeal()] });
    const theirs = [{ id: "bane", name: "Bane", effects: [{ when: ["other.trait:zeal"], deals: 1 }] }, zeal(2)];
    expect(clashesWith(book, { traits: theirs })).toEqual(["Zeal"]);
    expect(imported(book, theirs, "mine").book.own.traits).toEqual([zeal(), theirs[0]]);
    expect(imported(book, theirs, "theirs").book.own.traits).toEqual([zeal(2), theirs[0]]);
    expect(imported(book, theirs, "both").book.own.traits).toMatchObject([
      zeal(),
      { effects: [{ when: ["other.trait:zeal-2"] }] },
      { ...zeal(2), id: "zeal-2", name: "Zeal 2" },
    ]);
  });

  test("takes neither the id nor the name of a built-in trait", () => {
    const { book, renamed } = imported(world(crusade), [{ id: "shields", name: "Shields" }], "theirs");
    expect([ids(book.own.traits), renamed]).toEqual([["shields-2"], ["Shields 2"]]);
  });

  test("is refused with its cause, and warns of a field that means nothing", () => {
    const refusal = (json) => faultOf(() => readTraitFile(json));
    expect(refusal(fileOf([{ id: "a", effects: [{ when: ["sunny"] }] }]))).toContain("there is no condition “sunny”");
    expect(refusal(fileOf([zeal("two")]))).toContain("options.traits[0].effects[0].command");
    expect(refusal(fileOf([zeal(), zeal(2)]))).toContain("zeal");
    expect(refusal(fileOf([]))).toBe("It holds no house rules.");
    expect(inEnglish(readTraitFile(fileOf([{ id: "a", effects: [{ comand: 1 }] }])).warnings[0])).toContain("comand");
  });
});
