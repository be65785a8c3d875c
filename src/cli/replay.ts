import { Fault } from "../engine/phrase.ts";
import { accountOf } from "../text/account.ts";
import { refusalText, replayFile } from "./files.ts";
import { complain, EXIT, narrator, print } from "./terminal.ts";

function replayOne(path: string, json: boolean): number {
  const { file, played, teller, refused } = replayFile(path);
  if (json) {
    print([JSON.stringify(refused ? { refused } : file.ruleset.summary(played.state))]);
  } else {
    print(accountOf(teller, file.ruleset, played));
    if (refused) print(["", refusalText(refused)]);
  }
  return refused ? EXIT.refused : EXIT.done;
}

/** Replays each file, and gives the highest of their exit codes. */
export function replayFiles(paths: readonly string[], json: boolean): number {
  const several = paths.length > 1;
  const codes = paths.map((path, index) => {
    if (several && !json) print([...(index > 0 ? [""] : []), `== ${path} ==`]);
    try {
      return replayOne(path, json);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      complain(`${path}: ${narrator.say(error.reason)}`);
      if (several && json) print([JSON.stringify({ invalid: narrator.say(error.reason) })]);
      return EXIT.invalid;
    }
  });
  return Math.max(...codes);
}
