import type { Ruleset, Turn } from "./ruleset.ts";
import type { BattleState } from "./state.ts";

type TurnOf<Kind extends Turn["kind"]> = Extract<Turn, { kind: Kind }>;

/** The present turn, if it is of this kind. */
export function turnOf<Kind extends Turn["kind"]>(
  ruleset: Ruleset,
  state: BattleState,
  kind: Kind,
): TurnOf<Kind> | undefined {
  return [ruleset.turn?.(state)].find((turn): turn is TurnOf<Kind> => turn?.kind === kind);
}
