import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const red = {
  characters: [person("Ash", { owner: "ann", stress: 3 })],
  units: [troops("Guard", { commander: "ash" })],
};

test("with the tracker closed, a player is called on, rerolls from the card and answers a full stress track", async ({
  table,
}) => {
  const sit = await table({ battle: battleFile(red, [troops("Foot")]) });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  await ann.closeWindow(ann.tracker);
  await gm.skipOpening();
  await button(gm.next, "Ann 1").click();
  await expect(ann.notifications).toContainText("The table is waiting for you to play Guard.");

  await gm.loadDice(5, 4, 1);
  await gm.give("Foot", "Charge", "Guard");
  await button(ann.cards, "Invoke to reroll").click();
  await ann.fill({ Aspect: "Sworn to the Crown" }, "Spend a fate point and reroll");
  await expect(gm.cards.last()).toContainText("called on “Sworn to the Crown”");
  await expect(ann.notifications).toContainText("Ash has a full stress track");
  await button(ann.cards, "Take a wound").click();
  await expect(gm.cards.last()).toContainText("Ash takes a wound");
  await expect(ann.page.locator(".battleline-decision")).toHaveCount(0);
});
