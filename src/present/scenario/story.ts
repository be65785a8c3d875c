// A scenario at the table: the strip that is always in sight, and the window that tells the rest.
import { refusalOf } from "../../engine/order.ts";
import { armyRef } from "../../engine/phrase.ts";
import { deedsOf } from "./deeds.ts";
import type { Perspective } from "../perspective.ts";
import { scenarioStanding } from "./standing.ts";

const STATUS_ICONS = { open: "bullseye", met: "circle-check", missed: "circle-xmark" };

function standingOf(seen: Perspective) {
  const standing = scenarioStanding(seen.battle.rules, seen.view, seen.dictionary);
  if (!standing) return undefined;
  const objectives = standing.objectives.map(({ id: _id, ...one }) => ({ ...one, icon: STATUS_ICONS[one.status] }));
  return { ...standing, objectives };
}

/** Nothing, for a plain battle. */
export function stripOf(seen: Perspective) {
  const standing = standingOf(seen);
  if (!standing && deedsOf(seen).length === 0) return undefined;
  const { roundsLeft, points = [], objectives = [] } = standing ?? {};
  return {
    roundsLeft: roundsLeft && { text: roundsLeft.text, isLast: roundsLeft.count === 1 },
    points: points.map(({ armyName, side, points: count }) => ({
      side,
      army: armyName,
      count: seen.name(count),
      text: seen.say("story.points", { army: armyName, count }),
    })),
    objectives,
    opens: seen.say(seen.user.isGM ? "story.scenario" : "story.briefing"),
  };
}

/** Whether there is anything to tell a player as the battle starts. */
export function hasBriefing({ state: { scenario, over } }: Perspective): boolean {
  return !over && scenario !== undefined && (Boolean(scenario.briefing) || scenario.objectives.length > 0);
}

export function storyOf(seen: Perspective) {
  const { battle, state } = seen;
  const { briefing = "", settledDeeds = [], firedEvents = [], comingEvents = [] } = standingOf(seen) ?? {};
  const holder = state.scenario?.lastRound === undefined ? undefined : state.scenario.holder;
  const whyNot = (event: string) => refusalOf(battle.rules, state, { order: "trigger", event });
  return {
    ...stripOf(seen),
    name: battle.name,
    briefing: briefing.split(/\n+/).filter((paragraph) => paragraph.trim()),
    tie: holder === undefined ? undefined : seen.say("story.tie", { army: armyRef(holder) }),
    deeds: deedsOf(seen),
    settled: settledDeeds.map(({ name, side, outcome, credited, armyName }) => ({
      name,
      side,
      icon: STATUS_ICONS[outcome === "success" ? "met" : "missed"],
      status: seen.say(`deeds.status.${outcome}`, { who: credited.length > 0 ? credited : armyName }),
    })),
    fired: firedEvents.map(({ name, text }) => ({ name, text })),
    coming: (state.over ? [] : comingEvents).map((event) => {
      const reason = whyNot(event.id);
      return { ...event, whyNot: reason && seen.say(reason) };
    }),
    mayDirect: seen.user.isGM && !state.over,
  };
}
