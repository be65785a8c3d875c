// Z5, Z8: what a player may know.
import { phrase, type Ref } from "../../engine/phrase.ts";
import { armyIdOf, lookUp } from "../../engine/state.ts";
import { lazyView, NAMELESS, type Veil, type View, type Viewer } from "../../engine/view.ts";
import { PENDING } from "./harm.ts";
import { type Army, armyOf, type Character, type Mark, type State, type Unit, unitOf } from "./state.ts";
import { fullHitPoints, hitPointsLeft, sectionSize } from "./status.ts";

/** A unit whose exact numbers are secret has one section, with hit points in this many steps. */
const ROUGH_STEPS = 4;

function sealedOf(state: State, { kind, id }: Ref, viewer: Viewer): string[] {
  const always = ["orders", "boons", ...(viewer.hideEnemyNumbers ? ["numbers"] : [])];
  if (kind === "army")
    return state.round === 1 && !armyOf(state, id).thisRound.gaveStrategy ? [...always, "strategy"] : always;
  // A spy reports to the army that sent them, and not to onlookers.
  const spied = kind === "unit" && unitOf(state, id).thisRound.spied && viewer.armies.length > 0;
  return spied ? always : [...always, "tactics"];
}

function veilOf(state: State, ref: Ref, viewer: Viewer): Veil {
  if (!lookUp(state, ref)) return { hidden: true, numbers: true, alias: phrase("veil.gone") };
  const army = armyIdOf(state, ref);
  if (viewer.armies.includes(army)) return {};
  const veil: Veil = { numbers: viewer.hideEnemyNumbers, sealed: sealedOf(state, ref, viewer) };
  // An attack's total less its casualties is the target's DV.
  if (viewer.hideEnemyNumbers) veil.secretStats = [PENDING.key];
  if (ref.kind === "army" || !viewer.hideEnemyNames) return veil;
  const kindred = (ref.kind === "unit" ? state.units : state.characters).filter((piece) => piece.army === army);
  return {
    ...veil,
    alias: phrase(`celesia.alias.${ref.kind}`, { number: kindred.findIndex(({ id }) => id === ref.id) + 1 }),
  };
}

/** A unit knows what a mark does to it, but not always which of the giver's traits has left it. */
function marksAsSeen(marks: readonly Mark[], own: Veil, veilOfUnit: (id: string) => Veil): Mark[] {
  return marks.map((mark) => {
    const isSecret = veilOfUnit(mark.by).sealed?.includes(mark.kind) ?? false;
    const named = isSecret ? { ...mark, trait: "", effect: 0 } : mark;
    const isOnEnemy = own.sealed !== undefined;
    return isOnEnemy && (isSecret || veilOfUnit(mark.by).numbers) ? { ...named, figures: {}, grants: [] } : named;
  });
}

function neutralUnit(unit: Unit, { sealed, numbers, alias }: Veil): Unit {
  if (!sealed) return unit;
  const { secondTactic, spent, diedHard: _diedHard, ...open } = unit;
  const seen: Unit = {
    ...open,
    ...(secondTactic && !sealed.includes("tactics") && { secondTactic }),
    ...(spent && { spent: spent.filter(({ kind }) => !sealed.includes(kind)) }),
    ...(alias && NAMELESS),
    boon: null,
    tactics: [],
    tactic: sealed.includes("tactics") ? "standard" : unit.tactic,
  };
  if (!numbers) return seen;
  const rough = { cr: ROUGH_STEPS, soldiers: 1, solo: unit.solo };
  const left = hitPointsLeft(unit) / fullHitPoints(unit);
  const sections = [{ hitPoints: (Math.ceil(left * ROUGH_STEPS) * sectionSize(rough)) / ROUGH_STEPS, killed: false }];
  return {
    ...seen,
    cr: rough.cr,
    soldiers: rough.soldiers,
    ...(unit.lost !== undefined && { lost: 0 }),
    ...(unit.abilities && {
      abilities: Object.fromEntries(Object.keys(unit.abilities).map((ability) => [ability, 1])),
    }),
    morale: 0,
    speed: 30,
    melee: 0,
    ranged: 0,
    defense: 0,
    healing: 0,
    pending: Math.min(unit.pending, 1),
    sections,
  };
}

function neutralCharacter(character: Character, { sealed, numbers, alias }: Veil): Character {
  return sealed
    ? { ...character, ...(alias && NAMELESS), boons: [], leadership: numbers ? 0 : character.leadership }
    : character;
}

function neutralArmy(army: Army, { sealed, numbers }: Veil): Army {
  if (!sealed) return army;
  return {
    ...army,
    boon: null,
    morale: numbers ? 0 : army.morale,
    strategy: sealed.includes("strategy") ? "standard" : army.strategy,
  };
}

export function view(state: State, viewer: Viewer): View<State> {
  const veil = (ref: Ref) => veilOf(state, ref, viewer);
  const army = (side: 0 | 1) => neutralArmy(state.armies[side], veil({ kind: "army", id: state.armies[side].id }));
  const ofUnit = (id: string) => veil({ kind: "unit", id });
  const marked = (unit: Unit) =>
    unit.marks ? { ...unit, marks: marksAsSeen(unit.marks, ofUnit(unit.id), ofUnit) } : unit;
  return lazyView(veil, () => ({
    ...state,
    // Whether it is set would tell of the enemy's traits. The rules give the same answers either way.
    wideTraits: true,
    armies: [army(0), army(1)],
    units: state.units.map((unit) => neutralUnit(marked(unit), ofUnit(unit.id))),
    characters: state.characters.map((one) => neutralCharacter(one, veil({ kind: "character", id: one.id }))),
  }));
}
