// Brings the reports of the first release to today's form. The keys named here are in stored battles.
import { type Phrase, sameRef, sealed } from "../../engine/phrase.ts";
import { type Note, type ReportLine, type Rolled, rolledWith, type Told } from "../../engine/report.ts";
import { piecesIn } from "../../engine/view.ts";
import { D20, LEADERSHIP_SWING, meets } from "./checks.ts";
import { rerollLabel, routResult } from "./rout.ts";
import { ADVANTAGE, ATTACK_SWING, attackNote, DISADVANTAGE, FLANKING } from "./swing.ts";

const isNote = (reported: ReportLine | undefined, ...keys: string[]): reported is Note =>
  reported?.kind === "note" && keys.includes(reported.text.key);

/** An attack with two dice was stored as two rolls, and a note of which one counted. */
function withDiceJoined(report: readonly ReportLine[]): ReportLine[] {
  const [first, second, kept, ...rest] = report;
  if (first?.kind !== "roll" || second?.kind !== "roll") return [...report];
  if (!isNote(kept, "celesia.report.flank", "celesia.report.keptLower")) return [...report];
  const flanks = kept.text.key === "celesia.report.flank";
  const joined = rolledWith({ ...first.check, keep: flanks ? ADVANTAGE : DISADVANTAGE }, [first.face, second.face]);
  return flanks ? [FLANKING, joined, ...rest] : [joined, ...rest];
}

/** The swing of a natural 20 or 1 was left out of its roll, and told in a later note. */
function withSwingsCounted(report: readonly ReportLine[]): ReportLine[] {
  const lines: ReportLine[] = [];
  for (const reported of report) {
    if (!isNote(reported, "celesia.report.natural")) {
      lines.push(reported);
      continue;
    }
    const [who] = piecesIn(reported.text);
    const place = lines.findLastIndex((line) => line.kind === "roll" && sameRef(line.check.by, who));
    const rolled = lines[place];
    if (rolled?.kind !== "roll") continue;
    const swing = who?.kind === "unit" ? ATTACK_SWING : LEADERSHIP_SWING;
    lines[place] = rolledWith({ ...rolled.check, swing }, rolled.faces ?? [rolled.face]);
  }
  return lines;
}

/** A rout check had no note of its result, and its reroll no label of its own. */
function withRoutResult(report: readonly ReportLine[]): readonly ReportLine[] {
  const [rolled, next, ...rest] = report;
  if (rolled?.kind !== "roll" || rolled.check.label.key !== "celesia.check.rout" || rolled.check.decisive)
    return report;
  const { fatigueDifficulty, routDifficulty } = rolled.check.label.values ?? {};
  const result = routResult(rolled, Number(fatigueDifficulty), Number(routDifficulty));
  if (next?.kind !== "roll" || next.check.sides !== D20 || meets(rolled, Number(routDifficulty)))
    return [rolled, result, ...report.slice(1)];
  const reroll: Rolled = { ...next, check: { ...next.check, label: rerollLabel(rolled.check.by), decisive: true } };
  return [rolled, result, reroll, ...rest];
}

function restatedLine(reported: ReportLine): ReportLine {
  if (reported.kind === "roll" && reported.check.label.key === "celesia.check.morale")
    return { ...reported, check: { ...reported.check, decisive: true } };
  const ofAttack = isNote(reported, "celesia.report.hit", "celesia.report.miss", "celesia.report.fumbled");
  return ofAttack && !reported.tellsDice ? attackNote(reported.text) : reported;
}

function restatedHeadline(headline: Phrase): Phrase {
  const [unit] = headline.key === "celesia.headline.triage" ? piecesIn(headline) : [];
  return unit ? sealed(unit, "boons", headline) : headline;
}

export const restate = ({ headline, report }: Told): Told => ({
  headline: restatedHeadline(headline),
  report: withRoutResult(withSwingsCounted(withDiceJoined(report))).map(restatedLine),
});
