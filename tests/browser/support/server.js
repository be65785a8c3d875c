// Runs the built `battleline table` on a free port, with a world in a folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

async function spawnTable(folder, port, generation) {
  const args = ["dist/cli/battleline.js", "table", "--port", port, "--data", folder, "--foundry", String(generation)];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const [output] = await Promise.race([once(server.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(output))?.[0];
  if (!url) throw new Error("The practice table did not start.");
  async function kill() {
    server.kill("SIGKILL");
    await exited;
  }
  return { url, kill };
}

/** Without a `world` the table starts with its sample. */
export async function startTable({ generation = 14, world } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "battleline-"));
  if (world) writeFileSync(join(folder, "world.json"), JSON.stringify(world));
  let server = await spawnTable(folder, "0", generation);
  return {
    url: server.url,
    folder,
    kill: () => server.kill(),
    async revive() {
      server = await spawnTable(folder, new URL(server.url).port, generation);
    },
    async stop() {
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  };
}
