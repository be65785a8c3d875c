import type { Ruleset, Turn } from "./ruleset.ts";
import type { BattleState } from "./state.ts";

type TurnOf<Kind extends Turn["kind"]> = Extract<Turn, { kind: Kind }>;

const isOfKind = <Kind extends Turn["kind"]>(turn: Turn, kind: Kind): turn is TurnOf<Kind> => turn.kind === kind;

/** The present turn, if it is of this kind. */
export function turnOf<Kind extends Turn["kind"]>(
  ruleset: Ruleset,
  state: BattleState,
  kind: Kind,
): TurnOf<Kind> | undefined {
  const turn = ruleset.turn?.(state);
  return turn && isOfKind(turn, kind) ? turn : undefined;
}
