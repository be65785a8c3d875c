// What a unit's and a leader's fields can be set to, for forms and rosters.
import type { Choices, Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { builtIn, COMMON_TACTICS, effectName, type EffectKind } from "./effects.ts";
import { zoneName, ZONES } from "./manoeuvres.ts";
import { Options } from "./plan.ts";

export function choices(written: Fields): Choices {
  const options = read(Options, written);
  const all = (kind: EffectKind) =>
    [...builtIn(kind), ...options[kind].map(({ id }) => id)].map((value) => ({
      value,
      label: effectName({ options }, kind, value),
    }));
  return {
    tactic: all("tactics"),
    tactics: all("tactics").filter(({ value }) => !COMMON_TACTICS.includes(value)),
    boon: all("boons"),
    boons: all("boons"),
    zone: ZONES.map((zone) => ({ value: zone.join(), label: zoneName(zone) })),
  };
}
