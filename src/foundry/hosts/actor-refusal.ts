// Whether this world can hold Battleline's own actors.

/** pf2e and sf2e refuse a module's actor types. wfrp4e and crucible call methods that only their own actors have. */
const SYSTEMS_THAT_REFUSE = ["pf2e", "sf2e", "wfrp4e", "crucible"];

/** Lasts until the page is reloaded, since the cause may have been a passing one. */
let hasRefused = false;

export const hostAllowsUnitActors = (): boolean =>
  !hasRefused && !SYSTEMS_THAT_REFUSE.includes(game.system.id) && !game.settings.get("battleline", "withoutActors");

export function noteActorRefused(): void {
  hasRefused = true;
}
