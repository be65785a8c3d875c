import { describe, expect, test } from "vitest";
import { characterRef, unitRef } from "../../src/engine/phrase.ts";
import { menuFor, nameOfAim } from "../../src/present/orders/menu.ts";
import { unitContext } from "../../src/present/pieces.ts";
import { stripOf } from "../../src/present/scenario/story.ts";
import { battleFile, play, unit } from "../support/battles.ts";
import { celesiaFile, inAction, toAction } from "../support/celesia-battles.ts";
import { cardTexts, everythingShown, perspective, recordOf, recordOfFile } from "../support/perspectives.ts";

const seenBy = (json, holds, settings) => perspective(recordOfFile(json), { holds, ...settings });
const button = (seen, id, name) => menuFor(seen, unitRef(id)).find((command) => command.id === name);
const inSight = (seen) => seen.state.units.map(({ id }) => unitRef(id)).filter((ref) => seen.sees(ref));
const gauge = (seen, id) => unitContext(seen, id).gauge.text;

describe("hidden units and their leaders", () => {
  const blue = {
    general: "zzmage",
    characters: [{ id: "zzmage", sorcery: 2, command: 3 }],
    units: [
      unit("foot"),
      unit("zzreserve", { section: "support", commander: "zzmage" }),
      unit("zzguns", { type: "artillery" }),
      unit("zzambush", { type: "ranged", section: "left" }),
    ],
  };
  const red = {
    characters: [{ id: "ada", sorcery: 1 }],
    units: [unit("guard", { soldiers: 500, commander: "ada" }), unit("engines", { type: "artillery" })],
  };
  const holds = [characterRef("ada"), unitRef("engines")];
  const file = (log) => battleFile(red, blue, { terrain: [{ name: "Wood", section: "left", conceals: true }], log });
  const log = [
    { order: "commandArmy", dice: [2, 8] },
    { order: "favor", unit: "zzreserve" },
    { order: "adjust", unit: "zzreserve", morale: -1, note: "Zznote" },
    { order: "bombard", unit: "zzguns", target: "guard", dice: [5, 5] },
    { order: "cast", character: "zzmage", effect: "hex", target: "guard", dice: [6, 5] },
    { order: "bombard", unit: "engines", target: "zzguns", dice: [5, 5] },
  ];

  test("appear nowhere", () => {
    const seen = seenBy(file(log), holds);
    expect(cardTexts(seen).map(([headline]) => headline)).toEqual(
      [
        /Command the Army/,
        /out of sight/,
        /out of sight/,
        /Unseen artillery against guard/,
        /Someone unseen against guard/,
        /engines against Unseen artillery/,
      ].map((words) => expect.stringMatching(words)),
    );
    expect(inSight(seen)).toHaveLength(3);
    expect(button(seen, "guard", "charge").choices.map(({ aim }) => nameOfAim(seen, aim))).toEqual(["foot"]);
    expect(everythingShown(seen)).not.toMatch(/zz(mage|reserve|guns|ambush|note)/i);
  });

  test("appear once they give themselves away, unless that is undone", () => {
    const record = recordOfFile(file([...log, { order: "shoot", unit: "zzambush", target: "guard", dice: [5, 5] }]));
    const seen = perspective(record, { holds });
    expect(inSight(seen)).toContainEqual(unitRef("zzambush"));
    expect(unitContext(seen, "zzambush")).toMatchObject({ name: "zzambush", zone: "left" });
    const undone = perspective({ ...record, head: "e5" }, { holds });
    expect(cardTexts(undone).at(-1)[0]).toContain("An unseen unit");
    expect(everythingShown(undone)).not.toMatch(/zzambush/i);
  });

  test("do not hide that a spell was countered", () => {
    const cast = { order: "cast", character: "ada", effect: "hex", target: "foot", counter: "zzmage", dice: [6, 5] };
    expect(cardTexts(seenBy(file([cast]), holds))[0]).toContain("Someone unseen countered the spell.");
  });
});

test("aliases are numbered as their units come into sight, and keep their numbers", () => {
  const riders = (id, section) => unit(id, { type: "cavalry", section });
  const names = (...log) => {
    const json = battleFile([unit("a")], [riders("reserve", "support"), riders("van", "center")], { log });
    const seen = seenBy(json, [unitRef("a")], { hideEnemyNames: true });
    return inSight(seen).map((ref) => seen.name(ref));
  };
  const forward = { order: "move", unit: "reserve", to: "left" };
  expect(names()).toEqual(["a", "Cavalry 1"]);
  expect(names(forward)).toEqual(["a", "Cavalry 2", "Cavalry 1"]);
  expect(names(forward, { order: "move", unit: "van", to: "support" })).toEqual(["a", "Cavalry 2"]);
});

test("an enemy that withdraws out of sight leaves a word, and its old cards stay as they were", () => {
  const cards = (...log) => cardTexts(seenBy(battleFile([unit("a")], [unit("b")], { log }), [unitRef("a")]));
  const charge = { order: "charge", unit: "a", target: "b", dice: [6, 5] };
  const [first, second] = cards(charge, { order: "move", unit: "b", to: "support" });
  expect(first).toEqual(cards(charge)[0]);
  expect(second.at(-1)).toBe("b is now out of sight.");
});

