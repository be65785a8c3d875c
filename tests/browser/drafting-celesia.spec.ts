import { button, expect, test } from "./support/table.ts";
import { actor } from "./support/worlds.ts";

test("a GM paints a wall by keyboard, makes a unit of a creature, and reads a changed sheet again", async ({
  table,
}) => {
  const actors = [
    actor("Wyvern", { system: { details: { cr: 6 }, attributes: { movement: { walk: 20, fly: 80 } } } }),
    actor("Trolls", { type: "battleline.celesiaUnit", system: { cr: 5, soldiers: 10 } }),
  ];
  const gm = await (await table({ actors, system: { id: "dnd5e", sheets: 2 } }))("gm");
  await gm.page.keyboard.press("b");
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Raid", "Rule set": "Celesia" }, "Create");
  const army = gm.setup.getByRole("region", { name: "Attacker" });
  await gm.sidebar("Actors");
  await gm.actorEntry("Wyvern").dragTo(army.locator(".battleline-dropzone"));
  await button(gm.form, "Make it a solo unit").click();
  await expect(gm.form.getByLabel("Speed (feet)")).toHaveValue("80");
  await gm.fill({}, "Add a unit");
  await expect(army.getByRole("listitem")).toContainText(/Wyvern.*Flight/s);

  await gm.actorEntry("Trolls").dragTo(army.getByRole("heading"));
  await expect(army).toContainText("Leader of Trolls");
  await gm.page.evaluate(() =>
    game.actors.get("trolls").update({ system: { soldiers: 15, abilities: { regeneration: 2 } } }),
  );
  await expect(gm.setup.getByRole("alert")).toContainText("Soldiers 10 → 15 · Abilities");
  await button(gm.setup, "Read them again").click();
  await expect(army).toContainText("Regeneration 2");

  await button(gm.setup, "Field").click();
  await button(gm.setup, "Stone wall").click();
  const zones = gm.setup.getByRole("gridcell");
  await zones.first().click();
  await expect(zones.first()).toContainText("Stone wall");
  for (const key of ["ArrowDown", "Enter"]) await gm.page.keyboard.press(key);
  await expect(zones.nth(3)).toContainText("Stone wall");
  await gm.page.keyboard.press("Delete");
  await expect(zones.nth(3)).not.toContainText("Stone wall");
});
