// A user who goes on before the server has answered.
import { readFileSync } from "node:fs";
import { beforeAnyAnswer, cutOff, hold, reconnect, untilHeld } from "./support/network.js";
import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops, unitActor } from "./support/worlds.ts";

const ordersOf = async (gm) => Object.values((await gm.record()).entries).map((entry) => JSON.parse(entry).order);

/** Moves a token to a Region's corner or onto another token, and waits for no answer. */
const drop = ({ page }, name, onto, nudge = 0) =>
  page.evaluate(
    ([moved, target, by]) => {
      const { tokens, regions } = game.scenes.current;
      const named = ({ contents }, called) => contents.find((one) => one.name === called);
      const { x, y } = named(regions, target)?._source.shapes[0] ?? named(tokens, target)._source;
      void named(tokens, moved).move([{ x: x + by, y }]);
    },
    [name, onto, nudge],
  );

/** By the time a line of chat has gone there and back, so has the question whether anything was missed. */
async function comeBack(seat, peer, time) {
  await reconnect(seat);
  await seat.say(`Back for the ${time} time`);
  await expect(peer.page.getByText(`Back for the ${time} time`)).toBeVisible();
  await peer.say(`Seen for the ${time} time`);
  await expect(seat.page.getByText(`Seen for the ${time} time`)).toBeVisible();
}

/** The GM and Ann, once she may drag the tokens with these names. */
async function deployed(table, red, names) {
  const sit = await table({ battle: battleFile(red, [troops("Foot")]), faults: true });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await gm.tool("Deploy to the scene");
  await ann.closeWindow(ann.tracker);
  await expect(gm.notifications).toContainText("deployed");
  for (const name of names) await expect(await ann.token(name)).toHaveAttribute("draggable", "true");
  return [gm, ann];
}

test("every edit of a sheet counts, and the last one wins", async ({ table }) => {
  const sit = await table({ actors: [unitActor("Archers", { soldiers: 50 })], faults: true });
  const gm = await sit("gm");
  await gm.sidebar("Actors");
  await gm.actorEntry("Archers").getByText("Archers").click();
  const sheet = gm.page.locator(".battleline-unit-sheet");
  await beforeAnyAnswer(gm, async () => {
    for (const soldiers of ["90", "50"]) {
      await sheet.getByLabel("Soldiers", { exact: true }).fill(soldiers);
      await sheet.getByLabel("Soldiers", { exact: true }).blur();
    }
    for (const trait of ["Shields", "Fearless", "Armored", "Fearless"]) await button(sheet, trait).click();
  });
  await expect(button(sheet, "Armored")).toHaveAttribute("aria-pressed", "true");
  expect(await gm.actorData("Archers", "system")).toMatchObject({ soldiers: 50, traits: ["shields", "armored"] });

  // The sheet does not show the other GM's edit yet, and must not undo it.
  const assistant = await sit("assistant");
  await beforeAnyAnswer(gm, async () => {
    await sheet.getByLabel("Quality").selectOption("elite");
    await assistant.page.evaluate(() => game.actors.contents[0].update({ "system.soldiers": 33 }));
    await sheet.getByLabel("Type").selectOption("cavalry");
  });
  await expect(sheet.getByLabel("Soldiers", { exact: true })).toHaveValue("33");
  expect(await gm.actorData("Archers", "system")).toMatchObject({ soldiers: 33, quality: "elite", type: "cavalry" });
});

test("a draft's field never shows an older value, a sent form takes no edit, and Start waits", async ({ table }) => {
  const gm = await (await table({ faults: true }))("gm");
  await gm.api("createBattle", battleFile([troops("Guard")], [troops("Foot")]), { start: false });
  await gm.page.keyboard.press("b");
  await button(gm.list, "Open").click();
  const losses = gm.setup.getByLabel("Light losses (%)");
  await losses.evaluate((input) => {
    window.shown = [];
    Hooks.on("updateJournalEntry", () => window.shown.push(input.value));
  });
  await beforeAnyAnswer(gm, async () => {
    for (let press = 0; press < 3; press++) await losses.press("ArrowUp");
  });
  await expect.poll(() => gm.page.evaluate(() => window.shown)).toEqual(["28", "28", "28"]);

  const defender = gm.setup.getByRole("region", { name: "Defender" });
  await button(defender, "Edit the unit").click();
  await gm.fill({ Soldiers: 70 });
  await beforeAnyAnswer(gm, async () => {
    await button(gm.form, "Save").click();
    await gm.form.getByLabel("Soldiers", { exact: true }).press("5");
    await expect(gm.form.getByLabel("Soldiers", { exact: true })).toHaveValue("70");
    await expect(gm.form.locator("footer")).toHaveCSS("opacity", "0.5");
  });
  await expect(gm.form).toHaveCount(0);

  await button(defender, "Remove the unit").click();
  await expect(button(gm.setup, "Start the battle")).toHaveAttribute("aria-disabled");
  await beforeAnyAnswer(gm, async () => {
    await defender.locator("[data-quick] input[type=text]").fill("Mob");
    await gm.page.keyboard.press("Enter");
    await button(gm.setup, "Start the battle").click({ force: true });
  });
  await expect(gm.tile("Mob")).toBeVisible();
});

