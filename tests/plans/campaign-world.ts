// A world of plain objects, in which the real referee and plans carry requests out, and any write can be the last.
import { displayFor } from "../../src/displays/index.ts";
import { readPath } from "../../src/displays/readers.ts";
import { replay } from "../../src/engine/replay.ts";
import { pieceAt } from "../../src/engine/state.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import { playedRecord, readRecord } from "../../src/files/record.ts";
import { carryOut } from "../../src/plans/aftermath/carry-out.ts";
import { agreedReceipt, planAftermath } from "../../src/plans/aftermath/plan.ts";
import { freshChoices } from "../../src/plans/camp/choices.ts";
import { agreedCamp, planCamp } from "../../src/plans/camp/plan.ts";
import { encamp } from "../../src/plans/camp/veterans.ts";
import { Perspective } from "../../src/present/perspective.ts";
import { Battle } from "../../src/referee/battle.ts";
import { decide } from "../../src/referee/referee.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { inEnglish } from "../support/battles.ts";
import { randomPlay } from "../support/random-play.ts";

const GM = { id: "gm", name: "GM", isGM: true, active: true };
const TABLE = { users: [GM], settings: {}, battleId: "battle", owns: () => false };

class Crash extends Error {}

let keys = 0;
const newId = () => `key${keys++}`;

function setPath(holder, path, value) {
  const steps = path.split(".");
  const last = steps.pop();
  steps.reduce((node, step) => (node[step] ??= {}), holder)[last] = structuredClone(value);
}

/** Gives every unit and character an actor that has its numbers. With a seed, the battle is played at random and ended. */
export function worldOf(file, { seed, sheets = {}, linked = true, prepare } = {}) {
  const json = structuredClone(file);
  const actors = {};
  for (const army of linked ? json.setup.armies : []) {
    for (const unit of army.units) unit.actor ??= `unit:${unit.id}`;
    for (const character of army.characters ?? []) character.actor ??= `character:${character.id}`;
  }
  const { ruleset, plan, start, log } = readBattle(json);
  prepare?.(start);
  const { fields } = displayFor(ruleset.id).forms.unitActor;
  for (const { units, characters } of linked ? plan.setup.armies : []) {
    for (const unit of units) {
      const own = fields.filter(({ name }) => unit[name] !== undefined).map(({ name }) => [name, unit[name]]);
      actors[unit.actor] = {
        system: { ...Object.fromEntries(own), fullStrength: null, honours: [], ...sheets[unit.id] },
      };
    }
    for (const { id, actor, stress, wounds, fatePoints } of characters)
      actors[actor] = { system: { stress, wounds, fatePoints, ...sheets[id] } };
  }
  const world = new CampaignWorld(actors);
  world.play = (orders) => {
    const { steps, refused } = replay(ruleset, start, readBattle({ ...json, log: orders }).log);
    if (refused) throw new Error(JSON.stringify(refused));
    world.record = playedRecord(ruleset, plan, { start, steps }, newId);
  };
  if (seed === undefined) world.play(log.length > 0 ? json.log : []);
  else {
    const done = [...randomPlay(ruleset, start, seed, 50)].flatMap(({ result }) =>
      result.status === "done" ? [result] : [],
    );
    const state = done.at(-1)?.state ?? start;
    const ending = state.over ? [] : replay(ruleset, state, readBattle({ ...json, log: [{ order: "end" }] }).log).steps;
    world.record = playedRecord(ruleset, plan, { start, steps: [...done.map(({ step }) => step), ...ending] }, newId);
  }
  return world;
}

class CampaignWorld {
  id = "battle";
  record;
  drafts = [];
  /** How many more writes get through. */
  writesLeft = Infinity;
  #battle;

  constructor(public actors) {}

  get battle() {
    if (this.#battle?.[0] !== this.record)
      this.#battle = [this.record, new Battle(this.id, "The Ford", readRecord(this.record), this.#battle?.[1])];
    return this.#battle[1];
  }

  get seen() {
    return new Perspective(this.battle, TABLE, GM, english);
  }

  unit = (id) => this.actors[`unit:${id}`].system;
  character = (id) => this.actors[`character:${id}`].system;
  /** Without Battleline's marks, of which a null stays behind. */
  numbers = () => structuredClone(Object.values(this.actors).map(({ system }) => system));

  sheets = (ref) => {
    const uuid = pieceAt(this.battle.state, ref)?.actor;
    const source = this.actors[uuid];
    const number = (field) => readPath({ ...source, _source: source }, `system.${field}`);
    const leader = source?.system.leaderName && { name: source.system.leaderName, boons: source.system.boons };
    return source && { uuid, source, values: source.system, leader, number };
  };

  #write(work) {
    if (this.writesLeft-- <= 0) throw new Crash();
    work();
    return Promise.resolve();
  }

