// How a Crusade battle appears while it is a draft.
import { pickFields } from "../../engine/fields.ts";
import { phrase } from "../../engine/phrase.ts";
import { nameOf } from "../../engine/muster.ts";
import { sum } from "../../engine/report.ts";
import { read } from "../../engine/schema.ts";
import { terrainName } from "../../rules/crusade/field.ts";
import { MORALE, moraleTerms } from "../../rules/crusade/morale.ts";
import { startingSection } from "../../rules/crusade/muster.ts";
import { type CrusadePlan, type MusterPlan, Terrain, UnitPlan } from "../../rules/crusade/plan.ts";
import { sizeWarnings } from "../../rules/crusade/start.ts";
import type { State } from "../../rules/crusade/state.ts";
import type { Display } from "../display.ts";
import { terrainMark } from "./field.ts";
import { describeTroops, traitMarks, troopIcon } from "./appearance.ts";

export const setup: Display<State, CrusadePlan>["setup"] = {
  quickFields: pickFields(UnitPlan, ["name", "type", "quality", "soldiers"]),
  placeField: "section",
  rolled: { weather: 8 },

  preview(unit: UnitPlan, { characters }: MusterPlan) {
    const commander = characters.find(({ id }) => id === unit.commander);
    const gaugeTerms = moraleTerms(
      unit,
      commander,
      characters.filter(({ id }) => unit.heroes.includes(id)),
    );
    return {
      icon: unit.img ?? troopIcon(unit),
      description: describeTroops(unit),
      gauge: { label: MORALE.key, value: sum(gaugeTerms), max: sum(gaugeTerms) },
      gaugeTerms,
      marks: traitMarks(unit),
      place: startingSection(unit),
      name: phrase(`crusade.choice.type.${unit.type}`),
    };
  },

  describeItem(item, armies) {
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
