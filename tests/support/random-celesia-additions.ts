// Random Celesia battles with solo units, walls, engines, terrain, a sky and every kind of trait (Z19 to Z36).
import fc from "fast-check";
import { EngineSchema, LIGHTS, TERRAINS, WeatherSchema } from "../../src/rules/celesia/plan.ts";
import { ABILITIES } from "../../src/rules/celesia/traits/abilities.ts";
import { MORE_BOONS } from "../../src/rules/celesia/traits/boons.ts";
import { MORE_TACTICS } from "../../src/rules/celesia/traits/tactics.ts";
import { FIGURES, GRANTS } from "../../src/rules/celesia/traits/vocabulary.ts";

const between = (min, max) => fc.integer({ min, max });
const some = (items, maxLength) => fc.subarray(items, { maxLength });
const seldom = fc.constantFrom(false, false, false, true);
const maybe = (...items) => fc.option(fc.constantFrom(...items), { freq: 2 });
const zone = fc.tuple(fc.constantFrom("center", "center", "left"), between(2, 6));

const word = fc.constantFrom(
  "melee",
  "ranged",
  "flank",
  "firstRound",
  "light:dark",
  "terrain:hill",
  "moved",
  "bereaved",
  "facing",
  "larger",
  "engaged",
  "fresh",
  "other.mounted",
  "other.inside",
  "other.living",
);
const effect = fc
  .record({
    when: fc.array(
      fc.tuple(fc.constantFrom("", "!"), word).map((parts) => parts.join("")),
      { maxLength: 2 },
    ),
    on: fc.constantFrom("self", "allies", "engaged", "hit", "friend", "enemy"),
    reach: between(0, 2),
    rounds: between(1, 3),
    resist: seldom,
    times: maybe("S", "flat", "spell"),
    grants: some([...GRANTS], 1),
    figure: fc.constantFrom(...FIGURES),
    amount: between(-2, 2),
  })
  .map(({ figure, amount, ...rest }) => ({ ...rest, [figure]: figure === "range" ? Math.abs(amount) : amount }));

const troops = fc.record({
  solo: seldom,
  lost: maybe(1, 3),
  engine: maybe(...EngineSchema.options),
  ready: fc.boolean(),
  tactics: some(Object.keys(MORE_TACTICS), 5),
  boons: some(Object.keys(MORE_BOONS), 3),
  abilities: some([...Object.keys(ABILITIES), "toString"], 3),
  caster: seldom,
  rank: between(1, 3),
});

const additions = fc.record({
  effects: fc.array(effect, { maxLength: 3 }),
  once: seldom,
  troops: fc.array(troops, { minLength: 6, maxLength: 6 }),
  terrain: fc.uniqueArray(fc.record({ zone, type: fc.constantFrom(...TERRAINS) }), {
    maxLength: 4,
    selector: (one) => one.zone.join(),
  }),
  wall: fc.option(
    fc.record({ type: fc.constantFrom("woodenWall", "earthworks"), gate: fc.boolean(), hp: between(1, 40) }),
  ),
  light: maybe(...LIGHTS),
  weather: maybe(...WeatherSchema.options),
  ambush: fc.constantFrom(null, null, null, "red", "blue"),
});

function withAdditions(json, { effects, once, troops: extras, wall, ...field }) {
  const armies = json.setup.armies.map((army, side) => ({
    ...army,
    characters: [
      ...army.characters.map((one, index) => ({ ...one, boons: [...one.boons, ...extras[3 * side + index].boons] })),
      { id: `spare-${side}`, leadership: 2 },
    ],
    units: army.units.map((unit, index) => {
      const { boons: _boons, tactics, abilities, caster, rank, ...more } = extras[3 * side + index];
      return {
        ...unit,
        ...more,
        soldiers: more.solo ? rank : unit.soldiers,
        tactics: [...unit.tactics, ...tactics],
        secondTactic: "fullDefense",
        abilities: Object.fromEntries([...abilities, ...(caster ? ["spellcasting"] : [])].map((id) => [id, rank])),
        inside: Boolean(wall) && side === 1 && !unit.mounted && unit.zone.join() === "center,4",
      };
    }),
  }));
  const fortifications = wall ? [{ ...wall, id: "valueOf", zone: ["center", 4] }] : [];
  return {
    ...json,
    options: { ...json.options, abilities: [{ id: "toString", name: "Odd", once, effects }] },
    setup: { ...json.setup, ...field, armies, fortifications, places: [{ at: ["center", 4], name: "The Gate" }] },
  };
}

/** Gives each of some plain battles the additions. */
export const withCelesiaAdditions = (plain) =>
  fc.tuple(plain, additions).map(([json, more]) => withAdditions(json, more));
