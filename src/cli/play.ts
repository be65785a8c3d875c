import { fight, LAST_ROUND, type Matchup } from "../engine/fight.ts";
import { checkOrders } from "../engine/limits.ts";
import { phrase } from "../engine/phrase.ts";
import { writeBattleFile } from "../files/battle-file.ts";
import { commanderFor } from "../rules/commanders.ts";
import { goOnFrom } from "./files.ts";
import { complain, print, words } from "./terminal.ts";

/** Prints a battle file with its battle fought on to the end. Gives the exit code. */
export function playFile(path: string, matchup: Matchup): number {
  return goOnFrom(path, ({ file, played }) => {
    const steps = [...played.steps];
    let end = played.state;
    for (const { step, state } of fight(commanderFor(file.ruleset), played.state, matchup)) {
      end = state;
      checkOrders(steps.push(step), step.order.order);
    }
    const text = writeBattleFile({ ...file, steps });
    print(text.trimEnd().split("\n"));
    if (!end.over)
      complain(words("cli.warning", { path, warning: phrase("cli.play.undecided", { round: LAST_ROUND }) }));
  });
}
