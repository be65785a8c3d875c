// How a scenario stands, as one viewer may know it.
import { nameOf } from "../../engine/muster.ts";
import { armyRef, characterRef } from "../../engine/phrase.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { partsOf, pointsOf, sideOf } from "../../engine/scenario/conditions.ts";
import type { Objective } from "../../engine/scenario/schema.ts";
import { sideAt } from "../../engine/sides.ts";
import type { BattleState } from "../../engine/state.ts";
import type { View } from "../../engine/view.ts";
import { type Dictionary, Narrator } from "../../text/narrator.ts";
import { Synopsis } from "../../text/scenario/synopsis.ts";

function statusOf({ over, scenario }: BattleState, { met, when }: Objective): "met" | "missed" | "open" {
  if (met) return "met";
  const wentOtherwise = partsOf(when).some(({ deed, outcome = "success" }) =>
    scenario?.deeds.some((one) => one.id === deed && one.outcome !== null && one.outcome !== outcome),
  );
  return over || wentOtherwise ? "missed" : "open";
}

/** Nothing, for a plain battle. `view` is a player's, or `plainView` for the GM. */
export function scenarioStanding(ruleset: Ruleset, view: View, dictionary: Dictionary) {
  const { state } = view;
  const { scenario, over, round } = state;
  if (!scenario) return undefined;
  const narrator = new Narrator(dictionary, view);
  const synopsis = new Synopsis(narrator, ruleset, state);
  const ofArmy = (army: string) => ({
    army,
    armyName: narrator.name(armyRef(army)),
    side: sideAt(sideOf(state, army)),
  });
  const { briefing, lastRound, objectives, events, deeds } = scenario;
  const count = lastRound === undefined || over ? undefined : lastRound - round + 1;
  const isScored = scenario.points.some(Boolean) || objectives.some(({ points }) => points !== 0);
  const settledDeeds = deeds
    .filter(({ outcome }) => outcome)
    .map((deed) => ({
      ...ofArmy(deed.army),
      name: nameOf(deed),
      outcome: deed.outcome,
      credited: deed.characters.map((id) => narrator.name(characterRef(id))),
    }));

  return {
    briefing,
    /** The present round counts as one of them. */
    roundsLeft: count === undefined ? undefined : { count, text: narrator.say("scenario.roundsLeft", { count }) },
    /** Empty where nothing is played for points. */
    points: isScored ? state.armies.map(({ id }) => ({ ...ofArmy(id), points: pointsOf(state, id) })) : [],
    objectives: objectives.map((objective) => {
      const status = statusOf(state, objective);
      return {
        ...ofArmy(objective.army),
        id: objective.id,
        name: nameOf(objective),
        secret: objective.secret && !objective.met,
        sentence: synopsis.objective(objective),
        status,
        statusText: narrator.say(`scenario.status.${status}`),
      };
    }),
    settledDeeds,
    firedEvents: events.filter(({ fired }) => fired).map((one) => ({ id: one.id, name: nameOf(one), text: one.text })),
    /** A player's view has none. */
    comingEvents: events
      .filter(({ fired }) => !fired)
      .map((one) => ({ id: one.id, name: nameOf(one), text: one.text, sentence: synopsis.event(one) })),
  };
}