test("a GM hears when another's edit of a draft crosses theirs, and a drop holds up no later edit", async ({
  table,
}) => {
  const sit = await table({ faults: true });
  const [gm, assistant] = [await sit("gm"), await sit("assistant")];
  await gm.api("createBattle", battleFile([troops("Guard")], [troops("Foot")]), { start: false });
  for (const seat of [gm, assistant]) {
    await seat.page.keyboard.press("b");
    await button(seat.list, "Open").click();
  }
  const lossesOf = (seat) => seat.setup.getByLabel("Light losses (%)");
  await beforeAnyAnswer(assistant, async () => {
    await lossesOf(assistant).press("ArrowDown");
    await lossesOf(gm).press("ArrowUp");
    await expect.poll(() => gm.page.evaluate(() => game.journal.contents[0].flags.battleline.plan)).toContain(":26");
  });
  await expect(gm.notifications).toContainText("Another GM changed “Battle” at the same moment.");
  await expect(lossesOf(gm)).toHaveValue("24");

  await button(gm.setup.getByRole("region", { name: "Attacker" }), "Saved armies").click();
  const saved = gm.page.locator(".battleline-saved-armies");
  await hold(gm, ["savedArmies"]);
  await button(saved, "Save").click();
  await untilHeld(gm);
  await cutOff(gm);
  await expect(gm.notifications).toContainText("connection was lost");
  await comeBack(gm, assistant, "first");
  await button(saved, "Save").click();
  await expect(saved.getByRole("listitem")).toHaveText([/Red One unit/]);
  await assistant.page.waitForFunction(() => game.settings.get("battleline", "savedArmies") !== "[]");

  // A tab that has missed a change to a setting must not store its old value.
  await cutOff(gm);
  await assistant.setting("savedArmies", "[]");
  await comeBack(gm, assistant, "second");
  await button(saved, "Save").click();
  await button(gm.page, "Yes").click();
  await expect(gm.notifications).toContainText("Reload it");
});

test("every press of Undo counts, and the end of a round leaves a later selection alone", async ({ table }) => {
  const log = [1, 2, 3, 4].map(() => ({ order: "adjust", unit: "guard", morale: -1 }));
  const gm = await (
    await table({ battle: battleFile([troops("Guard")], [troops("Foot")], { log }), faults: true })
  )("gm");
  await gm.skipOpening();
  await beforeAnyAnswer(gm, async () => {
    for (let press = 0; press < 3; press++) await button(gm.tracker, "Undo").click();
  });
  await expect(gm.morale("Guard")).toHaveText("Morale 7/8");

  await button(gm.tracker, "End round").click();
  await beforeAnyAnswer(gm, async () => {
    await button(gm.side, "End the round").click();
    await gm.select("Foot");
  });
  await expect(gm.tracker.locator(".battleline-round")).toHaveText("Round 2");
  await gm.api("giveOrder", { order: "adjust", unit: "guard", morale: -1 });
  await expect(gm.morale("Guard")).toHaveText("Morale 6/8");
  await expect(gm.side.getByRole("heading", { name: "Foot" })).toBeVisible();
});

