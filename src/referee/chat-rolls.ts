// "Accept rolls from chat": a player's own roll answers the die that they have been asked for. Which rolls are still to be
// heard follows from the chat log and the record, so one that is typed while no GM is there counts when one is back.
import { phrase } from "../engine/phrase.ts";
import { withDie } from "../engine/queue.ts";
import { resume } from "./answering.ts";
import { controlOf, type RequestContext } from "./context.ts";
import type { Ruling } from "./ruling.ts";
import { type ChatRoll, type Table, userAt } from "./table.ts";
import { awaitedDice } from "./waiting.ts";

/** One die that is added, with nothing but numbers beside it, as in `1d10 + 3`. */
const PLAIN_FORMULA = /^([-+\d]*\+)?1?d\d+([-+][-+\d()]*)?$/i;

/** The key of the reason why a roll does not count, if it does not. */
function flawOf({ formula, dice, whisper }: ChatRoll, table: Table): string | undefined {
  if (whisper.length > 0 && !whisper.some((user) => userAt(table, user)?.isGM)) return "prompt.selfRoll";
  const isOneFace =
    dice.length === 1 &&
    dice.every(({ sides = 0, faces: [face = 0] }) => Number.isInteger(face) && face >= 1 && face <= sides);
  return isOneFace && PLAIN_FORMULA.test(formula.replaceAll(/\[.*?\]|\s/g, "")) ? undefined : "prompt.notPlain";
}

/** If the marked roll has been deleted, no order among the others is known, and only those that have just come count. */
function unheard(rolls: readonly ChatRoll[], mark: string | null): readonly ChatRoll[] {
  const marked = rolls.findIndex(({ id }) => id === mark);
  return marked >= 0 || mark === "" ? rolls.slice(marked + 1) : rolls.filter(({ fresh }) => fresh);
}

/**
 * Takes the first unheard roll of an awaited die. Any other is simply a roll. It is passed over without a word, but for
 * good: it must not count later, when a setting has changed or its player has been handed the unit.
 */
export async function hearChatRoll(context: RequestContext): Promise<(Ruling & { heard?: string }) | undefined> {
  const { battle, table, services } = context;
  const [job] = battle.queue;
  if (!job?.asked.length || battle.id !== table.battleId) return undefined;
  const rolls = services.chatRolls();
  const chatMark = rolls.at(-1)?.id ?? "";
  if (chatMark === battle.record.chatMark) return undefined;
  const [control, awaited] = [controlOf(context), awaitedDice(battle)];
  const offered = table.settings.acceptChatRolls ? unheard(rolls, battle.record.chatMark) : [];

  for (const roll of offered.filter(({ early }) => !early)) {
    const player = userAt(table, roll.user);
    const own = player?.isGM === false ? awaited.filter(({ check }) => control.commands(player, check.by)) : [];
    const die = own.find(({ check }) => roll.dice.some(({ sides }) => sides === check.sides));
    if (!player || !die) continue;

    const changes = { chatMark: roll.id };
    const flaw = flawOf(roll, table);
    const face = roll.dice[0]?.faces[0];
    if (flaw || face === undefined) {
      const text = phrase(flaw ?? "prompt.notPlain", { sides: die.check.sides });
      return { heard: roll.id, changes, notices: [{ user: player.id, text }] };
    }
    return {
      heard: roll.id,
      ...(await resume({ ...context, sender: player }, withDie(job, die.place, { face }), changes)),
    };
  }
  return { changes: { chatMark } };
}
