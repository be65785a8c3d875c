import { HOSTS, pf2e } from "./support/hosts.ts";
import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops, unitActor } from "./support/worlds.ts";

const skirmish = battleFile(
  {
    characters: [person("Aldous", { owner: "ann", command: 2 })],
    units: [troops("Swords", { commander: "aldous", section: "left" }), troops("Horse", { type: "cavalry" })],
  },
  [troops("Spears"), troops("Engines", { type: "artillery" })],
);

async function layBattlefield(gm) {
  await gm.page.keyboard.press("b");
  await button(gm.list, "Lay a battlefield").click();
  await gm.fill({}, "Lay it");
}

/** Drags a token with a waypoint in the corner of each of these Regions, and gives the last. */
const moveBy = ({ page }, name, zones, { afterNudge = false } = {}) =>
  page.evaluate(
    async ([called, passed, nudges]) => {
      const { tokens, regions } = game.scenes.current;
      const cornerOf = (zone) => regions.contents.find((region) => region.name === zone)._source.shapes[0];
      const waypoints = passed.map(cornerOf).map(({ x, y }) => ({ x, y }));
      const token = tokens.contents.find((one) => one.name === called);
      await Promise.all([nudges && token.update({ x: token._source.x + 1 }), token.move(waypoints)]);
      return waypoints.at(-1);
    },
    [name, zones, afterNudge],
  );

const sourceOf = ({ page }, name) =>
  page.evaluate((called) => game.scenes.current.tokens.contents.find((token) => token.name === called)._source, name);

const barOf = (token) => token.locator("meter").evaluate((meter) => `${meter.value}/${meter.max}`);
const iconsOf = (token) => token.locator(".statuses img").evaluateAll((icons) => icons.map(({ alt }) => alt));
const lastOrder = async (gm) => {
  const { entries, head } = await gm.record();
  return head === "start" ? undefined : JSON.parse(entries[head]).order;
};

test("v13: from an empty world, through the compendium and a scene, to the first charge @exact", async ({ table }) => {
  const gm = await (await table({ generation: 13, system: { id: "worldbuilding", sheets: 1 } }))("gm");
  await layBattlefield(gm);
  await gm.closeWindow(gm.list);
  const zones = ["Defender's Support", "Left wing", "Center", "Right wing", "Attacker's Support"];
  for (const kind of [".region", ".drawing"]) await expect(gm.board.locator(kind)).toHaveText(zones);
  await expect(gm.notifications).toBeEmpty();

  await gm.sidebar("Compendiums");
  await gm.page.getByText("Battleline Troops").click();
  const pack = gm.page.locator(".compendium");
  const entry = (name) => pack.getByRole("listitem").filter({ has: gm.page.getByText(name, { exact: true }) });
  await gm.dragToRegion(entry("Knights"), "Right wing", [0.5, 0.8]);
  await gm.token("Knights");
  await gm.dragToRegion(entry("Pikemen"), "Center", [0.5, 0.2]);
  await gm.token("Pikemen");
  await gm.page.keyboard.press("Escape");
  await gm.sidebar("Chat");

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
  await expect.poll(async () => Math.round((await gm.hud.locator(".battleline-hud").boundingBox()).width)).toBe(260);
  await gm.page.locator(".chat-scroll").evaluate((log) => (log.style.maxHeight = "120px"));
  await gm.loadDice(6, 4);
  await button(gm.hud, "Charge").click();

  await expect(gm.cards.last()).toContainText("Charge: Knights against Pikemen");
  await expect.poll(() => gm.tokenPlaces()).toEqual(["Knights: Center", "Pikemen: Center"]);
  await expect.poll(() => barOf(pikemen)).toBe("5/9");
  await expect.poll(() => iconsOf(knights)).toEqual(["Engaged", "Has acted"]);
  await expect.poll(() => iconsOf(pikemen)).toEqual(["Engaged"]);

  const unread = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
  await expect.poll(() => gm.page.locator(".chat-scroll").evaluate(unread)).toBeLessThan(2);
  await button(gm.cards.last(), "Read rule C7").click();
  await expect(gm.page.locator(".journal-page")).toContainText("C7 Charging");
});

