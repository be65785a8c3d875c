// Names in a draft that would mislead: twins' and those of armies that have changed ends.
import { holdersOf, rolesOf } from "../../engine/muster.ts";
import type { Muster, PlannedArmy, Ruleset } from "../../engine/ruleset.ts";
import type { Narrator } from "../../text/narrator.ts";
import { distinctNames } from "../distinct-names.ts";

/** Numbers each newcomer whose name is taken. A leader who was named after their unit follows it. */
export function toldApart<Newcomers extends Muster>(
  rules: Ruleset,
  newcomers: Newcomers,
  present: readonly { name?: string }[],
): Newcomers {
  const taken = present.flatMap(({ name }) => name ?? []);
  const characters = newcomers.characters.map((character) => ({ ...character }));
  const units = newcomers.units.map((unit) => {
    const was = unit.name;
    if (!was) return unit;
    const [name = was] = taken.includes(was) ? distinctNames([was], taken) : [];
    taken.push(name);
    const serving = rolesOf(rules).flatMap((role) => holdersOf(unit, role.name));
    for (const one of characters)
      if (name !== was && one.name && !one.actor && serving.includes(one.id))
        one.name = ` ${one.name} `.replace(` ${was} `, () => ` ${name} `).trim();
    return { ...unit, name };
  });
  return { ...newcomers, units, characters };
}

/** An army that is still called by the end that it has left takes the name of its new one. */
export function renameAfterSwap(armies: readonly PlannedArmy[], narrator: Narrator): void {
  const names = ["attacker", "defender"].map((side) => narrator.say(`setup.defaultName.${side}`));
  for (const [side, army] of armies.entries()) if (army.name === names[1 - side]) army.name = names[side];
}
