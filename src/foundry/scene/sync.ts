// The scene follows the battle. Running this twice does no more than running it once.
import { byId } from "../../engine/state.ts";
import { isLentTo, updateActor } from "../actors/lookup.ts";
import { isWriter, lacksWriter } from "../authority/claim.ts";
import { players } from "../authority/control.ts";
import type { Battle } from "../battles/battle.ts";
import { activeBattle } from "../battles/directory.ts";
import { isBehind, unlessDropped } from "../connection.ts";
import { valueAt } from "../hosts/readers.ts";
import { uiOfActor } from "../rulesets/index.ts";
import { serial } from "../serial.ts";
import { launch } from "../words.ts";
import { Battlefield, type Footprint, footprintOf } from "./battlefield.ts";
import { linkOf, tokensOf, updateTokens } from "./links.ts";
import { NO_LOOK, type PublicLook, publicLooks } from "./public-look.ts";
import { showStatuses } from "./statuses.ts";

/** How long a dragged token is left where it was dropped, for its order to arrive. */
const GRACE = 5000;

/** Tokens that have just been dragged, with the zone that their unit was in. */
const justDragged = new Map<TokenDocument, { zone: string }>();

export function noteDrag(token: TokenDocument): void {
  const battle = activeBattle();
  const link = linkOf(token);
  if (!battle || link?.battle !== battle.id || !battle.state.units.some(({ id }) => id === link.unit)) return;
  const drag = { zone: battle.ui.unitLook(battle.state, link.unit).zone };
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
    const field = new Battlefield(scene, battle.ui);
    const here = serving.filter(({ token }) => token.parent === scene);
    for (const { token, unit } of here) {
      const { zone, gone, engagedWith } = battle.ui.unitLook(battle.state, unit);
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

function displayChanges(token: TokenDocument, { hidden, named, gauge }: PublicLook): object[] {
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
function loans(actor: Actor, commanders: readonly User[]): [string, unknown][] {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return (actor.isToken ? players() : []).flatMap((player): [string, unknown][] => {
    const lend = commanders.includes(player);
    if (lend ? actor.testUserPermission(player, "OWNER") : !isLentTo(actor, player)) return [];
    return [
      [`ownership.${player.id}`, lend ? OWNER : NONE],
      [`flags.battleline.lent.${player.id}`, lend],
    ];
  });
}

async function showOnActor(actor: Actor | null, { gauge, statuses, commanders }: PublicLook): Promise<void> {
  if (!actor || !uiOfActor(actor)) return;
  const numbers = Object.entries(gauge)
    .map(([part, value]): [string, unknown] => [`system.gauge.${part}`, value])
    .filter(([path, value]) => valueAt(actor, path) !== value);
  const changes = [...numbers, ...loans(actor, commanders)];
  if (changes.length > 0) await updateActor(actor, Object.fromEntries(changes));
  await showStatuses(actor, statuses);
}

async function show(looks: { token: TokenDocument; look: PublicLook; place?: Footprint | undefined }[]): Promise<void> {
  const updates = looks.flatMap(({ token, look, place }) => {
    const parts = [...displayChanges(token, look), ...(place ? [{ x: place.x, y: place.y }] : [])];
    return parts.length > 0 ? [{ token, changes: parts.reduce((all, part) => ({ ...all, ...part })) }] : [];
  });
  await updateTokens(updates);
  await Promise.all(looks.map(({ token, look }) => showOnActor(token.actor, look)));
}

async function sync(battle: Battle): Promise<void> {
  const tokens = tokensOf(battle.id);
  if (tokens.length === 0) return;
  const present = new Set(battle.state.units.map(({ id }) => id));
  const lookOf = publicLooks(battle);
  const moved = moves(
    battle,
    tokens.filter(({ unit }) => present.has(unit)),
  );
  // A reinforcement that has been undone may have been a secret one.
  const absent = (token: TokenDocument) => ({ ...NO_LOOK, hidden: token.hidden, named: false });
  await show(
    tokens.map(({ token, unit }) => ({
      token,
      look: present.has(unit) ? lookOf(unit) : absent(token),
      place: moved.get(token),
    })),
  );
}

const inTurn = serial();
let due = false;

/** However many changes come while one sync runs, one more follows it. */
export function syncSoon(): void {
  if (due || !game.user.isGM || isBehind()) return;
  due = true;
  launch(() =>
    inTurn(async () => {
      due = false;
      const battle = activeBattle();
      if (!battle || battle.damage) return;
      if (isWriter(battle) || (lacksWriter(battle) && game.user.isActiveGM)) await unlessDropped(sync(battle));
    }),
  );
}

/** Takes the bars, icons and veils off the tokens of a battle that is gone. */
export const release = (battle: string): Promise<void> =>
  inTurn(() => show(tokensOf(battle).map(({ token }) => ({ token, look: NO_LOOK }))));
