import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

test("the tools menu works by keyboard, and the field shows an attack as it happens", async ({ table }) => {
  const gm = await (await table({ battle: battleFile([troops("Guard")], [troops("Foot")]), motion: true }))("gm");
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
  await gm.closeWindow(gm.list);
  await expect(gm.tracker.getByRole("menu")).toBeHidden();

  const motions = await gm.page.evaluateHandle(() => {
    const seen = [];
    const held = [];
    const animate = Reflect.get(Element.prototype, "animate");
    Element.prototype.animate = function (frames, timing) {
      seen.push(`${this.dataset.handle} ${frames.translate ? "slides" : "flashes"}`);
      held.push(animate.call(this, frames, timing));
      held.at(-1).pause();
      return held.at(-1);
    };
    return { seen, held };
  });
  const takeMotions = () => motions.evaluate(({ seen }) => seen.splice(0));
  const line = gm.tracker.locator('.battleline-line > :last-child[d^="M"]');
  await gm.loadDice(7, 5);
  await gm.give("Guard", "Charge");
  await gm.tile("Foot").hover();
  await expect(line).toHaveCount(1);
  await gm.pick("Foot");
  await expect.poll(takeMotions).toEqual(["unit-1 flashes", "unit-1 slides", "unit-0 slides"]);
  await expect(line).toHaveCount(1);

  // A render in mid-motion leaves the glow on the tile, and the tile above the others.
  const glow = () => gm.tile("Foot").evaluate((tile) => getComputedStyle(tile, "::after").opacity);
  await button(gm.tracker, "Log").click();
  await expect(button(gm.tracker, "Log")).toHaveAttribute("aria-pressed", "true");
  expect(await glow()).toBe("1");
  await expect(gm.tile("Foot")).toHaveCSS("z-index", "1");
  await motions.evaluate(({ held }) => held.forEach((motion) => motion.finish()));
  await button(gm.tracker, "Orders").click();
  await expect(gm.tile("Foot")).toHaveCSS("z-index", "auto");

  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  await button(gm.tracker, "Undo").click();
  await expect(line).toHaveCount(0);
  expect(await takeMotions()).toEqual([]);
});
