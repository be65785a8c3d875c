// The GM's own traits. The world keeps them, and a battle takes a copy.
import * as v from "valibot";
import { fieldsOf, pickFields } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord, read } from "../../engine/schema.ts";
import { readPart } from "../../files/record.ts";
import { checkOwnTraits, traitIds } from "../../rules/crusade/known-traits.ts";
import { type CrusadePlan, Options, OwnTrait } from "../../rules/crusade/plan.ts";
import type { HouseRules } from "../display.ts";

const SETTING = "crusadeTraits";
const Stored = v.pick(Options, ["traits"]);

const worldTraits = (json: string) => readPart(Stored, json, SETTING);

/** A draft's own traits and the world's. Where both have an id, the world's is the newer. */
function withWorlds(options: CrusadePlan["options"], worlds: readonly OwnTrait[]): CrusadePlan["options"] {
  const byId = new Map([...options.traits, ...worlds].map((trait) => [trait.id, trait]));
  return { ...options, traits: [...byId.values()] };
}

/** The ids of the traits that a scenario writes out in its grants, which must be new to the battle. */
function writtenOutIn({ scenario }: CrusadePlan): unknown[] {
  const orders = [
    ...(scenario?.events ?? []).flatMap((event) => event.orders),
    ...(scenario?.deeds ?? []).flatMap(({ success, failure }) => [...success, ...failure]),
  ];
  return orders.flatMap(({ trait }) => (isRecord(trait) ? [trait.id] : []));
}

/** Any of the world's traits may come into play later, by a grant or a reinforcement, so a battle takes them all. */
function keepUsed(plan: CrusadePlan, json: string): void {
  const taken = writtenOutIn(plan);
  const worlds = worldTraits(json).traits.filter(({ id }) => !taken.includes(id));
  plan.options = withWorlds(plan.options, worlds);
}

const Row = v.object({ ...OwnTrait.entries, name: v.string(), id: v.optional(v.string()) });
const Page = v.object({ traits: v.array(Row) });

/** A row keeps its id when it is renamed, so that the units which have it still do. */
function write(values: Fields): string {
  const page = read(Page, values);
  const idsTaken = () => [...traitIds({ traits: [] }), ...page.traits.flatMap(({ id }) => id ?? [])];
  for (const row of page.traits) row.id ??= idFrom(row.name, idsTaken(), "trait");
  const stored = read(Stored, page);
  checkOwnTraits(stored.traits, ["traits"]);
  return JSON.stringify(stored);
}

export const houseRules: HouseRules<CrusadePlan> = {
  setting: SETTING,
  page: {
    scope: SETTING,
    icon: "dragon",
    fields: fieldsOf(Page).map((list) => ({ ...list, fields: pickFields(Row, ["name", "text"]) })),
  },
  read: worldTraits,
  write,
  openOptions: (options, json) => withWorlds(read(Options, options), worldTraits(json).traits),
  keepUsed,
};
