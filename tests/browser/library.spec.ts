import { readFileSync } from "node:fs";
import { READY_BATTLES } from "../../src/files/troops.ts";
import { CYRILLIC, workbookOf } from "../support/roster-files.ts";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const troopsOf = (ruleset) => JSON.parse(readFileSync(`packs/troops/${ruleset}.json`, "utf8")).length;

const ROSTER = `name,type,quality,soldiers,traits,count,commander,command,standing,pay,general,signals
Pike Guard,infantry,elite,200,polearms weatherproof,,Captain,3,knight,12,yes,no
=Bows,ranged,levy,"1,200",,2,,,,`;

async function newDraft(gm, ruleset = "FATE Crusade") {
  await gm.page.keyboard.press("b");
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Muster", "Rule set": ruleset }, "Create");
  return ["Attacker", "Defender"].map((name) => gm.setup.getByRole("region", { name }));
}

async function downloaded({ page }, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path(), "utf8");
}

test("the browser searches and filters, and its troops join an army by a drag or a button", async ({ table }) => {
  const gm = await (await table())("gm");
  const [attacker, defender] = await newDraft(gm, "Celesia");
  await button(defender, "Troops").click();
  const rows = gm.troops.getByRole("listitem");
  await expect(rows).toHaveCount(troopsOf("celesia"));
  await gm.troops.getByLabel("Kind of troops").selectOption({ label: "Monsters" });
  await gm.troops.getByLabel("Search").fill("GIANTS");
  await expect(rows.locator("strong")).toHaveText(["Hill Giants", "Frost Giants"]);

  await button(rows.first(), "Add to Defenders").click();
  await expect(defender).toContainText("Giant Chief");
  await rows.last().dragTo(attacker, { targetPosition: { x: 20, y: 20 } });
  await expect(attacker).toContainText("Frost Jarl");

  await gm.closeWindow(gm.troops);
  await button(attacker, "Edit the unit").click();
  const tactics = gm.form.getByLabel("Tactic", { exact: true }).locator("option");
  const known = await tactics.count();
  await gm.form.getByText("Tactics known").click();
  await gm.form.locator("[name=tactics]:not(:checked)").first().click();
  await expect(tactics).toHaveCount(known + 1);
});

test("a system with no troop pack gets a world compendium once, and a ready battle can start", async ({ table }) => {
  const gm = await (await table())("gm");
  await gm.sidebar("Compendiums");
  await expect(gm.page.locator("#compendiums li")).toHaveText([
    "Battleline Rules",
    "Battleline Tables",
    "Battleline Macros",
  ]);
  await gm.page.getByText("Battleline Macros").click();
  await gm.page.getByText("Browse Troops").click();
  await button(gm.troops, "Make a compendium").click();
  await expect(gm.notifications).toContainText(`${troopsOf("crusade") + troopsOf("celesia")} actors were added`);
  await button(gm.troops, "Make a compendium").click();
  await expect(gm.notifications).toContainText("0 actors were added");
  await gm.page.keyboard.press("Escape");

  await gm.page.locator("#compendiums").getByText("Battleline Troops").click();
  const [, defender] = await newDraft(gm);
  await gm.page.locator(".compendium").locator("..").locator("..").dispatchEvent("pointerdown");
  await gm.page.locator(".compendium li", { hasText: "Musketeers" }).last().dragTo(defender);
  await expect(defender).toContainText("Firearms");

  await gm.closeWindow(gm.setup);
  await gm.page.keyboard.press("b");
  await button(gm.list, "Ready battles").click();
  const ready = gm.page.locator("#battleline-ready").getByRole("listitem");
  await expect(ready).toHaveCount(Object.values(READY_BATTLES).flat().length);
  await button(ready.filter({ hasText: "Skirmish at the Ford" }), "Use").click();
  await button(gm.setup, "Start the battle").click();
  await expect(gm.tracker.locator(".battleline-tile")).toHaveCount(4);
});

test("a pasted roster is previewed, joins an army, and exports as it came", async ({ table }) => {
  const gm = await (await table())("gm");
  const [attacker, defender] = await newDraft(gm);
  await button(attacker, "Import a roster").click();
  expect(await downloaded(gm, button(gm.form, "Blank roster"))).toMatch(
    /^\uFEFFname,type,quality,soldiers,[^\n]*\r\n$/,
  );

  const rows = gm.form.getByRole("textbox");
  await rows.fill(ROSTER.replace("elite", "superb"));
  await expect(gm.form).toContainText("Row 2, column C (quality)");
  await button(gm.form, "Import").click();
  await expect(gm.form.getByRole("alert")).toContainText("Nothing has been imported");
  await rows.fill(ROSTER);
  await expect(gm.form).toContainText("Column J (“pay”)");
  await expect(gm.form.getByRole("listitem").locator("strong")).toHaveText(["Pike Guard", "=Bows 1", "=Bows 2"]);
  await gm.fill({}, "Import");
  await expect(attacker).toContainText("Captain");

  const exported = await downloaded(gm, button(attacker, "Export the roster"));
  expect(exported).toContain(`"'=Bows 1",ranged,levy,1200`);
  expect(exported).toMatch(/general,commandUnit,signals,mixed\r\nPike Guard,.*,yes,,no,no\r\n/);
  await button(defender, "Import a roster").click();
  await gm.form
    .locator("input[type=file]")
    .setInputFiles({ name: "army.csv", mimeType: "text/csv", buffer: Buffer.from(exported, "utf16le") });
  await expect(gm.form).toContainText("3 units");
  await gm.fill({}, "Import");
  expect(await downloaded(gm, button(defender, "Export the roster"))).toBe(exported);
  await button(gm.setup, "Start the battle").click();
  await expect(gm.tracker.locator(".battleline-tile")).toHaveCount(6);
});

