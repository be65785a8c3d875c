import type { Ref } from "./phrase.ts";

/** The parts of a valibot schema that describe it. */
export interface SchemaNode {
  readonly type: string;
  readonly wrapped?: SchemaNode;
  readonly default?: unknown;
  readonly pipe?: readonly SchemaNode[];
  readonly entries?: Readonly<Record<string, SchemaNode>>;
  readonly item?: SchemaNode;
  readonly items?: readonly SchemaNode[];
  readonly options?: readonly unknown[];
  readonly requirement?: unknown;
  readonly metadata?: { readonly refers?: Ref["kind"]; readonly initial?: unknown };
}

type Plain = string | number;

/** One field of a schema, in the terms that a form or a data model needs. */
export interface Field {
  name: string;
  /** `ranks` is a map of ids to numbers. */
  kind: "number" | "text" | "flag" | "choice" | "group" | "ranks";
  /** Whether the field holds a list of its kind. */
  many: boolean;
  optional: boolean;
  initial: unknown;
  min: number | undefined;
  max: number | undefined;
  /** A pair, such as a zone, is one choice among all the ways to fill it. */
  choices: (Plain | Plain[])[];
  refers: Ref["kind"] | undefined;
  /** The fields of a group. */
  fields: Field[];
}

const KINDS: Record<string, Field["kind"]> = {
  number: "number",
  boolean: "flag",
  picklist: "choice",
  strict_tuple: "choice",
  object: "group",
  record: "ranks",
};

function pairsOf(items: readonly SchemaNode[]): Plain[][] {
  const [firsts = [], seconds = []] = items.map((item) => {
    const { choices, min = 0, max = -1 } = describe("", item);
    return choices.length > 0 ? choices.flat() : Array.from({ length: max - min + 1 }, (_value, index) => min + index);
  });
  return firsts.flatMap((first) => seconds.map((second) => [first, second]));
}

function describe(name: string, outer: SchemaNode): Field {
  const inner = outer.wrapped ?? outer;
  const node = inner.item ?? inner;
  const action = (type: string) => node.pipe?.find((step) => step.type === type);
  const limit = (type: string) => {
    const requirement = action(type)?.requirement;
    return typeof requirement === "number" ? requirement : undefined;
  };
  return {
    name,
    kind: KINDS[node.type] ?? "text",
    many: node !== inner,
    optional: inner !== outer,
    initial: outer.default ?? action("metadata")?.metadata?.initial,
    min: limit("min_value"),
    max: limit("max_value"),
    choices: node.items
      ? pairsOf(node.items)
      : (node.options ?? []).filter((option) => typeof option === "string" || typeof option === "number"),
    refers: action("metadata")?.metadata?.refers,
    fields: everyFieldOf(node),
  };
}

const everyFieldOf = (schema: SchemaNode): Field[] =>
  Object.entries(schema.entries ?? {}).map(([name, node]) => describe(name, node));

const described = new WeakMap<SchemaNode, Field[]>();

/** The fields of an object schema, so that a unit or an order is stated once and all else is derived. */
export function fieldsOf(schema: SchemaNode): Field[] {
  let fields = described.get(schema);
  if (!fields) {
    fields = everyFieldOf(schema);
    described.set(schema, fields);
  }
  return fields;
}

/** The named fields of a schema, in the order named. Names that it lacks are passed over. */
export function pickFields(schema: SchemaNode, names: readonly string[]): Field[] {
  return names.flatMap((name) => fieldsOf(schema).filter((field) => field.name === name));
}
