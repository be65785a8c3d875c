import { readFileSync } from "node:fs";
import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops, unitActor } from "./support/worlds.ts";

const battle = battleFile([troops("Guard")], [troops("Foot")], {
  log: [{ order: "charge", unit: "guard", target: "foot", dice: [7, 5] }],
});

const fileOf = (contents) => ({
  name: "upload.json",
  mimeType: "application/json",
  buffer: Buffer.from(typeof contents === "string" ? contents : JSON.stringify(contents)),
});

async function upload(gm, contents) {
  if (!(await gm.list.isVisible())) await gm.tool("Battles");
  await gm.list.locator("input[type=file]").setInputFiles(fileOf(contents));
}

async function download(gm) {
  const [file] = await Promise.all([gm.page.waitForEvent("download"), gm.tool("Export")]);
  return JSON.parse(readFileSync(await file.path(), "utf8"));
}

test("the list renames, copies, opens and deletes battles", async ({ table }) => {
  const gm = await (await table({ battle }))("gm");
  const rows = gm.list.getByRole("listitem");
  await gm.tool("Battles");
  await button(gm.list, "Rename").click();
  await gm.fill({ Name: "Alpha" }, "Save");
  await button(gm.list, "Copy").click();
  await expect(rows).toHaveText([/Alpha.*on the table/s, /Alpha \(copy\).*Round 1/s]);
  await button(rows.last(), "Open").click();
  await expect(gm.tracker.getByRole("heading", { name: "Alpha (copy)" })).toBeVisible();
  await button(gm.tracker, "Undo").click();
  await expect(gm.morale("Foot")).toContainText("8/8");

  await gm.tool("Battles");
  await button(rows.last(), "Delete").click();
  // The second click of a double click, which falls on the question as it opens.
  await button(gm.page, "Yes").evaluate((yes) =>
    yes.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true })),
  );
  await expect(button(gm.page, "Yes")).toBeVisible();
  await button(gm.page, "Yes").click();
  await expect(gm.tracker).toContainText("No battle is on the table.");
  await button(rows, "Copy the setup as a draft").click();
  await expect(rows).toHaveText([/Alpha/, /Draft/]);
  await button(rows.first(), "Open").click();
  await expect(gm.morale("Foot")).toContainText("6/8");

  await gm.sidebar("Journal");
  const filed = gm.page.locator("#journal .folder", { hasText: "Battleline Battles" }).getByRole("listitem");
  for (const [answer, left] of [
    ["No", 2],
    ["Yes", 1],
  ]) {
    await button(filed.first(), "Delete Entry").click();
    await expect(gm.page.getByText("“Alpha” is a battle that is still being fought.")).toBeVisible();
    await button(gm.page, answer).click();
    await expect(filed).toHaveCount(left);
  }
});

test("reinforcements wait through a closed window, a reload and the sending of the other army", async ({ table }) => {
  const gm = await (await table({ battle }))("gm");
  const [red, blue] = ["Red", "Blue"].map((name) => gm.setup.getByRole("region", { name }));
  await gm.tool("Reinforcements");
  await button(red, "Add a unit").click();
  await button(blue, "Add a character").click();
  await gm.fill({ Name: "Seer" }, "Save");
  await gm.closeWindow(gm.setup);
  await gm.reload();
  await gm.tool("Reinforcements");
  await button(red, "Send them in").click();
  await expect(gm.tile("Infantry")).toHaveCount(1);
  await expect(red.locator(".battleline-dropzone")).toBeVisible();
  await expect(blue).toContainText("Seer");
});

test("a file is imported whole, as the GM chooses, or not at all with its fault named", async ({ table }) => {
  const gm = await (await table({ battle }))("gm");
  const exported = await download(gm);
  expect(exported.log).toMatchObject(battle.log);
  await upload(gm, { ...exported, name: "Again" });
  await expect(gm.tracker.getByRole("heading", { name: "Again" })).toBeVisible();
  await expect(gm.list).toHaveCount(0);
  expect(await download(gm)).toEqual({ ...exported, name: "Again" });

  exported.log[0].dice = [10, 5];
  for (const [choice, morale] of [
    ["As the present rules play it", "3/8"],
    ["As the file recorded it", "6/8"],
  ]) {
    await upload(gm, exported);
    await expect(gm.form).toContainText("Order 1 of the file (Charge: Guard against Foot) comes out differently");
    await gm.fill({ "Import the battle": choice }, "Import");
    await expect(gm.morale("Foot")).toContainText(morale);
    await expect(gm.list).toHaveCount(0);
  }

  for (const [contents, message] of [
    [
      battleFile([troops("Guard", { soldiers: "many" })], [troops("Foot")]),
      'Red, Guard, Soldiers: must be a whole number, not "many".',
    ],
    [{ ...battle, log: [...battle.log, ...battle.log] }, "Order 2 is refused. Guard already acted this round."],
    ["{", "This is not valid JSON"],
  ]) {
    await upload(gm, contents);
    await expect(gm.notifications).toContainText(`upload.json was not imported. ${message as string}`);
  }
  await expect(gm.list.getByRole("listitem")).toHaveCount(4);

  // The list is drawn again while the GM is still looking for the file.
  const [chooser] = await Promise.all([
    gm.page.waitForEvent("filechooser"),
    gm.list.locator("[data-action=import]").click(),
  ]);
  await gm.api("createBattle", { ...battle, log: [] }, { start: false });
  await expect(gm.list.getByRole("listitem")).toHaveCount(5);
  await chooser.setFiles(fileOf({ ...battle, log: [], wether: 2 }));
  await expect(gm.notifications).toContainText("“wether” is not a field of the battle file");
  await expect(gm.setup.getByLabel("The battle's name")).toHaveValue("upload");
});

