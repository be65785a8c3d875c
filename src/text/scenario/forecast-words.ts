// What the window and the command line both say of a scenario's forecast.
import { nameOf } from "../../engine/muster.ts";
import { type BattleState, byId } from "../../engine/state.ts";
import type { Forecast, UnitForecast } from "../../engine/tally.ts";
import type { Narrator } from "../narrator.ts";

/** A unit's name, with how often it arrives or changes sides. `state` is where the forecast began. */
export function unitLabel(narrator: Narrator, state: BattleState, { id, name, arrival, turned }: UnitForecast): string {
  let unit = name ?? byId(state.units, id).name;
  if (arrival !== undefined)
    unit = narrator.say("scenario.forecast.arrives", { unit, chance: narrator.percent(arrival) });
  return turned ? narrator.say("scenario.forecast.turns", { unit, chance: narrator.percent(turned) }) : unit;
}

export const objectiveLabel = ({ scenario }: BattleState, id: string): string =>
  nameOf(byId(scenario?.objectives ?? [], id));

/** What was taken for granted of the open deeds. Nothing, if there are none. */
export function deedsBasis(
  narrator: Narrator,
  { scenario }: BattleState,
  { assumed = [] }: Forecast,
): string | undefined {
  if (!scenario?.deeds.some(({ outcome }) => !outcome)) return undefined;
  const outcomes = assumed.map(({ deed, outcome }) =>
    narrator.say(`scenario.sentence.condition.${outcome}`, {
      deed: narrator.say("place.quoted", { name: nameOf(byId(scenario.deeds, deed)) }),
    }),
  );
  return narrator.say(outcomes.length > 0 ? "scenario.forecast.assumed" : "scenario.forecast.untried", { outcomes });
}
