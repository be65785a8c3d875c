// The icons that tokens show.
import { iconPath } from "../../displays/art.ts";
import { actorTypeOf, DISPLAYS } from "../../displays/index.ts";
import { STATUSES } from "../../present/token-appearance.ts";
import { addStatusEffect } from "../platform/compat.ts";

const idOf = (status: string) => `battleline-${status}`;

/** Call this in `setup`: dnd5e replaces both of these tables before then. */
export function registerTokenDisplay(): void {
  for (const status of STATUSES) {
    addStatusEffect({
      id: idOf(status),
      name: `BATTLELINE.status.${status}`,
      img: iconPath(`status-${status}`),
      hud: false,
    });
  }
  // An entry in an empty table would stop Foundry from finding the bars of the game system's own actors.
  const trackable: object = CONFIG.Actor.trackableAttributes;
  if (Object.keys(trackable).length === 0) return;
  for (const display of DISPLAYS) Reflect.set(trackable, actorTypeOf(display), { bar: ["gauge"], value: [] });
}

export async function showStatuses(actor: Actor, wanted: readonly string[]): Promise<void> {
  for (const status of STATUSES) {
    const active = wanted.includes(status);
    // Fate Core Official never fills `actor.statuses`, so the effects themselves are asked.
    if (active === actor.effects.some(({ statuses }) => statuses.has(idOf(status)))) continue;
    await actor.toggleStatusEffect(idOf(status), { active, overlay: status === "broken" });
  }
}
