import { expect, test } from "vitest";
import { celesiaDisplay } from "../../../src/displays/celesia/index.ts";
import { oddsOf } from "../../../src/engine/odds.ts";
import { paragraph } from "../../../src/engine/traits/sentences.ts";
import { plainView } from "../../../src/engine/view.ts";
import { readBattle } from "../../../src/files/battle-file.ts";
import { BUILT_IN } from "../../../src/rules/celesia/traits/catalog.ts";
import { asWritten, sentencesOf } from "../../../src/rules/celesia/traits/telling.ts";
import { KINDS } from "../../../src/rules/celesia/traits/vocabulary.ts";
import { english } from "../../../src/text/english.ts";
import { Narrator } from "../../../src/text/narrator.ts";
import { faultOf, inEnglish, play } from "../../support/battles.ts";
import { celesiaFile, inAction } from "../../support/celesia-battles.ts";

const on = (setup, file) => ({ ...file, setup: { ...file.setup, ...setup } });
const WALL = { fortifications: [{ id: "wall", type: "woodenWall", zone: ["center", 4] }] };
const { state: plain } = play(celesiaFile([]));
const said = (kind, id, owner?) => inEnglish(paragraph(sentencesOf(plain, kind, id, owner)), plain);

test.each([
  ["tactics", "cavalryExperts", "Only for a unit that is mounted. It has +8 Attack against units on foot."],
  ["boons", "swiftRiders", "It has +2 to disengage if it is mounted."],
  ["abilities", "regeneration", "It has +3 healing when casualties are settled."],
  [
    "abilities",
    "poison",
    "A unit that it hits has +3 casualties as each action phase begins for 2 rounds in melee if that unit is living.",
  ],
])("%s: %s is told with a unit's own figures", (kind, id, text) => {
  expect(said(kind, id, { soldiers: 100, abilities: { regeneration: 3 } })).toBe(text);
});

test("every built-in trait is told in words, and a copy of one is a lawful trait of the GM's", () => {
  for (const kind of KINDS) {
    const traits = [...BUILT_IN[kind].values()];
    expect(traits.map(({ id }) => said(kind, id)).filter((text) => /[{}]|\w\.\w/.test(text))).toEqual([]);
    const copies = traits.map((trait) => ({ ...asWritten(plain, trait), id: `my-${trait.id}` }));
    expect(readBattle({ ...celesiaFile([]), options: { [kind]: copies } }).start.options[kind]).toHaveLength(
      traits.length,
    );
  }
});

test("the sky and a wall's hit points can be adjusted, and a destroyed wall can rise", () => {
  const after = (...log) => {
    const orders = log.map((fields) => ({ order: "adjust", ...fields }));
    const { ruleset, state, refused } = play(on(WALL, celesiaFile(orders, { b: { inside: true } })));
    return refused ? inEnglish(refused.reason, state) : ruleset.summary(state);
  };
  const by = (hp) => ({ fortification: "wall", hp });
  expect(after({ light: "dark" }, { weather: "fog" })).toMatchObject({ light: "dark", weather: "fog" });
  expect(after(by(-99))).toMatchObject({
    fortifications: { wall: { hp: 0, state: "destroyed" } },
    units: { b: { inside: false } },
  });
  expect(after(by(-99), by(10))).toMatchObject({ fortifications: { wall: { hp: 10, state: "breached" } } });
  expect(after(by(-99), by(99))).toMatchObject({ fortifications: { wall: { hp: 20, state: "intact" } } });
  expect(after({ fortification: "moat", hp: 1 })).toBe("There is no fortification “moat”.");
});

test("the odds of a shot are exact with advantage and with disadvantage", () => {
  const chanceIn = (type) => {
    const terrain = type ? [{ zone: ["center", 4], type }] : [];
    const { ruleset, state } = play(on({ terrain }, inAction([], { a: { range: 1 } })));
    return oddsOf(ruleset, plainView(state), { order: "ranged", unit: "a", target: "b" })?.chance;
  };
  expect([null, "bridge", "forest"].map(chanceIn)).toEqual([0.5, 0.75, 0.25]);
});

test("an enemy's mark does not name the secret boon that left it", () => {
  const file = inAction([{ order: "melee", unit: "a", target: "b", dice: [19] }], {
    boons: ["warChant"],
    a: { boon: "warChant" },
  });
  const { ruleset, state } = play(file);
  const tileFor = (army) => {
    const view = ruleset.view(state, {
      armies: [army],
      characters: [],
      hideEnemyNumbers: false,
      hideEnemyNames: false,
    });
    const marks = celesiaDisplay.tiles
      .unit(view.state, "b")
      .marks.map(({ label }) => new Narrator(english, view).say(label));
    return marks.join("\n") + JSON.stringify(view.state.units[1].marks);
  };
  expect(tileFor("red")).toContain("War Chant, for 2 rounds: It has −4 Attack.");
  expect(tileFor("blue")).toContain("−4 Attack");
  expect(tileFor("blue")).not.toMatch(/war ?chant/i);
});

test.each([
  [on({ ambush: "green" }, celesiaFile([])), "setup.ambush: there is no army “green”."],
  [
    on({ fortifications: [...WALL.fortifications, { ...WALL.fortifications[0], id: "again" }] }, celesiaFile([])),
    "fortifications[1].zone",
  ],
  [on(WALL, celesiaFile([], { a: { inside: true } })), "units[0].inside: its army holds no fortification"],
  [celesiaFile([], { a: { solo: true } }), "units[0].soldiers: a solo unit has at most 9 soldiers."],
  [celesiaFile([], { a: { soldiers: null } }), "units[0].soldiers: is missing."],
  [celesiaFile([], { a: { abilities: { luck: 1 } } }), "abilities.luck: there is no ability “luck”."],
  [celesiaFile([], { a: { secondTactic: "feint" } }), "secondTactic: The unit does not know the tactic Feint."],
  [
    { ...celesiaFile([]), options: { boons: [{ id: "x", effects: [{ when: ["lucky"] }] }] } },
    "when[0]: there is no condition “lucky”.",
  ],
])("a bad setup names its field (%#)", (file, message) => {
  expect(faultOf(() => readBattle(file))).toContain(message);
});

test("a figure that stands for none at all is not given as a number", () => {
  expect(said("abilities", "fire")).toContain("has no healing");
  expect(said("abilities", "incorporeal")).toContain("no casualties to fear if its opponent is not magical");
});
