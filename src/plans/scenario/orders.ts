// The form for a list of stage orders (S4). Every field comes from the order's own schema.
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { holdersOf, rolesOf } from "../../engine/muster.ts";
import { formsOf, ruleFor } from "../../engine/order.ts";
import { phrase, reasonAgainst } from "../../engine/phrase.ts";
import type { Fields, Order, Ruleset } from "../../engine/ruleset.ts";
import { broughtBy, STAGE_ORDERS } from "../../engine/scenario/cast.ts";
import { readStageOrder } from "../../engine/scenario/validate.ts";
import { FieldFault, isRecord, type Path } from "../../engine/schema.ts";
import { isList, rowsOf } from "../draft/form-edit.ts";
import type { Cast, Choice } from "./cast.ts";
import { picked, type Section, type SectionList, sectionOf, selector } from "./section.ts";

/** One form of one order. Where an order has several, `id` ends in the field by which this one is known. */
interface Kind {
  id: string;
  order: string;
  first: string;
  fields: Field[];
}

const UNSHOWN = new Set(["id", "img", "actor"]);

function kindsOf(rules: Ruleset): Kind[] {
  return STAGE_ORDERS.flatMap((order) =>
    formsOf(ruleFor(rules, order)).map((form, _index, all) => {
      const fields = fieldsOf(form).filter(({ name }) => name !== "rank" || rules.stage.traits.ranked);
      const first = fields[0]?.name ?? "";
      return { id: all.length > 1 ? `${order}.${first}` : order, order, first, fields };
    }),
  );
}

function kindOf(rules: Ruleset, { kind }: Fields): Kind {
  return kindsOf(rules).find(({ id }) => id === kind) ?? { id: "", order: "", first: "", fields: [] };
}

function kindChoice({ narrator, display }: Cast, { id, order, first }: Kind): Choice {
  const name = narrator.say(`scenario.order.${order}`);
  const subject = narrator.wordsIn(["plot", display.rules.id, "place"], `field.${first}`) ?? first;
  return { value: id, label: id === order ? name : narrator.say("plot.orderOf", { name, subject }) };
}

/** A trait that an order writes out is chosen by its id like any other, and waits in `written`. */
export function orderRows(rules: Ruleset, orders: readonly Order[]): Fields[] {
  return structuredClone(orders).map((order) => {
    const kinds = kindsOf(rules).filter((kind) => kind.order === order.order);
    const kind = (kinds.find(({ first }) => (order[first] ?? null) !== null) ?? kinds[0])?.id;
    return isRecord(order.trait) ? { ...order, kind, trait: order.trait.id, written: order.trait } : { ...order, kind };
  });
}

/** The units or characters that an order brings, or the terrain that it lays. */
function innerList(cast: Cast, order: Fields, { name: list, fields: all }: Field): SectionList {
  const { display, narrator, named } = cast;
  const { rules, forms } = display;
  const isPieces = list === "units" || list === "characters";
  const scopes = isPieces ? [rules.id, "scenario"] : [`plot.${list}Form`, `${rules.id}.${list}Form`, rules.id];
  const label = narrator.wordsIn(["place", rules.id], `field.${list}`) ?? list;
  if (!isPieces) order[list] ??= structuredClone(cast.ground(list));

  const own = broughtBy([{ ...order, order: "reinforce" }], "characters");
  const serving = rowsOf(order, "units").flatMap((unit) => rolesOf(rules).flatMap(({ name }) => holdersOf(unit, name)));
  const mayLead = (id: string) => serving.includes(id) || isFreeToLead(cast, String(order.army), id);
  const leaders = [
    ...own.map(({ id, written }) => ({ value: id, label: typeof written.name === "string" ? written.name : label })),
    ...named.character.filter(({ value }) => list === "units" && !own.some(({ id }) => id === value) && mayLead(value)),
  ];
  const options = Object.fromEntries(rolesOf(rules).map(({ name }) => [name, leaders]));
  const fields = (list === "units" ? fieldsOf(rules.schemas.unit) : all)
    .filter((field) => !UNSHOWN.has(field.name) && !isList(field))
    .filter(({ refers, many }) => !(refers === "character" && many && leaders.length === 0));
  const newName = isPieces ? narrator.say(`plot.newName.${list}`) : label;
  return {
    name: list,
    label,
    addLabel: isPieces ? narrator.say(`plot.add.${list}`) : narrator.say("setup.fill", { role: label }),
    rows: rowsOf(order, list).map((values) => {
      const summary = typeof values.name === "string" && values.name ? values.name : newName;
      return sectionOf(cast, { values, fields, scopes, options, summary });
    }),
    newRow: (id) => ({ ...(list === "units" && forms.unitActor.initial), id, name: newName, unfolded: true }),
  };
}

