// A battle as plain text, for the terminal.
import { verdictOf } from "../engine/end.ts";
import { armyRef, phrase } from "../engine/phrase.ts";
import type { Replay } from "../engine/replay.ts";
import type { ReportLine, Term } from "../engine/report.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { type Narrator, signed } from "./narrator.ts";

function sentenceFor(narrator: Narrator, reported: ReportLine): string {
  if (reported.kind === "note") return narrator.say(reported.text);
  const listed = (terms: Term[], amountOf: (amount: number) => string) =>
    terms.map((term) => `${narrator.say(term)} ${amountOf(term.amount)}`);

  if (reported.kind === "change") {
    const { of, stat, before, after } = reported;
    const causes = listed(reported.causes, (amount) => signed(Math.sign(after - before) * Math.abs(amount))).join(", ");
    return narrator.say(phrase("account.change", { of, stat: phrase(stat), before, after, causes }));
  }
  const { by, label, sides, skill, modifiers, difficulty } = reported.check;
  const parts = [narrator.say(phrase("account.die", { sides, face: reported.face }))];
  parts.push(...listed(skill ? [skill, ...modifiers] : modifiers, signed));
  const values = { by, label, total: reported.total, parts: parts.join(", ") };
  return narrator.say(
    difficulty === undefined
      ? phrase("account.roll", values)
      : phrase("account.rollAgainst", { ...values, difficulty }),
  );
}

/** The account's lines: every order by round, then how things stand. */
export function accountOf(narrator: Narrator, ruleset: Ruleset, { steps, state }: Replay): string[] {
  const [attacker, defender] = state.armies;
  const lines = [
    narrator.say(phrase("account.title", { attacker: armyRef(attacker.id), defender: armyRef(defender.id) })),
  ];
  steps.forEach(({ round, headline, report }, index) => {
    if (round !== steps[index - 1]?.round) lines.push("", narrator.say(phrase("round", { round })));
    lines.push(`  ${narrator.say(headline)}`, ...report.map((reported) => `    ${sentenceFor(narrator, reported)}`));
  });
  lines.push("", narrator.say(state.over ? verdictOf(state) : phrase("account.open", { round: state.round })));
  return [...lines, ...ruleset.standings(state).map((standing) => `  ${narrator.say(standing)}`)];
}
