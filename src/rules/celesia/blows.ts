// Z10, Z20, Z22, Z26, Z31: one attack on a unit, whatever set it off.
import { phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { graveNote, note, sum, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { D20 } from "./checks.ts";
import { ENGINE, engineName } from "./ground.ts";
import { addPending, befall, engage, loseMorale } from "./harm.ts";
import type { Engine } from "./plan.ts";
import { attackOn, FRONTAL, hasAtHand, SHOT, unlessMayAttack, wallAround } from "./reach.ts";
import { armyOf, lately, type State, type Unit } from "./state.ts";
import { distance, isActive, opponentsOf, scaleOf } from "./status.ts";
import { attackNote, distanceTerm, EVEN, hits, leaningOf, type Swing, swingAt } from "./swing.ts";
import { secretName } from "./traits/catalog.ts";
import type { Attack, Reach } from "./traits/conditions.ts";
import { hasGrant, type Source, sourcesOf, sourceTerm, traitTerms } from "./traits/figures.ts";
import { hasBoon, tacticRules } from "./traits/holding.ts";
import { giftsFor, giveMarks, spendOnAttack } from "./traits/marks.ts";
import { attackTerms, defenseTerms, namedTerm, nonZero, STRATEGY, strategyTerm } from "./values.ts";

interface Blow {
  attacker: Unit;
  target: Unit;
  reach: Reach;
  extras: Term[];
  /** Set on the free attacks of Z11 and of `pursuit`, which roll one die and engage nobody. */
  free?: boolean;
  engine?: Engine;
}

/** Z20: the sally and the escalade. */
function crossWalls(state: State, { attacker, target, free }: Blow, play: Play): void {
  const unit = unitRef(attacker.id);
  if (attacker.inside && !attacker.engagedWith.includes(target.id)) {
    attacker.inside = false;
    play.report(note(phrase("celesia.report.sally", { unit })));
  }
  if (free || !wallAround(state, target) || attacker.lately?.escalade) return;
  if (hasGrant(state, attacker, "flies") || hasAtHand(state, attacker, "siegeTower")) return;
  lately(attacker).escalade = true;
  play.report(note(phrase("celesia.report.escalade", { unit })));
}

function casualtiesTerm(state: State, unit: Unit): Term {
  const { strategy } = armyOf(state, unit.army);
  return strategyTerm(strategy, STRATEGY[strategy].casualties);
}

/** Where both armies follow one strategy, the target's term says whose it is, or a card would seem to count it twice. */
function strategyTerms(state: State, attacker: Unit, target: Unit): Term[] {
  const isShared = armyOf(state, attacker.army).strategy === armyOf(state, target.army).strategy;
  const own = casualtiesTerm(state, target);
  return [
    casualtiesTerm(state, attacker),
    isShared ? term("celesia.cause.targetsStrategy", own.amount, own.values) : own,
  ];
}

function strikeFriends(state: State, { attacker, target }: Blow, { face, total }: Swing, play: Play): void {
  if (face === D20 || hasBoon(state, attacker, "sharpshooter")) return;
  for (const friend of opponentsOf(state, target)) {
    if (friend.state === "defeated" || (face !== 1 && total <= sum(defenseTerms(state, friend, attacker, SHOT))))
      continue;
    addPending(
      friend,
      [term("celesia.cause.friendlyFire", scaleOf(attacker)), casualtiesTerm(state, attacker)],
      1,
      play,
    );
    loseMorale(state, friend, term("celesia.cause.friendlyFire", -1), play);
  }
}

function casualtiesOf(state: State, { attacker, target, engine }: Blow, attack: Attack, margin: number): Term[] {
  const causes = [term("celesia.cause.margin", margin)];
  if (engine) causes.push(namedTerm(engineName(engine), margin));
  causes.push(
    ...strategyTerms(state, attacker, target),
    ...traitTerms(state, attacker, "deals", target, attack),
    ...traitTerms(state, target, "takes", attacker, attack),
  );
  const halve = (halver: Source | undefined) => {
    if (halver) causes.push(sourceTerm(state, halver, -Math.ceil(Math.max(0, sum(causes)) / 2)));
  };
  halve(sourcesOf(state, attacker, "halfDealt", target, attack)[0]);
  halve(sourcesOf(state, target, "halfTaken", attacker, attack)[0]);
  return causes;
}

/** Z36: `siegebreaker`. */
function breakEngine(state: State, { attacker, target }: Blow, modifiers: Term[], defense: number, play: Play): void {
  if (!target.engine || !tacticRules(state, attacker, "siegebreaker")) return;
  const values = { unit: unitRef(target.id), engine: engineName(target.engine) };
  const label = phrase("celesia.check.wreck", { name: secretName(state, attacker.id, "tactics", "siegebreaker") });
  const [{ total }] = play.roll([{ sides: D20, by: unitRef(attacker.id), label, modifiers }]);
  if (total > defense) target.engine = null;
  play.report(
    total > defense
      ? graveNote(phrase("celesia.report.wrecked", values))
      : note(phrase("celesia.report.unwrecked", values)),
  );
}

function verdictOn({ id }: Unit, hit: boolean, total: number, defense: number) {
  const unit = unitRef(id);
  const values = { unit, total, defense: sealed(unit, "numbers", phrase("verbatim", { text: defense })) };
  return attackNote(phrase(hit ? "celesia.report.hit" : "celesia.report.miss", values));
}

/** Gives whether it hit. Every condition is tested before the two engage, so that `facing` tells an opening attack. */
export function strike(state: State, blow: Blow, play: Play): boolean {
  const { attacker, target, reach, free, engine } = blow;
  if (reach === "melee") crossWalls(state, blow, play);
  spendOnAttack(state, attacker);
  const attack = free ? FRONTAL : attackOn(attacker, target, reach);
  const modifiers = attackTerms(state, attacker, reach, target, attack);
  if (engine) modifiers.push(namedTerm(engineName(engine), ENGINE[engine].ucr));
  modifiers.push(...nonZero([distanceTerm(distance(attacker.zone, target.zone)), ...blow.extras]));
  const defense = sum(defenseTerms(state, target, attacker, attack));

  const swing = swingAt(
    state,
    attacker,
    reach,
    modifiers,
    free ? EVEN : leaningOf(state, attacker, target, attack),
    play,
  );
  if (reach === "ranged") strikeFriends(state, blow, swing, play);
  const hit = hits(swing, defense);
  play.describe(() => verdictOn(target, hit, swing.total, defense));

  const wounds = hit && target.state !== "defeated";
  const causes = wounds ? casualtiesOf(state, blow, attack, swing.total - defense) : [];
  const gifts = wounds ? giftsFor(state, attacker, target, "hit", attack) : [];
  if (reach === "melee" && !free && !hasGrant(state, attacker, "noEngage", target, attack)) engage(attacker, target);

  if (wounds) {
    addPending(target, causes, swing.face === D20 ? 1 : 0, play);
    giveMarks(state, attacker, target, gifts, play);
    breakEngine(state, blow, modifiers, defense, play);
  } else if (hit) {
    if (attacker.solo || attacker.soldiers * 2 >= target.soldiers) befall(state, target, "destroyed", play);
  } else if (engine && swing.face !== 1 && target.state !== "defeated") {
    addPending(target, [namedTerm(engineName(engine), 1)], 0, play);
  }
  return hit;
}

/** Z26: the attacks that were held for this unit, at the end of an order of its own. */
export function springHolds(state: State, target: Unit, play: Play): void {
  for (const attacker of state.units) {
    const hold = attacker.lately?.hold;
    if (!hold || attacker.army === target.army || !isActive(attacker) || (hold.target ?? target.id) !== target.id)
      continue;
    const reach = hold.attack;
    if (unlessMayAttack(state, attacker, target, reach)) continue;
    delete lately(attacker).hold;
    play.report(note(phrase("celesia.report.sprung", { unit: unitRef(attacker.id), target: unitRef(target.id) })));
    strike(state, { attacker, target, reach, extras: [] }, play);
  }
}
