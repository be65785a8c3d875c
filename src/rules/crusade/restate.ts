// Brings the reports of the first release to today's form. The keys named here are in stored battles.
import type { Phrase } from "../../engine/phrase.ts";
import type { ReportLine, Told } from "../../engine/report.ts";
import { piecesIn } from "../../engine/view.ts";
import { counteredNote } from "./sorcery.ts";

function restatedLine(reported: ReportLine, headline: Phrase): ReportLine {
  if (reported.kind === "note" && reported.text.key === "crusade.report.countered") return counteredNote(reported.text);
  if (reported.kind !== "roll" || reported.check.label.key !== "crusade.check.soldiers") return reported;
  const setBy = reported.check.setBy ?? piecesIn(headline).find(({ kind }) => kind === "unit");
  return { ...reported, check: { ...reported.check, setBy } };
}

export const restate = ({ headline, report }: Told): Told => ({
  headline,
  report: report.map((reported) => restatedLine(reported, headline)),
});
