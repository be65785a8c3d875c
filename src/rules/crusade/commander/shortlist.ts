// Keeps the best of the attacks that a unit weighs.
import { phrase } from "../../../engine/phrase.ts";
import { charge, fight, findsFlank } from "../melee.ts";
import { bombard, shoot } from "../missiles.ts";
import type { State, Unit } from "../state.ts";
import { firesMissiles } from "../status.ts";
import type { Clash } from "../traits.ts";
import type { Advice } from "./advice.ts";
import { type Estimate, Lookout, ofFriend } from "./intelligence.ts";
import { EVEN, hasEffects, type Matchup, matchupOf } from "./matchup.ts";

/** The attacks that have a unit for their target. */
const RULES = { charge, fight, shoot, bombard };
type Attack = keyof typeof RULES;

function reasonFor(state: State, attack: Attack, unit: Unit, target: Unit): string {
  if (attack === "fight") return "crusade.reason.fight";
  if (attack === "shoot") return "crusade.reason.shoot";
  if (attack === "bombard")
    return target.type === "artillery" ? "crusade.reason.counterBattery" : "crusade.reason.bombard";
  if (findsFlank(state, unit, target)) return "crusade.reason.flank";
  if (target.thisRound.bombarded) return "crusade.reason.shaken";
  return firesMissiles(target) ? "crusade.reason.silence" : "crusade.reason.charge";
}

/** A careful one passes over the attacks that the rules refuse. */
export class Shortlist {
  advice: Advice | undefined;
  readonly own: Estimate;
  readonly lookout: Lookout;
  readonly #hasEffects: boolean;

  constructor(
    readonly state: State,
    readonly unit: Unit,
    public gain: number,
    private readonly isCareful: boolean,
  ) {
    this.own = ofFriend(state, unit);
    this.lookout = new Lookout(state, unit.army);
    this.#hasEffects = hasEffects(state, unit);
  }

  matchup(target: Unit, kind: Clash["kind"]): Readonly<Matchup> {
    return this.#hasEffects || hasEffects(this.state, target) ? matchupOf(this.state, this.unit, target, kind) : EVEN;
  }

  consider(attack: Attack, target: Unit, gain: number): void {
    if (gain <= this.gain) return;
    const { state, unit } = this;
    const order = { order: attack, unit: unit.id, target: target.id };
    if (this.isCareful && RULES[attack].refusal(state, order)) return;
    this.keep(order, gain, reasonFor(state, attack, unit, target));
  }

  keep(order: Advice["order"], gain: number, reason: string): void {
    this.gain = gain;
    this.advice = { order, reason: phrase(reason) };
  }
}
