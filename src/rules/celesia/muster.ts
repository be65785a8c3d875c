// Z1, Z3: armies, units and characters join the battle, at its start or as reinforcements.
import * as v from "valibot";
import { armyRef, phrase, reasonAgainst, unitRef } from "../../engine/phrase.ts";
import { nameOf } from "../../engine/muster.ts";
import { note } from "../../engine/report.ts";
import { checkIdIsNew, FieldFault, idOf, type Path } from "../../engine/schema.ts";
import { bothArmies, pieceFrom } from "../../engine/state.ts";
import { unlessSuits } from "./choices.ts";
import { effectName, type EffectKind, effectOf, isBuiltIn } from "./effects.ts";
import { type ArmyPlan, type CelesiaPlan, musterPlan, type UnitPlan, type Zone } from "./plan.ts";
import { unlessPhase } from "./refusals.ts";
import { ARMY_ROUND, UNIT_ROUND } from "./round.ts";
import type { Army, CelesiaRule, Character, State, Unit } from "./state.ts";
import { leadershipOf, ucrOf } from "./status.ts";
import { MOST_SECTIONS } from "./values.ts";

const REAR_ROWS = { attacker: 3, defender: 6 };

/** Where a unit starts: the center of its own Rear, unless it is placed. */
export const startingZone = ({ zone }: UnitPlan, attacks: boolean): Zone =>
  zone ? [...zone] : ["center", attacks ? REAR_ROWS.attacker : REAR_ROWS.defender];

function checkDefined(state: State, kind: EffectKind, ids: readonly string[], at: Path): void {
  const index = ids.findIndex((id) => !effectOf(state, kind, id));
  const id = ids[index];
  if (id !== undefined) throw new FieldFault([...at, kind, index], phrase(`celesia.invalid.${kind}`, { id }));
}

function checkKnown(
  state: Pick<State, "options">,
  source: Pick<Character, "boons">,
  boon: string | undefined,
  at: Path,
): void {
  if (boon === undefined || source.boons.includes(boon)) return;
  throw new FieldFault(
    [...at, "boon"],
    phrase("celesia.refusal.unknownBoon", { name: effectName(state, "boons", boon) }),
  );
}

function newUnit(state: State, written: UnitPlan, leader: Character): Unit {
  const sections = Math.min(MOST_SECTIONS, 1 + leadershipOf(leader));
  return {
    ...written,
    ...pieceFrom(written, leader.army),
    leader: leader.id,
    zone: startingZone(written, leader.army === state.armies[0].id),
    range: written.range ?? null,
    tactics: [...written.tactics],
    boon: written.boon ?? null,
    sections: Array.from({ length: sections }, () => ({ hitPoints: ucrOf(written), killed: false })),
    state: "fighting",
    onField: true,
    fatigue: "fresh",
    pending: 0,
    healing: 0,
    engagedWith: [],
    fumblingIn: null,
    toil: 0,
    disbandChecks: 0,
    thisRound: { ...UNIT_ROUND },
  };
}

function enlistUnit(state: State, army: string, written: UnitPlan, at: Path): void {
  checkIdIsNew(state.units, written.id, at);
  if (written.leader === undefined)
    throw new FieldFault([...at, "leader"], phrase("celesia.invalid.noLeader", { name: nameOf(written) }));
  const leader = state.characters.find((one) => one.id === written.leader && one.army === army);
  if (!leader) throw new FieldFault([...at, "leader"], phrase("invalid.notInArmy.character", { id: written.leader }));
  if (leader.unit !== null) throw new FieldFault([...at, "leader"], phrase("invalid.taken", { name: leader.name }));
  checkDefined(state, "tactics", written.tactics, at);
  checkKnown(state, leader, written.boon, at);

  const unit = newUnit(state, written, leader);
  const unsuited = unlessSuits(state, unit, unit.tactic);
  if (unsuited) throw new FieldFault([...at, "tactic"], unsuited);
  leader.unit = unit.id;
  state.units.push(unit);
}

/** Adds units and characters to an army. Throws a FieldFault, whose path begins with `at`. */
function enlist(
  state: State,
  army: string,
  { characters, units }: Pick<ArmyPlan, "characters" | "units">,
  at: Path,
): void {
  if (units.length === 0) throw new FieldFault([...at, "units"], phrase("invalid.noUnits"));
  characters.forEach((written, index) => {
    const here = [...at, "characters", index];
    checkIdIsNew(state.characters, written.id, here);
    checkDefined(state, "boons", written.boons, here);
    state.characters.push({
      ...written,
      ...pieceFrom(written, army),
      boons: [...written.boons],
      unit: null,
      fate: null,
    });
  });
  units.forEach((written, index) => enlistUnit(state, army, written, [...at, "units", index]));
}

function newArmy(plan: CelesiaPlan, written: ArmyPlan, at: Path): Army {
  const { id, general, morale, strategy, boon } = written;
  if (general === undefined) throw new FieldFault([...at, "general"], phrase("celesia.invalid.noGeneral"));
  const character = written.characters.find((one) => one.id === general);
  if (!character) throw new FieldFault([...at, "general"], phrase("invalid.notInArmy.character", { id: general }));
  checkKnown(plan, character, boon, at);
  return {
    id,
    name: written.name || id,
    general,
    morale,
    strategy,
    boon: boon ?? null,
    edges: 0,
    thisRound: { ...ARMY_ROUND },
  };
}

function checkOwnEffects({ options }: CelesiaPlan): void {
  for (const kind of ["tactics", "boons"] as const) {
    options[kind].forEach(({ id }, index, all) =>
      checkIdIsNew(isBuiltIn(kind, id) ? [{ id }] : all.slice(0, index), id, ["options", kind, index]),
    );
  }
}

export function start(plan: CelesiaPlan): State {
  checkOwnEffects(plan);
  const at = (index: number) => ["setup", "armies", index];
  const armies = bothArmies(plan.setup.armies.map((army, index) => newArmy(plan, army, at(index))));
  const options = structuredClone(plan.options);
  const state: State = {
    round: 1,
    over: false,
    winner: null,
    options,
    phase: "tactical",
    turn: null,
    acting: null,
    armies,
    units: [],
    characters: [],
  };
  plan.setup.armies.forEach((army, index) => enlist(state, army.id, army, at(index)));
  return state;
}

const Reinforce = v.object({ army: idOf("army"), ...musterPlan });

export const reinforce: CelesiaRule<typeof Reinforce> = {
  schema: Reinforce,
  headline: (_state, order) => phrase("headline.reinforce", { army: armyRef(order.army) }),
  refusal: (state, order) =>
    unlessPhase(state, "tactical") ?? reasonAgainst(() => enlist(structuredClone(state), order.army, order, [])),
  resolve(state, order, play) {
    enlist(state, order.army, order, []);
    for (const { id } of order.units) play.report(note(phrase("report.arrived", { unit: unitRef(id) })));
  },
};