test("v14: a player's drag is an order, tokens keep secrets and follow undo, and the loan ends with the battle", async ({
  table,
}) => {
  const sit = await table({ battle: skirmish, settings: { hideEnemyNumbers: true, hideEnemyNames: true } });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  await gm.tool("Deploy to the scene");
  await expect(gm.notifications).toHaveText("4 units have been deployed. One character has a token too.");
  await ann.closeWindow(ann.tracker);
  const [swords, engines, spears] = await Promise.all(["Swords", "Engines", "Spears"].map((name) => ann.token(name)));
  await expect(swords).toHaveAttribute("draggable", "true");
  await expect(await ann.token("Horse")).toHaveAttribute("draggable", "false");
  await expect.poll(() => barOf(spears)).toBe("4/4");
  await expect(engines).toHaveCount(0);
  await expect(spears).not.toContainText("Spears");

  await ann.dragToRegion(swords, "Right wing");
  await expect(ann.notifications).toContainText("Right wing");
  await expect.poll(() => ann.tokenPlaces()).toContain("Swords: Left wing");
  await ann.dragToRegion(swords, "Left wing", [0.2, 0.2]);
  expect(await lastOrder(gm)).toBeUndefined();

  // By way of two zones that it may not move to, and before the server has answered the last move.
  const destination = await moveBy(ann, "Swords", ["Right wing", "Defender's Support", "Center"], { afterNudge: true });
  await expect.poll(() => lastOrder(gm)).toEqual({ order: "move", unit: "swords", to: "center" });
  await expect.poll(() => iconsOf(swords)).toEqual(["Has acted"]);
  await expect.poll(() => sourceOf(ann, "Swords")).toMatchObject(destination);
  await button(gm.tracker, "Undo").click();
  await expect.poll(() => ann.tokenPlaces()).toContain("Swords: Left wing");
  await expect.poll(() => iconsOf(swords)).toEqual([]);
  await button(gm.tracker, "Redo").click();
  await expect.poll(() => ann.tokenPlaces()).toContain("Swords: Center");

  const success = [
    { order: "adjust", terrain: [{ id: "gate", name: "Gate", section: "right", army: "blue", wall: 9 }] },
    { order: "reinforce", army: "red", units: [troops("Relief")] },
  ];
  await gm.api("giveOrder", { order: "deed", deed: { id: "horn", army: "red", success }, outcome: "success" });
  await expect(gm.board).toContainText(/Right wing\sGate: 9 of 9 hit points.*Relief/s);
  await gm.api("undo");
  await expect(gm.board).not.toContainText(/Gate|Relief/);

  await gm.page.evaluate(() =>
    game.actors.find(({ flags }) => flags.battleline?.base).update({ ownership: { default: 2 } }),
  );
  await gm.api("createBattle", { ...skirmish, name: "Another" });
  await expect(swords).toHaveAttribute("draggable", "false");
  const maySee = () => game.scenes.current.tokens.contents[0].actor.testUserPermission(game.user, "OBSERVER");
  await expect.poll(() => ann.page.evaluate(maySee)).toBe(true);
  await moveBy(gm, "Horse", ["Right wing"]);
  await expect(gm.notifications).toContainText("Test Battle, which is not on the table");
  await expect.poll(() => gm.tokenPlaces()).toContain("Horse: Center");

  await gm.tool("Deploy to the scene");
  await expect(gm.form).toContainText("has the tokens of Test Battle on it");
  await gm.closeWindow(gm.form);
  await gm.page.evaluate(() => game.journal.get("battle").delete());
  await button(gm.page, "Yes").click();
  await expect(engines).toBeVisible();
  await expect(spears.locator("meter")).toHaveCount(0);
});

