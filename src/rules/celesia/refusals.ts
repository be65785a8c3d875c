// The reasons that several orders share. Each gives a reason, or nothing, so that a rule can chain them.
import { type Line, line, unitRef, type Value } from "../../engine/line.ts";
import type { Phase, State, Unit } from "./state.ts";
import { isEngaged, isFleeing } from "./status.ts";

export const because = (why: string, unit: Unit, values?: Record<string, Value>): Line =>
  line(`celesia.refusal.${why}`, { unit: unitRef(unit.id), ...values });

export const unlessPhase = ({ phase }: State, ...phases: Phase[]): Line | undefined =>
  phases.includes(phase) ? undefined : line("celesia.refusal.phase", { phase: line(`celesia.phase.${phase}`) });

export const unlessOnField = (unit: Unit): Line | undefined => (unit.onField ? undefined : because("offField", unit));

export const unlessActive = (unit: Unit): Line | undefined =>
  unlessOnField(unit) ?? (isFleeing(unit) ? because("fleeing", unit) : undefined);

export const unlessFree = (unit: Unit): Line | undefined => (isEngaged(unit) ? because("engaged", unit) : undefined);

export const unlessUndefeated = (unit: Unit): Line | undefined =>
  unit.state === "defeated" ? because("defeated", unit) : undefined;
