import { expect, test } from "vitest";
import { read } from "../../src/engine/schema.ts";
import { plainView } from "../../src/engine/view.ts";
import { scenarioStanding } from "../../src/present/scenario/standing.ts";
import { rulesetFor } from "../../src/rules/index.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { Synopsis } from "../../src/text/scenario/synopsis.ts";
import { scenarioWarnings } from "../../src/text/scenario/warnings.ts";
import { battleFile, inEnglish, play, unit } from "../support/battles.ts";

const crusade = rulesetFor("crusade");
const file = (scenario, ...log) => ({
  ...battleFile(
    [unit("Guard"), unit("Levy")],
    { characters: [{ id: "Ada" }], units: [unit("Foot")] },
    { places: [{ at: "center", name: "The Gate" }], log },
  ),
  scenario,
});
const planOf = (scenario) => read(crusade.schemas.plan, file(scenario));
const aim = (when, more = {}) => ({ id: "o", army: "red", when, ...more });
const horse = (section) => ({
  order: "reinforce",
  army: "blue",
  units: [unit("horse", { name: "the Duke's Horse", section })],
});

test("a plan and its battle read the same, a sentence to each part", () => {
  const { plan, start } = play(
    file({
      objectives: [
        aim({ all: [{ round: 5 }, { at: "center", army: "red", alone: true }] }, { wins: true }),
        aim({ lost: ["Foot", "horse"], count: 1 }, { id: "p", points: 2, final: true }),
      ],
      events: [
        { id: "e", when: { round: 4 }, orders: [horse("support")] },
        { id: "f", when: { deed: "d", outcome: "failure" }, orders: [{ order: "changeSides", unit: "Levy" }] },
        { id: "g", orders: [{ order: "adjust", unit: "Foot", morale: -2 }] },
      ],
      deeds: [
        {
          id: "d",
          name: "Parley",
          army: "blue",
          difficulty: 7,
          success: [{ order: "grant", army: "blue", trait: { id: "b", name: "Bless" }, rounds: 2 }],
        },
      ],
    }),
  );
  const sentences = (synopsis) => [
    ...plan.scenario.objectives.map((one) => synopsis.objective(one)),
    ...plan.scenario.events.map((one) => synopsis.event(one)),
    ...plan.scenario.deeds.map((one) => synopsis.deed(one)),
  ];
  const drafted = sentences(new Synopsis(new Narrator(english), crusade, plan));
  expect(drafted).toEqual([
    "red wins as soon as round 5 has begun and red alone holds The Gate.",
    "red gains 2 points if, when the last round ends, at least one of Foot and the Duke's Horse is lost.",
    expect.stringMatching(/^In round 4, the Duke's Horse arrives for blue at .*blue.*\.$/),
    "Once “Parley” has failed, then as the next round begins, Levy changes sides.",
    "When the GM says so, things change for Foot (Morale: −2).",
    "Heroes of blue may try this, and need 7 on a d10 with their modifier; if they succeed, every unit of blue gains Bless for 2 rounds.",
  ]);
  expect(sentences(new Synopsis(new Narrator(english, plainView(start)), crusade, start))).toEqual(drafted);
});

test.each([
  [{ lastRound: 4, objectives: [aim({ round: 5 })] }, /waits for round 5, and round 4 is the last/],
  [{ objectives: [aim({ round: 1 }, { final: true })] }, /has no last round/],
  [{ objectives: [aim({ lost: ["removed"] })] }, /not in the battle/],
  [{ objectives: [aim({ all: [{ lost: ["Levy"] }, { away: ["Levy"] }] })] }, /cannot all hold/],
  [{ objectives: [aim({ points: 3, army: "red" }, { points: 5 })] }, /at most 0 points/],
  [{ lastRound: 3, objectives: [aim({ lost: ["Foot"] }, { final: true })] }, /no unit left/],
  [{ events: [{ id: "e", when: { lost: ["horse"] }, orders: [horse()] }] }, /never happen by itself.*not have arrived/],
  [{ lastRound: 1, events: [{ id: "e", when: { round: 1 } }] }, /from round 2/],
])("a draft warns of what can never be (%#)", (scenario, warning) => {
  expect(scenarioWarnings(crusade, planOf(scenario)).map(({ text }) => inEnglish(text))).toEqual([
    expect.stringMatching(warning),
  ]);
});

test("a draft does not warn of what can be", () => {
  const objectives = [
    aim({ lost: ["Foot", "horse"] }, { points: 3 }),
    aim({ all: [{ round: 4 }, { points: 3, army: "red" }] }, { id: "p" }),
  ];
  const events = [{ id: "e", when: { round: 4 }, orders: [horse()] }, { id: "f" }];
  expect(scenarioWarnings(crusade, planOf({ lastRound: 4, objectives, events }))).toEqual([]);
});

test("a player is told how the scenario stands", () => {
  const scenario = {
    briefing: "Hold on.",
    lastRound: 4,
    objectives: [
      aim({ round: 2 }, { points: 1 }),
      aim({ deed: "d" }, { id: "p" }),
      aim({ lost: ["horse"] }, { id: "q", wins: true }),
    ],
    events: [{ id: "e", orders: [horse()] }],
    deeds: [
      { id: "d", army: "red" },
      { id: "dam", army: "blue", secret: true },
    ],
  };
  const { state } = play(file(scenario, { order: "deed", deed: "d", outcome: "failure" }, { order: "endRound" }));
  const viewer = { armies: ["red"], characters: [] };
  expect(scenarioStanding(crusade, crusade.view(state, viewer), english)).toMatchObject({
    briefing: "Hold on.",
    roundsLeft: { text: "3 rounds left" },
    points: [{ points: 1 }, { points: 0 }],
    objectives: [
      { status: "met" },
      { status: "missed" },
      { status: "open", sentence: "red wins as soon as a unit yet to be seen is lost." },
    ],
    settledDeeds: [{ name: "d", outcome: "failure" }],
    comingEvents: [],
  });
});
