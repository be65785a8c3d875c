import { button, expect, test } from "./support/table.ts";
import { actor } from "./support/worlds.ts";

async function createUnitActor(gm) {
  await gm.sidebar("Actors");
  await button(gm.page, "Create Unit").click();
  await button(gm.form.last(), "Create").click();
  const sheet = gm.page.locator(".battleline-unit-sheet");
  await sheet.getByLabel("Name").fill("Knights");
  await sheet.getByLabel("Name").press("Enter");
  await expect(gm.actorEntry("Knights")).toBeVisible();
  await sheet.getByLabel("Type").selectOption("Cavalry");
  await expect(sheet.locator("img")).toHaveAttribute("src", /mounted-knight/);
  await sheet.getByLabel("Quality").selectOption("Elite");
  await expect(sheet.getByRole("region", { name: "Morale" })).toContainText(
    /9 Morale\s+Elite troops \+7\s+100 soldiers \+2/,
  );
  await button(sheet, "Weatherproof").click();
  await expect(button(sheet, "Weatherproof")).toHaveAttribute("aria-pressed", "true");
  // Foundry stores a chosen sheet under its class's name, which the build must therefore keep.
  expect(await gm.page.evaluate(() => game.actors.find(({ name }) => name === "Knights").sheet.constructor.name)).toBe(
    "UnitSheet",
  );
  await gm.closeWindow(sheet);
}

async function addQuickUnit(army, name, type, soldiers) {
  const row = army.getByRole("group", { name: "Add a unit" });
  await row.getByLabel("Name").fill(name);
  await row.getByLabel("Type").selectOption(type);
  await row.getByLabel("Soldiers").fill(String(soldiers));
  await row.getByLabel("Soldiers").press("Enter");
  await expect(army.locator(".battleline-roster")).toContainText(name);
}

async function prepareBattle(gm) {
  await button(gm.page.locator("#actors"), "Battle Tracker").click();
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Stonebridge", "Rule set": "FATE Crusade" }, "Create");
  const [red, blue] = ["Attacker", "Defender"].map((name) => gm.setup.getByRole("region", { name }));
  const row = (name) => gm.setup.locator(".battleline-roster > li").filter({ hasText: name });
  await expect(gm.setup.getByRole("status")).toContainText("Attackers: at least one unit is needed.");

  await red.getByLabel("Name").first().fill("Crown");
  await blue.getByLabel("Name").first().fill("Rebels");
  await gm.setup.getByLabel("Light losses (%)").fill("20");
  await gm.actorEntry("Knights").dragTo(red.locator(".battleline-dropzone"));
  await addQuickUnit(red, "Archers", "Ranged", 100);
  await addQuickUnit(blue, "Mob", "Infantry", 200);

  await gm.actorEntry("Sir Aldous").dragTo(row("Knights").locator("img"));
  await gm.fill(
    {
      Command: 3,
      Combat: 2,
      Perception: 1,
      "Mental Stress": 4,
      "Physical Stress": 4,
      "Fate points": 3,
      Standing: "Knight",
    },
    "Save",
  );
  await expect(row("Knights")).toContainText("Morale 11");
  await button(row("Mob"), "Add Heroes").click();
  await gm.fill({ Name: "Wat", Combat: 3 }, "Save");
  await red.getByLabel("General").selectOption("Sir Aldous");
  await row("Archers").getByLabel("Section").selectOption("Left wing");

  await button(gm.setup, "Terrain").click();
  await button(gm.form, "Add Terrain").click();
  await gm.fill({ Name: "Bridge", Section: "Center", "For, or held by": "Rebels", "Command modifier": 1 }, "Save");
  await gm.loadDice([7, 8]);
  await button(gm.setup, "Roll: Weather").click();
  await expect(gm.setup.getByLabel("Weather", { exact: true })).toHaveValue("7");
}

