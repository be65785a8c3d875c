// The troop templates and the ready battles, which are fetched when they are first wanted.
import * as v from "valibot";
import { Fault, phrase } from "../../engine/phrase.ts";
import { readExactly } from "../../engine/schema.ts";
import { inModule, type Troop, TroopsSchema } from "../../files/troops.ts";
import { RULESETS } from "../../rules/index.ts";

export const TROOP_DRAG = "BattlelineTroop";

/** Foundry adds `x` and `y` to a drop on the canvas. */
const TroopDragSchema = v.object({
  type: v.literal(TROOP_DRAG),
  ruleset: v.string(),
  id: v.string(),
  x: v.optional(v.number()),
  y: v.optional(v.number()),
});
export type TroopDrag = v.InferOutput<typeof TroopDragSchema>;

export const isTroopDrag = (data: unknown): data is TroopDrag => v.is(TroopDragSchema, data);

export async function fromLibrary(path: string): Promise<unknown> {
  const response = await fetch(inModule(`library/${path}.json`));
  if (!response.ok) throw new Fault(phrase("library.unreadable", { path, status: response.status }));
  return response.json();
}

let troops: Troop[] | undefined;

export async function allTroops(): Promise<Troop[]> {
  const ofRuleset = async ({ id: ruleset }: { id: string }) =>
    readExactly(TroopsSchema, await fromLibrary(`troops/${ruleset}`)).map((troop) => ({ ...troop, ruleset }));
  troops ??= (await Promise.all(RULESETS.map(ofRuleset))).flat();
  return troops;
}

export async function troopAt(wanted: { ruleset?: string; id?: string } | undefined): Promise<Troop> {
  const troop = (await allTroops()).find(({ ruleset, id }) => ruleset === wanted?.ruleset && id === wanted.id);
  if (!troop) throw new Fault(phrase("library.unknown", { id: wanted?.id ?? "" }));
  return troop;
}
