import { button, expect, GENERATIONS, test } from "./support/table.ts";
import { battleFile, person, troops, unitActor } from "./support/worlds.ts";

const WORLDBUILDING = { id: "worldbuilding", sheets: 1 };

const skirmish = (more = {}) =>
  battleFile(
    {
      characters: [person("Aldous", { owner: "ann", command: 2 })],
      units: [troops("Swords", { commander: "aldous", section: "left" }), troops("Horse", { type: "cavalry" })],
    },
    [troops("Spears"), troops("Engines", { type: "artillery" })],
    more,
  );

async function layBattlefield(gm, values = {}) {
  await gm.page.keyboard.press("b");
  await button(gm.list, "Lay a battlefield").click();
  await gm.fill(values, "Lay it");
}

/** Deploys the battle on the table, and closes the tracker so that the scene can be seen. */
async function deploy(gm, ...players) {
  await button(gm.tracker, "Deploy to the scene").click();
  await expect(gm.notifications).toContainText("deployed");
  for (const seat of [gm, ...players]) await seat.closeWindow(seat.tracker);
}

const barOf = (token) => token.locator("meter").evaluate((meter) => `${meter.value}/${meter.max}`);
const iconsOf = (token) => token.locator(".statuses img").evaluateAll((icons) => icons.map(({ alt }) => alt));
const lastOrder = async (gm) => {
  const { entries, head } = await gm.record();
  return head === "start" ? undefined : JSON.parse(entries[head]).order;
};

for (const generation of GENERATIONS) {
  test(`v${generation}: from an empty world, through the compendium and a scene, to the first charge`, async ({
    table,
  }) => {
    const gm = await (await table({ generation, system: WORLDBUILDING }))("gm");
    await layBattlefield(gm);
    await gm.closeWindow(gm.list);
    await expect(gm.board.locator(".region")).toHaveText([
      "Defender's Support",
      "Left wing",
      "Center",
      "Right wing",
      "Attacker's Support",
    ]);

    await gm.sidebar("Compendiums");
    await gm.page.getByText("Battleline Troops").click();
    const pack = gm.page.locator(".compendium");
    const entry = (name) => pack.getByRole("listitem").filter({ has: gm.page.getByText(name, { exact: true }) });
    await gm.dragToRegion(entry("Knights"), "Right wing", [0.5, 0.8]);
    await gm.token("Knights");
    await gm.dragToRegion(entry("Pikemen"), "Center", [0.5, 0.2]);
    await gm.token("Pikemen");
    await gm.page.keyboard.press("Escape");

    await gm.page.keyboard.press("b");
    await button(gm.list, "Battle from this scene").click();
    await expect(gm.setup.getByRole("region", { name: "Attacker" })).toContainText("Knights");
    await expect(gm.setup.getByRole("region", { name: "Defender" })).toContainText("Pikemen");
    await button(gm.setup, "Start the battle").click();
    await expect(gm.zone("Right wing")).toContainText("Knights");
    await gm.skipOpening();
    await gm.closeWindow(gm.tracker);

    const [knights, pikemen] = [await gm.token("Knights"), await gm.token("Pikemen")];
    await expect.poll(() => barOf(pikemen)).toBe("9/9");
    await pikemen.hover();
    await gm.page.keyboard.press("t");
    await knights.click({ button: "right" });
    await expect(button(gm.hud, "Fight")).toHaveAttribute("aria-disabled", "true");
    await gm.loadDice(6, 4);
    await button(gm.hud, "Charge").click();

    await expect(gm.cards.last()).toContainText("Charge: Knights against Pikemen");
    await expect.poll(() => gm.tokenPlaces()).toEqual(["Knights: Center", "Pikemen: Center"]);
    await expect.poll(() => barOf(pikemen)).toBe("5/9");
    await expect.poll(() => iconsOf(knights)).toEqual(["Engaged", "Has acted"]);
    await expect.poll(() => iconsOf(pikemen)).toEqual(["Engaged"]);

    await gm.sidebar("Chat");
    await button(gm.cards.last(), "Read rule C7").click();
    await expect(gm.page.locator(".journal-page")).toContainText("C7 Charging");
  });
}

