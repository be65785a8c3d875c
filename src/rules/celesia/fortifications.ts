// Z20: fortifications, and who is inside them.
import { armyRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { graveNote, note } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { conditionOf, fortificationAt, fortificationName, fortificationOf, sameZone } from "./ground.ts";
import { because, unlessFree } from "./refusals.ts";
import type { Fortification, State, Unit } from "./state.ts";
import { act } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";

export const garrisonOf = (state: State, { zone }: Fortification): Unit[] =>
  state.units.filter((unit) => unit.inside && sameZone(unit.zone, zone));

export const unlessBuilt = (state: State, id: string): Phrase | undefined =>
  fortificationOf(state, id) ? undefined : phrase("celesia.refusal.unknownFortification", { id });

export const unlessStanding = (works: Fortification): Phrase | undefined =>
  works.hp === 0 ? phrase("celesia.refusal.ruined", { name: fortificationName(works) }) : undefined;

/** Its state follows from its hit points, which stay between 0 and their starting number. */
export function addHitPoints(state: State, works: Fortification, amount: number, cause: Phrase, play: Play): void {
  const [before, was] = [works.hp, conditionOf(works)];
  works.hp = Math.max(0, Math.min(works.fullHp, before + amount));
  if (works.hp === before) return;
  const name = fortificationName(works);
  play.report(note(phrase("celesia.report.hitPoints", { name, before, after: works.hp, cause })));
  const now = conditionOf(works);
  if (now !== was) play.report(graveNote(phrase(`celesia.report.works.${now}`, { name })));
  if (now === "destroyed") for (const unit of garrisonOf(state, works)) unit.inside = false;
}

export function unlessMayOccupy(state: State, unit: Unit): Phrase | undefined {
  const works = fortificationAt(state, unit.zone);
  if (!works) return because("noFortification", unit);
  const values = { name: fortificationName(works) };
  if (unit.mounted) return because("mounted", unit);
  if (unit.inside) return because("insideAlready", unit, values);
  const taken = garrisonOf(state, works).some(({ army }) => army !== unit.army);
  return unlessFree(unit) ?? unlessStanding(works) ?? (taken ? because("garrisoned", unit, values) : undefined);
}

export const occupy = act({
  schema: UnitOrder,
  acts: 1,
  offers: (state, unit) => (fortificationAt(state, unit.zone) && !unit.inside ? itself(state, unit) : []),
  headline: (order) => unitHeadline("celesia.headline.occupy", order),
  refusal: unlessMayOccupy,

  resolve(state, unit, _order, play) {
    const works = fortificationAt(state, unit.zone);
    if (!works) return;
    const name = fortificationName(works);
    unit.inside = true;
    play.report(note(phrase("celesia.report.occupied", { unit: unitRef(unit.id), name })));
    if (works.army !== unit.army)
      play.report(graveNote(phrase("celesia.report.taken", { army: armyRef(unit.army), name })));
    works.army = unit.army;
  },
});
