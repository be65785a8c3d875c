// A draft's objectives, events and deeds, each with its sentence and whatever is wrong with it.
import { nameOf } from "../../engine/muster.ts";
import type { Plan } from "../../engine/ruleset.ts";
import { scenarioWarnings } from "../../text/scenario/warnings.ts";
import { type Casting, castOf } from "./cast.ts";
import { type Item, itemsIn, type ListName, LISTS } from "./edits.ts";
import { deedForm, eventForm, objectiveForm, type StoryForm } from "./forms.ts";
import { namesRemoved } from "./section.ts";

export const FORMS: Record<ListName, StoryForm<Item>> = {
  objectives: objectiveForm,
  events: eventForm,
  deeds: deedForm,
};

export function scenarioLists(casting: Casting & { source: Plan }) {
  const { display, narrator, source } = casting;
  const cast = castOf(casting);
  const warnings = scenarioWarnings(display.rules, source);
  return LISTS.map((list) => ({
    list,
    items: itemsIn(source, list).map((item, index, all) => {
      const form = FORMS[list];
      const warning = warnings.find((one) => one.list === list && one.id === item.id)?.text;
      const isBroken = namesRemoved(form.outline(cast, form.open(display.rules, item)));
      const trouble = isBroken ? narrator.say("plot.namesRemoved", { name: nameOf(item) }) : undefined;
      return {
        id: item.id,
        name: nameOf(item),
        secret: item.secret === true,
        sentence: form.sentence(cast, item),
        broken: isBroken,
        trouble: trouble ?? (warning && narrator.say(warning)),
        first: index === 0,
        last: index === all.length - 1,
      };
    }),
  }));
}
