// An army that is kept under a name, apart from any battle.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { PlannedArmy } from "../../engine/ruleset.ts";
import { between, read } from "../../engine/schema.ts";
import { kindsOf, traitsIn } from "../house-rules/book.ts";
import { idsUsed } from "../house-rules/uses.ts";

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

export function savedArmy(
  name: string,
  display: Display,
  army: PlannedArmy,
  { options, side, sheets }: Pick<SavedArmy, "options" | "side" | "sheets">,
): SavedArmy {
  if (name.trim() === "") throw new Fault(phrase("savedArmy.noName"));
  const { rules } = display;
  const used = kindsOf(display).map((kind) => {
    const named = idsUsed(display, kind, army);
    return [kind, traitsIn(options, kind).filter(({ id }) => named.includes(id))] as const;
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
