// What a battle does to actors, worked out from the battle and their sheets as they are now.
import type { CarryOver, Lesson } from "../../displays/aftermath.ts";
import { type Ref, sameRef } from "../../engine/phrase.ts";
import { armyIdOf } from "../../engine/state.ts";
import { valueAt } from "../../engine/value-at.ts";
import type { Carried, Receipt, Write } from "../../files/receipts.ts";
import { breakersOf, finalState } from "../../present/aftermath/outcome.ts";
import type { Battle } from "../../referee/battle.ts";
import { refuse } from "../../referee/context.ts";
import { lessonsToKeep } from "./lessons.ts";
import { arrivalsOf } from "./arrivals.ts";
import {
  changesSomething,
  fingerprint,
  FULL_STRENGTH,
  heldAt,
  HONOURS,
  type Place,
  type Sheet,
  type Sheets,
} from "./sheets.ts";

/** One lasting number of one actor. */
export interface Proposal extends Carried {
  /** All who share the actor. `piece` is the first. */
  pieces: Ref[];
  sheet: Sheet;
  place: Place;
  least: number;
  most: number | undefined;
  /** What the actor has now, if it has the number at all. */
  current: number | undefined;
  /** What the battle left them with. */
  left: number;
  /** Negative for a unit that has taken in more than it lost. */
  spent: number | undefined;
  /** Those who were lost, and did not only move to another unit. */
  losses: number;
  /** What they began the battle with, where the sheet has changed since and `left` would overwrite that. */
  began: number | undefined;
  /** Set where the actor has, or may have, paid for this battle already. Its number is then proposed as it is. */
  paid: boolean;
}

export interface AftermathPlan {
  proposals: Proposal[];
  /** Units' full strengths, their honours, and their lists of traits. */
  records: Write[];
  lessons: Lesson[];
  fingerprint: string;
}

/** A battle and its copies are one event, and cost an actor once. */
export const eventOf = (battle: Battle): string => battle.lineage.original ?? battle.id;

const markOf = (battle: Battle, field: string) => `flags.battleline.applied.${eventOf(battle)}.${field}`;

/** Whether the aftermath may have been applied with nothing on the actors to show for it. */
export const mayBeApplied = ({ lineage, lostParts }: Battle): boolean =>
  lineage.applied === true || lostParts.includes("receipt");

function proposalsOf(battle: Battle, sheets: Sheets): Proposal[] {
  const shared = new Map<string, { sheet: Sheet; shares: [CarryOver, ...CarryOver[]] }>();
  const { aftermath } = battle.display;
  const carried = aftermath.carryOver(finalState(battle));
  const isNoMore = ({ piece }: CarryOver) =>
    carried.some((one) => sameRef(one.piece, piece) && one.field === aftermath.strength && one.value === 0);
  for (const share of carried) {
    const sheet = sheets(share.piece);
    if (!sheet) continue;
    const key = `${sheet.uuid} ${share.field}`;
    shared.set(key, { sheet, shares: [...(shared.get(key)?.shares ?? []), share] });
  }
  const arrivalOf = arrivalsOf(battle);
  return [...shared.values()].flatMap(({ sheet, shares }) => {
    const [{ piece, field, least = 0, most, ...first }] = shares;
    const reading = sheet.number(field);
    if (!reading) return [];
    const { value: current, place } = reading;
    const total = (part: "spent" | "value") => shares.reduce((sum, share) => sum + (share[part] ?? 0), 0);
    const spent = first.spent === undefined ? undefined : total("spent");
    const left = spent === undefined ? (shares.find((share) => !isNoMore(share)) ?? first).value : total("value");
    const losses = shares.reduce((sum, share) => sum + (share.fallen ?? share.spent ?? 0), 0);
    const paid = mayBeApplied(battle) || valueAt(sheet.source, markOf(battle, field)) === true;
    const due = spent === undefined || current === undefined ? left : Math.max(least, current - spent);
    const were = Number(arrivalOf(piece)?.were[field]);
    const drafted = sheet.drafted?.[field] ?? were;
    const isChanged = !paid && spent === undefined && current !== undefined && current !== drafted && current !== left;
    const began = isChanged ? were : undefined;
    // The battle has nothing to say of a number that it did not change.
    const value = paid || began === left ? (current ?? due) : due;
    const pieces = shares.map((share) => share.piece);
    return [{ piece, pieces, field, value, sheet, place, least, most, current, left, spent, losses, began, paid }];
  });
}

