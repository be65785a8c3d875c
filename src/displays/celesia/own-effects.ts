// The GM's own tactics and boons. The world keeps them all, and a battle takes a copy of those that it uses.
import * as v from "valibot";
import { fieldsOf, pickFields } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { readPart } from "../../files/record.ts";
import { builtIn, type EffectKind } from "../../rules/celesia/effects.ts";
import { type CelesiaPlan, Options, OwnEffect } from "../../rules/celesia/plan.ts";
import { FormDialog } from "../../foundry/ui/form-dialog.ts";
import { say } from "../../foundry/platform/words.ts";

const KINDS = ["tactics", "boons"] as const;

const worldEffects = () => readPart(Options, game.settings.get("battleline", "celesiaEffects"), "celesiaEffects");

/** A draft's own effects and the world's. Where both have an id, the world's is the newer. */
export function withWorlds(options: CelesiaPlan["options"]): CelesiaPlan["options"] {
  const world = worldEffects();
  const merged = (kind: EffectKind) => [
    ...new Map([...options[kind], ...world[kind]].map((effect) => [effect.id, effect])).values(),
  ];
  return { ...options, tactics: merged("tactics"), boons: merged("boons") };
}

export function keepUsedEffects(plan: CelesiaPlan): void {
  const { armies } = plan.setup;
  const used = {
    tactics: armies.flatMap(({ units }) => units.flatMap(({ tactics }) => tactics)),
    boons: armies.flatMap(({ characters }) => characters.flatMap(({ boons }) => boons)),
  };
  const known = withWorlds(plan.options);
  const world = worldEffects();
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
async function saveEffects(values: Fields): Promise<void> {
  const page = read(Page, values);
  for (const kind of KINDS) {
    for (const row of page[kind])
      row.id ??= idFrom(row.name, [...builtIn(kind), ...page[kind].flatMap(({ id }) => id ?? [])], kind);
  }
  await game.settings.set("battleline", "celesiaEffects", JSON.stringify(read(Options, page)));
}

class OwnEffectsPage extends FormDialog {
  constructor() {
    const columns = pickFields(Row, ["name", "mv", "rv", "dv", "morale"]);
    super({
      title: say("celesia.ownEffects.name"),
      intro: say("celesia.ownEffects.intro"),
      fields: fieldsOf(Page).map((list) => ({ ...list, fields: columns })),
      values: worldEffects(),
      scopes: ["celesia.ownEffects", "celesia"],
      submitLabel: say("form.save"),
      submit: saveEffects,
    });
  }
}

export function registerSettings(): void {
  game.settings.register("battleline", "celesiaEffects", {
    scope: "world",
    config: false,
    type: String,
    default: "{}",
  });
  game.settings.registerMenu("battleline", "celesiaEffectsMenu", {
    name: "BATTLELINE.celesia.ownEffects.name",
    label: "BATTLELINE.celesia.ownEffects.label",
    hint: "BATTLELINE.celesia.ownEffects.intro",
    icon: "fa-solid fa-chess-knight",
    type: OwnEffectsPage,
    restricted: true,
  });
}
