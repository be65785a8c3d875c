import { expect, order, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

async function gmAt(table, battle) {
  const gm = await (await table({ battle }))("gm");
  await gm.skipOpening();
  return gm;
}

test("dragging a tile moves it, and a drag or a target that is not allowed says why", async ({ table }) => {
  const gm = await gmAt(
    table,
    battleFile([troops("Guard", { section: "left" })], [troops("Foot"), troops("Far", { section: "right" })]),
  );
  await gm.give("Guard", "Charge");
  await expect(order(gm.side, "Fight")).toHaveAccessibleDescription("Guard must be engaged first.");
  await gm.pick("Far");
  await expect(gm.notifications).toContainText("Guard cannot reach Right wing in one move.");
  await gm.page.keyboard.press("Escape");
  await expect(gm.tracker.locator(".battleline-is-target")).toHaveCount(0);

  await gm.tile("Far").dragTo(gm.zone("Left wing"));
  await expect(gm.notifications).toContainText("Far cannot reach Left wing in one move.");
  await gm.tile("Guard").dragTo(gm.zone("Support of Red"));
  await expect(gm.zone("Support of Red")).toContainText("Guard");
  await expect(gm.tile("Guard").getByRole("img", { name: "Hidden" })).toBeVisible();
  await expect(gm.tile("Guard").getByRole("img", { name: "Has acted" })).toBeVisible();
});

test("before a roll the GM sees each modifier, adds one, swaps the skill and types real dice", async ({ table }) => {
  const red = {
    characters: [person("Ash", { perception: 2 }), person("Ada")],
    units: [troops("Guard", { heroes: ["ash"] }), troops("Levy", { commander: "ada" })],
  };
  const gm = await gmAt(
    table,
    battleFile(red, [troops("Foot")], { terrain: [{ name: "Mud", section: "center", chargeModifier: -1 }] }),
  );
  await gm.loadDice(4);
  await gm.give("Guard", "Charge", "Foot", { modifiers: ["Shift"] });
  await expect(gm.form).toContainText(/Guard Command\s+Skill \+2\s+Charging into Mud −1/);
  await gm.fill({ Modifier: 2, "Target's skill": 5, "d10 of Guard": 9 });
  await expect(gm.form).toContainText(/Charging into Mud −1\s+GM \+2.*Skill set by the GM \+5/s);
  await gm.fill({}, "Resolve");
  await expect(gm.cards.last().locator(".battleline-total")).toHaveText(["12", "9"]);

  await gm.api("giveOrder", { order: "adjust", unit: "levy", morale: -5 });
  await gm.select("Levy");
  await order(gm.side, "Raise Spirits").dblclick();
  await expect(gm.cards.filter({ hasText: "Raise Spirits" })).toHaveCount(1);

  await gm.side.getByLabel("Review before rolling").check();
  await gm.give("Ash", "Hunt a leader", "Foot");
  await gm.fill({ "d10 of Ash": 4, "d6 of Ash": 4 });
  await expect(gm.form).toContainText("Ash found an officer of Foot.");
  await gm.fill({}, "Resolve");
  await expect(gm.cards.last()).toContainText("Ash found an officer of Foot.");
});
