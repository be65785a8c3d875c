// C1, C3: units and characters join the battle, at its start or as reinforcements.
import * as v from "valibot";
import { armyRef, phrase, reasonAgainst, unitRef } from "../../engine/phrase.ts";
import { note, sum, type Term } from "../../engine/report.ts";
import { storyOf } from "../../engine/scenario/schema.ts";
import { checkIdIsNew, FieldFault, idOf, type Path } from "../../engine/schema.ts";
import { pieceFrom } from "../../engine/state.ts";
import { placeOf } from "./field.ts";
import { checkOutsideWalls } from "./ground.ts";
import { checkOwnTrait, checkTraitsKnown } from "./known-traits.ts";
import { moraleTerms } from "./morale.ts";
import { type CharacterPlan, type MusterPlan, musterPlan, OwnTrait, type Section, type UnitPlan } from "./plan.ts";
import { QUALITY } from "./quality.ts";
import { CHARACTER_ROUND, UNIT_ROUND } from "./round.ts";
import type { Character, CrusadeRule, State, Unit } from "./state.ts";

export const startingSection = (unit: UnitPlan): Section =>
  unit.section ?? (unit.type === "artillery" ? "support" : "center");

function newCharacter(written: CharacterPlan, army: string): Character {
  return {
    ...written,
    ...pieceFrom(written, army),
    sorcery: written.sorcery ?? null,
    element: written.element ?? null,
    unit: null,
    hadUnit: false,
    startingFatePoints: written.fatePoints,
    kills: 0,
    down: false,
    fellInDuel: false,
    foe: null,
    thisRound: { ...CHARACTER_ROUND },
  };
}

function newUnit(state: State, written: UnitPlan, army: string, terms: Term[]): Unit {
  const maxMorale = sum(terms);
  // After an opening spread each unit would have a shape of its own, which slows every rule that has met them.
  const { id, name, img, actor } = pieceFrom(written, army);
  return {
    id,
    name,
    army,
    img,
    actor,
    type: written.type,
    quality: written.quality,
    soldiers: written.soldiers,
    leadsFromFront: written.leadsFromFront && written.commander !== undefined,
    traits: [...new Set(written.traits)],
    skill: written.skill ?? QUALITY[written.quality].skill,
    baseMorale: written.baseMorale ?? QUALITY[written.quality].baseMorale,
    commander: written.commander ?? null,
    heroes: [...written.heroes],
    place: placeOf(state, army, startingSection(written)),
    morale: maxMorale,
    maxMorale,
    moraleTerms: terms,
    lowestMorale: maxMorale,
    meleeRounds: 0,
    engagedWith: [],
    flankers: [],
    spotted: false,
    hinderedIn: null,
    hexed: false,
    modifier: 0,
    namelessFell: false,
    thisRound: { ...UNIT_ROUND },
    // An actor always names a stance, and the usual one need not be stored.
    ...storyOf({ ...written, stance: written.stance === "attack" ? undefined : written.stance }),
  };
}

/** Adds a character with no unit to an army. Throws a FieldFault, whose path begins with `at`. */
export function enrol(state: State, army: string, written: CharacterPlan, at: Path): void {
  checkIdIsNew(state.characters, written.id, at);
  state.characters.push(newCharacter(written, army));
}

/** Adds units and characters to an army. Throws a FieldFault, whose path begins with `at`. */
export function enlist(state: State, army: string, muster: MusterPlan, at: Path): void {
  if (muster.units.length === 0) throw new FieldFault([...at, "units"], phrase("invalid.noUnits"));

  muster.characters.forEach((written, index) => enrol(state, army, written, [...at, "characters", index]));

  muster.units.forEach((written, index) => {
    const here = [...at, "units", index];
    checkIdIsNew(state.units, written.id, here);
    checkTraitsKnown(state.options, written.traits, here);
    const assign = (id: string, field: Path): Character => {
      const character = state.characters.find((one) => one.id === id && one.army === army);
      if (!character) throw new FieldFault([...here, ...field], phrase("invalid.notInArmy.character", { id }));
      if (character.hadUnit)
        throw new FieldFault([...here, ...field], phrase("invalid.taken", { name: character.name }));
      return Object.assign(character, { unit: written.id, hadUnit: true });
    };
    const commander = written.commander === undefined ? undefined : assign(written.commander, ["commander"]);
    const heroes = written.heroes.map((hero, place) => assign(hero, ["heroes", place]));

    const terms = moraleTerms(written, commander, heroes);
    const morale = sum(terms);
    if (morale < 1)
      throw new FieldFault(here, phrase("crusade.invalid.noMorale", { name: written.name || written.id, morale }));
    const unit = newUnit(state, written, army, terms);
    checkOutsideWalls(state, unit, here);
    state.units.push(unit);
  });
}

/** Its `traits` are new to the battle, which knows them from then on. */
const Reinforce = v.object({ army: idOf("army"), ...musterPlan, traits: v.optional(v.array(OwnTrait)) });

function bringIn(state: State, order: v.InferOutput<typeof Reinforce>): void {
  order.traits?.forEach((trait, index) => {
    checkOwnTrait(state.options, trait, ["traits", index]);
    state.options = { ...state.options, traits: [...state.options.traits, trait] };
  });
  enlist(state, order.army, order, []);
}

export const reinforce: CrusadeRule<typeof Reinforce> = {
  schema: Reinforce,
  headline: (_state, order) => phrase("headline.reinforce", { army: armyRef(order.army) }),

  refusal(state, order) {
    const trial = { ...state, units: [...state.units], characters: state.characters.map((one) => ({ ...one })) };
    return reasonAgainst(() => bringIn(trial, order));
  },

  resolve(state, order, play) {
    bringIn(state, order);
    for (const { id } of order.units) play.report(note(phrase("report.arrived", { unit: unitRef(id) })));
  },
};
