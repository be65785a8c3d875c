import fc from "fast-check";
import { expect, test } from "vitest";
import { unitRef } from "../../../src/engine/phrase.ts";
import { offersFor, refusalOf } from "../../../src/engine/order.ts";
import { piecesOf } from "../../../src/engine/state.ts";
import { asSeen } from "../../../src/engine/view.ts";
import { readBattle } from "../../../src/files/battle-file.ts";
import { english } from "../../../src/text/english.ts";
import { Narrator } from "../../../src/text/narrator.ts";
import { battleFile, play, unit } from "../../support/battles.ts";
import { anyCrusadeBattle } from "../../support/random-battles.ts";
import { randomPlay } from "../../support/random-play.ts";
import { sized } from "../../support/samples.ts";

const viewer = (more = {}) => ({
  armies: ["red"],
  characters: [],
  hideEnemyNumbers: false,
  hideEnemyNames: false,
  ...more,
});

function seen(json, who = viewer()) {
  const { ruleset, state, steps } = play(json);
  const view = ruleset.view(state, who);
  const narrator = new Narrator(english, view);
  return { view, narrator, told: steps.map((step) => asSeen(view, step)), veil: (id) => view.veil(unitRef(id)) };
}

const reserve = {
  characters: [{ id: "spy", name: "Secret Spy", command: 2 }],
  units: [
    unit("foot"),
    unit("reserve", { name: "Secret Reserve", type: "cavalry", soldiers: 777, section: "support", commander: "spy" }),
  ],
};

test("a hidden enemy and its leaders have no name or numbers in a view, and its own army sees it", () => {
  const json = battleFile([unit("guard")], reserve);
  expect(JSON.stringify(seen(json).view.state)).not.toMatch(/Secret|777|"cavalry"/);
  expect(seen(json, viewer({ armies: ["blue"] })).veil("reserve").hidden).toBeUndefined();
  expect(seen(json, viewer({ armies: [] })).veil("reserve").hidden).toBe(true);
});

test("an order among hidden pieces is not told at all", () => {
  const { told, narrator } = seen(
    battleFile([unit("guard")], reserve, { log: [{ order: "adjust", unit: "reserve", morale: -1, note: "Secret" }] }),
  );
  expect([narrator.say(told[0].headline), told[0].report]).toEqual(["Something happens out of sight", []]);
});

test("a reinforcement that arrives hidden is not told either", () => {
  const log = [{ order: "reinforce", army: "blue", units: [unit("late", { section: "support" })] }];
  expect(seen(battleFile([unit("guard")], [unit("foot")], { log })).told[0].unseen).toBe(true);
});

test("a general whose own unit is hidden is known once a hunter has found them", () => {
  const red = { characters: [{ id: "hero" }], units: [unit("guard", { heroes: ["hero"] })] };
  const log = [
    { order: "charge", unit: "guard", target: "foot", dice: [5, 5] },
    { order: "hunt", character: "hero", target: "foot", dice: [9, 6] },
  ];
  const { told, narrator, veil } = seen(battleFile(red, { ...reserve, general: "spy", commandUnit: "foot" }, { log }));
  expect([narrator.say(told[1].report[2].text), veil("reserve").hidden]).toEqual(["hero found Secret Spy.", true]);
});

test("hidden artillery bombards under an alias, with its modifiers as one term", () => {
  const blue = [
    unit("foot"),
    unit("guns", { name: "Secret", type: "artillery", quality: "elite", traits: ["firearms"] }),
  ];
  const { told, narrator } = seen(
    battleFile([unit("guard")], blue, {
      weather: 6,
      log: [{ order: "bombard", unit: "guns", target: "guard", dice: [5, 9] }],
    }),
  );
  expect(narrator.say(told[0].headline)).toBe("Bombard: Unseen artillery against guard");
  expect(told[0].report[0]).toMatchObject({
    total: 7,
    check: { skill: undefined, modifiers: [{ key: "veil.bonus", amount: 2 }] },
  });
});

test("in fog an army without signals sees the Morale of only the units that its player's characters are in", () => {
  const red = {
    signals: false,
    characters: [{ id: "hero" }],
    units: [unit("guard", { heroes: ["hero"] }), unit("bows")],
  };
  const json = battleFile(red, [unit("foot")], { weather: 2, log: [{ order: "adjust", unit: "bows", morale: -5 }] });
  const { veil, told, view } = seen(json, viewer({ characters: ["hero"] }));
  expect(["guard", "bows", "foot"].map((id) => veil(id).health)).toEqual([false, true, false]);
  expect([told[0].report[0].span, view.state.units[1].morale]).toEqual([undefined, 7]);
  const lifted = { ...json, log: Array.from({ length: 3 }, () => ({ order: "endRound" })) };
  expect(seen(lifted).veil("bows").health).toBe(false);
});

test("the enemy's exact Morale becomes a quarter of its bar, and its name a kind and a number", () => {
  const json = battleFile([unit("guard")], [unit("foot", { name: "Secret", soldiers: 333 })], {
    log: [{ order: "adjust", unit: "foot", morale: -7 }],
  });
  const { view, narrator } = seen(json, viewer({ hideEnemyNumbers: true, hideEnemyNames: true }));
  expect(view.state.units[1]).toMatchObject({ morale: 2, maxMorale: 4 });
  expect(JSON.stringify(view.state)).not.toMatch(/Secret|333/);
  expect(narrator.name(unitRef("foot"))).toBe("Infantry 1");
});

test("a player's own orders are open in their view exactly when they are open in truth, Raise Spirits aside", () => {
  const property = fc.property(anyCrusadeBattle, fc.integer(), (json, seed) => {
    const { ruleset, start } = readBattle(json);
    for (const { before } of randomPlay(ruleset, start, seed, 40)) {
      const view = ruleset.view(before, viewer({ hideEnemyNumbers: true, hideEnemyNames: true }));
      const offers = piecesOf(before)
        .filter(({ piece }) => piece.army === "red")
        .flatMap(({ ref }) => offersFor(ruleset, view.state, ref));
      const differing = offers.filter(
        ({ order, refusal }) => order.order !== "raiseSpirits" && !refusal !== !refusalOf(ruleset, before, order),
      );
      expect(differing).toEqual([]);
    }
  });
  fc.assert(property, { seed: 3, numRuns: sized(10, 40) });
});
