import { STATUSES } from "../../src/present/scene/token-appearance.ts";
import { homebrew, HOSTS, olderDiceSoNice, together } from "./support/hosts.ts";
import { button, expect, test } from "./support/table.ts";
import { actor } from "./support/worlds.ts";

const LABELS = [
  "Command",
  "Combat",
  "Perception",
  "Sorcery",
  "Mental Stress",
  "Physical Stress",
  "Fate points",
  "Stress taken",
  "Wounds",
];

const gmIn = async (table, id, { sheets = 2, character, fixture } = HOSTS[id]) =>
  (await table({ system: { id, sheets }, fixture, actors: [actor("Ada", character)] }))("gm");

/** Drafts a battle of one unit a side, and drops Ada on the attacker's. */
async function dropAda(gm) {
  await gm.sidebar("Actors");
  await button(gm.page.locator("#actors"), "Battle Tracker").click();
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Test" }, "Create");
  for (const name of ["Defender", "Attacker"]) {
    const army = gm.setup.getByRole("region", { name });
    await army.getByRole("group").getByLabel("Name").fill(`${name} foot`);
    await button(army, "Add a unit").click();
    await expect(army.locator("img")).toHaveCount(1);
  }
  await gm.actorEntry("Ada").dragTo(gm.setup.locator("img").first());
  await gm.form.waitFor();
}

const numbersInForm = (gm) =>
  Promise.all(LABELS.map((label) => gm.form.getByLabel(label, { exact: true }).inputValue()));

async function applyAftermath(gm) {
  await gm.tool("End the battle");
  await gm.fill({}, "End the battle");
  await gm.closeChronicle();
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Apply to actors").click();
  await gm.fill({}, "Apply");
}

async function expectUnitCanBeMade(gm) {
  await gm.sidebar("Actors");
  await button(gm.page, "Create Unit").click();
  await button(gm.form.last(), "Create").click();
  await expect(gm.page.locator(".battleline-unit-sheet")).toContainText("8 Morale");
  const system = await gm.actorData("New Unit", "system");
  expect([system.details.fatePoints, system.attributes, system.groups]).toEqual([
    { current: 0, refresh: 0 },
    undefined,
    undefined,
  ]);
}

test("dnd5e: what the preset cannot read is asked for once, and effects, cards and an older Dice So Nice all work", async ({
  table,
}) => {
  const gm = await gmIn(table, "dnd5e", { ...HOSTS.dnd5e, fixture: together(HOSTS.dnd5e.fixture, olderDiceSoNice) });
  expect(await gm.page.evaluate(() => createEffect({ name: "Bless" }))).toBe(true);
  await dropAda(gm);
  expect(await numbersInForm(gm)).toEqual(["2", "3", "4", "", "", "", "", "0", "0"]);
  await button(gm.form, "Save").click();
  await expect(gm.form.locator("input:invalid")).toHaveCount(3);
  await gm.fill({ Command: 1, "Mental Stress": 5, "Physical Stress": 6, "Fate points": 0 }, "Save");
  await expect(gm.setup.getByRole("listitem").first()).toContainText("Morale 9");
  await gm.closeWindow(gm.setup);
  await dropAda(gm);
  expect(await numbersInForm(gm)).toEqual(["2", "3", "4", "", "5", "6", "0", "0", "0"]);

  await gm.fill({}, "Save");
  await button(gm.setup, "Start the battle").click();
  await gm.skipOpening();
  await gm.loadDice(6, 5);
  await gm.give("Attacker foot", "Charge", "Defender foot");
  // Battleline gives up on Dice So Nice after 10 seconds.
  await expect(gm.morale("Defender foot")).not.toContainText("8/8", { timeout: 8000 });
  await expect(gm.cards.locator("button").last()).toHaveCSS("text-transform", "none");
  await expectUnitCanBeMade(gm);
});

test("Fate Core Official: a sheet's later edits leave the battle alone, and the aftermath ticks boxes and spends points", async ({
  table,
}) => {
  const gm = await gmIn(table, "fate-core-official");
  await dropAda(gm);
  expect(await numbersInForm(gm)).toEqual(["4", "3", "0", "", "3", "4", "2", "1", "0"]);
  await gm.fill({}, "Save");
  await button(gm.setup, "Start the battle").click();
  const key = (name) => Buffer.from(name).toString("base64");
  await gm.page.evaluate(
    (skill) =>
      game.actors.get("ada").update({ [`system.skills.${skill}.rank`]: 1, "system.details.fatePoints.current": 5 }),
    key("Command"),
  );
  await gm.skipOpening();
  await gm.loadDice(1, 5);
  await gm.give("Attacker foot", "Charge", "Defender foot");
  await expect(gm.cards).toContainText(/Command of Ada \+4.*Ada Stress \+1\s+1 → 2/s);
  await gm.adjust("Ada", { "Fate points": -1 });

  await applyAftermath(gm);
  const boxes = () => gm.actorData("Ada", `system.tracks.${key("Physical Stress")}.box_values`);
  expect([await boxes(), await gm.actorData("Ada", "system.details.fatePoints.current")]).toEqual([
    [true, false, true, false],
    4,
  ]);
  await button(gm.aftermath, "Take back").click();
  await expect.poll(boxes).toEqual([false, false, true, false]);
  await expectUnitCanBeMade(gm);
});

test("in any other system the GM maps each number to a path or a skill name, and tokens do without an actor that is refused", async ({
  table,
}) => {
  const character = {
    system: { stats: { will: 2 }, luck: { value: 4 } },
    items: [{ name: "Tactics", system: { rank: 3 } }],
  };
  const gm = await gmIn(table, "homebrew", { character, fixture: homebrew });
  await gm.sidebar("Settings");
  await button(gm.page, "Map numbers").click();
  await gm.fill({
    Command: "Strategy, tactics",
    "Mental Stress": "system.stats.will",
    "Fate points": "system.luck.value",
    Combat: "system.no.such",
  });
  await expect(gm.form.getByRole("table").filter({ hasText: "FATE Crusade" }).locator("output")).toHaveText([
    "3",
    "nothing",
    "nothing",
    "nothing",
    "2",
    "nothing",
    "4",
    "nothing",
    "nothing",
  ]);
  await gm.fill({}, "Save");

  await dropAda(gm);
  expect(await numbersInForm(gm)).toEqual(["3", "", "", "", "2", "", "4", "0", "0"]);
  await gm.fill({ Combat: 0, Perception: 0, "Physical Stress": 3 }, "Save");
  await button(gm.setup, "Start the battle").click();
  await gm.tool("Deploy to the scene");
  await expect(gm.notifications).toContainText("2 units have been deployed");
  await expect(gm.notifications.getByText("did not accept a unit's actor (system.getBonus")).toHaveCount(1);
  await expect(gm.page.locator(".battleline .grid, .battleline.grid")).toHaveCount(0);
  expect(await gm.page.evaluate(() => CONFIG.statusEffects.length)).toBe(STATUSES.length);
  await gm.adjust("Ada", { "Fate points": -3 });
  await applyAftermath(gm);
  expect(await gm.actorData("Ada", "system.luck.value")).toBe(1);
});
