// The scene follows the battle: the writes that bring its tokens in step. Once they are made, none is left to make.
import { tokenPath } from "../../displays/art.ts";
import { byId } from "../../engine/state.ts";
import { inModule } from "../../files/troops.ts";
import { PLAIN_TOKEN, type TokenAppearance, tokenAppearances } from "../../present/scene/token-appearance.ts";
import type { Battle } from "../../referee/battle.ts";
import type { Table } from "../../referee/table.ts";
import { Battlefield } from "./battlefield.ts";
import type { Footprint, Ground, Point } from "./ground.ts";
import { arrivalOf, type CharacterLink, isLive, type Link, sideOfUnit } from "./link.ts";

/** What `followed` holds on a token that has joined a battle, and has not been brought in step yet. */
export const JUST_JOINED = "";

/** Where each side's own pictures of tokens lie. */
const tokenFolder = (side: number) => tokenPath(inModule("icons/"), side);

/** What a battle sets on a token. */
export interface TokenLook extends Point {
  name: string;
  hidden: boolean;
  /** Set while it is hidden because its unit is, as against by the GM's own hand. */
  veiled: boolean;
  /** Undefined where the GM has chosen a mode that Battleline never sets. */
  showsBar: boolean | undefined;
  showsName: boolean | undefined;
  /** Its unit's zone and foes when it last followed them. While they stay the same, the GM may arrange it. */
  followed: string | undefined;
  link: Link | undefined;
  /** Its unit's side when it last followed that. 0 is the attacker's. */
  side: number | undefined;
  /** Undefined for a token that is neither friendly nor hostile. */
  isFriendly: boolean | undefined;
  img: string;
  tint: string;
  /** The rest is for a character's token. */
  character?: CharacterLink | null | undefined;
  /** Whether anyone who points at it sees its name. Undefined where the GM has chosen another mode. */
  namesOnHover?: boolean | undefined;
  /** The look that it has in place of its `own`. */
  guise?: "fallen" | "stranger" | null | undefined;
  own?: { img: string; tint: string } | null | undefined;
}

export interface ActorLook {
  uuid: string;
  /** Whether it is an unlinked token's own, as against an actor of the world's. */
  isToken: boolean;
  gauge: { value: unknown; max: unknown };
  statuses: string[];
  /** The ids of the players who own it, and of those among them to whom it is only lent. */
  owners: string[];
  borrowers: string[];
}

export interface TokenState extends TokenLook, Omit<Footprint, "name"> {
  uuid: string;
  /** Set on a token that Deploy made for a character, as against one that was there before. */
  isMade?: boolean;
  /** Only an actor of Battleline's own types. */
  actor?: ActorLook | undefined;
  /** Set just after a drag, to the zone that its unit was in: until that changes, its order may be on its way. */
  draggedFrom?: string | undefined;
}

export interface SceneState {
  ground: Ground;
  /** All of them, since any can be in the way. */
  tokens: readonly TokenState[];
}

export interface ActorWrite {
  gauge?: TokenAppearance["gauge"];
  statuses?: string[];
  lendTo?: string[];
  recallFrom?: string[];
}

export interface TokenWrite {
  uuid: string;
  token: Partial<TokenLook>;
  actor: ActorWrite;
}

interface Serving {
  token: TokenState;
  unit: string;
}

/** The latest to have been given an order first, so that of two who meet it is the charger that moves. */
function latestFirst({ log }: Battle, serving: readonly Serving[]): Serving[] {
  const lastOrders = new Map(log.played.map(({ order }, index) => [order.unit, index]));
  return serving.toSorted((one, other) => (lastOrders.get(other.unit) ?? -1) - (lastOrders.get(one.unit) ?? -1));
}

/** By token, where it goes and what it has then followed. */
function moves(battle: Battle, { ground, tokens }: SceneState, serving: readonly Serving[]) {
  const { display, state } = battle;
  const field = new Battlefield(ground, display);
  const changes = new Map<TokenState, Partial<TokenLook>>();
  const placeOf = (token: TokenState): Footprint => ({ ...token, ...changes.get(token) });

  const due = latestFirst(battle, serving).flatMap(({ token, unit }) => {
    const { zone, gone, engagedWith } = display.tiles.unit(state, unit);
    const followed = [zone, ...engagedWith.toSorted()].join(" ");
    const isNews = token.followed !== undefined && token.followed !== followed;
    const isAstray = field.zoneOf(token) !== zone;
    // A unit that fights no more is taken to where it stopped, once. From then on its token is the GM's.
    if (((gone || state.over) && !isNews) || (isAstray && token.draggedFrom === zone)) return [];
    changes.set(token, token.followed === followed ? {} : { followed });
    return [{ token, unit, zone, engagedWith, isNews, isAstray }];
  });

  const foesOf = ({ engagedWith, zone }: (typeof due)[number]) =>
    serving
      .filter(({ unit }) => engagedWith.includes(unit))
      .map(({ token }) => placeOf(token))
      .filter((foe) => field.zoneOf(foe) === zone);
  const move = (one: (typeof due)[number]) => {
    const others = tokens.filter((other) => other !== one.token).map(placeOf);
    const place = field.placeIn(one.zone, one.token, sideOfUnit(battle, one.unit), others, foesOf(one)[0]);
    changes.set(one.token, { ...changes.get(one.token), ...place });
  };

  for (const one of due) if (one.isAstray) move(one);
  for (const one of due) {
    const foes = one.isNews ? foesOf(one) : [];
    if (foes.length > 0 && !foes.some((foe) => field.areSideBySide(placeOf(one.token), foe))) move(one);
  }
  return changes;
}

