// All that differs between Foundry v13 and v14.

const V13_MODES: Record<string, string> = { gmroll: "gm", blindroll: "blind", selfroll: "self" };

function messageMode(): string {
  if (game.release.generation >= 14) return game.settings.get("core", "messageMode");
  return V13_MODES[game.settings.get("core", "rollMode") ?? ""] ?? "public";
}

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** Who may see a message under this user's roll mode. The call that applies a mode differs by version; these fields do not. */
export function audience(): { whisper: string[]; blind: boolean } {
  const mode = messageMode();
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  if (mode !== "gm" && mode !== "blind") return { whisper: [], blind: false };
  return { whisper: gmIds(), blind: mode === "blind" };
}

/** v13 lists its statuses. v14 keys them by id, and some game systems leave it no array's methods. */
export function addStatusEffect(status: { id: string; name: string; img: string; hud: boolean }): void {
  if (game.release.generation >= 14) Reflect.set(CONFIG.statusEffects, status.id, status);
  else CONFIG.statusEffects.push(status);
}