for (const generation of GENERATIONS)
  test(`v${generation}: a player's drag is an order, an illegal one goes back, and undo and redo move the token`, async ({
    table,
  }) => {
    const sit = await table({ battle: skirmish(), generation });
    const [gm, ann] = [await sit("gm"), await sit("ann")];
    await deploy(gm, ann);
    const swords = await ann.token("Swords");
    await expect(swords).toHaveAttribute("draggable", "true");
    await expect(await ann.token("Horse")).toHaveAttribute("draggable", "false");

    await ann.dragToRegion(swords, "Right wing");
    await expect(ann.notifications).toContainText("Right wing");
    await expect.poll(() => ann.tokenPlaces()).toContain("Swords: Left wing");
    await ann.dragToRegion(swords, "Left wing", [0.2, 0.2]);
    expect(await lastOrder(gm)).toBeUndefined();

    await ann.dragToRegion(swords, "Center", [0.1, 0.1]);
    await expect.poll(() => lastOrder(gm)).toEqual({ order: "move", unit: "swords", to: "center" });
    await expect.poll(() => iconsOf(swords)).toEqual(["Has acted"]);
    const [dropped, center] = [await swords.boundingBox(), await ann.board.getByText("Center").boundingBox()];
    expect(dropped.x - center.x).toBeLessThan(dropped.width);

    await gm.page.keyboard.press("b");
    await button(gm.tracker, "Undo").click();
    await expect.poll(() => ann.tokenPlaces()).toContain("Swords: Left wing");
    await expect.poll(() => iconsOf(swords)).toEqual([]);
    await button(gm.tracker, "Redo").click();
    await expect.poll(() => ann.tokenPlaces()).toContain("Swords: Center");
  });

test("the GM can force an illegal drag, or let it go back", async ({ table }) => {
  const gm = await (await table({ battle: skirmish() }))("gm");
  await deploy(gm);
  const swords = await gm.token("Swords");
  await gm.dragToRegion(swords, "Right wing");
  await button(gm.page, "No").click();
  await expect.poll(() => gm.tokenPlaces()).toContain("Swords: Left wing");
  await gm.dragToRegion(swords, "Defender's Support", [0.1, 0.5]);
  await expect.poll(() => lastOrder(gm)).toEqual({ order: "move", unit: "swords", to: "enemySupport" });
  await gm.dragToRegion(swords, "Attacker's Support");
  await button(gm.page, "Yes").click();
  await expect.poll(() => lastOrder(gm)).toEqual({ order: "adjust", unit: "swords", section: "support" });
  expect(await gm.tokenPlaces()).toContain("Swords: Attacker's Support");
});

