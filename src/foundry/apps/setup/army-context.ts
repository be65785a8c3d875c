// An army that is being put together, ready for a template.
import { pickFields } from "../../../engine/fields.ts";
import { holdersOf, nameOf, postOf, rolesOf } from "../../../engine/muster.ts";
import type { Fields, PlannedArmy, PlannedPiece } from "../../../engine/ruleset.ts";
import { arrivalOf } from "../../../plans/draft/arrivals.ts";
import { signed } from "../../../text/narrator.ts";
import { choicesOf, formFields, labelOf } from "../../ui/form-fields.ts";
import { markContext } from "../../../present/pieces.ts";
import type { Display } from "../../../displays/display.ts";
import { narrator, say } from "../../platform/words.ts";

const chipOf = (character: PlannedPiece) => ({
  id: character.id,
  name: nameOf(character),
  linked: character.actor !== undefined,
});

export const quickPrefix = (army: string): string => `quick-${army}-`;

/** Where an army is shown. `side` is 0 for the attacker, and `options` are the battle's. */
interface Showing {
  formId: string;
  side: number;
  options: Fields;
}

function unitRow(display: Display, army: PlannedArmy, unit: PlannedPiece, { formId, side, options }: Showing) {
  const {
    rules,
    forms,
    field: { placeField: placeName },
  } = display;
  const { icon, description, gauge, gaugeTerms, marks, place } = forms.preview(unit, army, side, options);
  const placeFields = pickFields(rules.schemas.unit, [placeName]).map((field) => ({
    ...field,
    optional: false,
  }));
  const [placeField] = formFields(
    placeFields,
    { [placeName]: place },
    { scopes: [rules.id], options: choicesOf(display), id: `${formId}-${unit.id}` },
  );
  return {
    ...chipOf(unit),
    icon,
    arrives: arrivalOf(unit),
    description: narrator.say(description),
    marks: marks.map((mark) => markContext(narrator, mark)),
    gauge: { label: say(gauge.label), value: narrator.text(gauge.max) },
    working: gaugeTerms.map((term) => `${narrator.say(term)} ${signed(term.amount)}`).join(", "),
    placeField,
    roles: rolesOf(rules).map(({ name, many }) => {
      const holders = army.characters.filter(({ id }) => holdersOf(unit, name).includes(id));
      return {
        name,
        label: labelOf([rules.id], name),
        holders: holders.map(chipOf),
        vacant: many || holders.length === 0,
      };
    }),
  };
}

export function musterContext(display: Display, army: PlannedArmy, quickValues: Fields, showing: Showing) {
  const { rules } = display;
  return {
    id: army.id,
    units: army.units.map((unit) => unitRow(display, army, unit, showing)),
    unattached: army.characters.filter(({ id }) => !postOf(rules, army, id)).map(chipOf),
    quick: formFields(
      display.forms.quickFields,
      { ...display.forms.unitActor.initial, ...quickValues },
      { scopes: [rules.id], id: showing.formId, prefix: quickPrefix(army.id) },
    ),
  };
}
