// Seeded scenarios for any battle, and the GM's orders that go with them. Each name that may be secret has "zz" in it.
import { answerAtRandom, chance, randomOrder } from "./random-play.ts";

const ARMIES = ["red", "blue"];

function partsFor({ ruleset, setup }, { between, oneOf }) {
  const crusade = ruleset === "crusade";
  const units = setup.armies.flatMap((army) => army.units.map(({ id }) => id));
  const spot = () => (crusade ? oneOf(["left", "center", "support"]) : ["center", between(3, 6)]);
  const simple = () =>
    oneOf([
      { round: between(2, 4) },
      { lost: [oneOf([...units, "zzunit0"])] },
      { away: units, count: 1 },
      { at: spot(), army: oneOf(ARMIES), alone: between(0, 1) === 1 },
      { deed: `zzdeed${between(0, 2)}`, outcome: oneOf(["success", "failure"]) },
      { points: between(1, 3), army: oneOf(ARMIES) },
    ]);
  const relief = (number) => ({
    order: "reinforce",
    army: oneOf(ARMIES),
    characters: [{ id: `zzleader${number}`, ...(!crusade && { leadership: 2 }) }],
    units: [
      {
        id: `zzunit${number}`,
        soldiers: 60,
        ...(crusade ? { type: "cavalry" } : { cr: 2, leader: `zzleader${number}` }),
      },
    ],
  });
  const trait = { id: `bless${between(0, 3)}`, name: "Bless" };
  const order = () =>
    oneOf([
      { order: "score", army: oneOf(ARMIES), points: between(-1, 2) },
      { order: "adjust", unit: oneOf(units), morale: between(-9, 1) },
      { order: "grant", ...oneOf([{ unit: oneOf(units) }, { army: oneOf(ARMIES) }]), trait, rounds: between(1, 2) },
      {
        order: "arrive",
        army: oneOf(ARMIES),
        characters: [{ id: `hero${between(0, 9)}`, ...(!crusade && { leadership: 1 }) }],
      },
      { order: "stance", unit: oneOf(units), stance: oneOf(["attack", "hold", "escape"]) },
      ...["refresh", "rally", "changeSides"].map((name) => ({ order: name, unit: oneOf(units) })),
    ]);
  return { order, relief, spot, condition: () => (between(0, 2) ? simple() : { all: [simple(), simple()] }) };
}

export function withScenario(json, seed) {
  const random = chance(seed);
  const { between, oneOf } = random;
  const { order, relief, spot, condition } = partsFor(json, random);
  const three = (kind, make) => [0, 1, 2].map((at) => ({ id: `zz${kind}${at}`, ...make(at) }));
  const owned = () => ({ army: oneOf(ARMIES), secret: between(0, 1) === 1 });
  const scenario = {
    briefing: "Hold on.",
    lastRound: between(3, 7),
    holder: oneOf([undefined, ...ARMIES]),
    objectives: three("aim", () => ({
      ...owned(),
      when: condition(),
      points: between(0, 2),
      wins: between(0, 5) === 0,
      final: between(0, 3) === 0,
    })),
    events: three("event", (at) => ({
      text: `zzevent${at} is here.`,
      when: oneOf([undefined, condition(), { round: between(2, 4) }]),
      orders: [relief(at), order(), order()],
    })),
    deeds: three("deed", (at) => ({
      ...owned(),
      text: `Try zzdeed${at}.`,
      difficulty: 6,
      success: [order(), order()],
      failure: [order()],
    })),
  };
  return { ...json, setup: { ...json.setup, places: [{ at: spot(), name: "The Gate" }] }, scenario };
}

function scenarioOrder(json, state, random) {
  const { between, oneOf } = random;
  const characters = state.characters
    .slice(between(0, state.characters.length))
    .slice(0, 1)
    .map(({ id }) => id);
  return oneOf([
    { order: "trigger", event: `zzevent${between(0, 2)}` },
    { order: "deed", deed: `zzdeed${between(0, 2)}`, characters, modifier: between(-1, 2) },
    partsFor(json, random).order(),
    partsFor(json, random).order(),
  ]);
}

/** Yields each order that was carried out, of which about one in five is the scenario's. */
export function* scenarioPlay(json, { ruleset, start }, seed, tries) {
  const random = chance(seed);
  let state = start;
  for (let count = 0; count < tries && !state.over; count++) {
    const order = random.between(1, 5) === 1 ? scenarioOrder(json, state, random) : randomOrder(ruleset, state, random);
    const result = answerAtRandom(ruleset, state, order, random);
    if (result.status !== "done") continue;
    yield result;
    state = result.state;
  }
}
