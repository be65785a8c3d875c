// The common parts of a scenario, each made to fit a draft as it stands, for the GM to adjust.
import type { Display } from "../../displays/display.ts";
import { reinforceOrder } from "../../engine/gm-orders.ts";
import { addMuster, bothOf, idFrom, nameOf, postOf, rolesOf } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields, Muster, Plan, PlannedArmy, PlannedPiece } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import type { Narrator } from "../../text/narrator.ts";
import { otherNewcomers, wholeArmies } from "../draft/arrivals.ts";
import { castOf } from "./cast.ts";
import { addItem, type ListName } from "./edits.ts";

export const PRESETS = ["holdPlace", "breakUnit", "getAway", "relief", "allyTurns"] as const;
type Preset = (typeof PRESETS)[number];

interface Drafting {
  display: Display;
  narrator: Narrator;
}

type Made = [ListName, Fields & { name: string }];

const isHeadquarters = ({ rules }: Display, army: PlannedArmy, { id }: PlannedPiece) =>
  army.commandUnit === id || postOf(rules, army, String(army.general))?.unit === id;

function needed(unit: PlannedPiece | undefined, army: PlannedArmy, why = "noUnit"): PlannedPiece {
  if (!unit) throw new Fault(phrase(`plot.preset.${why}`, { army: nameOf(army) }));
  return unit;
}

/** The middle of the field, or the first ground on the defender's side of it. */
function middleOf({ field, rules }: Display) {
  const zones = field.rows[Math.floor((field.rows.length - 1) / 2)]?.zones ?? [];
  return read(rules.stage.spot, field.placeIn(zones[Math.floor(zones.length / 2)]?.id ?? "", 0));
}

function reliefForce({ display: { rules, forms }, narrator }: Drafting, plan: Plan): Muster {
  const name = narrator.say("plot.preset.reliefForce");
  const id = idFrom(name, [], "unit");
  const { initial } = forms.unitActor;
  const leader = forms.leaderFrom?.(initial, name, narrator);
  const role = rolesOf(rules)[0]?.name ?? "";
  const characters = leader ? [read(rules.schemas.character, { ...leader, id: `${id}-${role}` })] : [];
  const unit = read(rules.schemas.unit, { ...initial, id, name, [role]: characters[0]?.id });
  const force: Muster = { units: [], characters: [] };
  addMuster(
    rules,
    force,
    { units: [unit], characters },
    bothOf([...wholeArmies(rules, plan), otherNewcomers(rules, plan)]),
  );
  return force;
}

function make(drafting: Drafting, plan: Plan, preset: Preset): Made {
  const { display, narrator } = drafting;
  const [attacker, defender] = plan.setup.armies;
  if (!attacker || !defender) throw new Error("Battleline: a plan has two armies.");
  const { lastRound } = plan.scenario ?? {};
  const named = (subject = "") => narrator.say(`plot.preset.name.${preset}`, { subject });
  const inRound = (round: number) => ({ round: Math.max(2, Math.min(round, lastRound ?? round)) });
  const others = defender.units.filter((unit) => !isHeadquarters(display, defender, unit));

  if (preset === "holdPlace") {
    const there = { at: middleOf(display), army: defender.id };
    const terms = lastRound ? { when: there, final: true } : { when: { all: [{ round: 5 }, there] } };
    const place = castOf({ ...drafting, source: plan }).synopsis.place(there.at);
    return ["objectives", { name: named(place), army: defender.id, wins: true, ...terms }];
  }
  if (preset === "breakUnit") {
    const unit = needed(defender.units.find((one) => !others.includes(one)) ?? others[0], defender);
    return ["objectives", { name: named(nameOf(unit)), army: attacker.id, wins: true, when: { lost: [unit.id] } }];
  }
  if (preset === "getAway") {
    const fleeing = bothOf(wholeArmies(display.rules, plan).slice(1)).units.filter(({ stance }) => stance === "escape");
    const units = fleeing.length > 0 ? fleeing : [needed(defender.units.at(-1), defender)];
    const name = named(narrator.text(units.map(nameOf)));
    return ["objectives", { name, army: defender.id, wins: true, when: { away: units.map(({ id }) => id) } }];
  }
  const order =
    preset === "relief"
      ? reinforceOrder(defender.id, reliefForce(drafting, plan))
      : { order: "changeSides", unit: needed(others.at(-1), defender, "noAlly").id };
  return ["events", { name: named(), when: inRound(preset === "relief" ? 4 : 3), orders: [order] }];
}

export function addPreset(drafting: Drafting, plan: Plan, preset: Preset): void {
  const [list, item] = make(drafting, plan, preset);
  addItem(plan, list, { ...item, id: idFrom(item.name, [], list) });
}
