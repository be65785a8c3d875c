import type { Die } from "../../engine/queue.ts";

/** Rolls one plain die as a Foundry Roll, so that dice modules see it. The rules add their own modifiers. */
export async function rollDie(sides: number): Promise<Die> {
  // A prompt for the result would hold up every order at the table. The GM types real dice in before the roll instead.
  const roll = await new Roll(`1d${sides}`).evaluate({ allowInteractive: false });
  return { face: roll.total, roll: JSON.stringify(roll) };
}
