// What the rules still offer after a battle, as the buttons of the aftermath's window.
import { menuFor } from "../orders/menu.ts";
import type { Perspective } from "../perspective.ts";

export function spoilsOf(seen: Perspective) {
  const { spoils } = seen.display.aftermath;
  const open = seen.state.over ? spoils?.open(seen.state) : undefined;
  if (!spoils || !open) return undefined;
  const buttons = open.givers.flatMap((giver) =>
    menuFor(seen, giver)
      .filter(({ open: [first] }) => first && spoils.orders.includes(first.order.order))
      .map(({ id, icon, label }) => ({
        id,
        icon,
        handle: seen.handleOf(giver),
        label: giver.kind === "army" ? seen.say(label) : seen.say("aftermath.spoilFor", { order: label, name: giver }),
      })),
  );
  return buttons.length > 0 ? { text: seen.say(open.text), buttons } : undefined;
}
