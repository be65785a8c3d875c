// The `table` fixture: a practice table of the test's own, at which users take seats.
import { test as base, expect } from "@playwright/test";
import { installFaultyNetwork } from "./network.js";
import { openRoom } from "./room.ts";
import { Seat } from "./seat.js";
import { startTable } from "./server.js";
import { world } from "./worlds.ts";

export { expect };
export { button, order } from "./seat.js";

export const GENERATIONS = [13, 14];

export const test = base.extend({
  room: [
    async ({ browser }, use) => {
      const room = await openRoom(browser);
      await use(room);
      room.close();
    },
    { scope: "worker" },
  ],

  table: async ({ room, viewport }, use) => {
    const cleanUps = [];
    const errors = [];

    /**
     * `fixture` runs in each page as a game system or another module would. `sample` runs the command itself, with the
     * world that it starts with. `faults` gives each page a network that the test can break, and lets it log the errors
     * that this causes. Without `motion`, users ask for reduced motion, since drawing frames is slow without a GPU.
     */
    async function open({ generation, fixture, sample, faults, motion, ...contents } = {}) {
      const server = sample
        ? await startTable({ generation })
        : room.startTable({ generation, world: world(contents) });
      cleanUps.push(() => server.stop());

      const isExpected = (text) => faults && /WebSocket|ERR_CONNECTION|server is not running/.test(text);
      const scripts = [fixture && `addEventListener("practice-globals", ${fixture})`, faults && installFaultyNetwork];

      async function sit(user) {
        const page = await room.takeTab({ viewport, reducedMotion: motion ? "no-preference" : "reduce" });
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on(
          "console",
          (message) => message.type() === "error" && !isExpected(message.text()) && errors.push(message.text()),
        );
        const added = await Promise.all(scripts.filter(Boolean).map((script) => page.addInitScript(script)));
        cleanUps.push(async () => {
          for (const event of ["pageerror", "console"]) page.removeAllListeners(event);
          for (const script of added) await script.dispose();
          await room.returnTab(page);
        });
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
