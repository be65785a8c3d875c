// What a Celesia battle leaves behind.
import { phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { byId } from "../../engine/state.ts";
import { totalOf } from "../../engine/total.ts";
import { MORALE_LIMIT } from "../../rules/celesia/plan.ts";
import { awaitsFate } from "../../rules/celesia/round.ts";
import { type State, type Unit, unitOf } from "../../rules/celesia/state.ts";
import { isBeaten, killedSections } from "../../rules/celesia/status.ts";
import { moraleKept, settled, soldiersLeft, soldiersLost } from "../../rules/celesia/survivors.ts";
import type { AftermathDisplay, CarryOver, Tally } from "../aftermath.ts";
import { camp } from "./camp.ts";
import { learningOf, spoils } from "./spoils.ts";

function leaderTally(state: State, id: string): Tally {
  const { fate, unit, leadership } = byId(state.characters, id);
  const unrolled = unit !== null && awaitsFate(state, unitOf(state, unit));
  return {
    fate: phrase(`celesia.fate.${fate ?? (unrolled ? "unrolled" : "safe")}`),
    figures: [{ label: "celesia.field.leadership", value: leadership }],
    working: learningOf(state, { kind: "character", id }),
  };
}

function tally(state: State, { kind, id }: Ref): Tally {
  if (kind === "character") return leaderTally(state, id);
  const unit = unitOf(state, id);
  const { soldiers, morale, mercenary } = unit;
  const [killed, sections, lost] = [
    unit.state === "merged" ? 0 : killedSections(unit),
    unit.sections.length,
    soldiersLost(unit),
  ];
  return {
    fate: phrase(unit.state === "fighting" && !unit.onField ? "celesia.mark.retreated" : `celesia.state.${unit.state}`),
    figures: [
      { label: "celesia.stat.morale", value: morale },
      { label: "celesia.stat.sectionsLost", value: killed, max: sections },
      { label: "celesia.stat.soldiersLost", value: lost, max: soldiers },
    ],
    working: [
      ...(unit.splitFrom ? [phrase("celesia.tally.splitFrom", { unit: unitRef(unit.splitFrom) })] : []),
      ...(unit.mergedInto
        ? [phrase("celesia.tally.mergedInto", { count: soldiers, unit: unitRef(unit.mergedInto) })]
        : []),
      ...(mercenary && (killed > 0 || isBeaten(unit)) ? [phrase("celesia.mercenaryLoss")] : []),
      ...learningOf(state, unitRef(id)),
    ],
  };
}

function carryOver({ units }: State): CarryOver[] {
  // The soldiers of a merged unit leave its actor, and join that of the unit which took them in.
  const ownSoldiers = ({ id, soldiers }: Unit) =>
    units.reduce((own, other) => (other.mergedInto === id ? own - other.soldiers : own), soldiers);
  return units.flatMap((unit) => [
    {
      piece: unitRef(unit.id),
      field: "soldiers",
      value: soldiersLeft(unit),
      spent: ownSoldiers(unit) - soldiersLeft(unit),
      ...((unit.reformed || unit.mergedInto) && { fallen: soldiersLost(unit) }),
    },
    { piece: unitRef(unit.id), field: "morale", value: moraleKept(unit), least: -MORALE_LIMIT, most: MORALE_LIMIT },
  ]);
}

export const aftermath: AftermathDisplay<State> = {
  isAlone: (unit) => unit.solo === true,
  chart: {
    title: "celesia.chart",
    ofUnit: ({ morale }) => morale,
    ofArmy: (units) => Math.round((10 * totalOf(units)) / units.length) / 10,
  },
  strength: "soldiers",
  settled,
  tally,
  carryOver,
  originOf: (state, unit) => unitOf(state, unit).splitFrom ?? unit,
  spoils,
  camp,
};
