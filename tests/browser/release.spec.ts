import { readFileSync } from "node:fs";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const skirmish = battleFile(
  [troops("Guard", { owner: "ann" })],
  [troops("Foot"), troops("Guns", { type: "artillery" })],
);
const census = ({ page }) =>
  page.evaluate(() =>
    [game.actors, game.journal, game.scenes, game.messages, game.folders]
      .map(({ contents }) => contents.length)
      .concat(game.packs.size),
  );

async function selfTest(gm) {
  await gm.sidebar("Settings");
  await button(gm.page, "Self-test").click();
  const window = gm.page.locator("#battleline-self-test");
  await button(window, "Run the test").click();
  await expect(window.getByRole("status")).toContainText("passed", { timeout: 90_000 });
  return (await window.getByLabel("Report").inputValue()).split("\n").slice(2);
}

test("the self-test passes, pulls nobody to its scenes, and leaves nothing behind", async ({ table }) => {
  const sit = await table({ generation: 14, system: { id: "worldbuilding", sheets: 1 } });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  const before = await census(gm);
  const report = await selfTest(gm);
  expect([report.length, report.filter((line) => !line.startsWith("ok: "))]).toEqual([24, []]);
  expect(await census(gm)).toEqual(before);
  expect(await ann.page.evaluate(() => localStorage.getItem("scene"))).toBeNull();
});

test("the self-test passes on v13, names what a world does differently, and still cleans up", async ({ table }) => {
  const gm = await (await table({ generation: 13, system: { id: "worldbuilding", sheets: 1 } }))("gm");
  const before = await census(gm);
  const unusual = (report) => report.filter((line) => !line.startsWith("ok: "));
  const alone = [expect.stringMatching(/^skipped.*no other user/), expect.stringMatching(/^skipped.*no levels/)];
  expect(unusual(await selfTest(gm))).toEqual(alone);

  await gm.closeWindow(gm.page.locator("#battleline-self-test"));
  await gm.setting("withoutActors");
  await gm.page.evaluate(() => void (Roll.fromJSON = () => new Roll("0")));
  const noActors = expect.stringMatching(/^skipped.*without unit actors/);
  expect(unusual(await selfTest(gm))).toEqual([
    noActors,
    noActors,
    expect.stringMatching(/^FAILED.*A die rolls.*wanted \[1,10/),
    ...alone,
    noActors,
  ]);
  expect(await census(gm)).toEqual(before);
});

test("a macro makes a battle, gives orders and reads the state, every client hears the hooks, and the finished battle is archived whole", async ({
  table,
}) => {
  const fixture = () => {
    window.heard = [];
    for (const name of ["orderResolved", "unitBroken", "battleEnded"])
      Hooks.on(`battleline.${name}`, (event) => heard.push([name, event]));
  };
  const sit = await table({ fixture });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  await expect(gm.api("createBattle", { ...skirmish, ruleset: "chess" })).rejects.toThrow(
    "there is no rule set “chess”",
  );
  await expect(ann.api("createBattle", skirmish)).rejects.toThrow("Only the GM");
  const battle = await gm.api("createBattle", skirmish);
  await gm.skipOpening();

  const units = Array.from({ length: 498 }, (_unit, index) => troops(`Levy ${index}`));
  await expect(gm.api("giveOrder", { order: "reinforce", army: "red", units })).rejects.toThrow("at most 500 units");
  expect((await gm.record()).head).toBe("start");

  const charge = { order: "charge", unit: "guard", target: "foot" };
  expect(await gm.api("getOrders", { kind: "unit", id: "guard" })).toContainEqual(charge);
  await expect(ann.api("giveOrder", charge)).rejects.toThrow("not yours");
  await gm.api("giveOrder", { ...charge, dice: [10, 1] });
  await expect(gm.api("giveOrder", charge)).rejects.toThrow(/Foot|Guard/);
  expect(await gm.api("getState")).toMatchObject({
    id: battle,
    round: 1,
    units: { foot: { name: "Foot", morale: -1, state: "broken" }, guns: {} },
  });
  expect(Object.keys((await ann.api("getState")).units)).toEqual(["guard", "foot"]);
  await gm.api("undo");
  await gm.api("redo");
  await gm.api("giveOrder", { order: "end", winner: "red" });

  for (const { page } of [gm, ann]) {
    await expect
      .poll(() => page.evaluate(() => heard))
      .toEqual([
        ["orderResolved", { battle, round: 1, order: charge, dice: [10, 1] }],
        ["unitBroken", { battle, unit: "foot", army: "blue" }],
        ["orderResolved", { battle, round: 1, order: { order: "end", winner: "red" }, dice: [] }],
        ["battleEnded", { battle, winner: "red" }],
      ]);
  }

  const { writer: _writer, ...finished } = await gm.record();
  await gm.api("createBattle", { ...skirmish, name: "Next" });
  await expect.poll(() => ann.page.evaluate(() => game.journal.contents.map(({ name }) => name))).toEqual(["Next"]);

  await gm.reload();
  await gm.tool("Battles");
  await button(gm.list.getByRole("listitem").filter({ hasText: "Archived" }), "Open").click();
  await expect(ann.next).toContainText("Victory for Red");
  await expect.poll(() => gm.record()).toMatchObject(finished);

  await gm.tool("Battles");
  await button(gm.list, "Archive").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "Archived" }), "Delete").click();
  await button(gm.page, "Yes").click();
  await expect(gm.list.getByRole("listitem")).toHaveText([/Next/]);
});

