import { fight, LAST_ROUND, type Matchup } from "../engine/fight.ts";
import { Fault, line } from "../engine/line.ts";
import { writeBattleFile } from "../files/battle-file.ts";
import { commanderFor } from "../rules/commanders.ts";
import { goOnFrom } from "./files.ts";
import { complain, print, words } from "./terminal.ts";

/** The most that can be imported again. */
const LIMITS = { orders: 10_000, megabytes: 32 };
const MEGABYTE = 1024 * 1024;

/** Prints a battle file with its battle fought on to the end. Gives the exit code. */
export function playFile(path: string, matchup: Matchup): number {
  return goOnFrom(path, ({ file, played }) => {
    const steps = [...played.steps];
    let end = played.state;
    for (const { step, state } of fight(commanderFor(file.ruleset), played.state, matchup)) {
      end = state;
      if (steps.push(step) > LIMITS.orders) break;
    }
    if (steps.length > LIMITS.orders) throw new Fault(line("cli.play.tooLong", LIMITS));

    const text = writeBattleFile({ ...file, name: file.name ?? "", steps });
    if (Buffer.byteLength(text) > LIMITS.megabytes * MEGABYTE) throw new Fault(line("cli.play.tooLarge", LIMITS));
    print(text.trimEnd().split("\n"));
    if (!end.over) complain(words("cli.warning", { path, warning: line("cli.play.undecided", { round: LAST_ROUND }) }));
  });
}
