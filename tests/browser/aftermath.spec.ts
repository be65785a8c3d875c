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

async function openAftermath(table, battle) {
  const gm = await (await table({ battle }))("gm");
  await button(gm.next, "Aftermath").click();
  return gm;
}

test("the aftermath is applied once, as edited, blocks undo while it stands, and is taken back", async ({ table }) => {
  const gm = await openAftermath(table, finished({}));
  await button(gm.aftermath, "Apply to actors").click();
  await expect(gm.form.getByLabel("Guard: Soldiers")).toHaveValue("190");
  await gm.fill({ "Ada: Stress taken": 1 }, "Apply");
  expect(await gm.actorData("Guard", "system.soldiers")).toBe(190);
  expect(await gm.actorData("Ada", "flags.battleline.crusade")).toEqual({ stress: 1, wounds: 1, fatePoints: 2 });
  await expect(button(gm.aftermath, "Apply to actors")).toHaveCount(0);

  await gm.closeWindow(gm.aftermath);
  await button(gm.tracker, "Undo").click();
  await expect(gm.notifications).toContainText("Take it back first.");

  await gm.page.evaluate(() => game.actors.get("ada").update({ "flags.battleline.crusade.wounds": 5 }));
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Take back").click();
  await expect(gm.notifications).toContainText("changed or been deleted since: Ada (Wounds).");
  expect(await gm.actorData("Guard", "system.soldiers")).toBe(200);
  expect(await gm.actorData("Ada", "flags.battleline.crusade")).toEqual({ stress: null, wounds: 5, fatePoints: null });
});

test("an interrupted aftermath is finished without doubling", async ({ table }) => {
  const gm = await openAftermath(table, finished({}));
  await gm.page.evaluate(() => (game.actors.get("ada").update = () => new Promise(() => {})));
  await button(gm.aftermath, "Apply to actors").click();
  await button(gm.form, "Apply").click();
  await expect.poll(() => gm.actorData("Guard", "system.soldiers")).toBe(190);
  await gm.reload();
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Finish applying").click();
  await expect(gm.aftermath.getByRole("status")).toContainText("has been applied");
  expect([
    await gm.actorData("Guard", "system.soldiers"),
    await gm.actorData("Ada", "flags.battleline.crusade.stress"),
  ]).toEqual([190, 2]);
});

test("the aftermath is saved as a journal page", async ({ table }) => {
  const gm = await openAftermath(table, finished());
  await expect(gm.aftermath).toContainText("No unit or character of this battle is linked to an actor.");
  await button(gm.aftermath, "Save as journal page").click();
  await gm.sidebar("Journal");
  await gm.page.locator("#journal").getByText("Aftermath: Test Battle").click();
  await expect(gm.page.locator(".journal-page")).toContainText(
    /Victory for Red\..*Guard\s*Fighting\s*3\/9\s*200\s*90\s*10.*Morale by round.*Guard\s*9\s*3/s,
  );
});

for (const { kind, linked, soldiers } of [
  { kind: "without actors", soldiers: 190 },
  { kind: "with actors, as applied", linked: {}, soldiers: 180 },
]) {
  test(`Next battle drafts the survivors, ${kind}`, async ({ table }) => {
    const gm = await openAftermath(table, finished(linked));
    if (linked) {
      await button(gm.aftermath, "Apply to actors").click();
      await gm.fill({ "Guard: Soldiers": soldiers }, "Apply");
    }
    await button(gm.aftermath.getByRole("region", { name: "Red" }), "Next battle").click();
    const army = gm.setup.getByRole("region", { name: "Attacker" });
    await expect(army.locator(".battleline-roster-name")).toHaveText([
      new RegExp(`Guard.* ${soldiers}`, "s"),
      /Levy.* 98/s,
    ]);
    await expect(army.getByRole("img", { name: "Linked to an actor" })).toHaveCount(linked ? 1 : 0);
    await button(army, "Ada").click();
    for (const [label, value] of [
      ["Stress taken", "2"],
      ["Wounds", "1"],
      ["Fate points", "2"],
    ]) {
      await expect(gm.form.getByLabel(label)).toHaveValue(value);
    }
  });
}
