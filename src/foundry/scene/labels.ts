// Reads and writes the Drawings that label a field's zones.
import * as v from "valibot";
import { valueAt } from "../../engine/value-at.ts";
import { byId } from "../../engine/state.ts";
import { Battlefield } from "../../plans/scene/battlefield.ts";
import { fieldsOn } from "../../plans/scene/ground.ts";
import {
  type Label,
  LabelFlagsSchema,
  missingLabels,
  type NewLabel,
  rewrittenLabels,
} from "../../plans/scene/labels.ts";
import { zoneLabels } from "../../present/scene/zone-labels.ts";
import type { Battle } from "../../referee/battle.ts";
import { currentTable } from "../hosts/table.ts";
import { dictionary, narrator } from "../platform/words.ts";
import { groundOf } from "./ground.ts";

export const labelsOn = (scene: Scene): Label[] =>
  scene.drawings.contents.flatMap(({ id, flags, _source: { text, fontSize } }) => {
    const own = valueAt(flags, "battleline");
    return id !== null && v.is(LabelFlagsSchema, own)
      ? [{ ...own, id, text: text ?? "", fontSize: fontSize ?? 0 }]
      : [];
  });

export async function createLabels(scene: Scene, labels: readonly NewLabel[]): Promise<void> {
  const drawings = labels.map((label): object => ({ ...label, author: game.user.id, strokeWidth: 0 }));
  if (drawings.length > 0) await scene.createEmbeddedDocuments("Drawing", drawings);
}

async function addMissing(scene: Scene, field: Battlefield, textOf: (zone: string) => string): Promise<void> {
  const marks: { _id: string }[] = scene.regions.contents.flatMap(({ id, flags: { battleline: own } }) =>
    id !== null && own?.ruleset === field.display.rules.id && !own.labelled
      ? [{ _id: id, flags: { battleline: { labelled: true } } }]
      : [],
  );
  await createLabels(scene, missingLabels(field, labelsOn(scene), textOf));
  if (marks.length > 0) await scene.updateEmbeddedDocuments("Region", marks);
}

/** Each field on the scene shows the first of `battles` that is of its rule set, or else only its zones' plain names. */
export async function syncLabels(scene: Scene, battles: readonly Battle[]): Promise<void> {
  const ground = groundOf(scene);
  for (const display of fieldsOn(ground)) {
    const field = new Battlefield(ground, display);
    const battle = battles.find((one) => one.display === display);
    const zones = display.field.rows.flatMap((row) => row.zones);
    const textOf = battle
      ? zoneLabels(battle, currentTable(), dictionary)
      : (zone: string) => narrator.say(byId(zones, zone).name);
    if (battle) await addMissing(scene, field, textOf);
    const updates: { _id: string }[] = rewrittenLabels(field, labelsOn(scene), textOf);
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Drawing", updates);
  }
}
