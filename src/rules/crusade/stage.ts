// Crusade's answers to what a scenario asks (S1 to S6).
import * as v from "valibot";
import { type Phrase, phrase, reasonAgainst, unitRef } from "../../engine/phrase.ts";
import { change, term } from "../../engine/report.ts";
import type { Stage } from "../../engine/scenario/stage.ts";
import { read } from "../../engine/schema.ts";
import { disengage } from "./engagement.ts";
import { spotAt, supportOf, usualName } from "./field.ts";
import { wallsOf } from "./ground.ts";
import { checkOwnTrait, checkTraitsKnown, traitName, traitNamed } from "./known-traits.ts";
import { judge, MORALE } from "./morale.ts";
import { relocate } from "./movement.ts";
import { enrol } from "./muster.ts";
import { CharacterPlan, Options, OwnTrait, SectionSchema, Terrain, UnitPlan } from "./plan.ts";
import { refuseCharacter, refuseUnit, unlessFighting } from "./refusals.ts";
import { armyOf, characterOf, type State, unitOf } from "./state.ts";
import { hasBroken, leadersOf, stateOf } from "./status.ts";

/** The parts of a stage order that name walls and traits. */
const Mentions = v.object({
  wall: v.optional(v.string()),
  terrain: v.optional(v.array(Terrain), []),
  units: v.optional(v.array(v.pick(UnitPlan, ["traits"])), []),
});

const traits: Stage<State>["traits"] = {
  schema: OwnTrait,
  ranked: false,
  nameOf({ options }, trait) {
    const known = read(Options, options);
    return traitNamed(known, trait) && traitName(known, trait);
  },
  learn({ options }, written, at) {
    const trait = read(OwnTrait, written, at);
    checkOwnTrait(options, trait, at);
    options.traits.push(trait);
  },
  refusal: (_state, trait) => (trait === "solo" ? phrase("crusade.refusal.grantSolo") : undefined),
  isOwn: (state, unit, trait) => unitOf(state, unit).traits.includes(trait),
};

const refresh: Stage<State>["refresh"] = {
  refusal(state, { kind, id }): Phrase | undefined {
    if (kind === "unit") {
      const unit = unitOf(state, id);
      return unlessFighting(unit) ?? (unit.thisRound.acted ? undefined : refuseUnit("unitUnspent", unit));
    }
    const character = characterOf(state, id);
    if (character.down) return refuseCharacter("down", character);
    return character.thisRound.acted ? undefined : refuseCharacter("characterUnspent", character);
  },
  resolve(state, { kind, id }) {
    (kind === "unit" ? unitOf(state, id) : characterOf(state, id)).thisRound.acted = false;
  },
};

const rally: Stage<State>["rally"] = {
  refusal(state, id, morale = 1) {
    const unit = unitOf(state, id);
    if (stateOf(unit) === "wiped") return refuseUnit("wiped", unit);
    return morale >= 1 && morale <= unit.maxMorale
      ? undefined
      : refuseUnit("rallyMorale", unit, { maxMorale: unit.maxMorale });
  },
  resolve(state, id, given, play) {
    const unit = unitOf(state, id);
    const morale = given ?? Math.max(1, unit.morale);
    const causes = [term("crusade.cause.rallied", morale - unit.morale)];
    if (morale !== unit.morale) play.report(change(unitRef(id), MORALE, unit.morale, morale, causes));
    unit.morale = morale;
    unit.lowestMorale = Math.min(unit.lowestMorale, morale);
    delete unit.withdrawn;
    relocate(state, unit, supportOf(state, unit.army), play);
  },
};

const changeSides: Stage<State>["changeSides"] = {
  refusal(state, id) {
    const unit = unitOf(state, id);
    const { general, commandUnit } = armyOf(state, unit.army);
    const isLoyal = commandUnit === id || leadersOf(state, unit).some((leader) => leader.id === general);
    return isLoyal ? refuseUnit("loyal", unit) : undefined;
  },
  resolve(state, id, play) {
    const unit = unitOf(state, id);
    disengage(state, unit, play);
    unit.thisRound.favored = false;
  },
};

export const stage: Stage<State> = {
  die: 10,
  spot: SectionSchema,
  spotOf: (state, unit) => spotAt(unitOf(state, unit).place),
  spotName: (spot, armies) => usualName(read(SectionSchema, spot), armies),
  presenceOf(state, id) {
    const unit = unitOf(state, id);
    if (hasBroken(unit)) return "lost";
    return unit.withdrawn ? "away" : "inPlay";
  },
  isOut: (state, character) => characterOf(state, character).down,
  charactersOf: (state, unit) => leadersOf(state, unitOf(state, unit)).map(({ id }) => id),
  walls: (state) =>
    wallsOf(state).map(({ id, name, section, army, hitPoints }) => ({
      id,
      name: name || id,
      at: section,
      army,
      breached: hitPoints === 0,
    })),
  wallsIn(order) {
    const { wall, terrain } = read(Mentions, order);
    const brought = terrain.flatMap(({ id, name, wall: figure }) => (id && figure ? [{ id, name: name || id }] : []));
    return { named: wall, brought };
  },
  unknownIn: (state, order) =>
    reasonAgainst(() =>
      read(Mentions, order).units.forEach((unit, index) =>
        checkTraitsKnown(state.options, unit.traits, ["units", index]),
      ),
    ),
  traits,
  judge,
  arrive: (state, army, character, at) => enrol(state, army, read(CharacterPlan, character, at), at),
  refresh,
  rally,
  changeSides,
};
