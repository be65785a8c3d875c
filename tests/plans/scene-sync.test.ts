import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../src/engine/replay.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import { undeployed } from "../../src/plans/scene/deploy.ts";
import { isLive } from "../../src/plans/scene/link.ts";
import { planRelease } from "../../src/plans/scene/sync.ts";
import { battleFile, unit } from "../support/battles.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { randomPlay } from "../support/random-play.ts";
import { sized } from "../support/samples.ts";
import { battleAfter, battleFrom, Stage, tableWith, tokenFor, tokenOfCharacter } from "./scene-support.ts";

const skirmish = battleFile(
  [unit("swords", { name: "Swords", section: "left", actor: "Actor.anns" }), unit("horse", { type: "cavalry" })],
  [unit("spears"), unit("engines", { type: "artillery" })],
);
const atStart = battleAfter(skirmish);
const MOVE = { order: "move", unit: "swords", to: "center" };
const staged = (battle = atStart, table?) => new Stage(battle).sync(battle, table);
const placeOf = ({ x, y }) => ({ x, y });

test.each([
  ["Crusade", anyCrusadeBattle],
  ["Celesia", anyCelesiaBattle],
])(
  "%s: after a sync every token is in its unit's zone, and a second sync writes nothing",
  (_name, anyBattle) => {
    const visits = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
    const property = fc.property(anyBattle, fc.nat(), visits, fc.boolean(), (json, seed, stops, hides) => {
      const file = readBattle(json);
      const log = [...randomPlay(file.ruleset, file.start, seed, 40)].flatMap(({ result }) =>
        result.status === "done" ? [{ ...result.step.order, dice: result.step.dice }] : [],
      );
      const { steps } = replay(file.ruleset, file.start, log);
      const table = tableWith({ hideEnemyNumbers: hides, hideEnemyNames: hides });
      const stage = new Stage(battleFrom(file, steps), (index) => 1 + (index % 2));
      stage.tokens.push(...file.start.characters.map((one, index) => tokenOfCharacter(one, index > 0)));
      // Forwards and backwards, as by redo and undo, and then to the end.
      for (const count of [...stops.map((stop) => stop % (steps.length + 1)), steps.length]) {
        const battle = battleFrom(file, steps.slice(0, count));
        expect(stage.sync(battle, table).plan(battle, table)).toEqual([]);
        for (const { id } of battle.state.units)
          expect(stage.zoneOf(id)).toBe(battle.display.tiles.unit(battle.state, id).zone);
      }
    });
    fc.assert(property, { seed: 11, numRuns: sized(4, 10) });
  },
  60_000,
);

test("a token follows the order that ends the battle, and is the GM's to arrange afterwards", () => {
  const ended = battleAfter(skirmish, [MOVE, { order: "end", winner: "red" }]);
  const stage = staged().sync(ended);
  expect(stage.zoneOf("swords")).toBe("center");
  Object.assign(stage.token("swords"), { x: 0, y: 0 });
  expect(stage.plan(ended)).toEqual([]);
});

test("the tokens of a battle that an earlier version finished stay where they are", () => {
  const stage = staged();
  for (const token of stage.tokens) token.followed = undefined;
  expect(stage.sync(battleAfter(skirmish, [MOVE, { order: "end", winner: "red" }])).zoneOf("swords")).toBe("left");
});

test("a charge within a section takes the charger to its target, once", () => {
  const stage = staged();
  const target = placeOf(stage.token("spears"));
  expect(stage.field.areSideBySide(stage.token("horse"), stage.token("spears"))).toBe(false);
  const charged = battleAfter(skirmish, [{ order: "charge", unit: "horse", target: "spears", dice: [5, 5] }]);
  stage.sync(charged);
  expect(stage.field.areSideBySide(stage.token("horse"), stage.token("spears"))).toBe(true);
  expect(placeOf(stage.token("spears"))).toEqual(target);
  stage.token("horse").y += 200;
  expect(stage.plan(charged)).toEqual([]);
});

