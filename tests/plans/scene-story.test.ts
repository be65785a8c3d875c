// What a scenario shows on a scene: its ground on the labels, and its turns of fortune on the tokens.
import { expect, test } from "vitest";
import { planArrivals } from "../../src/plans/scene/arrivals.ts";
import { Battlefield } from "../../src/plans/scene/battlefield.ts";
import { missingLabels, rewrittenLabels } from "../../src/plans/scene/labels.ts";
import { zoneLabels } from "../../src/present/scene/zone-labels.ts";
import { english } from "../../src/text/english.ts";
import { battleFile, unit } from "../support/battles.ts";
import { battleAfter, Stage, tableWith, tokenFor } from "./scene-support.ts";

const siege = battleFile(
  [unit("swords", { actor: "Actor.anns", section: "support" }), unit("horse", { section: "left" })],
  [unit("spears"), unit("sellswords", { section: "right" }), unit("reserve", { section: "support" })],
);
siege.setup.places = [{ at: "center", name: "The Gate" }];
siege.setup.terrain = [{ id: "gate", name: "Oak doors", section: "center", army: "blue", wall: 12 }];
siege.scenario = {
  events: [{ id: "relief", orders: [{ order: "reinforce", army: "blue", units: [unit("relief")] }] }],
};

const atStart = battleAfter(siege);
const after = (...log) => battleAfter(siege, log);
const textsOf = (battle) => zoneLabels(battle, tableWith({ hideEnemyNumbers: true, hideEnemyNames: true }), english);
const { field } = new Stage(atStart);
const labelsAtStart = () =>
  missingLabels(field, [], textsOf(atStart)).map(({ flags, ...label }) => ({
    ...label,
    ...flags.battleline,
    id: flags.battleline.zone,
  }));

test("a label gives its place's name and its wall, and follows the wall down", () => {
  const labels = labelsAtStart();
  const gate = labels.find(({ id }) => id === "center");
  expect(gate.text).toMatch(/^The Gate\nOak doors: 12 of 12 hit points/);
  expect(gate.shape.width).toBeLessThanOrEqual(800);
  expect(rewrittenLabels(field, labels, textsOf(atStart))).toEqual([]);
  const breached = textsOf(after({ order: "adjust", wall: "gate", hitPoints: -12 }));
  expect(rewrittenLabels(field, labels, breached)).toMatchObject([
    { _id: "center", text: "The Gate\nOak doors: breached" },
  ]);
  gate.text = "The GM's own words";
  expect(rewrittenLabels(field, labels, breached)).toEqual([]);
});

test("a place that is named after its wall is named once", () => {
  const named = { ...siege, setup: { ...siege.setup, places: [{ at: "center", name: "Oak doors" }] } };
  expect(textsOf(battleAfter(named))("center")).toMatch(/^Oak doors: 12 of 12/);
});

test("Celesia's small zones have their ground in a few words", () => {
  const army = (id) => ({
    id,
    name: id,
    general: id,
    characters: [{ id, leadership: 1 }],
    units: [{ id, leader: id, cr: 1, soldiers: 100 }],
  });
  const zone = ["center", 5];
  const setup = {
    armies: [army("red"), army("blue")],
    places: [{ at: zone, name: "The Gate" }],
    terrain: [{ zone, type: "hill" }],
    fortifications: [{ id: "wall", type: "stoneWall", zone, army: "blue" }],
  };
  const battle = battleAfter({ format: 1, ruleset: "celesia", setup });
  expect(textsOf(battle)("center-5")).toBe("The Gate\nHill\nStone wall: 80/80, blue");
});

test("a zone that never had a label gets one, and one whose label was deleted does not", () => {
  const labels = labelsAtStart();
  expect(labels.map((label) => field.zoneOf({ ...label, width: 1, height: 1 }))).toEqual(field.zones);
  expect(missingLabels(field, labels, textsOf(atStart))).toEqual([]);
  const regions = field.ground.regions.map((region) => ({ ...region, labelled: true }));
  expect(missingLabels(new Battlefield({ ...field.ground, regions }, field.display), [], textsOf(atStart))).toEqual([]);
});

test("a token is not put on a label", () => {
  const token = { x: 0, y: 0, width: 1, height: 1 };
  const usual = { ...token, ...field.placeIn("center", token, 1, []) };
  const labelled = new Battlefield({ ...field.ground, labels: [usual] }, field.display);
  expect(usual).not.toMatchObject(labelled.placeIn("center", token, 1, []));
});

test("a token is not put where its name would hang over a label", () => {
  const token = { x: 0, y: 0, width: 1, height: 1 };
  const usual = { ...token, ...field.placeIn("center", token, 1, []) };
  const below = { ...usual, y: usual.y + field.ground.size };
  const labelled = new Battlefield({ ...field.ground, labels: [below] }, field.display);
  expect(usual).not.toMatchObject(labelled.placeIn("center", token, 1, []));
});

test("a unit that an event brings gets one token, which goes if the event is undone", () => {
  const relieved = after({ order: "trigger", event: "relief" });
  const { tokens } = new Stage(atStart);
  const relief = tokenFor("relief");
  expect(planArrivals(relieved, tokens, [])).toEqual({ coming: ["relief"], going: [], served: ["relief"] });
  expect(planArrivals(relieved, [...tokens, relief], [])).toEqual({ coming: [], going: [], served: ["relief"] });
  expect(planArrivals(relieved, tokens, ["relief"]).coming, "deleted by the GM").toEqual([]);
  expect(planArrivals(relieved, [], []).coming, "nobody is deployed").toEqual([]);
  expect(planArrivals(atStart, [...tokens, relief], ["relief"])).toEqual({ coming: [], going: [relief], served: [] });
  expect(
    planArrivals(after({ order: "reinforce", army: "red", units: [unit("levy", { section: "support" })] }), tokens, [])
      .coming,
  ).toEqual([]);
});

test("a token changes sides with its unit, and back on an undo", () => {
  const stage = new Stage(atStart).sync(atStart);
  const img = (side) => `modules/battleline/tokens/${side}/swordman.svg`;
  const token = Object.assign(stage.token("sellswords"), { isFriendly: false, img: img("defender") });
  const turned = after({ order: "changeSides", unit: "sellswords" });
  expect(stage.sync(turned).plan(turned)).toEqual([]);
  expect(token).toMatchObject({ isFriendly: true, img: img("attacker") });
  stage.sync(atStart);
  expect(token).toMatchObject({ isFriendly: false, img: img("defender") });
});

test("a token that the GM put aside when its unit withdrew comes back when it rallies", () => {
  const withdraw = { order: "withdraw", unit: "reserve" };
  const stage = new Stage(atStart).sync(atStart).sync(after(withdraw));
  const token = Object.assign(stage.token("reserve"), { x: 0, y: 0 });
  expect([token.actor.statuses, stage.plan(after(withdraw))]).toEqual([["withdrawn"], []]);
  stage.sync(after(withdraw, { order: "rally", unit: "reserve" }));
  expect([stage.zoneOf("reserve"), token.hidden, token.actor.statuses]).toEqual(["defenderSupport", true, []]);
});
