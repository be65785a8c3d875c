// One order, such as a tactic, for several units at once.
import * as v from "valibot";
import { fieldsOf } from "../../../engine/fields.ts";
import { Fault, phrase } from "../../../engine/phrase.ts";
import { sendRequest } from "../../net/courier.ts";
import { massOrders } from "../../../present/round-controls.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { faultSaying, say } from "../../platform/words.ts";
import { FormDialog } from "../form-dialog.ts";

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
    submit(values) {
      const { command, units } = v.parse(Form, values);
      const chosen = candidates.filter(({ unit }) => units.includes(seen.handleOf(unit)));
      const orderOf = ({ commands }: (typeof chosen)[number]) =>
        commands.find(({ id }) => id === command)?.open[0]?.order;
      const unable = chosen.filter((candidate) => !orderOf(candidate)).map(({ unit }) => unit);
      if (chosen.length === 0) throw new Fault(phrase("many.none"));
      if (unable.length > 0) throw faultSaying(seen.say(phrase("many.unable", { units: unable })));
      return sendRequest(seen.battle, {
        kind: "sweep",
        orders: chosen.flatMap((candidate) => orderOf(candidate) ?? []),
      });
    },
  });
}