function recordsOf(battle: Battle, proposals: Proposal[]): Write[] {
  const { state, display } = battle;
  const units = proposals.filter(({ piece, field }) => piece.kind === "unit" && field === display.aftermath.strength);
  const breakers = units.length > 0 ? breakersOf(battle) : undefined;
  return units.flatMap(({ piece, pieces, sheet: { uuid: actor, source }, current = 0, left, spent = 0, losses }) => {
    const honour = {
      battle: eventOf(battle),
      name: battle.name,
      result: state.winner === null ? "drawn" : state.winner === armyIdOf(state, piece) ? "won" : "lost",
      losses,
      broke: state.units
        .filter((foe) => pieces.some(({ id }) => breakers?.get(foe.id)?.includes(id)))
        .map(({ name }) => name),
    };
    const entry = { path: HONOURS, entryOf: honour.battle };
    const [earned, full] = [heldAt(source, entry), heldAt(source, { path: FULL_STRENGTH })];
    // Soldiers who were taken in belong to the unit from now on.
    const joined = earned ? 0 : Math.max(0, losses - spent);
    const after = (typeof full === "number" ? full : Math.max(current, left + spent)) + joined;
    return [
      { piece, actor, field: "fullStrength", path: FULL_STRENGTH, before: full, after },
      { piece, actor, field: "honours", ...entry, before: earned, after: earned ?? honour },
    ].filter(changesSomething);
  });
}

export function planAftermath(battle: Battle, sheets: Sheets): AftermathPlan {
  const proposals = proposalsOf(battle, sheets);
  const lessons = lessonsToKeep(battle, sheets);
  const records = [...recordsOf(battle, proposals), ...new Set(lessons.map(({ write }) => write))];
  const shown = proposals.map(({ pieces, field, sheet, current, left, value }) => [
    pieces,
    field,
    sheet.uuid,
    current,
    left,
    value,
  ]);
  return { proposals, records, lessons, fingerprint: fingerprint([shown, records]) };
}

export const isWithin = (value: number, { least = 0, most = Infinity }: { least?: number; most?: number }): boolean =>
  Number.isSafeInteger(value) && value >= least && value <= most;

/** The receipt of a plan, with the numbers that the GM has put in place of its own. */
export function receiptOf(
  battle: Battle,
  { proposals, records }: AftermathPlan,
  edited: readonly Carried[] = [],
): Receipt {
  const chosen = proposals.map((proposal) => {
    const { value } =
      edited.find(({ piece, field }) => sameRef(piece, proposal.piece) && field === proposal.field) ?? proposal;
    if (value !== proposal.value && !isWithin(value, proposal)) refuse("aftermath.badNumber");
    return { ...proposal, value };
  });
  const numbers = chosen.map(({ piece, field, value, sheet, place }) => ({
    piece,
    field,
    actor: sheet.uuid,
    path: place.path,
    before: heldAt(sheet.source, place),
    after: place.encode(value),
    // A mark that is there already belongs to another receipt, and must outlast this one.
    mark: valueAt(sheet.source, markOf(battle, field)) ? undefined : markOf(battle, field),
  }));
  return {
    finished: false,
    carried: chosen.map(({ piece, field, value }) => ({ piece, field, value })),
    writes: [...numbers.filter(changesSomething), ...records],
  };
}

/** Works the plan out afresh, and refuses it unless it is the one that was `shown`. */
export function agreedReceipt(
  battle: Battle,
  sheets: Sheets,
  edited: readonly Carried[],
  shown: string | undefined,
): Receipt {
  const plan = planAftermath(battle, sheets);
  if (plan.fingerprint !== shown) refuse("aftermath.changed");
  return receiptOf(battle, plan, edited);
}
