import fc from "fast-check";
import { battleFile } from "./battles.ts";

const between = (min, max) => fc.integer({ min, max });
const section = fc.constantFrom("left", "center", "center", "right", "support");

const troops = fc.record({
  type: fc.constantFrom("infantry", "ranged", "cavalry", "artillery"),
  quality: fc.constantFrom("levy", "militia", "professional", "elite"),
  soldiers: between(1, 600),
  section,
  traits: fc.subarray(["polearms", "shoots", "firearms", "weatherproof"]),
  leadsFromFront: fc.boolean(),
});

const person = fc.record({
  command: between(-1, 4),
  combat: between(0, 5),
  perception: between(0, 5),
  sorcery: fc.option(between(0, 4)),
  element: fc.constantFrom(null, "fire"),
  standing: fc.constantFrom("common", "knight", "noble"),
  firearm: fc.boolean(),
  npc: fc.boolean(),
});

/** The ids include some that an object would take for its own members, or sort first. */
const army = (ids) =>
  fc
    .tuple(fc.array(troops, { minLength: 1, maxLength: 4 }), fc.tuple(person, person, person, person), fc.boolean())
    .map(([units, people, signals]) => ({
      signals,
      general: ids[0],
      characters: people.map((one, index) => ({ ...one, id: ids[index] })),
      units: units.map((one, index) => ({
        ...one,
        id: ids[index],
        ...[{ commander: ids[0], heroes: [ids[1]] }, { heroes: [ids[2]] }][index],
      })),
    }));

const terrain = fc.record({ section, modifier: between(-2, 2), conceals: fc.boolean(), hinders: fc.boolean() });

export const anyBattle = fc
  .tuple(
    army(["constructor", "9", "r3", "r4"]),
    army(["toString", "2", "length", "b4"]),
    between(1, 8),
    fc.array(terrain, { maxLength: 2 }),
  )
  .map(([red, blue, weather, ground]) => battleFile(red, blue, { weather, terrain: ground }));
