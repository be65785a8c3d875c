// A table without a browser. Each seat runs the real Station, over a simulated server and a virtual clock:
//
//   const { table, gm, ann } = await seated(battleFile([troops("Guard", { owner: "ann" })], [troops("Foot")]));
//   table.loadDice(7, 5);
//   await ann.order("Guard", "Charge", "Foot");
//   expect(gm.cards).toEqual([expect.stringContaining("8 → 6")]);
import { expect, onTestFinished } from "vitest";
import { SeededDice } from "../../src/engine/dice.ts";
import { replay } from "../../src/engine/replay.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import { playedRecord } from "../../src/files/record.ts";
import { Battle } from "../../src/referee/battle.ts";
// The referee loads these when they are first wanted, which would take time that the virtual clock knows nothing of.
import "../../src/referee/commander.ts";
import "./commanders.ts";
import { Clock } from "./simulation/clock.ts";
import { Seat } from "./simulation/seat.ts";
import { Server } from "./simulation/server.ts";

export { battleFile, person, troops } from "../browser/support/worlds.ts";

const USERS = [
  { id: "gm", name: "Gamemaster", isGM: true },
  { id: "assistant", name: "Assistant", isGM: true },
  { id: "ann", name: "Ann", isGM: false },
  { id: "bo", name: "Bo", isGM: false },
];

export class SimulatedTable {
  users = USERS;
  clock = new Clock();
  /** By an actor's UUID, the users who own it. */
  owners = new Map();
  /** Errors that were not Faults. */
  bugs = [];
  #loaded;
  #ids = 0;

  constructor(file, { settings = {}, seed = 1 } = {}) {
    this.dice = new SeededDice(seed);
    this.server = new Server({
      battles: {},
      messages: [],
      actors: {},
      settings: { activeBattle: "battle", ...settings },
    });
    this.addBattle("battle", file);
  }

  newId = () => `id${String(++this.#ids).padStart(14, "0")}`;

  /** A unit or character with an `owner` is that user's. */
  addBattle(id, file) {
    const json = structuredClone(file);
    for (const piece of json.setup.armies.flatMap(({ units, characters = [] }) => [...units, ...characters])) {
      if (piece.owner) this.owners.set((piece.actor = `Actor.${id}-${this.owners.size}`), [piece.owner]);
    }
    const { ruleset, plan, start, log } = readBattle(json);
    const { steps, refused } = replay(ruleset, start, log);
    if (refused) throw new Error(`The test's battle has a refused order: ${JSON.stringify(refused)}`);
    const record = playedRecord(ruleset, plan, { start, steps }, this.newId);
    this.server.store({ kind: "battle", battle: new Battle(id, "Test Battle", record) });
  }

  /** The battle on the table, as the server has it. */
  get battle() {
    const { battles, settings } = this.server.world;
    return battles[settings.activeBattle];
  }

  get messages() {
    return this.server.world.messages;
  }

  /** Decides the next dice that any tab rolls. One more than these is an error. */
  loadDice(...faces) {
    this.#loaded = faces;
  }

  roll(sides) {
    const face = this.#loaded ? this.#loaded.shift() : this.dice.roll(sides);
    if (face === undefined) throw new Error("A die was rolled that the test did not expect.");
    return { face, roll: `d${sides}: ${face}` };
  }

  /** Opens a tab and lets no time pass. */
  open(user) {
    return new Seat(this, user);
  }

  async sit(user) {
    const seat = this.open(user);
    await this.settle();
    return seat;
  }

  /** Lets time pass until nothing is left to happen. */
  settle() {
    return this.clock.settle();
  }

  pass(milliseconds) {
    return this.clock.run(undefined, this.clock.now + milliseconds);
  }

  /** `activeBattle` is a setting too. */
  set(key, value = true) {
    this.server.store({ kind: "setting", key, value });
    return this.settle();
  }

  /** Changes the stored record behind the referee's back. */
  tamper(changes) {
    this.server.store({ kind: "write", id: this.battle.id, changes });
    return this.settle();
  }

  deleteMessage(id) {
    this.server.store({ kind: "removal", id });
    return this.settle();
  }
}

/** Gives the table and a seat for each user. The round's opening is skipped, unless `opening` is set. */
export async function seated(file, { users = ["gm", "ann", "bo"], opening = false, ...options } = {}) {
  const table = new SimulatedTable(file, options);
  onTestFinished(() => expect(table.bugs, "errors in any tab").toEqual([]));
  const seats = {};
  for (const user of users) seats[user] = await table.sit(user);
  if (!opening && table.battle.opening) await seats.gm?.does({ kind: "skipOpening" });
  return { table, ...seats };
}
