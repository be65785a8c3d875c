import { expect, test } from "vitest";
import { unitRef } from "../../src/engine/phrase.ts";
import { overrulesFor } from "../../src/present/overrules.ts";
import { tokenAppearances } from "../../src/present/token-appearance.ts";
import { headerOf } from "../../src/present/tracker/header.ts";
import { zoneLabels } from "../../src/present/zone-labels.ts";
import { english } from "../../src/text/english.ts";
import { celesia, worldOf } from "../plans/campaign-world.ts";

const worldAfter = (log) => worldOf(celesia(log));

test("light and weather stand under More, and leave the toolbar as it is", () => {
  const places = ({ seen }) => [
    headerOf(seen).tools.adjustables.map(({ field }) => field),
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
