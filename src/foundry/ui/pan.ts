import type { Ref } from "../../engine/phrase.ts";
import { centreOf, footprintOf, linkOf } from "../hosts/tokens.ts";

/** A unit's token on the map that this user is looking at, if they can see it there. */
export function tokenInSight(battle: string, { kind, id }: Ref): TokenDocument | undefined {
  const tokens = kind === "unit" && canvas?.ready ? (canvas.scene?.tokens.contents ?? []) : [];
  return tokens.find((token) => {
    const link = linkOf(token);
    return link?.battle === battle && link.unit === id && (game.user.isGM || !token.hidden);
  });
}

export async function panTo(battle: string, unit: Ref): Promise<void> {
  const token = tokenInSight(battle, unit);
  if (token?.parent) await canvas?.animatePan(centreOf(footprintOf(token), token.parent));
}
