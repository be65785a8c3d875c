// The one place where Battleline's own actors are made.
import type { Display } from "../../displays/display.ts";
import { actorTypeOf } from "../../displays/index.ts";
import { Fault, messageOf, phrase } from "../../engine/phrase.ts";
import { noteActorRefused } from "./actor-refusal.ts";

function refusal(detail: string): Fault {
  noteActorRefused();
  return new Fault(phrase("scene.actorRefused", { detail }));
}

/** Makes unit actors, in the world or in one of its compendiums. If none can be made, Battleline goes on without. */
export async function createUnitActors(
  display: Display,
  units: readonly { name: string; prototypeToken: object }[],
  pack?: string,
): Promise<Actor[]> {
  const data = units.map((unit) => ({ ...unit, type: actorTypeOf(display) }));
  const made = await Actor.createDocuments(data, pack ? { pack, keepId: true } : {}).catch((error: unknown) => {
    throw refusal(messageOf(error));
  });
  if (made.length === units.length) return made;
  throw made.length === 0 ? refusal(game.system.id) : new Fault(phrase("error.notSaved"));
}
