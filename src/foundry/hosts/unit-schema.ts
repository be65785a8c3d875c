// The data model of unit actors. Foundry needs it as it starts, so it is made from the catalog and not from the rules.
import type { Field } from "../../engine/fields.ts";
import type { Fields } from "../../engine/ruleset.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

/** An actor's own `notes` are its description, which is too long for a tile, so the unit's have another name there. */
export const storedName = (field: string): string => (field === "notes" ? "tileNotes" : field);

export const actorFields = (fields: readonly Field[]): Field[] =>
  // A unit can be wiped out, so its actor may hold a 0 that a battle would refuse.
  fields.map((field) => (field.min === 1 && field.kind === "number" ? { ...field, min: 0 } : field));

function dataField(
  { kind, many, optional, min, max, choices }: Field,
  initial: unknown,
): foundry.data.fields.DataField.Any {
  if (kind === "ranks") return new ObjectField({ required: true });
  if (kind === "flag") return new BooleanField({ initial: initial === true });
  if (kind === "number") {
    const start = typeof initial === "number" ? initial : null;
    return new NumberField({
      required: true,
      integer: true,
      nullable: optional && start === null,
      initial: start,
      min,
      max,
    });
  }
  // A field with a list of choices cannot be blank.
  const choice = {
    required: true,
    ...(kind === "choice" && (many || initial !== undefined) && { choices: choices.map(String) }),
  };
  return many
    ? new ArrayField(new StringField(choice))
    : new StringField({ ...choice, initial: typeof initial === "string" ? initial : "" });
}

/** One battle that a unit has fought. `battle` is its id, and `broke` names the enemy units that this one broke. */
const honourField = () =>
  new SchemaField({
    battle: new StringField({ required: true }),
    name: new StringField({ required: true }),
    result: new StringField({ required: true, choices: ["won", "lost", "drawn"], initial: "drawn" }),
    losses: new NumberField({ required: true, integer: true, nullable: false, initial: 0, min: 0 }),
    broke: new ArrayField(new StringField({ required: true })),
  });

function commonSchema() {
  const points = () => new NumberField({ required: true, integer: true, nullable: false, initial: 0 });
  return {
    notes: new StringField({ required: true }),
    // The soldiers to which a camp refills it.
    fullStrength: new NumberField({ required: true, integer: true, nullable: true, initial: null, min: 0 }),
    honours: new ArrayField(honourField()),
    // What its token's bar shows. A battle writes it, and nothing reads it back.
    gauge: new SchemaField({ value: points(), max: points() }),
    // Fate Core Official reads these on every player-owned token when it refreshes fate points, and throws without them.
    details: new SchemaField({ fatePoints: new SchemaField({ current: points(), refresh: points() }) }),
  };
}

export class UnitModel extends foundry.abstract.TypeDataModel<ReturnType<typeof commonSchema>, Actor.Implementation> {}

/** The data model of a rule set's unit actors, derived from the schema of its units. */
export function unitModelFor({ fields, initial }: { fields: readonly Field[]; initial: Fields }): typeof UnitModel {
  return class extends UnitModel {
    static override defineSchema() {
      const own = actorFields(fields).map(
        (field) => [storedName(field.name), dataField(field, initial[field.name] ?? field.initial)] as const,
      );
      return { ...Object.fromEntries(own), ...commonSchema() };
    }
  };
}
