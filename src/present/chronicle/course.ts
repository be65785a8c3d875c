// The course of a battle: its weightiest moments, round by round.
import { MOMENT_KINDS } from "../../displays/moments.ts";
import { armyRef, type Ref } from "../../engine/phrase.ts";
import type { Blow } from "./occasions.ts";
import type { Happening } from "./happenings.ts";
import { firstOf, type Teller } from "./teller.ts";

/** As many as a table will sit still for. */
const MOST_SENTENCES = 12;
/** An event's own text is quoted if it is no longer than this. */
const LONGEST_QUOTE = 240;
/** The first and the last unit to fall are worth more than those between. */
const FIRST_OR_LAST = 3;

export function weightOf({ kind }: Happening): number {
  if (kind === "withdrawal") return 2;
  return kind === "event" ? MOMENT_KINDS.objective.weight : MOMENT_KINDS[kind].weight;
}

/** These are public whoever had a hand in them. */
const PUBLIC = new Set<Happening["kind"]>(["event", "objective", "wallFalls", "wallTaken", "deedWon", "deedLost"]);

export const isTold = (teller: Teller, { kind, who, what = [], entry }: Happening): boolean =>
  PUBLIC.has(kind) || (who.some((ref) => teller.sees(ref, entry)) && teller.sees(what, entry));

/** Such as "broke and ran". A single creature has no last soldier, and does not scatter. */
export function fallWords(teller: Teller, unit: Ref, fate = ""): string {
  if (!teller.isAlone(unit)) return teller.words(fate);
  return teller.words(/slain|defeated/.test(fate) ? "chronicle.fall.felled" : "chronicle.fall.fled");
}

function howOf(teller: Teller, { entry, blow }: Happening): string | undefined {
  if (!blow) return undefined;
  const { by, manner, repulsed } = blow;
  if (blow.entry !== entry) {
    const key = manner === "volley" || manner === "barrage" ? "chronicle.after.fire" : "chronicle.after.attack";
    return teller.words(key, { by }, blow.entry);
  }
  return teller.words(
    repulsed && manner === "charge" ? "chronicle.how.repulsed" : `chronicle.how.${manner}`,
    { by },
    entry,
  );
}

function fallSentence(teller: Teller, fall: Happening, rank: "first" | "last" | undefined): string {
  const [unit] = fall.who;
  if (!unit) return "";
  const [fate, how] = [fallWords(teller, unit, fall.fate), howOf(teller, fall)];
  const slots = { unit, fate, how, fell: how ? teller.words("chronicle.fallHow", { fate, how }) : fate };
  const key = rank ? `chronicle.course.${rank}` : how ? "chronicle.course.unitBreaks" : "chronicle.course.unaided";
  return teller.sentence(key, slots, fall.entry);
}

function sentenceOf(teller: Teller, happening: Happening): string {
  const { kind, entry, what = "", text } = happening;
  const inSight = happening.who.filter((ref) => teller.sees(ref, entry));
  const units = inSight.filter((ref) => ref.kind === "unit");
  const army = armyRef(happening.army ?? happening.gainer ?? "");
  const who = teller.few(kind === "relief" && units.length > 0 ? units : inSight);
  const say = (key: string, slots = {}) =>
    teller.sentence(key, { who: who.length > 0 ? who : army, army, what, ...slots }, entry);
  if (kind === "wallTaken") return say("chronicle.course.wallTaken", { what: teller.place(what) });
  if (kind === "wallFalls")
    return say(who.length > 0 ? "chronicle.course.wallFalls" : "chronicle.course.wallGives", {
      what: teller.place(what),
    });
  const quote = text && teller.label(text).trim();
  return quote && quote.length <= LONGEST_QUOTE
    ? say("chronicle.course.quote", { quote })
    : say(`chronicle.course.${kind}`);
}

function firstBlood(teller: Teller, { by, victim, manner, repulsed, entry }: Blow): string {
  const key = repulsed && manner === "charge" ? "chronicle.blood.repulsed" : "chronicle.blood.struck";
  return teller.sentence(key, { by, victim, means: teller.words(`chronicle.means.${manner}`) }, entry);
}

/** Of those that weigh the same, each round has one before any has two, and they are taken from the whole battle. */
function weightiest(told: Happening[], weigh: (one: Happening) => number): Set<Happening> {
  const counts = new Map<string, number>();
  const ranked = told.map((happening) => {
    const key = `${happening.round} ${happening.kind}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return { happening, weight: weigh(happening) - (counts.get(key) ?? 0) / 2 };
  });
  const least = ranked.map(({ weight }) => weight).sort((one, other) => other - one)[MOST_SENTENCES];
  if (least === undefined) return new Set(told);
  const sure = ranked.filter(({ weight }) => weight > least);
  const tied = ranked.filter(({ weight }) => weight === least);
  const room = MOST_SENTENCES - sure.length;
  const spread = Array.from({ length: room }, (_one, place) => tied[Math.floor(((place + 0.5) * tied.length) / room)]);
  return new Set([...sure, ...spread].flatMap((one) => one?.happening ?? []));
}

export function courseOf(teller: Teller): { round: number; label: string; text: string }[] {
  const told = teller.annals.happenings.filter((one) => isTold(teller, one));
  const falls = told.filter(({ kind }) => kind === "unitBreaks");
  const last = falls.at(-1)?.round === teller.rounds ? falls.at(-1) : undefined;
  const rankOf = (one: Happening) =>
    falls.length < 3 ? undefined : one === falls[0] ? "first" : one === last ? "last" : undefined;
  const chosen = weightiest(told, (one) => weightOf(one) + (rankOf(one) ? FIRST_OR_LAST : 0));

  const [blood] = firstOf(teller.annals.blows, 1, ({ victim, entry }) => teller.sees(victim, entry));
  const { played } = teller.battle.log;
  const lines = [
    ...(blood ? [{ ...blood, text: firstBlood(teller, blood) }] : []),
    ...told
      .filter((one) => chosen.has(one))
      .map((one) => ({
        ...one,
        text: one.kind === "unitBreaks" ? fallSentence(teller, one, rankOf(one)) : sentenceOf(teller, one),
      })),
  ].sort((one, other) => one.round - other.round || played.indexOf(one.entry) - played.indexOf(other.entry));

  return [...new Set(lines.map(({ round }) => round))].map((round) => ({
    round,
    label: teller.words("round", { round }),
    text: lines.flatMap((line) => (line.round === round ? [line.text] : [])).join(" "),
  }));
}

/** Says how much the course leaves out, if it leaves out anything. */
export function untoldOf(teller: Teller): string {
  const count = teller.annals.happenings.filter((one) => isTold(teller, one)).length - MOST_SENTENCES;
  return count > 0 ? teller.words("chronicle.untold", { count, number: teller.number(count) }) : "";
}
