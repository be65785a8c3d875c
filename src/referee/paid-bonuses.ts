import type { OwnInvoking } from "../displays/decisions.ts";
import type { Entry } from "../engine/log.ts";
import { type ReportLine, sum, type Term, term } from "../engine/report.ts";
import type { BattleState } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import { rollsIn } from "./open-roll.ts";

const INVOKED = "invoke.term";

const amountOf = (terms: readonly Term[], key: string) => sum(terms.filter((one) => one.key === key));

/** The rules report every bonus as the GM's, so what players have paid for is set apart. `boosted` is a roll's place. */
export function withBonusesNamed(rules: OwnInvoking<BattleState>, step: Step, replaced: Entry, boosted?: number): Step {
  const ruling = rules.termIn(step.order);
  const [rolls, earlier] = [rollsIn(step), rollsIn(replaced)];
  const retold = (line: ReportLine): ReportLine => {
    if (line.kind !== "roll") return line;
    const roll = rolls.indexOf(line);
    const paid = amountOf(earlier[roll]?.check.modifiers ?? [], INVOKED) + (roll === boosted ? rules.bonus : 0);
    if (paid === 0) return line;
    const given = line.check.modifiers;
    const apart = [term(ruling, amountOf(given, ruling) - paid), term(INVOKED, paid)];
    const modifiers = [...given.filter(({ key }) => key !== ruling), ...apart.filter(({ amount }) => amount !== 0)];
    return { ...line, check: { ...line.check, modifiers } };
  };
  return { ...step, report: step.report.map(retold) };
}
