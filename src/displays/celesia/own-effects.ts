// The GM's own tactics, boons and abilities. The world keeps them all, and a battle takes a copy of those that it uses.
import * as v from "valibot";
import { fieldsOf, pickFields } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { readPart } from "../../files/record.ts";
import { type CelesiaPlan, Options } from "../../rules/celesia/plan.ts";
import { BUILT_IN, checkOwnTrait } from "../../rules/celesia/traits/catalog.ts";
import { KINDS, OwnTrait } from "../../rules/celesia/traits/vocabulary.ts";
import type { HouseRules } from "../display.ts";

type Options = CelesiaPlan["options"];

const worldEffects = (json: string) => readPart(Options, json, "celesiaEffects");

/** A battle without abilities of the GM's has no list for them. */
const tidied = ({ abilities = [], ...options }: Options): Options =>
  abilities.length > 0 ? { ...options, abilities } : options;

/** A draft's own traits and the world's. Where both have an id, the world's is the newer. */
function withWorlds(options: Options, json: string): Options {
  const world = worldEffects(json);
  const merged = { ...options };
  for (const kind of KINDS)
    merged[kind] = [
      ...new Map([...(options[kind] ?? []), ...(world[kind] ?? [])].map((trait) => [trait.id, trait])).values(),
    ];
  return tidied(merged);
}

function keepUsed(plan: CelesiaPlan, json: string): void {
  const { armies } = plan.setup;
  const used = {
    tactics: armies.flatMap(({ units }) => units.flatMap(({ tactics }) => tactics)),
    boons: armies.flatMap(({ characters }) => characters.flatMap(({ boons }) => boons)),
    abilities: armies.flatMap(({ units }) => units.flatMap(({ abilities }) => Object.keys(abilities ?? {}))),
  };
  // Stage orders name traits in grants and in those who arrive. To keep one too many does no harm.
  const scenario = JSON.stringify(plan.scenario ?? {});
  const known = withWorlds(plan.options, json);
  const world = worldEffects(json);
  // One that came with a file stays, used or not, since the world could not supply it again.
  for (const kind of KINDS) {
    known[kind] = (known[kind] ?? []).filter(
      ({ id }) => used[kind].includes(id) || scenario.includes(`"${id}"`) || !world[kind]?.some((own) => own.id === id),
    );
  }
  plan.options = tidied(known);
}

const Row = v.object({ ...v.omit(OwnTrait, ["id", "name"]).entries, name: v.string(), id: v.optional(v.string()) });
const Page = v.object({ tactics: v.array(Row), boons: v.array(Row), abilities: v.optional(v.array(Row), []) });

/** A row keeps its id when it is renamed, so that the units which know it still do. */
function write(values: Fields): string {
  const page = read(Page, values);
  for (const kind of KINDS) {
    for (const row of page[kind])
      row.id ??= idFrom(row.name, [...BUILT_IN[kind].keys(), ...page[kind].flatMap(({ id }) => id ?? [])], kind);
  }
  const options = read(Options, page);
  for (const kind of KINDS)
    options[kind]?.forEach((own, index, all) => checkOwnTrait(kind, own, all.slice(0, index), [kind, index]));
  return JSON.stringify(tidied(options));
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
