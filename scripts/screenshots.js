// Takes the pictures in docs/images from the sample battle. Run it after a build.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { button, Seat } from "../tests/browser/support/seat.js";
import { startTable } from "../tests/browser/support/server.js";
import { CHROMIUM_FLAGS, chromiumPath } from "./chromium.js";

const ROSTER = `name,type,quality,soldiers,traits,count,commander,command,standing,pay
Pike Guard,infantry,elite,200,polearms weatherproof,,Captain,3,knight,40
Bowmen,ranged,militia,80,,3,,,,12`;

const table = await startTable();
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });

async function sit(user) {
  const seat = new Seat(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
  await seat.page.goto(`${table.url}?user=${user}`);
  await seat.ready();
  return seat;
}

async function shoot({ page }, name, subject = page) {
  await page.mouse.move(0, 400);
  await page.waitForLoadState("networkidle");
  await subject.screenshot({ path: `docs/images/${name}.png` });
}

try {
  const gm = await sit("gm");
  await gm.skipOpening();
  await gm.loadDice(6, 5, 8, [4, 6], 7, 4, 8, 3, 9, 4);
  await gm.give("Oathsworn", "Charge", "Bone Guard");
  await gm.give("Bram the Bold", "Hunt a leader", "Bone Guard");
  await gm.give("Vale Knights", "Charge", "Black Pikes");
  await gm.cards.nth(2).getByText("polearms").waitFor();
  await gm.give("Longbows", "Shoot");
  await gm.side.locator(".battleline-targets button").first().focus();
  await gm.side.locator(".battleline-odds table").waitFor();
  await shoot(gm, "tracker");

  const player = await sit("player2");
  await shoot(player, "command-panel", await player.openPanel("Bram the Bold"));

  await gm.page.keyboard.press("Escape");
  await gm.endRound();
  await gm.skipOpening();

  await gm.tool("Deploy to the scene");
  await gm.closeWindow(gm.tracker);
  await (await gm.token("Bone Guard")).hover();
  await gm.page.keyboard.press("t");
  await (await gm.token("Longbows")).click({ button: "right" });
  await button(gm.hud, "Shoot").focus();
  await gm.notifications.getByText("deployed").waitFor({ state: "hidden" });
  await shoot(gm, "scene");
  await gm.page.keyboard.press("Escape");

  await gm.api("openTroops");
  await shoot(gm, "troops", gm.troops);
  await button(gm.troops, "Import a roster as actors").click();
  await gm.form.getByRole("textbox").fill(ROSTER);
  await gm.form.getByText("4 units").waitFor();
  await shoot(gm, "roster", gm.form);
  await gm.closeWindow(gm.form);
  await gm.closeWindow(gm.troops);

  await gm.api("openTracker");
  await button(gm.side, "Commander").click();
  await button(gm.side, "Forecast").click();
  const forecast = gm.page.locator(".battleline-forecast");
  await forecast.getByLabel("Seed").fill("1");
  await button(forecast, "Run").click();
  await forecast.getByText("with seed 1.").waitFor();
  await shoot(gm, "forecast", forecast);
  await gm.closeWindow(forecast);

  await button(gm.tracker, "End round").click();
  await button(gm.side, "Fight all 2 engagements").click();
  await gm.tool("End the battle");
  await gm.fill({ Winner: "Host of the Vale" }, "End the battle");
  await button(gm.page, "Switch theme").click();
  const chronicle = gm.page.locator(".battleline-chronicle");
  await shoot(gm, "chronicle", chronicle);
  await button(chronicle, "Aftermath").click();
  await shoot(gm, "aftermath", gm.aftermath);
  await gm.closeWindow(gm.aftermath);

  await gm.tool("Battles");
  await button(gm.list, "Copy the setup as a draft").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "(copy)" }), "Open").click();
  await shoot(gm, "setup", gm.setup);
  await gm.closeWindow(gm.setup);

  await gm.tool("Battles");
  await gm.list.locator("input[type=file]").setInputFiles("docs/examples/celesia.json");
  await gm.tracker.getByText("Strategy:").first().waitFor();
  await gm.select("Border Riders");
  await shoot(gm, "celesia", gm.tracker);

  await button(gm.page, "Switch theme").click();
  await gm.api("createBattle", JSON.parse(readFileSync("packs/battles/crusade-siege.json", "utf8")));
  await gm.skipOpening();
  await shoot(gm, "siege", gm.tracker);
} finally {
  await browser.close();
  await table.stop();
}