test("a file keeps the table, and the API says what it did with an edited or archived battle", async ({ table }) => {
  const gm = await (await table({ battle }))("gm");
  const exported = await download(gm);
  const handed = [
    { piece: { kind: "unit", id: "guard" }, user: { id: "elsewhere", name: "Ann" } },
    { piece: { kind: "unit", id: "foot" }, user: { id: "gone", name: "Zed" } },
  ];
  await upload(gm, { ...exported, name: "Kept", table: { handed, round: 1, skipped: true } });
  await expect(gm.notifications).toContainText("This world has no user “Zed”, so nobody is handed Foot.");
  await expect(gm.tracker.getByRole("heading", { name: "Kept" })).toBeVisible();
  await expect(gm.list).toHaveCount(0);
  expect((await download(gm)).table).toMatchObject({ handed: [{ user: { id: "ann" } }], skipped: true });

  exported.setup.armies[1].units[0].soldiers = 200;
  const said = await gm.page.evaluate(async (file) => {
    const { api } = game.modules.get("battleline");
    const refusalOf = (work) => Promise.try(work).catch(({ message }) => message);
    const recorded = await api.createBattle({ ...file, name: "", weather: 2 });
    const before = api.getState().units.foot.maxMorale;
    await api.giveOrder({ order: "end" });
    await api.createBattle(file, { replay: true });
    return [
      api.getState().units.foot.maxMorale - before,
      await refusalOf(() => api.getState(recorded)),
      await refusalOf(() => api.giveOrder({ order: "reinforce", army: "red", units: [{ id: "x", name: "Riders" }] })),
    ];
  }, exported);
  expect(said).toEqual([2, expect.stringContaining("is archived"), "Riders, Type: is missing."]);
  await expect(gm.notifications).toContainText(/made as the file recorded it.*“weather” means nothing where it stands/);
});

test("a battle from a newer version is listed with the reason, and left alone", async ({ table }) => {
  const gm = await (await table({ battle }))("gm");
  await expect.poll(async () => (await gm.record()).writer).not.toBeNull();
  await gm.page.evaluate(() => game.journal.get("battle").update({ "flags.battleline.format": 99 }));
  const before = await gm.record();
  await gm.reload();
  await gm.page.keyboard.press("b");
  await expect(gm.list).toContainText("It was saved by a newer version of Battleline.");
  expect(await gm.record()).toEqual(before);
});

test("a draft refuses a bad number, saves only what a form changed, and keeps an army for later", async ({ table }) => {
  const gm = await (
    await table({ actors: [unitActor("Pikes", { soldiers: 80 }), unitActor("Ghosts", { soldiers: 0 })] })
  )("gm");
  await gm.sidebar("Actors");
  await gm.page.keyboard.press("b");
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Draft" }, "Create");
  await gm.setup.getByLabel("Light losses (%)").fill("250");
  await gm.setup.getByLabel("Light losses (%)").blur();
  await expect(gm.notifications).toContainText("Light losses (%): must be 100 or less, not 250.");
  await expect(gm.setup.getByLabel("Light losses (%)")).toHaveValue("25");

  const army = gm.setup.getByRole("region", { name: "Attacker" });
  await gm.actorEntry("Ghosts").dragTo(army.getByRole("heading"));
  await expect(gm.notifications).toContainText("Soldiers: must be 1 or more, not 0.");
  for (const count of [1, 2]) {
    await gm.actorEntry("Pikes").dragTo(army.getByRole("heading"));
    await expect(army.locator(".battleline-roster-name")).toHaveCount(count);
  }
  await expect(army.getByRole("img", { name: "Linked to an actor" })).toHaveCount(1);

  await button(army, "Edit the unit").last().click();
  await gm.fill({ Name: "Halberds", Polearms: true });
  await gm.setup.getByLabel("The battle's name").fill("Half typ");
  await gm.reload();
  await expect(gm.setup.getByLabel("The battle's name")).toHaveValue("Half typ");
  await expect.poll(() => gm.page.evaluate(() => game.journal.contents[0].name)).toBe("Half typ");
  await button(army, "Edit the unit").last().click();
  await army.getByLabel("Section").last().selectOption("left");
  await gm.fill({ "Base Morale": 12 }, "Save");
  await expect(army.getByLabel("Section").last()).toHaveValue("left");

  await button(army, "Saved armies").click();
  const saved = gm.page.locator(".battleline-saved-armies");
  await button(saved, "Save").click();
  await expect(saved.getByRole("listitem")).toHaveText([/Attackers\s+2 units/]);
  await gm.closeWindow(saved);

  await button(army, "Edit the unit").first().click();
  await expect(gm.form).toBeVisible();
  await button(army, "Remove the unit").first().dispatchEvent("click");
  await expect(gm.form).toHaveCount(0);
  await button(gm.setup, "Swap sides").click();
  await expect(gm.setup.getByRole("region", { name: "Defender" }).getByRole("listitem")).toHaveText([
    /Halberds.*Polearms\s+Morale 13/s,
  ]);

  await gm.page.evaluate(() => game.actors.get("pikes").update({ "system.soldiers": 95 }));
  await button(army, "Saved armies").click();
  await button(saved, "Use").click();
  await expect(army.getByRole("listitem")).toHaveText([/Pikes.*95/s, /Halberds/]);
});

