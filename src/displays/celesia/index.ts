import { byId } from "../../engine/state.ts";
import { celesia } from "../../rules/celesia/index.ts";
import type { CelesiaPlan } from "../../rules/celesia/plan.ts";
import { type State, unitOf } from "../../rules/celesia/state.ts";
import { survivorsOf } from "../../rules/celesia/survivors.ts";
import { atPath, bySkill } from "../../foundry/hosts/readers.ts";
import type { Display } from "../display.ts";
import { carryOver, tally } from "./aftermath.ts";
import { battlefield } from "./battlefield.ts";
import { armyMarks, characterAppearance, unitAppearance } from "./appearance.ts";
import { menuPlace, orderIcons } from "./menu.ts";
import { registerSettings } from "./own-effects.ts";
import { chores, field, nextStep, phases } from "./round.ts";
import { setup, unitActor } from "./setup.ts";

const byCharisma = { leadership: atPath("system.abilities.cha.mod") };
const byName = { leadership: bySkill("Leadership", "Command") };

export const celesiaDisplay: Display<State, CelesiaPlan> = {
  rules: celesia,
  unitActor,
  setup,
  battlefield,
  rulebook: {
    letter: "Z",
    numbers: {
      tactic: 5,
      boon: 5,
      initiative: 6,
      strategy: 7,
      spy: 8,
      advance: 9,
      retreat: 9,
      rest: 9,
      triage: 9,
      done: 9,
      melee: 10,
      ranged: 10,
      disengage: 11,
      casualties: 12,
      settle: 13,
      heal: 13,
      rout: 14,
      fate: 15,
      adjust: 18,
      reinforce: 18,
      end: 18,
    },
  },
  hosts: {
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
  registerSettings,
  field,
  conditions: () => [],
  phases,
  armyMarks,
  nextStep,
  chores,
  unitAppearance,
  characterAppearance,
  orderIcons,
  menuPlace,
  adjustables: () => ({}),
  reserves: (state, army) =>
    survivorsOf(state, army).characters.filter(({ id }) => byId(state.characters, id).unit === null),
  chart: {
    title: "celesia.chart",
    ofUnit: (state, unit) => unitOf(state, unit).morale,
    ofArmy: (units) => Math.round((10 * units.reduce((total, morale) => total + morale, 0)) / units.length) / 10,
  },
  tally,
  carryOver,
  survivors: survivorsOf,
};
