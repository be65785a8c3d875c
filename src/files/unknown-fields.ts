import { type Field, fieldsOf } from "../engine/fields.ts";
import { type Phrase, phrase } from "../engine/phrase.ts";
import { formsOf } from "../engine/order.ts";
import { DEEPEST_FIELD, isRecord, type Path, pathText } from "../engine/schema.ts";
import { RULESETS } from "../rules/index.ts";

/** What an export records for Battleline itself to read. */
const RECORDED = new Set(["start", "result"]);

const namesIn = (fields: Field[]): string[] => fields.flatMap((field) => [field.name, ...namesIn(field.fields)]);

function fieldsOfAnyRuleset(): string[] {
  return RULESETS.flatMap(({ schemas, rules }) =>
    [schemas.plan, ...Object.values(rules).flatMap(formsOf)].flatMap((schema) => namesIn(fieldsOf(schema))),
  );
}

/** A warning for each field name that the format has nowhere, at the first place where it stands. */
export function unknownFields(file: unknown, envelope: readonly string[]): Phrase[] {
  const known = new Set([...envelope, "order", "dice", ...fieldsOfAnyRuleset()]);
  const warnings: Phrase[] = [];
  const unknown = new Set<string>();

  function visit(value: unknown, path: Path): void {
    if (path.length > DEEPEST_FIELD) return;
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, [...path, index]));
    if (!isRecord(value)) return;
    for (const [name, field] of Object.entries(value)) {
      if (RECORDED.has(name) || unknown.has(name)) continue;
      if (known.has(name)) {
        visit(field, [...path, name]);
      } else {
        unknown.add(name);
        warnings.push(phrase("file.unknownField", { field: pathText([...path, name]) }));
      }
    }
  }

  visit(file, []);
  return warnings;
}
