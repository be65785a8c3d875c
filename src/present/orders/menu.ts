// The orders that this user can give for a unit, a character or an army, as buttons.
import type { MenuPlace } from "../../displays/display.ts";
import { type Offer, offersFor } from "../../engine/order.ts";
import { type Phrase, phrase, type Ref } from "../../engine/phrase.ts";
import { openingRefusal } from "../../engine/queue.ts";
import { whyOutOfTurn } from "../../referee/turns.ts";
import type { Perspective } from "../perspective.ts";

export interface Choice extends Offer, MenuPlace {
  /** The handle of what it is aimed at. */
  target: string | undefined;
}

export interface Command {
  id: string;
  icon: string;
  label: Phrase;
  hint: Phrase;
  /** The same order against each target, open or not. */
  choices: Choice[];
  open: Choice[];
  /** Why none is open. */
  whyNot: Phrase | undefined;
}

/**
 * Why a button is closed against every target. Where the reasons differ, the least common one is given as an example:
 * most targets are simply out of reach, so the odd one out is about the target that the user probably meant.
 */
function whyNoneOpen(seen: Perspective, choices: readonly Choice[]): Phrase | undefined {
  const reasons = choices.flatMap(({ refusal }) => refusal ?? []);
  const times = new Map<string, number>();
  for (const { key } of reasons) times.set(key, (times.get(key) ?? 0) + 1);
  const [rarest] = reasons.toSorted((one, other) => (times.get(one.key) ?? 0) - (times.get(other.key) ?? 0));
  const distinct = new Map(reasons.map((reason) => [JSON.stringify(reason), reason]));
  const words = rarest && seen.say(rarest);
  const agreed = [...distinct.values()].every((reason) => seen.say(reason) === words);
  return !rarest || agreed ? rarest : phrase("orders.noTarget", { example: rarest });
}

function commandOf(seen: Perspective, choices: Choice[], { id, icon, words }: MenuPlace): Command {
  const { battle } = seen;
  const ruleset = battle.rules.id;
  const button = {
    id,
    icon,
    ...(words ?? { label: phrase(`${ruleset}.command.${id}.label`), hint: phrase(`${ruleset}.command.${id}.hint`) }),
  };
  const open = choices.filter(({ refusal }) => !refusal);
  const [first] = open;
  if (!first) return { ...button, choices, open, whyNot: whyNoneOpen(seen, choices) };
  // A declaration rolls nothing yet, and an order may queue behind the opening while that waits for its dice.
  const mustWait = battle.opening && battle.queue.length === 0 && !seen.table.settings.declareFirst;
  const whyNot = mustWait ? openingRefusal(battle.rules, seen.state, first.order) : undefined;
  return { ...button, choices, open: whyNot ? [] : open, whyNot };
}

export function menuFor(seen: Perspective, actor: Ref): Command[] {
  const byId = new Map<string, [Choice, ...Choice[]]>();
  for (const offer of offersFor(seen.battle.rules, seen.state, actor)) {
    const place = seen.display.menu.place(seen.state, offer.order, actor);
    const { aim } = place;
    const secret = offer.refusal && aim && aim.kind !== "zone" && !seen.sees(aim);
    if (secret || (seen.state.over && offer.refusal) || seen.control.objection(seen.user, offer.order)) continue;
    const refusal = whyOutOfTurn(seen.battle, seen.control, seen.user, offer.order) ?? offer.refusal;
    const choice = { ...offer, ...place, refusal, target: aim && seen.handleOf(aim) };
    const group = byId.get(place.id);
    if (group) group.push(choice);
    else byId.set(place.id, [choice]);
  }
  return [...byId.values()].map((choices) => commandOf(seen, choices, choices[0]));
}

export function nameOfAim(seen: Perspective, aim: MenuPlace["aim"]): string {
  if (aim?.kind !== "zone") return aim ? seen.name(aim) : "";
  return seen.say(seen.display.field.zone(seen.state, aim.id).name);
}

/** A unit's orders that take it to a zone, open or not. */
export const movesOf = (seen: Perspective, unit: Ref | undefined): Choice[] =>
  unit ? menuFor(seen, unit).flatMap(({ choices }) => choices.filter(({ aim }) => aim?.kind === "zone")) : [];
