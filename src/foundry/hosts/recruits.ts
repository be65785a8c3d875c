// A unit as a battle takes it, with the leaders that it brings: from a form, an actor or a template. And the way back.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import { displayFor } from "../../displays/index.ts";
import { holdersOf, idFrom, nameOf, rolesOf } from "../../engine/muster.ts";
import type { Fields, Muster, PlannedPiece } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { readPart } from "../../files/record.ts";
import { actorFromTroop, type Troop, unitToken } from "../../files/troops.ts";
import { unknownChoices } from "../../plans/draft/tidying.ts";
import { narrator } from "../platform/words.ts";
import { previewOf, unitValues } from "./unit-model.ts";
import { storedName } from "./unit-schema.ts";

/** `kept` is what a roster said of the unit that its actor has no field for. `values` win over it. */
export function musterOf({ rules, forms }: Display, values: Fields, kept?: Muster): Muster {
  const id = idFrom(typeof values.name === "string" ? values.name : "", [], "unit");
  const unit = read(rules.schemas.unit, { ...kept?.units[0], ...values, id });
  const leader = forms.leaderFrom?.(values, nameOf(unit), narrator);
  const [role] = rolesOf(rules);
  if (!leader || !role) return { units: [unit], characters: kept?.characters ?? [] };
  const character = read(rules.schemas.character, { ...leader, id: `${id}-${role.name}` });
  return { units: [{ ...unit, [role.name]: character.id }], characters: [character] };
}

/** What a roster said of the unit from which an actor was made. */
export function keptMuster({ rules }: Display, actor: Actor): Muster | undefined {
  const { unit, character } = rules.schemas;
  const json = actor.flags.battleline?.roster?.muster;
  return json
    ? readPart(v.object({ units: v.array(unit), characters: v.array(character) }), json, "roster")
    : undefined;
}

export function musterOfActor(display: Display, actor: Actor, identity: Fields = {}): Muster {
  const values = { ...unitValues(display, actor), name: actor.name, img: actor.img, ...identity };
  const muster = musterOf(display, values, keptMuster(display, actor));
  // The sheet may have dropped the tactic or the boon that the roster chose.
  for (const unit of muster.units) for (const field of unknownChoices(display, unit, muster)) unit[field] = undefined;
  return { ...muster, units: muster.units.map((unit) => read(display.rules.schemas.unit, unit)) };
}

export function musterOfTroop(troop: Troop, identity: Fields = {}): Muster {
  const { name, img } = actorFromTroop(troop);
  return musterOf(displayFor(troop.ruleset), { ...troop.unit, name, img, ...identity });
}

/** What a unit's actor would hold. */
export function actorValues(display: Display, unit: Fields, characters: readonly Fields[]): Fields {
  const [held] = holdersOf(unit, rolesOf(display.rules)[0]?.name ?? "");
  const leader = characters.find(({ id }) => id === held);
  const values: Fields = { ...(leader && display.forms.leaderInto?.(leader)), ...unit };
  return Object.fromEntries(
    display.forms.unitActor.fields.flatMap(({ name }) => (name in values ? [[storedName(name), values[name]]] : [])),
  );
}

export function actorFromMuster(display: Display, unit: PlannedPiece, muster: Muster) {
  const system = actorValues(display, unit, muster.characters);
  const name = nameOf(unit);
  const img = unit.img ?? previewOf(display, system).icon;
  const flags = { battleline: { roster: { muster: JSON.stringify(muster) } } };
  return { name, img, system, prototypeToken: unitToken(name, img), flags };
}