test("on an upper level, the GM forces a drag, reshapes a Region, pans, and adds a token whose actor was deleted @exact", async ({
  table,
}) => {
  const { fixture } = HOSTS["fate-core-official"];
  const gm = await (await table({ battle: skirmish, fixture }))("gm");
  await gm.page.evaluate(async () => {
    const levels = ["cellar", "roof"].map((id, floor) => ({ id, elevation: { base: floor * 20 } }));
    const scene = await Scene.create({ name: "Keep", width: 2400, height: 1600, levels });
    await new Promise((resolve) => Hooks.once("canvasReady", resolve));
    await scene.view({ level: "roof" });
  });
  await gm.tool("Deploy to the scene");
  await expect(gm.board.locator(".token")).toHaveCount(5);
  expect(await sourceOf(gm, "Swords")).toMatchObject({ level: "roof", elevation: 20 });

  await moveBy(gm, "Swords", ["Right wing"]);
  await button(gm.page, "No").click();
  await expect.poll(() => gm.tokenPlaces()).toContain("Swords: Left wing");
  await moveBy(gm, "Swords", ["Defender's Support"]);
  await expect.poll(() => lastOrder(gm)).toEqual({ order: "move", unit: "swords", to: "enemySupport" });
  await moveBy(gm, "Swords", ["Attacker's Support"]);
  await button(gm.page, "Yes").click();
  await expect.poll(() => lastOrder(gm)).toEqual({ order: "adjust", unit: "swords", section: "support" });
  await expect.poll(() => gm.tokenPlaces()).toContain("Swords: Attacker's Support");

  await gm.page.evaluate(() => {
    const support = game.scenes.current.regions.contents.at(-1);
    const { x, y, width, height } = support._source.shapes[0];
    return support.update({
      shapes: [{ type: "polygon", points: [x + width, y, x + width, y + height, x + width - 400, y + height] }],
    });
  });
  await expect.poll(() => gm.tokenPlaces()).toContain("Swords: Attacker's Support");
  await gm.select("Swords");
  await button(gm.side, "Show on the map").click();
  const [token, board] = [await (await gm.token("Swords")).boundingBox(), await gm.board.boundingBox()];
  expect(token.x + token.width / 2).toBeCloseTo(board.width / 2, 0);

  await gm.page.evaluate(() => game.actors.find(({ flags }) => flags.battleline?.base).delete());
  await expect(gm.board.locator("meter")).toHaveCount(0);
  await gm.tool("Deploy to the scene");
  await expect.poll(async () => barOf(await gm.token("Horse"))).toBe("8/8");
  await gm.closeWindow(gm.tracker);
  await gm.page.evaluate(() => Hooks.callAll("canvasReady"));
  await (await gm.token("Horse")).click({ button: "right" });
  await expect(button(gm.hud, "All its orders")).toBeVisible();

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

test("ten tokens of one actor are ten units of one draft, they follow with the canvas off, and what is deleted breaks nothing", async ({
  table,
}) => {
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
  await gm.api("battleFromScene");
  await gm.api("battleFromScene");
  await expect(gm.setup.getByRole("region", { name: "Attacker" }).locator("[data-unit] strong")).toHaveCount(3);
  await button(gm.setup, "Start the battle").click();
  await expect(gm.tracker.locator(".battleline-tile")).toHaveCount(10);
  expect(await gm.page.evaluate(() => game.journal.contents.length)).toBe(1);
  const adjust = (unit, morale) => gm.api("giveOrder", { order: "adjust", unit, morale });
  await adjust("mob-2", -3);
  await adjust("mob-10", -8);
  const bars = () => gm.board.locator("meter").evaluateAll((meters) => meters.map(({ value }) => value));
  await expect.poll(bars).toEqual([8, 5, 8, 8, 8, 8, 8, 8, 8, 0]);
  await expect.poll(async () => iconsOf(await gm.token("Mob 10"))).toEqual(["Broken"]);
  expect(await gm.actorData("Mob", "system.soldiers")).toBe(100);

  await gm.api("battleFromScene");
  await expect(gm.notifications).toContainText("in a battle already");

  for (const [round, remove] of [
    () => game.scenes.current.tokens.contents[1].delete(),
    () => game.actors.get("mob").delete(),
    () => game.scenes.current.delete(),
  ].entries()) {
    await gm.page.evaluate(remove);
    await adjust("mob-2", -1);
    await expect(gm.morale("Mob 2")).toHaveText(`Morale ${4 - round}/8`);
  }

  await gm.page.evaluate(() => game.settings.set("core", "noCanvas", true));
  await gm.tool("Deploy to the scene");
  await expect(gm.notifications).toContainText("9 units have been deployed");
  await gm.give("Mob 1", "Move", "Right wing");
  await expect.poll(() => gm.tokenPlaces()).toContain("Mob 1: Right wing");
  await expect(button(gm.side, "Show on the map")).toHaveCount(0);
  await expect(gm.board.locator("*")).toHaveCount(0);

  await adjust("mob-2", -1);
  await gm.api("giveOrder", { order: "end" });
  await gm.closeChronicle();
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Apply to actors").click();
  await expect(gm.form).toContainText("Mob 2");
  await gm.page.evaluate(async () => {
    await game.scenes.current.tokens.contents[2].actor.update({ system: { soldiers: 0 } });
    await game.actors.find(({ flags }) => flags.battleline?.base).delete();
  });
  await gm.api("battleFromScene");
  await expect(gm.notifications).toContainText("no soldiers: Mob 3");
  await expect(gm.setup.locator("[data-unit] strong")).toHaveCount(8);
});

test("in pf2e a Celesia template is a token with no actor, a drag advances it, and dialogs open in a detached window", async ({
  table,
}) => {
  const gm = await (await table({ system: { id: "pf2e", sheets: 1 }, fixture: pf2e }))("gm");
  await gm.page.evaluate(() => Hooks.on("renderBattleList", (list) => (list.window.windowId = "second")));
  await gm.page.keyboard.press("b");
  await button(gm.list, "Lay a battlefield").click();
  await expect(gm.form).toHaveAttribute("data-window-id", "second");
  await gm.fill({ "Rule set": "Celesia" }, "Lay it");
  await expect(gm.page.locator("#actors button", { hasText: "Create Unit" })).toHaveCount(0);
  await button(gm.list, "Troops").click();
  await expect(gm.troops.getByLabel("Rule set")).toHaveValue("celesia");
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
