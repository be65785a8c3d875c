// Keeps the best of the attacks that a unit weighs.
import { phrase } from "../../../engine/phrase.ts";
import { charge, fight, findsFlank } from "../melee.ts";
import { bombard, shoot } from "../missiles.ts";
import type { State, Unit } from "../state.ts";
import { firesMissiles } from "../status.ts";
import { type Clash, hasEffects } from "../traits.ts";
import type { Advice } from "./advice.ts";
import { type Estimate, Lookout, ofFriend } from "./intelligence.ts";
import { EVEN, type Matchup, matchupOf } from "./matchup.ts";

/** The attacks that have a unit for their target. */
type Attack = "charge" | "fight" | "shoot" | "bombard";

const ruleOf = (attack: Attack) =>
  attack === "charge" ? charge : attack === "fight" ? fight : attack === "shoot" ? shoot : bombard;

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
  readonly own: Estimate;
  readonly lookout: Lookout;
  readonly #hasEffects: boolean;
  /** An attack on a unit is soon outdone by the next, so it is put into words only when it is asked for. */
  #best: Attack | Advice | undefined;
  #target: Unit;

  constructor(
    readonly state: State,
    readonly unit: Unit,
    public gain: number,
    private readonly isCareful: boolean,
  ) {
    this.own = ofFriend(state, unit);
    this.lookout = new Lookout(state, unit.army);
    this.#hasEffects = hasEffects(state, unit);
    this.#target = unit;
  }

  matchup(target: Unit, kind: Clash["kind"]): Readonly<Matchup> {
    return this.#hasEffects || hasEffects(this.state, target) ? matchupOf(this.state, this.unit, target, kind) : EVEN;
  }

  #refuses(attack: Attack, target: Unit): boolean {
    return ruleOf(attack).refusal(this.state, { unit: this.unit.id, target: target.id }) !== undefined;
  }

  consider(attack: Attack, target: Unit, gain: number): void {
    if (gain <= this.gain || (this.isCareful && this.#refuses(attack, target))) return;
    this.gain = gain;
    this.#best = attack;
    this.#target = target;
  }

  /** For an attack on a wall or a section, which is known to be open and to gain more. */
  keep(order: Advice["order"], gain: number, reason: string): void {
    this.gain = gain;
    this.#best = { order, reason: phrase(reason) };
  }

  get isRefused(): boolean {
    return typeof this.#best === "string" && this.#refuses(this.#best, this.#target);
  }

  get advice(): Advice | undefined {
    const best = this.#best;
    if (typeof best !== "string") return best;
    const order = { order: best, unit: this.unit.id, target: this.#target.id };
    return { order, reason: phrase(reasonFor(this.state, best, this.unit, this.#target)) };
  }
}
