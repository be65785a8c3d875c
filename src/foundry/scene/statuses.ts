// The icons that tokens show.
import { iconPath } from "../../displays/art.ts";
import { actorTypeOf, DISPLAYS } from "../../displays/index.ts";
import { documentId } from "../../files/troops.ts";
import { STATUSES } from "../../present/token-appearance.ts";
import { addStatusEffect } from "../platform/compat.ts";

const idOf = (status: string) => `battleline-${status}`;

/** A game system can replace the table of statuses at any time, as wfrp4e does in `ready`. */
export function registerStatuses(): void {
  for (const status of STATUSES) {
    addStatusEffect({
      id: idOf(status),
      // dnd5e would take every new effect for a status that has none.
      _id: documentId(idOf(status)),
      name: `BATTLELINE.status.${status}`,
      img: iconPath(`status-${status}`),
      hud: false,
    });
  }
}

/** Call this in `setup`: dnd5e replaces both of these tables before then. */
export function registerTokenDisplay(): void {
  registerStatuses();
  // An entry in an empty table would stop Foundry from finding the bars of the game system's own actors.
  const trackable: object = CONFIG.Actor.trackableAttributes;
  if (Object.keys(trackable).length === 0) return;
  for (const display of DISPLAYS) Reflect.set(trackable, actorTypeOf(display), { bar: ["gauge"], value: [] });
}

/** Fate Core Official never fills `actor.statuses`, so the effects themselves are asked. */
const effectsFor = (actor: Actor, status: string) => actor.effects.filter(({ statuses }) => statuses.has(idOf(status)));

export const statusesOn = (actor: Actor): string[] => STATUSES.filter((status) => effectsFor(actor, status).length > 0);

export async function showStatuses(actor: Actor, wanted: readonly string[]): Promise<void> {
  const shown = statusesOn(actor);
  // Toggling one off finds it by its fixed id, which an effect that was made by an earlier version lacks.
  const spent = shown.filter((status) => !wanted.includes(status)).flatMap((status) => effectsFor(actor, status));
  if (spent.length > 0)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      spent.flatMap(({ id }) => id ?? []),
    );
  registerStatuses();
  for (const status of wanted.filter((one) => !shown.includes(one)))
    await actor.toggleStatusEffect(idOf(status), { active: true, overlay: status === "broken" });
}
