// The edits of a draft's armies, or of reinforcements. Each changes the armies that it is given, or throws a Fault.
import type { Display } from "../../displays/display.ts";
import { checkLimit } from "../../engine/limits.ts";
import {
  Arriving,
  assign,
  dismiss,
  holdersOf,
  idFrom,
  type Post,
  postOf,
  putPiece,
  rolesOf,
} from "../../engine/muster.ts";
import { Fault, phrase, type Ref } from "../../engine/phrase.ts";
import type { Fields, Muster, PlannedArmy, PlannedPiece, Ruleset } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { byId } from "../../engine/state.ts";
import { joinArmy, type Newcomers } from "../../files/roster/army.ts";
import type { Narrator } from "../../text/narrator.ts";
import type { Onto } from "./form-edit.ts";
import { toldApart } from "./names.ts";
import { tidyAfter } from "./tidying.ts";

export type Taken = Record<keyof Muster, readonly { id: string; name?: string; actor?: string | null }[]>;

/** The armies that are being edited, and which of them an edit is for. */
export interface Editing {
  display: Display;
  narrator: Narrator;
  armies: PlannedArmy[];
  army: string;
  /** The pieces of a battle under way, whose ids and actors are taken too. */
  enlisted?: Taken | undefined;
}

export function takenIn({ armies, enlisted }: Pick<Editing, "armies" | "enlisted">): Taken {
  const all = (list: keyof Muster) => [...armies.flatMap((army) => army[list]), ...(enlisted?.[list] ?? [])];
  return { units: all("units"), characters: all("characters") };
}

export const hasActor = (pieces: Taken["units"], uuid: unknown): boolean =>
  typeof uuid === "string" && pieces.some(({ actor }) => actor === uuid);

/** Only the first unit from an actor is linked to it, or its losses would be taken off several times. */
export const linkedOnce = (units: readonly PlannedPiece[], taken: Taken): PlannedPiece[] =>
  units.map((unit, index) =>
    hasActor([...taken.units, ...units.slice(0, index)], unit.actor) ? { ...unit, actor: undefined } : unit,
  );

function editArmy<Result>(editing: Editing, edit: (army: PlannedArmy) => Result): Result {
  const army = byId(editing.armies, editing.army);
  const before = structuredClone(army);
  const result = edit(army);
  tidyAfter(editing, before, army);
  return result;
}

function pieceIn(pieces: PlannedPiece[], id: string): PlannedPiece {
  const piece = pieces.find((one) => one.id === id);
  if (!piece) throw new Fault(phrase("setup.gone"));
  return piece;
}

export function addPieces(editing: Editing, newcomers: Newcomers): void {
  const taken = takenIn(editing);
  checkLimit("units", taken.units.length + newcomers.units.length);
  const { rules } = editing.display;
  const army = byId(editing.armies, editing.army);
  const units = linkedOnce(newcomers.units, taken);
  // A whole army keeps its names, even where the enemy has the same ones.
  const rivals = newcomers.army ? [...army.units, ...(editing.enlisted?.units ?? [])] : taken.units;
  joinArmy(rules, army, toldApart(rules, { ...newcomers, units }, rivals), taken);
}

export function changeUnit(editing: Editing, id: string, onto: Onto): void {
  editArmy(editing, ({ units }) => {
    const edited = onto(pieceIn(units, id));
    putPiece(units, { ...read(editing.display.rules.schemas.unit, edited), ...read(Arriving, edited) });
  });
}

/** Changes what belongs to the army as a whole, such as its general. */
export function changeArmy(editing: Editing, changes: Fields): void {
  editArmy(editing, (army) => Object.assign(army, changes));
}

export function removePiece(editing: Editing, ref: Ref): void {
  editArmy(editing, (army) => dismiss(editing.display.rules, army, ref));
}

function appoint(rules: Ruleset, army: PlannedArmy, id: string, post: Post | null): void {
  if (post && !army.units.some((unit) => unit.id === post.unit)) throw new Fault(phrase("setup.postGone"));
  assign(rules, army, id, post ?? undefined);
}

export function addCharacter(editing: Editing, values: Fields, post: Post | null): void {
  const { rules } = editing.display;
  const { characters } = takenIn(editing);
  const name = typeof values.name === "string" ? values.name : "";
  if (hasActor(characters, values.actor)) throw new Fault(phrase("setup.alreadyIn", { name }));
  const ids = characters.map(({ id }) => id);
  const character = read(rules.schemas.character, { ...values, id: idFrom(name, ids, "character") });
  editArmy(editing, (army) => {
    army.characters.push(character);
    appoint(rules, army, character.id, post);
  });
}

/** With no `post` they stay where they serve. `null` takes them out of any. */
export function changeCharacter(editing: Editing, id: string, onto: Onto, post?: Post | null): void {
  const { rules } = editing.display;
  editArmy(editing, (army) => {
    putPiece(army.characters, read(rules.schemas.character, onto(pieceIn(army.characters, id))));
    if (post !== undefined) appoint(rules, army, id, post);
  });
}

/**
 * The post to which a drop moves a character, if any. A drop on a unit as a whole fills its first post that has room, or
 * else takes over its first. One on the army or the unit in which they serve already moves nobody.
 */
export function postForDrop(rules: Ruleset, army: Muster, target: Partial<Post>, character?: string): Post | undefined {
  const unit = army.units.find(({ id }) => id === target.unit);
  if (!unit) return undefined;
  if (target.role) return { unit: unit.id, role: target.role };
  if (character !== undefined && postOf(rules, army, character)?.unit === unit.id) return undefined;
  const roles = rolesOf(rules);
  const role = roles.find(({ name, many }) => many || holdersOf(unit, name).length === 0) ?? roles[0];
  return role && { unit: unit.id, role: role.name };
}
