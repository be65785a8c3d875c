// Random Crusade battles with walls, narrow ground, monsters and a GM's traits (C23 to C27).
import fc from "fast-check";
import { BUILT_IN } from "../../src/rules/crusade/vocabulary.ts";

const between = (min, max) => fc.integer({ min, max });
const line = fc.constantFrom("left", "center", "right");

const MOMENTS = ["melee", "missiles", "spell", "acting", "charge", "rain", "fog"];
const UNITS = ["cavalry", "bloodied", "other.infantry", "other.bloodied", "other.trait:flying"];
const word = fc.constantFrom(...MOMENTS, ...UNITS);
const effect = fc.record({
  when: fc.array(
    fc.tuple(fc.constantFrom("", "!"), word).map((parts) => parts.join("")),
    { maxLength: 2 },
  ),
  command: between(-2, 2),
  deals: between(-2, 2),
  takes: between(-2, 2),
});

const troops = fc.record({
  traits: fc.subarray([...Object.keys(BUILT_IN), "constructor"], { maxLength: 4 }),
  monster: fc.constantFrom([], [], [], ["solo"], ["solo", "breath"]),
  stance: fc.constantFrom(null, null, null, null, "hold", "escape"),
});

const additions = fc.record({
  effects: fc.array(effect, { maxLength: 2 }),
  namedFoes: fc.boolean(),
  troops: fc.array(troops, { minLength: 8, maxLength: 8 }),
  wall: fc.option(
    fc.record({ section: line, wall: between(1, 12), modifier: between(0, 1), chargeModifier: between(-2, 0) }),
  ),
  ground: fc.array(
    fc.oneof(
      fc.record({ section: line, frontage: between(1, 2) }),
      fc.record({ section: line, impassable: fc.constant(true) }),
    ),
    { maxLength: 2 },
  ),
});

function withAdditions(json, { effects, namedFoes, troops: extras, wall, ground }) {
  const armies = json.setup.armies.map((army, side) => ({
    ...army,
    units: army.units.map((unit, index) => {
      const { traits, monster, stance } = extras[4 * side + index];
      const section = side === 0 && unit.section === wall?.section ? "support" : unit.section;
      return { ...unit, section, stance, traits: [...traits, ...monster] };
    }),
  }));
  const terrain = [...json.setup.terrain, ...ground, ...(wall ? [{ ...wall, id: "toString", army: "blue" }] : [])];
  return {
    ...json,
    options: { namedFoes, traits: [{ id: "constructor", name: "Odd", effects }] },
    setup: { ...json.setup, armies, terrain, places: [{ at: "center", name: "The Ford" }] },
  };
}

/** Gives each of some plain battles the additions. */
export const withCrusadeAdditions = (plain) =>
  fc.tuple(plain, additions).map(([json, more]) => withAdditions(json, more));
