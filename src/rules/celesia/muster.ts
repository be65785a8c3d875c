// Z1, Z3: armies, units and characters join the battle, at its start or as reinforcements.
import * as v from "valibot";
import { armyRef, phrase, reasonAgainst, unitRef } from "../../engine/phrase.ts";
import { nameOf } from "../../engine/muster.ts";
import { note } from "../../engine/report.ts";
import { checkIdIsNew, FieldFault, idOf, type Path } from "../../engine/schema.ts";
import { bothArmies, pieceFrom } from "../../engine/state.ts";
import { layOut } from "./battlefield.ts";
import { unlessSuits } from "./choices.ts";
import { unlessMayOccupy } from "./fortifications.ts";
import { ENGINE, fortificationAt } from "./ground.ts";
import { type ArmyPlan, type CelesiaPlan, musterPlan, type UnitPlan, type Zone } from "./plan.ts";
import { unlessPhase } from "./refusals.ts";
import { ARMY_ROUND, UNIT_ROUND } from "./round.ts";
import type { Army, CelesiaRule, Character, State, Unit } from "./state.ts";
import { sectionSize, sectionsFor } from "./status.ts";
import { checkOwnTrait, noteTraits, traitName, traitOf } from "./traits/catalog.ts";
import { type Kind, KINDS, OwnTrait } from "./traits/vocabulary.ts";

export const MOST_IN_A_SOLO = 9;
const REAR_ROWS = { attacker: 3, defender: 6 };

/** Where a unit starts: the center of its own Rear, unless it is placed. */
export const startingZone = ({ zone }: UnitPlan, attacks: boolean): Zone =>
  zone ? [...zone] : ["center", attacks ? REAR_ROWS.attacker : REAR_ROWS.defender];

/** Throws a FieldFault for a trait that the battle does not have. `at` is the path of whoever knows them. */
export function checkDefined(state: State, kind: Kind, ids: readonly string[], at: Path): void {
  const index = ids.findIndex((id) => !traitOf(state, kind, id));
  const id = ids[index];
  if (id !== undefined)
    throw new FieldFault([...at, kind, kind === "abilities" ? id : index], phrase(`celesia.invalid.${kind}`, { id }));
}

function admit(state: State, kind: Kind, ids: readonly string[], at: Path): void {
  checkDefined(state, kind, ids, at);
  noteTraits(state, kind, ids);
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
    phrase("celesia.refusal.unknownBoon", { name: traitName(state, "boons", boon) }),
  );
}

function newUnit(state: State, { ready, inside: _inside, solo, ...written }: UnitPlan, leader: Character): Unit {
  const { engine, abilities } = written;
  const sections = sectionsFor({ ...written, solo }, leader);
  return {
    ...written,
    ...(solo && { solo }),
    ...(abilities && { abilities: { ...abilities } }),
    ...(engine && ready && { assembled: ENGINE[engine].setup }),
    ...pieceFrom(written, leader.army),
    leader: leader.id,
    zone: startingZone(written, leader.army === state.armies[0].id),
    range: written.range ?? null,
    tactics: [...written.tactics],
    boon: written.boon ?? null,
    sections: Array.from({ length: sections }, () => ({ hitPoints: sectionSize({ ...written, solo }), killed: false })),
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

/** Z20 */
function putInside(state: State, unit: Unit, at: Path): void {
  const isHeld = fortificationAt(state, unit.zone)?.army === unit.army;
  if (!isHeld || unlessMayOccupy(state, unit))
    throw new FieldFault(at, phrase(unit.mounted ? "celesia.invalid.mountedInside" : "celesia.invalid.notHeld"));
  unit.inside = true;
}

export function enlistCharacter(state: State, army: string, written: ArmyPlan["characters"][number], at: Path): void {
  checkIdIsNew(state.characters, written.id, at);
  admit(state, "boons", written.boons, at);
  state.characters.push({ ...written, ...pieceFrom(written, army), boons: [...written.boons], unit: null, fate: null });
}

function enlistUnit(state: State, army: string, written: UnitPlan, at: Path): void {
  checkIdIsNew(state.units, written.id, at);
  if (written.leader === undefined)
    throw new FieldFault([...at, "leader"], phrase("celesia.invalid.noLeader", { name: nameOf(written) }));
  const leader = state.characters.find((one) => one.id === written.leader && one.army === army);
  if (!leader) throw new FieldFault([...at, "leader"], phrase("invalid.notInArmy.character", { id: written.leader }));
  if (leader.unit !== null) throw new FieldFault([...at, "leader"], phrase("invalid.taken", { name: leader.name }));
  if (written.solo && written.soldiers > MOST_IN_A_SOLO)
    throw new FieldFault([...at, "soldiers"], phrase("celesia.invalid.crowd", { most: MOST_IN_A_SOLO }));
  admit(state, "tactics", written.tactics, at);
  admit(state, "abilities", Object.keys(written.abilities ?? {}), at);
  checkKnown(state, leader, written.boon, at);

  const unit = newUnit(state, written, leader);
  for (const field of ["tactic", "secondTactic"] as const) {
    const unsuited = unlessSuits(state, unit, unit[field] ?? "standard");
    if (unsuited) throw new FieldFault([...at, field], unsuited);
  }
  if (written.inside) putInside(state, unit, [...at, "inside"]);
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
  characters.forEach((written, index) => enlistCharacter(state, army, written, [...at, "characters", index]));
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

function checkOwnTraits({ options }: CelesiaPlan): void {
  for (const kind of KINDS)
    options[kind]?.forEach((own, index, all) =>
      checkOwnTrait(kind, own, all.slice(0, index), ["options", kind, index]),
    );
}

export function start(plan: CelesiaPlan): State {
  checkOwnTraits(plan);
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
  layOut(state, plan.setup);
  plan.setup.armies.forEach((army, index) => enlist(state, army.id, army, at(index)));
  return state;
}

const newTraits = v.optional(v.array(OwnTrait));

/** Its traits are new to the battle, which knows them from then on. */
const Reinforce = v.object({
  army: idOf("army"),
  ...musterPlan,
  tactics: newTraits,
  boons: newTraits,
  abilities: newTraits,
});

function bringIn(state: State, order: v.InferOutput<typeof Reinforce>): void {
  for (const kind of KINDS) {
    order[kind]?.forEach((trait, index) => {
      const known = state.options[kind] ?? [];
      checkOwnTrait(kind, trait, known, [kind, index]);
      state.options[kind] = [...known, trait];
    });
  }
  enlist(state, order.army, order, []);
}

export const reinforce: CelesiaRule<typeof Reinforce> = {
  schema: Reinforce,
  headline: (_state, order) => phrase("headline.reinforce", { army: armyRef(order.army) }),
  refusal: (state, order) =>
    unlessPhase(state, "tactical") ?? reasonAgainst(() => bringIn(structuredClone(state), order)),
  resolve(state, order, play) {
    bringIn(state, order);
    for (const { id } of order.units) play.report(note(phrase("report.arrived", { unit: unitRef(id) })));
  },
};
