import { celesia } from "../../rules/celesia/index.ts";
import { CelesiaPlan } from "../../rules/celesia/plan.ts";
import type { State } from "../../rules/celesia/state.ts";
import type { Display } from "../display.ts";
import { atPath, bySkill } from "../readers.ts";
import { aftermath } from "./aftermath.ts";
import { tiles } from "./appearance.ts";
import { duties } from "./duties.ts";
import { field } from "./field.ts";
import { forms } from "./forms.ts";
import { menu } from "./menu.ts";
import { houseRules } from "./own-effects.ts";
import { phases } from "./round.ts";

const byCharisma = { leadership: atPath("system.abilities.cha.mod") };
const byName = { leadership: bySkill("Leadership", "Command") };

export const celesiaDisplay: Display<State, CelesiaPlan> = {
  rules: celesia,
  field,
  tiles,
  menu,
  forms,
  aftermath,
  phases,
  duties,
  houseRules,
  hostNumbers: {
    fields: ["leadership"],
    required: ["leadership"],
    presets: {
      "fate-core-official": byName,
      pf1: byCharisma,
      dnd5e: byCharisma,
      swade: { leadership: bySkill("Battle") },
      worldbuilding: byName,
    },
  },
};
