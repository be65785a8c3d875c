// The buttons that move a phased round along: ready marks, picks, the end of a turn, and the checks that are owed.
import type { Chore } from "../../displays/display.ts";
import { refusalOf } from "../../engine/order.ts";
import { armyRef, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import type { Order } from "../../engine/ruleset.ts";
import { turnOf } from "../../engine/turn.ts";
import { giverOf } from "../../referee/declarations.ts";
import { pickedUnit } from "../../referee/turns.ts";
import { menuFor } from "../orders/menu.ts";
import type { Perspective } from "../perspective.ts";

/** With more units than this, they are counted and not named. */
const MOST_NAMED = 3;

/** Whether a piece is for this user to play: a player's own, or for the GM one that no player is there to play. */
export const fallsTo = (seen: Perspective, piece: Ref): boolean =>
  seen.user.isGM ? seen.control.playersOf(piece).length === 0 : seen.commands(piece);

/** Each chore with those of its orders that fall to this user. */
export function choresOf(seen: Perspective): Chore[] {
  const { battle, state, user } = seen;
  function ownPart({ orders }: Chore): Order[] {
    const givers = orders.map((order) => giverOf(battle, order));
    // The order that closes a phase is the GM's, and must wait for the players' checks.
    const mayClose = user.isGM && givers.every((giver) => !giver || fallsTo(seen, giver));
    return orders.filter((_order, index) => (givers[index] ? fallsTo(seen, givers[index]) : mayClose));
  }
  return (seen.display.phases?.chores(state) ?? [])
    .map((chore) => ({ ...chore, orders: ownPart(chore) }))
    .filter(({ orders: [first] }) => first && !refusalOf(battle.rules, state, first));
}

/** Who has yet to make this phase's checks, and for which units. */
export function whoOwes(seen: Perspective): string | undefined {
  const { battle, state } = seen;
  const units = (seen.display.phases?.chores(state) ?? [])
    .flatMap(({ orders }) => orders)
    .filter((order) => !refusalOf(battle.rules, state, order))
    .flatMap((order) => giverOf(battle, order) ?? [])
    .filter((unit) => seen.sees(unit));
  const byDebtor = new Map<string, Ref[]>();
  for (const unit of units) {
    const players = seen.control.playersOf(unit).map(({ name }) => name);
    const debtor = players.length > 0 ? seen.name(players) : seen.say("cues.gm");
    byDebtor.set(debtor, [...(byDebtor.get(debtor) ?? []), unit]);
  }
  const debts = [...byDebtor].map(([who, owing]) =>
    phrase("cues.debt", {
      who,
      units: owing.length > MOST_NAMED ? phrase("many.units", { count: owing.length }) : owing,
    }),
  );
  return debts.length > 0 ? seen.say("cues.owed", { debts }) : undefined;
}

/** The order that ends the turn under way, for whoever may give it. */
function endOfTurn(seen: Perspective) {
  const { piece, end } = seen.display.phases?.inTurn?.(seen.state) ?? {};
  if (!piece || end === undefined || !seen.commands(piece)) return undefined;
  const command = menuFor(seen, piece).find(({ id, whyNot }) => id === end && !whyNot);
  return command && { handle: seen.handleOf(piece), command: command.id, icon: command.icon };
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
    many: !state.over && state.units.filter(({ id }) => seen.commands(unitRef(id))).length > 1,
    endTurn: endOfTurn(seen),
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
    chores: choresOf(seen).map(({ id, label, hint, icon }) => ({
      id,
      label: seen.say(label),
      hint: hint && seen.say(hint),
      icon,
    })),
  };
}
