import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DISPLAYS } from "../../src/displays/index.ts";
import { Fault, phrase } from "../../src/engine/phrase.ts";
import { Battlefield } from "../../src/plans/scene/battlefield.ts";
import { displayOfValues, friendlySideAmong, levyFrom, planEnlisting } from "../../src/plans/scene/enlist.ts";
import { plotsOn } from "../../src/plans/scene/layout.ts";
import { distinctNames } from "../../src/plans/distinct-names.ts";
import { faultOf, inEnglish } from "../support/battles.ts";
import { groundFor } from "./scene-support.ts";

const [crusade, celesia] = DISPLAYS;
const ground = groundFor(crusade);
const field = new Battlefield(ground, crusade);
const NOBODY = { units: [], characters: [] };
const [NORTH, SOUTH] = [ground.sceneY, ground.sceneY + ground.sceneHeight - ground.size];

const recruit = (name, more = {}) => ({
  uuid: name,
  name,
  display: crusade,
  x: 1700,
  y: SOUTH,
  width: 1,
  height: 1,
  isWipedOut: false,
  muster: (called) => ({ units: [{ id: "unit", name: called }], characters: [] }),
  ...more,
});
const inDraft = { service: { battle: "draft", isDraft: true } };
const inBattle = { service: { battle: "battle", isDraft: false } };

test.each([
  [["Pikemen", "Knights", "Pikemen"], [], ["Pikemen 1", "Knights", "Pikemen 2"]],
  [["Pikemen"], ["Pikemen 1", "Pikemen 3"], ["Pikemen 2"]],
  [["Pikemen"], ["Pikemen"], ["Pikemen 2"]],
  [["Pikemen", "Pikemen 1", "Pikemen 3", "Pikemen 3"], [], ["Pikemen 2", "Pikemen 1", "Pikemen 3", "Pikemen 4"]],
])("%j beside %j are called %j", (names, taken, called) => {
  expect(distinctNames(names, taken)).toEqual(called);
});

test("no two units get one name, and names that differ already stay as they are on a second draft", () => {
  const names = fc.array(fc.constantFrom("A", "A 1", "A 2", "A 02", "A 1 1", "B", "7"));
  const property = fc.property(names, names, (newcomers, taken) => {
    const called = distinctNames(newcomers, taken);
    expect(new Set([...called, ...taken]).size).toBe(called.length + new Set(taken).size);
    expect(distinctNames(called, taken)).toEqual(called);
  });
  fc.assert(property, { seed: 3 });
});

test("a scene that has a draft gives that one, with the tokens that are not in it yet", () => {
  const levy = levyFrom(ground, [recruit("Old", inDraft), recruit("New")]);
  expect([levy.draft, levy.recruits.map(({ name }) => name), levy.warnings]).toEqual(["draft", ["New"], []]);
});

test("the battlefield decides the rule set, and each token that is left out is named with the reason", () => {
  const tokens = [
    recruit("Knights"),
    recruit("Pikemen"),
    recruit("Watch", { display: celesia }),
    recruit("Fallen", { display: celesia, isWipedOut: true }),
    recruit("Busy", { display: celesia, ...inBattle }),
  ];
  const { display, recruits, warnings } = levyFrom(groundFor(celesia), tokens);
  expect([display.rules.id, recruits.map(({ name }) => name)]).toEqual(["celesia", ["Watch"]]);
  expect(warnings.map((warning) => inEnglish(warning))).toEqual([
    expect.stringMatching(/Celesia battlefield.*FATE Crusade units.*Knights.*Pikemen/),
    expect.stringMatching(/no soldiers: Fallen/),
    expect.stringMatching(/in a battle already: Busy/),
  ]);
});

test("with no battlefield, most of the tokens decide", () => {
  const tokens = [recruit("Knights"), ...["Watch", "Mob"].map((name) => recruit(name, { display: celesia }))];
  const { display, warnings } = levyFrom({ ...ground, regions: [] }, tokens);
  expect([display.rules.id, inEnglish(warnings[0])]).toEqual(["celesia", expect.stringContaining("Knights")]);
});

test.each([
  [[], "no unit tokens"],
  [[recruit("Busy", inBattle)], "Every unit on this scene is in a battle already"],
  [[recruit("Fallen", { isWipedOut: true })], "no soldiers: Fallen"],
  [[recruit("Watch", { display: celesia })], "FATE Crusade battlefield, on which Celesia units cannot fight: Watch"],
])("a scene on which none can fight says why (%#)", (tokens, reason) => {
  expect(faultOf(() => levyFrom(ground, tokens))).toContain(reason);
});

test("tokens take sides by disposition, and neutral ones by their half of the field", () => {
  const tokens = [
    recruit("Friend", { isFriendly: true, y: NORTH }),
    recruit("Foe", { isFriendly: false }),
    recruit("Northerner", { y: NORTH }),
    recruit("Southerner"),
  ];
  const { newcomers, enlisted } = planEnlisting(field, tokens, friendlySideAmong(tokens, field), NOBODY);
  expect(newcomers.map(({ units }) => units.map(({ name, section }) => `${name}: ${String(section)}`))).toEqual([
    ["Foe: support", "Southerner: support"],
    ["Friend: support", "Northerner: support"],
  ]);
  expect(enlisted.map(({ isFriendly }) => isFriendly)).toEqual([true, false, true, false]);
  expect(new Set(enlisted.map(({ unit }) => unit)).size).toBe(4);
});

test("the second linked token of one actor is given an actor of its own", () => {
  const tokens = ["one", "two"].map((uuid) =>
    recruit("Mob", { uuid, actor: { uuid: "Actor.mob", unlinked: `${uuid}.Actor` } }),
  );
  expect(planEnlisting(field, tokens, 0, NOBODY).enlisted).toMatchObject([
    { name: "Mob 1", actor: "Actor.mob", mustUnlink: false },
    { name: "Mob 2", actor: "two.Actor", mustUnlink: true },
  ]);
});

test("a token whose numbers make no unit is named", () => {
  const muster = () => {
    throw new Fault(phrase("verbatim", { text: "No such type." }));
  };
  expect(faultOf(() => planEnlisting(field, [recruit("Odd", { muster })], 0, NOBODY))).toMatch(/Odd.*No such type/);
});

test.each(DISPLAYS)("every template of $rules.id is known by its numbers alone", (display) => {
  const troops = JSON.parse(readFileSync(`packs/troops/${display.rules.id}.json`, "utf8"));
  expect(troops.filter(({ unit }) => displayOfValues(unit) !== display)).toEqual([]);
});

test("a map with too few squares for every zone is refused", () => {
  expect(faultOf(() => plotsOn({ ...ground, sceneHeight: 300 }, celesia))).toContain("too few squares");
});
