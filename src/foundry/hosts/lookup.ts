import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";

/** The actor that a unit or character was copied from, if it still exists. */
export function actorAt(uuid: string | null | undefined): Actor | undefined {
  if (!uuid) return undefined;
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof Actor ? found : undefined;
  } catch {
    // The UUID of a token's actor throws once the token has been linked.
    return undefined;
  }
}

/** Whether a user owns a token's actor only so that they can drag it. That gives no command of its unit. */
export const isLentTo = (actor: Actor, user: User): boolean => actor.flags.battleline?.lent?.[user.id ?? ""] === true;

/** What is being dragged, as Foundry and Battleline both write it. */
export function dragDataOf(event: DragEvent): Fields {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return isRecord(data) ? data : {};
}

export async function droppedActor({ type, uuid }: Fields): Promise<Actor | undefined> {
  const found: unknown = type === "Actor" && typeof uuid === "string" ? await fromUuid(uuid) : undefined;
  return found instanceof Actor ? found : undefined;
}

/** Updates an actor by paths, which only the running game system knows. */
export async function updateActor(actor: Actor, byPath: Fields): Promise<void> {
  await actor.update(foundry.utils.expandObject(byPath));
}
