import fc from "fast-check";
import { expect, test } from "vitest";
import { characterRef } from "../../src/engine/phrase.ts";
import { piecesOf } from "../../src/engine/state.ts";
import { play } from "../support/battles.ts";
import { perspective, recordOf, storyShown } from "../support/perspectives.ts";
import { chance } from "../support/random-play.ts";
import { scenarioPlay, withScenario } from "../support/random-scenarios.ts";
import { RULE_SETS } from "../support/random-secrets.ts";

/** Each of the scenario's deeds, and two that were made up, at a random stage. */
function anyVentures(state, { between, oneOf }) {
  const madeUp = state.armies.map(({ id: army }) => ({
    id: `idea-${army}`,
    army,
    secret: between(0, 1) === 1,
    success: [],
    failure: [],
  }));
  return [...state.scenario.deeds, ...madeUp].map((plan) => ({
    deed: plan.id,
    ...(madeUp.includes(plan) && { plan, proposed: oneOf([true, false]) }),
    characters: state.characters.filter(({ army }) => army === plan.army && between(0, 1)).map(({ id }) => id),
    playing: between(0, 1) === 1,
  }));
}

/** The same table without anything that a player of this army may not know. */
function withoutSecrets(state, ventures, army) {
  const isKnown = (one) => one.army === army || !one.secret || one.met || one.outcome;
  const renamed = (one) => (isKnown(one) ? one : { ...one, name: "Leak", text: "Leak", difficulty: 99 });
  const { objectives, events, deeds } = state.scenario;
  const scenario = {
    ...state.scenario,
    objectives: objectives.filter(isKnown),
    events: events.filter(({ fired }) => fired),
    deeds: deeds.map((deed) => ({ ...renamed(deed), success: [], failure: [] })),
  };
  const isInSight = ({ deed, plan = deeds.find(({ id }) => id === deed), playing }) =>
    plan.army === army || (playing && !plan.secret);
  return [{ ...state, scenario }, ventures.filter(isInSight)];
}

test.each(RULE_SETS)("no secret of a $name scenario changes a word of a player's strip, briefing or deeds", (rules) => {
  let played = 0;
  for (const [seed, plain] of fc.sample(rules.anyBattle, { seed: 14, numRuns: 25 }).entries()) {
    const json = withScenario(plain, seed);
    const begun = play(json);
    const random = chance(seed);
    const state = random.oneOf([begun.start, ...[...scenarioPlay(json, begun, seed, 25)].map((one) => one.state)]);
    const pieces = piecesOf(state);
    const { ref, piece } = pieces.find((one) => one.ref.kind === "character") ?? random.oneOf(pieces);
    const seenIn = (start, ventures) =>
      perspective(
        { ...recordOf({ ...begun, start, steps: [] }), ventures: JSON.stringify(ventures) },
        { holds: [ref] },
      );
    const ventures = anyVentures(state, random);
    const seen = seenIn(state, ventures);
    const shown = storyShown(seen);
    expect(shown).toEqual(storyShown(seenIn(...withoutSecrets(state, ventures, piece.army))));

    const unseen = state.characters.filter(({ id }) => !seen.sees(characterRef(id))).map(({ name }) => name);
    const statuses = shown.story.deeds.flatMap(({ status }) => status.split(/[ ,.]+/));
    expect(statuses.filter((word) => unseen.includes(word))).toEqual([]);
    played += shown.inHand.length;
  }
  expect(played).toBeGreaterThan(10);
});
