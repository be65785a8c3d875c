// Ready marks and picks: the table's own signals, which hold players' orders back though the rules would allow them.
import { ruleFor } from "../engine/order.ts";
import { armyRef, type Phrase, phrase, unitRef } from "../engine/phrase.ts";
import type { Order } from "../engine/ruleset.ts";
import { armyIdOf } from "../engine/state.ts";
import { turnOf } from "../engine/turn.ts";
import type { Battle } from "./battle.ts";
import { Control } from "./control.ts";
import type { TableUser } from "./table.ts";

/** The unit that has been picked, for as long as it has not begun its turn. */
export function pickedUnit({ rules, state, signals: { picked } }: Battle): string | undefined {
  return turnOf(rules, state, "pick")?.units.find((unit) => unit === picked);
}

export function whyOutOfTurn(battle: Battle, control: Control, user: TableUser, order: Order): Phrase | undefined {
  const { rules, state, signals } = battle;
  const isPaid = battle.receipt !== undefined || battle.camps.length > 0;
  if (isPaid && battle.display.aftermath.spoils?.orders.includes(order.order)) return phrase("aftermath.tooLate");
  const [giver] = user.isGM ? [] : (ruleFor(rules, order.order).givenBy?.(state, order) ?? []);
  if (!giver) return undefined;
  if (turnOf(rules, state, "sealed") && signals.ready.includes(armyIdOf(state, giver)))
    return phrase("authority.markedReady");

  const picking = turnOf(rules, state, "pick");
  if (giver.kind !== "unit" || !picking?.units.includes(giver.id)) return undefined;
  const army = armyRef(picking.army);
  if (control.commands(user, army)) return undefined;
  const picked = pickedUnit(battle);
  if (picked !== undefined)
    return picked === giver.id ? undefined : phrase("authority.otherPicked", { unit: unitRef(picked) });
  // With no player for a general, leaders need not wait for the GM to pick them.
  return control.playersOf(army).length > 0 ? phrase("authority.notPicked") : undefined;
}
