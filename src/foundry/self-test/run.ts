import { Fault, messageOf } from "../../engine/phrase.ts";
import { valueAt } from "../../engine/value-at.ts";
import { narrator, say } from "../platform/words.ts";
import { battleChecks } from "./battle.ts";
import { documentChecks } from "./documents.ts";
import { type Finding, runCheck } from "./probe.ts";
import { sceneChecks } from "./scenes.ts";
import { tableChecks } from "./table.ts";

const CHECKS = { ...documentChecks, ...tableChecks, ...sceneChecks, ...battleChecks };

export async function* runSelfTest(): AsyncGenerator<Finding> {
  for (const [check, work] of Object.entries(CHECKS)) yield await runCheck(check, work);
}

function causeOf(error: unknown): string {
  if (error instanceof Fault) return narrator.say(error.reason);
  return messageOf(error);
}

/** Plain text, to paste into a bug report. It names the software, and nothing of the world or its users. */
export function reportOf(findings: readonly Finding[]): string {
  const named = (part: object) => ["id", "version"].map((field) => String(valueAt(part, field))).join(" ");
  const modules = [...game.modules.values()].filter(({ active }) => active).map(named);
  return [
    `Foundry ${game.version}; ${named(game.system)}; ${modules.join(", ")}`,
    navigator.userAgent,
    ...findings.map(({ check, outcome, errors }) =>
      [`${say(`selfTest.outcome.${outcome}`)}: ${say(`selfTest.check.${check}`)}`, ...errors.map(causeOf)].join(" | "),
    ),
  ].join("\n");
}
