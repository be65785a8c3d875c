import { expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const battle = battleFile(
  { characters: [person("Aldous", { owner: "ann" })], units: [troops("Swords"), troops("Horse", { section: "left" })] },
  [troops("Spears"), troops("Levy")],
);

test("a hero's token joins a unit and keeps with it, and a break raises a banner that an undo takes down", async ({
  table,
}) => {
  const gm = await (await table({ battle, motion: true }))("gm");
  const banner = gm.page.locator("[aria-live] .battleline-pennon");
  await gm.skipOpening();
  await gm.api("deploy");
  await gm.closeWindow(gm.tracker);
  await expect.poll(() => gm.tokenPlaces()).toContain("Aldous: Attacker's Support");
  await (await gm.token("Aldous")).dragTo(await gm.token("Horse"), { force: true });
  await expect.poll(() => gm.tokenPlaces()).toContain("Aldous: Left wing");
  await gm.api("giveOrder", { order: "move", unit: "horse", to: "center" });
  await expect.poll(() => gm.tokenPlaces()).toContain("Aldous: Center");

  await gm.page.evaluate(() => {
    window.heard = [];
    Hooks.on("battleline.bigMoment", ({ kind, army }) => window.heard.push(`${kind} ${army}`));
  });
  await gm.api("giveOrder", { order: "adjust", unit: "spears", morale: -8 });
  await expect(banner).toContainText(/A unit breaks\s+Spears broke/);
  await expect(banner).toHaveCSS("pointer-events", "none");
  await gm.api("undo");
  await expect(banner).toHaveCount(0, { timeout: 1000 });

  await gm.setting("banners", false);
  await gm.api("giveOrder", { order: "adjust", unit: "swords", morale: -8 });
  await expect.poll(() => gm.page.evaluate(() => window.heard)).toEqual(["unitBreaks red", "unitBreaks blue"]);
  await expect(banner).toHaveCount(0);
});
