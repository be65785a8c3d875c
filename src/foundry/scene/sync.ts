// The scene follows the battle. Running this twice does no more than running it once.
import { displayOfActor } from "../../displays/index.ts";
import { byId } from "../../engine/state.ts";
import { valueAt } from "../../engine/value-at.ts";
import { PLAIN_TOKEN, type TokenAppearance, tokenAppearances } from "../../present/token-appearance.ts";
import type { Battle } from "../../referee/battle.ts";
import type { TableUser } from "../../referee/table.ts";
import { isLentTo, updateActor } from "../hosts/lookup.ts";
import { currentTable, players } from "../hosts/table.ts";
import { type Footprint, footprintOf, linkOf } from "../hosts/tokens.ts";
import { thisStation } from "../net/this-tab.ts";
import { connection } from "../platform/connection.ts";
import { serial } from "../platform/serial.ts";
import { launch } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { Battlefield } from "./battlefield.ts";
import { tokensOf, updateTokens } from "./links.ts";
import { showStatuses } from "./statuses.ts";

/** How long a dragged token is left where it was dropped, for its order to arrive. */
const GRACE = 5000;

/** Tokens that have just been dragged, with the zone that their unit was in. */
const justDragged = new Map<TokenDocument, { zone: string }>();

export function noteDrag(token: TokenDocument): void {
  const battle = activeBattle();
  const link = linkOf(token);
  if (!battle || link?.battle !== battle.id || !battle.state.units.some(({ id }) => id === link.unit)) return;
  const drag = { zone: battle.display.tiles.unit(battle.state, link.unit).zone };
  justDragged.set(token, drag);
  setTimeout(() => justDragged.get(token) === drag && justDragged.delete(token) && syncSoon(), GRACE);
}

export const sideOfUnit = ({ state }: Battle, unit: string): number =>
  state.armies.findIndex(({ id }) => id === byId(state.units, unit).army);

/** New places for the tokens that are not in their unit's zone. */
function moves(battle: Battle, serving: { token: TokenDocument; unit: string }[]): Map<TokenDocument, Footprint> {
  const moved = new Map<TokenDocument, Footprint>();
  const placeOf = (token: TokenDocument) => moved.get(token) ?? footprintOf(token);
  for (const scene of battle.state.over ? [] : new Set(serving.flatMap(({ token }) => token.parent ?? []))) {
    const field = new Battlefield(scene, battle.display);
    const here = serving.filter(({ token }) => token.parent === scene);
    for (const { token, unit } of here) {
      const { zone, gone, engagedWith } = battle.display.tiles.unit(battle.state, unit);
      const inPlace = field.zoneOf(placeOf(token)) === zone;
      if (inPlace) justDragged.delete(token);
      if (inPlace || gone || !field.has(zone) || justDragged.get(token)?.zone === zone) continue;
      const others = scene.tokens.contents.filter((other) => other !== token).map(placeOf);
      const foe = here.find((other) => engagedWith.includes(other.unit) && field.zoneOf(placeOf(other.token)) === zone);
      const place = field.placeIn(zone, placeOf(token), sideOfUnit(battle, unit), others, foe && placeOf(foe.token));
      if (place) moved.set(token, { ...placeOf(token), ...place });
    }
  }
  return moved;
}

function displayChanges(token: TokenDocument, { hidden, named, gauge }: TokenAppearance): object[] {
  const { ALWAYS, NONE, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const displayBars = gauge.max > 0 && token.actor ? ALWAYS : NONE;
  const displayName = named ? ALWAYS : OWNER_HOVER;
  const veiled = token.flags.battleline?.veiled === true;
  return [
    // What the GM hid by hand stays hidden.
    (hidden ? !token.hidden : veiled) && { hidden, flags: { battleline: { veiled: hidden } } },
    token.displayBars !== displayBars && { displayBars, bar1: { attribute: "gauge" } },
    token.displayName !== displayName && { displayName },
  ].filter((change) => change !== false);
}

/** Foundry lets only an owner drag a token, so an unlinked one is lent to whoever commands its unit. */
function loans(actor: Actor, commanders: readonly TableUser[]): [string, unknown][] {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return (actor.isToken ? players() : []).flatMap((player): [string, unknown][] => {
    const lend = commanders.some(({ id }) => id === player.id);
    if (lend ? actor.testUserPermission(player, "OWNER") : !isLentTo(actor, player)) return [];
    return [
      [`ownership.${player.id}`, lend ? OWNER : NONE],
      [`flags.battleline.lent.${player.id}`, lend],
    ];
  });
}

async function showOnActor(actor: Actor | null, { gauge, statuses, commanders }: TokenAppearance): Promise<void> {
  if (!actor || !displayOfActor(actor)) return;
  const numbers = Object.entries(gauge)
    .map(([part, value]): [string, unknown] => [`system.gauge.${part}`, value])
    .filter(([path, value]) => valueAt(actor, path) !== value);
  const changes = [...numbers, ...loans(actor, commanders)];
  if (changes.length > 0) await updateActor(actor, Object.fromEntries(changes));
  await showStatuses(actor, statuses);
}

async function show(
  appearances: { token: TokenDocument; appearance: TokenAppearance; place?: Footprint | undefined }[],
): Promise<void> {
  const updates = appearances.flatMap(({ token, appearance, place }) => {
    const parts = [...displayChanges(token, appearance), ...(place ? [{ x: place.x, y: place.y }] : [])];
    return parts.length > 0 ? [{ token, changes: parts.reduce((all, part) => ({ ...all, ...part })) }] : [];
  });
  await updateTokens(updates);
  await Promise.all(appearances.map(({ token, appearance }) => showOnActor(token.actor, appearance)));
}

async function sync(battle: Battle): Promise<void> {
  const tokens = tokensOf(battle.id);
  if (tokens.length === 0) return;
  const present = new Set(battle.state.units.map(({ id }) => id));
  const appearanceOf = tokenAppearances(battle, currentTable());
  const moved = moves(
    battle,
    tokens.filter(({ unit }) => present.has(unit)),
  );
  // A reinforcement that has been undone may have been a secret one.
  const absent = (token: TokenDocument) => ({ ...PLAIN_TOKEN, hidden: token.hidden, named: false });
  await show(
    tokens.map(({ token, unit }) => ({
      token,
      appearance: present.has(unit) ? appearanceOf(unit) : absent(token),
      place: moved.get(token),
    })),
  );
}

const inTurn = serial();
let due = false;

/** However many changes come while one sync runs, one more follows it. */
export function syncSoon(): void {
  if (due || !game.user.isGM || connection.isBehind) return;
  due = true;
  launch(() =>
    inTurn(async () => {
      due = false;
      const battle = activeBattle();
      if (!battle || battle.damage) return;
      if (thisStation().claim.isWriter(battle)) await connection.unlessDropped(sync(battle));
    }),
  );
}

/** Takes the bars, icons and veils off the tokens of a battle that is gone. */
export const release = (battle: string): Promise<void> =>
  inTurn(() => show(tokensOf(battle).map(({ token }) => ({ token, appearance: PLAIN_TOKEN }))));
