// Foundry's data fields. They cast first and validate second, so a number out of range is clamped without a word.
import { type Data, dataOr, listOr } from "../objects.ts";

interface FieldOptions {
  initial?: unknown;
  nullable?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  choices?: string[];
}

abstract class DataField {
  constructor(protected readonly options: FieldOptions = {}) {}

  /** Throws if the value is invalid even after casting. */
  clean(value: unknown, path: string): unknown {
    const given = value === undefined ? this.options.initial : value;
    if (given !== null) return this.cast(given, path);
    if (this.options.nullable) return null;
    // So a number that is emptied on a sheet goes back to its initial value.
    if (typeof this.options.initial === "number") return this.options.initial;
    throw new Error(`${path}: may not be null`);
  }

  protected abstract cast(value: unknown, path: string): unknown;
}

class NumberField extends DataField {
  protected cast(value: unknown, path: string): number {
    const { integer, min = -Infinity, max = Infinity } = this.options;
    const number = Number(value);
    if (!Number.isFinite(number)) throw new Error(`${path}: must be a number`);
    return Math.min(max, Math.max(min, integer ? Math.round(number) : number));
  }
}

class StringField extends DataField {
  protected cast(value: unknown, path: string): string {
    const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
    if (this.options.choices?.includes(text) === false) throw new Error(`${path}: ${text} is not a valid choice`);
    return text;
  }
}

class BooleanField extends DataField {
  protected cast(value: unknown): boolean {
    return value === true || value === "true";
  }
}

class ArrayField extends DataField {
  constructor(private readonly element: DataField) {
    super();
  }

  protected cast(value: unknown, path: string): unknown[] {
    return listOr(value).map((item, index) => this.element.clean(item, `${path}.${index}`));
  }
}

class ObjectField extends DataField {
  protected cast(value: unknown): Data {
    return dataOr(value);
  }
}

class SchemaField extends DataField {
  constructor(private readonly fields: Record<string, DataField>) {
    super();
  }

  /** Keys that the schema lacks are dropped. */
  protected cast(value: unknown, path: string): Data {
    return Object.fromEntries(
      Object.entries(this.fields).map(([name, field]) => [name, field.clean(dataOr(value)[name], `${path}.${name}`)]),
    );
  }
}

export const fields = { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField };

export class TypeDataModel {
  static defineSchema(): Record<string, DataField> {
    throw new Error("A data model must define its schema.");
  }

  static cleanData(source: unknown): Data {
    return dataOr(new SchemaField(this.defineSchema()).clean(source, "system"));
  }

  constructor(source: Data) {
    Object.assign(this, structuredClone(source));
  }
}
