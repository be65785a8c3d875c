// What each control of the camp does to the GM's choices.
import { type Ref, sameRef } from "../../engine/phrase.ts";
import type { CampChoices } from "../../files/receipts.ts";
import type { Battle } from "../../referee/battle.ts";
import { restedValues, type Veteran } from "./veterans.ts";

type PieceChoice = CampChoices["pieces"][number];

export const freshChoices = (name: string, armies: string[]): CampChoices => ({
  name,
  armies,
  writesToActors: true,
  rested: false,
  pieces: [],
  recruits: [],
});

export const choiceFor = ({ pieces }: CampChoices, piece: Ref): PieceChoice =>
  pieces.find((one) => sameRef(one.piece, piece)) ?? { piece, typed: {} };

export function choose(choices: CampChoices, piece: Ref, changes: Partial<PieceChoice>): CampChoices {
  const others = choices.pieces.filter((one) => !sameRef(one.piece, piece));
  return { ...choices, pieces: [...others, { ...choiceFor(choices, piece), ...changes }] };
}

/** Without a number, the field goes back to what the camp proposes. */
export function typeIn(choices: CampChoices, piece: Ref, field: string, value?: number): CampChoices {
  const { [field]: _earlier, ...others } = choiceFor(choices, piece).typed;
  return choose(choices, piece, { typed: value === undefined ? others : { ...others, [field]: value } });
}

export function refill({ display }: Battle, choices: CampChoices, unit: Ref, refilled: boolean): CampChoices {
  return choose(typeIn(choices, unit, display.aftermath.strength), unit, { refilled });
}

/** A rest takes the place of what was typed into the fields that it changes. */
export function rest(battle: Battle, veterans: readonly Veteran[], choices: CampChoices, rested: boolean): CampChoices {
  let next = { ...choices, rested };
  for (const veteran of rested ? veterans : []) {
    const { typed } = choiceFor(choices, veteran.ref);
    for (const field of Object.keys(restedValues(battle, veteran)))
      if (field in typed) next = typeIn(next, veteran.ref, field);
  }
  return next;
}
