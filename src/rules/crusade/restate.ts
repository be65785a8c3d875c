// Brings the reports of the first release to today's form. The keys named here are in stored battles.
import type { Told } from "../../engine/report.ts";
import { counteredNote } from "./sorcery.ts";

export const restate = ({ headline, report }: Told): Told => ({
  headline,
  report: report.map((reported) =>
    reported.kind === "note" && reported.text.key === "crusade.report.countered"
      ? counteredNote(reported.text)
      : reported,
  ),
});
