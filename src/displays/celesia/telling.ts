// How Celesia's orders are told.
import { type Phrase, phrase, unitRef, type Value } from "../../engine/phrase.ts";
import { sum } from "../../engine/report.ts";
import type { Order } from "../../engine/ruleset.ts";
import { piecesIn } from "../../engine/view.ts";
import type { State } from "../../rules/celesia/state.ts";
import { sectionSize } from "../../rules/celesia/status.ts";
import {
  type Account,
  asWritten,
  by,
  type Clause,
  hasNote,
  inWords,
  isSame,
  notesIn,
  type SeenChange,
  shifted,
  silent,
  type Telling,
  whole,
} from "../telling/clause.ts";

const HITS = ["celesia.report.hit", "celesia.report.blind.hit"];
const SECTIONS = "celesia.report.sections";

const keyOf = (value: Value | undefined) => (typeof value === "object" && "key" in value ? value.key : "");

/** The rules store a unit's sections as their hit points with spaces between. */
const hitPointsIn = ({ values }: Phrase) =>
  typeof values?.sections === "string" ? values.sections.split(" ").map(Number) : [];

const attack = (kind: "melee" | "ranged" | "operate") => (told: Phrase, account: Account) => {
  const hit = notesIn(account, ...HITS).some(({ values }) => isSame(values?.unit, told.values?.target));
  return by("unit", hit ? `told.celesia.${kind}.hit` : `told.celesia.${kind}.miss`)(told);
};

/** A free or held attack, or one whose casualties are secret, would otherwise go untold. */
function otherHit(told: Phrase, { headline, report }: Account): Clause[] {
  const unit = told.values?.unit;
  const isCounted = report.some(
    (line) => line.kind === "change" && line.stat === "celesia.stat.pending" && line.amount && isSame(line.of, unit),
  );
  const isAim = [headline.values?.target, headline.values?.name].some((aim) => isSame(unit, aim));
  return isCounted || isAim ? [] : by("unit", "told.celesia.tookHit")(told);
}

const choice = (done: string, failed: string) => (told: Phrase, account: Account) =>
  by("who", hasNote(account, "celesia.report.unchanged") ? failed : done)(told);

function casualties(told: Phrase, account: Account): Clause[] {
  const hitPoints = notesIn(account, SECTIONS).flatMap(hitPointsIn);
  const count = hitPoints.filter((left) => left > 0).length;
  const who = told.values?.unit;
  if (hitPoints.length === 0) return by("unit", "told.celesia.losses.unknown")(told);
  if (count === 0) return by("unit", "told.celesia.losses.none")(told);
  if (hitPoints.length === 1) return [{ who, did: phrase("told.celesia.losses.alone", { count: hitPoints[0] ?? 0 }) }];
  if (count === hitPoints.length) return by("unit", "told.celesia.losses.all")(told);
  return [{ who, did: phrase("told.celesia.losses.some", { left: inWords(count), all: inWords(hitPoints.length) }) }];
}

/** A failed check costs nothing after a good reroll or for the fearless, so this goes by what came of it. */
function routCheck(told: Phrase, account: Account): Clause[] {
  const failed = notesIn(account, "celesia.report.routResult").some(({ values }) => /fail/i.test(keyOf(values?.rout)));
  const unit = told.values?.unit;
  const shaken = account.report.some((line) => line.kind === "change" && isSame(line.of, unit));
  const broke = account.report.some(
    (line) => line.kind === "note" && line.grave && isSame(line.text.values?.unit, unit),
  );
  if (failed && shaken) return by("unit", "told.celesia.wavered")(told);
  return broke ? [] : by("unit", "told.celesia.heldTogether")(told);
}

function morale(change: SeenChange, account: Account): Clause[] {
  const ends = notesIn(account, "celesia.report.defeated", "celesia.report.destroyed");
  if (ends.some(({ values }) => isSame(values?.unit, change.of))) return [];
  const count = Math.abs(sum(change.causes.filter(({ key }) => key === "celesia.cause.sectionsKilled")));
  return count > 0
    ? [{ who: change.of, did: phrase("told.celesia.sectionsLost", { count, number: inWords(count) }) }]
    : shifted("told.moraleLost", "told.moraleGained")(change);
}

const TOPICS: Record<string, string> = {
  fate: "fates",
  boon: "tactics",
  initiative: "strategies",
  strategy: "strategies",
  spy: "edges",
  casualties: "casualties",
  settle: "casualties",
  rout: "rout",
};

/** The orders that spend a unit's acts. */
const ACTS = new Set(
  "melee ranged operate batter use advance occupy assemble disengage retreat rest triage hold split merge done tactic".split(
    " ",
  ),
);

function topicOf({ phase, round }: State, { order, unit, edge }: Order): Phrase | undefined {
  if (phase === "action" && !edge && ACTS.has(order) && typeof unit === "string")
    return phrase("card.topic.turn", { round, unit: unitRef(unit) });
  const topic = order === "tactic" ? (edge ? "edges" : "tactics") : TOPICS[order];
  return topic === undefined ? undefined : phrase(`card.topic.${topic}`, { round });
}