test("v14: a GM makes a battle and fights it to the aftermath, reloading on the way", async ({ table }) => {
  const gm = await (await table({ generation: 14, actors: [actor("Sir Aldous")] }))("gm");
  await createUnitActor(gm);
  await prepareBattle(gm);

  await test.step("the draft outlasts a reload", async () => {
    await gm.reload();
    await gm.page.keyboard.press("b");
    await expect(gm.list).toContainText(/Stonebridge\s+Crown against Rebels · FATE Crusade\s+Draft/);
    await button(gm.list, "Open").click();
    await expect(gm.setup).toContainText("Bridge, Center: +1 Command for Rebels");
    await button(gm.setup, "Start the battle").click();
    await expect(gm.setup).toHaveCount(0);
  });

  await test.step("round 1", async () => {
    await expect(gm.next).toContainText("Round 1 opens with Command the Army.");
    await gm.loadDice(6, 4, 5, 5, 4, 5);
    await button(gm.next, "Command the Army").click();
    await button(gm.next, "Give the favor").click();
    await gm.pick("Knights");
    await expect(gm.tile("Knights").getByRole("img", { name: "Favored: +1" })).toBeVisible();

    await gm.pick("Knights");
    await button(gm.side, "Charge").click();
    await expect(gm.tracker.locator(".battleline-tile.battleline-is-target")).toHaveText([/Mob/]);
    await gm.pick("Mob");
    await expect(gm.cards.last()).toContainText(
      /Charge: Knights against Mob\s+5\s+Knights Command\s+Command of Sir Aldous \+3\s+Army's favor \+1\s+9/,
    );
    await expect(gm.cards.last()).toContainText(
      /5\s+Mob Command\s+Skill \+2\s+Bridge \+1\s+8\s+Mob Morale −2\s+11 → 9\s+Lost the roll −1\s+Cavalry charge −1/,
    );
    await gm.give("Archers", "Shoot", "Mob");
    await expect(gm.morale("Mob")).toContainText("8/11");
    await expect(gm.cards.last()).toContainText("Shoot");
  });

  await test.step("a reload in mid-battle loses nothing", async () => {
    const field = gm.tracker.locator(".battleline-battlefield");
    const before = [await field.innerText(), await gm.cards.allInnerTexts()];
    await gm.reload();
    await expect(gm.cards.last()).toContainText("Shoot");
    await expect(field).toBeVisible();
    expect([await field.innerText(), await gm.cards.allInnerTexts()]).toEqual(before);
  });

  await test.step("round 2", async () => {
    await gm.endRound();
    await gm.skipOpening();
    await button(gm.tracker, "End round").click();
    await expect(gm.side.locator(".battleline-idle button")).toHaveText(["Knights", "Archers", "Mob", "Wat"]);
    await gm.loadDice(10, 2);
    await button(gm.side, "Fight this engagement").click();
    await expect(gm.cards.last()).toContainText(
      /Mob broke and fled the field\.\s+Wat Wounds \+1\s+0 → 1\s+Mob broke \+1\s+Wat Stress \+8/,
    );
    await expect(gm.next).toContainText("Victory for Crown.");
  });

  await test.step("the aftermath", async () => {
    await gm.closeChronicle();
    await button(gm.next, "Aftermath").click();
    await expect(gm.aftermath.getByRole("region", { name: "Rebels" })).toContainText(
      /Mob\s*Broken\s*0\/11\s*200\s*110\s*10\s+2 rounds of melee at 5%: 20 wounded\. Lost 11 of 11 Morale, so 50%/,
    );
    await expect(gm.aftermath.locator("g.battleline-is-defender title")).toHaveText([
      "Rebels: 11",
      "Rebels: 8",
      "Rebels: 0",
    ]);
    expect(JSON.parse((await gm.record()).start).options.lightLossPercent).toBe(20);
  });
});

test("a new table has the sample battle open, and the scene control, the sidebar and a key all open the tracker", async ({
  table,
}) => {
  const gm = await (await table({ sample: true }))("gm");
  await gm.skipOpening();
  await gm.give("Vale Knights", "Charge", "Black Pikes");
  await expect(gm.cards).toHaveText([/Rode onto polearms/]);
  expect(await gm.page.evaluate(() => game.messages.contents[0].rolls.map(({ formula }) => formula))).toEqual([
    "1d10",
    "1d10",
  ]);

  await gm.sidebar("Actors");
  for (const open of [
    () => button(gm.page.locator("#scene-controls"), "Battle Tracker").click(),
    () => button(gm.page.locator("#actors"), "Battle Tracker").click(),
    () => gm.page.keyboard.press("b"),
  ]) {
    await gm.closeWindow(gm.tracker);
    await open();
    await expect(gm.tracker).toContainText("The Battle of Ashen Ford");
  }
});
