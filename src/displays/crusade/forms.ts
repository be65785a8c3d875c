// How a Crusade battle appears while it is a draft.
import * as v from "valibot";
import { pickFields } from "../../engine/fields.ts";
import { nameOf } from "../../engine/muster.ts";
import { phrase } from "../../engine/phrase.ts";
import { sum } from "../../engine/report.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { terrainName } from "../../rules/crusade/field.ts";
import { MORALE, moraleTerms } from "../../rules/crusade/morale.ts";
import { startingSection } from "../../rules/crusade/muster.ts";
import {
  type CrusadePlan,
  type MusterPlan,
  Options,
  type Section,
  SectionSchema,
  Terrain,
  UnitPlan,
} from "../../rules/crusade/plan.ts";
import { sizeWarnings } from "../../rules/crusade/start.ts";
import { characterOf, type State } from "../../rules/crusade/state.ts";
import { survivorsOf } from "../../rules/crusade/survivors.ts";
import { traitName } from "../../rules/crusade/known-traits.ts";
import type { FormDisplay, Mark } from "../display.ts";
import { describeTroops, troopIcon } from "./appearance.ts";
import { terrainMark } from "./field.ts";
import { storyMarks, traitMarks } from "./trait-marks.ts";

const moraleIn = (unit: UnitPlan, characters: MusterPlan["characters"]) =>
  moraleTerms(
    unit,
    characters.find(({ id }) => id === unit.commander),
    characters.filter(({ id }) => unit.heroes.includes(id)),
  );

/** A row of a draft has room for their names only. */
function namedTraits({ traits }: UnitPlan, options: Fields): Mark[] {
  return traits.flatMap((trait) =>
    traitMarks([trait]).map((mark) => ({ ...mark, label: traitName(read(Options, options), trait) })),
  );
}

function turned(section: Section): Section {
  if (section === "support") return "enemySupport";
  return section === "enemySupport" ? "support" : section;
}

export const forms: FormDisplay<State, CrusadePlan> = {
  unitActor: {
    fields: [
      ...pickFields(UnitPlan, ["type", "quality", "soldiers", "traits", "skill", "baseMorale"]),
      // A data model's choice cannot be blank.
      ...pickFields(UnitPlan, ["stance"]).map((stance) => ({ ...stance, initial: "attack" })),
      ...pickFields(UnitPlan, ["notes"]),
    ],
    initial: { type: "infantry", soldiers: 100 },
    sums: (values, { units: [unit], characters }: MusterPlan) =>
      unit ? [{ label: MORALE.key, terms: moraleIn({ ...unit, soldiers: Number(values.soldiers) }, characters) }] : [],
  },
  quickFields: pickFields(UnitPlan, ["name", "type", "quality", "soldiers"]),
  reserves: (state, army) => survivorsOf(state, army).characters.filter(({ id }) => !characterOf(state, id).hadUnit),
  rolled: { weather: 8 },

  // Places are named as the attacker sees the field, and each army keeps what lay in its own Support.
  turnAround({ setup: { terrain } }) {
    for (const one of terrain) one.section = turned(one.section);
  },

  preview(unit: UnitPlan, { characters }: MusterPlan, _side, options = {}) {
    const gaugeTerms = moraleIn(unit, characters);
    return {
      icon: unit.img ?? troopIcon(unit),
      description: describeTroops(unit),
      gauge: { label: MORALE.key, value: sum(gaugeTerms), max: sum(gaugeTerms) },
      gaugeTerms,
      marks: [...namedTraits(unit, options), ...storyMarks(unit)],
      place: startingSection(unit),
      name: phrase(`crusade.choice.type.${unit.type}`),
    };
  },

  describeItem(item, armies) {
    if (v.is(SectionSchema, item.at)) {
      const section = phrase(`crusade.terrainForm.choice.section.${item.at}`);
      return { icon: "signs-post", label: phrase("crusade.terrain.placed", { name: String(item.name), section }) };
    }
    const terrain = read(Terrain, item);
    const army = armies.find(({ id }) => id === terrain.army);
    const section = phrase(`crusade.terrainForm.choice.section.${terrain.section}`);
    return terrainMark(
      terrain,
      phrase("crusade.terrain.placed", { name: terrainName(terrain), section }),
      army && nameOf(army),
    );
  },

  warnings: (plan) => sizeWarnings(plan.setup.armies.map((army) => ({ name: nameOf(army), units: army.units }))),
};
