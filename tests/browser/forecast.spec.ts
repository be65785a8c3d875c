import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

test("a forecast says when its battle has changed, and goes with it when it is deleted", async ({ table }) => {
  const gm = await (await table({ battle: battleFile([troops("Guard")], [troops("Foot")]) }))("gm");
  await button(gm.side, "Commander").click();
  await button(gm.side, "Forecast").click();
  const window = gm.page.locator(".battleline-forecast");
  const warning = window.getByText("The battle has changed");
  await expect(window.getByRole("status")).toContainText("From 1000 battles");

  await gm.api("giveOrder", { order: "adjust", unit: "foot", morale: -1 });
  await expect(warning).toBeVisible();
  await gm.api("undo");
  await expect(warning).toHaveCount(0);
  await gm.api("redo");
  await expect(warning).toBeVisible();

  await window.getByLabel("Battles", { exact: true }).fill("1000000");
  await button(window, "Run").click();
  await expect(window).toContainText("so far");
  await expect(warning).toHaveCount(0);
  await gm.page.evaluate(() => void game.journal.get("battle").delete());
  await button(gm.page, "Yes").click();
  await expect(window).toHaveCount(0);
  await expect.poll(() => gm.page.workers()).toEqual([]);
});
