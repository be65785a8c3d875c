// How much of each army's strength stood in the field, round by round, as far as the reader could tell.
import { unitRef } from "../../engine/phrase.ts";
import { totalOf } from "../../engine/total.ts";
import type { Veil } from "../../engine/view.ts";
import { chartedRounds } from "../chart.ts";
import type { Reading } from "./annals.ts";
import type { Teller } from "./teller.ts";

/** A unit whose numbers are secret is judged in this many steps, as on its tile. */
const ROUGH_STEPS = 4;

interface Estimate {
  army: string;
  /** From 0 to 1. */
  part: number;
  /** Its full strength, unless that is secret. */
  full: number | undefined;
  /** Set where not even roughly how it fared is known. */
  blind: boolean;
}

export interface Tide {
  /** The rounds at whose end it is measured. 0 is the start. */
  rounds: number[];
  armies: { id: string; percents: number[]; rough: boolean; blind: boolean }[];
}

function estimate({ army, left, full, presence }: Reading, veil: Veil, earlier: Estimate | undefined): Estimate {
  const known = { army, full: veil.numbers ? undefined : full, blind: false };
  if (presence !== "inPlay") return { ...known, part: 0 };
  if (veil.health) return { ...known, part: earlier?.part || 1, blind: true };
  const part = Math.min(1, left / full);
  return { ...known, part: veil.numbers ? Math.ceil(part * ROUGH_STEPS) / ROUGH_STEPS : part };
}

/** For each of some rounds, what was known of every unit that had been seen. One that is out of sight is as last seen. */
function estimatesAt(teller: Teller, rounds: readonly number[]): Estimate[][] {
  const { readings } = teller.annals;
  const { played } = teller.battle.log;
  const [standing, known] = [new Map<string, Reading>(), new Map<string, Estimate>()];
  let lastRound = -1;
  return rounds.map((round) => {
    // The last round takes in whatever came after it.
    const until = round === rounds.at(-1) ? Infinity : round;
    const done = readings.filter((reading) => reading.round > lastRound && reading.round <= until);
    lastRound = round;
    for (const reading of done) standing.set(reading.unit, reading);
    const { veil } = teller.at(played.findLast((entry) => entry.round <= until) ?? played[0]);
    for (const [unit, reading] of standing) {
      const own = veil(unitRef(unit));
      if (reading.presence === "merged") known.delete(unit);
      else if (!own.hidden) known.set(unit, estimate(reading, own, known.get(unit)));
    }
    return [...known.values()];
  });
}

/** 100% is the most that an army ever had, so one that awaits relief begins lower. */
export function tideOf(teller: Teller): Tide {
  const rounds = chartedRounds(teller.rounds);
  const estimates = estimatesAt(teller, rounds);
  const armies = teller.final.armies.map(({ id }) => {
    const samples = estimates.map((units) => units.filter(({ army }) => army === id));
    const rough = samples.some((units) => units.some(({ full }) => full === undefined));
    const weightOf = ({ full = 1 }: Estimate) => (rough ? 1 : full);
    const most = Math.max(1, ...samples.map((units) => totalOf(units.map(weightOf))));
    const percents = samples.map((units) => (100 * totalOf(units.map((unit) => unit.part * weightOf(unit)))) / most);
    return {
      id,
      percents: percents.map((percent) => (percent > 0 ? Math.max(1, Math.round(percent)) : 0)),
      rough,
      blind: samples.some((units) => units.some(({ blind }) => blind)),
    };
  });
  return { rounds, armies };
}
