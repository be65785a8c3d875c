// Paints a draft's field. Each edit changes the plan that it is given, or throws a Fault.
import type { Display } from "../../displays/display.ts";
import type { Brush } from "../../displays/drafting.ts";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields, Plan } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { type Onto, rowsOf } from "./form-edit.ts";

export const brushesOf = ({ forms }: Display): readonly Brush[] => forms.painting?.brushes ?? [];

/** The setup's lists that are painted, from the ground up. */
export const layersOf = (display: Display): string[] => [...new Set(brushesOf(display).map(({ list }) => list))];

export const columnsOf = ({ rules }: Display, list: string): Field[] =>
  fieldsOf(rules.schemas.setup).find(({ name }) => name === list)?.fields ?? [];

export const itemAt = ({ field }: Display, { setup }: Plan, list: string, zone: string): Fields | undefined =>
  rowsOf(setup, list).find((item) => String(item[field.placeField]) === String(field.placeIn(zone, 0)));

/** A list that is emptied is left out, so that the battle is a plain one again. */
function replace({ rules }: Display, { setup }: Plan, list: string, old: Fields | undefined, fresh: Fields[]): void {
  const rows = rowsOf(setup, list);
  const changed = old ? rows.flatMap((row) => (row === old ? fresh : [row])) : [...rows, ...fresh];
  setup[list] = changed.length > 0 ? read(rules.schemas.setup, { ...setup, [list]: changed })[list] : undefined;
}

/** A wall is held by the army in whose half it stands. Its id says where, so a scenario that named another never means it. */
function newItem(display: Display, plan: Plan, list: string, zone: string): Fields {
  const { field } = display;
  const side = field.rows.find(({ zones }) => zones.some(({ id }) => id === zone))?.side;
  const taken = rowsOf(plan.setup, list).map(({ id }) => String(id));
  const holder = columnsOf(display, list).find(({ refers }) => refers === "army");
  return {
    id: idFrom(`wall ${zone}`, taken, list),
    [field.placeField]: field.placeIn(zone, 0),
    ...(holder && side === "attacker" && { [holder.name]: plan.setup.armies[0]?.id }),
  };
}

/** What is there already changes its kind, and keeps its id, its name and all else that the GM gave it. */
export function paint(display: Display, plan: Plan, zone: string, { list, values }: Brush): void {
  const old = itemAt(display, plan, list, zone);
  replace(display, plan, list, old, [{ ...(old ?? newItem(display, plan, list, zone)), ...values }]);
}

/** Takes the uppermost thing in a zone. */
export function erase(display: Display, plan: Plan, zone: string): void {
  const list = layersOf(display).findLast((layer) => itemAt(display, plan, layer, zone));
  if (list) replace(display, plan, list, itemAt(display, plan, list, zone), []);
}

export function changePainted(display: Display, plan: Plan, list: string, id: unknown, onto: Onto): void {
  const old = rowsOf(plan.setup, list).find((item) => item.id === id);
  if (!old) throw new Fault(phrase("setup.paint.gone"));
  replace(display, plan, list, old, [onto(old)]);
}
