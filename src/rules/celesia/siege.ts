// Z21, Z22: battering, and making an engine ready.
import * as v from "valibot";
import { phrase, unitRef } from "../../engine/phrase.ts";
import { note } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf, whole } from "../../engine/schema.ts";
import { gmTerm, unlessYetToAttack } from "./attacks.ts";
import { springHolds } from "./blows.ts";
import { batterContest } from "./contests.ts";
import { addHitPoints, unlessBuilt, unlessStanding } from "./fortifications.ts";
import { ENGINE, engineName, fortificationName, fortificationOf, readyEngineOf } from "./ground.ts";
import type { Engine } from "./plan.ts";
import { unlessInSight, unlessSteady } from "./reach.ts";
import { because, unlessFree } from "./refusals.ts";
import { type Fortification, type State, type Unit, unitOf } from "./state.ts";
import { distance } from "./status.ts";
import { attackNote, distanceTerm, EVEN, hits, swingAt } from "./swing.ts";
import type { Reach } from "./traits/conditions.ts";
import { hasGrant, rangeOf } from "./traits/figures.ts";
import { boonRules } from "./traits/holding.ts";
import { act } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";
import { bareAttackTerms, namedTerm, nonZero } from "./values.ts";

export const BASE_DEFENSE = 15;

interface Means {
  reach: Reach;
  engine?: Engine;
}

/** The first way in which a unit can batter at this distance. */
export function meansOf(state: State, unit: Unit, away: number): Means | undefined {
  const engine = readyEngineOf(unit);
  if (engine && away <= (ENGINE[engine].range ?? -1)) return { reach: engine === "ram" ? "melee" : "ranged", engine };
  if (away === 0) return { reach: "melee" };
  return hasGrant(state, unit, "sieges") && away <= (rangeOf(state, unit) ?? -1) ? { reach: "ranged" } : undefined;
}

function strikeWorks(
  state: State,
  unit: Unit,
  works: Fortification,
  { reach, engine }: Means,
  modifier: number | undefined,
  play: Play,
): void {
  const modifiers = nonZero([
    ...bareAttackTerms(state, unit, reach),
    ...(engine ? [namedTerm(engineName(engine), ENGINE[engine].ucr)] : []),
    distanceTerm(distance(unit.zone, works.zone)),
    gmTerm(modifier),
  ]);
  const leaning = engine === "ram" && works.gate ? { better: [phrase("celesia.ramAtGate")], worse: [] } : EVEN;
  const swing = swingAt(state, unit, reach, modifiers, leaning, play);
  const defense = BASE_DEFENSE + works.defense;
  const hit = hits(swing, defense);
  const values = { unit: fortificationName(works), total: swing.total, defense };
  play.report(attackNote(phrase(hit ? "celesia.report.hit" : "celesia.report.miss", values)));
  if (!hit) return;
  const inFull = engine !== undefined || hasGrant(state, unit, "sieges");
  const cause = phrase(inFull ? "celesia.cause.wholeTotal" : "celesia.cause.margin");
  addHitPoints(state, works, -Math.max(1, swing.total - (inFull ? 0 : defense)), cause, play);
}

const Batter = v.object({ unit: idOf("unit"), fortification: v.string(), modifier: v.optional(whole) });

export const batter = act<v.InferOutput<typeof Batter>>({
  schema: Batter,
  acts: 1,
  gmFields: ["modifier"],
  offers: ({ fortifications = [] }, unit) =>
    fortifications
      .filter(({ army, hp }) => army !== unit.army && hp > 0)
      .map(({ id }) => ({ unit: unit.id, fortification: id })),

  headline({ unit, fortification }, state) {
    const works = fortificationOf(state, fortification);
    return phrase("celesia.headline.batter", {
      unit: unitRef(unit),
      name: works ? fortificationName(works) : fortification,
    });
  },

  contest(state, { unit, fortification }) {
    const works = fortificationOf(state, fortification);
    return works && batterContest(state, unitOf(state, unit), works);
  },

  refusal(state, unit, order) {
    const works = fortificationOf(state, order.fortification);
    if (!works) return unlessBuilt(state, order.fortification);
    const values = { name: fortificationName(works) };
    const away = distance(unit.zone, works.zone);
    return (
      (works.army === unit.army ? because("ownWorks", unit, values) : unlessStanding(works)) ??
      unlessFree(unit) ??
      unlessYetToAttack(unit) ??
      unlessSteady(state, unit) ??
      (meansOf(state, unit, away) ? unlessInSight(state, away) : because("noMeans", unit))
    );
  },

  resolve(state, unit, order, play) {
    const works = fortificationOf(state, order.fortification);
    const means = works && meansOf(state, unit, distance(unit.zone, works.zone));
    unit.thisRound.melee = unit.thisRound.ranged = true;
    if (works && means) strikeWorks(state, unit, works, means, order.modifier, play);
    springHolds(state, unit, play);
  },
});

export const assemble = act({
  schema: UnitOrder,
  acts: 1,
  offers: (state, unit) => (unit.engine && !readyEngineOf(unit) ? itself(state, unit) : []),
  headline: (order) => unitHeadline("celesia.headline.assemble", order),

  refusal(_state, unit) {
    if (!unit.engine) return because("noEngine", unit);
    return readyEngineOf(unit) ? because("readyAlready", unit, { engine: engineName(unit.engine) }) : unlessFree(unit);
  },

  resolve(state, unit, _order, play) {
    if (!unit.engine) return;
    unit.assembled = (unit.assembled ?? 0) + (boonRules(state, unit, "engineeringExperts") ? 2 : 1);
    const values = { engine: engineName(unit.engine), count: ENGINE[unit.engine].setup - unit.assembled };
    play.report(note(phrase(values.count > 0 ? "celesia.report.assembling" : "celesia.report.ready", values)));
  },
});
