// An order's odds, ready for a template.
import { oddsOf } from "../engine/odds.ts";
import { headlineOf } from "../engine/order.ts";
import type { Order } from "../engine/ruleset.ts";
import { templatePath } from "../foundry/platform/paths.ts";
import { decimal, launch, percent, say } from "../foundry/platform/words.ts";
import type { Perspective } from "./perspective.ts";

function oddsContext(seen: Perspective, order: Order) {
  const odds = oddsOf(seen.battle.rules, seen.view, order);
  if (!odds) return undefined;
  const { goal, chance, sides, estimated, declined } = odds;
  return {
    headline: seen.say(headlineOf(seen.battle.rules, seen.state, order)),
    goal: seen.say(goal),
    chance: percent(chance),
    sides: sides.map(({ of, stat, expectedLoss, breakChance }) => ({
      name: seen.name(of),
      side: seen.sideOf(of),
      loss: say("odds.loss", { amount: decimal(expectedLoss), stat: say(stat) }),
      // With a stand-in for how it is faring, this figure would be no more than a guess.
      breaks: seen.view.veil(of).numbers || seen.view.veil(of).health ? say("figure.unknown") : percent(breakChance),
    })),
    notes: [
      estimated && say("odds.estimated"),
      declined && say("odds.assuming", { answer: seen.say(declined.decline) }),
    ].filter(Boolean),
  };
}

/** Shows the odds of whatever is pointed at or has the focus, in a place of their own. Nothing else is drawn again. */
export function showOddsOnPointing(
  element: HTMLElement,
  pointedAt: (event: Event) => { seen: Perspective; order: Order; place: Element | null | undefined } | undefined,
): void {
  const shown = new WeakMap<Element, string>();
  async function show(event: Event): Promise<void> {
    const { seen, order, place } = pointedAt(event) ?? {};
    if (!seen || !order || !place) return;
    // A render may empty the place without replacing it.
    if (place.hasChildNodes() && shown.get(place) === JSON.stringify(order)) return;
    shown.set(place, JSON.stringify(order));
    const context = oddsContext(seen, order);
    place.innerHTML = context
      ? await foundry.applications.handlebars.renderTemplate(templatePath("odds"), context)
      : "";
  }
  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, (event) => launch(() => show(event)));
}
