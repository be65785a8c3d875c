// The hooks that macros and other modules can listen to (docs/api.md). They fire on every client, and not for a redo.
import { withChanges } from "../../engine/step.ts";
import type { Battle } from "../../referee/battle.ts";

export interface BattleHooks {
  "battleline.orderResolved": (event: { battle: string; round: number; order: object; dice: number[] }) => void;
  "battleline.unitBroken": (event: { battle: string; unit: string; army: string }) => void;
  "battleline.battleEnded": (event: { battle: string; winner: string | null }) => void;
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
    if (state.over && !earlier.over) Hooks.callAll("battleline.battleEnded", { battle, winner: state.winner });
  }
}
