// Z10
import * as v from "valibot";
import { type Phrase, phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { diceNote, type Keep, type Note, note, sum, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf, whole } from "../../engine/schema.ts";
import { D20, NATURAL_SWING } from "./checks.ts";
import { attackContest } from "./contests.ts";
import { type Effect, hasEffect } from "./effects.ts";
import { addMorale, addPending, befall } from "./harm.ts";
import { because, unlessFree, unlessOnField } from "./refusals.ts";
import { armyOf, type State, type Unit, unitOf } from "./state.ts";
import { distance, isEngaged, opponentsOf, scaleOf } from "./status.ts";
import { act } from "./turns.ts";
import { attackTerms, defenseTerms, effectTerms, nonZero, type Reach, STRATEGY, strategyTerm } from "./values.ts";

export const PENALTY_PER_ZONE = -2;

export const ATTACK_SWING = { best: NATURAL_SWING, worst: 0 };
export const ADVANTAGE: Keep = { which: "highest", of: 2 };
export const DISADVANTAGE: Keep = { which: "lowest", of: 2 };

export const FLANKING = note(phrase("celesia.report.flanking"));

const WITHOUT_DICE: Record<string, string> = {
  "celesia.report.hit": "celesia.report.blind.hit",
  "celesia.report.miss": "celesia.report.blind.miss",
  "celesia.report.fumbled": "celesia.report.blind.fumbled",
};

export const attackNote = (text: Phrase): Note =>
  diceNote(text, phrase(WITHOUT_DICE[text.key] ?? text.key, { unit: text.values?.unit ?? "" }));

interface Blow {
  attacker: Unit;
  target: Unit;
  reach: Reach;
  extras: Term[];
  keep?: Keep;
}

interface Swing {
  face: number;
  total: number;
}

function rollToHit(state: State, { attacker, target, reach, extras, keep }: Blow, play: Play): Swing {
  const modifiers = [...attackTerms(state, attacker, reach, target), ...nonZero(extras)];
  const label = phrase(`celesia.check.${reach}`);
  const check = { sides: D20, by: unitRef(attacker.id), label, modifiers, keep, swing: ATTACK_SWING };
  const [{ face, total }] = play.roll([check]);
  if (face === 1) {
    attacker.fumblingIn = state.round + 1;
    play.report(attackNote(phrase("celesia.report.fumbled", { unit: check.by })));
  }
  return { face, total };
}

function casualtiesTerm(state: State, unit: Unit): Term {
  const { strategy } = armyOf(state, unit.army);
  return strategyTerm(strategy, STRATEGY[strategy].casualties);
}

function strikeFriends(state: State, { attacker, target }: Blow, { face, total }: Swing, play: Play): void {
  if (face === D20 || hasEffect(state, attacker, "noFriendlyFire")) return;
  for (const friend of opponentsOf(state, target)) {
    if (friend.state === "defeated" || (face !== 1 && total <= sum(defenseTerms(state, friend, attacker)))) continue;
    addPending(
      friend,
      [term("celesia.cause.friendlyFire", scaleOf(attacker)), casualtiesTerm(state, attacker)],
      1,
      play,
    );
    addMorale(friend, term("celesia.cause.friendlyFire", -1), play);
  }
}

function tacticCasualties(state: State, { attacker, target, reach }: Blow): Term[] {
  const { strategy } = armyOf(state, target.army);
  const inMelee = ({ meleeCasualtiesToMounted, meleeCasualtiesAgainst }: Effect) =>
    ((target.mounted ? meleeCasualtiesToMounted : 0) + (meleeCasualtiesAgainst?.[strategy] ?? 0)) * scaleOf(attacker);
  return effectTerms(state, attacker, reach === "melee" ? inMelee : ({ rangedCasualties }) => rangedCasualties);
}

export function strike(state: State, blow: Blow, play: Play): void {
  const { attacker, target } = blow;
  const swing = rollToHit(state, blow, play);
  if (blow.reach === "ranged") strikeFriends(state, blow, swing, play);

  const { face, total } = swing;
  const defense = sum(defenseTerms(state, target, attacker));
  const hits = face === D20 || (face !== 1 && total > defense);
  play.report(
    attackNote(
      phrase(hits ? "celesia.report.hit" : "celesia.report.miss", {
        unit: unitRef(target.id),
        total,
        defense: sealed(unitRef(target.id), "numbers", phrase("verbatim", { text: defense })),
      }),
    ),
  );
  if (!hits) return;

  if (target.state !== "defeated") {
    const causes = [
      term("celesia.cause.margin", total - defense),
      casualtiesTerm(state, attacker),
      casualtiesTerm(state, target),
    ];
    addPending(target, [...causes, ...tacticCasualties(state, blow)], face === D20 ? 1 : 0, play);
  } else if (attacker.soldiers * 2 >= target.soldiers) {
    befall(state, target, "destroyed", play);
  }
}

/** Why a unit may make no attack of this kind at all, not even a free one. */
export function unlessArmed(state: State, unit: Unit, reach: Reach): Phrase | undefined {
  if (unit.fumblingIn === state.round) return because("fumbling", unit);
  return reach === "melee" && hasEffect(state, unit, "noMelee") ? because("noMelee", unit) : undefined;
}

function engage(unit: Unit, target: Unit): void {
  if (unit.engagedWith.includes(target.id)) return;
  unit.engagedWith.push(target.id);
  target.engagedWith.push(unit.id);
}

const Attack = v.object({ unit: idOf("unit"), target: idOf("unit"), modifier: v.optional(whole) });
type Attack = v.InferOutput<typeof Attack>;

/** What the two attack orders share. `aim` and `blowFor` are each one's own. */
function attack(
  reach: Reach,
  aim: (unit: Unit, target: Unit) => Phrase | undefined,
  blowFor: (state: State, unit: Unit, target: Unit) => Pick<Blow, "extras" | "keep">,
) {
  return act<Attack>({
    schema: Attack,
    acts: 1,
    gmFields: ["modifier"],
    offers: (state, unit) =>
      state.units
        .filter(({ army, onField }) => army !== unit.army && onField && (reach === "melee" || unit.range !== null))
        .map((target) => ({ unit: unit.id, target: target.id })),
    headline: ({ unit, target }) =>
      phrase(`celesia.headline.${reach}`, { unit: unitRef(unit), target: unitRef(target) }),

    contest: (state, { unit, target }) => attackContest(state, unitOf(state, unit), unitOf(state, target), reach),

    refusal(state, unit, order) {
      const target = unitOf(state, order.target);
      if (unit.thisRound[reach]) return because("attackedAlready", unit);
      if (target.army === unit.army) return because("friend", target);
      return unlessArmed(state, unit, reach) ?? unlessOnField(target) ?? aim(unit, target);
    },

    resolve(state, attacker, order, play) {
      const target = unitOf(state, order.target);
      attacker.thisRound[reach] = true;
      const { extras, keep } = blowFor(state, attacker, target);
      if (reach === "melee" && keep === ADVANTAGE) play.report(FLANKING);
      if (reach === "melee" && !hasEffect(state, attacker, "skirmishes")) engage(attacker, target);
      strike(
        state,
        { attacker, target, reach, keep, extras: [...extras, term("celesia.term.gm", order.modifier ?? 0)] },
        play,
      );
    },
  });
}

function unlessInReach(unit: Unit, target: Unit): Phrase | undefined {
  const values = { target: unitRef(target.id) };
  if (distance(unit.zone, target.zone) > 0) return because("otherZone", unit, values);
  return isEngaged(unit) && !unit.engagedWith.includes(target.id)
    ? because("engagedElsewhere", unit, values)
    : undefined;
}

export const flanks = (unit: Unit, target: Unit): boolean => target.engagedWith.some((other) => other !== unit.id);

function meleeBlow(state: State, unit: Unit, target: Unit): Pick<Blow, "extras" | "keep"> {
  if (hasEffect(state, unit, "skirmishes"))
    return { extras: [], keep: flanks(unit, target) ? undefined : DISADVANTAGE };
  return { extras: [], keep: flanks(unit, target) ? ADVANTAGE : undefined };
}

function unlessInRange(unit: Unit, target: Unit): Phrase | undefined {
  if (unit.range === null) return because("noRange", unit);
  return (
    unlessFree(unit) ??
    (distance(unit.zone, target.zone) > unit.range
      ? because("outOfRange", unit, { target: unitRef(target.id) })
      : undefined)
  );
}

export const melee = attack("melee", unlessInReach, meleeBlow);

export const ranged = attack("ranged", unlessInRange, (_state, unit, target) => ({
  extras: [term("celesia.term.distance", PENALTY_PER_ZONE * distance(unit.zone, target.zone))],
}));
