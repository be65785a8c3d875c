// The GM's page for the automatic commander.
import type { Perspective } from "../perspective.ts";

export function commanderOf(seen: Perspective) {
  const units = seen.control
    .unattended()
    .filter(({ kind, id }) => kind === "unit" && !seen.display.unitAppearance(seen.state, id).gone);
  return {
    inCharge: seen.battle.cues.mandate !== null,
    units: units.map((ref) => ({ name: seen.name(ref), side: seen.sideOf(ref), handle: seen.handleOf(ref) })),
  };
}
