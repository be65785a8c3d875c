// The odds of each attack and spell that the commander makes in one battle of 50 units a side.
import { fight } from "../src/engine/fight.ts";
import { oddsOf } from "../src/engine/odds.ts";
import { plainView } from "../src/engine/view.ts";
import { readBattle } from "../src/files/battle-file.ts";
import { commanderFor } from "../tests/support/commanders.ts";
import { largeBattle } from "../tests/support/mirror-battles.ts";
import { median, MIRRORS, rounded, timed } from "./measure.ts";

const times = new Map();
for (const id of Object.keys(MIRRORS)) {
  const { ruleset, start } = readBattle(largeBattle(id, 5));
  let before = start;
  for (const { step, state } of fight(commanderFor(ruleset), start, { seed: 1 })) {
    const { result, seconds } = timed(() => oddsOf(ruleset, plainView(before), step.order));
    const kind = `${id} ${step.order.order}${id === "celesia" && step.dice.length > 1 ? ", two d20" : ""}`;
    if (result) times.set(kind, [...(times.get(kind) ?? []), seconds * 1000]);
    before = state;
  }
}

console.table(
  Object.fromEntries(
    [...times].map(([kind, all]) => [
      kind,
      {
        orders: all.length,
        "median ms": rounded(median(all)),
        "first ms": rounded(all[0]),
        "slowest ms": rounded(Math.max(...all)),
      },
    ]),
  ),
);
