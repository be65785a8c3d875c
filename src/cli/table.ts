import { resolve } from "node:path";
import { messageOf } from "../engine/phrase.ts";
import { lockFolder } from "../practice/server/lock.ts";
import { serve } from "../practice/server/serve.ts";
import { World } from "../practice/server/world.ts";
import { built } from "./disk.ts";
import { sampleWorld } from "./sample-world.ts";
import { complain, EXIT, print, words } from "./terminal.ts";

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
    const rival = lockFolder(resolve(data));
    if (rival) {
      complain(words("cli.table.folderInUse", { folder: resolve(data), ...rival }));
      return EXIT.invalid;
    }
    const world = new World(resolve(data), sampleWorld);
    if (world.damage) complain(words("cli.table.damaged", { ...world.damage }));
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
    complain(inUse ? words("cli.table.portInUse", { port }) : words("cli.table.failed", { detail: messageOf(error) }));
    return EXIT.invalid;
  }
}
