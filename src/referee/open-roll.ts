// The last order, for as long as a player may still pay to better their own roll in it.
import type { Entry } from "../engine/log.ts";
import { characterRef, type Ref } from "../engine/phrase.ts";
import { eachDie, type Rolled } from "../engine/report.ts";
import type { Order } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import type { Battle } from "./battle.ts";
import { Control } from "./control.ts";
import type { Table, TableUser } from "./table.ts";

export const rollsIn = ({ report }: Pick<Entry, "report">): Rolled[] => report.filter((line) => line.kind === "roll");

/** The payments that were made for the last order, or nothing if other orders came with it. */
export function paymentsFor({ log: { played }, display }: Battle) {
  const batch = played.at(-1)?.batch;
  const earlier = played.slice(played.findLastIndex((entry) => entry.batch !== batch) + 1, -1);
  const payments = earlier.flatMap(({ order }) => display.ownInvoking?.paymentIn(order) ?? []);
  return payments.length === earlier.length ? payments : undefined;
}

/** The key of the reason why no player can pay for a roll now, if none can. */
export function whyClosed(battle: Battle, table: Table): string | undefined {
  const last = battle.log.played.at(-1);
  if (!battle.display.ownInvoking || !table.settings.playersInvoke) return "invoke.refusal.off";
  if (battle.state.over) return "refusal.over";
  if (!last?.dice.length || battle.queue.length > 0 || battle.id !== table.battleId) return "invoke.refusal.late";
  if (battle.receipt || battle.camps.length > 0) return "authority.aftermathStands";
  if (last.privateDice) return "invoke.refusal.private";
  return paymentsFor(battle) ? undefined : "invoke.refusal.several";
}

/** A roll of the last order that is a user's own. */
export interface OwnRoll {
  /** Its place among the order's rolls. */
  roll: number;
  rolled: Rolled;
  /** The places of its dice among the order's. */
  places: number[];
  /** The character who would pay, and what they have to spend. */
  payer: Ref;
  points: number;
  withBonus: Order | undefined;
}

/** A piece if it is a character, and then the characters whom it answers to, nearest first. */
function charactersOver(battle: Battle, state: BattleState, ref: Ref): string[] {
  if (ref.kind === "character") return [ref.id];
  return battle.rules.superiors(state, ref).flatMap((above) => charactersOver(battle, state, above));
}

/** A die is a player's own if it is theirs to roll. The character through whom they command its piece pays for it. */
export function ownRolls(battle: Battle, table: Table, user: TableUser, entry: Entry): OwnRoll[] {
  const { ownInvoking } = battle.display;
  if (!ownInvoking) return [];
  // The order may have broken the unit or felled the character, which is what the player would pay to undo.
  const before = battle.log.stateAt(entry.parent);
  const control = new Control(battle, table, before);
  const rolls = rollsIn(entry);
  const diceIn = (some: Rolled[]) => eachDie(some.map(({ check }) => check));
  return rolls.flatMap((rolled, roll) => {
    const payers = charactersOver(battle, before, rolled.check.by)
      .map((id) => ({ payer: characterRef(id), points: ownInvoking.pointsOf(before, id) }))
      .filter(({ payer }) => control.commands(user, payer));
    const payer = payers.find(({ points }) => points > 0) ?? payers[0];
    if (!payer || !ownInvoking.covers(rolled)) return [];
    const first = diceIn(rolls.slice(0, roll)).length;
    const places = diceIn([rolled]).map((_die, index) => first + index);
    return { roll, rolled, places, ...payer, withBonus: ownInvoking.withBonus(entry.order, roll, rolls) };
  });
}

/** The rolls that a player can pay for now. The GM has Amend instead. */
export function openRolls(battle: Battle, table: Table, user: TableUser): OwnRoll[] {
  const last = battle.log.played.at(-1);
  if (!last || user.isGM || whyClosed(battle, table)) return [];
  return ownRolls(battle, table, user, last).filter(({ points }) => points > 0);
}