test("a file's encoding and a workbook's sheet can be chosen", async ({ table }) => {
  const gm = await (await table())("gm");
  const [attacker] = await newDraft(gm);
  await button(attacker, "Import a roster").click();
  const choose = (name, bytes) =>
    gm.form
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  const names = gm.form.getByRole("listitem").locator("strong");

  await choose("army.csv", CYRILLIC);
  await expect(gm.form).toContainText("The file is not Unicode");
  await gm.form.getByLabel("Encoding").selectOption("windows-1251");
  await expect(names).toHaveText(["Дружина"]);

  const sheet = (name) => [
    ["Unit", "Type", "Men"],
    [name, "archers", 80],
  ];
  await choose("armies.xlsx", workbookOf({ Red: sheet("Reds"), Blue: sheet("Blues") }));
  await gm.form.getByLabel("Sheet", { exact: true }).selectOption("Blue");
  await expect(names).toHaveText(["Blues"]);
  await gm.fill({}, "Import");
  await expect(attacker).toContainText("Blues");
});

test("a roster becomes actors that bring their leaders into a battle", async ({ table }) => {
  const gm = await (await table())("gm");
  await gm.api("openTroops");
  await button(gm.troops, "Import a roster as actors").click();
  await gm.form.getByRole("textbox").fill(ROSTER);
  await gm.fill({}, "Import");
  expect(await gm.actorData("Pike Guard", "system.traits")).toEqual(["polearms", "weatherproof"]);
  expect(await downloaded(gm, button(gm.troops, "Export unit actors as a roster"))).toMatch(
    /Pike Guard,infantry,elite,200,.*Captain,3,/,
  );
  await gm.closeWindow(gm.troops);

  const [attacker] = await newDraft(gm);
  await gm.sidebar("Actors");
  await gm.actorEntry("Pike Guard").dragTo(attacker);
  await expect(attacker).toContainText("Captain");
  const morale = await attacker.locator(".battleline-term b").textContent();
  await gm.closeWindow(gm.setup);

  await gm.page.evaluate(async () => {
    const actor = game.actors.find(({ name }) => name === "Pike Guard");
    const honours = [{ battle: "ford", name: "The Ford", result: "won", losses: 12, broke: ["Orcs", "Wolves"] }];
    await actor.update({ system: { honours } });
    const scene = await Scene.create({ name: "Field", active: true });
    const tokens = ["Pike Guard", "Left flank"].map((name) => ({ name, actorId: actor.id, x: 0, y: 0 }));
    await scene.createEmbeddedDocuments("Token", tokens);
  });
  await gm.actorEntry("Pike Guard").getByText("Pike Guard").click();
  const sheet = gm.page.locator(".battleline-unit-sheet");
  await expect(sheet).toContainText("Commander: Captain");
  await expect(sheet.locator(".battleline-sum-total b")).toHaveText(morale);
  await expect(sheet).toContainText("The Ford Won · 12 soldiers lost · Broke Orcs and Wolves");
  for (const [label, typed] of [
    ["Soldiers", "-5"],
    ["Full strength", "250"],
    ["Name", "Old Guard"],
  ]) {
    await sheet.getByLabel(label, { exact: true }).fill(typed);
    await gm.page.keyboard.press("Tab");
  }
  await expect(gm.notifications).toContainText("Soldiers was not saved.");
  const tokenNames = () => gm.page.evaluate(() => game.scenes.contents[0].tokens.contents.map(({ name }) => name));
  await expect.poll(tokenNames).toEqual(["Old Guard", "Left flank"]);
  await expect.poll(() => gm.actorData("Old Guard", "system")).toMatchObject({ soldiers: 200, fullStrength: 250 });
  await expect.poll(() => gm.actorData("Old Guard", "prototypeToken.name")).toBe("Old Guard");
  await button(sheet, "Remove Commander: Captain").click();
  await expect(sheet).not.toContainText("Captain");
});

test("the casualty report is a sheet in which no name starts a formula", async ({ table }) => {
  const log = [{ order: "adjust", unit: "b", morale: -9 }];
  const gm = await (
    await table({ battle: battleFile([troops("A", { name: "@SUM(1)" })], [troops("B")], { log }) })
  )("gm");
  await button(gm.next, "Aftermath").click();
  const report = await downloaded(gm, button(gm.aftermath, "Export casualties"));
  expect(report.split("\r\n")).toEqual([
    "\uFEFFArmy,Name,Fate,Morale,Soldiers,Wounded,Killed",
    `Red,"'@SUM(1)",Fighting,8,100,0,0`,
    "Blue,B,Broken,-1,100,45,5",
    "",
  ]);
});
