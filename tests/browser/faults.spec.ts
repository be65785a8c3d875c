// That a real page's events reach its station. What the station then does is tested in tests/net.
import { CARD, cutOff, hold, JOURNAL_WRITE, reconnect, untilHeld } from "./support/network.js";
import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

// Raising spirits can be repeated and gives 2 each time, so the Morale shows how often an order was applied.
const army = (unit, leader, owner) => ({
  characters: [person(leader, { owner, mentalStress: 18, fatePoints: 9 })],
  units: [troops(unit, { soldiers: 50, commander: leader.toLowerCase(), linked: {} })],
});
const log = ["guard", "foot"].map((unit) => ({ order: "adjust", unit, morale: -10 }));
const battle = battleFile(army("Guard", "Ada", "ann"), army("Foot", "Ben", "bo"), { log });

/** Gives the refusal, if there is one. */
const rally = ({ page }, unit = "guard") =>
  page.evaluate(
    (id) =>
      game.modules
        .get("battleline")
        .api.giveOrder({ order: "raiseSpirits", unit: id })
        .catch(({ message }) => message),
    unit,
  );

test("a reload in mid-order and a dropped socket cost no order and no card", async ({ table }) => {
  const sit = await table({ battle, faults: true });
  const ann = await sit("ann");
  await expect(ann.tracker.getByRole("alert")).toContainText("No GM is connected");
  const gm = await sit("gm");

  await hold(gm, CARD);
  const answer = rally(ann);
  await untilHeld(gm);
  await expect(ann.tracker.locator(".battleline-pending")).toContainText("Sending… Raise Spirits");
  await gm.reload();
  expect(await answer).toBeUndefined();
  await expect(ann.cards).toHaveText([/10 → 12/]);

  await hold(gm, JOURNAL_WRITE);
  const dropped = rally(gm);
  await untilHeld(gm);
  await cutOff(gm);
  expect(await dropped).toContain("connection was lost");
  await reconnect(gm);
  await expect(button(gm.tracker, "Reload")).toHaveCount(0);

  await cutOff(ann);
  expect(await rally(gm)).toBeUndefined();
  await reconnect(ann);
  await Promise.all([ann.page.waitForEvent("load"), button(ann.tracker, "Reload").click()]);
  await expect(ann.morale("Guard")).toHaveText("Morale 14/20");
});

test("a copy of a damaged battle plays on, and its aftermath is finished once after a reload", async ({ table }) => {
  const gm = await (await table({ battle, faults: true }))("gm");
  for (const unit of ["guard", "guard"]) await rally(gm, unit);
  await gm.page.evaluate(() => {
    const { entries } = game.journal.get("battle").flags.battleline;
    return game.journal.get("battle").update({ [`flags.battleline.entries.${Object.keys(entries)[3]}`]: "{ torn" });
  });
  await expect(gm.tracker.getByRole("alert")).toContainText("after its first 3 orders");
  await gm.tool("Battles");
  await button(gm.list, "Copy").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "(copy)" }), "Open").click();
  await expect(gm.tracker.getByRole("alert")).toHaveCount(0);
  expect(await rally(gm)).toBeUndefined();
  await expect(gm.morale("Guard")).toHaveText("Morale 14/20");

  await gm.api("giveOrder", { order: "end", winner: "red" });
  await gm.closeChronicle();
  await hold(gm, ['"modify"', '"_id":"foot"']);
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Apply to actors").click();
  await button(gm.form, "Apply").click();
  await untilHeld(gm);
  await gm.reload();
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Finish applying").click();
  await expect(gm.aftermath.getByRole("status")).toContainText("has been applied");
  for (const name of ["Guard", "Foot"]) expect(await gm.actorData(name, "system.soldiers")).toBe(49);
});
