// When the scenes are brought in step with their battles, and by which tab.
import { isLive } from "../../plans/scene/link.ts";
import { planRelease, planSync } from "../../plans/scene/sync.ts";
import { Battle, Draft } from "../../referee/battle.ts";
import { currentTable } from "../hosts/table.ts";
import { allTokens, linkOf, unitOfToken } from "../hosts/tokens.ts";
import { thisStation } from "../net/this-tab.ts";
import { connection } from "../platform/connection.ts";
import { serial } from "../platform/serial.ts";
import { launch } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { shownBattle } from "../storage/landing.ts";
import { stored } from "../storage/store.ts";
import { groundOf } from "./ground.ts";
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
    .filter(({ tokens }) => tokens.contents.some((token) => linkOf(token)?.battle === battle.id))
    .map((scene) => ({
      ground: groundOf(scene),
      tokens: scene.tokens.contents.map((token) => ({
        ...stateOfToken(token),
        draggedFrom: justDragged.get(token)?.zone,
      })),
    }));
  return carryOut(planSync(battle, currentTable(), scenes));
}

/** A draft has no undo, so a token whose unit has left it is free for good. */
const syncDraft = (draft: Draft) =>
  unlinkTokens(allTokens().filter((token) => linkOf(token)?.battle === draft.id && !isLive(linkOf(token), draft)));

async function syncAll(): Promise<void> {
  for (const id of new Set(allTokens().flatMap((token) => linkOf(token)?.battle ?? []))) {
    const found = shownBattle(id) ?? stored(id);
    if (found instanceof Draft && game.user.isActiveGM) await syncDraft(found);
    // One tab keeps every scene: that which writes the battle on the table.
    if (found instanceof Battle && !found.damage && thisStation().claim.isWriter(activeBattle() ?? found))
      await syncBattle(found);
  }
}

const inTurn = serial();
let due = false;

/** However many changes come while one sync runs, one more follows it. */
export function syncSoon(): void {
  if (due || !game.user.isGM || connection.isBehind) return;
  due = true;
  launch(() =>
    inTurn(() => {
      due = false;
      return connection.unlessDropped(syncAll());
    }),
  );
}

export const release = (battle: string): Promise<void> =>
  inTurn(() => carryOut(planRelease(battle, allTokens().map(stateOfToken))));