/** Tabs to a control and presses it, as someone without a mouse would. */
async function press({ page }, name, key = "Enter") {
  const focused = () =>
    page.evaluate(() => (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim());
  await page.waitForFunction(() => document.activeElement.closest(".application"));
  await expect(button(page.locator(".battleline.application"), name).first()).toBeEnabled();
  const isBehind = (control) =>
    Boolean(control.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING);
  const tab = (await button(page.locator(".battleline.application"), name).last().evaluate(isBehind))
    ? "Shift+Tab"
    : "Tab";
  for (let tabs = 0; (await focused()) !== name; tabs++) {
    expect(tabs, `tabs to reach ${name}`).toBeLessThan(150);
    await page.keyboard.press(tab);
  }
  await page.keyboard.press(key);
}

test("a Crusade battle is chosen, fought and ended by keyboard alone, and the focus is never lost", async ({
  table,
}) => {
  const gm = await (await table())("gm");
  await gm.page.keyboard.press("b");
  await press(gm, "Ready battles");
  await expect(gm.list).toHaveCount(0);
  await press(gm, "Use");
  await press(gm, "Start the battle");
  await expect(gm.setup).toHaveCount(0);
  await press(gm, "Skip", "Space");
  await expect(button(gm.tracker, "End round")).toBeVisible();

  await gm.loadDice(10, 1, 10, 1);
  for (const [unit, target] of [
    ["Men-at-Arms", "Town Militia"],
    ["Lancers", "Village Bowmen"],
  ]) {
    await press(gm, unit);
    await expect(button(gm.side, "Charge")).toBeFocused();
    await gm.page.keyboard.press("Enter");
    await expect(gm.side.locator(".battleline-targets button").first()).toBeFocused();
    await press(gm, target);
    await expect(gm.cards.last()).toContainText(`${unit} against ${target}`);
  }
  await expect(gm.next).toContainText("Victory for Baron's Men");
  await expect(gm.chronicle).toBeVisible();
  await press(gm, "Undo");
  await expect(gm.next).not.toContainText("Victory");
  await expect(button(gm.tracker, "Undo")).toBeFocused();
  await press(gm, "End round");
  await expect(button(gm.side, "End the round")).toBeFocused();
  await gm.page.keyboard.press("Enter");
  await expect(gm.tracker).toContainText("Round 2");
});

test("a Celesia turn is played by keyboard alone", async ({ table }) => {
  const gm = await (
    await table({ battle: JSON.parse(readFileSync("packs/battles/celesia-tutorial.json", "utf8")) })
  )("gm");
  await gm.tracker.waitFor();
  await gm.page.keyboard.press("b");
  await gm.loadDice([10, 20], [9, 20], [18, 20]);
  for (const name of [
    "Roll initiative",
    "Millbrook",
    "Standard",
    "Raiders",
    "Standard",
    "Orc Raiders",
    "Advance",
    "Center 5",
    "Melee",
  ])
    await press(gm, name);
  await expect(button(gm.side.locator(".battleline-targets"), "Garrison")).toBeFocused();
  await gm.page.keyboard.press("Enter");
  await expect(gm.cards.last()).toContainText("Orc Raiders against Garrison");
});
