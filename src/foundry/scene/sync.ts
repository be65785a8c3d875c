// When the scenes are brought in step with their battles, and by which tab.
import { planCharactersRelease, planScenes } from "../../plans/scene/characters.ts";
import { isLive } from "../../plans/scene/link.ts";
import { planRelease } from "../../plans/scene/sync.ts";
import { Battle, Draft } from "../../referee/battle.ts";
import { currentTable } from "../hosts/table.ts";
import { allTokens, battleIdOf, characterLinkOf, linkOf, unitOfToken } from "../hosts/tokens.ts";
import { thisStation } from "../net/this-tab.ts";
import { connection, writeQueue } from "../platform/connection.ts";
import { launch } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { shownBattle } from "../storage/landing.ts";
import { stored } from "../storage/store.ts";
import { syncArrivals } from "./arrivals.ts";
import { groundOf } from "./ground.ts";
import { syncLabels } from "./labels.ts";
import { unlinkTokens } from "./links.ts";
import { carryOut, stateOfToken } from "./looks.ts";

/** How long a dragged token is left alone: for its order to arrive, or for it to walk to its next waypoint. */
const GRACE = { dropped: 5000, underWay: 30_000 };

/** Tokens that have just been dragged, with the zone that their unit was in. */
const justDragged = new Map<TokenDocument, { zone: string }>();

export function noteDrag(token: TokenDocument, stage: keyof typeof GRACE): void {
  const battle = shownBattle(linkOf(token)?.battle ?? "");
  const unit = battle && unitOfToken(token, battle);
  if (!battle || unit === undefined) return;
  const drag = { zone: battle.display.tiles.unit(battle.state, unit).zone };
  justDragged.set(token, drag);
  setTimeout(() => justDragged.get(token) === drag && justDragged.delete(token) && syncSoon(), GRACE[stage]);
}

function syncBattle(battle: Battle): Promise<void> {
  for (const [token, { zone }] of justDragged) {
    const unit = unitOfToken(token, battle);
    // Its order has come. Were that now undone, the token should go back at once.
    if (unit !== undefined && battle.display.tiles.unit(battle.state, unit).zone !== zone) justDragged.delete(token);
  }
  const scenes = game.scenes.contents
    .filter(({ tokens }) => tokens.contents.some((token) => battleIdOf(token) === battle.id))
    .map((scene) => ({
      ground: groundOf(scene),
      tokens: scene.tokens.contents.map((token) => ({
        ...stateOfToken(token),
        draggedFrom: justDragged.get(token)?.zone,
      })),
    }));
  return carryOut(planScenes(battle, currentTable(), scenes));
}

/** A draft has no undo, so a token whose unit has left it is free for good. */
const syncDraft = (draft: Draft) =>
  unlinkTokens(allTokens().filter((token) => linkOf(token)?.battle === draft.id && !isLive(linkOf(token), draft)));

/** One tab keeps every scene: that which writes the battle on the table. */
function keepsScenes(battle: Battle | undefined): boolean {
  const decisive = activeBattle() ?? battle;
  return decisive ? thisStation().claim.isWriter(decisive) : game.user.isActiveGM;
}

const battlesOf = (tokens: readonly TokenDocument[]) =>
  [...new Set(tokens.flatMap((token) => battleIdOf(token) ?? []))].map((id) => shownBattle(id) ?? stored(id));

/** Of the battles that share a scene, its labels show the one on the table, or else one that is not over. */
const precedence = ({ id, state }: Battle) => (id === activeBattle()?.id ? 0 : state.over ? 2 : 1);

async function syncAll(): Promise<void> {
  for (const found of battlesOf(allTokens())) {
    if (found instanceof Draft && game.user.isActiveGM) await syncDraft(found);
    if (found instanceof Battle && !found.damage && keepsScenes(found)) {
      await syncBattle(found);
      await syncArrivals(found);
    }
  }
  for (const scene of game.scenes.contents) {
    const battles = battlesOf(scene.tokens.contents)
      .filter((found) => found instanceof Battle)
      .toSorted((one, other) => precedence(one) - precedence(other));
    if (keepsScenes(battles[0])) await syncLabels(scene, battles);
  }
}

const inTurn = writeQueue();
let due = false;

/** However many changes come while one sync runs, one more follows it. */
export function syncSoon(): void {
  if (due || !game.user.isGM || connection.isBehind) return;
  due = true;
  launch(() =>
    inTurn(() => {
      due = false;
      return syncAll();
    }),
  );
}

/** From now on these tokens stand for no character, and look as they did before. */
export const releaseCharacters = (tokens: readonly TokenDocument[]): Promise<void> =>
  inTurn(() => carryOut(planCharactersRelease(tokens.map(stateOfToken))));

export async function release(battle: string): Promise<void> {
  await inTurn(() => carryOut(planRelease(battle, allTokens().map(stateOfToken))));
  await releaseCharacters(allTokens().filter((token) => characterLinkOf(token)?.battle === battle));
}
