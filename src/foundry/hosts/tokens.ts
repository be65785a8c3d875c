// Which unit or character a token or an actor stands for, and where a token is.
import * as v from "valibot";
import { displayOfActor } from "../../displays/index.ts";
import type { Ref } from "../../engine/phrase.ts";
import { pieceAt, piecesOf } from "../../engine/state.ts";
import type { Footprint } from "../../plans/scene/ground.ts";
import {
  type CharacterLink,
  CharacterLinkSchema,
  isLive,
  isLiveCharacter,
  type Link,
  LinkSchema,
} from "../../plans/scene/link.ts";
import type { Battle } from "../../referee/battle.ts";
import { activeBattle } from "../storage/directory.ts";
import { actorAt } from "./lookup.ts";

/** `TokenLook` says what most of these mean. */
export interface TokenFlags {
  link?: Link | null;
  veiled?: boolean;
  followed?: string;
  side?: number | null;
  character?: CharacterLink | null;
  guise?: "fallen" | "stranger" | null;
  own?: { img: string; tint: string } | null;
  /** Set on a token that Deploy made for a character. */
  made?: boolean;
  /** The template of a token that has no actor. */
  troop?: { ruleset: string; id: string };
}

export function linkOf(token: TokenDocument): Link | undefined {
  const link = token.flags.battleline?.link;
  return v.is(LinkSchema, link) && link.token === token.uuid ? link : undefined;
}

export function characterLinkOf(token: TokenDocument): CharacterLink | undefined {
  const link = token.flags.battleline?.character;
  return v.is(CharacterLinkSchema, link) && link.token === token.uuid ? link : undefined;
}

/** The id of the battle that a token is linked to, as a unit or as a character. */
export const battleIdOf = (token: TokenDocument): string | undefined =>
  (linkOf(token) ?? characterLinkOf(token))?.battle;

export const allTokens = (): TokenDocument[] => game.scenes.contents.flatMap((scene) => scene.tokens.contents);

/** The id of the unit that a token stands for in this battle. */
export function unitOfToken(token: TokenDocument, battle: Battle): string | undefined {
  const link = linkOf(token);
  return isLive(link, battle) ? link.unit : undefined;
}

/** The id of the character that a token stands for in this battle. */
export function characterOfToken(token: TokenDocument, battle: Battle): string | undefined {
  const link = characterLinkOf(token);
  return isLiveCharacter(link, battle) ? link.character : undefined;
}

/** The actor that holds a piece's numbers now: the one that it was drafted from, or else that of its unit's token. */
export function actorOfPiece(battle: Battle, piece: Ref): Actor | undefined {
  const drafted = actorAt(pieceAt(battle.state, piece)?.actor);
  if (drafted || piece.kind !== "unit") return drafted;
  const actor = allTokens().find((token) => unitOfToken(token, battle) === piece.id)?.actor;
  // A linked token's actor may be shared by other units.
  return actor?.isToken && displayOfActor(actor) === battle.display ? actor : undefined;
}

/** What an actor is in the battle on the table, if it is in it. An unlinked token's actor is that token's unit. */
export function findActor({ uuid, token }: Actor): { battle: Battle; refs: Ref[] } | undefined {
  const battle = activeBattle();
  const unit = token && battle ? unitOfToken(token, battle) : undefined;
  const isItsUnit = ({ kind, id }: Ref) => kind === "unit" && id === unit;
  const pieces = battle
    ? piecesOf(battle.state).filter(({ ref, piece }) => piece.actor === uuid || isItsUnit(ref))
    : [];
  return battle && pieces.length > 0 ? { battle, refs: pieces.map(({ ref }) => ref) } : undefined;
}

/** Undefined for a token that is neither friendly nor hostile. */
export function isFriendly({ disposition }: TokenDocument): boolean | undefined {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return disposition === FRIENDLY || disposition === HOSTILE ? disposition === FRIENDLY : undefined;
}

export const dispositionOf = (friendly: boolean) => CONST.TOKEN_DISPOSITIONS[friendly ? "FRIENDLY" : "HOSTILE"];

/** In a hook `x` and `y` may still be those of the animation, so they are read from the source. */
export function footprintOf({ _source: { x, y, width, height } }: TokenDocument): Footprint {
  return { x, y, width: width ?? 1, height: height ?? 1 };
}
