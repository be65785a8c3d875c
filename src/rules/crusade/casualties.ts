// C19
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { type State, type Unit, unitOf } from "./state.ts";
import { hasBroken, hasTrait, stateOf } from "./status.ts";

const PERCENT_PER_MELEE_ROUND = 5;
const HEAVY_LOSS_PERCENT = 50;
const LOSSES_PER_DEATH = 10;

interface Casualties {
  wounded: number;
  killed: number;
  /** How the two numbers came about, a step a line. */
  working: Phrase[];
}

export function casualtiesOf(state: State, unit: Unit): Casualties {
  const { soldiers, meleeRounds, maxMorale } = unit;
  if (stateOf(unit) === "wiped") {
    return { wounded: 0, killed: soldiers, working: [phrase("crusade.working.wiped")] };
  }
  // C26
  if (hasTrait(unit, "solo")) return { wounded: 0, killed: 0, working: [phrase("crusade.working.solo")] };
  const percentOfSoldiers = (percent: number) => Math.floor((soldiers * percent) / 100);
  const working: Phrase[] = [];

  const melee = percentOfSoldiers(PERCENT_PER_MELEE_ROUND * meleeRounds);
  if (meleeRounds > 0) working.push(phrase("crusade.working.melee", { count: meleeRounds, melee }));

  const lost = maxMorale - unit.lowestMorale;
  const percent = lost * 2 <= maxMorale ? state.options.lightLossPercent : HEAVY_LOSS_PERCENT;
  const losses = lost === 0 ? 0 : percentOfSoldiers(percent);
  const killed = Math.floor(losses / LOSSES_PER_DEATH);
  if (lost > 0) working.push(phrase("crusade.working.losses", { lost, maxMorale, percent, losses, killed }));

  if (melee + losses > soldiers) working.push(phrase("crusade.working.capped", { soldiers }));
  const wounded = Math.min(soldiers, melee + losses) - killed;

  // S6: a rally brings nobody back to life.
  const cutDown = stateOf({ morale: unit.lowestMorale }) === "shattered" ? Math.floor(wounded / 2) : 0;
  if (cutDown > 0) working.push(phrase("crusade.working.shattered", { wounded, cutDown }));
  return { wounded: wounded - cutDown, killed: killed + cutDown, working };
}

export function tollOn(state: State, id: string): { casualties: number; survives: boolean } {
  const unit = unitOf(state, id);
  const { wounded, killed } = casualtiesOf(state, unit);
  return { casualties: wounded + killed, survives: !hasBroken(unit) };
}
