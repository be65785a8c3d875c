import { button, expect, order, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

/** All of a player's page, attributes and tooltips too, with the log open and each of its entries unfolded. */
async function wholePage(seat) {
  await button(seat.side, "Log").click();
  await expect(seat.side.locator(".battleline-log")).toBeVisible();
  const folded = seat.side.locator('[aria-expanded="false"]');
  for (let left = await folded.count(); left > 0; left--) {
    await folded.first().click();
    await expect(folded).toHaveCount(left - 1);
  }
  return seat.page.locator("body").innerHTML();
}

test("hidden units and their leaders appear nowhere in a player's page, until they give themselves away", async ({
  table,
}) => {
  const blue = {
    general: "zzmage",
    characters: [person("Zzmage", { sorcery: 2, command: 3 })],
    units: [
      troops("Foot"),
      troops("Zzreserve", { section: "support", commander: "zzmage" }),
      troops("Zzguns", { type: "artillery" }),
      troops("Zzambush", { type: "ranged", section: "left" }),
    ],
  };
  const red = {
    characters: [person("Ada", { owner: "ann" })],
    units: [
      troops("Guard", { soldiers: 500, commander: "ada" }),
      troops("Engines", { type: "artillery", owner: "ann" }),
    ],
  };
  const sit = await table({
    battle: battleFile(red, blue, { terrain: [{ name: "Wood", section: "left", conceals: true }] }),
  });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.loadDice(2, 8, 5, 5, 6, 5, 5, 5, 5, 5);
  await button(gm.next, "Command the Army").click();
  await gm.give("Zzreserve", "Give the favor");
  await gm.adjust("Zzreserve", { Morale: -1, Note: "Zznote" });
  await gm.give("Zzguns", "Bombard", "Guard");
  await gm.give("Zzmage", "Cast: hex", "Guard");
  await ann.give("Engines", "Bombard", "Unseen artillery");
  await expect(ann.cards).toHaveText([
    /Command the Army/,
    /out of sight/,
    /out of sight/,
    /Unseen artillery against Guard/,
    /Someone unseen against Guard/,
    /Engines against Unseen artillery/,
  ]);
  await expect(ann.tracker.locator(".battleline-tile")).toHaveCount(3);

  const panel = await ann.openPanel("Ada");
  await ann.giveFrom(panel, "Guard", "Charge");
  await expect(panel.locator(".battleline-targets button")).toHaveText(["Foot"]);
  expect(await panel.innerHTML()).not.toMatch(/zz(mage|reserve|guns|ambush|note)/i);
  await ann.closeWindow(panel);
  await ann.page.evaluate(() =>
    game.modules.get("battleline").api.prepareOrder({ kind: "unit", id: "zzreserve" }, "move"),
  );
  await expect(ann.notifications).toContainText("is not in the battle on the table");
  expect(await wholePage(ann)).not.toMatch(/zz(mage|reserve|guns|ambush|note)/i);
  expect(
    await ann.page.evaluate(() => JSON.stringify(game.messages.contents.map(({ _source }) => _source.content))),
  ).not.toMatch(/zz/i);

  await gm.give("Zzambush", "Shoot", "Guard");
  await expect(ann.zone("Left wing")).toContainText("Zzambush");
  await button(gm.tracker, "Undo").click();
  await expect(ann.cards.last()).toContainText("An unseen unit");
  expect(await wholePage(ann)).not.toMatch(/zzambush/i);
});

test("in fog a player sees the Morale only of the unit that their character is in", async ({ table }) => {
  const red = {
    signals: false,
    characters: [person("Ada", { owner: "ann" }), person("Sergeant")],
    units: [
      troops("Guard", { commander: "ada" }),
      troops("Levy", { soldiers: 4300, commander: "sergeant", owner: "ann" }),
    ],
  };
  const sit = await table({ battle: battleFile(red, [troops("Foot")], { weather: 2 }) });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await expect(gm.morale("Levy")).toContainText("91/91");
  await ann.give("Levy", "Raise Spirits");
  await expect(ann.notifications).toContainText("for a reason that is out of sight");
  await gm.adjust("Levy", { Morale: -4 });
  await expect(ann.cards.last()).toContainText("Levy Morale −4");
  await expect(ann.morale("Levy")).toContainText("?");
  await expect(ann.morale("Guard")).toContainText("7/7");
  expect(await ann.side.innerHTML()).not.toMatch(/\b(87|90|91)\b/);
  expect(await wholePage(ann)).not.toMatch(/\b(87|90|91)\b/);

  await button(gm.tracker, "Adjust: Weather").click();
  await gm.fill({ Weather: "1: Clear" }, "Adjust");
  await expect(ann.morale("Levy")).toContainText("87/91");
});

test("the settings hide the enemy's exact numbers and names, on old cards, sheets and refusals too", async ({
  table,
}) => {
  const horde = troops("Zzhorde", {
    soldiers: 4321,
    quality: "elite",
    commander: "zzchief",
    section: "right",
    linked: { name: "Observed", ownership: { ann: 2 } },
  });
  const blue = { characters: [person("Zzchief", { command: 3, fatePoints: 77 })], units: [horde] };
  const red = [troops("Bows", { type: "ranged", owner: "ann" }), troops("Guard", { section: "left", owner: "ann" })];
  const sit = await table({
    battle: battleFile(red, blue, { terrain: [{ name: "Hill", section: "right", modifier: 1 }] }),
  });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await gm.loadDice(9, 5);
  await ann.give("Bows", "Shoot", "Zzhorde");
  await expect(ann.cards).toContainText(/Command of Zzchief \+3.*94 → 91/s);

  await gm.setting("hideEnemyNumbers");
  await gm.setting("hideEnemyNames");
  await expect(ann.cards).toContainText(/Infantry 1 Command\s+Bonus \+4\s+9\s+Infantry 1 Morale −3/);
  await expect(gm.cards).toContainText("94 → 91");
  const secrets = /zzhorde|zzchief|elite|\b(4321|94|91|77)\b/i;
  for (const name of ["Infantry 1", "Enemy leader 1", "Guard"]) {
    await ann.select(name);
    expect(await ann.tracker.innerHTML()).not.toMatch(secrets);
  }
  await expect(order(ann.side, "Charge")).toHaveAccessibleDescription(/Guard cannot reach Right wing/);
  const page = await wholePage(ann);
  await ann.sidebar("Actors");
  await ann.actorEntry("Observed").getByText("Observed").click();
  await expect(ann.page.locator(".battleline-unit-sheet")).toContainText("Infantry 1");
  await expect(ann.page.locator(".battleline-unit-sheet")).not.toContainText("Observed");
  expect(page + (await ann.page.locator(".battleline-unit-sheet").innerHTML())).not.toMatch(secrets);
});
