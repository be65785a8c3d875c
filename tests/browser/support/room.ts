// What a worker's tests use in turn: one address, and browser tabs that already hold the built files in their caches.
// A new server and new tabs for each test would cost more than most tests do.
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attachTable, listen } from "../../../src/practice/server/serve.ts";
import { World } from "../../../src/practice/server/world.ts";
import { addLag } from "./lag.js";

const BUILT = { pageFolder: "dist/practice", module: { id: "battleline", folder: "dist/battleline" } };

export async function openRoom(browser) {
  const http = createServer();
  const url = await listen(http, 0);
  const freeTabs = [];

  return {
    /** Serves a world until it is stopped. */
    startTable({ generation = 14, world }) {
      if (http.listenerCount("request") > 0) throw new Error("A test can have only one table.");
      const folder = mkdtempSync(join(tmpdir(), "battleline-"));
      http.on("request", (_request, response) => response.setHeader("Cache-Control", "max-age=3600, immutable"));
      const sockets = attachTable(http, { ...BUILT, generation, world: new World(folder, () => world) });
      addLag(http, sockets);
      function stop() {
        sockets.engine.close();
        for (const event of ["request", "upgrade", "listening", "close"]) http.removeAllListeners(event);
        rmSync(folder, { recursive: true });
      }
      return { url, stop };
    },

    /** Each tab is in a browser context of its own, as on its user's own computer. */
    async takeTab({ viewport, reducedMotion }) {
      const page = freeTabs.pop() ?? (await browser.newPage());
      await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ reducedMotion })]);
      return page;
    },

    /** Storage is cleared from another page of the same address, where no script is left to write to it again. */
    async returnTab(page) {
      await page.unrouteAll();
      await page.goto(new URL("mystery.svg", page.url()).href);
      await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
      await page.mouse.move(0, 0);
      freeTabs.push(page);
    },

    close() {
      http.close();
      http.closeAllConnections();
    },
  };
}
