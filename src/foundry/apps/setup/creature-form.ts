// The form in which an actor of the game system becomes a unit. The unit is a copy, and is not linked to the actor.
import type { Muster } from "../../../engine/ruleset.ts";
import { readCharacter } from "../../hosts/numbers.ts";
import { musterOf } from "../../hosts/recruits.ts";
import { say } from "../../platform/words.ts";
import { FormDialog, type FormSpec } from "../../ui/form-dialog.ts";
import type { PieceForm } from "./piece-forms.ts";

const WAYS = [
  { way: "solo", icon: "dragon" },
  { way: "troop", icon: "people-line" },
] as const;

/** The ways in which an actor can become a unit, if the rules have any. */
export function creatureForms(
  { display, subject, isGone }: PieceForm,
  actor: Actor,
  add: (muster: Muster) => Promise<void>,
): NonNullable<FormSpec["instead"]> {
  const { creatures, unitActor } = display.forms;
  if (!creatures) return [];
  return WAYS.map(({ way, icon }) => ({
    icon,
    label: say(`setup.creature.${way}`),
    run() {
      const solo = way === "solo";
      const { fields, values, missing } = creatures.form(creatures.readers[game.system.id]?.(actor) ?? {}, solo);
      // A leader's numbers start at 0, and a beast's Charisma is below that.
      const leader = Object.entries(readCharacter(display, actor).values).flatMap(([field, value]) =>
        typeof value === "number" ? [[field, Math.max(0, value)] as const] : [],
      );
      return FormDialog.ask({
        title: say(`setup.creature.title.${way}`, { name: actor.name }),
        fields,
        values: { ...unitActor.initial, ...Object.fromEntries(leader), ...values, name: actor.name },
        subject: `${subject}.${way}`,
        isGone,
        scopes: ["setup.creature", display.rules.id],
        hints: Object.fromEntries(missing.map((field) => [field, say("setup.notOnSheet")])),
        demanded: ["name", ...missing],
        submitLabel: say("setup.addUnit"),
        submit: (entered) => add(musterOf(display, { ...creatures.unitFrom(entered, solo), img: actor.img })),
      });
    },
  }));
}
