// The round in which a battle turned, and what turned it.
import { armyRef, type Value } from "../../engine/phrase.ts";
import { isTold, weightOf } from "./course.ts";
import type { Happening } from "./happenings.ts";
import type { Teller } from "./teller.ts";
import type { Tide } from "./tide.ts";

/** A lead or a swing of fewer points of percent than this is too slight to speak of. */
const SLIGHT = 5;
/** With a lead of so many, an army has the battle in hand. */
const DECISIVE = 25;

interface Turn {
  /** Its place among the tide's rounds. */
  place: number;
  army: string;
  kind: "comeback" | "won" | "inVain" | "drawn";
}

function leadsOf({ armies: [one, other] }: Tide, army: string): number[] {
  const sign = one?.id === army ? 1 : -1;
  return one?.percents.map((percent, place) => sign * (percent - (other?.percents[place] ?? 0))) ?? [];
}

/** The last blows against an army that is already beaten turn nothing, so they count for less. */
function greatestGain(tide: Tide, army: string) {
  const swings = leadsOf(tide, army).map((lead, place, leads) => {
    const before = leads[place - 1] ?? lead;
    const gain = lead - before < SLIGHT ? 0 : lead - before;
    return { army, place, gain: gain / (before >= DECISIVE ? 4 : place === leads.length - 1 ? 2 : 1) };
  });
  return swings.reduce((best, swing) => (swing.gain > best.gain ? swing : best));
}

function turnOf(tide: Tide, winner: string | null): Turn | undefined {
  const gains = tide.armies.map(({ id }) => greatestGain(tide, id)).filter(({ gain }) => gain > 0);
  const [greatest] = gains.toSorted((one, other) => other.gain - one.gain);
  if (!greatest) return undefined;
  if (winner === null) return { ...greatest, kind: "drawn" };
  const leads = leadsOf(tide, winner);
  const lastBehind = leads.findLastIndex((lead) => lead <= 0);
  const isAhead = lastBehind < leads.length - 1;
  const hasTrailed = leads.slice(1).some((lead) => lead <= -SLIGHT);
  if (hasTrailed && isAhead) return { army: winner, place: lastBehind + 1, kind: "comeback" };
  // A scenario can be won by the weaker army. Then the story is that of the enemy's best chance.
  const turn = gains.find(({ army }) => (army === winner) === isAhead) ?? greatest;
  return { ...turn, kind: turn.army === winner ? "won" : "inVain" };
}

const CAUSES = new Set<Happening["kind"]>([
  "unitBreaks",
  "relief",
  "turncoat",
  "rally",
  "wallFalls",
  "duelWon",
  "deedWon",
]);

/** The weightiest thing that went an army's way in some rounds, such as "the Legion lost the Pikes". */
function causeOf(teller: Teller, army: string, after: number, until: number) {
  const helpful = teller.annals.happenings.filter(
    ({ kind, gainer, round }) => CAUSES.has(kind) && gainer === army && round > after && round <= until,
  );
  const cause = helpful.toSorted((one, other) => weightOf(other) - weightOf(one)).find((one) => isTold(teller, one));
  if (!cause) return undefined;
  const { kind, entry, round, what = "" } = cause;
  const alike = kind === "unitBreaks" ? helpful.filter((one) => one.kind === kind && one.round === round) : [cause];
  const inSight = alike.flatMap(({ who }) => who).filter((ref) => teller.sees(ref, entry));
  const units = inSight.filter((ref) => ref.kind === "unit");
  const who: Value = teller.few(kind === "relief" && units.length > 0 ? units : inSight);
  const enemy = armyRef(teller.final.armies.find(({ id }) => id !== army)?.id ?? army);
  const slots = { who, enemy, what: kind === "wallFalls" ? teller.place(what) : what };
  return { round, words: teller.words(`chronicle.cause.${kind}`, slots, entry) };
}

/** The greater part of a swing: the enemy's loss, or an army's own gain. */
function figuresOf(teller: Teller, { armies }: Tide, { army, place }: Turn): string[] {
  const [most] = armies
    .map((one) => {
      const [before = 0, after = 0] = one.percents.slice(place - 1);
      return { ...one, before, after, swing: one.id === army ? after - before : before - after };
    })
    .sort((one, other) => other.swing - one.swing);
  if (!most || most.blind) return [];
  const percent = (value: number) =>
    most.rough && value % 100 > 0
      ? teller.words("chronicle.roughPercent", { value: SLIGHT * Math.max(1, Math.round(value / SLIGHT)) })
      : teller.words("chronicle.percent", { value });
  const key =
    most.id === army ? "chronicle.turn.rose" : most.after > 0 ? "chronicle.turn.fell" : "chronicle.turn.vanished";
  return [teller.sentence(key, { army: armyRef(most.id), before: percent(most.before), after: percent(most.after) })];
}

export function turningPointOf(teller: Teller, tide: Tide) {
  const turn = turnOf(tide, teller.final.winner);
  if (!turn) {
    const isBlind = tide.armies.some(({ blind, rough }) => blind || rough);
    return { text: teller.sentence(isBlind ? "chronicle.turn.unseen" : "chronicle.turn.none") };
  }
  const { place, army, kind } = turn;
  const [after = 0, until = 0] = tide.rounds.slice(place - 1);
  const cause = causeOf(teller, army, after, until);
  const when =
    cause || until - after === 1
      ? teller.when(cause?.round ?? until)
      : teller.words("chronicle.betweenRounds", { first: after + 1, last: until });
  const slots = {
    army: armyRef(army),
    when: cause ? teller.words("chronicle.turn.with", { when, cause: cause.words }) : when,
  };
  const hasSequel = kind === "comeback" ? place < tide.rounds.length - 1 : kind !== "won";
  const sequel = hasSequel ? [teller.sentence(`chronicle.sequel.${kind}`)] : [];
  return {
    place,
    side: teller.sideOf(army),
    text: [teller.sentence(`chronicle.turn.${kind}`, slots), ...figuresOf(teller, tide, turn), ...sequel].join(" "),
  };
}