test.each([2, 5])("no name lies on another, or on a token, where %i units a side meet in one section", (count) => {
  const army = (side) => Array.from({ length: count }, (_unit, at) => unit(`${side}${at}`, { name: "Vale Knights" }));
  const json = battleFile(army("red"), army("blue"));
  const charges = [0, 1].map((at) => ({ order: "charge", unit: `red${at}`, target: `blue${at}`, dice: [5, 5] }));
  const { field, tokens } = staged(battleAfter(json)).sync(battleAfter(json, charges));
  const clashing = tokens.filter((one) => tokens.some((other) => other !== one && field.clash(one, other)));
  expect(clashing.map(({ uuid }) => uuid)).toEqual([]);
});

test("a token that has just been dragged waits for its order, and goes back if none comes", () => {
  const stage = staged();
  const swords = Object.assign(stage.token("swords"), { x: stage.token("swords").x + 1600, draggedFrom: "left" });
  expect(stage.sync(atStart).zoneOf("swords")).toBe("right");
  swords.draggedFrom = undefined;
  expect(stage.sync(atStart).zoneOf("swords")).toBe("left");
});

test("a token takes its unit's name as it joins, and keeps one that the GM gives it later", () => {
  const stage = staged();
  expect(stage.token("swords").name).toBe("Swords");
  stage.token("swords").name = "Strangers";
  expect(stage.sync(battleAfter(skirmish, [MOVE])).token("swords").name).toBe("Strangers");
});

test("a token is lent to its unit's player only while the battle is on the table", () => {
  const stage = staged();
  const borrowers = () => stage.tokens.map(({ actor }) => actor.borrowers);
  expect(borrowers()).toEqual([["ann"], [], [], []]);
  stage.sync(atStart, tableWith({}, "another"));
  expect(borrowers()).toEqual([[], [], [], []]);
});

test("an actor of the world's shows one unit, and only of the battle on the table", () => {
  const stage = new Stage(atStart);
  const actor = { ...tokenFor("shared").actor, isToken: false };
  for (const id of ["swords", "engines"]) stage.token(id).actor = actor;
  expect(stage.sync(atStart, tableWith({}, "another")).token("swords").actor.gauge).toEqual({});
  expect(stage.sync(atStart).plan(atStart)).toEqual([]);
});

test("no token gives a secret away, and a battle that is deleted takes its veils and bars along", () => {
  const secret = tableWith({ hideEnemyNumbers: true, hideEnemyNames: true });
  const stage = staged(atStart, secret);
  const [spears, engines] = [stage.token("spears"), stage.token("engines")];
  expect([spears.actor.gauge, spears.showsName, engines.hidden]).toEqual([{ value: 4, max: 4 }, false, true]);
  const spotted = battleAfter(skirmish, [{ order: "adjust", unit: "engines", section: "center" }]);
  stage.sync(spotted);
  expect([spears.actor.gauge, engines.hidden]).toEqual([{ value: 8, max: 8 }, false]);
  stage.sync(atStart);
  expect(engines.hidden).toBe(true);
  stage.write(planRelease("battle", stage.tokens));
  expect([engines.hidden, spears.showsBar]).toEqual([false, false]);
});

test("fog takes the bar off a token whose Morale its own side may not see", () => {
  const foggy = structuredClone(skirmish);
  foggy.setup.weather = 2;
  foggy.setup.armies[0].signals = false;
  const stage = staged(battleAfter(foggy));
  expect([stage.token("spears").actor.gauge, stage.token("horse").showsBar]).toEqual([{ value: 8, max: 8 }, false]);
});

test("the token of a reinforcement that was undone serves it again on a redo, and never a namesake", () => {
  const reinforce = [{ order: "reinforce", army: "red", units: [unit("levy")] }];
  const [first, namesake] = [battleAfter(skirmish, reinforce), battleAfter(skirmish, reinforce, "other")];
  const stage = staged(first);
  const links = stage.tokens.map(({ link }) => link);
  expect([atStart, first, namesake].map((battle) => isLive(stage.token("levy").link, battle))).toEqual([
    false,
    true,
    false,
  ]);
  expect([undeployed(first, links), undeployed(namesake, links)]).toEqual([[], ["levy"]]);
});

test("a token does not serve a unit of its id that came from another actor", () => {
  const linkFrom = (actor) => ({ ...tokenFor("swords").link, actor });
  expect(["Actor.anns", "Actor.other"].map((actor) => isLive(linkFrom(actor), atStart))).toEqual([true, false]);
});
