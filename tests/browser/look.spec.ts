import axe from "axe-core";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const SECTIONS = ["center", "left", "right", "center", "left", "right", "center", "center", "right", "support"];
const army = (name, size) =>
  Array.from({ length: size }, (_unit, index) =>
    troops(`${name} ${index + 1}`, { section: SECTIONS[index % SECTIONS.length] }),
  );

for (const size of [3, 20]) {
  test(`the whole field of ${size} units a side shows at once in a 1366×768 browser`, async ({ table }) => {
    const log = [1, 2, 3].map((number) => ({
      order: "charge",
      unit: `red-${number}`,
      target: `blue-${number}`,
      dice: [6, 5],
    }));
    const gm = await (await table({ battle: battleFile(army("Red", size), army("Blue", size), { log }) }))("gm");
    const tiles = gm.tracker.locator(".battleline-tile");
    await expect(tiles).toHaveCount(2 * size);
    for (const tile of await tiles.all()) await expect(tile).toBeInViewport({ ratio: 0.99 });
    await expect(gm.tracker.getByRole("group", { name: "Melee" })).toHaveCount(3);
  });
}

async function seriousFindings({ page }, selector) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((within) => window.axe.run(within), selector);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const theme of ["dark", "light"]) {
  test(`the ${theme} theme has no serious accessibility finding`, async ({ table }) => {
    const gm = await (await table({ sample: true }))("gm");
    if (theme === "light") await button(gm.page, "Switch theme").click();
    await gm.skipOpening();
    await gm.loadDice(7, 3);
    await gm.give("Vale Knights", "Charge", "Black Pikes");
    await expect(gm.cards).toContainText("Morale");
    expect(await seriousFindings(gm, ".battleline")).toEqual([]);

    await button(gm.tracker, "Casualties so far").click();
    await gm.aftermath.waitFor();
    expect(await seriousFindings(gm, ".battleline-aftermath")).toEqual([]);
    await gm.closeWindow(gm.aftermath);
    await button(gm.tracker, "Battles").click();
    await button(gm.list, "Copy the setup as a draft").click();
    await button(gm.list.getByRole("listitem").filter({ hasText: "(copy)" }), "Open").click();
    await gm.setup.waitFor();
    expect(await seriousFindings(gm, ".battleline-setup")).toEqual([]);
  });
}