/** What the GM hid by hand stays hidden. */
export const veilChanges = (token: TokenState, hidden: boolean): Partial<TokenLook> =>
  (hidden ? !token.hidden : token.veiled) ? { hidden, veiled: hidden } : {};

function lookChanges(token: TokenState, { hidden, named, gauge }: TokenAppearance): Partial<TokenLook> {
  const showsBar = gauge.max > 0 && token.actor !== undefined;
  return {
    ...veilChanges(token, hidden),
    ...(token.showsBar !== showsBar && { showsBar }),
    ...(token.showsName !== named && { showsName: named }),
  };
}

export function actorChanges(actor: ActorLook, { gauge, statuses, commanders }: TokenAppearance): ActorWrite {
  // Foundry lets only an owner drag a token, so an unlinked one is lent to whoever commands its unit.
  const wanted = actor.isToken ? commanders.map(({ id }) => id) : [];
  const lendTo = wanted.filter((id) => !actor.owners.includes(id));
  const recallFrom = actor.borrowers.filter((id) => !wanted.includes(id));
  return {
    ...((actor.gauge.value !== gauge.value || actor.gauge.max !== gauge.max) && { gauge }),
    ...(actor.statuses.toSorted().join() !== statuses.toSorted().join() && { statuses }),
    ...(lendTo.length > 0 && { lendTo }),
    ...(recallFrom.length > 0 && { recallFrom }),
  };
}

/** A token takes its unit's name as it joins, and the GM may call it otherwise afterwards. */
function joiningChanges(battle: Battle, { token: { name, followed, link }, unit }: Serving): Partial<TokenLook> {
  const called = byId(battle.state.units, unit).name;
  return {
    ...(followed === JUST_JOINED && called !== name && { name: called }),
    ...(link && !link.arrival && { link: { ...link, arrival: arrivalOf(battle, unit) } }),
  };
}

/** A token turns its coat with its unit. At other times its disposition and picture are the GM's. */
export function sideChanges({ side: before, isFriendly, img }: TokenState, side: number): Partial<TokenLook> {
  if (before === side) return {};
  if (before === undefined) return { side };
  const recoloured = img.replace(tokenFolder(before), tokenFolder(side));
  return {
    side,
    ...(isFriendly !== undefined && { isFriendly: !isFriendly }),
    ...(recoloured !== img && { img: recoloured }),
  };
}

export const isNeeded = ({ token, actor }: TokenWrite) => Object.keys(token).length + Object.keys(actor).length > 0;

export function planSync(battle: Battle, table: Table, scenes: readonly SceneState[]): TokenWrite[] {
  const appearanceOf = tokenAppearances(battle, table);
  const isOnTable = table.battleId === battle.id;
  // A world's actor shows one unit. Two that wrote to it would undo each other's work for ever.
  const spokenFor = new Set<string>();
  const mayWriteTo = ({ uuid, isToken }: ActorLook) =>
    isToken || (isOnTable && !spokenFor.has(uuid) && Boolean(spokenFor.add(uuid)));

  return scenes.flatMap((scene) => {
    const linked = scene.tokens.filter(({ link }) => link?.battle === battle.id);
    const serving = linked.flatMap((token) => (isLive(token.link, battle) ? [{ token, unit: token.link.unit }] : []));
    const moved = moves(battle, scene, serving);
    const writeFor = (token: TokenState): TokenWrite => {
      const one = serving.find((other) => other.token === token);
      // A reinforcement that has been undone may have been a secret one.
      const shown = one ? appearanceOf(one.unit) : { ...PLAIN_TOKEN, hidden: token.hidden, named: false };
      const appearance = isOnTable ? shown : { ...shown, commanders: [] };
      const serviceChanges = one && {
        ...joiningChanges(battle, one),
        ...sideChanges(token, sideOfUnit(battle, one.unit)),
      };
      const { uuid, actor } = token;
      return {
        uuid,
        token: { ...lookChanges(token, appearance), ...moved.get(token), ...serviceChanges },
        actor: actor && mayWriteTo(actor) ? actorChanges(actor, appearance) : {},
      };
    };
    return linked.map(writeFor).filter(isNeeded);
  });
}

/** Takes the bars, icons, veils and loans off the tokens of a battle that is gone. */
export const planRelease = (battle: string, tokens: readonly TokenState[]): TokenWrite[] =>
  tokens
    .filter(({ link }) => link?.battle === battle)
    .map((token) => ({
      uuid: token.uuid,
      token: lookChanges(token, PLAIN_TOKEN),
      actor: token.actor ? actorChanges(token.actor, PLAIN_TOKEN) : {},
    }))
    .filter(isNeeded);
