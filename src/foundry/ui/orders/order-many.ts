// One order, such as a tactic, for several units at once.
import * as v from "valibot";
import { fieldsOf } from "../../../engine/fields.ts";
import { Fault, phrase } from "../../../engine/phrase.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { massOrders, planMassOrder } from "../../../present/round-controls.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { faultSaying, notify, say } from "../../platform/words.ts";
import { FormDialog } from "../form-dialog.ts";
import { isPast } from "./gm-forms.ts";

const Form = v.object({ command: v.string(), units: v.array(v.string()) });

export function orderMany(seen: Perspective): Promise<void> {
  const candidates = massOrders(seen);
  const labels = new Map(
    candidates.flatMap(({ commands }) => commands.map(({ id, label }) => [id, seen.say(label)] as const)),
  );
  return FormDialog.ask({
    title: say("many.title"),
    fields: fieldsOf(Form),
    values: {},
    scopes: ["many"],
    options: {
      command: [...labels].map(([value, label]) => ({ value, label })),
      units: candidates.map(({ unit }) => ({ value: seen.handleOf(unit), label: seen.name(unit) })),
    },
    submitLabel: say("many.submit"),
    isGone: () => isPast(seen) || massOrders(perspectiveOn(seen.battle.id)).length === 0,
    async submit(values) {
      const { command, units } = v.parse(Form, values);
      const chosen = candidates.map(({ unit }) => unit).filter((unit) => units.includes(seen.handleOf(unit)));
      if (chosen.length === 0) throw new Fault(phrase("many.none"));
      // The form may have stood open while play went on.
      const now = perspectiveOn(seen.battle.id);
      const { orders, leftOut } = planMassOrder(
        now,
        chosen.filter((unit) => now.has(unit)),
        command,
      );
      if (orders.length === 0) throw faultSaying(leftOut.join(" ") || say("orders.notOnOffer"));
      await sendRequest(seen.battle, { kind: "sweep", orders });
      if (leftOut.length > 0) notify("info", leftOut.join(" "));
    },
  });
}
