import { readFileSync } from "node:fs";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const ready = (name) => JSON.parse(readFileSync(`packs/battles/${name}.json`, "utf8"));
const duel = battleFile([troops("Guard", { owner: "ann" })], [troops("Foot", { quality: "elite", soldiers: 10 })]);
const playedBy = async (seat) => {
  const { entries, head } = await seat.record();
  const line = [];
  for (let key = head; key !== "start"; key = line[0].parent) line.unshift(JSON.parse(entries[key]));
  return line;
};

test("pointing at a target shows exact odds, and a player's rest only on what they can see", async ({ table }) => {
  const sit = await table({ battle: duel, settings: { hideEnemyNumbers: true } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  // Skill 2 against 3: the Guard wins on 36 of 100 falls of two d10, and by 7 or more on 3.
  await gm.give("Guard", "Charge");
  await gm.tile("Foot").hover();
  const oddsOf = (seat) => seat.side.locator(".battleline-odds");
  await expect(oddsOf(gm)).toContainText("Win the roll 36%");
  await expect(oddsOf(gm).getByRole("row")).toHaveText([/./, /Guard\s*2\.2 Morale\s*6%/, /Foot\s*1\.2 Morale\s*3%/]);

  await ann.give("Guard", "Charge");
  await button(ann.side, "Foot").first().focus();
  await expect(oddsOf(ann)).toContainText("Win the roll 45%");
  await expect(oddsOf(ann)).toContainText("Typical numbers stand in");
});

test("a sheet that is redrawn while it is typed in shows the same odds again", async ({ table }) => {
  const gm = await (await table({ battle: duel }))("gm");
  await gm.skipOpening();
  await button(gm.tracker, "Deploy to the scene").click();
  await gm.closeWindow(gm.tracker);
  await (await gm.token("Guard")).dblclick();
  const sheet = gm.page.locator(".battleline-unit-sheet");
  const [target, odds] = [button(sheet.locator(".battleline-targets"), "Foot"), sheet.locator(".battleline-odds")];
  await button(sheet, "Charge").click();
  await sheet.getByLabel("Notes").click();
  await target.hover();
  await expect(odds).toContainText("Win the roll 36%");

  await gm.page.mouse.move(0, 400);
  await gm.api("giveOrder", { order: "adjust", unit: "foot", modifier: -1 });
  await expect(odds).toBeEmpty();
  await target.hover();
  await expect(odds).toContainText("Win the roll 45%");
});

test("a player is given a suggestion with its reason, and can follow it", async ({ table }) => {
  const sit = await table({ battle: battleFile([troops("Bows", { owner: "ann", type: "ranged" })], [troops("Foot")]) });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await ann.select("Bows");
  await expect(button(ann.side, "Play it")).toHaveCount(0);
  await button(ann.side, "Suggest").click();
  await expect(ann.side.getByRole("status")).toContainText(/Bows.*Foot.*volley/s);
  await button(ann.side, "Give that order").click();
  await expect(gm.cards).toHaveText([/Bows/]);
  expect(await ann.request({ kind: "fightOut" })).toBe("authority.gmOrder");
});

test("the commander plays one unit, or all that no player commands, and one undo takes them back", async ({
  table,
}) => {
  const foes = ["A", "B", "C"].map((name) => troops(name, { type: "cavalry", quality: "elite" }));
  const sit = await table({
    battle: battleFile([troops("Guard", { owner: "ann", baseMorale: 90 })], foes),
    settings: { playersRoll: true },
  });
  const gm = await sit("gm");
  await gm.skipOpening();
  await gm.loadDice(6, 5, 6, 5, 6, 5, 6, 5);
  await gm.select("A");
  await button(gm.side, "Play it").click();
  await expect(gm.cards).toHaveText([/Charge: A against Guard/]);
  await gm.api("undo");

  const ann = await sit("ann");
  await gm.loadDice(5, 6, 5, 6, 5, 6);
  await button(gm.side, "Commander").click();
  await button(gm.side, "Play them for me").click();
  for (const count of [1, 2, 3]) {
    await ann.prompt.getByRole("button", { name: "Roll" }).click();
    await expect.poll(async () => (await playedBy(ann)).length).toBe(count);
  }
  expect(
    (await playedBy(gm)).map(({ order }) => order.unit).toSorted((one, other) => one.localeCompare(other)),
  ).toEqual(["a", "b", "c"]);
  await expect(gm.tile("Guard")).not.toHaveClass(/acted/);
  await button(gm.tracker, "Undo").click();
  await expect(button(gm.side, "Play them for me")).toBeVisible();
  expect(await playedBy(gm)).toEqual([]);
});

test("in Celesia the commander takes its turns between the players'", async ({ table }) => {
  const file = ready("celesia-tutorial");
  for (const unit of file.setup.armies[0].units) Object.assign(unit, { owner: "ann", type: undefined });
  file.log = [
    { order: "initiative", dice: [10, 9] },
    { order: "strategy", army: "millbrook", strategy: "standard" },
    { order: "strategy", army: "raiders", strategy: "standard" },
  ];
  const sit = await table({ battle: file });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await button(gm.side, "Commander").click();
  await button(gm.side, "Play them for me").click();
  await expect(button(gm.side, "Take them back")).toBeVisible();
  expect(await playedBy(gm)).toHaveLength(3);
  for (const unit of ["orc-raiders", "wolf-riders"]) {
    const before = (await playedBy(ann)).length;
    await ann.api("giveOrder", { order: "done", unit });
    await expect.poll(async () => (await playedBy(ann)).length).toBeGreaterThan(before + 1);
  }
  await expect(gm.tracker.locator("[aria-current=step]")).toHaveText("Casualties");
});

test("an off-screen battle is fought to its end unseen by players, and one on the table is one undo", async ({
  table,
}) => {
  const sit = await table({ battle: duel });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.api("createBattle", ready("crusade-large"), { start: false });
  await button(gm.tracker, "Battles").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "Gates" }), "Fight to the end").click();
  await button(gm.page, "Yes").click();
  await expect(gm.aftermath).toContainText(/Victory|draw/);
  await expect(gm.cards).toContainText("earlier orders are in the log");
  await expect(ann.cards).toHaveCount(0);
  await gm.closeWindow(gm.aftermath);
  await gm.closeWindow(gm.list);

  await button(gm.side, "Commander").click();
  await button(gm.side, "Fight to the end").click();
  await expect(ann.next).toContainText(/Victory|draw/);
  await button(gm.tracker, "Undo").click();
  await expect.poll(() => playedBy(ann)).toEqual([]);
});

