// What a Crusade battle leaves behind.
import { characterRef, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { casualtiesOf } from "../../rules/crusade/casualties.ts";
import { characterOf, type State, unitOf } from "../../rules/crusade/state.ts";
import { hasTrait, stateOf } from "../../rules/crusade/status.ts";
import { owesConsequence } from "../../rules/crusade/stress.ts";
import { soldiersLeft } from "../../rules/crusade/survivors.ts";
import type { AftermathDisplay, CarryOver, Tally } from "../aftermath.ts";
import { camp } from "./camp.ts";

function tally(state: State, { kind, id }: Ref): Tally {
  if (kind === "character") {
    const character = characterOf(state, id);
    const counts = ["stress", "wounds", "kills", "fatePoints"] as const;
    const onTheirFeet = owesConsequence(character) ? "crusade.mark.overwhelmed" : "crusade.mark.standing";
    return {
      fate: phrase(character.down || character.fellInDuel ? "crusade.mark.down" : onTheirFeet),
      figures: counts.map((count) => ({ label: `crusade.stat.${count}`, value: character[count] })),
      working: [],
    };
  }
  const unit = unitOf(state, id);
  const { wounded, killed, working } = casualtiesOf(state, unit);
  return {
    fate: phrase(`crusade.state.${stateOf(unit)}`),
    figures: [
      { label: "crusade.stat.morale", value: unit.morale, max: unit.maxMorale },
      { label: "crusade.field.soldiers", value: unit.soldiers },
      { label: "crusade.stat.wounded", value: wounded },
      { label: "crusade.stat.killed", value: killed },
    ],
    working,
  };
}

function carryOver(state: State): CarryOver[] {
  const units = state.units.map((unit) => {
    const value = soldiersLeft(state, unit);
    return { piece: unitRef(unit.id), field: "soldiers", value, spent: unit.soldiers - value };
  });
  const characters = state.characters.flatMap(({ id, stress, wounds, fatePoints, startingFatePoints }) => [
    { piece: characterRef(id), field: "stress", value: stress },
    { piece: characterRef(id), field: "wounds", value: wounds },
    { piece: characterRef(id), field: "fatePoints", value: fatePoints, spent: startingFatePoints - fatePoints },
  ]);
  return [...units, ...characters];
}

export const aftermath: AftermathDisplay<State> = {
  isAlone: (unit) => hasTrait(unit, "solo"),
  chart: {
    title: "crusade.chart",
    ofUnit: ({ morale }) => morale,
    ofArmy: (units) => units.reduce((total, morale) => total + Math.max(0, morale), 0),
  },
  strength: "soldiers",
  tally,
  carryOver,
  camp,
};
