import { crusade } from "../../../rules/crusade/index.ts";
import type { CrusadePlan } from "../../../rules/crusade/plan.ts";
import { openFights, yetToAct } from "../../../rules/crusade/round.ts";
import { characterOf, type State } from "../../../rules/crusade/state.ts";
import { survivorsOf } from "../../../rules/crusade/survivors.ts";
import type { RulesetUi } from "../ruleset-ui.ts";
import { carryOver, tally } from "./aftermath.ts";
import { conditions, field } from "./field.ts";
import { hosts } from "./hosts.ts";
import { characterLook, unitLook } from "./looks.ts";
import { invitation, menuPlace, orderIcons } from "./menu.ts";
import { setup } from "./setup.ts";

export const crusadeUi: RulesetUi<State, CrusadePlan> = {
  rules: crusade,
  unitActor: {
    type: "battleline.crusadeUnit",
    fields: ["type", "quality", "soldiers", "traits", "skill", "baseMorale"],
    initial: { type: "infantry", soldiers: 100 },
  },
  setup,
  hosts,
  field,
  conditions,
  unitLook,
  characterLook,
  orderIcons,
  menuPlace,
  invitation,
  roundEnd: (state) => ({ order: { order: "endRound" }, yetToAct: yetToAct(state), sweep: openFights(state) }),
  adjustables: ({ weather, terrain }) => ({ weather, terrain }),
  reserves: (state, army) => survivorsOf(state, army).characters.filter(({ id }) => !characterOf(state, id).hadUnit),
  invokers: (state) => state.characters.filter(({ fatePoints }) => fatePoints > 0).map(({ id }) => id),
  invoke: (character, note) => ({ order: "adjust", character, fatePoints: -1, note }),
  tally,
  carryOver,
  survivors: survivorsOf,
};
