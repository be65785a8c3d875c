// What every command that reads a battle file does with it.
import { type Replay, replay } from "../engine/replay.ts";
import { plainView } from "../engine/view.ts";
import { type BattleFile, readBattleFile } from "../files/battle-file.ts";
import { english } from "../text/english.ts";
import { Narrator } from "../text/narrator.ts";
import { bytesOf, workOn } from "./disk.ts";
import { complain, EXIT, words } from "./terminal.ts";

interface Replayed {
  file: BattleFile;
  played: Replay;
  /** Knows the names in this battle. */
  teller: Narrator;
  refused: { index: number; reason: string } | undefined;
}

/** Reads a file, prints its warnings and runs its log. Throws a Fault if it is no valid battle. */
export function replayFile(path: string): Replayed {
  const file = readBattleFile(bytesOf(path));
  for (const warning of file.warnings) complain(words("cli.warning", { path, warning }));
  const played = replay(file.ruleset, file.start, file.log);
  const teller = new Narrator(english, plainView(played.state));
  const refused = played.refused && { index: played.refused.index, reason: teller.say(played.refused.reason) };
  return { file, played, teller, refused };
}

export const refusalText = (refused: { index: number; reason: string }): string =>
  words("cli.refusedOrder", { ...refused, number: refused.index + 1 });

/** Does some work on the battle as a file's log leaves it, or says why that cannot be done. Gives the exit code. */
export function goOnFrom(path: string, work: (replayed: Replayed) => number | Promise<number>): Promise<number> {
  return workOn(path, () => {
    const replayed = replayFile(path);
    if (replayed.refused) {
      complain(`${path}: ${refusalText(replayed.refused)}`);
      return EXIT.refused;
    }
    return work(replayed);
  });
}
