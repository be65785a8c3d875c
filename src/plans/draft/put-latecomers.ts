// A saved army is put into a draft that has a scenario.
import { addMuster, detachment, dismiss } from "../../engine/muster.ts";
import type { Phrase } from "../../engine/phrase.ts";
import type { Plan } from "../../engine/ruleset.ts";
import { byId } from "../../engine/state.ts";
import { arrivalOf, editWholeArmies, otherNewcomers } from "./arrivals.ts";
import { hasActor, linkedOnce, takenIn } from "./edits.ts";
import { putArmy, type Putting } from "./put-army.ts";

/** Latecomers belong to the scenario, and outlast the army that is replaced. A saved unit with the id of one takes its round. */
export function putArmyKeepingLatecomers(putting: Putting, plan: Plan): Phrase[] {
  const { rules } = putting.display;
  const enlisted = otherNewcomers(rules, plan);
  const notices: Phrase[] = [];
  editWholeArmies({ rules, narrator: putting.narrator }, plan, (armies) => {
    const old = byId(armies, putting.army);
    notices.push(...putArmy({ ...putting, enlisted }, { ...plan, setup: { ...plan.setup, armies } }));
    const army = byId(armies, putting.army);
    for (const late of putting.replace ? old.units.filter(arrivalOf) : []) {
      const successor = army.units.find(({ id }) => id === late.id);
      if (successor) {
        if (army.commandUnit !== late.id) successor.arrives = late.arrives;
        continue;
      }
      const taken = takenIn({ armies, enlisted });
      const own = { ...detachment(rules, old, late) };
      for (const { id } of own.characters.filter(({ actor }) => hasActor(taken.characters, actor)))
        dismiss(rules, own, { kind: "character", id });
      addMuster(rules, army, { ...own, units: linkedOnce(own.units, taken) }, taken);
    }
  });
  return notices;
}
