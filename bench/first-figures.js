// How long the forecast window takes to show figures, and the longest that it holds up the page meanwhile.
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { CHROMIUM_FLAGS, chromiumPath } from "../scripts/chromium.js";
import { button, Seat } from "../tests/browser/support/seat.js";
import { startTable } from "../tests/browser/support/server.js";

const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { world } = await load("./tests/browser/support/worlds.ts");
const { largeBattle } = await load("./tests/support/mirror-battles.ts");

/** Units a side. The last is the largest battle that there can be, of 500 units. */
const SIZES = [10, 100, 250];
const MILLISECONDS_WATCHED = 2000;

/** Runs in the page, from a click on Forecast. */
async function watch(trigger, watched) {
  const began = performance.now();
  const shows = (selector) => document.querySelector(`.battleline-forecast ${selector}`) !== null;
  let [first, chances, longest, last] = [undefined, undefined, 0, began];
  trigger.click();
  while (first === undefined || last - began < watched) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    if (shows("[role=alert]")) throw new Error("The forecast failed.");
    if (shows(".battleline-outcomes")) chances ??= Math.round(now - began);
    if (shows(".battleline-bar")) first ??= Math.round(now - began);
  }
  return {
    "first figures, ms": first,
    "first chances, ms": chances ?? "later",
    "longest frame, ms": Math.round(longest),
  };
}

async function measure(browser, battle) {
  const table = await startTable({ world: world({}) });
  const gm = new Seat(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
  try {
    await gm.page.goto(`${table.url}?user=gm`);
    await gm.ready();
    await gm.api("createBattle", battle, { start: false });
    await gm.page.keyboard.press("b");
    await button(gm.list, "Open").click();
    return await button(gm.setup, "Forecast").evaluate(watch, MILLISECONDS_WATCHED);
  } finally {
    await gm.page.close();
    await table.stop();
  }
}

const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const rows = {};
  for (const id of ["crusade", "celesia"])
    for (const size of SIZES) rows[`${id}, ${size} units a side`] = await measure(browser, largeBattle(id, size / 10));
  console.table(rows);
} finally {
  await browser.close();
}
