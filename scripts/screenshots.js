// Takes the pictures in docs/images at the practice table. Run it after a build.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { button, Seat } from "../tests/browser/support/seat.js";
import { startTable } from "../tests/browser/support/server.js";
import { CHROMIUM_FLAGS, chromiumPath } from "./chromium.js";

const table = await startTable();
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });

const readyBattle = (name) => `packs/battles/${name}.json`;

/** A ready battle as the commander fights it, the same each time. */
const fought = (name, seed) =>
  JSON.parse(execFileSync(process.execPath, ["dist/cli/battleline.js", "play", readyBattle(name), "--seed", seed]));

async function sit(user) {
  const seat = new Seat(await browser.newPage({ viewport: { width: 1600, height: 900 }, reducedMotion: "reduce" }));
  seat.page.setDefaultTimeout(15_000);
  await seat.page.goto(`${table.url}?user=${user}`);
  await seat.ready();
  return seat;
}

async function shoot({ page, notifications }, name, subject = page) {
  await page.mouse.move(0, 400);
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  await notifications.evaluate((list) => list.replaceChildren());
  await subject.screenshot({ path: `docs/images/${name}.png` });
}

try {
  const gm = await sit("gm");
  const play = async (...orders) => {
    for (const order of orders) await gm.api("giveOrder", order);
  };

  await gm.skipOpening();
  await play(
    { order: "charge", unit: "riders", target: "levy", dice: [6, 5] },
    { order: "charge", unit: "guard", target: "swords", dice: [5, 8] },
  );
  const player = await sit("player2");
  const panel = await player.openPanel("Bram the Bold");
  await gm.loadDice(3);
  await player.api("giveOrder", { order: "heroFight", character: "bram", target: "guard" });
  await button(panel, "Invoke for +2").waitFor();
  await shoot(player, "command-panel", panel);
  await player.page.close();

  // The volley is loosed while the banner is up, since a broken unit has no tile for an arrow to end at.
  const banner = gm.page.locator(".battleline-pennon");
  await gm.select("Wren");
  await play(
    { order: "charge", unit: "knights", target: "pikes", dice: [10, 2] },
    { order: "shoot", unit: "longbows", target: "guns", returnFire: false, dice: [8, 5] },
  );
  await gm.cards.getByText("Longbows shot").waitFor();
  await banner.waitFor();
  await shoot(gm, "tracker");
  if (!(await banner.isVisible())) throw new Error("The banner was gone before the picture was taken. Run this again.");
  await gm.setting("banners", false);
  await banner.waitFor({ state: "detached" });

  await gm.endRound();
  await gm.skipOpening();
  await gm.tool("Deploy to the scene");
  await gm.closeWindow(gm.tracker);
  await (await gm.token("Handgunners")).hover();
  await gm.page.keyboard.press("t");
  await (await gm.token("Vale Knights")).click({ button: "right" });
  await button(gm.hud, "Charge").focus();
  await shoot(gm, "scene");
  await gm.page.keyboard.press("Escape");

  await gm.api("openTracker");
  await gm.tool("Battles");
  await button(gm.list, "Copy the setup as a draft").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "(copy)" }), "Open").click();
  await shoot(gm, "setup", gm.setup);

  await button(gm.setup, "Forecast").click();
  const forecast = gm.page.locator(".battleline-forecast");
  await forecast.getByLabel("Seed").fill("1");
  await button(forecast, "Run").click();
  await forecast.getByText(/^From 1,?000 battles.*with seed 1\./).waitFor();
  await shoot(gm, "forecast", forecast);
  await gm.closeWindow(forecast);
  await gm.closeWindow(gm.setup);

  await gm.page.setViewportSize({ width: 1920, height: 1080 });
  await gm.reload();
  const siege = fought("celesia-siege", "1");
  const firstBlow = siege.log.findIndex(({ order }) => order === "batter");
  await gm.api("createBattle", { ...siege, log: siege.log.slice(0, firstBlow + 1) });
  await gm.tracker.getByText(siege.name).waitFor();
  await shoot(gm, "celesia", gm.tracker);

  await gm.api("createBattle", fought("crusade-field", "1"));
  await button(gm.next, "Chronicle").dispatchEvent("click");
  const chronicle = gm.page.locator(".battleline-chronicle");
  await chronicle.locator(":focus").blur();
  await shoot(gm, "chronicle", chronicle);
  await gm.closeWindow(chronicle);

  await button(gm.page, "Switch theme").click();
  await gm.api("createBattle", JSON.parse(readFileSync(readyBattle("crusade-siege"), "utf8")));
  await gm.skipOpening();
  await shoot(gm, "siege", gm.tracker);
} finally {
  await browser.close();
  await table.stop();
}
