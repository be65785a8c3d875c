// What a user waits for at the practice table, and what is sent. docs/performance.md has the method and the figures.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { CHROMIUM_FLAGS, chromiumPath } from "../scripts/chromium.js";
import { button, Seat } from "../tests/browser/support/seat.js";
import { startTable } from "../tests/browser/support/server.js";

const { battleFile, troops, world } = (await runnerImport("./tests/browser/support/worlds.ts", { configFile: false }))
  .module;

const UNITS_A_SIDE = 50;
const RUNS = 15;
const SECTIONS = ["left", "center", "right"];

/** Fifty melees that nobody can lose, fought round after round. The first few pairs are left fresh to be measured. */
function longBattle(orders) {
  const army = (name) =>
    Array.from({ length: UNITS_A_SIDE }, (_unit, index) =>
      troops(`${name} ${index + 10}`, { section: SECTIONS[index % 3], baseMorale: 500 }),
    );
  const log = [];
  for (let round = 0; log.length < orders; round++) {
    for (let pair = 10 + RUNS; pair < 10 + UNITS_A_SIDE; pair++)
      log.push({ order: round === 0 ? "charge" : "fight", unit: `red-${pair}`, target: `blue-${pair}`, dice: [6, 5] });
    log.push({ order: "endRound" });
  }
  return battleFile(army("Red"), army("Blue"), { log: log.slice(0, orders) });
}

/** Runs in the page: from a click, or from putting the battle on the table, to the frame that shows a new field. */
function timed(trigger) {
  const fieldOf = () => document.querySelector(".battleline-battlefield");
  const standing = () =>
    `${fieldOf()?.querySelectorAll(".battleline-tile").length}/${fieldOf()?.querySelectorAll(".battleline-tile.battleline-is-acted").length}`;
  const before = standing();
  const began = performance.now();
  if (trigger) trigger.click();
  else void game.settings.set("battleline", "activeBattle", "battle");
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (standing() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

/** In kB, with each script gzipped alone. */
const sizeOf = (scripts) =>
  Math.round(
    [...scripts].filter(Boolean).reduce((total, path) => total + gzipSync(readFileSync(`dist/${path}`)).length, 0) /
      100,
  ) / 10;

const median = (values) => Math.round(values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]);

async function measure(browser, orders) {
  const table = await startTable({ world: world({ battle: longBattle(orders) }) });
  const gm = new Seat(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
  const figures = { click: [], undo: [], open: [], wake: [], bytes: [] };
  const scripts = new Set();
  let sent = 0;
  gm.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => (sent += payload.length > 1 ? Buffer.byteLength(payload) : 0)),
  );
  gm.page.on("request", (request) => scripts.add(/modules\/(battleline\/.*\.js)$/.exec(request.url())?.[1]));
  try {
    await gm.page.goto(`${table.url}?user=gm`);
    await gm.tracker.waitFor();
    const withTracker = sizeOf(scripts);

    for (let run = 0; run < RUNS; run++) {
      await gm.loadDice(6, 5);
      await gm.give(`Red ${10 + run}`, "Charge");
      const target = button(gm.side.locator(".battleline-targets"), `Blue ${10 + run}`);
      await target.waitFor();
      sent = 0;
      figures.click.push(await target.evaluate(timed));
      await gm.cards.nth(run).getByText("Morale").first().waitFor();
      figures.bytes.push(sent);
    }
    for (let run = 0; run < RUNS; run++) {
      figures.undo.push(await button(gm.tracker, "Undo").evaluate(timed));
      await gm.page.waitForTimeout(100);
    }
    async function reloadWithoutBattle() {
      await gm.setting("activeBattle", "");
      await gm.page.evaluate(() => Promise.all(game.messages.contents.map((message) => message.delete())));
      scripts.clear();
      await gm.reload();
      await gm.page.waitForLoadState("networkidle");
    }
    for (let run = 0; run < RUNS; run += 3) {
      await reloadWithoutBattle();
      figures.wake.push(await gm.page.evaluate(timed));
      await reloadWithoutBattle();
      await gm.api("openTracker");
      await gm.list.waitFor();
      await gm.page.waitForLoadState("networkidle");
      figures.open.push(await gm.page.evaluate(timed));
    }
    await reloadWithoutBattle();
    return {
      "click to tracker, ms": median(figures.click),
      "undo, ms": median(figures.undo),
      "open, ms": median(figures.open),
      "open in a page that has loaded nothing, ms": median(figures.wake),
      "bytes sent for an order": median(figures.bytes),
      "script at start, gzipped kB": sizeOf(scripts),
      "with a battle and its tracker, kB": withTracker,
    };
  } finally {
    await gm.page.close();
    await table.stop();
  }
}

const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  console.log(`The practice table, ${UNITS_A_SIDE} units a side; Chromium ${browser.version()}`);
  console.table({ "at order 10": await measure(browser, 10), "at order 2,000": await measure(browser, 2000) });
} finally {
  await browser.close();
}
