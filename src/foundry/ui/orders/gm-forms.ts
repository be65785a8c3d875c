// The forms through which the GM overrules the battle.
import { fieldsOf } from "../../../engine/fields.ts";
import { adjustOrder, endOrder, isIdleAdjustment } from "../../../engine/gm-orders.ts";
import { formOf, gmFieldsOf, headlineOf, readOrder, ruleFor } from "../../../engine/order.ts";
import { Fault, phrase, type Ref } from "../../../engine/phrase.ts";
import type { Fields, Order } from "../../../engine/ruleset.ts";
import { lookUp } from "../../../engine/state.ts";
import { isList, rowsOf } from "../../../plans/draft/form-edit.ts";
import { withWallIds } from "../../../plans/scenario/edits.ts";
import { menuFor } from "../../../present/orders/menu.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { say } from "../../platform/words.ts";
import { battleAt, findBattle } from "../../storage/store.ts";
import { FormDialog, plainField } from "../form-dialog.ts";
import { choicesOf, except, labelOf, optionsFor } from "../form-fields.ts";

/** Whether a form has nothing left to give an order to: its battle is deleted or over, or an undo has taken its piece. */
export function isPast({ battle: { id } }: Perspective, piece?: Ref): boolean {
  const state = findBattle(id)?.state;
  return !state || state.over || (piece !== undefined && !lookUp(state, piece));
}

/** A form may stand open while play goes on, so its order is given to the battle as it is by then. */
async function give({ battle: { id } }: Perspective, written: Order): Promise<void> {
  const battle = battleAt(id);
  const order = readOrder(battle.rules, battle.state, written);
  if (isIdleAdjustment(battle.rules, battle.state, order)) throw new Fault(phrase("adjust.idle"));
  await sendRequest(battle, { kind: "give", order });
}

/** Where the GM has named places, a list of them goes by those names. A unit reckons places from its own army's side. */
function namedPlaces(seen: Perspective, piece: Ref | undefined) {
  const {
    state,
    display: { field },
  } = seen;
  const side = piece && seen.sideOf(piece) === "defender" ? 1 : 0;
  const options = field.rows
    .flatMap(({ zones }) => zones)
    .flatMap(({ id }) => {
      const value = field.placeIn(id, side);
      return typeof value === "string" ? [{ value, label: seen.say(field.zone(state, id).name) }] : [];
    });
  return state.places && options.length > 0 ? { [field.placeField]: options } : {};
}

function adjust(seen: Perspective, subject: string, fixed: Fields, values: Fields, piece?: Ref): Promise<void> {
  const { rules } = seen.battle;
  const order = adjustOrder(fixed);
  const [first = ""] = Object.keys({ ...fixed, ...values });
  const fields = except(fieldsOf(formOf(rules, { ...order, ...values })), ...Object.keys(fixed));
  const lists = fields.filter(isList);
  const walls = rules.stage.walls(seen.state);
  const namesWall = rules.stage.wallsIn({ ...order, ...values }).named !== undefined;
  const withIds = (entered: Fields) =>
    Object.fromEntries(lists.map((list) => [list.name, withWallIds(rowsOf(entered, list.name), list.fields)]));
  return FormDialog.ask({
    title: say("headline.adjust", { subject }),
    intro: Object.keys(fixed).length > 0 ? say("adjust.intro") : undefined,
    width: lists.length > 0 ? 780 : undefined,
    fields: fields.map((field) => (isList(field) ? { ...field, fields: except(field.fields, "id") } : field)),
    values,
    scopes: [`${rules.id}.${first}Form`, rules.id],
    options: {
      ...choicesOf(seen.display),
      ...namedPlaces(seen, piece),
      army: optionsFor(seen.state.armies),
      ...(namesWall && { [first]: optionsFor(walls) }),
    },
    submitLabel: say("adjust.submit"),
    isGone: () => isPast(seen, piece),
    submit: (entered) => give(seen, { ...order, ...entered, ...withIds(entered) }),
  });
}

export const adjustPiece = (seen: Perspective, ref: Ref): Promise<void> =>
  adjust(seen, seen.name(ref), { [ref.kind]: ref.id }, {}, ref);

/** Adjusts something that belongs to the whole field, such as the weather. */
export const adjustField = (seen: Perspective, field: string): Promise<void> =>
  adjust(
    seen,
    labelOf([seen.battle.rules.id], field),
    {},
    { [field]: seen.display.field.adjustables?.(seen.state)[field] },
  );

export function endBattle(seen: Perspective): Promise<void> {
  const order = endOrder();
  return FormDialog.ask({
    title: say("end.title"),
    fields: fieldsOf(formOf(seen.battle.rules, order)),
    values: {},
    scopes: ["end"],
    options: { winner: optionsFor(seen.state.armies) },
    submitLabel: say("end.title"),
    isGone: () => isPast(seen),
    submit: (entered) => give(seen, { ...order, ...entered }),
  });
}

/** Lets the GM swap a declared order for another of the same unit or character, or rule on its roll. */
export async function rewriteDeclaration(seen: Perspective, id: string): Promise<void> {
  const { rules, state, declarations } = seen.battle;
  const order = declarations.find((declaration) => declaration.id === id)?.order;
  if (!order) return;
  const givers = ruleFor(rules, order.order).givenBy?.(state, order) ?? [];
  const others = givers
    .flatMap((giver) => menuFor(seen, giver))
    .flatMap(({ open }) => open.filter(({ review }) => !review));
  const wordsFor = (one: Order) => seen.say(headlineOf(rules, state, one));
  const orders = [
    order,
    ...others.map((choice) => choice.order).filter((other) => wordsFor(other) !== wordsFor(order)),
  ];

  await FormDialog.ask({
    title: say("declare.edit"),
    fields: [...plainField("declared"), ...gmFieldsOf(seen.battle.rules, order)],
    values: { ...order, declared: "0" },
    scopes: ["declare", `${rules.id}.orderForm.${order.order}`, `${rules.id}.rollForm`, rules.id],
    options: { declared: orders.map((one, index) => ({ value: String(index), label: wordsFor(one) })) },
    submitLabel: say("form.save"),
    isGone: () => isPast(seen) || !battleAt(seen.battle.id).declarations.some((one) => one.id === id),
    submit: ({ declared, ...ruling }) =>
      sendRequest(battleAt(seen.battle.id), {
        kind: "rewrite",
        id,
        order: { ...(orders[Number(declared)] ?? order), ...ruling },
      }),
  });
}
