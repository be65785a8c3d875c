// The hooks that macros and other modules can listen to (docs/api.md). They fire on every client, and not for a redo.
import { scenarioNews } from "../../engine/scenario/news.ts";
import type { Outcome } from "../../engine/scenario/schema.ts";
import type { BattleState } from "../../engine/state.ts";
import { withChanges } from "../../engine/step.ts";
import type { Battle } from "../../referee/battle.ts";

export interface BattleHooks {
  "battleline.orderResolved": (event: { battle: string; round: number; order: object; dice: number[] }) => void;
  "battleline.unitBroken": (event: { battle: string; unit: string; army: string }) => void;
  "battleline.battleEnded": (event: { battle: string; winner: string | null }) => void;
  "battleline.objectiveMet": (event: { battle: string; objective: string; army: string }) => void;
  "battleline.deedSettled": (event: {
    battle: string;
    deed: string;
    army: string;
    outcome: Outcome;
    characters: string[];
  }) => void;
  /** Unlike the others, this one tells each user only what they may know, and waits for the dice to land. */
  "battleline.bigMoment": (event: {
    battle: string;
    kind: string;
    title: string;
    text: string;
    army: string | null;
  }) => void;
}

/** An objective or a deed is no secret once it is met or settled. */
function announceScenario(battle: string, earlier: BattleState, state: BattleState): void {
  const { met, settled } = scenarioNews(earlier, state);
  for (const { id: deed, army, outcome, characters } of settled)
    Hooks.callAll("battleline.deedSettled", { battle, deed, army, outcome, characters: [...characters] });
  for (const { id: objective, army } of met) Hooks.callAll("battleline.objectiveMet", { battle, objective, army });
}

/** `keys` are those of the entries that an update has just added. */
export function announce(after: Battle, keys: readonly string[], before: Battle | undefined): void {
  const { id: battle, log, rules } = after;
  const entries = log.played.slice(-keys.length).filter(({ key }) => keys.includes(key));
  const [first] = entries;
  if (!first) return;

  let state = before?.log.head === first.parent ? before.state : log.stateAt(first.parent);
  for (const { order, dice, round, changes } of entries) {
    const earlier = state;
    state = withChanges(state, changes);
    Hooks.callAll("battleline.orderResolved", structuredClone({ battle, round, order, dice }));
    for (const [index, { id: unit, army }] of earlier.units.entries()) {
      const changed = state.units[index] !== earlier.units[index];
      if (changed && rules.isBroken(state, unit) && !rules.isBroken(earlier, unit))
        Hooks.callAll("battleline.unitBroken", { battle, unit, army });
    }
    announceScenario(battle, earlier, state);
    if (state.over && !earlier.over) Hooks.callAll("battleline.battleEnded", { battle, winner: state.winner });
  }
}