test("several units are sent to one target, and a declaration moves a place for each press", async ({ table }) => {
  const names = ["Guard", "Levy", "Pikes"];
  const battle = battleFile(
    names.map((name) => troops(name, { owner: "ann" })),
    [troops("Foot")],
  );
  const sit = await table({ battle, settings: { declareFirst: true }, faults: true });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await beforeAnyAnswer(ann, async () => {
    for (const name of names) await ann.give(name, "Move", "Left wing");
  });
  await button(gm.side, "Declared (3)").click();
  const declarations = gm.side.locator(".battleline-declaration");
  await beforeAnyAnswer(gm, async () => {
    for (let press = 0; press < 2; press++) await button(declarations.last(), "Resolve earlier").click();
  });
  await expect(declarations).toHaveText([/Pikes/, /Guard/, /Levy/]);
});

test("a ready mark that shows can be taken off at once", async ({ table }) => {
  const battle = JSON.parse(readFileSync("tests/cases/mirror-celesia.json", "utf8"));
  const sit = await table({ battle, faults: true });
  const [gm, assistant] = [await sit("gm"), await sit("assistant")];
  const ready = assistant.next.locator(".battleline-ready").first();
  await hold(gm, ['"reply"']);
  for (const isReady of ["true", "false"]) {
    await ready.click();
    await expect(ready).toHaveAttribute("aria-pressed", isReady);
  }
});

test("a token's drags are judged in turn, and a nudge asks for nothing new", async ({ table }) => {
  const names = ["Guard", "Levy", "Pikes"];
  const units = names.map((name) => troops(name, { owner: "ann", section: "left" }));
  const [gm, ann] = await deployed(table, units, names);
  const warnings = await ann.notifications.evaluateHandle((list) => {
    const texts = [];
    const note = ({ addedNodes }) => texts.push(...[...addedNodes].map(({ textContent }) => textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(list, { childList: true });
    return texts;
  });

  await beforeAnyAnswer(ann, async () => {
    for (const zone of ["Right wing", "Center"]) await drop(ann, "Guard", zone);
    for (const nudge of [0, 50]) await drop(ann, "Levy", "Center", nudge);
    for (const nudge of [0, 50]) await drop(ann, "Pikes", "Right wing", nudge);
  });
  await expect.poll(async () => (await ordersOf(gm)).map(({ unit }) => String(unit)).sort()).toEqual(["guard", "levy"]);
  await expect
    .poll(() => gm.tokenPlaces())
    .toEqual(["Guard: Center", "Levy: Center", "Pikes: Left wing", "Foot: Center"]);
  await expect
    .poll(() => warnings.evaluate((texts) => texts.toSorted()))
    .toEqual(["Guard cannot reach Right wing in one move.", "Pikes cannot reach Right wing in one move."]);

  // The token's way back is lost with the connection, and must not hold up its next drag.
  await expect.poll(() => ann.tokenPlaces()).toContain("Pikes: Left wing");
  await hold(ann, ['"modify"', '"battleline":true']);
  await drop(ann, "Pikes", "Right wing");
  await untilHeld(ann);
  await cutOff(ann);
  await comeBack(ann, gm, "first");
  await drop(ann, "Pikes", "Center", 100);
  await expect.poll(() => ordersOf(gm)).toContainEqual({ order: "move", unit: "pikes", to: "center" });
});

test("a hero's token that is dragged on at once stays with the unit that he has joined", async ({ table }) => {
  const red = { characters: [person("Aldous", { owner: "ann" })], units: [troops("Guard"), troops("Levy")] };
  const [gm, ann] = await deployed(table, red, ["Aldous"]);
  await beforeAnyAnswer(ann, async () => {
    for (const unit of ["Levy", "Guard"]) await drop(ann, "Aldous", unit);
  });
  await ann.closeWindow(ann.form);
  await expect.poll(() => gm.tokenPlaces()).toContain("Aldous: Center");
});

test("an aftermath that is being written is not called interrupted", async ({ table }) => {
  const log = [
    { order: "adjust", unit: "guard", morale: -6 },
    { order: "end", winner: "red" },
  ];
  const battle = battleFile([troops("Guard", { linked: {} })], [troops("Foot")], { log });
  const gm = await (await table({ battle, faults: true }))("gm");
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Apply to actors").click();
  await hold(gm, ['"modify"', '"_id":"guard"']);
  await button(gm.form, "Apply").click();
  await untilHeld(gm);
  await expect(gm.aftermath.getByRole("status")).toHaveText("Writing to the actors…");
  await expect(button(gm.aftermath, "Finish applying")).toHaveCount(0);
  await cutOff(gm);
  await expect(gm.aftermath.getByRole("status")).toContainText("was interrupted");
});
