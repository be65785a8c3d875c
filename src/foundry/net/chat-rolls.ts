// "Accept rolls from chat": a player's own roll answers the die that they have been asked for.
import { isWriter } from "./claim.ts";
import { takeChatRoll } from "./writer.ts";
import { activeBattle } from "../storage/directory.ts";
import { battleAt } from "../storage/store.ts";
import { isOn } from "../platform/settings.ts";

/** The one die of a roll such as `1d10 + 3`. Several dice, or a die that is kept, rerolled or exploded, give nothing. */
function plainDie({ rolls }: ChatMessage): { sides: number; face: number } | undefined {
  const [die, another] = rolls.flatMap((roll) => roll.dice);
  if (!die || another || die.number !== 1 || die.modifiers.length > 0) return undefined;
  const [face] = die.values;
  const { faces: sides } = die;
  return sides && face !== undefined && Number.isInteger(face) && face >= 1 && face <= sides
    ? { sides, face }
    : undefined;
}

/** `userId` is the server's word on who posted the message, which its `author` is not. */
export async function offerChatRoll(message: ChatMessage, userId: string): Promise<void> {
  const id = isOn("acceptChatRolls") ? activeBattle()?.id : undefined;
  const user = game.users.get(userId);
  if (!id || !user || user.isGM || !isWriter(battleAt(id))) return;
  const die = plainDie(message);
  if (die) await takeChatRoll(id, user, die);
}
