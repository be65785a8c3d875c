import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const battle = battleFile(
  [troops("Guard", { owner: "ann" }), troops("Levy", { owner: "ann" })],
  [troops("Foot", { owner: "bo" }), troops("Mob")],
);

async function seated(table) {
  const sit = await table({ battle, settings: { declareFirst: true } });
  return { gm: await sit("gm"), ann: await sit("ann"), bo: await sit("bo") };
}

async function declared(seat) {
  await seat.side.getByRole("button", { name: /^Declared/ }).click();
  return seat.side.locator(".battleline-declaration");
}

test("orders are declared unseen, and the GM reveals, reorders, edits and resolves them", async ({ table }) => {
  const { gm, ann, bo } = await seated(table);
  await ann.give("Guard", "Charge", "Foot");
  await expect(ann.notifications).toContainText("Declared. Charge: Guard against Foot.");
  await ann.give("Levy", "Move", "Left wing");
  await expect(gm.side).toContainText("Declared (2)");
  await bo.give("Foot", "Charge", "Guard");
  const [gms, anns, bos] = [await declared(gm), await declared(ann), await declared(bo)];
  await expect(gms).toHaveCount(3);
  await expect(bos).toHaveText([/Charge: Foot against Guard/]);
  expect(await bo.page.locator("body").innerHTML()).not.toMatch(/Guard against Foot|Levy to Left/);
  expect(await bo.request({ kind: "give", order: { order: "move", unit: "foot", to: "left" } })).toBe(
    "authority.mustDeclare",
  );

  await button(gms.first(), "Reveal").click();
  await expect(bos).toHaveText([/Guard against Foot/, /Foot against Guard/]);
  await button(gm.side, "Reveal all").click();
  await expect(bos).toHaveCount(3);
  await button(gms.nth(1), "Resolve earlier").click();
  await expect(anns).toHaveText([/Move: Levy/, /Guard against Foot/, /Foot against Guard/]);
  await button(gms.nth(1), "Edit the order").click();
  await gm.fill({ Modifier: 2 }, "Save");
  await button(gms.first(), "Edit the order").click();
  await gm.fill({ Order: "Move: Levy to Right wing" }, "Save");

  await button(gm.side, "Resolve all").click();
  await expect(gm.notifications).toContainText("Roll or skip the round's opening first.");
  await gm.skipOpening();
  await button(gms.first(), "Resolve").click();
  await expect(ann.zone("Right wing")).toContainText("Levy");
  await gm.loadDice(5, 5);
  await button(gm.side, "Resolve all").click();
  await expect(ann.cards.last()).toContainText(/Guard against Foot.*GM \+2.*8 → 6/s);

  await expect(bo.notifications).toContainText(
    "Your order was not carried out. Charge: Foot against Guard. Foot cannot do that while engaged.",
  );
  await expect(bos).toHaveText([/Not carried out\. Foot cannot do that while engaged\./]);
  await expect(anns).toHaveCount(0);
  await bo.give("Foot", "Move", "Left wing");
  await expect(gms).toHaveText([/Move: Foot to Left wing/]);
});

test("a declared order of a unit that an undo has taken away goes back, and the others are resolved", async ({
  table,
}) => {
  const log = [{ order: "reinforce", army: "red", units: [troops("Late")] }];
  const sit = await table({ battle: { ...battle, log }, settings: { declareFirst: true } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await gm.select("Late");
  await gm.side.getByLabel("Handed to").selectOption("Ann");
  await ann.give("Late", "Move", "Left wing");
  await ann.give("Guard", "Move", "Left wing");
  await expect(await declared(gm)).toHaveCount(2);
  await button(gm.tracker, "Undo").click();
  await expect(gm.tile("Late")).toHaveCount(0);
  await button(gm.side, "Resolve all").click();
  await expect(ann.zone("Left wing")).toContainText("Guard");
  await expect(ann.notifications).toContainText("Your order was not carried out.");
});

test("the GM can declare too, a player can withdraw, and what is left at a round's end goes back", async ({
  table,
}) => {
  const { gm, ann } = await seated(table);
  await gm.skipOpening();
  await gm.select("Mob");
  await gm.side.getByLabel("Declare instead of resolving").check();
  await gm.give("Mob", "Charge", "Levy");
  await ann.give("Guard", "Charge", "Mob");
  await ann.give("Levy", "Move", "Left wing");
  const anns = await declared(ann);
  await expect(anns).toHaveCount(2);
  await button(anns.first(), "Withdraw").click();
  await expect(await declared(gm)).toHaveText([/Mob against Levy/, /Move: Levy/]);
  await gm.endRound();
  await expect(anns).toHaveText([/Move: Levy.*The round for that order has ended\./s]);
});
