// C13, C22: what commanders do for their units, and how characters change places.
import * as v from "valibot";
import { armyRef, characterRef, type Phrase, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { term } from "../../engine/report.ts";
import { flag, idOf } from "../../engine/schema.ts";
import { regain } from "./morale.ts";
import { byCharacter, toCharacters, toUnits } from "./offers.ts";
import { refuseCharacter, refuseUnit, unlessFighting, unlessFoeless, unlessReady, unlessUnspent } from "./refusals.ts";
import { armyOf, type Character, characterOf, type CrusadeRule, type State, type Unit, unitOf } from "./state.ts";
import { ableHolder, fightingUnits, isCommander, isFighting, unitWith } from "./status.ts";
import { addTo } from "./stress.ts";

/** A unit answers to its commander, and to the general while it has no able one. An army answers to its general. */
export function superiors(state: State, ref: Ref): Ref[] {
  const holder = (post: string | null) => (post === null ? [] : [characterRef(post)]);
  if (ref.kind === "character") return [];
  if (ref.kind === "army") return holder(armyOf(state, ref.id).general);
  const { army, commander } = unitOf(state, ref.id);
  return ableHolder(state, commander) ? holder(commander) : [...holder(commander), armyRef(army)];
}

export const MORALE_FOR_A_FATE_POINT = 2;

const RaiseSpirits = v.object({ unit: idOf("unit") });

/** C13 */
export const raiseSpirits: CrusadeRule<typeof RaiseSpirits> = {
  schema: RaiseSpirits,
  immediate: true,
  givenBy: byUnit,
  offers: toUnits((_state, unit) => (unit.commander === null ? [] : [{ unit: unit.id }])),
  headline: (_state, order) => phrase("crusade.headline.raiseSpirits", { unit: unitRef(order.unit) }),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    const commander = ableHolder(state, unit.commander);
    if (!commander) return unlessFighting(unit) ?? refuseUnit("noCommander", unit);
    if (commander.fatePoints < 1) return refuseCharacter("noFatePoints", commander);
    return unlessReady(unit) ?? (unit.morale < unit.maxMorale ? undefined : refuseUnit("fullMorale", unit));
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    const commander = ableHolder(state, unit.commander);
    if (commander) addTo(commander, "fatePoints", [term("crusade.cause.spirits", -1)], play);
    regain(unit, term("crusade.cause.spirits", MORALE_FOR_A_FATE_POINT), play);
  },
};

const Lead = v.object({ unit: idOf("unit"), fromFront: flag });

/** C22 */
export const lead: CrusadeRule<typeof Lead> = {
  schema: Lead,
  immediate: true,
  givenBy: byUnit,
  offers: toUnits((_state, unit) =>
    unit.commander === null ? [] : [{ unit: unit.id, fromFront: !unit.leadsFromFront }],
  ),
  headline: (_state, { unit, fromFront }) =>
    phrase(fromFront ? "crusade.headline.leadFront" : "crusade.headline.leadRear", { unit: unitRef(unit) }),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    const commander = ableHolder(state, unit.commander);
    if (!commander) return unlessFighting(unit) ?? refuseUnit("noCommander", unit);
    return state.thisRound.diceRolled ? phrase("crusade.refusal.diceRolled") : unlessFoeless(commander);
  },

  resolve(state, order) {
    unitOf(state, order.unit).leadsFromFront = order.fromFront;
  },
};

const Join = v.object({ character: idOf("character"), unit: idOf("unit"), command: v.optional(flag, false) });

function unlessFreeToJoin(state: State, character: Character, unit: Unit, command: boolean): Phrase | undefined {
  const own = unitWith(state, character);
  if (!own || !isFighting(own)) return undefined;
  const takesOver = command && own.id === unit.id && !isCommander(state, character);
  return takesOver ? undefined : refuseCharacter("hasUnit", character, { unit: unitRef(own.id) });
}

export function detach(state: State, character: Character): void {
  const unit = unitWith(state, character);
  character.unit = null;
  if (unit?.commander === character.id) unit.commander = null;
  else if (unit) unit.heroes = unit.heroes.filter((hero) => hero !== character.id);
}

/** C22 */
export const join: CrusadeRule<typeof Join> = {
  schema: Join,
  givenBy: byCharacter,

  offers: toCharacters((state, character) => {
    const own = unitWith(state, character);
    if (own && isFighting(own)) {
      return isCommander(state, character) ? [] : [{ character: character.id, unit: own.id, command: true }];
    }
    return [false, true].flatMap((command) =>
      fightingUnits(state, character.army).map((unit) => ({ character: character.id, unit: unit.id, command })),
    );
  }),

  headline: (_state, { character, unit, command }) =>
    phrase(command ? "crusade.headline.takeCommand" : "crusade.headline.join", {
      character: characterRef(character),
      unit: unitRef(unit),
    }),

  refusal(state, order) {
    const character = characterOf(state, order.character);
    const unit = unitOf(state, order.unit);
    if (character.down) return refuseCharacter("down", character);
    if (unit.army !== character.army) return refuseCharacter("enemyUnit", character, { unit: unitRef(unit.id) });
    return (
      unlessUnspent(character) ??
      unlessFoeless(character) ??
      unlessFighting(unit) ??
      unlessFreeToJoin(state, character, unit, order.command) ??
      (order.command && ableHolder(state, unit.commander) ? refuseUnit("hasCommander", unit) : undefined)
    );
  },

  resolve(state, order) {
    const character = characterOf(state, order.character);
    const unit = unitOf(state, order.unit);
    detach(state, character);
    if (order.command) {
      if (unit.commander !== null) detach(state, characterOf(state, unit.commander));
      unit.commander = character.id;
      unit.leadsFromFront = false;
    } else {
      unit.heroes.push(character.id);
    }
    character.unit = unit.id;
    character.hadUnit = true;
    character.thisRound.acted = true;
  },
};
