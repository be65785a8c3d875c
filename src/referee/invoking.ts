// A player pays to better their own roll. It is stored as an amendment, and only its report is worded otherwise.
import type { Entry } from "../engine/log.ts";
import { type Phrase, phrase } from "../engine/phrase.ts";
import { type ReportLine, term } from "../engine/report.ts";
import type { Step } from "../engine/step.ts";
import { commit } from "./commit.ts";
import { refuse, type RequestContext } from "./context.ts";
import { ownRolls, paymentsFor, whyClosed } from "./open-roll.ts";
import { withBonusesNamed } from "./paid-bonuses.ts";
import type { ActionOf } from "./requests.ts";
import { playAgain } from "./revising.ts";
import type { Ruling } from "./ruling.ts";

/** The rules report a payment as the GM's own adjustment. */
function asInvocation(payment: Step, headline: Phrase, aspect: string): Step {
  const retold = (line: ReportLine): ReportLine => {
    if (line.kind === "note") return { ...line, text: phrase("amend.invokedAspect", { aspect }) };
    return line.kind === "change" ? { ...line, causes: [term("invoke.cause", line.after - line.before)] } : line;
  };
  return { ...payment, headline, report: payment.report.map(retold) };
}

/** The last entry, if it is the one that the sender saw and is still open. */
function openEntry({ battle, table }: RequestContext, key: string): Entry {
  const last = battle.log.played.at(-1);
  if (last?.key !== key) {
    const isAmended = battle.hasEntry(key) && !battle.log.hasPlayed(key) && battle.entry(key).batch === last?.batch;
    refuse(isAmended ? "invoke.refusal.changed" : "invoke.refusal.late");
  }
  const closed = whyClosed(battle, table);
  return closed ? refuse(closed) : last;
}

const inShort = (aspect: string) => aspect.toLowerCase().replaceAll(/\s+/g, " ");

export async function invoke(context: RequestContext, action: ActionOf<"invoke">): Promise<Ruling> {
  const { battle, table, sender } = context;
  const last = openEntry(context, action.entry);
  const rules = battle.display.ownInvoking ?? refuse("invoke.refusal.off");
  const { payer, points, places, withBonus } =
    ownRolls(battle, table, sender, last).find(({ roll }) => roll === action.roll) ?? refuse("invoke.refusal.notYours");
  if (points < 1) refuse("authority.cannotInvoke");
  const aspect = action.aspect.trim();
  if (aspect === "") refuse("invoke.refusal.noAspect");
  // As in Fate, one roll may have several aspects invoked on it, and each of them once.
  if (paymentsFor(battle)?.some((paid) => paid.character === payer.id && inShort(paid.aspect) === inShort(aspect)))
    refuse("invoke.refusal.sameAspect", { aspect });

  const isBonus = action.effect === "bonus";
  const order = isBonus ? (withBonus ?? refuse("invoke.refusal.sharedBonus")) : last.order;
  const dice = last.dice.map((face, place) => (!isBonus && places.includes(place) ? null : face));
  // The roll was made in the open, and stays so whatever the GM's roll mode has become since.
  const inTheOpen = { ...context, audience: undefined };
  const progress = await playAgain(inTheOpen, last, { order, dice }, { character: payer.id, note: aspect });
  const headline = phrase(`invoke.headline.${action.effect}`, { character: payer, bonus: rules.bonus });
  const done = progress.done.map(({ job, step }, index) => ({
    job,
    step:
      index === 0
        ? asInvocation(step, headline, aspect)
        : withBonusesNamed(rules, step, last, isBonus ? action.roll : undefined),
  }));
  return commit(inTheOpen, { ...progress, done }, { parent: last.parent });
}
