// An order's report, ready for a template. Nothing is worked out again here: every number is the report's own.
import { phrase } from "../engine/phrase.ts";
import type { Entry } from "../engine/log.ts";
import type { Check, Term } from "../engine/report.ts";
import { asSeen, type SeenLine, type Told } from "../engine/view.ts";
import { signed } from "../text/narrator.ts";
import type { Perspective } from "./perspective.ts";

export const termContext = (seen: Perspective, term: Term) => ({
  label: seen.say(term),
  amount: signed(term.amount),
  negative: term.amount < 0,
});

export function checkContext(seen: Perspective, { by, label, sides, skill, modifiers, difficulty }: Check) {
  return {
    who: seen.name(by),
    side: seen.sideOf(by),
    label: seen.say(difficulty === undefined ? label : phrase("card.against", { label, difficulty })),
    die: seen.say(phrase("card.die", { sides })),
    sides,
    terms: (skill ? [skill, ...modifiers] : modifiers).map((term) => termContext(seen, term)),
  };
}

function lineContext(seen: Perspective, reported: SeenLine) {
  if (reported.kind === "roll")
    return { roll: { ...checkContext(seen, reported.check), face: reported.face, total: seen.name(reported.total) } };
  if (reported.kind === "note") return { note: { text: seen.say(reported.text), grave: reported.grave } };
  const { of, stat, amount, span, harm, causes } = reported;
  return {
    change: {
      who: seen.name(of),
      stat: seen.say(phrase(stat)),
      harm,
      amount: signed(amount),
      span: span && { before: seen.name(span.before), after: seen.name(span.after) },
      causes: causes.map((cause) => ({
        label: seen.say(cause),
        amount: signed(Math.sign(amount) * Math.abs(cause.amount)),
      })),
    },
  };
}

export function stepContext(seen: Perspective, step: Told & Pick<Entry, "order" | "privateDice">) {
  const { headline, report, unseen } = asSeen(seen.view, step);
  const shown = step.privateDice && !seen.user.isGM ? report.filter(({ kind }) => kind !== "roll") : report;
  const { letter, numbers } = seen.display.menu.rulebook;
  const number = unseen ? undefined : numbers[step.order.order];
  return {
    rule: number && { number, name: `${letter}${number}` },
    icon: (unseen ? undefined : seen.display.menu.icons[step.order.order]) ?? "eye-slash",
    headline: seen.say(headline),
    totals: shown.flatMap((reported) => (reported.kind === "roll" ? seen.name(reported.total) : [])).join(" · "),
    lines: shown.map((reported) => lineContext(seen, reported)),
  };
}
