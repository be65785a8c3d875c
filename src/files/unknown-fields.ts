// Warnings of the fields in a battle file that nothing reads, since each is likely a slip.
import { type Field, fieldsOf } from "../engine/fields.ts";
import { type Phrase, phrase } from "../engine/phrase.ts";
import { formOf, formsOf } from "../engine/order.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { DeedPlan } from "../engine/scenario/schema.ts";
import { isRecord, type Path, pathText } from "../engine/schema.ts";
import { RULESETS } from "../rules/index.ts";

const MOST_WARNINGS = 10;

/** What any order may have beside its own fields. */
const OF_EVERY_ORDER = ["order", "dice", "result"];

const STAGE_LISTS = new Set(["orders", "success", "failure"]);

/** The length of the path to a stage order. */
const DEEPEST_ORDER = 5;

/** Each field's name, with that of the group which holds it. */
const homesIn = (fields: Field[], home: string): [name: string, home: string][] =>
  fields.flatMap((field) => [[field.name, home], ...homesIn(field.fields, field.name)]);

function homesOf(name: string, { schemas, rules }: Ruleset, envelope: readonly string[]): string[] {
  const ofOrders = Object.values(rules).flatMap((rule) => formsOf(rule).flatMap(fieldsOf));
  const homes = [
    ...envelope.map((field) => [field, "file"]),
    ...homesIn(fieldsOf(schemas.plan), "file"),
    ...homesIn(ofOrders, "log"),
    ...OF_EVERY_ORDER.map((field) => [field, "log"]),
  ];
  return [...new Set(homes.flatMap(([field, home = ""]) => (field === name ? home : [])))];
}

function warningOf(name: string, path: Path, ruleset: Ruleset, envelope: readonly string[]): Phrase {
  const values = { field: pathText([...path, name]), path: [...path], stray: name };
  const homes = homesOf(name, ruleset, envelope).map((home) => phrase(`file.home.${home}`));
  if (homes.length > 0) return phrase("file.misplacedField", { ...values, homes });
  const other = RULESETS.find((one) => homesOf(name, one, envelope).length > 0);
  return other
    ? phrase("file.foreignField", { ...values, ruleset: phrase(`${other.id}.name`) })
    : phrase("file.unknownField", values);
}

/** An order that fits no form has no fields to go by, and is refused when it is played. */
function fieldsOfOrder(ruleset: Ruleset, written: Record<string, unknown>): Field[] | undefined {
  try {
    return fieldsOf(formOf(ruleset, { ...written, order: String(written.order) }));
  } catch {
    return undefined;
  }
}

/** A warning for each field that means nothing where it stands. One that recurs is named at its first place. */
export function unknownFields(file: Record<string, unknown>, ruleset: Ruleset, envelope: readonly string[]): Phrase[] {
  const strays = new Map<string, { name: string; path: Path }>();

  function visit(value: unknown, path: Path, fields: Field[], alsoKnown: readonly string[] = []): void {
    if (!isRecord(value)) return;
    for (const [name, held] of Object.entries(value)) {
      const field = fields.find((one) => one.name === name);
      if (field && STAGE_LISTS.has(name) && Array.isArray(held)) {
        held.forEach((order, index) => visitOrder(order, [...path, name, index], ["order"]));
      } else if (field?.kind === "text" && isRecord(held) && (name === "deed" || name === "trait")) {
        // These two hold an id, or else the whole thing.
        visit(held, [...path, name], fieldsOf(name === "deed" ? DeedPlan : ruleset.stage.traits.schema));
      } else if (field?.kind === "group") {
        if (Array.isArray(held)) held.forEach((item, index) => visit(item, [...path, name, index], field.fields));
        else visit(held, [...path, name], field.fields);
      } else if (!field && held !== null && held !== undefined && !alsoKnown.includes(name)) {
        const kind = [...path.filter((step) => typeof step === "string"), name].join(".");
        if (!strays.has(kind)) strays.set(kind, { name, path });
      }
    }
  }

  function visitOrder(order: unknown, path: Path, alsoKnown: readonly string[]): void {
    const fields = isRecord(order) && fieldsOfOrder(ruleset, order);
    // Only an event or a deed holds orders, so deeds inside deeds are not followed down.
    if (fields && path.length <= DEEPEST_ORDER) visit(order, path, fields, alsoKnown);
  }

  visit(file, [], fieldsOf(ruleset.schemas.plan), envelope);
  for (const [index, order] of (Array.isArray(file.log) ? file.log : []).entries())
    visitOrder(order, ["log", index], OF_EVERY_ORDER);

  const warnings = [...strays.values()]
    .slice(0, MOST_WARNINGS)
    .map(({ name, path }) => warningOf(name, path, ruleset, envelope));
  const count = strays.size - warnings.length;
  return count > 0 ? [...warnings, phrase("file.moreFields", { count })] : warnings;
}
