// For the GM, the players who have not acted. For a player, that the table waits for them.
import { START } from "../../engine/log.ts";
import { sameOrder } from "../../engine/order.ts";
import { isAmong, type Ref } from "../../engine/phrase.ts";
import { piecesDue, piecesLeft, summonsFor } from "../../referee/attendance.ts";
import { playersAt } from "../../referee/table.ts";
import { awaitedPieces } from "../../referee/waiting.ts";
import { ownDilemmas } from "./decisions.ts";
import type { Perspective } from "../perspective.ts";

const ownPiecesDue = (seen: Perspective): Ref[] =>
  piecesDue(seen.battle, seen.control).filter((piece) => seen.commands(piece));

function playersLeft(seen: Perspective) {
  const left = piecesLeft(seen.battle);
  return playersAt(seen.table).flatMap((player) => {
    const pieces = left.filter((piece) => seen.control.commands(player, piece));
    if (pieces.length === 0) return [];
    const { id, name, active } = player;
    const hint = seen.say(active ? "rollCall.remind" : "rollCall.away", { name, pieces });
    return { id, name, active, count: pieces.length, hint };
  });
}

export const rollCallOf = (seen: Perspective) =>
  seen.user.isGM ? { players: playersLeft(seen) } : { awaited: ownPiecesDue(seen).length > 0 };

/** Something to tell a player once. A `topic` can have several occasions, such as each of their turns in one phase. */
interface Summons {
  topic: string;
  occasion: string;
  text: string;
}

export function summonsOf(seen: Perspective): Summons[] {
  const { battle, user } = seen;
  const { log, rules, state, queue } = battle;
  const once = (topic: string, text: string) => ({ topic, occasion: topic, text });
  const summons = ownDilemmas(seen).map(({ by, text, answers }) => {
    // A question is new only if it has been answered since it was last put.
    const answered = log.played.findLast((entry) => answers.some(({ order }) => sameOrder(entry.order, order)));
    return once(`${seen.handleOf(by)} ${answered?.key ?? START}`, seen.say("summons.dilemma", { question: text }));
  });

  // Whoever gave the order is looking at its prompt already, and whoever tries a deed is told as the GM accepts it.
  const [job] = queue;
  const isNews = job && job.user !== user.id && job.order.order !== "deed";
  if (isNews && awaitedPieces(battle).some((piece) => seen.commands(piece)))
    summons.push(once(job.batch, seen.say("summons.order", { order: seen.announce(job.headline) })));

  const due = ownPiecesDue(seen);
  if (due.length === 0) return summons;
  const phase = rules.phaseOf?.(state);
  // Without phases, a general's choice at the start of the round is another matter than being the last to act.
  const topic = `${log.roundKey} ${phase ?? due.some(({ kind }) => kind === "army")}`;
  // Where armies take turns, a turn of the other's lies between two of one's own.
  const turn = phase === undefined ? 0 : piecesLeft(battle).filter((piece) => !seen.commands(piece)).length;
  const invitation = seen.display.invitation?.(seen.state);
  const isInvited = invitation && isAmong(due, invitation.actor);
  const text = isInvited
    ? seen.say("summons.invited", { question: invitation.text })
    : seen.say(summonsFor(battle, due));
  return [...summons, { topic, occasion: `${topic} ${turn}`, text }];
}

/** Those that are news. With the tracker in sight, which says whose turn it is, one for a topic is enough. */
export const untold = (summons: readonly Summons[], told: readonly string[], seesTracker: boolean): Summons[] =>
  summons.filter(({ topic, occasion }) => !told.includes(seesTracker ? topic : occasion));
