import { crusade } from "../../rules/crusade/index.ts";
import { CrusadePlan } from "../../rules/crusade/plan.ts";
import { openFights, yetToAct } from "../../rules/crusade/round.ts";
import type { State } from "../../rules/crusade/state.ts";
import type { Display } from "../display.ts";
import { aftermath } from "./aftermath.ts";
import { tiles } from "./appearance.ts";
import { dilemmas, duties, ownInvoking } from "./decisions.ts";
import { field } from "./field.ts";
import { forms } from "./forms.ts";
import { hostNumbers } from "./hosts.ts";
import { invitation, menu } from "./menu.ts";
import { houseRules } from "./own-traits.ts";

export const crusadeDisplay: Display<State, CrusadePlan> = {
  rules: crusade,
  field,
  tiles,
  menu,
  forms,
  aftermath,
  roundEnd: (state) => ({ order: { order: "endRound" }, yetToAct: yetToAct(state), sweep: openFights(state) }),
  invitation,
  ownInvoking,
  dilemmas,
  duties,
  hostNumbers,
  houseRules,
};
