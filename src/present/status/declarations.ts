import type { Mark } from "../../displays/display.ts";
import { armyRef, phrase, type Ref, sameRef } from "../../engine/phrase.ts";
import { giverOf, mayRead, openDeclarations, whyReturned } from "../../referee/declarations.ts";
import { userAt } from "../../referee/table.ts";
import type { Perspective } from "../perspective.ts";

/** The declared orders that this user may read: their own army's, and those that the GM has revealed. */
export function declarationsOf(seen: Perspective) {
  const { battle, control } = seen;
  const { isGM } = seen.user;
  if (battle.state.over || (!seen.table.settings.declareFirst && battle.declarations.length === 0)) return undefined;

  const rows = battle.declarations.flatMap((declaration) => {
    const { id, user, army, headline, revealed } = declaration;
    const returned = whyReturned(battle, declaration);
    const own = user === seen.user.id;
    if (returned ? !isGM && !own : !mayRead(control, seen.user, declaration)) return [];
    return [
      {
        id,
        revealed,
        side: seen.sideOf(armyRef(army)),
        headline: seen.announce(headline),
        user: userAt(seen.table, user)?.name,
        returned: returned && seen.say(returned),
        mayWithdraw: isGM || (own && (!revealed || returned !== undefined)),
      },
    ];
  });
  return { rows, isGM, count: rows.filter(({ returned }) => !returned).length };
}

/** The mark of a unit or character whose declared order this user may read. */
export function declarationMarks(seen: Perspective, ref: Ref): Mark[] {
  const { battle, control, user } = seen;
  return (battle.state.over ? [] : openDeclarations(battle))
    .filter((declaration) => sameRef(giverOf(battle, declaration.order), ref) && mayRead(control, user, declaration))
    .map(({ headline }) => ({
      icon: "clipboard-list",
      label: phrase("declare.done", { order: seen.announce(headline) }),
    }));
}
