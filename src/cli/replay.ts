import { readFileSync } from "node:fs";
import { Fault, line } from "../engine/line.ts";
import { replay } from "../engine/replay.ts";
import { plainView } from "../engine/view.ts";
import { type BattleFile, readBattleFile } from "../files/battle-file.ts";
import { accountOf } from "../text/account.ts";
import { english } from "../text/english.ts";
import { Narrator } from "../text/narrator.ts";
import { causeOf, complain, EXIT, narrator, print, words } from "./terminal.ts";

function bytesOf(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Fault(line("file.unreadable", { detail: causeOf(error) }));
  }
}

function replayOne(path: string, file: BattleFile, json: boolean): number {
  for (const warning of file.warnings) complain(words("cli.warning", { path, warning }));
  const result = replay(file.ruleset, file.start, file.log);
  const teller = new Narrator(english, plainView(result.state));
  const refused = result.refused && { index: result.refused.index, reason: teller.say(result.refused.reason) };

  if (json) {
    print([JSON.stringify(refused ? { refused } : file.ruleset.summary(result.state))]);
  } else {
    print(accountOf(teller, file.ruleset, result));
    if (refused) print(["", words("file.refusedOrder", { ...refused, number: refused.index + 1 })]);
  }
  return refused ? EXIT.refused : EXIT.done;
}

/** Replays each file, and gives the highest of their exit codes. */
export function replayFiles(paths: readonly string[], json: boolean): number {
  const several = paths.length > 1;
  const codes = paths.map((path, index) => {
    if (several && !json) print([...(index > 0 ? [""] : []), `== ${path} ==`]);
    try {
      return replayOne(path, readBattleFile(bytesOf(path)), json);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      complain(`${path}: ${narrator.say(error.reason)}`);
      if (several && json) print([JSON.stringify({ invalid: narrator.say(error.reason) })]);
      return EXIT.invalid;
    }
  });
  return Math.max(...codes);
}
