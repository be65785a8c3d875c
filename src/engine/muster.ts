// Edits to an army that is still being put together. A schema's references say what the posts are, so these serve any
// rule set.
import * as v from "valibot";
import { type Field, fieldsOf, type SchemaNode } from "./fields.ts";
import type { Ref } from "./phrase.ts";
import type { Fields, Muster, PlannedPiece, Ruleset } from "./ruleset.ts";
import { atLeast } from "./schema.ts";

/** What a draft's lists and a roster say of a unit besides its own fields. A plan keeps it as an event. */
export const Arriving = v.object({ arrives: v.optional(atLeast(1)) });

/** An id in the file's alphabet that resembles a name and is not yet taken. */
export function idFrom(name: string, taken: Iterable<string>, fallback: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-") ?? fallback;
  const used = new Set(taken);
  let id = stem;
  for (let copy = 2; used.has(id); copy++) id = `${stem}-${copy}`;
  return id;
}

export const nameOf = (planned: { id: string; name?: string }): string => planned.name || planned.id;

/** The fields of a unit in which characters serve, such as its commander and its heroes. */
export const rolesOf = (ruleset: Ruleset): Field[] =>
  fieldsOf(ruleset.schemas.unit).filter((field) => field.refers === "character");

export const holdersOf = (unit: Fields, role: string): string[] =>
  [unit[role]].flat().filter((holder) => typeof holder === "string");

export interface Post {
  unit: string;
  role: string;
}

export function postOf(ruleset: Ruleset, muster: Muster, character: string): Post | undefined {
  for (const unit of muster.units) {
    const role = rolesOf(ruleset).find(({ name }) => holdersOf(unit, name).includes(character));
    if (role) return { unit: unit.id, role: role.name };
  }
  return undefined;
}

function dropReferences(schema: SchemaNode, holder: Fields, { kind, id }: Ref): void {
  for (const { name, many, refers } of fieldsOf(schema)) {
    if (refers !== kind) continue;
    const others = holdersOf(holder, name).filter((other) => other !== id);
    holder[name] = many ? others : others[0];
  }
}

/** Moves a character to a post, or out of any. Whoever held a post for one is left without a unit. */
export function assign(ruleset: Ruleset, muster: Muster, character: string, post: Post | undefined): void {
  for (const unit of muster.units) dropReferences(ruleset.schemas.unit, unit, { kind: "character", id: character });
  const unit = muster.units.find(({ id }) => id === post?.unit);
  const role = rolesOf(ruleset).find(({ name }) => name === post?.role);
  if (unit && role) unit[role.name] = role.many ? [...holdersOf(unit, role.name), character] : character;
}

/** Takes a unit or character out of an army, with every mention of them. */
export function dismiss(ruleset: Ruleset, army: Muster & Fields, ref: Ref): void {
  const list = ref.kind === "unit" ? "units" : "characters";
  army[list] = army[list].filter(({ id }) => id !== ref.id);
  dropReferences(ruleset.schemas.army, army, ref);
  for (const unit of army.units) dropReferences(ruleset.schemas.unit, unit, ref);
}

/** Puts a piece in place of the one with its id, or else at the end. */
export function putPiece(list: PlannedPiece[], piece: PlannedPiece): void {
  const index = list.findIndex(({ id }) => id === piece.id);
  list[index < 0 ? list.length : index] = piece;
}

/** Adds newcomers to an army, under new ids where theirs are taken, and gives the units as they were added. */
export function addMuster(
  ruleset: Ruleset,
  army: Muster,
  newcomers: Muster,
  taken: Record<keyof Muster, readonly { id: string }[]> = army,
): PlannedPiece[] {
  const renamed = (list: keyof Muster) => {
    const used = new Set(taken[list].map(({ id }) => id));
    return newcomers[list].map((piece) => {
      const id = used.has(piece.id) ? idFrom(piece.id, used, piece.id) : piece.id;
      used.add(id);
      return { ...piece, id };
    });
  };
  const characters = renamed("characters");
  const newIdOf = (old: string) => characters[newcomers.characters.findIndex(({ id }) => id === old)]?.id ?? old;
  const units: PlannedPiece[] = renamed("units");
  for (const unit of units) {
    for (const { name, many } of rolesOf(ruleset)) {
      const holders = holdersOf(unit, name).map(newIdOf);
      if (holders.length > 0) unit[name] = many ? holders : holders[0];
    }
  }
  army.characters.push(...characters);
  army.units.push(...units);
  return units;
}

/** One unit of a muster, with the characters who serve in it. */
export function detachment(ruleset: Ruleset, { characters }: Muster, unit: PlannedPiece): Muster {
  const serving = rolesOf(ruleset).flatMap(({ name }) => holdersOf(unit, name));
  return { units: [unit], characters: characters.filter(({ id }) => serving.includes(id)) };
}

export const bothOf = (armies: readonly Muster[]): Muster => ({
  units: armies.flatMap(({ units }) => units),
  characters: armies.flatMap(({ characters }) => characters),
});
