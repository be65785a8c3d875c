import { button, expect, test } from "./support/table.ts";

test("a GM makes a scenario from choices, and starts it", async ({ table }) => {
  const gm = await (await table())("gm");
  await gm.page.keyboard.press("b");
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Ford" }, "Create");
  const [attacker, defender] = ["Attacker", "Defender"].map((name) => gm.setup.getByRole("region", { name }));
  for (const army of [attacker, defender]) await button(army, "Add a unit").click();

  await button(gm.setup, "Scenario").click();
  await button(gm.setup, "Relief arrives").click();
  await expect(gm.setup.getByRole("region", { name: "Events" })).toContainText("In round 4");
  await button(gm.setup, "Add an objective").click();
  await gm.fill({ Name: "Ambush", "Relief force": true });
  await expect(gm.form.getByRole("status")).toHaveText("Attackers wins as soon as Relief force is lost.");
  await gm.fill({}, "Save");

  await button(gm.setup, "Armies").click();
  await button(defender.getByRole("listitem").filter({ hasText: "Arrives in round 4" }), "Edit the unit").click();
  await gm.fill({ Name: "Riders", "Arrives in round": 2 }, "Save");
  await button(gm.setup, "Start the battle").click();
  await expect(gm.setup).toHaveCount(0);
  await expect(gm.tracker.locator(".battleline-round")).toBeVisible();
  expect(JSON.parse((await gm.record()).start).scenario).toMatchObject({
    objectives: [{ name: "Ambush", when: { lost: ["relief-force"] } }],
    events: [{ when: { round: 2 }, orders: [{ units: [{ id: "relief-force", name: "Riders" }] }] }],
  });
});
