// Practice worlds for the browser tests.
import { replay } from "../../../src/engine/replay.ts";
import { readBattle } from "../../../src/files/battle-file.ts";
import { playedRecord } from "../../../src/files/record.ts";
import { randomID } from "../../../src/practice/objects.ts";

const USERS = [
  { _id: "gm", name: "Gamemaster", role: 4 },
  { _id: "ann", name: "Ann", role: 1 },
  { _id: "bo", name: "Bo", role: 1 },
  { _id: "assistant", name: "Assistant", role: 3 },
];

const idOf = (name) => name.toLowerCase().replaceAll(/\W+/g, "-");

export const actor = (name, { owner, type = "character", system = {}, ...more } = {}) => ({
  _id: idOf(name),
  name,
  type,
  system,
  ownership: owner ? { [owner]: 3 } : {},
  ...more,
});

export const unitActor = (name, system, more = {}) => actor(name, { type: "battleline.crusadeUnit", system, ...more });

/** A unit or character with an `owner`, or with `linked`, gets an actor. */
export const troops = (name, fields = {}) => ({ id: idOf(name), name, type: "infantry", soldiers: 100, ...fields });
export const person = (name, fields = {}) => ({ id: idOf(name), name, ...fields });

export function battleFile(red, blue, { log = [], ...setup } = {}) {
  const army = (id, name, given) => ({ id, name, ...(Array.isArray(given) ? { units: given } : given) });
  return {
    format: 1,
    ruleset: "crusade",
    setup: { ...setup, armies: [army("red", "Red", red), army("blue", "Blue", blue)] },
    log,
  };
}

function linkActors({ ruleset, setup }) {
  const link = (piece, make) => {
    if (!piece.owner && !piece.linked) return [];
    piece.actor = `Actor.${idOf(piece.name)}`;
    return [make({ owner: piece.owner, ...piece.linked })];
  };
  return setup.armies.flatMap(({ units, characters = [] }) => [
    ...characters.flatMap((one) => link(one, (more) => actor(one.name, more))),
    ...units.flatMap((one) =>
      link(one, (more) =>
        unitActor(one.name, { type: one.type, soldiers: one.soldiers }, { type: `battleline.${ruleset}Unit`, ...more }),
      ),
    ),
  ]);
}

export function world({ battle, actors = [], settings = {}, system = { id: "plain", sheets: 2 } } = {}) {
  const documents = { User: USERS, Actor: [...actors], JournalEntry: [], ChatMessage: [], Macro: [] };
  if (battle) {
    const json = structuredClone(battle);
    documents.Actor.push(...linkActors(json));
    const { ruleset, plan, start, log } = readBattle(json);
    const { steps, refused } = replay(ruleset, start, log);
    if (refused) throw new Error(`The test's battle has a refused order: ${JSON.stringify(refused)}`);
    documents.JournalEntry.push({
      _id: "battle",
      name: "Test Battle",
      flags: { battleline: playedRecord(ruleset, plan, { start, steps }, randomID) },
    });
  }
  const stored = Object.entries({ ...(battle && { activeBattle: "battle" }), ...settings });
  return {
    system,
    documents: {
      ...documents,
      Setting: stored.map(([key, value]) => ({ _id: `battleline.${key}`, value: JSON.stringify(value) })),
    },
  };
}
