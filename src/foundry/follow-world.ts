// Keeps this client in step with the world's documents and users.
import { Tracker } from "./apps/tracker/tracker.ts";
import { claimIfAbandoned } from "./authority/claim.ts";
import { activeBattle, findActor } from "./battles/directory.ts";
import { holdsBattle, reread } from "./battles/store.ts";
import { offerChatRoll } from "./dice/chat-rolls.ts";
import { holdForDice, releaseWhenLanded } from "./dice/landing.ts";
import { refreshAll } from "./refresh.ts";
import { launch } from "./words.ts";

function onJournal(journal: JournalEntry): void {
  if (journal.id === null || !holdsBattle(journal)) return;
  holdForDice(reread(journal.id));
  refreshAll();
}

/** A battle that is put on the table comes up for everyone, as a scene does when it is activated. */
export function onActiveBattle(): void {
  refreshAll();
  if (activeBattle()?.state.over === false) launch(() => Tracker.open());
}

export function followWorld(): void {
  Hooks.on("createJournalEntry", onJournal);
  Hooks.on("updateJournalEntry", onJournal);
  Hooks.on("deleteJournalEntry", onJournal);

  // Who owns an actor decides who commands it, and what they see.
  Hooks.on("updateActor", (actor, changes) => {
    if ("ownership" in changes && findActor(actor)) refreshAll();
  });
  Hooks.on("deleteActor", refreshAll);

  Hooks.on("userConnected", () => {
    refreshAll();
    if (game.user.isActiveGM) launch(() => claimIfAbandoned(activeBattle(), false));
  });

  Hooks.on("createChatMessage", (message, _options, userId) => {
    launch(() => releaseWhenLanded(message));
    launch(() => offerChatRoll(message, userId));
  });
}

/** After a reload, play goes on where it was. */
export async function resume(): Promise<void> {
  const battle = activeBattle();
  if (battle && game.settings.get("battleline", "trackerOpen")) await Tracker.open();
  await claimIfAbandoned(battle, true);
}