test("a change from elsewhere disturbs neither the selection nor what is half typed", async ({ table }) => {
  const sit = await table({ battle: battleFile([troops("Guard")], [troops("Foot")]) });
  const [gm, assistant] = [await sit("gm"), await sit("assistant")];
  await gm.tool("Battles");
  await button(gm.list, "Copy the setup as a draft").click();
  for (const seat of [gm, assistant]) {
    if (seat === assistant) await seat.tool("Battles");
    await button(seat.list.getByRole("listitem").filter({ hasText: "Draft" }), "Open").click();
  }
  const nameIn = ({ setup }) => setup.getByRole("region", { name: "Defender" }).getByLabel("Name").first();
  async function changeElsewhere(percent) {
    await assistant.setup.getByLabel("Light losses (%)").fill(percent);
    await assistant.page.keyboard.press("Tab");
    await expect(gm.setup.getByLabel("Light losses (%)")).toHaveValue(percent);
  }

  await nameIn(gm).selectText();
  await changeElsewhere("10");
  await gm.page.keyboard.type("Reb");
  await changeElsewhere("20");
  await gm.page.keyboard.type("els");
  await changeElsewhere("30");
  await gm.page.keyboard.press("Tab");
  await expect(nameIn(assistant)).toHaveValue("Rebels");
  expect(await gm.setup.locator("select").evaluateAll((all) => all.filter((one) => one.selectedIndex < 0))).toEqual([]);
});

test("what users type stays text in the tracker, cards, messages, tooltips, sheets and the journal", async ({
  table,
}) => {
  const name = '<img src=x onerror="document.title=1"> {{x}} [[/r 1d6]] @UUID[Actor.x]';
  const red = {
    name,
    characters: [person(name, { id: "hero" })],
    units: [troops(name, { id: "constructor", section: "left", heroes: ["hero"] })],
  };
  const gm = await (
    await table({ battle: battleFile(red, [troops("Foot")], { terrain: [{ name, section: "left", modifier: 1 }] }) })
  )("gm");
  await gm.skipOpening();
  await gm.tile(name).dragTo(gm.zone("Right wing"));
  await expect(gm.notifications).toContainText(name);
  await gm.loadDice(5, 5);
  await gm.give("Foot", "Charge", name);
  await expect(gm.cards.last()).toContainText(`Charge: Foot against ${name}`);
  await gm.tool("Casualties so far");
  await button(gm.aftermath, "Save as journal page").click();
  await gm.sidebar("Journal");
  await gm.page.locator("#journal").getByText("Aftermath").click();
  expect((await gm.page.locator(".journal-page").textContent()).replaceAll("\u2060", "")).toContain(name);
  const nothingRan = () => expect(gm.page.locator('img[src="x"], .inline-roll, .content-link')).toHaveCount(0);
  await nothingRan();
  await gm.page.keyboard.press("Escape");

  await gm.page.keyboard.press("b");
  await gm.tile(name).hover({ position: { x: 4, y: 4 } });
  await expect(gm.page.getByRole("tooltip")).toContainText(name);
  await gm.adjust("Foot", { Note: name });
  await expect(gm.cards.last()).toContainText(name);
  await gm.tool("Deploy to the scene");
  await button(gm.side, "Commander").click();
  await button(gm.side, "Forecast").click();
  await expect(gm.page.locator(".battleline-forecast")).toContainText(name);
  await nothingRan();
  for (const window of [gm.page.locator(".battleline-forecast"), gm.tracker]) await gm.closeWindow(window);

  await (await gm.token(name)).dblclick();
  const sheet = gm.page.locator(".battleline-unit-sheet");
  await sheet.getByLabel("Notes").fill(`</textarea>${name}`);
  await sheet.getByLabel("Notes").blur();
  await gm.closeWindow(sheet);
  await (await gm.token(name)).dblclick();
  await expect(sheet.getByLabel("Notes")).toHaveValue(`</textarea>${name}`);
  await nothingRan();
});
