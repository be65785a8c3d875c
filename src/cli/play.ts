import { fight, LAST_ROUND, type Matchup } from "../engine/fight.ts";
import { checkOrders } from "../engine/limits.ts";
import { type Phrase, phrase } from "../engine/phrase.ts";
import { marksIn, writeBattleFile } from "../files/battle-file.ts";
import { tableIn } from "../files/table-state.ts";
import { loadCommander } from "../rules/commanders.ts";
import { goOnFrom } from "./files.ts";
import { complain, EXIT, print } from "./terminal.ts";

/** Prints a battle file with its battle fought on to the end. Gives the exit code. */
export function playFile(path: string, matchup: Matchup): Promise<number> {
  return goOnFrom(path, async ({ file, played, teller }) => {
    const warn = (warning: Phrase) => complain(teller.say(phrase("cli.warning", { path, warning })));
    const { handed, waiting } = tableIn(file);
    for (const { headline } of waiting) warn(phrase("cli.play.waiting", { order: headline }));

    const steps = played.steps.map((step, index) => ({ ...step, ...marksIn(file.log[index]) }));
    let end = played.state;
    for (const { step, state } of fight(await loadCommander(file.ruleset.id), played.state, matchup)) {
      end = state;
      checkOrders(steps.push(step), step.order.order);
    }
    const text = writeBattleFile({ ...file, steps, table: handed.length > 0 ? { handed } : undefined }, warn);
    print(text.trimEnd().split("\n"));
    if (!end.over) warn(phrase("cli.play.undecided", { round: LAST_ROUND }));
    return EXIT.done;
  });
}
