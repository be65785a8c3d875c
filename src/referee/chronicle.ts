// Whether the players may read the whole of a battle's chronicle.
import type { Entry } from "../engine/log.ts";
import type { Battle } from "./battle.ts";
import { refuse, type RequestContext } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";

export const endsBattle = ({ changes }: Entry): boolean =>
  changes.some(({ path, value }) => path[0] === "over" && value === true);

/** The entry that ended a battle. Others may follow it, such as the fate of a leader. */
export const endingOf = ({ state, log }: Battle): Entry | undefined =>
  state.over ? log.played.findLast(endsBattle) : undefined;

/** A reveal holds for one ending, so a battle that is undone and fought on has its secrets again. */
export const isRevealed = (battle: Battle): boolean =>
  battle.state.over && battle.record.revealed === (endingOf(battle)?.key ?? battle.log.head);

export function revealChronicle({ battle }: RequestContext, { revealed }: ActionOf<"revealChronicle">): Ruling {
  if (!battle.state.over) refuse("chronicle.notOver");
  return { changes: { revealed: revealed ? (endingOf(battle)?.key ?? battle.log.head) : null } };
}
