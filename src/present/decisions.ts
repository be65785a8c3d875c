// What a user may decide at leisure while play goes on. Chat, tracker and panel all show this.
import type { Dilemma } from "../displays/decisions.ts";
import { phrase, sameRef } from "../engine/phrase.ts";
import { sameOrder } from "../referee/giving.ts";
import { openRolls } from "../referee/open-roll.ts";
import type { Perspective } from "./perspective.ts";

export function invocationsOf(seen: Perspective) {
  const { battle, table, user, display } = seen;
  const bonus = display.ownInvoking?.bonus ?? 0;
  return openRolls(battle, table, user).map(({ roll, rolled, payer, points, withBonus }) => ({
    roll,
    text: seen.say("invoke.offer", { who: rolled.check.by, face: rolled.face, total: rolled.total }),
    price: seen.say("invoke.price", { character: payer, count: points }),
    effects: [...(withBonus ? ["bonus"] : []), "reroll"].map((effect) => ({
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
    asked: players.length > 0 && seen.say(phrase("dilemma.asked", { players, count: players.length })),
    answers: answers.map(({ label, hint }) => ({ label: seen.say(label), hint: seen.say(hint) })),
  };
}

function gathered(seen: Perspective, invocations: ReturnType<typeof invocationsOf>, dilemmas: Dilemma[]) {
  if (invocations.length + dilemmas.length === 0) return undefined;
  return { invocations, dilemmas: dilemmas.map((dilemma) => dilemmaContext(seen, dilemma)) };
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
