// Stored reports are never rewritten, so one from an earlier release is brought to today's form as it is read.
import { limited, negated, type ReportLine, sum, type Told, verdictOn } from "./report.ts";
import type { Ruleset } from "./ruleset.ts";

/** The first release stored a loss's causes without their minus, left limits out, and gave checks no verdict. */
function restatedLine(reported: ReportLine): ReportLine {
  if (reported.kind === "note") return reported;
  if (reported.kind === "roll") return { ...reported, verdict: reported.verdict ?? verdictOn(reported) };
  const { before, after, causes } = reported;
  const unsigned = after < before && sum(causes) === before - after;
  return { ...reported, causes: unsigned ? negated(causes) : limited(causes, after - before) };
}

/** Changes nothing in a report that today's rules wrote. */
export function restated(ruleset: Ruleset, stored: Told): Told {
  const { headline, report } = ruleset.restate?.(stored) ?? stored;
  return { headline, report: report.map(restatedLine) };
}