test("a draft's forecast is repeatable by its seed, and a long one can be cancelled", async ({ table }) => {
  const gm = await (await table())("gm");
  await gm.api("createBattle", ready("crusade-tutorial"), { start: false });
  await gm.page.keyboard.press("b");
  await button(gm.list, "Open").click();
  await button(gm.setup, "Forecast").click();
  const window = gm.page.locator(".battleline-forecast");
  await expect(window.getByRole("status")).toContainText("From 1000 battles");

  async function forecast(runs, seed) {
    await window.getByLabel("Battles", { exact: true }).fill(String(runs));
    await window.getByLabel("Seed").fill(String(seed));
    await button(window, "Run").click();
    await expect(window.getByRole("status")).toContainText(
      `From ${runs} battles, fought on from round 1 with seed ${seed}.`,
    );
    return window.locator(".battleline-share").allInnerTexts();
  }
  const first = await forecast(300, 5);
  expect(first[0]).toMatch(/Baron's Men\s+[\d.]+% ± [\d.]+%/);
  expect(await forecast(300, 6)).not.toEqual(first);
  expect(await forecast(300, 5)).toEqual(first);
  await expect(window.locator(".battleline-histogram")).toHaveCount(3);

  await window.getByLabel("Battles", { exact: true }).fill("1000000");
  await button(window, "Run").click();
  await expect.poll(() => window.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await button(window, "Cancel").click();
  await expect(window.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => gm.page.workers()).toEqual([]);
});
