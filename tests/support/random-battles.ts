import fc from "fast-check";
import { battleFile } from "./battles.ts";
import { withCelesiaAdditions } from "./random-celesia-additions.ts";
import { withCrusadeAdditions } from "./random-crusade-additions.ts";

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

export const plainCrusadeBattle = fc
  .tuple(
    army(["constructor", "9", "r3", "r4"]),
    army(["toString", "2", "length", "b4"]),
    between(1, 8),
    fc.array(terrain, { maxLength: 2 }),
  )
  .map(([red, blue, weather, ground]) => battleFile(red, blue, { weather, terrain: ground }));

export const anyCrusadeBattle = fc.oneof(plainCrusadeBattle, withCrusadeAdditions(plainCrusadeBattle));

const TACTICS = [
  "cautiousCombat",
  "relentlessBrutality",
  "cavalryExperts",
  "pikeSquare",
  "skirmishers",
  "sniperSupport",
  "constructor",
];
const BOONS = [
  "advancedTactics",
  "bloodiedButUnbroken",
  "holdTheLine",
  "loyalty",
  "readyForBattle",
  "sharpshooter",
  "triage",
  "valueOf",
];

const company = fc.record({
  cr: between(0, 3),
  soldiers: between(1, 2500),
  morale: between(-10, 10),
  speed: fc.constantFrom(10, 30, 70),
  zone: fc.tuple(fc.constantFrom("center", "center", "left"), fc.constantFrom(1, 4, 4, 4, 8)),
  range: fc.option(between(1, 4), { freq: 2 }),
  mounted: fc.boolean(),
  mercenary: fc.boolean(),
  tactics: fc.subarray(TACTICS),
});
const leader = fc.record({ leadership: between(0, 10), boons: fc.subarray(BOONS) });

const host = (ids) =>
  fc.array(fc.tuple(company, leader), { minLength: 1, maxLength: 3 }).map((pairs) => ({
    general: ids[0],
    characters: pairs.map(([, one], index) => ({ ...one, id: ids[index] })),
    units: pairs.map(([one], index) => ({ ...one, id: ids[index], leader: ids[index] })),
  }));

export const plainCelesiaBattle = fc
  .tuple(host(["constructor", "9", "r3"]), host(["toString", "2", "length"]), fc.boolean())
  .map(([red, blue, freeChanges]) => {
    const options = {
      freeChanges,
      tactics: [{ id: "constructor", name: "Wedge", mv: 2, dv: -1 }],
      boons: [{ id: "valueOf", morale: 1 }],
    };
    return { ...battleFile(red, blue, { options }), ruleset: "celesia" };
  });

export const anyCelesiaBattle = fc.oneof(plainCelesiaBattle, withCelesiaAdditions(plainCelesiaBattle));
