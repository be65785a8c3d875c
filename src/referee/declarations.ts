// How a declared order stands, and who may know of it.
import { ruleFor } from "../engine/order.ts";
import { type Phrase, phrase, type Ref } from "../engine/phrase.ts";
import type { Job } from "../engine/queue.ts";
import type { Order } from "../engine/ruleset.ts";
import { armyIdOf } from "../engine/state.ts";
import type { Declaration } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import type { Control } from "./control.ts";
import type { TableUser } from "./table.ts";

/** The unit or character that an order is for. */
export const giverOf = ({ rules, state }: Battle, order: Order): Ref | undefined =>
  ruleFor(rules, order.order).givenBy?.(state, order)[0];

export function declarationOf(battle: Battle, { id, user, round, order, headline }: Job): Declaration {
  const giver = giverOf(battle, order);
  const army = giver ? armyIdOf(battle.state, giver) : "";
  return { id, user, round, order, headline, army, revealed: false, returned: null };
}

/** Why a declaration is back with its owner, if it is. Its round is compared here so that undo brings it back to life. */
export const whyReturned = ({ state }: Battle, declaration: Declaration): Phrase | undefined =>
  declaration.returned ?? (declaration.round === state.round ? undefined : phrase("refusal.roundEnded"));

export const openDeclarations = (battle: Battle): Declaration[] =>
  battle.declarations.filter((one) => !whyReturned(battle, one));

/** A user reads their own army's declared orders, and those that the GM has revealed. */
export const mayRead = (
  control: Control,
  reader: TableUser,
  { user, army, revealed }: Pick<Declaration, "user" | "army" | "revealed">,
): boolean => reader.isGM || user === reader.id || revealed || control.armiesOf(reader).includes(army);
