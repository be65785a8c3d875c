// What a unit's and a leader's fields can be set to, for forms and rosters.
import type { Choices, Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { zoneName, ZONES } from "./ground.ts";
import { Options } from "./plan.ts";
import { traitIds, traitName } from "./traits/catalog.ts";
import { COMMON_TACTICS } from "./traits/tactics.ts";
import type { Kind } from "./traits/vocabulary.ts";

export function choices(written: Fields): Choices {
  const options = read(Options, written);
  const all = (kind: Kind) =>
    traitIds({ options }, kind).map((value) => ({
      value,
      label: traitName({ options }, kind, value),
    }));
  return {
    tactic: all("tactics"),
    tactics: all("tactics").filter(({ value }) => !COMMON_TACTICS.includes(value)),
    secondTactic: all("tactics"),
    abilities: all("abilities"),
    boon: all("boons"),
    boons: all("boons"),
    zone: ZONES.map((zone) => ({ value: zone.join(), label: zoneName(zone) })),
  };
}
