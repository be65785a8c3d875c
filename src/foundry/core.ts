// All that a battle on the table needs. `start/wake.ts` loads it, and reaches the rest of the module only through it.
import { WINDOWS } from "./apps/windows.ts";
import { drawCards, onRenderMessage } from "./chat/draw.ts";
import { followWorld, resume } from "./follow-world.ts";
import { joinTable } from "./net/this-tab.ts";
import { onRefresh } from "./platform/refresh.ts";
import { loadTemplates } from "./platform/templates.ts";
import { launch } from "./platform/words.ts";
import { followScenes } from "./scene/follow.ts";
import { syncSoon } from "./scene/sync.ts";
import { listenToHotbar } from "./ui/hotbar.ts";
import { registerWindows } from "./ui/open-window.ts";

export { calls } from "./api/calls.ts";
export * as reading from "./api/reading.ts";
export { onActiveBattle, onJournal } from "./follow-world.ts";
export { catchUpOnKind } from "./hosts/unit-model.ts";
export { socketEvents } from "./net/this-tab.ts";
export { onBattleDeleted } from "./scene/follow.ts";
export { openWindow } from "./ui/open-window.ts";
export { launch };

const templates = loadTemplates();

export const drawCard = (message: ChatMessage, html: HTMLElement): void => onRenderMessage(message, html, templates);

export const openSelfTest = async (): Promise<void> => (await import("./self-test/window.ts")).SelfTest.open();

export const loadUnitSheet = async () => (await import("./apps/unit-sheet.ts")).UnitSheetContents;

/** Call this once the game is ready. `missed` catches up on what has happened while nothing listened. */
export async function begin(missed: readonly (() => unknown)[]): Promise<void> {
  registerWindows(WINDOWS);
  listenToHotbar();
  followWorld();
  followScenes();
  drawCards(templates);
  for (const event of missed) launch(event);
  joinTable();
  onRefresh(syncSoon);
  syncSoon();
  await templates;
  launch(resume);
}