function isFreeToLead({ display: { rules, forms }, source }: Cast, army: string, character: string): boolean {
  if (!("setup" in source)) return forms.reserves(source, army).some(({ id }) => id === character);
  const { units = [], characters = [] } = source.setup.armies.find(({ id }) => id === army) ?? {};
  const isPosted = units.some((unit) => rolesOf(rules).some(({ name }) => holdersOf(unit, name).includes(character)));
  return !isPosted && characters.some(({ id }) => id === character);
}

function orderSection(cast: Cast, values: Fields, kinds: Choice[]): Section {
  const { rules } = cast.display;
  const { order, first, fields } = kindOf(rules, values);
  const plain = fields.filter((field) => !isList(field));
  const scopes = [`plot.${order}Form`, "plot", `${rules.id}.${first}Form`, rules.id, "scenario", "end", "place"];
  const { written } = values;
  const own = isRecord(written) && !cast.named.trait.some(({ value }) => value === written.id) ? [written] : [];
  const trait = [...cast.named.trait, ...own.map(({ id, name = id }) => ({ value: String(id), label: String(name) }))];
  const section = sectionOf(cast, {
    values,
    fields: [...selector("kind"), ...plain],
    scopes,
    options: { kind: kinds, trait },
    hints:
      order === "adjust" && plain.some(({ kind }) => kind === "number") ? { kind: cast.narrator.say("plot.adds") } : {},
  });
  return { ...section, lists: fields.filter(isList).map((list) => innerList(cast, values, list)) };
}

export function orderList(cast: Cast, values: Fields, name: string): SectionList {
  const { display, narrator } = cast;
  const kinds = kindsOf(display.rules).map((kind) => kindChoice(cast, kind));
  return {
    name,
    label: narrator.say(`scenario.field.${name}`),
    addLabel: narrator.say("plot.add.order"),
    rows: rowsOf(values, name).map((row) => orderSection(cast, row, kinds)),
    ordered: true,
    newRow: () => ({ kind: "grant.unit" }),
  };
}

function orderFrom(
  { display: { rules, forms }, newTraits = [] }: Pick<Cast, "display" | "newTraits">,
  row: Fields,
  at: Path,
) {
  const { order, first, fields } = kindOf(rules, row);
  const written: Order = { ...picked(row, fields), order };
  if (order === "grant")
    written.trait = [row.written, ...newTraits].filter(isRecord).find(({ id }) => id === row.trait) ?? row.trait;
  const needed = order === "reinforce" ? "units" : order === "arrive" ? "characters" : undefined;
  if (needed && rowsOf(row, needed).length === 0) throw new FieldFault([...at, needed], phrase("invalid.empty"));
  // Where every unit needs a leader, the order would be well formed without one, and be skipped when its time came.
  const role = forms.leaderFrom && rolesOf(rules)[0]?.name;
  const leaderless = rowsOf(written, "units").findIndex((unit) => role && !unit[role]);
  if (role && leaderless >= 0) throw new FieldFault([...at, "units", leaderless, role], phrase("invalid.missing"));
  if (order !== "end" && row[first] === undefined) throw new FieldFault([...at, first], phrase("invalid.missing"));
  if (fields.some(({ name }) => name === "trait") && written.trait === undefined)
    throw new FieldFault([...at, "trait"], phrase("invalid.missing"));
  return readStageOrder(rules, written, at);
}

/** Throws a FieldFault. */
export const ordersFrom = (cast: Cast, values: Fields, name: string): Order[] =>
  rowsOf(values, name).map((row, index) => orderFrom(cast, row, [name, index]));

/** Those of a form's rows that are complete. */
export const soundOrders = (cast: Pick<Cast, "display" | "newTraits">, rows: readonly Fields[]): Order[] =>
  rows.flatMap((row) => (reasonAgainst(() => orderFrom(cast, row, [])) ? [] : [orderFrom(cast, row, [])]));
