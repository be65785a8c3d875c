// The `table` fixture: a practice table of the test's own, at which users take seats.
import { test as base, expect } from "@playwright/test";
import { installFaultyNetwork } from "./network.js";
import { Seat } from "./seat.js";
import { startTable } from "./server.js";
import { world } from "./worlds.ts";

export { expect };
export { button, order } from "./seat.js";

export const GENERATIONS = [13, 14];

function hideChronicle() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".battleline-chronicle { display: none !important }");
  document.adoptedStyleSheets.push(sheet);
}

export const test = base.extend({
  table: async ({ browser, viewport }, use) => {
    const cleanUps = [];
    const errors = [];

    /**
     * `fixture` runs in each page as a game system or another module would. `sample` keeps the table's own world.
     * `faults` gives each page a network that the test can break, and lets it log the errors that this causes.
     * Without `chronicle`, that window is kept out of the way, since it opens over the tracker as a battle ends.
     */
    async function open({ generation, fixture, sample, faults, chronicle, ...contents } = {}) {
      const server = await startTable({ generation, world: sample ? undefined : world(contents) });
      cleanUps.push(() => server.stop());

      const isExpected = (text) => faults && /WebSocket|ERR_CONNECTION/.test(text);

      async function sit(user) {
        const context = await browser.newContext({ viewport });
        cleanUps.push(() => context.close());
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on(
          "console",
          (message) => message.type() === "error" && !isExpected(message.text()) && errors.push(message.text()),
        );
        if (fixture) await page.addInitScript(`addEventListener("practice-globals", ${fixture})`);
        if (faults) await page.addInitScript(installFaultyNetwork);
        if (!chronicle) await page.addInitScript(hideChronicle);
        await page.goto(`${server.url}?user=${user}`);
        const seat = new Seat(page);
        await seat.ready();
        return seat;
      }
      return sit;
    }

    await use(open);
    const seen = [...errors];
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
    expect(seen, "errors in any page").toEqual([]);
  },
});
