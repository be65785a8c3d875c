import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const battle = battleFile(
  [troops("Guard", { owner: "ann" }), troops("Levy", { owner: "ann" })],
  [troops("Foot"), troops("Mob")],
);

async function declared(seat) {
  await seat.side.getByRole("button", { name: /^Declared/ }).click();
  return seat.side.locator(".battleline-declaration");
}

test("orders are declared unseen, and the GM reveals, reorders, edits and resolves them", async ({ table }) => {
  const sit = await table({ battle, settings: { declareFirst: true } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await ann.give("Guard", "Charge", "Foot");
  await expect(ann.notifications).toContainText("Declared. Charge: Guard against Foot.");
  await ann.give("Levy", "Move", "Left wing");
  await expect(gm.side).toContainText("Declared (2)");
  await gm.select("Mob");
  await gm.side.getByLabel("Declare instead of resolving").check();
  await gm.give("Mob", "Charge", "Levy");
  await expect(gm.side).toContainText("Declared (3)");
  const [gms, anns] = [await declared(gm), await declared(ann)];
  await expect(anns).toHaveCount(2);
  expect(await ann.page.locator("body").innerHTML()).not.toContain("Mob against");

  await button(gms.last(), "Reveal").click();
  await expect(anns).toHaveCount(3);
  await button(gm.side, "Reveal all").click();
  await expect(anns.first()).toContainText("revealed");
  await button(gms.nth(1), "Resolve earlier").click();
  for (const list of [gms, anns])
    await expect(list).toHaveText([/Move: Levy/, /Guard against Foot/, /Mob against Levy/]);
  await button(gms.nth(1), "Edit the order").click();
  await gm.fill({ Modifier: 2 }, "Save");
  await button(gms.first(), "Edit the order").click();
  await gm.fill({ Order: "Move: Levy to Right wing" }, "Save");
  await button(gms.last(), "Withdraw").click();
  await button(gms.first(), "Resolve").click();
  await expect(ann.zone("Right wing")).toContainText("Levy");
  await gm.loadDice(5, 5);
  await button(gm.side, "Resolve all").click();
  await expect(ann.cards.last()).toContainText(/Guard against Foot.*GM \+2.*8 → 6/s);
});
