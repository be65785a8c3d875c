// The GM's own tactics and boons. The world keeps them all, and a battle takes a copy of those that it uses.
import * as v from "valibot";
import { fieldsOf, pickFields } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { readPart } from "../../files/record.ts";
import { builtIn, type EffectKind } from "../../rules/celesia/effects.ts";
import { type CelesiaPlan, Options, OwnEffect } from "../../rules/celesia/plan.ts";
import type { HouseRules } from "../display.ts";

const KINDS = ["tactics", "boons"] as const;

const worldEffects = (json: string) => readPart(Options, json, "celesiaEffects");

/** A draft's own effects and the world's. Where both have an id, the world's is the newer. */
function withWorlds(options: CelesiaPlan["options"], json: string): CelesiaPlan["options"] {
  const world = worldEffects(json);
  const merged = (kind: EffectKind) => [
    ...new Map([...options[kind], ...world[kind]].map((effect) => [effect.id, effect])).values(),
  ];
  return { ...options, tactics: merged("tactics"), boons: merged("boons") };
}

function keepUsed(plan: CelesiaPlan, json: string): void {
  const { armies } = plan.setup;
  const used = {
    tactics: armies.flatMap(({ units }) => units.flatMap(({ tactics }) => tactics)),
    boons: armies.flatMap(({ characters }) => characters.flatMap(({ boons }) => boons)),
  };
  const known = withWorlds(plan.options, json);
  const world = worldEffects(json);
  // One that came with a file stays, used or not, since the world could not supply it again.
  for (const kind of KINDS) {
    plan.options[kind] = known[kind].filter(
      ({ id }) => used[kind].includes(id) || !world[kind].some((own) => own.id === id),
    );
  }
}

const Row = v.object({ ...v.omit(OwnEffect, ["id", "name"]).entries, name: v.string(), id: v.optional(v.string()) });
const Page = v.object({ tactics: v.array(Row), boons: v.array(Row) });

/** A row keeps its id when it is renamed, so that the units which know it still do. */
function write(values: Fields): string {
  const page = read(Page, values);
  for (const kind of KINDS) {
    for (const row of page[kind])
      row.id ??= idFrom(row.name, [...builtIn(kind), ...page[kind].flatMap(({ id }) => id ?? [])], kind);
  }
  return JSON.stringify(read(Options, page));
}

const COLUMNS = pickFields(Row, ["name", "mv", "rv", "dv", "morale"]);

export const houseRules: HouseRules<CelesiaPlan> = {
  setting: "celesiaEffects",
  page: {
    scope: "celesia.ownEffects",
    icon: "chess-knight",
    fields: fieldsOf(Page).map((list) => ({ ...list, fields: COLUMNS })),
  },
  read: worldEffects,
  write,
  openOptions: (options, json) => withWorlds(read(Options, options), json),
  keepUsed,
};
