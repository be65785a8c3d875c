// S3, S4: what a player may know of a scenario.
import type { Ref } from "../phrase.ts";
import type { BattleState } from "../state.ts";
import { lazyView, type Veil, type View, type Viewer } from "../view.ts";
import type { Condition, Scenario } from "./schema.ts";
import type { Stage } from "./stage.ts";

/** Stands in a condition for the id of a unit, wall or deed that the viewer does not know of yet. No id is like it. */
export const UNTOLD = "?";

function scenarioAsSeen(stage: Stage, state: BattleState, scenario: Scenario, { armies }: Viewer): Scenario {
  const deeds = scenario.deeds.filter(({ secret, outcome, army }) => !secret || outcome || armies.includes(army));
  const among = (known: readonly { id: string }[]) => (id: string) =>
    known.some((one) => one.id === id) ? id : UNTOLD;
  const told = ({ all, lost, away, breached, deed, ...rest }: Condition): Condition => ({
    ...rest,
    ...(all && { all: all.map(told) }),
    ...(lost && { lost: lost.map(among(state.units)) }),
    ...(away && { away: away.map(among(state.units)) }),
    ...(breached !== undefined && { breached: among(stage.walls(state))(breached) }),
    ...(deed !== undefined && { deed: among(deeds)(deed) }),
  });
  // Stage orders hold units that are yet to arrive, and the numbers of those that have.
  return {
    ...scenario,
    objectives: scenario.objectives
      .filter(({ secret, met, army }) => !secret || met || armies.includes(army))
      .map((objective) => ({ ...objective, when: told(objective.when) })),
    events: scenario.events.flatMap(({ when: _when, ...event }) => (event.fired ? [{ ...event, orders: [] }] : [])),
    deeds: deeds.map((deed) => ({ ...deed, success: [], failure: [] })),
  };
}

/** A rule set's own view, without the scenario's secrets. */
export function withoutSpoilers<State extends BattleState>(
  stage: Stage,
  own: View<State>,
  viewer: Viewer,
): View<State> {
  const veil = (ref: Ref): Veil =>
    ref.kind === "army"
      ? { ...own.veil(ref), reader: viewer.armies.includes(ref.id) ? "friend" : "stranger" }
      : own.veil(ref);

  function unitAsSeen(unit: State["units"][number]) {
    if (viewer.armies.includes(unit.army) || !(unit.stance ?? unit.notes ?? unit.grants)) return unit;
    const { stance: _stance, notes, grants, ...rest } = unit;
    const { hidden, numbers, alias } = own.veil({ kind: "unit", id: unit.id });
    // Notes are free text, which may tell a name or a number.
    return { ...rest, ...(notes && !numbers && !alias && { notes }), ...(grants && !hidden && { grants }) };
  }

  return lazyView(veil, () => {
    const { state } = own;
    const { scenario } = state;
    return {
      ...state,
      units: state.units.map(unitAsSeen),
      ...(scenario && { scenario: scenarioAsSeen(stage, state, scenario, viewer) }),
    };
  });
}
