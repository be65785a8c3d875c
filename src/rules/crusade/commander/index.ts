import { type Commander, covers, type Remit } from "../../../engine/commander.ts";
import { armyRef, characterRef, phrase, type Ref, unitRef } from "../../../engine/phrase.ts";
import { turnOf } from "../../../engine/turn.ts";
import { crusade, type CrusadeOrder } from "../index.ts";
import { stamina } from "../stamina.ts";
import type { Character, State, Unit } from "../state.ts";
import { canShoot, fightingUnits, isEngaged, isFighting } from "../status.ts";
import type { Advice } from "./advice.ts";
import { answer } from "./answers.ts";
import { orderForCharacter } from "./characters.ts";
import { orderForUnit, stepBack } from "./units.ts";

const isReady = (unit: Unit, army: string) => unit.army === army && !unit.thisRound.acted && isFighting(unit);
const isUnspent = (one: Character, army: string) => one.army === army && !one.thisRound.acted && !one.down;

const rollsAhead = (unit: Unit) => unit.engagedWith.length + (unit.thisRound.acted ? 0 : 1);

/** The favor goes where the most Command rolls will be made, and then to the largest unit. */
function giveFavor(state: State, { army }: Remit): Advice | undefined {
  const units = fightingUnits(state, army);
  if (units.length === 0) return undefined;
  const unit = units.reduce((best, one) =>
    (rollsAhead(one) - rollsAhead(best) || one.maxMorale - best.maxMorale) > 0 ? one : best,
  );
  return { order: { order: "favor", unit: unit.id }, reason: phrase("crusade.reason.favor") };
}

/** Guns shake a target before it is charged, shooters fire before they are caught, and melees wait for a flanker. */
const WAVE = { artillery: 0, shooters: 1, chargers: 2, melees: 3 };

function waveOf(unit: Unit): number {
  if (isEngaged(unit)) return WAVE.melees;
  if (unit.type === "artillery") return WAVE.artillery;
  return canShoot(unit) ? WAVE.shooters : WAVE.chargers;
}

function nextOfUnits(state: State, remit: Remit, orderFor: typeof orderForUnit): Advice | undefined {
  for (let wave = WAVE.artillery; wave <= WAVE.melees;) {
    let following = WAVE.melees + 1;
    for (const unit of state.units) {
      if (!isReady(unit, remit.army)) continue;
      const own = waveOf(unit);
      if (own > wave) following = Math.min(following, own);
      const advice = own === wave && covers(remit, "unit", unit.id) && orderFor(state, unit);
      if (advice) return advice;
    }
    wave = following;
  }
  return undefined;
}

function nextOfCharacters(state: State, remit: Remit): Advice | undefined {
  for (const character of state.characters) {
    if (!isUnspent(character, remit.army) || !covers(remit, "character", character.id)) continue;
    const advice = orderForCharacter(state, character);
    if (advice) return advice;
  }
  return undefined;
}

function next(state: State, remit: Remit): Advice | undefined {
  if (state.over) return undefined;
  if (!state.thisRound.diceRolled) {
    const preparing = state.units.some((unit) => unit.leadsFromFront) && nextOfUnits(state, remit, stepBack);
    if (preparing) return preparing;
    // S4: the generals do not roll while an army that awaits relief has no unit on the field.
    if (!remit.skipsOpening && turnOf(crusade, state, "opening")) return undefined;
  }
  const hasFavor = state.thisRound.favor === remit.army && covers(remit, "army", remit.army);
  return (
    (hasFavor ? giveFavor(state, remit) : undefined) ??
    nextOfCharacters(state, remit) ??
    nextOfUnits(state, remit, orderForUnit)
  );
}

const awaited = (state: State, army: string): Ref[] => [
  ...(state.thisRound.favor === army ? [armyRef(army)] : []),
  ...state.units.filter((unit) => isReady(unit, army)).map(({ id }) => unitRef(id)),
  ...state.characters.filter((one) => isUnspent(one, army)).map(({ id }) => characterRef(id)),
];

export const commander: Commander<State, CrusadeOrder> = {
  ruleset: crusade,
  stamina,
  unprompted: ["withdraw", "leave", "consequence"],
  next,
  answer,
  awaited,
  proceed: (state) =>
    state.over ? undefined : { order: turnOf(crusade, state, "opening") ? "commandArmy" : "endRound" },
};
