import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const log = [
  { order: "adjust", unit: "guard", morale: -6 },
  { order: "adjust", unit: "levy", morale: -1 },
  { order: "adjust", character: "ada", stress: 2, wounds: 1, fatePoints: -1 },
  { order: "end", winner: "red" },
];

function finished(linked) {
  const red = {
    general: "ada",
    characters: [person("Ada", { linked })],
    units: [troops("Guard", { soldiers: 200, commander: "ada", linked }), troops("Levy")],
  };
  return battleFile(red, [troops("Foot")], { log });
}

const journals = (gm) => gm.page.evaluate(() => game.journal.contents.map(({ name }) => name).sort());

async function openAftermath(table, battle) {
  const gm = await (await table({ battle }))("gm");
  await button(gm.next, "Aftermath").click();
  return gm;
}

test("the aftermath is applied as edited, blocks undo while it stands, is taken back, and is saved", async ({
  table,
}) => {
  const gm = await openAftermath(table, finished({}));
  await button(gm.aftermath, "Apply to actors").click();
  await expect(gm.form.getByLabel("Guard: Soldiers")).toHaveValue("190");
  await gm.page.evaluate(() => game.actors.get("guard").update({ "system.soldiers": 210 }));
  await button(gm.form, "Apply").click();
  await expect(gm.form.getByRole("alert")).toContainText("has changed since these numbers were shown");
  await gm.fill({ "Ada: Stress taken": 1 }, "Apply");
  expect(await gm.actorData("Guard", "system")).toMatchObject({
    soldiers: 200,
    fullStrength: 210,
    honours: [{ name: "Test Battle", result: "won", losses: 10 }],
  });
  expect(await gm.actorData("Ada", "flags.battleline.crusade")).toEqual({ stress: 1, wounds: 1, fatePoints: 2 });
  await expect(button(gm.aftermath, "Apply to actors")).toHaveCount(0);

  await gm.closeWindow(gm.aftermath);
  await button(gm.tracker, "Undo").click();
  await expect(gm.notifications).toContainText("Take it back first.");
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Take back").click();
  await expect(button(gm.aftermath, "Apply to actors")).toBeEnabled();
  expect(await gm.actorData("Guard", "system")).toMatchObject({ soldiers: 210, fullStrength: null, honours: [] });
  expect(await gm.actorData("Ada", "flags.battleline.crusade")).toEqual({
    stress: null,
    wounds: null,
    fatePoints: null,
  });

  await button(gm.aftermath, "Save as journal page").dblclick();
  await gm.sidebar("Journal");
  await gm.page.locator("#journal").getByText("Aftermath: Test Battle").click();
  await expect(gm.page.locator(".journal-page")).toContainText(
    /Victory for Red\..*Guard\s*Fighting\s*3\/9\s*200\s*90\s*10.*Morale by round.*Guard\s*9\s*3/s,
  );
  expect(await journals(gm)).toEqual(["Aftermath: Test Battle", "Test Battle"]);
});

test("the camp rests, refills and promotes an army, drafts one next battle, and is taken back", async ({ table }) => {
  const gm = await openAftermath(table, finished({}));
  const camp = gm.page.locator(".battleline-camp");
  await button(gm.aftermath.getByRole("region", { name: "Red" }), "Next battle").dblclick();
  await expect(camp.getByLabel("Ada: Stress taken")).toHaveValue("2");
  for (const name of ["Rest everybody", "Refill Guard to 200", "Promote Guard"]) await button(camp, name).click();
  await gm.reload();
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath.getByRole("region", { name: "Red" }), "Next battle").click();
  await expect(camp).toContainText("Soldiers 190 → 200 · Quality Professional → Elite");
  await camp.getByLabel("Levy: Soldiers").fill("120");
  await button(camp, "Draft the next battle").dblclick();

  const army = gm.setup.getByRole("region", { name: "Attacker" });
  await expect(army.locator(".battleline-roster-name")).toHaveText([/Guard.*Elite.*\s200/s, /Levy.*\s120/s]);
  await expect(army.getByRole("img", { name: "Linked to an actor" })).toHaveCount(1);
  expect(await gm.actorData("Ada", "flags.battleline.crusade")).toEqual({ stress: 0, wounds: 1, fatePoints: 3 });
  expect(await journals(gm)).toEqual(["Test Battle", "Test Battle, battle 2"]);

  await gm.closeWindow(gm.setup);
  await button(gm.aftermath, "Take back the camp").click();
  await button(gm.page, "Yes").click();
  await expect.poll(() => journals(gm)).toEqual(["Test Battle"]);
  await expect.poll(() => gm.actorData("Guard", "system")).toMatchObject({ soldiers: 190, quality: "professional" });
});

test("a battle without actors goes on as a campaign, which the list shows in order", async ({ table }) => {
  const gm = await openAftermath(table, finished());
  await expect(gm.aftermath).toContainText("Nothing in this battle is linked to an actor that keeps its losses.");
  await button(gm.aftermath.getByRole("region", { name: "Red" }), "Next battle").click();
  await gm.page.getByRole("textbox", { name: "Next battle" }).fill("Ambush");
  await button(gm.page, "Draft the next battle").click();
  for (const app of [gm.setup, gm.aftermath]) await gm.closeWindow(app);
  await gm.tool("Battles");
  const { list } = gm;
  await button(list, "Fight to the end").click();
  await expect(gm.notifications).toContainText("This draft cannot start yet. Defenders");
  await button(list.getByRole("listitem").nth(1), "Copy").dblclick();
  await expect(list.getByRole("listitem")).toHaveText([
    /Campaign: Test Battle/,
    /1\s*Test Battle/,
    /2\s*Ambush/,
    /Test Battle \(copy\)/,
  ]);
});
