import { readFileSync } from "node:fs";
import axe from "axe-core";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const SECTIONS = ["center", "left", "right", "center", "left", "right", "center", "center", "right", "support"];
const army = (name, size) =>
  Array.from({ length: size }, (_unit, index) =>
    troops(`${name} ${index + 1}`, { section: SECTIONS[index % SECTIONS.length] }),
  );

test("the whole field of 3 or 20 units a side shows at once in a 1366×768 browser @exact", async ({ table }) => {
  const log = [1, 2, 3].map((n) => ({ order: "charge", unit: `red-${n}`, target: `blue-${n}`, dice: [6, 5] }));
  const gm = await (await table())("gm");
  for (const size of [3, 20]) {
    await gm.api("createBattle", battleFile(army("Red", size), army("Blue", size), { log }));
    await gm.expectWholeField(2 * size);
    await expect(gm.tracker.getByRole("group", { name: "Melee" })).toHaveCount(3);
  }

  await gm.api("createBattle", JSON.parse(readFileSync("packs/battles/celesia-large.json", "utf8")));
  await gm.tile("Dwarven Shieldwall").waitFor();
  await gm.expectWholeField(20);
  const cutShort = (names) =>
    names.filter((name) => name.scrollWidth > name.clientWidth + 1).map((name) => name.textContent);
  expect(
    await gm.tracker.locator("h2, .battleline-tile-name, .battleline-leader > span").evaluateAll(cutShort),
  ).toEqual([]);
  const [tools, tracker, chat] = await Promise.all(
    ["#scene-controls", "#battleline-tracker", "#sidebar"].map((id) => gm.page.locator(id).boundingBox()),
  );
  expect(tracker.x).toBeGreaterThan(tools.x + tools.width);
  expect(tracker.x + tracker.width).toBeLessThan(chat.x);
});

/** A theme changes only colors, so in the other one only their contrast is checked. The page is left in that one. */
async function seriousFindings({ page }, selector) {
  const violations = await page.evaluate(async (within) => {
    const run = (options) => window.axe.run(within, { resultTypes: ["violations"], selectors: false, ...options });
    // This rule is slow, and its findings are never serious.
    const first = await run({ rules: { region: { enabled: false } } });
    document.querySelector('[aria-label="Switch theme"]').click();
    return [...first.violations, ...(await run({ runOnly: ["color-contrast"] })).violations];
  }, selector);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("neither theme has a serious accessibility finding @exact", async ({ table }) => {
  const gm = await (await table({ sample: true }))("gm");
  await gm.page.evaluate(axe.source);
  await gm.skipOpening();
  await gm.loadDice(7, 3);
  await gm.give("Vale Knights", "Charge", "Black Pikes");
  await expect(gm.cards).toContainText("Morale");
  expect(await seriousFindings(gm, ".battleline")).toEqual([]);

  await gm.give("Oathsworn", "Charge");
  await button(gm.side, "Bone Guard").hover();
  await expect(gm.side).toContainText("Win the roll");
  expect(await seriousFindings(gm, "#battleline-tracker")).toEqual([]);
  await button(gm.side, "Suggest").click();
  await button(gm.side, "Give that order").waitFor();
  expect(await seriousFindings(gm, ".battleline-side")).toEqual([]);
  for (const page of ["Log", "Commander"]) {
    await button(gm.side, page).click();
    expect(await seriousFindings(gm, ".battleline-side")).toEqual([]);
  }

  async function check(window) {
    await window.waitFor();
    expect(await seriousFindings(gm, `#${await window.getAttribute("id")}`)).toEqual([]);
  }
  const forecast = gm.page.locator(".battleline-forecast");
  await button(gm.side, "Forecast").click();
  await forecast.getByText("Chance to win").waitFor();
  await check(forecast);
  await gm.closeWindow(forecast);
  await gm.api("openTroops");
  await check(gm.troops);
  await button(gm.troops, "Import a roster as actors").click();
  await gm.form.getByRole("textbox").fill("name,type,soldiers,pay\nPikes,infantry,50,3");
  await check(gm.form);
  await gm.closeWindow(gm.form);
  await gm.closeWindow(gm.troops);
  await gm.sidebar("Actors");
  await gm.actorEntry("Longbows").getByText("Longbows").click();
  await check(gm.page.locator(".battleline-unit-sheet"));
  await gm.closeWindow(gm.page.locator(".battleline-unit-sheet"));
  await check(await gm.openPanel("Bram the Bold"));
  await gm.closeWindow(gm.panel);

  await gm.tool("Casualties so far");
  await gm.aftermath.waitFor();
  expect(await seriousFindings(gm, ".battleline-aftermath")).toEqual([]);
  await gm.closeWindow(gm.aftermath);
  await gm.tool("Battles");
  await check(gm.list);
  await button(gm.list, "Copy the setup as a draft").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "(copy)" }), "Open").click();
  await gm.setup.waitFor();
  expect(await seriousFindings(gm, ".battleline-setup")).toEqual([]);

  await gm.closeWindow(gm.setup);
  await gm.api("createBattle", JSON.parse(readFileSync("docs/examples/celesia.json", "utf8")));
  await gm.select("Border Riders");
  await check(gm.tracker);
});
