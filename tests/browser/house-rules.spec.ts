import { button, expect, test } from "./support/table.ts";
import { battleFile, troops, unitActor } from "./support/worlds.ts";

test("a GM makes a trait from choices, and a reinforcement brings it into a battle that lacked it", async ({
  table,
}) => {
  const battle = battleFile([troops("Foot")], [troops("Horse")]);
  const actors = [unitActor("Archers", { type: "ranged", soldiers: 50, traits: ["b-stakes", "gone"] })];
  const gm = await (await table({ battle, actors }))("gm");
  await gm.sidebar("Settings");
  await button(gm.page, "Edit traits").click();
  const rules = gm.page.locator("#battleline-house-rules");
  await button(rules, "New Trait").click();
  await gm.fill({
    Name: "Shields",
    "Add a change…": "Morale lost",
    Amount: -1,
    "Add a condition…": "Its opponent is cavalry",
  });
  await expect(gm.form.getByRole("status")).toHaveText("It has −1 on the Morale that it loses against cavalry.");
  await button(gm.form, "Save").click();
  await expect(gm.form.getByRole("alert")).toContainText("“Shields” exists already");
  await gm.fill({ Name: "<b>Stakes" }, "Save");
  await rules.getByRole("searchbox").fill("stakes");
  await expect(rules.locator("strong")).toHaveText(["<b>Stakes"]);
  await button(rules, "Delete <b>Stakes").click();
  await expect(gm.page.getByText("Archers knows it")).toBeVisible();
  await button(gm.page, "No").click();
  await gm.closeWindow(rules);

  await gm.sidebar("Actors");
  await gm.tool("Reinforcements");
  const army = gm.setup.getByRole("region", { name: "Red" });
  await gm.actorEntry("Archers").dragTo(army.locator(".battleline-dropzone"));
  await expect(gm.notifications).toContainText("Archers goes without “gone”");
  await button(army, "Send them in").click();
  await expect(gm.tile("Archers").getByRole("img", { name: /<b>Stakes.*against cavalry/ })).toBeVisible();
});
