// A battle as plain text, for the terminal.
import { verdictOf } from "../engine/end.ts";
import { nameOf } from "../engine/muster.ts";
import { armyRef, type Phrase, phrase } from "../engine/phrase.ts";
import type { Replay } from "../engine/replay.ts";
import { type ReportLine, type Term, termsOf } from "../engine/report.ts";
import { restated } from "../engine/restate.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Deed, Objective } from "../engine/scenario/schema.ts";
import type { BattleState } from "../engine/state.ts";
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

function scenarioStandings({ scenario, armies }: BattleState): Phrase[] {
  if (!scenario) return [];
  const { points, objectives, deeds } = scenario;
  const about = (key: string, item: Objective | Deed) => phrase(key, { army: armyRef(item.army), name: nameOf(item) });
  return [
    ...(points.some(Boolean) ? armies : []).map(({ id }, side) =>
      phrase("scenario.account.points", { army: armyRef(id), count: points[side] ?? 0 }),
    ),
    ...objectives.map((one) => about(one.met ? "scenario.account.met" : "scenario.account.unmet", one)),
    ...deeds.map((one) => about(`scenario.account.${one.outcome ?? "untried"}`, one)),
  ];
}

/** The account's lines: every order by round, then how things stand. */
export function accountOf(narrator: Narrator, ruleset: Ruleset, { steps, state }: Replay): string[] {
  const [attacker, defender] = state.armies;
  const lines = [
    narrator.say(phrase("account.title", { attacker: armyRef(attacker.id), defender: armyRef(defender.id) })),
  ];
  if (state.scenario?.briefing) lines.push(...state.scenario.briefing.split("\n"));
  steps.forEach((step, index) => {
    const { round } = step;
    const { headline, report } = restated(ruleset, step);
    if (round !== steps[index - 1]?.round) lines.push("", narrator.say(phrase("round", { round })));
    lines.push(`  ${narrator.say(headline)}`, ...report.map((reported) => `    ${sentenceFor(narrator, reported)}`));
  });
  lines.push("", narrator.say(state.over ? verdictOf(state) : phrase("account.open", { round: state.round })));
  const standings = [...scenarioStandings(state), ...ruleset.standings(state)];
  return [...lines, ...standings.map((standing) => `  ${narrator.say(standing)}`)];
}
