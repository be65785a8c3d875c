import { expect, test } from "vitest";
import { unitRef } from "../../src/engine/phrase.ts";
import { overrulesFor } from "../../src/present/orders/overrules.ts";
import { unitContext } from "../../src/present/pieces.ts";
import { tokenAppearances } from "../../src/present/scene/token-appearance.ts";
import { columnsFor } from "../../src/present/tracker/columns.ts";
import { headerOf } from "../../src/present/tracker/header.ts";
import { zoneLabels } from "../../src/present/scene/zone-labels.ts";
import { english } from "../../src/text/english.ts";
import { celesia, worldOf } from "../plans/campaign-world.ts";

const worldAfter = (log) => worldOf(celesia(log));

test("light and weather stand under More, and leave the toolbar as it is", () => {
  const places = ({ seen }) => [
    headerOf(seen)
      .tools.menu.flat()
      .flatMap(({ key }) => key ?? []),
    overrulesFor(seen, unitRef("guard")).flatMap(({ id, form }) => (form === "field" ? id : [])),
  ];
  expect(places(worldAfter([]))).toEqual([[], ["light", "weather"]]);
});

test("a scene shows the sky, who is inside, engines and holds", () => {
  const file = celesia([
    { order: "initiative", dice: [10, 9] },
    { order: "strategy", army: "blue", strategy: "standard" },
    { order: "strategy", army: "red", strategy: "standard" },
    { order: "hold", unit: "guard", attack: "melee" },
  ]);
  Object.assign(file.setup, { light: "dim", fortifications: [{ id: "wall", type: "fort", zone: ["left", 5] }] });
  const [guard, foot] = file.setup.armies.map(({ units }) => units[0]);
  guard.engine = "ram";
  Object.assign(foot, { inside: true, engine: "ballista" });
  const { battle, table } = worldOf(file).seen;
  const look = tokenAppearances(battle, table);
  expect([look("guard").statuses, look("foot").statuses]).toEqual([
    ["acted", "unready", "holding"],
    ["inside", "ready"],
  ]);
  expect(zoneLabels(battle, table, english)("left-8")).toBe("Left 8 · Camp\nDim light");
});

test("a unit that merged into another is not shown as running away", () => {
  const file = celesia([
    { order: "initiative", dice: [10, 9] },
    { order: "strategy", army: "blue", strategy: "standard" },
    { order: "strategy", army: "red", strategy: "standard" },
    { order: "merge", unit: "guard", with: "levy" },
  ]);
  const [red] = file.setup.armies;
  red.characters.push({ id: "reeve", leadership: 3 });
  red.units.push({ id: "levy", leader: "reeve", cr: 1, soldiers: 60, zone: ["left", 4] });
  expect(unitContext(worldOf(file).seen, "levy").goneIcon).toBe("code-merge");
});

test("a grid gains columns one at a time as units come", () => {
  expect([1, 12, 13, 16, 19, 200].map((units) => columnsFor(units, true))).toEqual([4, 4, 5, 6, 7, 7]);
  expect([12, 13].map((units) => columnsFor(units, false))).toEqual([4, 7]);
});
