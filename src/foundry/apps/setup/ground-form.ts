// The form for one of the lists that describe a draft's field, such as its terrain or the names of its places.
import { type Field, fieldsOf } from "../../../engine/fields.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { isList } from "../../../plans/draft/form-edit.ts";
import { changeGround } from "../../../plans/scenario/edits.ts";
import { Draft } from "../../../referee/battle.ts";
import { say } from "../../platform/words.ts";
import { editDraft } from "../../storage/drafts.ts";
import { draftAt, stored } from "../../storage/store.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import { choicesOf, except, labelOf, optionsFor } from "../../ui/form-fields.ts";

export const groundLists = ({ schemas }: Ruleset): Field[] => except(fieldsOf(schemas.setup), "armies").filter(isList);

export function askGround(draftId: string, list: string): Promise<void> {
  const { display, rules, plan } = draftAt(draftId);
  const choices = choicesOf(display, plan.options);
  const spots = choices[display.field.placeField];
  const scopes = [`plot.${list}Form`, `${rules.id}.${list}Form`, rules.id, "plot", "scenario"];
  const fields = groundLists(rules)
    .filter(({ name }) => name === list)
    .map((field) => ({ ...field, fields: except(field.fields, "id") }));
  return FormDialog.ask({
    title: labelOf(scopes, list),
    width: fields.some((field) => field.fields.length > 6) ? 780 : undefined,
    fields,
    values: plan.setup,
    subject: `${draftId}.${list}`,
    isGone: () => !(stored(draftId) instanceof Draft),
    scopes,
    options: { ...choices, ...(spots && { at: spots }), army: optionsFor(plan.setup.armies) },
    demanded: list === "places" ? ["name"] : [],
    submitLabel: say("form.save"),
    submit: (_values, onto) => editDraft(draftId, (edited) => changeGround(rules, edited, list, onto)),
  });
}
