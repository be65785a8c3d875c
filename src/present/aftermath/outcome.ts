// How a battle came out, as its log tells it.
import { MOMENT_NOTES, type MomentKind } from "../../displays/moments.ts";
import { pieceAt, type BattleState } from "../../engine/state.ts";
import { fold, type Step } from "../../engine/step.ts";
import { piecesIn } from "../../engine/view.ts";
import type { Battle } from "../../referee/battle.ts";

/** The state that the aftermath goes by. One that was ended in the middle of a round has that round's losses too. */
export const finalState = ({ display, state }: Pick<Battle, "display" | "state">): BattleState =>
  (state.over && display.aftermath.settled?.(state)) || state;

const FALLS = new Set<MomentKind | undefined>(["unitBreaks", "unitDestroyed"]);

/** The last round does not count until a unit or character has done something in it, or a unit has fallen. */
export function roundsFought({ rules, log, state }: Battle): number {
  const isDeed = (step: Step) =>
    step.round === state.round &&
    !["adjust", "reinforce"].includes(step.order.order) &&
    !rules.rules[step.order.order]?.afterTheEnd &&
    piecesIn(step.headline).length > 0;
  const isFall = (step: Step) =>
    step.round === state.round &&
    step.report.some((line) => line.kind === "note" && FALLS.has(MOMENT_NOTES[line.text.key]?.kind));
  return log.played.some((step) => isDeed(step) || isFall(step)) ? state.round : Math.max(1, state.round - 1);
}

/** For each unit that ended the battle broken, the enemy units that were the last to harm it before it broke. */
export function breakersOf(battle: Battle): Map<string, string[]> {
  const { rules, log } = battle;
  const breakers = new Map<string, string[]>();
  const broken = new Set<string>();
  fold(log.start, log.played, (state, step) => {
    const named = piecesIn(step.headline).filter(({ kind }) => kind === "unit");
    const harmed = step.report.flatMap((line) =>
      line.kind === "change" && line.harm && line.of.kind === "unit" ? [line.of] : [],
    );
    for (const victim of harmed) {
      const foes = named.filter((unit) => pieceAt(state, unit)?.army !== pieceAt(state, victim)?.army);
      if (foes.length > 0 && !broken.has(victim.id)) breakers.set(victim.id, [...new Set(foes.map(({ id }) => id))]);
    }
    for (const unit of [...named, ...harmed]) {
      if (pieceAt(state, unit) && rules.isBroken(state, unit.id)) broken.add(unit.id);
      else broken.delete(unit.id);
    }
  });
  const state = finalState(battle);
  return new Map(
    [...breakers].filter(([id]) => state.units.some((unit) => unit.id === id) && rules.isBroken(state, id)),
  );
}
