// Ties scenes to battles.
import { battleIdOf, linkOf } from "../hosts/tokens.ts";
import { refreshAll } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { holdsBattle } from "../storage/journals.ts";
import { isTroopDrag } from "../storage/library.ts";
import { listenToTokenDrags } from "./dragging.ts";
import { addTokenHud } from "./hud.ts";
import { release, syncSoon } from "./sync.ts";

function onTokenComingOrGoing(token: TokenDocument): void {
  if (battleIdOf(token)) refreshAll();
}

export function onBattleDeleted({ id }: JournalEntry): void {
  if (id !== null && game.user.isActiveGM) launch(() => release(id));
}

export function followScenes(): void {
  listenToTokenDrags();
  addTokenHud();

  // A bar that is edited in the HUD goes back to what the battle says.
  Hooks.on("updateActor", (_actor, changes) => {
    if ("system" in changes) syncSoon();
  });
  // Characters keep with a unit's token, also when it is arranged or hidden by hand.
  Hooks.on("updateToken", (token, changes) => {
    if (linkOf(token) && ["x", "y", "hidden"].some((field) => field in changes)) syncSoon();
  });
  Hooks.on("updateRegion", syncSoon);
  Hooks.on("deleteToken", onTokenComingOrGoing);
  Hooks.on("createToken", onTokenComingOrGoing);
  Hooks.on("canvasReady", refreshAll);
  Hooks.on("deleteJournalEntry", (journal) => {
    if (holdsBattle(journal)) onBattleDeleted(journal);
  });

  Hooks.on("dropCanvasData", ({ scene }, data: unknown) => {
    if (!isTroopDrag(data) || !scene || !game.user.isGM) return true;
    launch(async () => (await import("./commands.ts")).dropTroop(scene, data));
    return false;
  });
}
