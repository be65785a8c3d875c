import { characterRef, type Ref } from "../../engine/phrase.ts";
import { type Character, characterOf, type State, type Unit, unitOf } from "./state.ts";
import { enemiesOf } from "./status.ts";

type Offering<Actor, Offer> = (state: State, actor: Actor) => Offer[];

/** Makes a rule's `offers` for an order that units give. */
export function toUnits<Offer>(offer: Offering<Unit, Offer>): Offering<Ref, Offer> {
  return (state, actor) => (actor.kind === "unit" ? offer(state, unitOf(state, actor.id)) : []);
}

/** Makes a rule's `offers` for an order that characters give. */
export function toCharacters<Offer>(offer: Offering<Character, Offer>): Offering<Ref, Offer> {
  return (state, actor) => (actor.kind === "character" ? offer(state, characterOf(state, actor.id)) : []);
}

export const byCharacter = (_state: State, order: { character: string }): Ref[] => [characterRef(order.character)];

export const againstEachEnemy = (state: State, unit: Unit): { unit: string; target: string }[] =>
  enemiesOf(state, unit.army).map((target) => ({ unit: unit.id, target: target.id }));
