import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops, unitActor } from "./support/worlds.ts";

const red = {
  general: "duke",
  characters: [person("Ash", { perception: 1 }), person("Duke", { command: 3 })],
  units: [troops("Guard", { heroes: ["ash"] })],
};
const battle = battleFile(red, [troops("Foot")]);

test("undo and redo reach any point, an undone order's card is struck out, and Amend charges a fate point", async ({
  table,
}) => {
  const gm = await (await table({ battle }))("gm");
  for (const morale of [-1, -2, -3]) await gm.api("giveOrder", { order: "adjust", unit: "foot", morale });
  await button(gm.tracker, "Undo").click();
  await expect(gm.morale("Foot")).toContainText("5/8");
  await expect(gm.cards.last().locator("h4 span")).toHaveCSS("text-decoration-line", "line-through");

  await button(gm.side, "Log").click();
  await button(gm.side, "Undo to the start").click();
  await expect(gm.cards.locator(".battleline-is-undone")).toHaveCount(3);
  await button(gm.side, "Redo up to this").first().click();
  await expect(gm.morale("Foot")).toContainText("2/8");
  await button(gm.side, "Undo all after this").last().click();
  await expect(gm.morale("Foot")).toContainText("7/8");
  await button(gm.tracker, "Redo").click();
  await expect(gm.cards.locator(".battleline-is-undone")).toHaveCount(1);

  await gm.api("undo");
  await gm.api("undo");
  await gm.skipOpening();
  await gm.loadDice(6, 5);
  await button(gm.side, "Orders").click();
  await gm.give("Guard", "Charge", "Foot");
  await expect(button(gm.tracker, "Redo")).toBeDisabled();
  await button(gm.tracker, "Amend the last order").click();
  await gm.fill(
    { Modifier: 2, Flank: "Yes", "Fate point paid by": "Ash", "Aspect invoked": "Sworn to the Crown" },
    "Amend",
  );
  await expect(gm.morale("Foot")).toContainText("4/8");
  await expect(gm.cards).toHaveText([
    ...Array.from({ length: 3 }, () => /Undone/),
    /Amended/,
    /Invoked: Sworn to the Crown\s+Ash Fate points −1\s+3 → 2.*GM \+2.*Flank −1/s,
  ]);
});

test("the GM adjusts units, characters, weather and terrain, and sends in reinforcements", async ({ table }) => {
  const gm = await (await table({ battle, actors: [unitActor("Lancers", { type: "cavalry", soldiers: 50 })] }))("gm");
  await gm.adjust("Foot", { Section: "Own Support", Spotted: "Yes", "Lasting modifier": -2, Note: "Bad water" });
  await expect(gm.zone("Support of Blue").getByRole("img", { name: "Lasting modifier −2" })).toBeVisible();
  await expect(gm.cards.last()).toContainText("Bad water");
  await gm.adjust("Ash", { "Stress taken": 4, Down: "Yes" });
  await expect(gm.cards.last()).toContainText(/Ash has a full stress track.*Ash is down\./s);

  await gm.tool("Adjust: Weather");
  await gm.fill({ Weather: "6: Rain all day" }, "Adjust");
  await expect(gm.tracker.locator(".battleline-heading")).toContainText("Rain");
  await gm.tool("Adjust: Terrain");
  await button(gm.form, "Add Terrain").click();
  await gm.fill({ Name: "Wood", Section: "Right wing", Conceals: true }, "Adjust");
  await expect(gm.zone("Right wing")).toContainText("Wood: conceals");
  await gm.tool("Adjust: Terrain");
  await button(gm.form, "Remove").click();
  await gm.fill({}, "Adjust");
  await expect(gm.zone("Right wing")).not.toContainText("Wood");

  await gm.sidebar("Actors");
  await gm.tool("Reinforcements");
  const army = gm.setup.getByRole("region", { name: "Red" });
  await gm.actorEntry("Lancers").dragTo(army.locator(".battleline-dropzone"));
  await army.getByLabel("Name").fill("Guard");
  await button(army, "Add a unit").click();
  await button(army, "Duke").click();
  await gm.fill({ "Serves as": "Commander of Lancers" }, "Save");
  await button(army, "Send them in").click();
  await expect(gm.tile("Lancers")).toContainText(/9\/9\s+Duke/);
  await expect(gm.tile("Guard 2")).toBeVisible();
});
