import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unitRef } from "../../src/engine/phrase.ts";
import { attempt } from "../../src/engine/play.ts";
import { newJob } from "../../src/engine/queue.ts";
import { chronicleOf } from "../../src/present/chronicle/index.ts";
import { scenarioStanding } from "../../src/present/scenario/standing.ts";
import { english } from "../../src/text/english.ts";
import { battleFile, play, unit } from "../support/battles.ts";
import { cardTexts, everythingShown, perspective, recordOf, recordOfFile } from "../support/perspectives.ts";
import { scenarioPlay, withScenario } from "../support/random-scenarios.ts";
import { RULE_SETS } from "../support/random-secrets.ts";
import { sized } from "../support/samples.ts";

/** The ids that Red's players may not have met yet. */
function secretsOf({ scenario: { objectives, events, deeds }, units }) {
  const blues = (one) => one.secret && one.army === "blue";
  const absent = [0, 1, 2].filter((at) => !units.some(({ id }) => id === `zzunit${at}`));
  return [
    ...[
      ...objectives.filter((one) => blues(one) && !one.met),
      ...deeds.filter((one) => blues(one) && !one.outcome),
      ...events.filter(({ fired }) => !fired),
    ].map(({ id }) => id),
    ...absent.flatMap((at) => [`zzunit${at}`, `zzleader${at}`]),
  ];
}

describe.each(RULE_SETS)("in random $name scenarios", ({ anyBattle }) => {
  test("what is secret or yet to come is nowhere in a player's view, cards, objectives or chronicle, and the GM has it all", () => {
    let kept = 0;
    for (const [seed, plain] of fc.sample(anyBattle, { seed: 14, numRuns: sized(6, 10) }).entries()) {
      const json = withScenario(plain, seed);
      const history = play(json);
      const steps = [...scenarioPlay(json, history, seed, 10 + 6 * seed)].map(({ step }) => step);
      const record = recordOf({ ...history, steps });
      // The first unit is the general's, which never changes sides.
      const [player, gm] = [perspective(record, { holds: [unitRef(history.start.units[0].id)] }), perspective(record)];
      const told = (seen) =>
        JSON.stringify([seen.state, scenarioStanding(history.ruleset, seen.view, english), chronicleOf(seen)]);
      const [shown, known] = [told(player) + everythingShown(player), told(gm)];
      const secrets = secretsOf(gm.state);
      expect(secrets.filter((id) => shown.includes(id) || !known.includes(id))).toEqual([]);
      expect(shown + known + everythingShown(gm)).not.toMatch(/scenario\.[a-z]|\{\w+\}/);
      kept += secrets.length;
    }
    expect(kept).toBeGreaterThan(sized(12, 25));
  });
});

const file = (scenario, ...log) => ({
  ...battleFile([unit("guard")], { characters: [{ id: "Ada" }, { id: "Bo" }], units: [unit("foot")] }, { log }),
  scenario,
});
const cardsFor = (json, holder?) => cardTexts(perspective(recordOfFile(json), { holds: holder && [unitRef(holder)] }));

test("a secret deed that waits for its die is named only to its own army, and to all once it is settled", () => {
  const scenario = { deeds: [{ id: "dam", name: "Break the dam", army: "blue", difficulty: 6, secret: true }] };
  const history = play(file(scenario));
  const { order, headline } = attempt(history.ruleset, history.start, { order: "deed", deed: "dam" }, { dice: [] });
  const job = newJob({ id: "j", batch: "b", user: "gm", round: 1, order, headline, origin: "given" });
  const record = { ...recordOf(history), queue: JSON.stringify([job]) };
  expect(everythingShown(perspective(record, { holds: [unitRef("guard")] }))).not.toMatch(/\bdam\b/);
  expect(everythingShown(perspective(record, { holds: [unitRef("foot")] }))).toContain("Break the dam");

  const settled = file(scenario, { order: "deed", deed: "dam", characters: ["Ada", "Bo"], modifier: 2, dice: [4] });
  expect(cardsFor(settled, "guard")).toEqual([
    [
      "Deed: Break the dam",
      expect.stringMatching(/^Ada, Deed.*4 \(Modifier \+2\) = 6/),
      "Ada and Bo succeed at “Break the dam”.",
    ],
  ]);
});

test("only the GM reads why a stage order was skipped, and only its army a unit's stance", () => {
  const orders = [
    { order: "rally", unit: "foot" },
    { order: "stance", unit: "foot", stance: "escape" },
  ];
  const json = file(
    { events: [{ id: "horns", name: "Horns", text: "Far off.", orders }] },
    { order: "trigger", event: "horns" },
  );
  expect(cardsFor(json)[0].slice(1)).toEqual([
    "Event: Horns",
    "Far off.",
    expect.stringMatching(/^Skipped: Rally\. Only a unit/),
    "foot is to escape.",
  ]);
  expect(cardsFor(json, "foot")[0].slice(3)).toEqual(["Part of this comes to nothing.", "foot is to escape."]);
  expect(cardsFor(json, "guard")[0].at(-1)).toBe("foot has new orders.");
});

test.each([
  [
    { objectives: [{ id: "Martyrs", army: "blue", when: { lost: ["foot"] }, wins: true }] },
    { order: "adjust", unit: "foot", morale: -9 },
    "blue wins the battle by its objective: Martyrs.",
  ],
  [
    { lastRound: 1, objectives: [{ id: "o", army: "red", when: { round: 1 }, points: 2 }] },
    { order: "endRound" },
    "red wins the battle on points, 2 to 0.",
  ],
  [
    { lastRound: 1, holder: "blue" },
    { order: "endRound" },
    "Points are level at 0, so blue holds the field and wins the battle.",
  ],
  [{ lastRound: 1 }, { order: "endRound" }, "Points are level at 0, so the battle is a draw."],
])("a card has one verdict, which says why (%#)", (scenario, order, verdict) => {
  expect(cardsFor(file(scenario, order))[0].filter((line) => /wins|draw/.test(line))).toEqual([verdict]);
});