  /** Gives the notice in words. A refusal is thrown in words. */
  async send(action) {
    const services = {
      newId,
      receiptFor: (battle, carried, shown) => agreedReceipt(battle, this.sheets, carried, shown),
      campFor: (battle, order) => agreedCamp(battle, this.sheets, order, new Narrator(english)),
    };
    const documents = {
      source: (uuid) => this.actors[uuid],
      update: (uuid, byPath) =>
        this.#write(() => Object.entries(byPath).forEach(([path, value]) => setPath(this.actors[uuid], path, value))),
      draft: (_battle, { id, draft }) =>
        this.#write(() => this.drafts.some((one) => one.id === id) || this.drafts.push({ id, ...draft })),
      discardDraft: ({ id }) => this.#write(() => (this.drafts = this.drafts.filter((one) => one.id !== id))),
    };
    try {
      const { battle } = this;
      let ruling = await decide(
        { id: newId(), battle, table: TABLE, sender: GM, head: battle.log.head, services },
        action,
      );
      for (;;) {
        if (ruling.changes) await this.#write(() => (this.record = { ...this.record, ...ruling.changes }));
        if (!ruling.actors) return inEnglish(ruling.reply.notice, battle.state);
        ruling = await carryOut(this.battle, ruling.actors, documents);
      }
    } catch (error) {
      throw error.reason ? new Error(inEnglish(error.reason, this.battle.state)) : error;
    }
  }

  /** Whether it crashed. */
  async crashing(writes, work) {
    this.writesLeft = writes;
    const crashed = await work().then(
      () => false,
      (error) => error instanceof Crash || Promise.reject(error),
    );
    this.writesLeft = Infinity;
    return crashed;
  }

  preview = () => planAftermath(this.battle, this.sheets);
  apply = (carried = [], shown = this.preview().fingerprint) => this.send({ kind: "applyAftermath", carried, shown });
  resume = () => this.send({ kind: "applyAftermath", carried: [] });
  takeBack = () => this.send({ kind: "takeBackAftermath" });

  encampment = () => encamp(this.battle, this.sheets);
  choices = (more) => ({ ...freshChoices("Next", [this.battle.state.armies[0].id]), ...more });
  planCamp = (more) => planCamp(this.battle, this.encampment(), this.choices(more));
  takeBackCamp = () => this.send({ kind: "takeBackCamp", id: this.battle.camps.at(-1).id });

  /** Gives the draft's armies. */
  async camp(more, shown = this.encampment().fingerprint) {
    await this.send({ kind: "makeCamp", choices: this.choices(more), shown });
    return JSON.parse(this.drafts.at(-1).plan).setup.armies;
  }
}

const troops = (id, fields) => ({ id, name: id, type: "infantry", soldiers: 100, ...fields });

export const HURT = [
  { order: "adjust", unit: "guard", morale: -6 },
  { order: "adjust", unit: "levy", morale: -1 },
  { order: "adjust", character: "ada", stress: 2, wounds: 1, fatePoints: -1 },
  { order: "end", winner: "red" },
];

/** With the orders `HURT`, the guard loses 10 of 200 and the levy 2 of 100. */
export const crusade = (log = HURT, guard = {}) => ({
  format: 1,
  ruleset: "crusade",
  setup: {
    armies: [
      {
        id: "red",
        name: "Attackers",
        general: "ada",
        commandUnit: "levy",
        characters: [{ id: "ada", name: "Ada" }],
        units: [troops("guard", { soldiers: 200, commander: "ada", ...guard }), troops("levy", { section: "left" })],
      },
      { id: "blue", name: "Defenders", units: [troops("foot")] },
    ],
  },
  log,
});

export function celesia(log) {
  const army = (id, unit, zone) => ({
    id,
    general: `${id}-general`,
    characters: [{ id: `${id}-general`, leadership: 3 }],
    units: [{ id: unit, leader: `${id}-general`, cr: 1, soldiers: 100, zone }],
  });
  return {
    format: 1,
    ruleset: "celesia",
    setup: { armies: [army("red", "guard", ["left", 4]), army("blue", "foot", ["left", 5])] },
    log,
  };
}
