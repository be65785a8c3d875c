// What a user may decide at leisure while play goes on. Chat, tracker and panel all show this.
import type { Dilemma } from "../../displays/decisions.ts";
import { sameOrder } from "../../engine/order.ts";
import { sameRef } from "../../engine/phrase.ts";
import { checkAsSeen } from "../../engine/view.ts";
import { openRolls, type OwnRoll, rollsIn } from "../../referee/open-roll.ts";
import type { Perspective } from "../perspective.ts";

/** A roll with what it has to beat, where that is one number and the player may know it. */
function rollInWords(seen: Perspective, { roll, rolled: { check, face, total } }: OwnRoll): string {
  const rolls = rollsIn({ report: seen.battle.log.played.at(-1)?.report ?? [] });
  const rivals = rolls.filter((other, place) => place !== roll && seen.display.ownInvoking?.covers(other));
  const against = checkAsSeen(seen.view, check).difficulty ?? (rivals.length === 1 ? rivals[0]?.total : undefined);
  const values = { who: check.by, face, total };
  return against === undefined
    ? seen.say("invoke.offer", values)
    : seen.say("invoke.offerAgainst", { ...values, against });
}

export function invocationsOf(seen: Perspective) {
  const { battle, table, user, display } = seen;
  const bonus = display.ownInvoking?.bonus ?? 0;
  return openRolls(battle, table, user).map((own) => ({
    roll: own.roll,
    text: rollInWords(seen, own),
    price: seen.say("invoke.price", { character: own.payer, count: own.points }),
    effects: [...(own.withBonus ? ["bonus"] : []), "reroll"].map((effect) => ({
      effect,
      icon: effect === "bonus" ? "wand-magic-sparkles" : "dice",
      label: seen.say(`invoke.effect.${effect}`, { bonus }),
    })),
  }));
}

/** The open questions that this user may answer, but for those whose answer is on its way. */
export function ownDilemmas(seen: Perspective): Dilemma[] {
  const { battle, table, display } = seen;
  const isAnswered = ({ answers }: Dilemma) =>
    answers.some(({ order }) => battle.queue.some((job) => sameOrder(job.order, order)));
  const open = battle.id === table.battleId && !battle.damage ? (display.dilemmas?.(battle.state) ?? []) : [];
  return open.filter((dilemma) => seen.commands(dilemma.by) && !isAnswered(dilemma));
}

function dilemmaContext(seen: Perspective, { by, icon, text, answers }: Dilemma) {
  const players = seen.user.isGM ? seen.control.playersOf(by).map(({ name }) => name) : [];
  return {
    handle: seen.handleOf(by),
    icon,
    text: seen.say(text),
    asked: players.length > 0 && seen.say("dilemma.asked", { players, count: players.length }),
    answers: answers.map(({ label, hint }) => ({ label: seen.say(label), hint: seen.say(hint) })),
  };
}

function gathered(seen: Perspective, invocations: ReturnType<typeof invocationsOf>, dilemmas: Dilemma[]) {
  if (invocations.length + dilemmas.length === 0) return undefined;
  // A question comes with a summons, which a screen reader tells of already.
  const announcement = invocations.map(({ text }) => seen.say("invoke.announcement", { offer: text })).join(" ");
  return { announcement, invocations, dilemmas: dilemmas.map((dilemma) => dilemmaContext(seen, dilemma)) };
}

export const decisionsOf = (seen: Perspective) => gathered(seen, invocationsOf(seen), ownDilemmas(seen));

const raised = new WeakMap<Perspective, { dilemma: Dilemma; entry: string | undefined }[]>();

/** Each question with the last entry that harmed its piece. Every card in the chat log asks, so they are found once. */
function dilemmasByEntry(seen: Perspective) {
  const found =
    raised.get(seen) ??
    ownDilemmas(seen).map((dilemma) => ({
      dilemma,
      entry: seen.battle.log.played.findLast(({ report }) =>
        report.some((line) => line.kind === "change" && line.harm && sameRef(line.of, dilemma.by)),
      )?.key,
    }));
  raised.set(seen, found);
  return found;
}

/** The decisions that belong on the card of these entries. */
export function decisionsOnCard(seen: Perspective, entries: readonly string[]) {
  const dilemmas = dilemmasByEntry(seen).filter(({ entry }) => entry !== undefined && entries.includes(entry));
  return gathered(
    seen,
    entries.includes(seen.battle.log.head) ? invocationsOf(seen) : [],
    dilemmas.map(({ dilemma }) => dilemma),
  );
}
