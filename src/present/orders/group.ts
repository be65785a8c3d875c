// One order for several units: what they can be told, and which of them can do it.
import { refusalOf } from "../../engine/order.ts";
import { armyRef, isAmong, phrase, type Phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { attempt } from "../../engine/play.ts";
import type { Order } from "../../engine/ruleset.ts";
import { armyIdOf } from "../../engine/state.ts";
import { turnOf } from "../../engine/turn.ts";
import { targetsOf } from "./desk.ts";
import { type Choice, type Command, menuFor } from "./menu.ts";
import type { Perspective } from "../perspective.ts";

/** Stands for the selected units in a page, where a piece's handle would. */
export const GROUP = "group";

/** The units on the field that this user could select together. */
export const groupable = (seen: Perspective): Ref[] =>
  seen.state.units
    .map(({ id }) => unitRef(id))
    .filter((unit) => seen.sees(unit) && seen.commands(unit) && !seen.display.tiles.unit(seen.state, unit.id).gone);

/** An order that has a form to fill in, or a seldom wanted one with a target, is given to one unit at a time. */
const suitsMany = ({ choices: [first] }: Command) =>
  first && !first.asks && !first.review && !(first.rare && first.aim);

/** The orders that the units have in common. A target is open if it is open to any of them. */
export function groupMenu(seen: Perspective, units: readonly Ref[]): (Command & { able: Ref[] })[] {
  const all = units
    .filter((unit) => seen.has(unit))
    .flatMap((unit) => menuFor(seen, unit).map((command) => ({ unit, command })))
    .filter(({ command }) => suitsMany(command));
  return [...new Set(all.map(({ command }) => command.id))].flatMap((id) => {
    const offered = all.filter(({ command }) => command.id === id);
    const able = offered.filter(({ command }) => !command.whyNot);
    if (!able[0] || offered.length < Math.min(2, units.length)) return [];
    const everyOpen = able.flatMap(({ command }) => command.open);
    const choices = [...everyOpen, ...able.flatMap(({ command }) => command.choices)].filter(
      ({ target }, index, list) => list.findIndex((other) => other.target === target) === index,
    );
    const open = choices.filter((choice) => everyOpen.includes(choice));
    return [{ ...able[0].command, choices, open, able: able.map(({ unit }) => unit) }];
  });
}

const takesTurns = ({ battle, state, display }: Perspective): boolean =>
  turnOf(battle.rules, state, "pick") !== undefined || display.phases?.inTurn?.(state)?.piece.kind === "unit";

interface Part {
  unit: Ref;
  order?: Order | undefined;
  reason: Phrase | undefined;
}

/** Whose turn comes next does not depend on the dice, so any face that every die has will do to find out. */
const ANY_DICE = Array.from({ length: 100 }, () => 2);

/** Puts the orders in the sequence in which their units' turns come, and gives the reason where none does. */
function inTurns({ battle: { rules }, state: before }: Perspective, parts: readonly Part[]): Part[] {
  const sequence: Part[] = [];
  let [state, waiting] = [before, parts];
  for (;;) {
    waiting = waiting.map((part) => (part.order ? { ...part, reason: refusalOf(rules, state, part.order) } : part));
    const next = waiting.find(({ reason }) => !reason);
    if (!next) return [...sequence, ...waiting];
    const tried = attempt(rules, state, next.order, { dice: ANY_DICE });
    if (tried.status === "done") state = tried.state;
    sequence.push(next);
    waiting = waiting.filter((part) => part !== next);
  }
}

/** Reasons that differ only in whom they name are given once. */
function whyLeftOut(seen: Perspective, parts: readonly Part[]): string {
  const byKind = new Map<string, { units: Ref[]; reasons: Set<string> }>();
  for (const { unit, reason } of parts) {
    if (!reason) continue;
    const alike = byKind.get(reason.key) ?? { units: [], reasons: new Set() };
    alike.units.push(unit);
    alike.reasons.add(seen.say(reason));
    byKind.set(reason.key, alike);
  }
  return [...byKind.values()]
    .map(({ units, reasons: [reason = "", another] }) =>
      seen.say(another ? "many.leftOutAlike" : "many.leftOut", { units, count: units.length, reason }),
    )
    .join(" ");
}

/** An order for each unit that can take it, and the words for those that cannot. */
export function planGroupOrder(
  seen: Perspective,
  units: readonly Ref[],
  { id, target }: Pick<Choice, "id" | "target">,
  { declared = false } = {},
): { orders: Order[]; leftOut: string } {
  const asTheyStand = units
    .filter((unit) => seen.has(unit))
    .map((unit): Part => {
      const command = menuFor(seen, unit).find((one) => one.id === id);
      const choice = command?.choices.find((one) => one.target === target);
      const reason = choice ? (choice.refusal ?? command?.whyNot) : phrase("many.notOffered");
      // Only the GM may give an order that is closed for now, in the hope that the others' turns open it.
      return { unit, order: reason && !seen.user.isGM ? undefined : choice?.order, reason };
    });
  const parts = takesTurns(seen) && !declared ? inTurns(seen, asTheyStand) : asTheyStand;

  return {
    orders: parts.flatMap(({ order, reason }) => (order && !reason ? [order] : [])),
    leftOut: whyLeftOut(seen, parts),
  };
}

/** The desk of the selected units. `listsAll` is for a window that has no tiles to click. */
export function groupDeskOf(
  seen: Perspective,
  selected: readonly Ref[],
  { armed, listsAll, gathers }: { armed?: string | undefined; listsAll?: boolean; gathers?: boolean },
) {
  const units = selected.filter((unit) => seen.has(unit));
  const isSelected = (unit: Ref) => isAmong(units, unit);
  const candidates = groupable(seen);
  const chip = (ref: Ref, name: string, pressed: boolean) => ({
    handle: seen.handleOf(ref),
    side: seen.sideOf(ref),
    name,
    pressed,
  });
  const armies = seen.state.armies.flatMap(({ id }) => {
    const own = candidates.filter((unit) => armyIdOf(seen.state, unit) === id);
    const key = seen.commands(armyRef(id)) ? "many.all" : "many.allMine";
    return own.length > 0 ? [chip(armyRef(id), seen.say(key, { army: armyRef(id) }), own.every(isSelected))] : [];
  });
  const turns = takesTurns(seen);
  const commands = groupMenu(seen, units).map((command) => {
    const { id, icon, label, able } = command;
    // Where turns are taken, an order that is open to several is still given only to those whose turn comes.
    const tally = !turns && able.length < units.length && { able: able.length, count: units.length };
    return {
      id,
      icon,
      label: seen.say(label),
      hint: turns ? seen.say("many.turns") : seen.say("many.for", { units: able }),
      tally: tally && seen.say("many.tally", tally),
      ...targetsOf(seen, command, { armed, shortcuts: true }),
    };
  });
  return {
    handle: GROUP,
    title: units.length > 0 ? seen.say("many.units", { count: units.length }) : seen.say("many.none"),
    hint: seen.say(listsAll ? "many.pickHere" : gathers ? "many.pickTiles" : "many.pickWithShift"),
    members: [
      ...armies,
      ...(listsAll ? candidates : units).map((unit) => chip(unit, seen.name(unit), isSelected(unit))),
    ],
    commands,
    note: units.length > 0 && commands.length === 0 ? seen.say("many.noOrders") : turns && seen.say("many.turns"),
  };
}
