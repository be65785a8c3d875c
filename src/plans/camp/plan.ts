// The veterans and the GM's choices, as the next battle's draft and the writes to actors.
import { checkPieces } from "../../engine/limits.ts";
import { addMuster, bothOf, dismiss, idFrom, nameOf } from "../../engine/muster.ts";
import { armyRef, Fault, type Phrase, phrase, reasonAgainst } from "../../engine/phrase.ts";
import type { Fields, Plan, PlannedArmy, PlannedPiece } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { sideAt } from "../../engine/sides.ts";
import type { CampChoices, CampReceipt, Receipt, Write } from "../../files/receipts.ts";
import { finalState } from "../../present/aftermath/outcome.ts";
import type { Battle } from "../../referee/battle.ts";
import { refuse } from "../../referee/context.ts";
import type { Narrator } from "../../text/narrator.ts";
import { fieldName } from "../aftermath/carry-out.ts";
import { isWithin } from "../aftermath/plan.ts";
import { changesSomething, FULL_STRENGTH, heldAt, type Place, type Sheets } from "../aftermath/sheets.ts";
import { nextChapter } from "../campaign.ts";
import { toldApart } from "../draft/names.ts";
import { choiceFor } from "./choices.ts";
import { encamp, type Encampment, restedValues, type Veteran } from "./veterans.ts";

export interface Marcher extends Veteran {
  comes: boolean;
  brings: PlannedPiece;
  /** The fields that a promotion has changed. */
  raised: Fields;
}

/** A write, with its number as the GM knows it. A sheet may store that as a row of ticks, for one. */
export interface Change {
  write: Write;
  from: unknown;
  to: unknown;
}

interface CampPlan {
  marchers: Marcher[];
  /** Those that are carried on. */
  armies: PlannedArmy[];
  changes: Change[];
  /** Why it cannot be carried out as it is. */
  problem: Phrase | undefined;
}

function marcherOf(battle: Battle, veteran: Veteran, choices: CampChoices): Marcher {
  const { camp, strength } = battle.display.aftermath;
  const { ref, now, fullStrength, numbers, goesOn } = veteran;
  const { comes = goesOn, refilled, promoted, typed } = choiceFor(choices, ref);
  const isUnit = ref.kind === "unit";
  const raised = (isUnit && promoted && camp.promotion(now)) || {};
  const brings = {
    ...now,
    ...(choices.rested && restedValues(battle, veteran)),
    ...(isUnit && refilled && { [strength]: fullStrength }),
    ...raised,
    ...Object.fromEntries(Object.entries(typed).filter(([name]) => numbers.some(({ field }) => field === name))),
  };
  return { ...veteran, comes: comes && choices.armies.includes(veteran.army), brings, raised };
}

function changesOf(battle: Battle, marcher: Marcher, all: Marcher[], aftermath: Receipt | undefined): Change[] {
  const { ref: piece, sheet, onSheet, now, brings, raised, detached, fullStrength } = marcher;
  if (!sheet) return [];
  const { strength } = battle.display.aftermath;
  const held = (path: string) =>
    aftermath?.writes.find((write) => write.actor === sheet.uuid && write.path === path)?.after ??
    heldAt(sheet.source, { path });
  const change = (field: string, from: unknown, to: unknown, path: string, after = to): Change[] =>
    from === to ? [] : [{ write: { piece, field, actor: sheet.uuid, path, before: held(path), after }, from, to }];
  const numberChange = (field: string, from: number, place: Place) => {
    // A detachment is refilled from the rest of its sheet, which grows only if that is not enough.
    const drawn = () =>
      all.reduce((sum, one) => sum + (one.sheet?.uuid === sheet.uuid ? Number(one.brings[field]) : 0), 0);
    const to = detached && field === strength ? Math.max(from, drawn()) : Number(brings[field]);
    return change(field, from, to, place.path, place.encode(to));
  };
  // An earlier version's aftermath left no full strength on the sheet, and the next battle would not know it.
  const full = held(FULL_STRENGTH) === null ? null : fullStrength;
  const outgrown = !detached && fullStrength !== undefined && Number(brings[strength]) > (full ?? 0);
  return [
    ...Object.entries(onSheet).flatMap(([field, from]) => {
      const place = sheet.number(field)?.place;
      return place ? numberChange(field, from, place) : [];
    }),
    ...Object.entries(raised).flatMap(([field, to]) => change(field, now[field], to, `system.${field}`)),
    ...(outgrown ? change("fullStrength", full, Math.max(fullStrength, Number(brings[strength])), FULL_STRENGTH) : []),
  ].filter(({ write }) => changesSomething(write));
}

