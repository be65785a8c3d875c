// An army that is kept under a name, apart from any battle.
import * as v from "valibot";
import { fieldsOf } from "../engine/fields.ts";
import { holdersOf } from "../engine/muster.ts";
import { Fault, phrase } from "../engine/phrase.ts";
import type { PlannedArmy, Ruleset } from "../engine/ruleset.ts";
import { between, read } from "../engine/schema.ts";
import { rowsOf } from "./draft-form-edit.ts";

const anyFields = v.record(v.string(), v.unknown());

/** The army is checked only when it is used, so that one which cannot be read leaves the others whole. */
export const SavedArmies = v.array(
  v.looseObject({
    name: v.string(),
    ruleset: v.string(),
    side: between(0, 1),
    army: anyFields,
    options: anyFields,
    /** By UUID, what its actors said when it was saved. That tells a detachment, and a piece with a name of its own. */
    sheets: v.optional(v.record(v.string(), v.object({ name: v.string(), soldiers: v.optional(v.number()) })), {}),
  }),
);
export type SavedArmy = v.InferOutput<typeof SavedArmies>[number];

/** The lists among a battle's options, which hold its house rules. A piece names them in a field of the same name. */
const houseRuleLists = ({ schemas }: Ruleset): string[] =>
  fieldsOf(schemas.options).flatMap(({ name, kind }) => (kind === "group" ? [name] : []));

export function savedArmy(
  name: string,
  rules: Ruleset,
  army: PlannedArmy,
  { options, side, sheets }: Pick<SavedArmy, "options" | "side" | "sheets">,
): SavedArmy {
  if (name.trim() === "") throw new Fault(phrase("savedArmy.noName"));
  const used = houseRuleLists(rules).map((list) => {
    const named = [...army.units, ...army.characters].flatMap((piece) => holdersOf(piece, list));
    return [list, rowsOf(options, list).filter(({ id }) => named.includes(String(id)))] as const;
  });
  return {
    name: name.trim(),
    ruleset: rules.id,
    side,
    sheets,
    army: read(rules.schemas.army, army),
    options: Object.fromEntries(used),
  };
}

/** A rule set has one army of each name. */
export const withoutArmy = (all: readonly SavedArmy[], ruleset: string, name: string): SavedArmy[] =>
  all.filter((saved) => saved.ruleset !== ruleset || saved.name !== name);

export const armiesFor = (all: readonly SavedArmy[], ruleset: string): SavedArmy[] =>
  all.filter((saved) => saved.ruleset === ruleset).sort((one, other) => one.name.localeCompare(other.name));
