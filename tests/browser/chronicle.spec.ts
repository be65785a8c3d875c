import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

test("the chronicle opens for everyone as the battle ends, is revealed and saved, and goes with an undo", async ({
  table,
}) => {
  const red = {
    characters: [person("Ada", { owner: "ann" })],
    units: [troops("Guard", { commander: "ada", name: "<b>Guard</b>" })],
  };
  const blue = [troops("Foot"), troops("Lurkers", { section: "support" })];
  const log = [{ order: "charge", unit: "guard", target: "foot", dice: [10, 2] }];
  const sit = await table({ battle: battleFile(red, blue, { log }) });
  const [gm, player] = await Promise.all([sit("gm"), sit("ann")]);
  const [own, theirs] = [gm.chronicle, player.chronicle];

  await gm.api("giveOrder", { order: "end", winner: "red" });
  await expect(theirs).toContainText(/Victory for Red.*Ada and <b>Guard<\/b>/s);
  await expect(own.getByRole("status")).toHaveText("This is what the players read.");
  await button(own, "Save for the players").click();
  await expect(gm.notifications).toContainText("is in the Journal");
  await expect(theirs).not.toContainText("Lurkers");

  await button(own, "Reveal all").click();
  await button(gm.page, "Yes").click();
  await expect(theirs).toContainText("the Lurkers stood out of the players' sight");
  await button(own, "Take the reveal back").click();
  await expect(theirs).not.toContainText("Lurkers");
  await expect(gm.notifications.getByText("is up to date")).toHaveCount(2);

  await button(theirs, "Close").click();
  await button(player.cards, "Read the chronicle").click();
  await expect(theirs).toBeVisible();
  await player.reload();
  await player.sidebar("Journal");
  await expect(theirs).toHaveCount(0);
  await button(player.next, "Chronicle").click();
  await player.page.locator("#journal").getByText("Chronicle: Test Battle").click();
  const page = player.page.locator(".journal-page");
  await expect(page).toContainText(/Start\s*█{20} 100%.*<b>Guard<\/b>/s);
  await expect(page).not.toContainText("Lurkers");

  await button(gm.tracker, "Undo").dispatchEvent("click");
  await expect(own).toHaveCount(0);
  await expect(theirs).toHaveCount(0);
});
