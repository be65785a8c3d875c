import { expect, test } from "vitest";
import { ORDER_ICONS } from "../../scripts/order-icons.js";
import { displayFor } from "../../src/displays/index.ts";
import { unitRef } from "../../src/engine/phrase.ts";
import { summaryOf } from "../../src/present/aftermath/summary.ts";
import { arrowBetween } from "../../src/present/tracker/arrow.ts";
import { attacksOf } from "../../src/present/tracker/attacks.ts";
import { strengthOf } from "../../src/present/tracker/strength.ts";
import { celesia } from "../plans/campaign-world.ts";
import { perspective, recordOfFile } from "../support/perspectives.ts";
import { battleFile, seated, troops } from "../support/simulated-table.ts";

const CHARGE = { order: "charge", unit: "guard", target: "foot", dice: [7, 5] };
const RED = { holds: [unitRef("guard")] };

const seenAfter = (log, viewer?, blue = [troops("Foot")]) =>
  perspective(recordOfFile(battleFile([troops("Guard")], blue, { log })), viewer);

const lines = (seen) =>
  attacksOf(seen).map(({ from, to, coming }) =>
    [from, to].map((one) => seen.name(seen.refAt(one))).join(coming ? " ⇢ " : " → "),
  );

test("the bar has the chart's figures, and how they moved in this round alone", () => {
  const seen = seenAfter([CHARGE]);
  const { armies, swing, label } = strengthOf(seen);
  expect(armies.map(({ figure }) => Number(figure))).toEqual(summaryOf(seen).armies.map(({ totals }) => totals.at(-1)));
  expect(label).toContain("Red has 8. Blue has 6, and has lost 2 this round.");
  expect(swing).toEqual({ from: 50, width: 7 });
  expect(strengthOf(seenAfter([CHARGE, { order: "endRound" }])).swing).toBe(false);
});

test("a player's bar is the same with or without a hidden unit", () => {
  const reserve = troops("Reserve", { section: "support", soldiers: 900 });
  expect(strengthOf(seenAfter([CHARGE], RED, [troops("Foot"), reserve]))).toEqual(strengthOf(seenAfter([CHARGE], RED)));
});

test("an army that is wholly out of sight is not shown as beaten", () => {
  const { armies } = strengthOf(seenAfter([], RED, [troops("Reserve", { section: "support" })]));
  expect(armies).toMatchObject([
    { figure: "8", share: 50 },
    { figure: "?", share: 50 },
  ]);
});

test("a player's bar is the same whatever the enemy's secret numbers are", () => {
  const [small, large] = [20, 40].map((baseMorale) =>
    strengthOf(seenAfter([CHARGE], { ...RED, hideEnemyNumbers: true }, [troops("Foot", { baseMorale })])),
  );
  expect(small).toEqual(large);
  expect(small.armies.map(({ figure }) => figure)).toEqual(["8", "?"]);
});

test("in Celesia the bar counts hit points", () => {
  const seen = perspective(recordOfFile(celesia([])));
  const hitPoints = seen.state.units.map(({ sections }) => sections.reduce((all, one) => all + one.hitPoints, 0));
  expect(strengthOf(seen).armies.map(({ figure }) => Number(figure))).toEqual(hitPoints);
});

test("the line of the latest attack lasts until the round ends", () => {
  expect([[], [CHARGE], [CHARGE, { order: "endRound" }]].map((log) => lines(seenAfter(log)))).toEqual([
    [],
    ["Guard → Foot"],
    [],
  ]);
});

test("battering takes the line to the wall, and from a hidden unit leaves none", () => {
  const terrain = [{ id: "gate", section: "center", army: "blue", wall: 1 }];
  const red = [troops("Guard", { section: "left" }), troops("Guns", { type: "artillery" })];
  const log = [CHARGE, { order: "batter", unit: "guns", wall: "gate", dice: [10] }];
  const record = recordOfFile(battleFile(red, [troops("Foot", { section: "left" })], { terrain, log }));
  const seen = perspective(record);
  expect(attacksOf(perspective(record, { holds: [unitRef("foot")] }))).toEqual([]);
  expect(attacksOf(seen)).toEqual([{ from: "unit-1", wall: "gate", side: "attacker", coming: false }]);
  expect(seen.display.field.zone(seen.state, "center").marks).toMatchObject([{ wall: "gate" }]);
});

test("no line leads to a hidden attacker", () => {
  const blue = [troops("Foot"), troops("Guns", { type: "artillery", section: "support" })];
  const log = [{ order: "bombard", unit: "guns", target: "guard", dice: [5, 5] }];
  expect([undefined, RED].map((viewer) => lines(seenAfter(log, viewer, blue)))).toEqual([["Guns → Guard"], []]);
});

test("a declared attack has a line only for those who may read it", async () => {
  const battle = battleFile([troops("Guard", { owner: "ann" })], [troops("Foot", { owner: "bo" })]);
  const { gm, ann, bo } = await seated(battle, { settings: { declareFirst: true } });
  await ann.order("Guard", "Charge", "Foot");
  expect([gm, ann, bo].map(({ seen }) => lines(seen))).toEqual([["Guard ⇢ Foot"], ["Guard ⇢ Foot"], []]);
});

test("an arrow runs from edge to edge", () => {
  const box = (top) => ({ left: 0, top, width: 100, height: 40 });
  expect(arrowBetween(box(0), box(200))).toMatch(/^M50 36Q\d+ 120 50 204M/);
});

test.each(["crusade", "celesia"])("each order of %s has a picture for the hotbar", (ruleset) => {
  const drawn = ORDER_ICONS.map(({ icon }) => icon);
  const orders = Object.entries(displayFor(ruleset).menu.icons).filter(([order]) => !order.startsWith("adjust."));
  expect(orders.filter(([, icon]) => !drawn.includes(icon))).toEqual([]);
});
