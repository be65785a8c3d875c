// Opens the chronicle, once, for whoever was at the table while the battle was being fought.
import * as v from "valibot";
import { onRefresh } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { Note } from "./notes.ts";
import { openWindow } from "./open-window.ts";

/** Kept as a note, so that a page which is reloading as the battle ends still gets its chronicle. */
const watchedNote = () => new Note(sessionStorage, "watched", v.string());

let isFollowing = false;

/** The battle on the table is shown as it was until its dice have landed, so the chronicle waits for them too. */
function look(): void {
  const battle = activeBattle();
  const watched = watchedNote();
  const wasWatched = watched.read() === battle?.id;
  if (battle?.state.over === false) return wasWatched ? undefined : watched.write(battle.id);
  watched.clear();
  if (battle && wasWatched) launch(() => openWindow("chronicle", battle.id, { focus: false }));
}

/** A battle can end while the page is still loading all that shows it. */
export function catchEarlyEnding(): void {
  Hooks.on("battleline.battleEnded", ({ battle }) => {
    if (!isFollowing && battle === activeBattle()?.id) watchedNote().write(battle);
  });
}

export function followEnding(): void {
  isFollowing = true;
  onRefresh(look);
  look();
}
