import { readFileSync } from "node:fs";
import { button, expect, test } from "./support/table.ts";

test("the tutorial points at the next control, can be hidden and brought back, and outlasts a reload", async ({
  table,
}) => {
  const battle = JSON.parse(readFileSync("packs/battles/crusade-tutorial.json", "utf8"));
  const gm = await (await table({ battle }))("gm");
  const taught = gm.tracker.locator(".battleline-is-taught");
  await gm.skipOpening();
  await expect(gm.tracker.locator(".battleline-tutorial-voice")).toContainText("Select Men-at-Arms on the field.");
  await button(gm.tracker, "Take me there").press("Enter");
  await gm.page.keyboard.press("Enter");
  await expect(taught).toHaveAccessibleName("Charge: Town Militia");
  await expect(taught).toHaveAccessibleDescription(/A charge opens a melee/);
  await gm.loadDice(5, 5);
  await taught.click();
  await expect(taught).toContainText("Lancers");

  await button(gm.tracker, "Hide the tutorial").click();
  await expect(taught).toHaveCount(0);
  await gm.reload();
  await button(gm.tracker, "Show the tutorial").click();
  await expect(taught).toContainText("Lancers");

  await gm.pick("Town Militia");
  await button(gm.tile("Village Bowmen"), "Village Bowmen").press("Shift+Enter");
  await expect(gm.side.getByRole("heading", { name: "2 units" })).toBeVisible();
});
