// All that differs between Foundry v13 and v14.
import type { Audience } from "../../engine/queue.ts";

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

/** On v14 it is the game system that decides: dnd5e keeps a list, and pf2e makes a plain object keyed by id. */
export function addStatusEffect(status: { id: string; name: string; img: string; hud: boolean }): void {
  if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(status);
  else Reflect.set(CONFIG.statusEffects, status.id, status);
}

/** Options for an update of tokens. Without them, a wall on the map would stop a token short of its unit's zone. */
export function throughWalls(tokenIds: readonly string[]): object {
  const movement = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false };
  if (game.release.generation >= 14) return movement;
  return { movement: Object.fromEntries(tokenIds.map((id) => [id, { ...movement }])) };
}
