// The reasons that several orders share. Each gives a reason, or nothing, so that a rule can chain them.
import { type Phrase, phrase, unitRef, type Value } from "../../engine/phrase.ts";
import type { Phase, State, Unit } from "./state.ts";
import { isEngaged, isFleeing } from "./status.ts";

export const because = (why: string, unit: Unit, values?: Record<string, Value>): Phrase =>
  phrase(
    `celesia.refusal.${why}`,
    values ? Object.assign({ unit: unitRef(unit.id) }, values) : { unit: unitRef(unit.id) },
  );

export const unlessPhase = ({ phase }: State, ...phases: Phase[]): Phrase | undefined =>
  phases.includes(phase) ? undefined : phrase("celesia.refusal.phase", { phase: phrase(`celesia.phase.${phase}`) });

export const unlessOnField = (unit: Unit): Phrase | undefined => (unit.onField ? undefined : because("offField", unit));

export const unlessActive = (unit: Unit): Phrase | undefined =>
  unlessOnField(unit) ?? (isFleeing(unit) ? because("fleeing", unit) : undefined);

export const unlessFree = (unit: Unit): Phrase | undefined => (isEngaged(unit) ? because("engaged", unit) : undefined);

export const unlessUndefeated = (unit: Unit): Phrase | undefined =>
  unit.state === "defeated" ? because("defeated", unit) : undefined;
