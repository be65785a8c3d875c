// Z27
import * as v from "valibot";
import { characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { note } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { atLeast, id as IdSchema, idOf } from "../../engine/schema.ts";
import { sectionsNote } from "./casualties.ts";
import { sameZone } from "./ground.ts";
import { leaveField } from "./harm.ts";
import { because, unlessActive, unlessFree } from "./refusals.ts";
import {
  type Character,
  characterOf,
  FatigueSchema,
  leaderOf,
  type State,
  type Unit,
  unitOf,
  UnitSchema,
} from "./state.ts";
import { fullHitPoints, hitPointsLeft, sectionsFor, ucrOf } from "./status.ts";
import { act, ACTS_IN_A_TURN } from "./turns.ts";

function unlessMayReform(unit: Unit): Phrase | undefined {
  if (unit.solo) return because("solo", unit);
  return unlessFree(unit) ?? (unit.pending > 0 ? because("pending", unit) : undefined);
}

interface Strength {
  left: number;
  full: number;
}

const strengthOf = (...units: Unit[]): Strength => ({
  left: units.reduce((total, unit) => total + hitPointsLeft(unit), 0),
  full: units.reduce((total, unit) => total + fullHitPoints(unit), 0),
});

/** Ruling: the hit points fill its sections from the first, and those left empty count as killed. */
function reform(state: State, unit: Unit, soldiers: number, { left, full }: Strength, play: Play): void {
  unit.soldiers = soldiers;
  unit.reformed = true;
  const [length, size] = [sectionsFor(unit, leaderOf(state, unit)), ucrOf(unit)];
  const total = Math.max(1, Math.floor((length * size * left) / full));
  unit.sections = Array.from({ length }, (_section, place) => {
    const hitPoints = Math.max(0, Math.min(size, total - place * size));
    return { hitPoints, killed: hitPoints === 0 };
  });
  play.report(sectionsNote(unit));
}

export const isSpare = ({ army, unit }: Character, wanted: string) => army === wanted && unit === null;

/** Half of a unit, under an id and a name that are its own with the first free number. */
function halfOf(state: State, unit: Unit) {
  let number = 2;
  while (state.units.some(({ id }) => id === `${unit.id}-${number}`)) number += 1;
  const soldiers = Math.max(1, Math.floor(unit.soldiers / 2));
  return { unit: unit.id, id: `${unit.id}-${number}`, name: `${unit.name} ${number}`, soldiers };
}

export const split = act({
  schema: v.object({
    unit: idOf("unit"),
    id: IdSchema,
    name: v.optional(v.string()),
    leader: idOf("character"),
    soldiers: atLeast(1),
  }),
  acts: ACTS_IN_A_TURN,

  offers(state, unit) {
    if (unit.solo) return [];
    const spare = state.characters.filter((one) => isSpare(one, unit.army)).map(({ id }) => id);
    // With nobody to spare it is offered under the unit's own leader, so that the closed order says what it lacks.
    return (spare.length > 0 ? spare : [unit.leader]).map((leader) => ({ ...halfOf(state, unit), leader }));
  },
  headline: ({ unit, leader }) =>
    phrase("celesia.headline.split", { unit: unitRef(unit), leader: characterRef(leader) }),

  refusal(state, unit, { id, leader, soldiers }) {
    if (state.units.some((one) => one.id === id)) return phrase("celesia.refusal.idTaken", { id });
    if (!isSpare(characterOf(state, leader), unit.army)) return because("noSpareLeader", unit);
    return unlessMayReform(unit) ?? (soldiers < unit.soldiers ? undefined : because("allSoldiers", unit));
  },

  resolve(state, unit, { id, name, leader, soldiers }, play) {
    const strength = strengthOf(unit);
    // Reading a unit is the way to copy it whole while an order is being recorded.
    const { engine: _engine, assembled: _assembled, ...copy } = v.parse(UnitSchema, unit);
    const part: Unit = { ...copy, id, name: name || id, leader, boon: null, healing: 0 };
    part.splitFrom ??= unit.id;
    part.thisRound.hadTurn = true;
    delete part.lately?.hold;
    characterOf(state, leader).unit = id;
    play.report(note(phrase("celesia.report.split", { unit: unitRef(unit.id), part: unitRef(id) })));
    reform(state, unit, unit.soldiers - soldiers, strength, play);
    reform(state, part, soldiers, strength, play);
    state.units.push(part);
  },
});

export const merge = act({
  schema: v.object({ unit: idOf("unit"), with: idOf("unit") }),
  acts: ACTS_IN_A_TURN,
  offers: (state, unit) =>
    state.units
      .filter((other) => !unit.solo && other.army === unit.army && other.id !== unit.id && other.onField)
      .map(({ id }) => ({ unit: unit.id, with: id })),
  headline: (order) => phrase("celesia.headline.merge", { unit: unitRef(order.unit), target: unitRef(order.with) }),

  refusal(state, unit, order) {
    const other = unitOf(state, order.with);
    const values = { target: unitRef(other.id) };
    if (other.id === unit.id || other.army !== unit.army) return because("notAlly", unit);
    return (
      unlessActive(other) ??
      (sameZone(unit.zone, other.zone) ? undefined : because("otherZone", unit, values)) ??
      (other.cr === unit.cr && other.mounted === unit.mounted ? undefined : because("unlike", unit, values)) ??
      unlessMayReform(unit) ??
      unlessMayReform(other)
    );
  },

  resolve(state, unit, order, play) {
    const other = unitOf(state, order.with);
    const { options: worsening } = FatigueSchema;
    if (worsening.indexOf(other.fatigue) > worsening.indexOf(unit.fatigue)) unit.fatigue = other.fatigue;
    play.report(note(phrase("celesia.report.merged", { unit: unitRef(unit.id), target: unitRef(other.id) })));
    reform(state, unit, unit.soldiers + other.soldiers, strengthOf(unit, other), play);
    other.sections = other.sections.map(() => ({ hitPoints: 0, killed: true }));
    other.state = "merged";
    other.mergedInto = unit.id;
    other.healing = 0;
    leaveField(state, other);
  },
});
