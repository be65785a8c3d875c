import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../practice/server/serve.ts";
import { World } from "../practice/server/world.ts";
import { sampleWorld } from "./sample-world.ts";
import { causeOf, complain, EXIT, print, words } from "./terminal.ts";

/** The built command lives in dist/cli, beside the module and the table's page. */
const built = (folder: string) => resolve(fileURLToPath(import.meta.url), "../..", folder);

export async function openTable({
  port,
  data,
  generation,
}: {
  port: number;
  data: string;
  generation: number;
}): Promise<number> {
  try {
    const world = new World(data, sampleWorld);
    const url = await serve({
      world,
      port,
      generation,
      pageFolder: built("practice"),
      module: { id: "battleline", folder: built("battleline") },
    });
    print([words("cli.table.ready", { url }), words("cli.table.savedIn", { folder: resolve(data) })]);
    return EXIT.done;
  } catch (error) {
    const inUse = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    complain(inUse ? words("cli.table.portInUse", { port }) : words("cli.table.failed", { detail: causeOf(error) }));
    return EXIT.invalid;
  }
}
