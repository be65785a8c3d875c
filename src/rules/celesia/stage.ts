// Celesia's answers to what a scenario asks (S1 to S6).
import * as v from "valibot";
import { phrase, reasonAgainst } from "../../engine/phrase.ts";
import { term } from "../../engine/report.ts";
import type { Stage } from "../../engine/scenario/stage.ts";
import { read } from "../../engine/schema.ts";
import { D20 } from "./checks.ts";
import { conditionOf, zoneName } from "./ground.ts";
import { addMorale, setFree } from "./harm.ts";
import { moveTo } from "./movement.ts";
import { checkDefined, enlistCharacter } from "./muster.ts";
import { CharacterPlan, MORALE_LIMIT, Options, UnitPlan, ZoneSchema } from "./plan.ts";
import { because, unlessActive, unlessPhase } from "./refusals.ts";
import { close } from "./round.ts";
import { armyOf, characterOf, type State, unitOf } from "./state.ts";
import { isLost, livingSections, ownRow } from "./status.ts";
import { checkOwnTrait, noteTraits, traitIds, traitName, traitOf } from "./traits/catalog.ts";
import { abilitiesOf } from "./traits/holding.ts";
import { OwnTrait } from "./traits/vocabulary.ts";
import { ACTS_IN_A_TURN } from "./turns.ts";

/** The parts of a stage order that name traits. */
const Mentions = v.object({
  units: v.optional(v.array(UnitPlan), []),
  characters: v.optional(v.array(CharacterPlan), []),
});

const traits: Stage<State>["traits"] = {
  schema: OwnTrait,
  ranked: true,
  nameOf({ options }, trait) {
    const known = { options: read(Options, options) };
    return traitOf(known, "abilities", trait) && traitName(known, "abilities", trait);
  },
  learn(state, written, at) {
    const trait = read(OwnTrait, written, at);
    checkOwnTrait(
      "abilities",
      trait,
      traitIds(state, "abilities").map((id) => ({ id })),
      at,
    );
    state.options.abilities = [...(state.options.abilities ?? []), trait];
  },
  refusal: () => undefined,
  isOwn: (state, unit, trait) => Object.hasOwn(unitOf(state, unit).abilities ?? {}, trait),
  changed: (state, unit) => noteTraits(state, "abilities", abilitiesOf(unitOf(state, unit))),
};

const refresh: Stage<State>["refresh"] = {
  refusal(state, { kind, id }) {
    if (kind !== "unit") return phrase("celesia.refusal.leadersTurn");
    const unit = unitOf(state, id);
    return (
      unlessPhase(state, "action") ??
      unlessActive(unit) ??
      (unit.thisRound.hadTurn ? undefined : because("turnToCome", unit))
    );
  },
  resolve(state, { id }) {
    const unit = unitOf(state, id);
    Object.assign(unit.thisRound, { acts: ACTS_IN_A_TURN, hadTurn: false, melee: false, ranged: false });
    delete unit.lately?.used;
    delete unit.lately?.struck;
  },
};

const rally: Stage<State>["rally"] = {
  refusal(state, id, morale = 1) {
    const unit = unitOf(state, id);
    if (livingSections(unit).length === 0) return because("noneLeft", unit);
    return Math.abs(morale) > MORALE_LIMIT ? phrase("celesia.refusal.rallyMorale", { limit: MORALE_LIMIT }) : undefined;
  },
  resolve(state, id, morale, play) {
    const unit = unitOf(state, id);
    addMorale(unit, term("celesia.cause.rallied", (morale ?? Math.max(1, unit.morale)) - unit.morale), play);
    unit.state = "fighting";
    if (!unit.onField) moveTo(unit, ["center", ownRow(state, unit.army, 1)]);
    unit.onField = true;
  },
};

const changeSides: Stage<State>["changeSides"] = {
  refusal(state, id) {
    const unit = unitOf(state, id);
    return armyOf(state, unit.army).general === unit.leader ? because("loyal", unit) : undefined;
  },
  resolve(state, id) {
    const unit = unitOf(state, id);
    setFree(state, unit);
    if (unit.inside) unit.inside = false;
  },
};

export const stage: Stage<State> = {
  die: D20,
  spot: ZoneSchema,
  spotOf: (state, unit) => unitOf(state, unit).zone,
  spotName: (spot) => zoneName(read(ZoneSchema, spot)),
  presenceOf(state, id) {
    const unit = unitOf(state, id);
    if (unit.state === "fighting") return unit.onField ? "inPlay" : "away";
    return unit.state === "merged" ? "merged" : "lost";
  },
  isOut: (state, character) => isLost(characterOf(state, character)),
  charactersOf: (state, unit) => [unitOf(state, unit).leader],
  walls: ({ fortifications = [] }) =>
    fortifications.map((works) => {
      const { id, name, zone, army } = works;
      return { id, name: name || id, at: zone, army, breached: conditionOf(works) !== "intact" };
    }),
  wallsIn: ({ fortification }) => ({
    named: typeof fortification === "string" ? fortification : undefined,
    brought: [],
  }),
  unknownIn: (state, order) =>
    reasonAgainst(() => {
      const { units, characters } = read(Mentions, order);
      units.forEach(({ tactics, abilities = {} }, index) => {
        checkDefined(state, "tactics", tactics, ["units", index]);
        checkDefined(state, "abilities", Object.keys(abilities), ["units", index]);
      });
      characters.forEach(({ boons }, index) => checkDefined(state, "boons", boons, ["characters", index]));
    }),
  traits,
  phaseRefusal: (state) => unlessPhase(state, "tactical"),
  close,
  arrive: (state, army, character, at) => enlistCharacter(state, army, read(CharacterPlan, character, at), at),
  refresh,
  rally,
  changeSides,
};
