// All that differs between Foundry v13 and v14.
import type { Audience } from "../../engine/queue.ts";
import { valueAt } from "../../engine/value-at.ts";

const V13_MODES: Record<string, string> = { gmroll: "gm", blindroll: "blind", selfroll: "self" };

function messageMode(): string {
  if (game.release.generation >= 14) return game.settings.get("core", "messageMode");
  return V13_MODES[game.settings.get("core", "rollMode") ?? ""] ?? "public";
}

const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** Who may see a message under this user's roll mode, unless all may. The call that applies a mode differs by version; these fields do not. */
export function audience(): Audience | undefined {
  const mode = messageMode();
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  if (mode !== "gm" && mode !== "blind") return undefined;
  return { whisper: gmIds(), blind: mode === "blind" };
}

/** Adds a status unless it is there. On v14 dnd5e keeps them as a list, and pf2e as a plain object keyed by id. */
export function addStatusEffect(status: { id: string; _id: string; name: string; img: string; hud: boolean }): void {
  if (Object.values(CONFIG.statusEffects).some(({ id }) => id === status.id)) return;
  if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(status);
  else Reflect.set(CONFIG.statusEffects, status.id, status);
}

/**
 * Options for an update of tokens. Without them, a wall on the map would stop a token short of its unit's zone. Some
 * builds read them for the whole update and some for each token, so they are given both ways.
 */
export function throughWalls(tokenIds: readonly string[]): object {
  const movement = () => ({ constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false });
  return { ...movement(), movement: Object.fromEntries(tokenIds.map((id) => [id, movement()])) };
}

/** For a new token. Without it, v14 makes one on the scene's first level, where the GM may not be looking. */
export function viewedLevel(scene: Scene): { level?: unknown; elevation?: unknown } {
  const level = game.release.generation >= 14 && canvas?.scene === scene && valueAt(canvas, "level");
  return level ? { level: valueAt(level, "id"), elevation: valueAt(level, "elevation.base") } : {};
}

/** The part of an update that takes these keys out of an object. */
export function removalOf(keys: readonly string[]): Record<string, unknown> {
  const entryFor = (key: string) =>
    game.release.generation >= 14 ? ([key, valueAt(globalThis, "_del")] as const) : ([`-=${key}`, null] as const);
  return Object.fromEntries(keys.map(entryFor));
}

/** Options for a first render, in the same browser window as `opener`. Only v14 can detach one. */
export function besideWindow(opener: object | undefined): object {
  const windowId = game.release.generation >= 14 && opener && valueAt(opener, "window.windowId");
  return windowId ? { window: { detached: true, windowId } } : {};
}
