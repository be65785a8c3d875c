import { armyRef } from "../engine/phrase.ts";
import { whyReturned } from "../referee/declaring.ts";
import { isOn } from "../foundry/platform/settings.ts";
import type { Perspective } from "./perspective.ts";

/** The declared orders that this user may read: their own army's, and those that the GM has revealed. */
export function declarationsOf(seen: Perspective) {
  const { battle, control } = seen;
  const { isGM } = game.user;
  if (battle.state.over || (!isOn("declareFirst") && battle.declarations.length === 0)) return undefined;
  const armies = new Set(control.armiesOf(game.user));

  const rows = battle.declarations.flatMap((declaration) => {
    const { id, user, army, headline, revealed } = declaration;
    const returned = whyReturned(battle, declaration);
    const own = user === game.user.id;
    if (!isGM && !own && (returned || !(revealed || armies.has(army)))) return [];
    return [
      {
        id,
        revealed,
        side: seen.sideOf(armyRef(army)),
        headline: seen.announce(headline),
        user: game.users.get(user)?.name,
        returned: returned && seen.say(returned),
        mayWithdraw: isGM || (own && (!revealed || returned !== undefined)),
      },
    ];
  });
  return { rows, isGM, count: rows.filter(({ returned }) => !returned).length };
}
