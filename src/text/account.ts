// A battle as plain text, for the terminal.
import { verdictOf } from "../engine/end.ts";
import { armyRef, phrase } from "../engine/phrase.ts";
import type { Replay } from "../engine/replay.ts";
import { type ReportLine, type Term, termsOf } from "../engine/report.ts";
import { restated } from "../engine/restate.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { checkLabel, verdictWords } from "./checks.ts";
import { type Narrator, signed } from "./narrator.ts";

function sentenceFor(narrator: Narrator, reported: ReportLine): string {
  if (reported.kind === "note") return narrator.say(reported.text);
  const listed = (terms: Term[]) => terms.map((term) => `${narrator.say(term)} ${signed(term.amount)}`);

  if (reported.kind === "change") {
    const { of, stat, before, after } = reported;
    const causes = listed(reported.causes).join(", ");
    return narrator.say("account.change", { of, stat: phrase(stat), before, after, causes });
  }
  const { check, face, faces, swing, total } = reported;
  const { by, sides, difficulty } = check;
  const die = faces ? phrase("account.dice", { sides, face, faces }) : phrase("account.die", { sides, face });
  const parts = [narrator.say(die), ...listed(termsOf(check)), ...listed(swing ? [swing] : [])].join(", ");
  const values = { by, label: checkLabel(check), total, parts };
  const verdict = verdictWords(reported);
  return difficulty === undefined || !verdict
    ? narrator.say("account.roll", values)
    : narrator.say("account.rollAgainst", { ...values, difficulty, verdict });
}

/** The account's lines: every order by round, then how things stand. */
export function accountOf(narrator: Narrator, ruleset: Ruleset, { steps, state }: Replay): string[] {
  const [attacker, defender] = state.armies;
  const lines = [
    narrator.say(phrase("account.title", { attacker: armyRef(attacker.id), defender: armyRef(defender.id) })),
  ];
  steps.forEach((step, index) => {
    const { round } = step;
    const { headline, report } = restated(ruleset, step);
    if (round !== steps[index - 1]?.round) lines.push("", narrator.say(phrase("round", { round })));
    lines.push(`  ${narrator.say(headline)}`, ...report.map((reported) => `    ${sentenceFor(narrator, reported)}`));
  });
  lines.push("", narrator.say(state.over ? verdictOf(state) : phrase("account.open", { round: state.round })));
  return [...lines, ...ruleset.standings(state).map((standing) => `  ${narrator.say(standing)}`)];
}
