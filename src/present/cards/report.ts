// An order's report, ready for a template. Nothing is worked out again here: every number is the report's own.
import type { Sections, Telling } from "../../displays/telling/clause.ts";
import { tellingOf } from "../../displays/telling/index.ts";
import { namesAspect } from "../../displays/telling/invocation.ts";
import type { Entry } from "../../engine/log.ts";
import { phrase } from "../../engine/phrase.ts";
import { type Check, note, type Rolled, type Term, termsOf, type Told } from "../../engine/report.ts";
import { restated } from "../../engine/restate.ts";
import { asSeen, type SeenLine } from "../../engine/view.ts";
import { checkLabel, verdictWords } from "../../text/checks.ts";
import { signed } from "../../text/narrator.ts";
import type { Perspective, Reader } from "../perspective.ts";
import { scenarioMark } from "../scenario/links.ts";
import { sentenceFrom } from "./sentence.ts";

export const termContext = (seen: Reader, term: Term) => ({
  label: seen.say(term),
  amount: signed(term.amount),
  negative: term.amount < 0,
});

export function checkContext(seen: Reader, check: Check) {
  const { by, sides, difficulty } = check;
  const label = checkLabel(check);
  return {
    who: seen.name(by),
    side: seen.sideOf(by),
    label: seen.say(difficulty === undefined ? label : phrase("card.against", { label, difficulty })),
    die: seen.say("card.die", { sides }),
    sides,
    terms: termsOf(check).map((term) => termContext(seen, term)),
  };
}

function rollContext(seen: Reader, rolled: Rolled) {
  const { face, faces = [face], swing, total } = rolled;
  const check = checkContext(seen, rolled.check);
  const verdict = verdictWords(rolled);
  return {
    ...check,
    terms: swing ? [...check.terms, termContext(seen, swing)] : check.terms,
    face,
    dropped: faces.toSpliced(faces.indexOf(face), 1),
    total: seen.name(total),
    verdict: verdict && seen.say(verdict),
    failed: rolled.verdict === "failed" || rolled.verdict === "naturalFail",
  };
}

function sectionsContext(seen: Reader, { of, hitPoints, size }: Sections) {
  const sections = hitPoints.map((count) =>
    seen.say(count > 0 ? "card.sections.left" : "card.sections.empty", { count }),
  );
  return {
    who: seen.name(of),
    label: seen.say("card.sections.label", { unit: of, sections }),
    boxes: hitPoints.map((left) => ({ left, percent: Math.round((100 * left) / size) })),
  };
}

function lineContext(seen: Reader, telling: Telling, reported: SeenLine) {
  const sections = reported.kind === "note" && telling.sectionsIn?.(reported, seen.view.state);
  if (sections) return { sections: sectionsContext(seen, sections) };
  if (reported.kind === "roll") return { roll: rollContext(seen, reported) };
  if (reported.kind === "note") return { note: { text: seen.say(reported.text), grave: reported.grave } };
  const { of, stat, amount, span, harm, causes } = reported;
  return {
    change: {
      who: seen.name(of),
      stat: seen.say(stat),
      harm,
      amount: amount === undefined ? seen.say("veil.amount") : signed(amount),
      span: span && { before: seen.name(span.before), after: seen.name(span.after) },
      causes: causes.map((cause) => termContext(seen, cause)),
    },
  };
}

/** An entry of the log, or without a `key` the preview of an order. */
type ToldStep = Told & Pick<Entry, "order" | "privateDice"> & { key?: string };

function recalled(seen: Perspective, step: ToldStep) {
  const { reader, vanished } = seen.recall(step.key);
  const blind = step.privateDice === true && !seen.user.isGM;
  return { reader, vanished, ...asSeen(reader.view, restated(seen.battle.rules, step), blind) };
}

export function stepContext(seen: Perspective, step: ToldStep) {
  const { reader, vanished, headline, report, unseen } = recalled(seen, step);
  const telling = tellingOf(seen.battle.rules);
  const farewell =
    vanished.length > 0 ? [note(phrase("veil.vanished", { units: vanished, count: vanished.length }))] : [];
  const { letter, numbers } = seen.display.menu.rulebook;
  const number = unseen ? undefined : numbers[step.order.order];
  const mark = unseen ? undefined : scenarioMark(step.order.order);
  return {
    rule: mark?.rule ?? (number && { number, name: `${letter}${number}` }),
    icon: mark?.icon ?? (unseen ? undefined : seen.display.menu.icons[step.order.order]) ?? "eye-slash",
    headline: reader.say(headline),
    sentence: sentenceFrom(reader, telling, { headline, report }),
    unseen,
    grave: report.some((line) => line.kind === "note" && line.grave),
    lines: [...report.filter((line) => !namesAspect(line)), ...farewell].map((reported) =>
      lineContext(reader, telling, reported),
    ),
  };
}
