// Whether this world can hold Battleline's own actors, and the one place where they are made.
import type { Display } from "../../displays/display.ts";
import { actorTypeOf } from "../../displays/index.ts";
import { Fault, phrase } from "../../engine/phrase.ts";

/** pf2e and sf2e refuse a module's actor types. wfrp4e and crucible call methods that only their own actors have. */
const SYSTEMS_THAT_REFUSE = ["pf2e", "sf2e", "wfrp4e", "crucible"];

/** Lasts until the page is reloaded, since the cause may have been a passing one. */
let hasRefused = false;

export const hostAllowsUnitActors = (): boolean =>
  !hasRefused && !SYSTEMS_THAT_REFUSE.includes(game.system.id) && !game.settings.get("battleline", "withoutActors");

function refusal(detail: string): Fault {
  hasRefused = true;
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
    throw refusal(error instanceof Error ? error.message : String(error));
  });
  if (made.length === units.length) return made;
  throw made.length === 0 ? refusal(game.system.id) : new Fault(phrase("error.notSaved"));
}
