// What wakes the core, besides a click on one of Battleline's buttons and a call of its API.
import { CHANNEL } from "../net/channel.ts";
import { isUnitActor } from "../platform/registries.ts";
import { holdsBattle } from "../storage/journals.ts";
import { isAwake, keepForCore, wakeFor, withCore } from "./wake.ts";

/** Troops have orders in their HUD, and a drag of one means something. */
const isTroop = ({ flags, actor }: TokenDocument) => flags.battleline !== undefined || (actor && isUnitActor(actor));

function wakeForTroops(): void {
  if (!isAwake() && game.scenes.current?.tokens.contents.some(isTroop)) withCore();
}

function watchDocuments(): void {
  Hooks.on("updateJournalEntry", (journal, changes) => {
    if (holdsBattle(journal)) wakeFor((core) => core.onJournal(journal, changes));
  });
  Hooks.on("deleteJournalEntry", (journal) => {
    if (holdsBattle(journal)) wakeFor((core) => core.onBattleDeleted(journal));
  });
  // Only the core can tell whether to ask first, and a hook cannot wait for it.
  Hooks.on("preDeleteJournalEntry", (journal) => {
    if (isAwake() || !holdsBattle(journal)) return true;
    withCore(() => journal.delete());
    return false;
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (message.flags.battleline) wakeFor((core) => core.drawCard(message, html));
  });
  Hooks.on("preUpdateActor", (actor, changes) => {
    if (isAwake() || !isUnitActor(actor) || !changes.system) return;
    const earlier = actor.toObject();
    wakeFor((core) => core.catchUpOnKind(actor, earlier, changes));
  });
  Hooks.on("createToken", (token) => {
    if (isTroop(token)) withCore();
  });
  Hooks.on("canvasReady", wakeForTroops);
}

function watchSocket(): void {
  game.socket.on(CHANNEL, (data: unknown, sender: string) =>
    wakeFor((core) => core.socketEvents.message(data, sender)),
  );
  game.socket.on("disconnect", () => keepForCore((core) => core.socketEvents.disconnect()));
  // Only now can the others vouch that nothing was missed. Later they may have been cut off too, or have played on.
  game.socket.on("connect", () => wakeFor((core) => core.socketEvents.connect()));
}

/** A reload interrupted somebody's typing in a draft, which is then opened again. */
const wasTyping = () => Object.keys(sessionStorage).some((key) => key.startsWith(`battleline.${game.user.id}.typing.`));

/** Call this in `init`. */
export function setAlarms(): void {
  watchDocuments();
  Hooks.once("setup", () => {
    if (game.journal.get(game.settings.get("battleline", "activeBattle")) || wasTyping()) withCore();
  });
  Hooks.once("ready", () => {
    watchSocket();
    wakeForTroops();
  });
}
