// The icons that tokens show.
import { STATUSES } from "../../present/scene/token-appearance.ts";
import { registerStatuses } from "../platform/registries.ts";

const idOf = (status: string) => `battleline-${status}`;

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
