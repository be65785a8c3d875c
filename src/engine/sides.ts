// A battle's armies stand in a list of two: the attacker, then the defender.
import type { BattleState } from "./state.ts";

export type Side = "attacker" | "defender";

export const sideAt = (place: number): Side => (place === 0 ? "attacker" : "defender");

export const armyOn = ({ armies }: BattleState, side: Side): string => armies[side === "attacker" ? 0 : 1].id;
