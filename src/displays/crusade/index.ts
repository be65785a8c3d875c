import { pickFields } from "../../engine/fields.ts";
import { read } from "../../engine/schema.ts";
import { crusade } from "../../rules/crusade/index.ts";
import { MORALE, moraleTerms } from "../../rules/crusade/morale.ts";
import { type CrusadePlan, UnitPlan } from "../../rules/crusade/plan.ts";
import { openFights, yetToAct } from "../../rules/crusade/round.ts";
import { characterOf, type State, unitOf } from "../../rules/crusade/state.ts";
import { survivorsOf } from "../../rules/crusade/survivors.ts";
import type { Display } from "../display.ts";
import { carryOver, tally } from "./aftermath.ts";
import { battlefield } from "./battlefield.ts";
import { conditions, field } from "./field.ts";
import { hosts } from "./hosts.ts";
import { characterAppearance, unitAppearance } from "./appearance.ts";
import { invitation, menuPlace, orderIcons } from "./menu.ts";
import { setup } from "./setup.ts";

export const crusadeDisplay: Display<State, CrusadePlan> = {
  rules: crusade,
  unitActor: {
    type: "battleline.crusadeUnit",
    fields: pickFields(UnitPlan, ["type", "quality", "soldiers", "traits", "skill", "baseMorale"]),
    initial: { type: "infantry", soldiers: 100 },
    sums: (values) => [
      {
        label: MORALE.key,
        terms: moraleTerms({
          ...read(UnitPlan, { ...values, id: "unit", soldiers: 1 }),
          soldiers: Number(values.soldiers),
        }),
      },
    ],
  },
  setup,
  battlefield,
  rulebook: {
    letter: "C",
    numbers: {
      endRound: 4,
      move: 6,
      charge: 7,
      fight: 8,
      shoot: 9,
      bombard: 10,
      cast: 11,
      commandArmy: 12,
      favor: 12,
      raiseSpirits: 13,
      heroFight: 14,
      hunt: 15,
      duel: 16,
      adjust: 21,
      reinforce: 21,
      end: 21,
      join: 22,
      lead: 22,
    },
  },
  hosts,
  field,
  conditions,
  unitAppearance,
  characterAppearance,
  orderIcons,
  menuPlace,
  invitation,
  roundEnd: (state) => ({ order: { order: "endRound" }, yetToAct: yetToAct(state), sweep: openFights(state) }),
  adjustables: ({ weather, terrain }) => ({ weather, terrain }),
  reserves: (state, army) => survivorsOf(state, army).characters.filter(({ id }) => !characterOf(state, id).hadUnit),
  invoking: {
    payers: (state) => state.characters.filter(({ fatePoints }) => fatePoints > 0).map(({ id }) => id),
    payment: (character, note) => ({ order: "adjust", character, fatePoints: -1, note }),
  },
  chart: {
    title: "crusade.chart",
    ofUnit: (state, unit) => unitOf(state, unit).morale,
    ofArmy: (units) => units.reduce((total, morale) => total + Math.max(0, morale), 0),
  },
  tally,
  carryOver,
  survivors: survivorsOf,
};