function armiesOf(battle: Battle, marchers: Marcher[], choices: CampChoices): PlannedArmy[] {
  const { rules, display } = battle;
  const state = finalState(battle);
  const armies = state.armies
    .filter(({ id }) => choices.armies.includes(id))
    .map(({ id }) => {
      const brought = (kind: string) =>
        marchers
          .filter(({ army, ref, comes }) => comes && army === id && ref.kind === kind)
          .map(({ brings }) => ({ ...brings }));
      const army = {
        ...display.aftermath.camp.army(state, id),
        units: brought("unit"),
        characters: brought("character"),
      };
      for (const { ref, army: own, comes } of marchers) if (!comes || own !== id) dismiss(rules, army, ref);
      return army;
    });
  for (const { army: id, muster } of choices.recruits) {
    const army = armies.find((one) => one.id === id);
    // A recruit takes no veteran's id, not even that of one who stays behind.
    const present = bothOf(armies);
    const taken = {
      units: [...state.units, ...present.units],
      characters: [...state.characters, ...present.characters],
    };
    if (army) addMuster(rules, army, toldApart(rules, muster, present.units), taken);
  }
  return armies;
}

function problemOf(
  battle: Battle,
  coming: Marcher[],
  armies: PlannedArmy[],
  { name }: CampChoices,
): Phrase | undefined {
  const { camp, strength } = battle.display.aftermath;
  if (armies.length === 0) return phrase("camp.noArmy");
  const owed = armies.map(({ id }) => camp.owed?.(finalState(battle), id)).find(Boolean);
  if (owed) return owed.reason;
  for (const { ref, numbers, brings } of coming) {
    if (ref.kind === "unit" && brings[strength] === 0) return phrase("camp.nobodyLeft", { unit: ref });
    const wrong = numbers.find((number) => !isWithin(Number(brings[number.field]), number));
    if (!wrong) continue;
    const { field, least = 0, most } = wrong;
    const slots = { piece: ref, field: fieldName(battle, field), least };
    return most === undefined ? phrase("camp.atLeast", slots) : phrase("camp.between", { ...slots, most });
  }
  const empty = armies.find(({ units, characters }) => units.length + characters.length === 0);
  if (empty) return phrase("camp.emptyArmy", { army: armyRef(empty.id) });
  return name.trim() === "" ? phrase("error.noName") : reasonAgainst(() => checkPieces(bothOf(armies)));
}

export function planCamp(battle: Battle, { veterans, aftermath }: Encampment, choices: CampChoices): CampPlan {
  const marchers = veterans.map((veteran) => marcherOf(battle, veteran, choices));
  const coming = marchers.filter(({ comes }) => comes);
  const armies = armiesOf(battle, marchers, choices);
  const all = choices.writesToActors ? coming.flatMap((one) => changesOf(battle, one, coming, aftermath)) : [];
  // Of units that share a sheet, the last has the say.
  const changes = [...new Map(all.map((one) => [`${one.write.actor} ${one.write.path}`, one])).values()];
  return { marchers, armies, changes, problem: problemOf(battle, coming, armies, choices) };
}

/** Each army keeps its side, and so its places. One that goes on alone faces an empty army of another name. */
function draftOf(battle: Battle, carried: PlannedArmy[], narrator: Narrator): Plan {
  const armies = battle.state.armies.map(({ id }, index) => {
    const side = sideAt(index);
    const usual = narrator.say(`setup.defaultName.${side}`);
    const name = carried.some((army) => nameOf(army) === usual) ? narrator.say("camp.enemy") : usual;
    const taken = carried.map((army) => army.id);
    return carried.find((army) => army.id === id) ?? { id: idFrom(side, taken, side), name, units: [] };
  });
  return read(battle.rules.schemas.plan, { options: battle.state.options, setup: { armies } });
}

interface CampOrder {
  id: string;
  choices: CampChoices;
  /** The fingerprint of the encampment that the GM saw. */
  shown: string;
}

/** Works the camp out afresh, and refuses it unless the battle and the sheets are as they were shown. */
export function agreedCamp(
  battle: Battle,
  sheets: Sheets,
  { id, choices, shown }: CampOrder,
  narrator: Narrator,
): { camp: CampReceipt; aftermath?: Receipt } {
  const encampment = encamp(battle, sheets);
  if (encampment.fingerprint !== shown) refuse("camp.changed");
  const { marchers, armies, changes, problem } = planCamp(battle, encampment, choices);
  if (problem) throw new Fault(problem);
  const { strength } = battle.display.aftermath;
  const fullStrengths = marchers.flatMap(({ ref, comes, sheet, brings, fullStrength }) =>
    comes && !sheet && fullStrength !== undefined
      ? [{ unit: ref.id, value: Math.max(fullStrength, Number(brings[strength])) }]
      : [],
  );
  const draft = {
    name: choices.name.trim(),
    plan: JSON.stringify(draftOf(battle, armies, narrator)),
    chapter: { ...nextChapter(battle), camp: id, fullStrengths },
  };
  return {
    camp: {
      id,
      finished: false,
      armies: armies.map((army) => army.id),
      writes: changes.map(({ write }) => write),
      draft,
    },
    aftermath: choices.writesToActors ? encampment.aftermath : undefined,
  };
}
