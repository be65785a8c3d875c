// C24
import * as v from "valibot";
import { byUnit } from "../../engine/order.ts";
import { armyRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { change, graveNote, negated, note, type Stat, sum, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { commandRoll, OWN_RULING, ownRuling, roll } from "./command-roll.ts";
import { contest, trimmedTo } from "./contests.ts";
import { distance, isHidden, placeOfGround, terrainName } from "./field.ts";
import { unlessWall, type Wall, wallOf, wallsOf } from "./ground.ts";
import { wetPowder } from "./missiles.ts";
import { toUnits } from "./offers.ts";
import { refuseUnit, unlessFree, unlessReady } from "./refusals.ts";
import { type CrusadeRule, type State, type Unit, unitOf } from "./state.ts";
import { hasTrait } from "./status.ts";
import { strain } from "./stress.ts";

const HIT_POINTS: Stat = { key: "crusade.stat.hitPoints", hurts: "falling" };

/** What a unit takes off a wall for certain, and the total over which it takes off more. */
export const batteringOf = (unit: Unit): { certain: number; over: number } =>
  unit.type === "artillery" ? { certain: 2, over: 6 } : { certain: 0, over: 8 };

export const canBatter = (unit: Unit): boolean =>
  unit.type === "artillery" || unit.type === "infantry" || hasTrait(unit, "solo");

/** Adds to a wall's hit points, which stay between 0 and its figure, and reports why. */
export function addToWall(wall: Wall, causes: Term[], play: Play): void {
  const before = wall.hitPoints;
  const after = Math.max(0, Math.min(wall.wall, before + sum(causes)));
  if (after !== before) {
    wall.hitPoints = after;
    play.report(change(armyRef(wall.army), HIT_POINTS, before, after, causes));
  }
  const values = { wall: terrainName(wall), hitPoints: after, whole: wall.wall };
  play.report(
    after === 0 ? graveNote(phrase("crusade.report.breached", values)) : note(phrase("crusade.report.wall", values)),
  );
}

function unlessBatterable(state: State, unit: Unit, wall: Wall): Phrase | undefined {
  const values = { wall: terrainName(wall) };
  if (wall.army === unit.army) return refuseUnit("ownWall", unit, values);
  if (wall.hitPoints === 0) return phrase("crusade.refusal.breached", values);
  const inReach = unit.type === "artillery" || distance(unit.place, placeOfGround(state, wall)) <= 1;
  return inReach ? undefined : refuseUnit("wallTooFar", unit, values);
}

const Batter = v.object({ unit: idOf("unit"), wall: v.string(), ...ownRuling });

export const batter: CrusadeRule<typeof Batter> = {
  schema: Batter,
  givenBy: byUnit,
  gmFields: OWN_RULING,
  offers: toUnits((state, unit) =>
    wallsOf(state)
      .filter(({ army, hitPoints }) => canBatter(unit) && army !== unit.army && hitPoints > 0)
      .map(({ id }) => ({ unit: unit.id, wall: id })),
  ),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    return (
      unlessWall(state, order.wall) ??
      (canBatter(unit) ? undefined : refuseUnit("cannotBatter", unit)) ??
      unlessReady(unit) ??
      unlessFree(unit) ??
      unlessBatterable(state, unit, wallOf(state, order.wall))
    );
  },

  headline(state, order) {
    const known = wallsOf(state).find(({ id }) => id === order.wall);
    const wall = known ? terrainName(known) : order.wall;
    // A card whose headline names only a hidden unit is kept from the enemy, who must see their own wall fall.
    return isHidden(state, unitOf(state, order.unit))
      ? phrase("crusade.headline.batterUnseen", { wall })
      : phrase("crusade.headline.batter", { unit: unitRef(order.unit), wall });
  },

  contest(state, order) {
    const { army, hitPoints } = wallOf(state, order.wall);
    const left = (after: State) => wallOf(after, order.wall).hitPoints;
    const stake = {
      of: armyRef(army),
      stat: HIT_POINTS.key,
      loss: (after: State) => hitPoints - left(after),
      isBroken: (after: State) => left(after) === 0,
    };
    return {
      ...contest("crusade.goal.damage", [stake], trimmedTo(state, [order.unit])),
      succeeded: (report) => report.some((line) => line.kind === "change" && line.stat === HIT_POINTS.key),
    };
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    unit.thisRound.acted = true;
    const clash = { state, kind: "battering", actor: unit.id } as const;
    const { check, roller } = commandRoll(clash, unit, undefined, order, wetPowder(state, unit));
    const [rolled] = roll(state, [check], play);
    strain(state, roller, rolled, 0, play);

    const { certain, over } = batteringOf(unit);
    const causes = [term("crusade.cause.barrage", certain), term("crusade.cause.over", rolled.total - over, { over })];
    addToWall(wallOf(state, order.wall), negated(causes.filter(({ amount }) => amount > 0)), play);
  },
};
