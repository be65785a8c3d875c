import { LAST_ROUND } from "../engine/fight.ts";
import { WATCHED_ROUNDS } from "../engine/stalls.ts";
import type { Stamina } from "../engine/stamina.ts";
import type { BattleState } from "../engine/state.ts";
import type { Forecast } from "../engine/tally.ts";
import { totalOf } from "../engine/total.ts";
import type { Narrator } from "./narrator.ts";

const LEAST_SHOWN = 0.1;

/** Why a forecast's undecided battles did not end, a paragraph for each reason. `start` is where the forecast began. */
export function stallWords(narrator: Narrator, stamina: Stamina, start: BattleState, { stalls }: Forecast): string[] {
  if (!stalls) return [];
  const { still, slow } = stalls;
  const slots = { round: LAST_ROUND, rounds: WATCHED_ROUNDS, stamina: stamina.name };
  const paragraphs = still > 0 ? [narrator.say("forecast.stall.still", { ...slots, count: still })] : [];
  if (!slow) return paragraphs;

  const atStart = stamina.ofEach(start);
  const pace = narrator.say("forecast.stall.slow", {
    ...slots,
    count: slow.runs,
    lost:
      slow.lossPerRound < LEAST_SHOWN
        ? narrator.say("forecast.stall.under", { amount: narrator.decimal(LEAST_SHOWN) })
        : narrator.decimal(slow.lossPerRound),
    left: Math.round(slow.left),
    start: Math.round(totalOf(atStart) / Math.max(1, atStart.length)),
  });
  const rule = stamina.whySoMuch?.(start);
  return [pace, ...(rule ? [narrator.say(rule)] : []), ...paragraphs];
}
