import type { Ref } from "../../engine/phrase.ts";
import { centreOf } from "../../plans/scene/ground.ts";
import { characterOfToken, footprintOf, unitOfToken } from "../hosts/tokens.ts";
import { shownBattle } from "../storage/landing.ts";

/** A piece's token on the map that this user is looking at, if they can see it there. */
export function tokenInSight(battleId: string, { kind, id }: Ref): TokenDocument | undefined {
  const battle = shownBattle(battleId);
  const tokens = kind !== "army" && canvas?.ready ? (canvas.scene?.tokens.contents ?? []) : [];
  const pieceOf = kind === "unit" ? unitOfToken : characterOfToken;
  return battle && tokens.find((token) => pieceOf(token, battle) === id && (game.user.isGM || !token.hidden));
}

export async function panTo(battle: string, piece: Ref): Promise<void> {
  const token = tokenInSight(battle, piece);
  if (token?.parent) await canvas?.animatePan(centreOf(footprintOf(token), token.parent.dimensions));
}
