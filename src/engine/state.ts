import * as v from "valibot";
import { armyRef, characterRef, phrase, type Ref, unitRef } from "./phrase.ts";
import type { Story, UnitStory } from "./scenario/schema.ts";
import { atLeast, checkIdIsNew, FieldFault, flag, id } from "./schema.ts";

/** The fields that the state of every rule set has, for its own schema to spread. */
export const armyState = { id, name: v.string() };
export const pieceState = { ...armyState, army: id, img: v.nullable(v.string()), actor: v.nullable(v.string()) };
export const battleState = { round: atLeast(1), over: flag, winner: v.nullable(id) };

export interface Named {
  id: string;
  name: string;
}

/** A unit or a character. */
export interface Piece extends Named {
  army: string;
  img: string | null;
  actor: string | null;
}

/**
 * Pieces are lists, never objects keyed by id: `2` would reorder the keys, and `constructor` is a lawful id.
 * Newcomers go at the end, so the units of one army always stand in setup order.
 */
export interface BattleState extends Story {
  round: number;
  over: boolean;
  winner: string | null;
  options: Record<string, unknown>;
  armies: [Named, Named];
  units: (Piece & UnitStory)[];
  characters: Piece[];
}

export function lookUp(state: BattleState, ref: Ref): Named | undefined {
  return ref.kind === "army" ? state.armies.find((army) => army.id === ref.id) : pieceAt(state, ref);
}

/** Finds what is known to be there: orders have their ids checked before a rule runs. */
export function byId<Item extends { id: string }>(items: readonly Item[], wanted: string): Item {
  return items.find((item) => item.id === wanted) ?? missing(wanted);
}

export function missing(wanted: string): never {
  throw new Error(`Battleline: nothing has the id "${wanted}".`);
}

export function pieceAt(state: BattleState, ref: Ref): Piece | undefined {
  if (ref.kind === "army") return undefined;
  return (ref.kind === "unit" ? state.units : state.characters).find((one) => one.id === ref.id);
}

export const armyIdOf = (state: BattleState, ref: Ref): string => pieceAt(state, ref)?.army ?? ref.id;

/** Where the rules have no generals, nobody is one. */
export const isGeneral = ({ armies }: BattleState, character: string): boolean =>
  armies.some((army) => "general" in army && army.general === character);

/** Every character, then every unit. */
export function piecesOf({ units, characters }: BattleState): { ref: Ref; piece: Piece }[] {
  return [
    ...characters.map((piece) => ({ ref: characterRef(piece.id), piece })),
    ...units.map((piece) => ({ ref: unitRef(piece.id), piece })),
  ];
}

/** Whether every id that a state mentions is one of these. */
export function areAmong(known: readonly { id: string }[], named: readonly (string | null | undefined)[]): boolean {
  const ids = new Set(known.map((one) => one.id));
  return named.every((one) => !one || ids.has(one));
}

/** The attacker and the defender of a setup. Throws a FieldFault unless they are two different armies. */
export function bothArmies<Army extends Named>([attacker, defender]: readonly Army[]): [Army, Army] {
  const at = ["setup", "armies", 1];
  if (!attacker || !defender) throw new FieldFault(at, phrase("invalid.missing"));
  checkIdIsNew([attacker], defender.id, at);
  return [attacker, defender];
}

export function pieceFrom(written: { id: string; name?: string; img?: string; actor?: string }, army: string): Piece {
  const { img = null, actor = null } = written;
  return { id: written.id, name: written.name || written.id, army, img, actor };
}

/** The reverse of `pieceFrom`: what a file writes of a piece. */
export const identityOf = ({ id: own, name, img, actor }: Piece) => ({
  id: own,
  name,
  img: img ?? undefined,
  actor: actor ?? undefined,
});

/** Both armies, and then every piece. */
export const refsOf = (state: BattleState): Ref[] => [
  ...state.armies.map((army) => armyRef(army.id)),
  ...piecesOf(state).map(({ ref }) => ref),
];
