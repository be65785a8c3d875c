// Each unit and character as the camp finds them: what they were, what the battle left, and what their sheet says now.
import type { CarryOver } from "../../displays/aftermath.ts";
import { fieldsOf } from "../../engine/fields.ts";
import { holdersOf, rolesOf } from "../../engine/muster.ts";
import { type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import type { Fields, PlannedPiece } from "../../engine/ruleset.ts";
import { piecesOf } from "../../engine/state.ts";
import type { Receipt } from "../../files/receipts.ts";
import { finalState } from "../../present/aftermath/outcome.ts";
import type { Battle } from "../../referee/battle.ts";
import { arrivalsOf } from "../aftermath/arrivals.ts";
import { withLessons } from "../aftermath/lessons.ts";
import { planAftermath, type Proposal, receiptOf } from "../aftermath/plan.ts";
import { fingerprint, FULL_STRENGTH, heldAt, type Sheet, type Sheets } from "../aftermath/sheets.ts";

export interface Veteran {
  ref: Ref;
  army: string;
  /** As they joined the battle. */
  were: PlannedPiece;
  left: PlannedPiece;
  /** What they bring if the GM changes nothing. */
  now: PlannedPiece;
  numbers: Pick<CarryOver, "field" | "least" | "most">[];
  sheet: Sheet | undefined;
  /** The sheet's lasting numbers, once the aftermath has been applied. */
  onSheet: Record<string, number>;
  /** Set on a unit that is only a part of those on its sheet. */
  detached: boolean;
  fullStrength: number | undefined;
  goesOn: boolean;
}

export interface Encampment {
  veterans: Veteran[];
  /** The aftermath, where it is still to be applied. The camp then does that first. */
  aftermath: Receipt | undefined;
  /** Set where that aftermath leaves numbers as they are, because they have or may have paid for the battle already. */
  paid: boolean;
  /** Those for whom that aftermath replaces a number that was changed on their sheet since they were drafted. */
  overwritten: Ref[];
  fingerprint: string;
}

/** How many the unit's sheet had before the battle's losses came off it. */
function strengthBefore({ receipt }: Battle, { piece, field, current = 0, spent = 0, paid }: Proposal): number {
  const isIts = (one: { piece: Ref; field: string }) => sameRef(one.piece, piece) && one.field === field;
  // A number that the aftermath carried and did not write was on the sheet already.
  const noted = receipt?.writes.find(isIts)?.before ?? receipt?.carried.find(isIts)?.value;
  return typeof noted === "number" ? noted : current + (paid ? spent : 0);
}

export const restedValues = ({ display }: Battle, { ref, now, were, sheet }: Veteran): Fields =>
  display.aftermath.camp.rest(ref.kind, now, were, (field) => sheet?.number(field)?.value);

/** The actors whose units have all of their sheet's soldiers, whether or not the sheet has paid for the battle yet. */
export const wholeSheets = ({ veterans }: Encampment): string[] =>
  veterans.flatMap(({ ref, sheet, detached }) => (ref.kind === "unit" && sheet && !detached ? [sheet.uuid] : []));

const IDENTITY = new Set(["id", "name", "img", "actor"]);

/** A sheet's values for the fields that a piece has. An empty one clears the field. */
function ownValues({ rules }: Battle, { kind }: Ref, values: Fields): Fields {
  const fields = fieldsOf(kind === "unit" ? rules.schemas.unit : rules.schemas.character).filter(
    ({ name, refers, optional, initial }) =>
      !IDENTITY.has(name) &&
      !refers &&
      values[name] !== undefined &&
      (values[name] !== null || (optional && initial === undefined)),
  );
  return Object.fromEntries(fields.map(({ name }) => [name, values[name] ?? undefined]));
}

const definedIn = (values: Fields): Fields =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

/** A blank on a sheet takes away only what the sheet itself had given, and not an engine that the draft added. */
const emptiedOn = (sheet: Sheet | undefined): Fields =>
  Object.fromEntries(Object.keys(sheet?.drafted ?? {}).map((field) => [field, null]));

/** By character, what the sheet of their unit says of them. */
function leadersOnSheets(battle: Battle, sheets: Sheets): Map<string, Fields> {
  const { state, rules, display } = battle;
  const leaders = state.units.flatMap(({ id }) => {
    const leader = sheets(unitRef(id))?.leader;
    const [holder] = holdersOf(display.aftermath.camp.veteran(state, unitRef(id)), rolesOf(rules)[0]?.name ?? "");
    const isTheSame = state.characters.some((one) => one.id === holder && one.name === leader?.name);
    return leader && holder && isTheSame ? [[holder, leader] as const] : [];
  });
  return new Map(leaders);
}

export function encamp(battle: Battle, sheets: Sheets): Encampment {
  const { display, receipt, lineage } = battle;
  const { camp, strength } = display.aftermath;
  const state = finalState(battle);
  const plan = planAftermath(battle, sheets);
  const carried = display.aftermath.carryOver(state);
  const arrivalOf = arrivalsOf(battle);
  const leaders = leadersOnSheets(battle, sheets);

  const veterans = piecesOf(state).map(({ ref, piece: { army } }): Veteran => {
    const sheet = sheets(ref);
    const left = camp.veteran(state, ref);
    const arrival = arrivalOf(ref);
    const were = arrival?.were ?? left;
    const own = plan.proposals.filter(({ pieces }) => pieces.some((piece) => sameRef(piece, ref)));
    const onSheet = Object.fromEntries(
      own.map(({ field, current, value }) => [field, receipt ? (current ?? value) : value]),
    );
    const values = sheet?.values ?? (ref.kind === "character" ? leaders.get(ref.id) : undefined) ?? {};
    const described = {
      ...withLessons(battle, ref, ownValues(battle, ref, { ...emptiedOn(sheet), ...definedIn(values) })),
      ...(sheet?.name !== undefined && sheet.drafted?.name === left.name && { name: sheet.name }),
    };
    // A sheet describes the unit that a part was split off, with an engine that the part does not have.
    const isPart = ref.kind === "unit" && (display.aftermath.originOf?.(state, ref.id) ?? ref.id) !== ref.id;
    const now: PlannedPiece = {
      ...left,
      ...(!isPart && described),
      ...onSheet,
      actor: sheet?.uuid ?? left.actor,
    };
    const numbers = carried
      .filter(({ piece }) => sameRef(piece, ref))
      .map(({ field, least, most }) => ({ field, least, most }));
    const veteran = { ref, army, were, left, now, numbers, sheet, onSheet };
    if (ref.kind !== "unit")
      return { ...veteran, detached: false, fullStrength: undefined, goesOn: camp.goesOn(state, ref, now) };

    if (arrival?.army === army) now[display.field.placeField] = were[display.field.placeField];
    const headcount = (unit: Ref) => carried.find(({ piece, field }) => sameRef(piece, unit) && field === strength);
    const isAbsorbed = (unit: Ref) => headcount(unit)?.value === 0 && headcount(unit)?.fallen === 0;
    const counted = own.find(({ field }) => field === strength);
    const drafted = Number(were[strength]);
    const isShared = counted?.pieces.some((piece) => !sameRef(piece, ref) && !isAbsorbed(piece));
    const detached = !!counted && (isShared || drafted < strengthBefore(battle, counted));
    if (detached) now[strength] = Math.min(Number(left[strength]), Number(now[strength]));
    const kept = sheet
      ? !detached && heldAt(sheet.source, { path: FULL_STRENGTH })
      : lineage.chapter?.fullStrengths.find(({ unit }) => unit === ref.id)?.value;
    // A unit that was split or has taken another in is refilled to its new size, or its parts would outgrow the whole.
    const { value = 0, fallen } = headcount(ref) ?? {};
    const reformed = fallen === undefined ? 0 : value + fallen;
    const usual = typeof kept === "number" ? kept : drafted;
    const full = sheet && !detached ? Math.max(usual, reformed) : reformed || usual;
    const fullStrength = Math.max(full, Number(now[strength]));
    return { ...veteran, detached, fullStrength, goesOn: Number(now[strength]) > 0 && camp.goesOn(state, ref, now) };
  });

  const aftermath = receipt || plan.proposals.length === 0 ? undefined : receiptOf(battle, plan);
  const shown = veterans.map(({ sheet, ...veteran }) => [veteran, restedValues(battle, { ...veteran, sheet })]);
  const paid = !receipt && plan.proposals.some((one) => one.paid);
  const overwritten = plan.proposals.flatMap(({ piece, began, value, current }) =>
    !receipt && began !== undefined && value !== current ? [piece] : [],
  );
  return {
    veterans,
    aftermath,
    paid,
    overwritten: overwritten.filter((one, at) => overwritten.findIndex((other) => sameRef(one, other)) === at),
    fingerprint: fingerprint([shown, aftermath]),
  };
}
