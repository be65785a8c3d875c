#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { replayFiles } from "./replay.ts";
import { EXIT, words } from "./terminal.ts";

const HIGHEST_PORT = 65_535;

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) throw new InvalidArgumentError(words("cli.table.badPort"));
  return Number(text);
}

const program = new Command("battleline")
  .description(words("cli.description"))
  .version(version)
  // Exit code 1 means a refused order, so a mistake on the command line must not share it.
  .exitOverride((error) => process.exit(error.exitCode === 0 ? EXIT.done : EXIT.invalid));

program
  .command("replay")
  .description(words("cli.replay.description"))
  .argument("<files...>", words("cli.replay.files"))
  .option("--json", words("cli.replay.json"), false)
  .action((files: string[], options: { json: boolean }) => {
    process.exitCode = replayFiles(files, options.json);
  });

program
  .command("table")
  .description(words("cli.table.description"))
  .option("--port <number>", words("cli.table.port"), port, 30_013)
  .option("--data <folder>", words("cli.table.data"), ".battleline-table")
  .addOption(new Option("--foundry <version>", words("cli.table.foundry")).choices(["13", "14"]).default("14"))
  .action(async (options: { port: number; data: string; foundry: string }) => {
    const { openTable } = await import("./table.ts");
    process.exitCode = await openTable({ ...options, generation: Number(options.foundry) });
  });

// A reader such as `head` may close the pipe early, which is no error of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync();
