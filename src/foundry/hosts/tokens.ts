// Which unit a token or an actor stands for, and where a token is. The token holds the link, so deleting it takes nothing from a battle.
import * as v from "valibot";
import type { Ref } from "../../engine/phrase.ts";
import { piecesOf } from "../../engine/state.ts";
import type { Battle } from "../../referee/battle.ts";
import { activeBattle } from "../storage/directory.ts";

/** `token` is the token's own UUID. A pasted token or a duplicated scene keeps its flags, and must not keep the link. */
const LinkSchema = v.object({ battle: v.string(), unit: v.string(), token: v.string() });
type Link = v.InferOutput<typeof LinkSchema>;

export interface TokenFlags {
  link?: Link | null;
  /** Set while it is hidden because its unit is, as against by the GM's own hand. */
  veiled?: boolean;
  /** The template of a token that has no actor. */
  troop?: { ruleset: string; id: string };
}

export function linkOf(token: TokenDocument): Link | undefined {
  const link = token.flags.battleline?.link;
  return v.is(LinkSchema, link) && link.token === token.uuid ? link : undefined;
}

/** What an actor is in the battle on the table, if it is in it. An unlinked token's actor is that token's unit. */
export function findActor({ uuid, token }: Actor): { battle: Battle; refs: Ref[] } | undefined {
  const battle = activeBattle();
  const link = token ? linkOf(token) : undefined;
  const isItsUnit = ({ kind, id }: Ref) => kind === "unit" && link?.battle === battle?.id && link?.unit === id;
  const pieces = battle
    ? piecesOf(battle.state).filter(({ ref, piece }) => piece.actor === uuid || isItsUnit(ref))
    : [];
  return battle && pieces.length > 0 ? { battle, refs: pieces.map(({ ref }) => ref) } : undefined;
}

export interface Point {
  x: number;
  y: number;
}

/** Where a token stands, by its corner, and its size in squares. */
export interface Footprint extends Point {
  width: number;
  height: number;
}

/** In a hook `x` and `y` may still be those of the animation, so they are read from the source. */
export function footprintOf({ _source: { x, y, width, height } }: TokenDocument): Footprint {
  return { x, y, width: width ?? 1, height: height ?? 1 };
}

export function centreOf({ x, y, width, height }: Footprint, scene: Scene): Point {
  const { size } = scene.dimensions;
  return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
}
