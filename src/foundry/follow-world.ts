// Keeps this client in step with the world's documents and users.
import { isRecord } from "../engine/schema.ts";
import { valueAt } from "../engine/value-at.ts";
import { Battle } from "../referee/battle.ts";
import { findActor } from "./hosts/tokens.ts";
import { thisStation } from "./net/this-tab.ts";
import { connection } from "./platform/connection.ts";
import { refreshAll } from "./platform/refresh.ts";
import { launch } from "./platform/words.ts";
import { announce } from "./storage/announce.ts";
import { archiveFinished } from "./storage/archive.ts";
import { activeBattle } from "./storage/directory.ts";
import { holdForDice, releaseWhenLanded } from "./storage/landing.ts";
import { followSavedArmies } from "./storage/saved-armies.ts";
import { holdsBattle, reread, stored } from "./storage/store.ts";
import { openWindow } from "./ui/open-window.ts";

function onJournal(journal: JournalEntry, changes?: object): void {
  if (journal.id === null || !holdsBattle(journal)) return;
  const previous = reread(journal.id);
  holdForDice(previous);
  refreshAll();

  const before = previous instanceof Battle ? previous : undefined;
  const added = changes && valueAt(changes, "flags.battleline.entries");
  const after = before || isRecord(added) ? stored(journal.id) : undefined;
  if (!(after instanceof Battle) || after.damage) return;
  if (before && !connection.isBehind) thisStation().courier.reportDisplaced(before, after);
  if (isRecord(added)) announce(after, Object.keys(added), before);
}

/** A battle that is put on the table comes up for everyone, as a scene does when it is activated. */
export function onActiveBattle(): void {
  refreshAll();
  if (activeBattle()?.state.over === false) launch(() => openWindow("tracker", { focus: false }));
}

export function followWorld(): void {
  Hooks.on("createJournalEntry", (journal) => onJournal(journal));
  Hooks.on("updateJournalEntry", (journal, changes) => onJournal(journal, changes));
  Hooks.on("deleteJournalEntry", (journal) => onJournal(journal));
  Hooks.on("updateCompendium", refreshAll);
  followSavedArmies();

  // Who owns an actor decides who commands it, and what they see.
  Hooks.on("updateActor", (actor, changes) => {
    if ("ownership" in changes && findActor(actor)) refreshAll();
  });
  Hooks.on("deleteActor", refreshAll);

  Hooks.on("userConnected", refreshAll);

  Hooks.on("createChatMessage", (message) => launch(() => releaseWhenLanded(message)));
}

/** After a reload, play goes on where it was. */
export async function resume(): Promise<void> {
  const battle = activeBattle();
  if (battle && game.settings.get("battleline", "trackerOpen")) await openWindow("tracker", { focus: false });
  if (game.user.isActiveGM) await archiveFinished();
}
