import { readFileSync } from "node:fs";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const ready = (name) => JSON.parse(readFileSync(`packs/battles/${name}.json`, "utf8"));
const duel = battleFile([troops("Guard", { owner: "ann" })], [troops("Foot", { quality: "elite", soldiers: 10 })]);

test("pointing at a target shows exact odds, a player's rest only on what they can see, and the commander plays", async ({
  table,
}) => {
  const sit = await table({ battle: duel, settings: { hideEnemyNumbers: true } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  const oddsOf = (seat) => seat.side.locator(".battleline-odds");

  // Odds that are drawn only after their order was dropped are not shown.
  const slowTemplate = new Promise((resolve) => void gm.page.route("**/odds.hbs", resolve));
  await gm.give("Guard", "Charge");
  await gm.tile("Foot").hover();
  await button(gm.next, "Cancel").click();
  await expect(gm.side.locator(".battleline-targets")).toHaveCount(0);
  await (await slowTemplate).continue();
  await gm.page.evaluate(() =>
    foundry.applications.handlebars.loadTemplates(["modules/battleline/templates/odds.hbs"]),
  );
  await expect(oddsOf(gm)).toBeEmpty();

  // Skill 2 against 3: the Guard wins on 36 of 100 falls of two d10, and by 7 or more on 3.
  await button(gm.side, "Charge").click();
  await gm.tile("Foot").hover();
  await expect(oddsOf(gm)).toContainText("Win the roll 36%");
  await expect(oddsOf(gm).getByRole("row")).toHaveText([/./, /Guard\s*2\.2 Morale\s*6%/, /Foot\s*1\.2 Morale\s*3%/]);

  await ann.give("Guard", "Charge");
  await button(ann.side, "Foot").first().focus();
  await expect(oddsOf(ann)).toContainText("Win the roll 45%");
  await expect(oddsOf(ann)).toContainText("Typical numbers stand in");

  await button(ann.side, "Suggest").click();
  await expect(button(ann.side, "Play it")).toHaveCount(0);
  await expect(ann.side.getByRole("status")).toContainText(/Guard.*Foot/s);
  await gm.loadDice(5, 5, 5, 5, 5, 5);
  await button(ann.side, "Give that order").click();
  await expect(gm.cards).toHaveText([/Guard against Foot/]);
  await gm.api("undo");

  await button(gm.next, "Cancel").click();
  await gm.select("Foot");
  await button(gm.side, "Play it").click();
  await expect(gm.cards.last()).toContainText("Foot against Guard");
  await gm.api("undo");
  await button(gm.side, "Commander").click();
  await button(gm.side, "Play Blue for me").click();
  await expect(button(gm.side, "Take Blue back")).toBeVisible();
  await expect(gm.cards).toHaveCount(3);
  await button(gm.side, "Fight to the end").click();
  await expect(ann.next).toContainText(/Victory|draw/);
});

test("a sheet that is redrawn while it is typed in shows the same odds again", async ({ table }) => {
  const gm = await (await table({ battle: duel }))("gm");
  await gm.skipOpening();
  await gm.tool("Deploy to the scene");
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

  // The pointer stays where it is, while somebody else changes the battle.
  await gm.api("undo");
  await expect(odds).toContainText("Win the roll 36%");
});

test("a draft's forecast is repeatable by its seed, a long one can be stopped, and the draft can be fought out", async ({
  table,
}) => {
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
  await expect(window).toContainText(/\d+ of 1000000 battles so far/);
  const cores = await gm.page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => gm.page.workers().length).toBeGreaterThanOrEqual(Math.min(2, cores));
  await button(window, "Stop").press("Enter");
  await expect(window.getByRole("status")).toContainText(/Stopped short of 1000000 battles\. From \d+ battles/);
  await expect(window.getByRole("progressbar")).toHaveCount(0);
  await expect(button(window, "Run")).toBeFocused();
  await expect.poll(() => gm.page.workers()).toEqual([]);

  for (const leave of [() => window.getByLabel("Seed").fill("8"), () => gm.closeWindow(window)]) {
    await button(window, "Run").click();
    await expect(window).toContainText("so far");
    await leave();
    await expect.poll(() => gm.page.workers()).toEqual([]);
  }
  await gm.closeWindow(gm.setup);
  await gm.page.keyboard.press("b");
  await button(gm.list, "Fight to the end").click();
  await button(gm.page, "Yes").click();
  await expect(gm.aftermath).toContainText(/Victory|draw/);
});
