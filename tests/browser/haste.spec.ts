// A user who goes on before the server has answered.
import { readFileSync } from "node:fs";
import { beforeAnyAnswer, cutOff, hold, untilHeld } from "./support/network.js";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops, unitActor } from "./support/worlds.ts";

const ordersOf = async (gm) => Object.values((await gm.record()).entries).map((entry) => JSON.parse(entry).order);

test("every edit of a sheet counts, and the last one wins", async ({ table }) => {
  const gm = await (await table({ actors: [unitActor("Archers", { soldiers: 50 })], faults: true }))("gm");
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
  await gm.api("giveOrder", { order: "adjust", unit: "guard", morale: -1 });
  await expect(gm.morale("Guard")).toHaveText("Morale 6/8");
  await expect(gm.side.getByRole("heading", { name: "Foot" })).toBeVisible();
});

test("a declaration moves a place for each press", async ({ table }) => {
  const names = ["Guard", "Levy", "Pikes"];
  const battle = battleFile(
    names.map((name) => troops(name, { owner: "ann" })),
    [troops("Foot")],
  );
  const sit = await table({ battle, settings: { declareFirst: true }, faults: true });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  for (const name of names) await ann.give(name, "Move", "Left wing");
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
  const units = ["Guard", "Levy", "Pikes"].map((name) => troops(name, { owner: "ann", section: "left" }));
  const sit = await table({ battle: battleFile(units, [troops("Foot")]), faults: true });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await gm.tool("Deploy to the scene");
  await ann.closeWindow(ann.tracker);
  const drag = async (name, zone, place) => ann.dragToRegion(await ann.token(name), zone, place);
  await expect(await ann.token("Pikes")).toHaveAttribute("draggable", "true");
  const warnings = await ann.notifications.evaluateHandle((list) => {
    const texts = [];
    const note = ({ addedNodes }) => texts.push(...[...addedNodes].map(({ textContent }) => textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(list, { childList: true });
    return texts;
  });

  await beforeAnyAnswer(ann, async () => {
    for (const zone of ["Right wing", "Center"]) await drag("Guard", zone);
    for (const across of [0.2, 0.8]) await drag("Levy", "Center", [across, 0.2]);
    for (const across of [0.2, 0.8]) await drag("Pikes", "Right wing", [across, 0.2]);
  });
  await expect.poll(async () => (await ordersOf(gm)).map(({ unit }) => unit).sort()).toEqual(["guard", "levy"]);
  await expect
    .poll(() => gm.tokenPlaces())
    .toEqual(["Guard: Center", "Levy: Center", "Pikes: Left wing", "Foot: Center"]);
  await expect
    .poll(() => warnings.evaluate((texts) => texts.toSorted()))
    .toEqual(["Guard cannot reach Right wing in one move.", "Pikes cannot reach Right wing in one move."]);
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
