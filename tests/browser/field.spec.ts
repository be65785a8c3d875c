import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

test("the tools menu works by keyboard, and stays open while the battle moves on", async ({ table }) => {
  const gm = await (await table({ battle: battleFile([troops("Guard")], [troops("Foot")]) }))("gm");
  const { keyboard } = gm.page;
  const item = (name) => gm.tracker.getByRole("menuitem", { name, exact: true });
  await button(gm.tracker, "Tools").press("ArrowUp");
  await expect(item("End the battle")).toBeFocused();
  await keyboard.press("Escape");
  await expect(gm.tracker.getByRole("menu")).toBeHidden();
  await keyboard.press("Enter");
  await keyboard.press("b");
  await button(gm.tracker, "Skip").dispatchEvent("click");
  await expect(button(gm.tracker, "End round")).toBeVisible();
  await expect(item("Battles")).toBeFocused();
  await keyboard.press("Enter");
  await expect(gm.list).toBeVisible();
  await expect(gm.tracker.getByRole("menu")).toBeHidden();
});