test("no token gives a secret away", async ({ table }) => {
  const sit = await table({ battle: skirmish(), settings: { hideEnemyNumbers: true, hideEnemyNames: true } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await deploy(gm, ann);
  const [engines, spears] = [await ann.token("Engines"), await ann.token("Spears")];
  await expect.poll(() => barOf(spears)).toBe("4/4");
  await expect(engines).toHaveCount(0);
  await expect(spears).not.toContainText("Spears");

  await gm.page.keyboard.press("b");
  await gm.adjust("Engines", { Section: "Center" });
  await expect(engines).toBeVisible();
  await gm.setting("hideEnemyNumbers", false);
  await expect.poll(() => barOf(spears)).toBe("8/8");
  await button(gm.tracker, "Undo").click();
  await expect(engines).toHaveCount(0);

  await gm.page.evaluate(() => game.journal.get("battle").delete());
  await button(gm.page, "Yes").click();
  await expect(engines).toBeVisible();
  await expect(spears.locator("meter")).toHaveCount(0);
});

test("fog takes the bar off a token whose Morale its own side may not see", async ({ table }) => {
  const battle = skirmish({ weather: 2 });
  battle.setup.armies[0].signals = false;
  const gm = await (await table({ battle }))("gm");
  await deploy(gm);
  await expect.poll(async () => barOf(await gm.token("Spears"))).toBe("8/8");
  await expect((await gm.token("Horse")).locator("meter")).toHaveCount(0);
});

test("ten tokens of one actor are ten units, and what is deleted breaks nothing", async ({ table }) => {
  const gm = await (await table({ actors: [unitActor("Mob", { type: "infantry", soldiers: 100 })] }))("gm");
  await layBattlefield(gm);
  await gm.page.evaluate(() => {
    const token = (index) => ({
      name: "Mob",
      actorId: "mob",
      x: 1400 + index * 100,
      y: 1000,
      disposition: index < 3 ? 1 : -1,
      actorLink: index > 7,
    });
    return game.scenes.current.createEmbeddedDocuments(
      "Token",
      Array.from({ length: 10 }, (_token, index) => token(index)),
    );
  });
  await button(gm.list, "Battle from this scene").click();
  await expect(gm.setup.getByRole("region", { name: "Attacker" }).locator("[data-unit] strong")).toHaveCount(3);
  await button(gm.setup, "Start the battle").click();
  await expect(gm.tracker.locator(".battleline-tile")).toHaveCount(10);
  await gm.adjust("Mob 2", { Morale: -3 });
  await gm.adjust("Mob 10", { Morale: -8 });
  const bars = () => gm.board.locator("meter").evaluateAll((meters) => meters.map(({ value }) => value));
  await expect.poll(bars).toEqual([8, 5, 8, 8, 8, 8, 8, 8, 8, 0]);
  await expect.poll(async () => iconsOf(await gm.token("Mob", 9))).toEqual(["Broken"]);
  expect(await gm.actorData("Mob", "system.soldiers")).toBe(100);

  await gm.api("battleFromScene");
  await expect(gm.notifications).toContainText("in a battle already");

  for (const [round, remove] of [
    () => game.scenes.current.tokens.contents[1].delete(),
    () => game.actors.get("mob").delete(),
    () => game.scenes.current.delete(),
  ].entries()) {
    await gm.page.evaluate(remove);
    await gm.adjust("Mob 2", { Morale: -1 });
    await expect(gm.morale("Mob 2")).toHaveText(`Morale ${4 - round}/8`);
  }
});

test("a token joins a battle under way as a reinforcement, where it stands", async ({ table }) => {
  const gm = await (await table({ battle: skirmish() }))("gm");
  await deploy(gm);
  await gm.api("openTroops");
  await gm.troops.getByLabel("Search").fill("matinga swamp");
  await gm.dragToRegion(gm.troops.getByRole("listitem"), "Left wing", [0.5, 0.1]);
  await gm.closeWindow(gm.troops);
  const matinga = await gm.token("Matinga Warband");
  await matinga.click({ button: "right" });
  await button(gm.hud, "Add to the battle").click();
  await expect
    .poll(() => lastOrder(gm))
    .toMatchObject({ order: "reinforce", army: "blue", units: [{ section: "left", baseMorale: 12 }] });
  await expect.poll(() => barOf(matinga)).toBe("14/14");
});

test("a reshaped Region decides where a unit is, and the tracker pans to a token", async ({ table }) => {
  const gm = await (await table({ battle: skirmish() }))("gm");
  await deploy(gm);
  await gm.page.evaluate(() => {
    const left = game.scenes.current.regions.contents.find(({ name }) => name === "Left wing");
    return left.update({ shapes: [{ type: "polygon", points: [600, 700, 1000, 700, 600, 1100] }] });
  });
  await expect.poll(() => gm.tokenPlaces()).toContain("Swords: Left wing");

  await gm.page.keyboard.press("b");
  await gm.select("Swords");
  await button(gm.side, "Show on the map").click();
  const [token, board] = [await (await gm.token("Swords")).boundingBox(), await gm.board.boundingBox()];
  expect(token.x + token.width / 2).toBeCloseTo(board.width / 2, 0);
});

test("with the canvas off, units deploy and their tokens still follow", async ({ table }) => {
  const gm = await (
    await table({ battle: skirmish(), fixture: () => localStorage.setItem("core.noCanvas", "true") })
  )("gm");
  await button(gm.tracker, "Deploy to the scene").click();
  await expect(gm.notifications).toContainText("4 units have been deployed");
  await gm.give("Horse", "Move", "Right wing");
  await expect.poll(() => gm.tokenPlaces()).toContain("Horse: Right wing");
  await expect(button(gm.side, "Show on the map")).toHaveCount(0);
  await expect(gm.board.locator("*")).toHaveCount(0);
});

test("in pf2e a Celesia template is a token with no actor, and a drag advances it", async ({ table }) => {
  const gm = await (await table({ system: { id: "pf2e", sheets: 1 } }))("gm");
  await layBattlefield(gm, { "Rule set": "Celesia" });
  await button(gm.list, "Troops").click();
  await gm.troops.getByLabel("Rule set").selectOption({ label: "Celesia" });
  await expect(gm.troops.getByRole("button", { name: /actor|compendium/ })).toHaveCount(0);
  await gm.dragToRegion(gm.troops.getByRole("listitem", { name: "Town Watch" }), "Left 4 · Front");
  await gm.dragToRegion(gm.troops.getByRole("listitem", { name: "Peasant Mob" }), "Left 6 · Rear");
  await gm.token("Peasant Mob");
  await gm.closeWindow(gm.troops);
  await gm.api("battleFromScene");
  await button(gm.setup, "Start the battle").click();
  await expect(gm.tile("Town Watch")).toBeVisible();
  expect(await gm.page.evaluate(() => game.actors.contents.length)).toBe(0);

  await gm.loadDice([15, 20], [14, 20]);
  await button(gm.next, "Roll initiative").click();
  await gm.give("Defenders", "Standard");
  await gm.give("Attackers", "Standard");
  await expect(gm.tracker.locator("[aria-current=step]")).toHaveText("Action");
  await gm.closeWindow(gm.tracker);
  await gm.dragToRegion(await gm.token("Town Watch"), "Left 5 · Front");
  await expect.poll(() => lastOrder(gm)).toEqual({ order: "advance", unit: "town-watch", to: ["left", 5] });
  await expect(gm.board.locator("meter, .statuses img")).toHaveCount(0);
});
