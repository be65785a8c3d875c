// Z9, Z22, Z26: the orders that attack a unit, or hold an attack back.
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { term } from "../../engine/report.ts";
import { flag, idOf, whole } from "../../engine/schema.ts";
import { springHolds, strike } from "./blows.ts";
import { attackContest } from "./contests.ts";
import { engineName, readyEngineOf, throwOf } from "./ground.ts";
import { attackOn, enemiesOnField, SHOT, unlessEnemy, unlessMayAttack, unlessMayShoot } from "./reach.ts";
import { because, unlessFree, unlessOnField } from "./refusals.ts";
import { driveBack, unlessMayDrive } from "./shifts.ts";
import { lately, ReachSchema, type State, type Unit, unitOf } from "./state.ts";
import type { Reach } from "./traits/conditions.ts";
import { hasGrant, rangeOf } from "./traits/figures.ts";
import { tacticRules } from "./traits/holding.ts";
import { act, ACTS_IN_A_TURN } from "./turns.ts";

const Attack = v.object({ unit: idOf("unit"), target: idOf("unit"), modifier: v.optional(whole) });
type Attack = v.InferOutput<typeof Attack>;

export const gmTerm = (modifier = 0) => term("celesia.term.gm", modifier);

const atEachEnemy = (state: State, unit: Unit) =>
  enemiesOnField(state, unit).map(({ id }) => ({ unit: unit.id, target: id }));

const headlineOf = (name: string, { unit, target }: Attack) =>
  phrase(`celesia.headline.${name}`, { unit: unitRef(unit), target: unitRef(target) });

const contestFor =
  (reach: Reach) =>
  (state: State, { unit, target }: Attack) =>
    attackContest(state, unitOf(state, unit), unitOf(state, target), reach);

const unlessFirst = (unit: Unit, reach: Reach) =>
  unit.thisRound[reach] ? because("attackedAlready", unit) : undefined;

export const unlessYetToAttack = (unit: Unit): Phrase | undefined =>
  unit.thisRound.melee || unit.thisRound.ranged ? because("attackedBefore", unit) : undefined;

const mayStrikeAgain = (state: State, unit: Unit, target: Unit) =>
  !unit.lately?.struck?.includes(target.id) &&
  hasGrant(state, unit, "secondMelee", target, attackOn(unit, target, "melee"));

const Melee = v.object({ ...Attack.entries, drive: v.optional(flag) });

export const melee = act<v.InferOutput<typeof Melee>>({
  schema: Melee,
  acts: (_state, _unit, { drive }) => (drive ? ACTS_IN_A_TURN : 1),
  gmFields: ["modifier"],
  offers(state, unit) {
    const attacks = atEachEnemy(state, unit);
    return tacticRules(state, unit, "driveBack")
      ? [...attacks, ...attacks.map((one) => ({ ...one, drive: true }))]
      : attacks;
  },
  headline: (order) => headlineOf(order.drive ? "drive" : "melee", order),
  contest: contestFor("melee"),

  refusal(state, unit, order) {
    const target = unitOf(state, order.target);
    return (
      (unit.thisRound.melee && mayStrikeAgain(state, unit, target) ? undefined : unlessFirst(unit, "melee")) ??
      unlessEnemy(unit, target) ??
      (order.drive ? unlessMayDrive(state, unit) : undefined) ??
      unlessMayAttack(state, unit, target, "melee")
    );
  },

  resolve(state, attacker, order, play) {
    const target = unitOf(state, order.target);
    attacker.thisRound.melee = true;
    if (state.wideTraits) lately(attacker).struck = [...(attacker.lately?.struck ?? []), target.id];
    const hit = strike(state, { attacker, target, reach: "melee", extras: [gmTerm(order.modifier)] }, play);
    if (order.drive && hit && attacker.engagedWith.includes(target.id)) driveBack(state, attacker, target, play);
    springHolds(state, attacker, play);
  },
});

export const ranged = act<Attack>({
  schema: Attack,
  acts: (state, unit, { target }) => (hasGrant(state, unit, "freeShot", unitOf(state, target), SHOT) ? 0 : 1),
  gmFields: ["modifier"],
  offers: (state, unit) => (rangeOf(state, unit) === null ? [] : atEachEnemy(state, unit)),
  headline: (order) => headlineOf("ranged", order),
  contest: contestFor("ranged"),

  refusal(state, unit, order) {
    const target = unitOf(state, order.target);
    return unlessFirst(unit, "ranged") ?? unlessEnemy(unit, target) ?? unlessMayAttack(state, unit, target, "ranged");
  },

  resolve(state, attacker, { target, modifier }, play) {
    attacker.thisRound.ranged = true;
    strike(state, { attacker, target: unitOf(state, target), reach: "ranged", extras: [gmTerm(modifier)] }, play);
    springHolds(state, attacker, play);
  },
});

export const operate = act<Attack>({
  schema: Attack,
  acts: 1,
  gmFields: ["modifier"],
  offers: (state, unit) => (throwOf(unit) > 0 ? atEachEnemy(state, unit) : []),
  headline: (order) => headlineOf("operate", order),
  contest: contestFor("ranged"),

  refusal(state, unit, order) {
    const target = unitOf(state, order.target);
    if (!unit.engine || throwOf(unit) === 0) return because("noThrower", unit);
    if (!readyEngineOf(unit)) return because("notReady", unit, { engine: engineName(unit.engine) });
    return (
      unlessFirst(unit, "ranged") ?? unlessEnemy(unit, target) ?? unlessMayShoot(state, unit, target, throwOf(unit))
    );
  },

  resolve(state, attacker, order, play) {
    attacker.thisRound.ranged = true;
    const [target, engine] = [unitOf(state, order.target), readyEngineOf(attacker)];
    strike(state, { attacker, target, reach: "ranged", engine, extras: [gmTerm(order.modifier)] }, play);
    springHolds(state, attacker, play);
  },
});

const Hold = v.object({ unit: idOf("unit"), attack: ReachSchema, target: v.optional(idOf("unit")) });

export const hold = act<v.InferOutput<typeof Hold>>({
  schema: Hold,
  acts: ACTS_IN_A_TURN,
  offers: (state, unit) =>
    ReachSchema.options
      .filter((attack) => attack === "melee" || rangeOf(state, unit) !== null)
      .flatMap((attack) => [{ unit: unit.id }, ...atEachEnemy(state, unit)].map((aimed) => ({ ...aimed, attack }))),
  headline: ({ unit, attack, target }) =>
    phrase(`celesia.headline.hold.${attack}`, {
      unit: unitRef(unit),
      target: target === undefined ? phrase("celesia.anyEnemy") : unitRef(target),
    }),

  refusal(state, unit, order) {
    const early = unlessFree(unit) ?? unlessYetToAttack(unit);
    if (early) return early;
    if (order.attack === "ranged" && rangeOf(state, unit) === null) return because("noRange", unit);
    const target = order.target === undefined ? undefined : unitOf(state, order.target);
    return target && (unlessEnemy(unit, target) ?? unlessOnField(target));
  },

  resolve(_state, unit, { attack, target }) {
    lately(unit).hold = target === undefined ? { attack } : { attack, target };
  },
});
