// Keeps this client in step with the world's documents and users.
import * as v from "valibot";
import { isRecord } from "../engine/schema.ts";
import { valueAt } from "../engine/value-at.ts";
import { hasBriefing } from "../present/scenario/story.ts";
import { Battle, Draft } from "../referee/battle.ts";
import { perspectiveOf } from "./hosts/table.ts";
import { findActor } from "./hosts/tokens.ts";
import { followKind } from "./hosts/unit-model.ts";
import { thisStation } from "./net/this-tab.ts";
import { connection } from "./platform/connection.ts";
import { onRefresh, refreshAll } from "./platform/refresh.ts";
import { launch, say } from "./platform/words.ts";
import { announce } from "./storage/announce.ts";
import { archiveFinished } from "./storage/archive.ts";
import { activeBattle } from "./storage/directory.ts";
import { reportOverwritten } from "./storage/drafts.ts";
import { holdsBattle } from "./storage/journals.ts";
import { holdForDice, releaseWhenLanded } from "./storage/landing.ts";
import { fileLooseBattles, isBeingRemoved, remove, reread, stored } from "./storage/store.ts";
import { catchEarlyEnding, followEnding } from "./ui/follow-ending.ts";
import { confirm } from "./ui/form-dialog.ts";
import { Note, wasTypingIn } from "./ui/notes.ts";
import { openWindow } from "./ui/open-window.ts";
import { summonPlayer } from "./ui/summons.ts";

export function onJournal(journal: JournalEntry, changes?: object): void {
  if (journal.id === null || !holdsBattle(journal)) return;
  const previous = reread(journal.id);
  holdForDice(previous);
  refreshAll();
  if (previous instanceof Draft) reportOverwritten(previous, stored(journal.id));

  const before = previous instanceof Battle ? previous : undefined;
  const added = changes && valueAt(changes, "flags.battleline.entries");
  const after = before || isRecord(added) ? stored(journal.id) : undefined;
  if (!(after instanceof Battle) || after.damage) return;
  if (before && !connection.isBehind) thisStation().courier.reportDisplaced(before, after);
  if (!isRecord(added)) return;
  announce(after, Object.keys(added), before);
  launch(async () => (await import("./ui/banners.ts")).herald(after, Object.keys(added), before));
}

/** A hook cannot wait for an answer, so the deletion is cancelled, and made again after a yes. */
function askBeforeDeleting(journal: JournalEntry): boolean {
  const battle = journal.id !== null && holdsBattle(journal) ? stored(journal.id) : undefined;
  if (!(battle instanceof Battle) || battle.state.over || isBeingRemoved(battle.id)) return true;
  launch(async () => {
    if (await confirm("BATTLELINE.list.delete", say("journal.inPlay", { name: battle.name }))) await remove(battle.id);
  });
  return false;
}

/** Opens the briefing for a player who has not been shown it in this browser. The GM has written or chosen it. */
async function briefOnce(): Promise<void> {
  const battle = activeBattle();
  if (!battle || game.user.isGM || !hasBriefing(perspectiveOf(battle))) return;
  const briefed = new Note(localStorage, `briefed.${battle.id}`, v.literal(true));
  if (briefed.read()) return;
  briefed.write(true);
  await openWindow("story", { focus: false });
}

/** A battle that is put on the table comes up for everyone, as a scene does when it is activated. */
export function onActiveBattle(): void {
  refreshAll();
  if (activeBattle()?.state.over === false) launch(() => openWindow("tracker", { focus: false }).then(briefOnce));
}

export function followWorld(): void {
  Hooks.on("createJournalEntry", (journal) => onJournal(journal));
  Hooks.on("updateJournalEntry", (journal, changes) => onJournal(journal, changes));
  Hooks.on("deleteJournalEntry", (journal) => onJournal(journal));
  Hooks.on("preDeleteJournalEntry", askBeforeDeleting);
  Hooks.on("updateCompendium", refreshAll);

  // Who owns an actor decides who commands it, and what they see.
  Hooks.on("updateActor", (actor, changes) => {
    if ("ownership" in changes && findActor(actor)) refreshAll();
  });
  Hooks.on("deleteActor", refreshAll);
  Hooks.on("preUpdateActor", followKind);

  catchEarlyEnding();
  Hooks.on("userConnected", refreshAll);
  onRefresh(() => launch(summonPlayer));

  Hooks.on("createChatMessage", (message) => launch(() => releaseWhenLanded(message)));
  Hooks.on("updateChatMessage", (message) => launch(() => releaseWhenLanded(message)));
}

/** After a reload, play goes on where it was. */
export async function resume(): Promise<void> {
  followEnding();
  const battle = activeBattle();
  if (battle && game.settings.get("battleline", "trackerOpen")) await openWindow("tracker", { focus: false });
  await briefOnce();
  summonPlayer();
  for (const { id } of game.journal.filter(holdsBattle))
    if (wasTypingIn(id) && stored(id) instanceof Draft) await openWindow("setup", id);
  if (!game.user.isActiveGM) return;
  await archiveFinished();
  await fileLooseBattles();
}
