// What it means when a character's token is dropped somewhere.
import { characterRef, type Phrase, phrase, sameRef, unitRef } from "../../engine/phrase.ts";
import { armyIdOf } from "../../engine/state.ts";
import { type Choice, menuFor } from "../../present/orders/menu.ts";
import type { Perspective } from "../../present/perspective.ts";

/** Where it came down: in which zone, and on the token of which unit. */
interface Drop {
  zone: string | undefined;
  onto: string | undefined;
}

interface DropMeaning {
  /** The orders that it may stand for, with their buttons' words. */
  orders: { label: Phrase; choice: Choice }[];
  /** Set where the first of them is plainly meant. An attack, or leaving a unit, is asked about first. */
  isPlain: boolean;
  whyNot: Phrase;
}

/** Nothing, where the token has only been arranged and may stay. */
export function meaningOfDrop(seen: Perspective, id: string, { zone, onto }: Drop): DropMeaning | undefined {
  const { display, state } = seen;
  const character = characterRef(id);
  const { unit } = display.tiles.character(state, id);
  const target = onto !== undefined && onto !== unit && seen.has(unitRef(onto)) ? unitRef(onto) : undefined;
  if (!target && (unit === undefined || display.tiles.unit(state, unit).zone === zone)) return undefined;

  const isEnemy = target !== undefined && armyIdOf(state, target) !== armyIdOf(state, character);
  const meant = menuFor(seen, character).flatMap(({ label, choices, whyNot }) =>
    choices
      .filter(
        ({ aim, id: command }) =>
          (aim?.kind === "unit" && sameRef(unitRef(aim.id), target)) || (!isEnemy && command === "leave"),
      )
      .map((choice) => ({ label, choice: { ...choice, refusal: choice.refusal ?? whyNot } })),
  );
  const orders = meant.filter(({ choice }) => !choice.refusal);
  const staying =
    unit === undefined ? phrase("orders.notOnOffer") : phrase("scene.keepsWith", { character, unit: unitRef(unit) });
  return {
    orders,
    isPlain: !isEnemy && orders[0]?.choice.aim !== undefined,
    whyNot: seen.commands(character) ? (meant[0]?.choice.refusal ?? staying) : phrase("authority.notYours"),
  };
}
