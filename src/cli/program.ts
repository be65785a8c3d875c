// The commands and their options. Each command loads its own code when it is chosen.
import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { HIGHEST_SEED } from "../engine/dice.ts";
import { LEADERS, type Matchup } from "../engine/fight.ts";
import { MOST_RUNS } from "../engine/forecast.ts";
import type { Assumption } from "../engine/scenario/assumed.ts";
import { RULESETS } from "../rules/index.ts";
import type { RosterOptions } from "./roster.ts";
import { EXIT, words } from "./terminal.ts";

const HIGHEST_PORT = 65_535;
const MOST_THREADS = 256;

/** Reads an option that is a whole number, and complains with the words of `key` about any other. */
function wholeNumber(least: number, most: number, key: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(words(key, { least, most }));
  };
}

const port = wholeNumber(0, HIGHEST_PORT, "cli.table.badPort");

function withAssumption(text: string, earlier: Assumption[] = []): Assumption[] {
  const [deed = "", outcome, more] = text.split("=");
  if ((outcome === "success" || outcome === "failure") && more === undefined) return [...earlier, { deed, outcome }];
  throw new InvalidArgumentError(words("scenario.cli.badDeed"));
}

/** A matchup as the options give it. */
type Given = Matchup & { deed?: Assumption[] };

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
  .action(async (files: string[], options: { json: boolean }) => {
    process.exitCode = (await import("./replay.ts")).replayFiles(files, options.json);
  });

/** A command that has a battle file fought on. */
function fighting(name: string): Command {
  const leader = (side: string) =>
    new Option(`--${side} <leader>`, words(`cli.fight.${side}`)).choices(LEADERS).default("commander");
  return program
    .command(name)
    .description(words(`cli.${name}.description`))
    .argument("<file>", words("cli.fight.file"))
    .option("--seed <number>", words("cli.fight.seed"), wholeNumber(0, HIGHEST_SEED, "cli.fight.badNumber"), 1)
    .addOption(leader("attacker"))
    .addOption(leader("defender"))
    .option("--deed <id=outcome>", words("scenario.cli.deed"), withAssumption);
}

fighting("play").action(async (file: string, { deed, ...matchup }: Given) => {
  process.exitCode = await (await import("./play.ts")).playFile(file, { ...matchup, deeds: deed });
});

fighting("forecast")
  .option("--runs <number>", words("cli.forecast.runs"), wholeNumber(1, MOST_RUNS, "cli.fight.badNumber"), 1000)
  .option("--json", words("cli.forecast.json"), false)
  .option("--threads <number>", words("cli.forecast.threads"), wholeNumber(1, MOST_THREADS, "cli.fight.badNumber"))
  .action(async (file: string, given: Given & { runs: number; json: boolean; threads?: number }) => {
    const { runs, json, threads = availableParallelism(), deed, ...matchup } = given;
    const { forecastFile } = await import("./forecast.ts");
    process.exitCode = await forecastFile(file, { ...matchup, deeds: deed }, { runs, json, threads });
  });

program
  .command("roster")
  .description(words("cli.roster.description"))
  .argument("<file>", words("cli.roster.file"))
  .addOption(
    new Option("--ruleset <id>", words("cli.roster.ruleset"))
      .choices(RULESETS.map(({ id }) => id))
      .makeOptionMandatory(),
  )
  .option("--json", words("cli.roster.json"), false)
  .option("--encoding <name>", words("roster.option.encoding"))
  .option("--sheet <name>", words("roster.option.sheet"))
  .addOption(new Option("--side <side>", words("roster.option.side")).choices(["attacker", "defender"]))
  .action(async (file: string, options: RosterOptions) => {
    process.exitCode = await (await import("./roster.ts")).printRoster(file, options);
  });

program
  .command("install")
  .description(words("cli.install.description"))
  .option("--data <folder>", words("cli.install.data"))
  .action(async ({ data }: { data?: string }) => {
    process.exitCode = (await import("./install.ts")).install(data);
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
