// Z12
import * as v from "valibot";
import { Fault, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { against, secretNote } from "../../engine/report.ts";
import type { Division, Play } from "../../engine/ruleset.ts";
import { atLeast, idOf } from "../../engine/schema.ts";
import { totalOf } from "../../engine/total.ts";
import { leadershipCheck } from "./checks.ts";
import { because, unlessPhase } from "./refusals.ts";
import { type CelesiaRule, leaderOf, type Unit, unitOf } from "./state.ts";
import { livingSections } from "./status.ts";
import { owedBy, unitHeadline } from "./unit-order.ts";

const BASE_DIFFICULTY = 10;
const WIDEST_SPREAD = 5;

/** Over how many sections a check with this margin may spread the damage. */
const spreadFor = (margin: number) => (margin < 0 ? 1 : Math.min(WIDEST_SPREAD, 2 + Math.floor(margin / 5)));

const rankedSections = (unit: Unit) => livingSections(unit).sort((one, other) => one.hitPoints - other.hitPoints);

/** Ruling: with no split, each of the first sections is spared its last hit point. */
export function deal(unit: Unit, spread: number, split: readonly number[] | undefined): void {
  const ranked = rankedSections(unit);
  let left = unit.pending;
  const hurt = (section: (typeof ranked)[number], most: number) => {
    const taken = Math.min(most, left, section.hitPoints);
    section.hitPoints -= taken;
    left -= taken;
  };
  ranked.forEach((section, rank) =>
    hurt(section, split ? (split[rank] ?? 0) : rank < spread ? section.hitPoints - 1 : 0),
  );
  for (const section of ranked) hurt(section, left);
  unit.pending = 0;
}

export const sectionsNote = (unit: Unit) =>
  secretNote(
    unitRef(unit.id),
    phrase("celesia.report.sections", {
      unit: unitRef(unit.id),
      sections: unit.sections.map(({ hitPoints }) => hitPoints).join(" "),
    }),
  );

function unlessAddsUp(unit: Unit, split: readonly number[] | undefined): Phrase | undefined {
  if (split?.some((share) => !Number.isInteger(share) || share < 1)) return phrase("celesia.refusal.splitGap");
  const addsUp = !split || totalOf(split) === unit.pending;
  return addsUp ? undefined : phrase("celesia.refusal.splitSum", { casualties: unit.pending });
}

function splitToAsk(unit: Unit, spread: number): Division {
  let left = unit.pending;
  const parts = rankedSections(unit)
    .slice(0, spread)
    .map((section, rank) => {
      const share = rank === spread - 1 ? left : Math.min(left, Math.max(1, section.hitPoints - 1));
      left -= share;
      return {
        label: phrase("celesia.section", { place: unit.sections.indexOf(section) + 1, hitPoints: section.hitPoints }),
        share,
      };
    });
  const by = unitRef(unit.id);
  const prompt = phrase("celesia.question.split", { unit: by, casualties: unit.pending, spread });
  return { field: "split", by, prompt, parts, decline: phrase("celesia.question.noSplit") };
}

/** Z19: one section leaves nothing to roll for. */
function takeAlone(unit: Unit, split: readonly number[] | undefined, play: Play): void {
  if (split && split.length > 1) throw new Fault(phrase("celesia.refusal.splitTooWide", { count: 1 }));
  deal(unit, 1, undefined);
  play.describe(() => sectionsNote(unit));
}

const Casualties = v.object({ unit: idOf("unit"), split: v.optional(v.array(atLeast(1))) });

export const casualties: CelesiaRule<typeof Casualties> = {
  schema: Casualties,
  givenBy: byUnit,
  immediate: true,
  answerFields: ["split"],
  offers: owedBy(({ phase }, { pending }) => phase === "casualties" && pending > 0),
  headline: (_state, order) => unitHeadline("celesia.headline.casualties", order),

  refusal(state, { unit: id, split }) {
    const unit = unitOf(state, id);
    const early =
      unlessPhase(state, "casualties") ?? (unit.pending === 0 ? because("nothingPending", unit) : undefined);
    return early ?? unlessAddsUp(unit, split);
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    if (unit.solo) return takeAlone(unit, order.split, play);
    const difficulty = BASE_DIFFICULTY + unit.pending;
    const [rolled] = play.roll([against(difficulty, leadershipCheck(leaderOf(state, unit)))]);
    const spread = Math.min(spreadFor(rolled.total - difficulty), livingSections(unit).length);
    const hasChoice = spread > 1 && unit.pending > 1;
    const split = order.split ?? (hasChoice ? play.divide(() => splitToAsk(unit, spread)) : undefined);
    const wrong = unlessAddsUp(unit, split);
    if (wrong) throw new Fault(wrong);
    if (split && split.length > spread) throw new Fault(phrase("celesia.refusal.splitTooWide", { count: spread }));
    deal(unit, spread, split);
    play.describe(() => sectionsNote(unit));
  },
};
