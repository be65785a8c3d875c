import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

test("no secret is in a player's page, a sheet or a stored message", async ({ table }) => {
  const linked = { name: "Observed", ownership: { ann: 2 } };
  const blue = {
    characters: [person("Zzchief", { fatePoints: 77 })],
    units: [
      troops("Zzhorde", { soldiers: 4321, quality: "elite", commander: "zzchief", linked }),
      troops("Zzreserve", { section: "support" }),
    ],
  };
  const red = {
    signals: false,
    characters: [person("Ada", { owner: "ann" }), person("Sergeant")],
    units: [troops("Levy", { commander: "sergeant", owner: "ann" }), troops("Guard", { commander: "ada" })],
  };
  const sit = await table({ battle: battleFile(red, blue, { weather: 2 }) });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.adjust("Zzreserve", { Morale: -1, Note: "Zznote" });
  await gm.adjust("Zzhorde", { Morale: -1 });
  await expect(ann.cards).toHaveText([/out of sight/, /Zzhorde/]);
  await gm.setting("hideEnemyNumbers");
  await gm.setting("hideEnemyNames");
  await expect(ann.cards.last()).toContainText("Infantry 1 Morale −1");

  await ann.give("Levy", "Raise Spirits");
  await expect(ann.notifications).toContainText("for a reason that is out of sight");
  await ann.page.evaluate(() =>
    game.modules.get("battleline").api.prepareOrder({ kind: "unit", id: "zzreserve" }, "move"),
  );
  await expect(ann.notifications).toContainText("is not in the battle on the table");
  const stored = await ann.page.evaluate(() => game.messages.contents.map(({ _source }) => _source.content).join());
  expect(stored).not.toMatch(/zz/i);

  const secrets = /zz(horde|chief|reserve|note)|elite|\b(4321|77)\b/i;
  const panel = await ann.openPanel("Ada");
  expect(await panel.innerHTML()).not.toMatch(secrets);
  await ann.closeWindow(panel);
  await button(ann.side, "Log").click();
  await expect(ann.side.locator(".battleline-log")).toBeVisible();
  expect(await ann.page.locator("body").innerHTML()).not.toMatch(secrets);

  await ann.sidebar("Actors");
  await ann.actorEntry("Observed").getByText("Observed").click();
  const sheet = ann.page.locator(".battleline-unit-sheet");
  await expect(sheet).toContainText("Infantry 1");
  await expect(sheet).not.toContainText("Observed");
  expect(await sheet.innerHTML()).not.toMatch(secrets);
});
