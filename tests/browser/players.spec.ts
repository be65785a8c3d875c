import { button, expect, order, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const red = {
  general: "isolde",
  characters: [person("Isolde", { owner: "ann", command: 3 }), person("Wren", { owner: "ann", sorcery: 3 })],
  units: [troops("Knights", { type: "cavalry", commander: "isolde" }), troops("Levy", { section: "left" })],
};
const blue = {
  characters: [person("Bram", { owner: "bo", combat: 4, perception: 2 }), person("Crone", { owner: "bo", sorcery: 2 })],
  units: [troops("Pikes", { heroes: ["bram"] })],
};
const battle = battleFile(red, blue);

test("v13: two players fight a battle from their character sheets @exact", async ({ table }) => {
  const sit = await table({
    generation: 13,
    system: { id: "plain", sheets: 1 },
    battle,
    settings: { playersRoll: true },
  });
  const [gm, ann, bo] = [await sit("gm"), await sit("ann"), await sit("bo")];
  let annsPanel = await ann.openPanel("Isolde");
  let bosPanel = await bo.openPanel("Bram");
  const roll = (panel) => button(panel, "Roll d10").click();

  await test.step("the general commands the army, and gives its favor", async () => {
    await expect(annsPanel.getByRole("region", { name: "Isolde" })).toContainText(/Stress 0\/4.*Fate points 3/s);
    await expect(annsPanel.getByRole("region", { name: "Knights" })).toContainText("Morale 10/10");
    await gm.loadDice(6, 4);
    await ann.giveFrom(annsPanel, "Red", "Command the Army");
    await button(annsPanel, "Roll d10").waitFor();
    await annsPanel.getByRole("region", { name: "Levy" }).scrollIntoViewIfNeeded();
    await expect(button(annsPanel, "Roll d10")).toBeInViewport({ ratio: 1 });
    await roll(annsPanel);
    await button(annsPanel.locator(".battleline-prompt"), "Knights").click();
  });

  await test.step("the commander charges", async () => {
    await gm.loadDice(4, 5);
    await ann.giveFrom(annsPanel, "Knights", "Charge", "Pikes");
    await expect(gm.prompt).toContainText("Waiting for Ann");
    await expect(button(bosPanel, "Roll d10")).toHaveCount(0);
    await roll(annsPanel);
    await expect(bosPanel.getByRole("region", { name: "Pikes" })).toContainText("Morale 7/9");
    await expect(bosPanel.getByRole("region", { name: "Pikes" }).locator(".battleline-command")).toHaveCount(0);
  });

  await test.step("the hero hunts an officer, and duels them", async () => {
    await gm.loadDice(7, [4, 6], 8, 5);
    await bo.giveFrom(bosPanel, "Bram", "Hunt a leader", "Knights");
    await roll(bosPanel);
    await button(bosPanel, "Roll d6").click();
    await expect(bosPanel).toContainText("Foe: an officer of Knights");
    await expect(order(bosPanel, "Record a duel won")).toHaveCount(0);
    await bo.giveFrom(bosPanel, "Bram", "Duel");
    await roll(bosPanel);
    await expect(annsPanel).toContainText("Rolled");
    await roll(annsPanel);
    await expect(ann.cards.last()).toContainText(/Bram felled an officer of Knights\.\s+Knights Morale −1\s+10 → 9/);
  });

  await test.step("the sorcerer is countered", async () => {
    await ann.closeWindow(annsPanel);
    await bo.closeWindow(bosPanel);
    annsPanel = await ann.openPanel("Wren");
    bosPanel = await bo.openPanel("Crone");
    await gm.loadDice(3, 7);
    await ann.giveFrom(annsPanel, "Wren", "Cast: damage", "Pikes");
    await expect(annsPanel).toContainText("Waiting for an answer");
    await expect(ann.page.getByText("Crone counters")).toHaveCount(0);
    await button(bosPanel, "Crone counters").click();
    await roll(annsPanel);
    await expect(bosPanel).toContainText("Rolled");
    await roll(bosPanel);
    await expect(annsPanel.getByRole("region", { name: "Wren" })).toContainText("Stress 3/4");
  });

  await test.step("the commander wins the next round", async () => {
    await gm.endRound();
    await gm.skipOpening();
    await ann.closeWindow(annsPanel);
    annsPanel = await ann.openPanel("Isolde");
    await ann.giveFrom(annsPanel, "Knights", "Raise Spirits");
    await ann.giveFrom(annsPanel, "Levy", "Move", "Center");
    await gm.loadDice(10, 3);
    await ann.giveFrom(annsPanel, "Knights", "Fight", "Pikes");
    await roll(annsPanel);
    for (const seat of [gm, ann, bo]) await expect(seat.next).toContainText("Victory for Red.");
    await expect(async () => expect(await bo.cards.count()).toBe(await gm.cards.count())).toPass();
  });
});

test("a player commands their own unit and a handed one from their sheets, and gives orders from the hotbar", async ({
  table,
}) => {
  const units = [...red.units, troops("Own", { owner: "ann" }), troops("Lent", { linked: { ownership: { ann: 2 } } })];
  const log = [{ order: "adjust", unit: "knights", morale: -5 }];
  const sit = await table({ battle: battleFile({ ...red, general: undefined, units }, blue, { log }) });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await ann.select("Lent");
  await expect(ann.side.locator(".battleline-command")).toHaveCount(0);
  await gm.select("Lent");
  await gm.side.getByLabel("Handed to").selectOption("Ann");
  await expect(order(ann.side, "Move")).toBeVisible();

  await ann.sidebar("Actors");
  const sheet = ann.page.locator(".battleline-unit-sheet");
  for (const name of ["Own", "Lent"]) {
    await ann.actorEntry(name).getByText(name).click();
    await expect(sheet.getByRole("region", { name })).toContainText("Morale 8/8");
    await ann.giveFrom(sheet, name, "Move", "Left wing");
    await expect(gm.zone("Left wing")).toContainText(name);
    await ann.closeWindow(sheet);
  }

  await gm.skipOpening();
  await ann.select("Knights");
  await expect(order(ann.side, "Charge")).toBeEnabled();
  for (const [index, label] of ["Charge", "Raise Spirits"].entries()) {
    await order(ann.side, label).dragTo(button(ann.page, `Slot ${index + 5}`));
    await expect(button(ann.page, `Knights: ${label}`)).toBeVisible();
  }
  await ann.closeWindow(ann.tracker);
  // Or on a busy machine the two macros of a double click would run too far apart. The second may run at any time.
  await ann.page.evaluate(() => void (performance.now = () => 0));
  await button(ann.page, "Knights: Raise Spirits").dblclick({ delay: 100 });
  await expect(ann.morale("Knights")).toContainText("7/10");
  await button(ann.page, "Knights: Charge").click();
  await expect(ann.tile("Pikes")).toHaveClass(/target/);
  await ann.pick("Pikes");
  await expect(gm.cards).toHaveText([/Own moved.*Lent moved/s, /Raise Spirits/, /Charge: Knights against Pikes/]);
});

test("a battle that the GM puts on the table comes up for players, and a character who is not in it is told so", async ({
  table,
}) => {
  const sit = await table({ battle, settings: { activeBattle: "" } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  const panel = await ann.openPanel("Isolde");
  await expect(panel).toContainText("Isolde is not in the battle on the table.");
  await gm.page.keyboard.press("b");
  await button(gm.list, "Open").click();
  await expect(ann.tile("Knights")).toBeVisible();
  await expect(panel).toContainText("Morale 10/10");
  await expect(ann.tracker.locator(".battleline-tools")).toHaveCount(0);

  await test.step("an order that is given while a window is still loading is not missed", async () => {
    await ann.reload();
    const held = new Promise((resolve) => void ann.page.route("**/command-panel.hbs", resolve));
    const opening = ann.openPanel("Isolde");
    const template = await held;
    await gm.api("giveOrder", { order: "adjust", unit: "knights", morale: -3 });
    await expect(ann.morale("Knights")).toContainText("7/10");
    await template.continue();
    await expect(await opening).toContainText("7/10");
  });
});
