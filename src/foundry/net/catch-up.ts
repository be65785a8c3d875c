// After a short drop, a client asks the others how the battles stand. If it has missed nothing, it need not reload.
import { holdsBattle } from "../storage/store.ts";
import { isBehind, setBehind } from "../platform/connection.ts";
import { emit } from "../../referee/requests.ts";

/** All that can change in the world's battles. Entries are never overwritten, so their number stands for them. */
function digest(): string {
  const battles = game.journal.filter(holdsBattle).map(({ id, name, flags: { battleline: record } }) => {
    const parts = { ...record, entries: Object.keys(record?.entries ?? {}).length, start: Boolean(record?.start) };
    return JSON.stringify([id, name, Object.entries(parts).sort(([one], [other]) => one.localeCompare(other))]);
  });
  return [game.settings.get("battleline", "activeBattle"), ...battles.sort()].join("\n");
}

export function answerComparison(id: string): void {
  if (!isBehind()) emit({ type: "digest", id, digest: digest() });
}

let asked: string | undefined;

export function takeDigest(id: string, theirs: string): void {
  if (id === asked && isBehind() && theirs === digest()) setBehind(false);
}

export function watchConnection(): void {
  game.socket.on("disconnect", () => setBehind(true));
  game.socket.on("connect", () => emit({ type: "compare", id: (asked = foundry.utils.randomID()) }));
}
