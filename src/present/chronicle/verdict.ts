// Who won, why, and at what price.
import { nameOf } from "../../engine/muster.ts";
import { armyRef, type Ref, unitRef } from "../../engine/phrase.ts";
import type { Presence } from "../../engine/scenario/stage.ts";
import { endingOf } from "../../referee/chronicle.ts";
import type { Slots, Teller } from "./teller.ts";

/** An army's units that ended the battle in some way. Those that are lost or have left are never hidden. */
export const unitsOf = ({ final, battle }: Teller, army: string | undefined, presence: Presence): Ref[] =>
  final.units
    .filter((unit) => unit.army === army && battle.rules.stage.presenceOf(final, unit.id) === presence)
    .map(({ id }) => unitRef(id));

function byScenario(teller: Teller, slots: Slots): string | undefined {
  const { verdict, objectives = [], points = [] } = teller.final.scenario ?? {};
  if (!verdict) return undefined;
  const objective = objectives.find(({ id }) => id === verdict.objective);
  const [more, fewer] = [Math.max(...points), Math.min(...points)];
  const score = { name: objective && nameOf(objective), more, fewer };
  return teller.sentence(`chronicle.why.${verdict.by}`, { ...slots, ...score });
}

function onTheField(teller: Teller, loser: string | undefined, slots: Slots): string {
  const { final, annals, battle } = teller;
  const ending = endingOf(battle);
  const outcome = final.winner === null ? "draw" : "win";
  const beaten = loser === undefined ? final.armies.map(({ id }) => id) : [loser];
  const isSwept = beaten.every((army) => unitsOf(teller, army, "inPlay").length === 0);
  if (ending?.order.order === "end") return teller.sentence(`chronicle.why.called.${outcome}`, slots);
  const cue = annals.happenings.findLast(({ entry, kind }) => entry === ending && /^(event|deed)/.test(kind));
  if (!isSwept)
    return teller.sentence(`chronicle.why.${cue ? "story" : "called"}.${outcome}`, { ...slots, name: cue?.what });
  if (loser === undefined) return teller.sentence("chronicle.why.spent", slots);

  const [lost, away] = [unitsOf(teller, loser, "lost").length, unitsOf(teller, loser, "away").length];
  const counts = { lost: teller.counted("chronicle.units", lost), away: teller.counted("chronicle.units", away) };
  if (lost + away === 0) return teller.sentence("chronicle.why.deserted", slots);
  const key = away === 0 ? "chronicle.why.swept" : lost === 0 ? "chronicle.why.withdrew" : "chronicle.why.drivenOff";
  return teller.sentence(key, { ...slots, ...counts });
}

function priceOf(teller: Teller, winner: string): string[] {
  const lost = unitsOf(teller, winner, "lost");
  const left = [...unitsOf(teller, winner, "inPlay"), ...unitsOf(teller, winner, "away")];
  const { falls } = teller.annals;
  const isUnbroken = falls.size > 0 && !left.some(({ id }) => falls.has(id));
  if (lost.length === 0) return isUnbroken ? [teller.sentence("chronicle.price.none")] : [];
  const isDear = lost.length > 1 && lost.length > left.filter((ref) => teller.sees(ref)).length;
  const units = lost.length > 2 ? teller.counted("chronicle.units", lost.length) : lost;
  return [teller.sentence(isDear ? "chronicle.price.dear" : "chronicle.price.some", { units })];
}

export function outcomeOf(teller: Teller) {
  const { winner, armies } = teller.final;
  const loser = winner === null ? undefined : armies.find(({ id }) => id !== winner)?.id;
  const slots = {
    winner: armyRef(winner ?? armies[0].id),
    loser: armyRef(loser ?? armies[1].id),
    rounds: teller.counted("chronicle.rounds", teller.rounds),
  };
  const why = byScenario(teller, slots) ?? onTheField(teller, loser, slots);
  return {
    side: teller.sideOf(winner),
    headline: teller.sentence(winner === null ? "chronicle.draw" : "chronicle.victory", slots),
    why: [why, ...(winner === null ? [] : priceOf(teller, winner))].join(" "),
  };
}
