// The draft's Scenario tab: what it shows, and what its buttons do.
import { pickFields } from "../../../engine/fields.ts";
import { nameOf } from "../../../engine/muster.ts";
import { ScenarioPlan } from "../../../engine/scenario/schema.ts";
import { castOf } from "../../../plans/scenario/cast.ts";
import { addItem, changeItem, itemsIn, LISTS, moveItem, removeItem } from "../../../plans/scenario/edits.ts";
import { FORMS, scenarioLists } from "../../../plans/scenario/page.ts";
import { addPreset, PRESETS } from "../../../plans/scenario/presets.ts";
import { Draft } from "../../../referee/battle.ts";
import { narrator, say } from "../../platform/words.ts";
import { editDraft } from "../../storage/drafts.ts";
import { draftAt, stored } from "../../storage/store.ts";
import { confirm } from "../../ui/form-dialog.ts";
import { formFields, optionsFor, optionsOpenTo } from "../../ui/form-fields.ts";
import { askStory } from "../../ui/scenario/story-dialog.ts";

export const TERMS = { prefix: "scenario-", fields: pickFields(ScenarioPlan, ["briefing", "lastRound", "holder"]) };

function castingOf(draftId: string) {
  const { display, plan } = draftAt(draftId);
  return { display, narrator, source: { ...plan, options: optionsOpenTo(display, plan.options) } };
}

export function scenarioContext(draftId: string, formId: string) {
  const casting = castingOf(draftId);
  const { setup, scenario } = casting.source;
  const style = { scopes: ["plot", "scenario"], id: formId, prefix: TERMS.prefix };
  const unnamed = castOf({ ...casting, source: { ...casting.source, setup: { ...setup, places: [] } } }).synopsis;
  return {
    terms: formFields(TERMS.fields, { ...scenario }, { ...style, options: { holder: optionsFor(setup.armies) } }),
    places: (setup.places ?? []).map(({ at, name }) => say("plot.placeName", { name, place: unnamed.place(at) })),
    presets: PRESETS.map((id) => ({ id, label: say(`plot.preset.label.${id}`) })),
    lists: scenarioLists(casting).map(({ list, items }) => ({
      list,
      items,
      label: say(`plot.list.${list}`),
      about: say(`plot.about.${list}`),
      addLabel: say(`plot.addItem.${list}`),
    })),
  };
}

function itemAt(draftId: string, { list: name, id }: DOMStringMap) {
  const list = LISTS.find((one) => one === name) ?? "objectives";
  return { list, item: itemsIn(draftAt(draftId).plan, list).find((one) => one.id === id) };
}

/** With no `id` it asks for a new one. */
export async function askItem(draftId: string, data: DOMStringMap): Promise<void> {
  const { list, item } = itemAt(draftId, data);
  if (data.id && !item) return;
  await askStory(FORMS[list], {
    title: item ? nameOf(item) : say(`plot.addItem.${list}`),
    submitLabel: say("form.save"),
    casting: () => castingOf(draftId),
    item,
    subject: [draftId, list, item?.id].join("."),
    isGone: () => !(stored(draftId) instanceof Draft) || (!!item && !itemAt(draftId, data).item),
    submit: (made) =>
      editDraft(draftId, (plan) => (item ? changeItem(plan, list, item, made) : addItem(plan, list, made))),
  });
}

export async function askToRemove(draftId: string, data: DOMStringMap): Promise<void> {
  const { list, item } = itemAt(draftId, data);
  if (item && (await confirm("BATTLELINE.form.removeRow", say(`plot.removeWarning.${list}`, { name: nameOf(item) }))))
    await editDraft(draftId, (plan) => removeItem(plan, list, item.id));
}

export function shiftItem(draftId: string, data: DOMStringMap): Promise<void> {
  const { list } = itemAt(draftId, data);
  return editDraft(draftId, (plan) => moveItem(plan, list, data.id ?? "", Number(data.by)));
}

export async function addCommon(draftId: string, { id }: DOMStringMap): Promise<void> {
  const preset = PRESETS.find((one) => one === id);
  const { display } = draftAt(draftId);
  if (preset) await editDraft(draftId, (plan) => addPreset({ display, narrator }, plan, preset));
}