export const celesiaTelling: Telling<State> = {
  headlines: {
    "celesia.headline.melee": attack("melee"),
    "celesia.headline.drive": attack("melee"),
    "celesia.headline.ranged": attack("ranged"),
    "celesia.headline.operate": attack("operate"),
    "celesia.headline.batter": (told, account) =>
      by("unit", hasNote(account, ...HITS) ? "told.celesia.batter.hit" : "told.celesia.batter.miss")(told),
    "celesia.headline.advance": (told, account) =>
      hasNote(account, "celesia.report.caught") ? [] : by("unit", "told.celesia.advance")(told),
    "celesia.headline.disengage": silent,
    "celesia.headline.retreat": silent,
    "celesia.headline.rest": by("unit", "told.celesia.rest"),
    "celesia.headline.triage": by("unit", "told.celesia.triage"),
    "celesia.headline.done": by("unit", "told.celesia.done"),
    "celesia.headline.occupy": silent,
    "celesia.headline.assemble": (told, account) =>
      by("unit", hasNote(account, "celesia.report.ready") ? "told.celesia.assembled" : "told.celesia.assemble")(told),
    "celesia.headline.hold.melee": by("unit", "told.celesia.holdMelee"),
    "celesia.headline.hold.ranged": by("unit", "told.celesia.holdRanged"),
    "celesia.headline.use": by("unit", "told.celesia.use"),
    "celesia.headline.split": by("unit", "told.celesia.split"),
    "celesia.headline.merge": by("target", "told.celesia.merge"),
    "celesia.headline.tactic": choice("told.celesia.tactic", "told.celesia.noTactic"),
    "celesia.headline.boon": choice("told.celesia.boon", "told.celesia.noBoon"),
    "celesia.headline.initiative": silent,
    "celesia.headline.strategy": (told, account) =>
      by("army", hasNote(account, "celesia.report.disarray") ? "told.celesia.disarray" : "told.celesia.strategy")(told),
    "celesia.headline.spy": silent,
    "celesia.headline.casualties": casualties,
    "celesia.headline.heal": by("unit", "told.celesia.heal"),
    "celesia.headline.settle": (_told, { report }) =>
      report.some(({ kind }) => kind === "change") ? [] : [{ did: phrase("told.celesia.settled") }],
    "celesia.headline.rout": routCheck,
    "celesia.headline.fate": silent,
    "celesia.headline.aftermath": whole("told.celesia.aftermath"),
    "celesia.headline.learn": (told, account) =>
      by("unit", hasNote(account, "celesia.report.learned") ? "told.celesia.learned" : "told.celesia.notLearned")(told),
  },
  notes: {
    ...Object.fromEntries(HITS.map((key) => [key, otherHit])),
    "celesia.report.fumbled": by("unit", "told.celesia.fumbled"),
    "celesia.report.held": by("unit", "told.celesia.held"),
    "celesia.report.free": by("unit", "told.celesia.free"),
    "celesia.report.slipped": by("unit", "told.celesia.slipped"),
    "celesia.report.retreated": by("unit", "told.celesia.retreated"),
    "celesia.report.caught": by("pursuer", "told.celesia.caught"),
    "celesia.report.spied": whole("told.celesia.spied"),
    "celesia.report.initiative": (told) =>
      by("army", told.values?.count === 0 ? "told.celesia.initiative" : "told.celesia.edges")(told),
    "celesia.report.tired": (told) =>
      by(
        "unit",
        keyOf(told.values?.fatigue) === "celesia.fatigue.exhausted"
          ? "told.celesia.exhausted"
          : "told.celesia.fatigued",
      )(told),
    "celesia.report.routed": by("unit", "told.celesia.routed"),
    "celesia.report.defeated": by("unit", "told.celesia.defeated"),
    "celesia.report.destroyed": by("unit", "told.wiped"),
    "celesia.report.disbanded": by("unit", "told.celesia.disbanded"),
    "celesia.report.captive": by("unit", "told.celesia.captured"),
    "celesia.report.diedHard": by("unit", "told.celesia.diedHard"),
    "celesia.report.resisted": by("unit", "told.celesia.resisted"),
    "celesia.report.fate.escaped": by("character", "told.celesia.escaped"),
    "celesia.report.fate.killed": by("character", "told.celesia.killed"),
    "celesia.report.fate.captured": by("character", "told.celesia.captured"),
    "celesia.report.wrecked": by("unit", "told.celesia.wrecked"),
    "celesia.report.stoodFast": by("target", "told.celesia.stoodFast"),
    "celesia.report.shifted": by("target", "told.celesia.gaveGround"),
    "celesia.report.works.breached": by("name", "told.celesia.breached"),
    "celesia.report.works.destroyed": by("name", "told.wallFell"),
    "celesia.report.occupied": by("unit", "told.celesia.occupied"),
    "celesia.report.taken": by("army", "told.celesia.taken"),
    "celesia.report.ambush": asWritten,
  },
  changes: {
    "celesia.stat.pending": shifted(undefined, "told.celesia.casualties"),
    "celesia.stat.morale": morale,
    "celesia.stat.armyMorale": shifted("told.moraleLost", "told.moraleGained"),
  },
  topicOf,

  sectionsIn({ text }, { units }) {
    const [of] = text.key === SECTIONS ? piecesIn(text) : [];
    if (!of) return undefined;
    const hitPoints = hitPointsIn(text);
    const unit = units.find(({ id }) => id === of.id);
    // A report does not say how much a section holds, and the unit may have been split since.
    return { of, hitPoints, size: Math.max(1, unit ? sectionSize(unit) : 0, ...hitPoints) };
  },
};
