// The buttons that move a phased round along: ready marks, picks, orders to many, and the GM's chores.
import type { Chore } from "../displays/display.ts";
import { refusalOf, ruleFor } from "../engine/order.ts";
import { armyRef, phrase, type Ref, unitRef } from "../engine/phrase.ts";
import type { Order } from "../engine/ruleset.ts";
import { turnOf } from "../engine/turn.ts";
import { pickedUnit } from "../referee/turns.ts";
import { menuFor } from "./menu.ts";
import type { Perspective } from "./perspective.ts";

export function choresOf({ battle: { rules, state, display }, control, user }: Perspective): Chore[] {
  const isAPlayers = (order: Order) =>
    ruleFor(rules, order.order)
      .givenBy?.(state, order)
      .some((giver) => control.playersOf(giver).length > 0);
  const chores = user.isGM ? (display.phases?.chores(state) ?? []) : [];
  return chores
    .map((chore) => ({ ...chore, orders: chore.orders.filter((order) => !isAPlayers(order)) }))
    .filter(({ orders: [first] }) => first && !refusalOf(rules, state, first));
}

/** For each unit that this user commands, its open orders that may be given to many at once. */
export function massOrders(seen: Perspective) {
  const { rules } = seen.battle;
  return seen.state.units
    .filter(({ id }) => seen.commands(unitRef(id)))
    .map(({ id }) => ({
      unit: unitRef(id),
      commands: menuFor(seen, unitRef(id)).filter(
        ({ open: [first] }) => first && ruleFor(rules, first.order.order).toMany,
      ),
    }))
    .filter(({ commands }) => commands.length > 0);
}

/** One order for each of these units that can take it, and a sentence for each that cannot. */
export function planMassOrder(
  seen: Perspective,
  units: readonly Ref[],
  command: string,
): { orders: Order[]; leftOut: string[] } {
  const found = units.map((unit) => ({ unit, offer: menuFor(seen, unit).find(({ id }) => id === command) }));
  return {
    orders: found.flatMap(({ offer }) => offer?.open[0]?.order ?? []),
    leftOut: found
      .filter(({ offer }) => !offer?.open[0])
      .map(({ unit, offer }) => seen.say("many.leftOut", { unit, reason: offer?.whyNot ?? phrase("many.notOffered") })),
  };
}

export function roundControlsOf(seen: Perspective) {
  const { battle, state, control } = seen;
  const sealing = turnOf(battle.rules, state, "sealed") !== undefined;
  const picking = turnOf(battle.rules, state, "pick");
  const pickable = picking && seen.commands(armyRef(picking.army)) ? picking.units.map(unitRef) : [];
  const picked = pickedUnit(battle);
  // Whoever commands the army picks a unit by giving it an order, so only the other players' units need a button.
  const needsPicking = (unit: Ref) =>
    picking !== undefined && control.playersOf(unit).some((player) => !control.commands(player, armyRef(picking.army)));
  return {
    many: sealing && massOrders(seen).length > 1,
    armies: (sealing ? state.armies : []).map(({ id, name }) => {
      const ready = battle.signals.ready.includes(id);
      return {
        handle: seen.handleOf(armyRef(id)),
        ready,
        own: seen.commands(armyRef(id)),
        label: seen.say("cues.ready", { name }),
      };
    }),
    picks: pickable
      .filter((unit) => unit.id !== picked && needsPicking(unit))
      .map((unit) => ({ handle: seen.handleOf(unit), label: seen.say("cues.pick", { name: seen.name(unit) }) })),
    chores: choresOf(seen).map(({ label, icon }) => ({ label: seen.say(label), icon })),
  };
}
