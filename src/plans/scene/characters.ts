// Characters' tokens keep with their units. A token that the GM made is only moved, hidden and tinted, and is put back as it was.
import { characterRef, sameRef } from "../../engine/phrase.ts";
import { isGeneral } from "../../engine/state.ts";
import {
  characterAppearances,
  type CharacterTokenAppearance,
  FALLEN_PICTURE,
  sideOfCharacter,
  strangerPicture,
} from "../../present/scene/character-token.ts";
import { PLAIN_TOKEN } from "../../present/scene/token-appearance.ts";
import type { Battle } from "../../referee/battle.ts";
import type { Table } from "../../referee/table.ts";
import { Battlefield } from "./battlefield.ts";
import type { Footprint, Point } from "./ground.ts";
import { type CharacterLink, isLive, isLiveCharacter } from "./link.ts";
import {
  actorChanges,
  isNeeded,
  planSync,
  type SceneState,
  sideChanges,
  type TokenLook,
  type TokenState,
  type TokenWrite,
  veilChanges,
} from "./sync.ts";

/** The side of a token that Deploy makes for a character, in squares. */
export const CHARACTER_SIZE = 0.5;

const FALLEN_TINT = "#8c2a2a";
const AT_REST: CharacterTokenAppearance = { ...PLAIN_TOKEN, fallen: false };

/** The ids of those who should have a token and have none. A leader who is only a unit's numbers needs none. */
export function undeployedCharacters(battle: Battle, links: readonly (CharacterLink | undefined)[]): string[] {
  const { display, state, handed } = battle;
  const placed = new Set(links.filter((link) => isLiveCharacter(link, battle)).map(({ character }) => character));
  return state.characters.flatMap(({ id, actor }) => {
    const { unit, gone } = display.tiles.character(state, id);
    const own = unit === undefined ? undefined : display.tiles.unit(state, unit);
    const isSomebody =
      actor !== null ||
      own?.leaders.includes(id) !== false ||
      handed.some(({ piece }) => sameRef(piece, characterRef(id))) ||
      isGeneral(state, id);
    return isSomebody && !gone && !placed.has(id) ? [id] : [];
  });
}

/** Where a character belongs: beside their unit's token, or else in its zone, or with no unit behind their army. */
export function postingOf(battle: Battle, field: Battlefield, tokens: readonly TokenState[], character: string) {
  const { display, state } = battle;
  const side = sideOfCharacter(battle, character);
  const { unit } = display.tiles.character(state, character);
  const beside = tokens.find(({ link }) => link?.unit === unit && isLive(link, battle));
  const zone = unit === undefined ? field.rearOf(side) : display.tiles.unit(state, unit).zone;
  return {
    /** A token is moved when this changes. Until then whoever owns it may arrange it. */
    followed: [unit, ...(beside ? [beside.x, beside.y] : [zone])].join(" "),
    /** Or it would show where the unit is. */
    mustHide: beside?.hidden === true,
    placeFor: (token: Footprint, others: readonly Footprint[]): Point | undefined =>
      beside ? field.placeBeside(beside, token, others) : field.placeIn(zone, token, side, others),
  };
}

/** The token's own picture and tint are kept on it for as long as it has another look. */
function guiseChanges(
  token: TokenState,
  { fallen, named }: CharacterTokenAppearance,
  side: number,
): Partial<TokenLook> {
  const guise = fallen ? "fallen" : token.isMade && !named ? "stranger" : null;
  if (guise === (token.guise ?? null)) return {};
  const own = token.own ?? { img: token.img, tint: token.tint };
  const picture = fallen ? FALLEN_PICTURE : strangerPicture(side);
  return {
    guise,
    own: guise && own,
    ...(token.isMade ? { img: guise ? picture : own.img } : { tint: guise ? FALLEN_TINT : own.tint }),
  };
}

function writeFor(token: TokenState, shown: CharacterTokenAppearance, side: number, more = {}): TokenWrite {
  const { uuid, actor, isMade, namesOnHover } = token;
  return {
    uuid,
    token: {
      ...more,
      ...veilChanges(token, shown.hidden),
      ...guiseChanges(token, shown, side),
      ...(isMade && namesOnHover === !shown.named && { namesOnHover: shown.named }),
    },
    actor: isMade && actor?.isToken ? actorChanges(actor, shown) : {},
  };
}

function planCharacters(battle: Battle, table: Table, { ground, tokens }: SceneState): TokenWrite[] {
  const linked = tokens.filter(({ character }) => character?.battle === battle.id);
  if (linked.length === 0) return [];
  const appearanceOf = characterAppearances(battle, table);
  const field = new Battlefield(ground, battle.display);
  const isOnTable = table.battleId === battle.id;
  const serving = new Map(
    linked.flatMap((token) => {
      // Between battles, a token that the GM made is theirs and its player's again.
      if (!isLiveCharacter(token.character, battle) || (!token.isMade && (!isOnTable || battle.state.over))) return [];
      const id = token.character.character;
      return [[token, { id, ...postingOf(battle, field, tokens, id) }] as const];
    }),
  );
  const mustMove = (token: TokenState) => serving.has(token) && serving.get(token)?.followed !== token.followed;
  const standing: Footprint[] = tokens.filter((token) => !mustMove(token));

  return linked.map((token) => {
    const posting = serving.get(token);
    // A token that was made for a newcomer waits out of sight while their arrival is undone.
    if (!posting) return writeFor(token, { ...AT_REST, hidden: token.isMade === true }, 0);
    const { id, followed, mustHide, placeFor } = posting;
    const place = mustMove(token) ? { followed, ...placeFor(token, standing) } : undefined;
    if (place) standing.push({ ...token, ...place });
    const side = sideOfCharacter(battle, id);
    const { hidden, commanders, ...shown } = appearanceOf(id);
    const appearance = { ...shown, hidden: hidden || mustHide, commanders: isOnTable ? commanders : [] };
    return writeFor(token, appearance, side, { ...place, ...(token.isMade && sideChanges(token, side)) });
  });
}

/** The writes for a battle's units, and those that keep its characters with the units as they then stand. */
export function planScenes(battle: Battle, table: Table, scenes: readonly SceneState[]): TokenWrite[] {
  const ofUnits = planSync(battle, table, scenes);
  const changes = new Map(ofUnits.map(({ uuid, token }) => [uuid, token]));
  const ofCharacters = scenes.flatMap(({ ground, tokens }) =>
    planCharacters(battle, table, { ground, tokens: tokens.map((one) => ({ ...one, ...changes.get(one.uuid) })) }),
  );
  return [...ofUnits, ...ofCharacters.filter(isNeeded)];
}

/** Gives characters' tokens their own look back, once they stand for nobody. */
export const planCharactersRelease = (tokens: readonly TokenState[]): TokenWrite[] =>
  tokens.map((token) => writeFor(token, AT_REST, 0, { character: null }));
