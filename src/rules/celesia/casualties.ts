// Z12
import * as v from "valibot";
import { Fault, line, unitRef } from "../../engine/line.ts";
import { byUnit } from "../../engine/order.ts";
import { note } from "../../engine/report.ts";
import { atLeast, idOf } from "../../engine/schema.ts";
import { leadershipCheck, leadershipTotal } from "./checks.ts";
import { because, unlessPhase } from "./refusals.ts";
import { type CelesiaRule, leaderOf, type Unit, unitOf } from "./state.ts";
import { livingSections } from "./status.ts";
import { owedBy, unitHeadline } from "./unit-order.ts";

const BASE_DIFFICULTY = 10;
const WIDEST_SPREAD = 5;

/** Over how many sections a check with this margin may spread the damage. */
const spreadFor = (margin: number) => (margin < 0 ? 1 : Math.min(WIDEST_SPREAD, 2 + Math.floor(margin / 5)));

/** Ruling: with no split, each of the first sections is spared its last hit point. */
function deal(unit: Unit, spread: number, split: readonly number[] | undefined): void {
  const ranked = livingSections(unit).sort((one, other) => one.hitPoints - other.hitPoints);
  const shares = split ?? ranked.slice(0, spread).map(({ hitPoints }) => hitPoints - 1);
  let left = unit.pending;
  const hurt = (section: (typeof ranked)[number], most: number) => {
    const taken = Math.min(most, left, section.hitPoints);
    section.hitPoints -= taken;
    left -= taken;
  };
  ranked.forEach((section, rank) => hurt(section, shares[rank] ?? 0));
  for (const section of ranked) hurt(section, left);
  unit.pending = 0;
}

export const sectionsNote = (unit: Unit) =>
  note(
    line("celesia.report.sections", {
      unit: unitRef(unit.id),
      sections: unit.sections.map(({ hitPoints }) => hitPoints).join(" "),
    }),
  );

const Casualties = v.object({ unit: idOf("unit"), split: v.optional(v.array(atLeast(1))) });

export const casualties: CelesiaRule<typeof Casualties> = {
  schema: Casualties,
  givenBy: byUnit,
  offers: owedBy(({ phase }, { pending }) => phase === "casualties" && pending > 0),
  headline: (_state, order) => unitHeadline("celesia.headline.casualties", order),

  refusal(state, { unit: id, split }) {
    const unit = unitOf(state, id);
    const addsUp = !split || split.reduce((total, share) => total + share, 0) === unit.pending;
    const early =
      unlessPhase(state, "casualties") ?? (unit.pending === 0 ? because("nothingPending", unit) : undefined);
    return early ?? (addsUp ? undefined : line("celesia.refusal.splitSum", { casualties: unit.pending }));
  },

  resolve(state, { unit: id, split }, play) {
    const unit = unitOf(state, id);
    const difficulty = BASE_DIFFICULTY + unit.pending;
    const [rolled] = play.roll([{ ...leadershipCheck(leaderOf(state, unit)), difficulty }]);
    const spread = Math.min(spreadFor(leadershipTotal(rolled, play) - difficulty), livingSections(unit).length);
    if (split && split.length > spread) throw new Fault(line("celesia.refusal.splitTooWide", { count: spread }));
    deal(unit, spread, split);
    play.report(sectionsNote(unit));
  },
};
