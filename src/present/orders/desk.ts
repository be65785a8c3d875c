// The buttons of a piece's desk: its orders, its deeds, and under "More" what is seldom wanted.
import type { Ref } from "../../engine/phrase.ts";
import { deedsFor } from "../scenario/deeds.ts";
import { type Command, menuFor, nameOfAim } from "./menu.ts";
import { overrulesFor, wayRound, withWayRound } from "./overrules.ts";
import type { Perspective } from "../perspective.ts";

/** An order with more targets than this lists them only once it is chosen. */
const MOST_SHORTCUTS = 15;

interface Showing {
  /** The order that awaits its target. */
  armed?: string | undefined;
  /** Set where there is room to list the targets of orders that have not been chosen. */
  shortcuts?: boolean;
}

/** An order's targets: to aim at once it is chosen, and before that as buttons that choose and aim with one press. */
export function targetsOf(seen: Perspective, { id, label, open }: Command, { armed, shortcuts }: Showing) {
  const isListed = shortcuts && armed === undefined && open.length <= MOST_SHORTCUTS;
  const targets = (isListed || armed === id ? open : [])
    .filter(({ aim }) => aim)
    .map(({ aim, target }) => ({ target, name: nameOfAim(seen, aim) }));
  return {
    targets: isListed ? [] : targets,
    shortcuts: isListed
      ? targets.map((one) => ({ ...one, label: seen.say("orders.shortcut", { order: label, target: one.name }) }))
      : [],
  };
}

/** Closed orders are gathered under their reasons, since a unit that has acted has the same one for nearly all. */
function ordersOf(seen: Perspective, ref: Ref, menu: readonly Command[], showing: Showing) {
  const buttons = menu.map((command) => {
    const { id, icon, label, hint, whyNot } = command;
    const way = wayRound(seen, ref, whyNot);
    return {
      id,
      icon,
      label: seen.say(label),
      hint: whyNot && way ? withWayRound(seen, ref, whyNot) : seen.say(hint),
      whyNot: whyNot && seen.say(whyNot),
      way,
      ...targetsOf(seen, command, showing),
    };
  });
  const reasons = [...new Set(buttons.flatMap(({ whyNot }) => whyNot ?? []))];
  const offered = new Set<string>();
  return {
    commands: buttons.filter(({ whyNot }) => !whyNot),
    closed: reasons.map((reason) => {
      const commands = buttons.filter(({ whyNot }) => whyNot === reason);
      const way = commands[0]?.way;
      // One button is enough for a way round that lifts several reasons.
      const isFirst = way !== undefined && !offered.has(way.id);
      if (way) offered.add(way.id);
      return { reason, commands, way: isFirst ? way : undefined };
    }),
  };
}

export function deskOf(seen: Perspective, ref: Ref, { armed, shortcuts, unfolded }: Showing & { unfolded: boolean }) {
  const menu = menuFor(seen, ref);
  const rare = menu.filter(({ choices }) => choices[0]?.rare);
  const usual = menu.filter((command) => !rare.includes(command));
  const overrules = overrulesFor(seen, ref).map(({ id, icon, label, whyNot }) => ({
    id,
    icon,
    label: seen.say(label),
    whyNot: whyNot && seen.say(whyNot),
  }));
  const isUnfolded = unfolded || rare.some(({ id }) => id === armed);
  return {
    ...ordersOf(seen, ref, usual, { armed, shortcuts: shortcuts && ref.kind === "unit" }),
    deeds: ref.kind === "character" ? deedsFor(seen, ref.id) : undefined,
    hasMore: rare.length + overrules.length > 0,
    more: isUnfolded ? { ...ordersOf(seen, ref, rare, { armed }), overrules } : undefined,
  };
}