test("in fog a player sees the Morale only of the unit that their character is in", () => {
  const red = {
    signals: false,
    characters: [{ id: "ada" }, { id: "sergeant" }],
    units: [unit("guard", { commander: "ada" }), unit("levy", { soldiers: 4300, commander: "sergeant" })],
  };
  const file = (...log) => battleFile(red, [unit("foot")], { weather: 2, log });
  const holds = [characterRef("ada"), unitRef("levy")];
  const loss = { order: "adjust", unit: "levy", morale: -4 };
  expect(gauge(perspective(recordOfFile(file())), "levy")).toBe("91/91");

  const seen = seenBy(file(loss), holds);
  expect(cardTexts(seen)[0][1]).toContain("levy Morale −4");
  expect([gauge(seen, "levy"), gauge(seen, "guard")]).toEqual(["?", "7/7"]);
  expect(everythingShown(seen)).not.toMatch(/\b(87|90|91)\b/);
  expect(gauge(seenBy(file(loss, { order: "adjust", weather: 1 }), holds), "levy")).toBe("87/91");
});

test("the settings hide the enemy's exact numbers and names, on old cards and in refusals too", () => {
  const horde = unit("zzhorde", { soldiers: 4321, quality: "elite", commander: "zzchief", section: "right" });
  const json = battleFile(
    [unit("bows", { type: "ranged" }), unit("guard", { section: "left" })],
    { characters: [{ id: "zzchief", command: 3, fatePoints: 77 }], units: [horde] },
    {
      terrain: [{ name: "Hill", section: "right", modifier: 1 }],
      log: [{ order: "shoot", unit: "bows", target: "zzhorde", dice: [9, 5] }],
    },
  );
  const holds = [unitRef("bows"), unitRef("guard")];
  const settings = { hideEnemyNumbers: true, hideEnemyNames: true };
  expect(cardTexts(seenBy(json, holds)).join()).toMatch(/Command of zzchief \+3.*94 → 91/);
  expect(cardTexts(seenBy(json, undefined, settings)).join()).toContain("94 → 91");

  const seen = seenBy(json, holds, settings);
  expect(cardTexts(seen).join()).toContain("Infantry 1, Command: 5 (Bonus +4) = 9,Infantry 1 Morale −3 (");
  expect(unitContext(seen, "zzhorde").leaders).toMatchObject([{ name: "Enemy leader 1" }]);
  expect(seen.say(button(seen, "guard", "charge").whyNot)).toMatch(/guard cannot reach Right wing/);
  expect(everythingShown(seen)).not.toMatch(/zzhorde|zzchief|elite|(?<![.\d])\b(4321|94|91|77)\b(?![.%])/i);
});

describe("in Celesia", () => {
  const melee = (face) => ({ order: "melee", unit: "a", target: "b", dice: [face] });

  test("an enemy's Triage does not name their boon", () => {
    const json = inAction([{ order: "triage", unit: "a" }], { boons: ["triage"], a: { boon: "triage" } });
    expect(everythingShown(seenBy(json, [unitRef("b")]))).not.toMatch(/triage|healing|kit-medical/i);
  });

  test("a hit reads the same whatever the hidden DV is", () => {
    const shown = (defense) =>
      everythingShown(seenBy(inAction([melee(19)], { b: { defense } }), [unitRef("a")], { hideEnemyNumbers: true }));
    expect(shown(3)).toBe(shown(0));
  });

  test("a blind roll's card tells what came of it, and nothing of the die", () => {
    const played = play(inAction([melee(20)]));
    const steps = played.steps.map((step) => ({ ...step, privateDice: true }));
    const [, ...lines] = cardTexts(perspective(recordOf({ ...played, steps }), { holds: [unitRef("a")] })).at(-1);
    expect(lines).toEqual(["A hit on b.", expect.stringMatching(/^b Pending casualties .*\(\)$/)]);
  });

  test("a spy's card still names the tactic when the round is over", () => {
    const log = [
      ...toAction({}, [18, 2]),
      { order: "spy", target: "b" },
      ...["a", "b"].map((id) => ({ order: "done", unit: id })),
      { order: "settle" },
      ...["a", "b"].map((id) => ({ order: "rout", unit: id, dice: [19] })),
    ];
    const seen = seenBy(celesiaFile(log, { b: { tactics: ["skirmishers"], tactic: "skirmishers" } }), [unitRef("a")]);
    expect(seen.state.round).toBe(2);
    expect(cardTexts(seen)[3]).toContain("The tactic of b is Skirmishers.");
    expect(unitContext(seen, "b").badges).toContain("Tactic unseen");
  });
});

test("what a hero needs against soldiers is as secret as their quality", () => {
  const red = { characters: [{ id: "ada", combat: 3 }], units: [unit("guard", { heroes: ["ada"] })] };
  const log = [
    { order: "charge", unit: "guard", target: "foot", dice: [5, 5] },
    { order: "heroFight", character: "ada", target: "foot", dice: [9] },
  ];
  const file = battleFile(red, [unit("foot", { quality: "elite" })], { log });
  const card = (hideEnemyNumbers) => cardTexts(seenBy(file, [characterRef("ada")], { hideEnemyNumbers })).at(-1);
  expect(card(false).join()).toContain("needs 8");
  expect(card(true).join()).not.toContain("needs");
});

test("a unit that changes sides is named on that card to those who knew it", () => {
  const log = [{ order: "changeSides", unit: "turncoats" }];
  const file = battleFile([unit("guard"), unit("turncoats")], [unit("foot")], { log });
  const [card] = cardTexts(seenBy(file, [unitRef("guard")], { hideEnemyNames: true }));
  expect(card.join()).toContain("turncoats goes over");
});

test("an objective counts together the units that its reader has not seen", () => {
  const blue = [unit("foot"), unit("zzone", { section: "support" }), unit("zztwo", { section: "support" })];
  const objectives = [{ id: "rout", army: "red", when: { lost: ["foot", "zzone", "zztwo"] }, wins: true }];
  const seen = seenBy({ ...battleFile([unit("guard")], blue), scenario: { objectives } }, [unitRef("guard")]);
  expect(stripOf(seen).objectives[0].sentence).toContain("foot and 2 units yet to be seen are lost");
});
