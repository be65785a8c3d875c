import { describe, expect, test } from "vitest";
import { tellingOf } from "../../src/displays/telling/index.ts";
import { readRecord } from "../../src/files/record.ts";
import { ENGLISH } from "../../src/text/english.ts";
import released from "../cases/format-1.json";
import { battleFile, person, troops } from "../browser/support/worlds.ts";
import { celesiaFile, inAction, toAction } from "../support/celesia-battles.ts";
import { cardsOf, perspective, recordOfFile } from "../support/perspectives.ts";
import { html } from "../support/simulation/markup.ts";

const stepsOf = (json, viewer?) => cardsOf(perspective(recordOfFile(json), viewer));
const sentences = (json, viewer?) => stepsOf(json, viewer).map(({ sentence }) => sentence);

const leaves = (node, path) =>
  typeof node === "string" || "other" in node
    ? [[path, node]]
    : Object.entries(node).flatMap(([step, inner]) => leaves(inner, `${path}.${step}`));

test.each(["crusade", "celesia"])("every kind of order in %s has its own telling", (id) => {
  const { BATTLELINE: words } = ENGLISH;
  const keys = [
    ...leaves(words[id].headline, `${id}.headline`),
    ...leaves(words.scenario.headline, "scenario.headline"),
    ...leaves(words.headline, "headline"),
  ].map(([key]) => key);
  expect(keys.filter((key) => !tellingOf({ id }).headlines[key])).toEqual([]);
});

test("nothing that is told of a name depends on whether it is singular or plural", () => {
  const predicates = leaves(ENGLISH.BATTLELINE.told, "told")
    .flatMap(([, words]) => (typeof words === "string" ? words : Object.values(words)))
    .filter((words) => /^[a-z]/.test(words));
  expect(predicates.filter((words) => /\b(is|are|was|were|has|have|its|their|itself)\b/.test(words))).toEqual([]);
});

describe("a Celesia round", () => {
  const names = { a: { name: "The Dragon" }, b: { name: "Ghouls" } };
  const round = inAction(
    [
      { order: "melee", unit: "a", target: "b", dice: [19] },
      { order: "done", unit: "a" },
      { order: "melee", unit: "b", target: "a", dice: [2] },
      { order: "done", unit: "b" },
      { order: "casualties", unit: "b", dice: [2] },
      { order: "settle" },
      { order: "rout", unit: "b", dice: [2, 3] },
    ],
    names,
  );

  test("is told order by order", () => {
    expect(sentences(round).slice(toAction().length)).toEqual([
      "The Dragon struck Ghouls, who took 9 casualties.",
      "The Dragon ended the turn.",
      "Ghouls attacked The Dragon in vain.",
      "Ghouls ended the turn.",
      "Ghouls bore the losses with one of two sections standing.",
      "Ghouls lost a section.",
      "Ghouls wavered, grew fatigued, and lost 3 Morale.",
    ]);
  });

  test("is told without the numbers that a player may not know", () => {
    const told = sentences(round, { holds: [{ kind: "unit", id: "a" }], hideEnemyNumbers: true, hideEnemyNames: true });
    expect([told[3], told[7]]).toEqual(["The Dragon struck Enemy unit 1.", "Enemy unit 1 bore the losses."]);
  });

  test("has its sections drawn, with words for those who cannot see them", () => {
    const card = html("card", { steps: [stepsOf(round)[7]] });
    expect(card).toContain('role="img" aria-label="Sections of Ghouls: empty and 1 hit point"');
    expect(card.match(/(?<=--battleline-filled: )\d+%/g)).toEqual(["0%", "20%"]);
  });

  test("does not say that a unit wavered if its reroll held it", () => {
    const log = [...toAction(), { order: "done", unit: "a" }, { order: "done", unit: "b" }, { order: "settle" }];
    const file = celesiaFile([...log, { order: "rout", unit: "a", dice: [2, 20] }], {
      boons: ["holdTheLine"],
      a: { boon: "holdTheLine" },
    });
    expect(sentences(file).at(-1)).toBe("A held together and grew fatigued.");
  });
});

test("a Crusade charge is told with its loser, and the victory that it brings", () => {
  const charge = (...dice) =>
    sentences({
      ...battleFile([troops("Guard")], [troops("Mob")]),
      log: [{ order: "charge", unit: "guard", target: "mob", dice }],
    });
  expect([...charge(5, 7), ...charge(10, 2)]).toEqual([
    "Guard charged Mob and lost 2 Morale.",
    "Guard charged Mob, who lost 8 Morale and broke. Victory for Red.",
  ]);
});

test("a deed and an event are told before what comes of them", () => {
  const orders = [{ order: "adjust", unit: "mob", morale: -2 }];
  const file = battleFile({ characters: [person("Ada")], units: [troops("Guard")] }, [troops("Mob")]);
  const scenario = {
    deeds: [{ id: "raid", name: "Raid", army: "red", difficulty: 5, success: orders }],
    events: [{ id: "hail", name: "Hail", orders }],
  };
  const log = [
    { order: "deed", deed: "raid", characters: ["ada"], dice: [9] },
    { order: "trigger", event: "hail" },
  ];
  expect(sentences({ ...file, scenario, log })).toEqual([
    "Ada succeeded at “Raid”. Mob lost 2 Morale.",
    "Event: Hail. Mob lost 2 Morale.",
  ]);
});

test.each(released)("a $flags.ruleset battle stored by the first release is told in sentences", ({ flags }) => {
  for (const { sentence, headline } of cardsOf(perspective(readRecord(flags)))) {
    expect(sentence).toMatch(/^[^{}]+\.$/);
    expect(sentence).not.toContain(`${headline}.`);
  }
});
