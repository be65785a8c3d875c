import { cutOff, reconnect } from "./support/network.js";
import { button, expect, test } from "./support/table.ts";
import { battleFile, troops, unitActor } from "./support/worlds.ts";

const AT_THE_START = ["battleline", "rolldown", "start"];

const ford = () => battleFile([troops("Knights", { type: "cavalry" })], [troops("Foot")]);
const scriptsOf = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /battleline\/scripts\/([a-z]+)/.exec(name)?.[1] ?? [])
      .sort(),
  );

test("a world with no battle on the table loads no rules, and wakes for whatever needs them", async ({ table }) => {
  const sit = await table({ battle: ford(), settings: { activeBattle: "" }, actors: [unitActor("Levy", {})] });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  expect(await scriptsOf(gm)).toEqual(AT_THE_START);

  await gm.page.evaluate(() => void game.journal.get("battle").delete());
  await button(gm.page, "No").click();

  await gm.reload();
  await gm.page.evaluate(() => game.actors.get("levy").update({ img: "modules/battleline/icons/swordman.svg" }));
  await gm.page.evaluate(() => game.actors.get("levy").update({ system: { type: "cavalry" } }));
  await expect.poll(() => gm.actorData("Levy", "img")).toMatch(/mounted-knight/);

  await gm.reload();
  expect((await gm.api("getState", "battle")).units.foot.name).toBe("Foot");
  await ann.reload();
  expect(await scriptsOf(ann)).toEqual(AT_THE_START);
  await ann.page.evaluate(() => Hooks.on("battleline.orderResolved", ({ order }) => (window.heard = order.order)));
  await gm.api("giveOrder", { order: "commandArmy" }, "battle");
  await expect.poll(() => ann.page.evaluate(() => window.heard)).toBe("commandArmy");
});

test("a sleeping page that was cut off asks at once whether it missed anything, and needs no reload", async ({
  table,
}) => {
  const sit = await table({ battle: ford(), settings: { activeBattle: "" }, faults: true });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  await cutOff(ann);
  await reconnect(ann);
  await expect.poll(() => scriptsOf(gm)).toContain("core");
  await gm.setting("activeBattle", "battle");
  await expect(ann.next).toContainText("Round 1 opens");
});

test("another module can read the battle as soon as Foundry is set up", async ({ table }) => {
  const fixture = () =>
    Hooks.once("setup", () => {
      const { api } = game.modules.get("battleline");
      window.early = [api.getState(), api.getOrders({ kind: "army", id: "red" })];
    });
  const gm = await (await table({ battle: ford(), fixture }))("gm");
  await expect(gm.tile("Foot")).toBeVisible();
  expect(await scriptsOf(gm)).toContain("reading");
  expect(await gm.page.evaluate(() => window.early)).toEqual([
    await gm.api("getState"),
    await gm.api("getOrders", { kind: "army", id: "red" }),
  ]);
});

test("a battle that ends while a page is still loading the rules brings up its chronicle there", async ({ table }) => {
  const sit = await table({ battle: ford(), settings: { activeBattle: "" } });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  const held = new Promise((resolve) => void ann.page.route(/scripts\/core-/, resolve));
  await gm.setting("activeBattle", "battle");
  const core = await held;
  await gm.api("giveOrder", { order: "end", winner: "red" });
  await ann.page.waitForFunction(() => game.journal.get("battle").flags.battleline.head !== "start");
  await core.continue();
  await expect(ann.chronicle).toContainText("Victory for Red");
});
