// One page load: a real Station, over a Host that is tied to the simulated server as this-tab.ts ties one to Foundry.
import { Fault, phrase } from "../../../src/engine/phrase.ts";
import { Station } from "../../../src/foundry/net/station.ts";
import { Connection } from "../../../src/foundry/platform/connection.ts";
import { entriesOn, joinedIds } from "../../../src/referee/card-flags.ts";
import { SWITCHES } from "../../../src/referee/table.ts";
import { Line } from "./line.ts";
import { changed } from "./world.ts";

export class Tab {
  isClosed = false;
  #table;

  constructor(
    private readonly simulation,
    private readonly seat,
  ) {
    const { clock, server } = simulation;
    this.userId = seat.userId;
    this.lines = { in: new Line(clock), out: new Line(clock) };
    this.connection = new Connection(() => this.station.onChange());
    this.world = server.world;
    server.join(this);
    this.online = server.online;
    this.host = this.#makeHost();
    this.station = new Station(this.host);
    this.station.onLoaded();
  }

  get isConnected() {
    return this.simulation.server.tabs.has(this);
  }

  get table() {
    const { online, world } = this;
    if (this.#table?.online === online && this.#table.stored === world.settings) return this.#table;
    return (this.#table = {
      online,
      stored: world.settings,
      users: this.simulation.users.map((user) => ({ ...user, active: online.includes(user.id) })),
      settings: Object.fromEntries(SWITCHES.map((key) => [key, world.settings[key] ?? false])),
      battleId: world.settings.activeBattle,
      owns: (user, actor) => this.simulation.owners.get(actor)?.includes(user) ?? false,
    });
  }

  send(frame) {
    if (this.isConnected) this.lines.out.carry(frame, (passed) => this.simulation.server.take(passed, this));
  }

  emit(message) {
    this.send({ kind: message?.type, data: JSON.parse(JSON.stringify(message)) });
  }

  /** Never settles if the tab is cut off before the server's answer. */
  modify(change) {
    return new Promise((resolve, reject) => this.send({ ...change, done: { resolve, reject } }));
  }

  receive(frame) {
    this.lines.in.carry(frame, (passed) => this.isConnected && this.#take(passed));
  }

  #take({ kind, data, online, error, change, before, after, done, sender }) {
    const { station } = this;
    if (error) return done.reject(new Fault(phrase("verbatim", { text: error })));
    if (!change && !online) return station.onMessage(data, sender.userId);
    if (online) {
      this.online = online;
      return station.onChange();
    }
    const earlier = this.world;
    this.world = earlier === before ? after : changed(earlier, change);
    if (kind === "roll") station.onChatRoll(change.message.id, sender.userId);
    else if (kind === "removal" && !sender) this.#onDeleted(earlier.messages.find(({ id }) => id === change.id));
    else if (kind === "card" ? change.message?.flags?.kind === "prompt" : kind !== "actor") station.onChange();
    if (change.changes && !this.connection.isBehind && !this.world.battles[change.id].damage)
      station.courier.reportDisplaced(earlier.battles[change.id], this.world.battles[change.id]);
    if (sender === this) done.resolve();
  }

  /** By a person, for whom the test stands. */
  #onDeleted(message) {
    if (message?.flags) this.station.onCardDeleted(message.id);
    else this.station.onChange();
  }

  /** Like Foundry, it sends only what differs from this tab's copy. */
  async #write(id, written) {
    this.connection.checkUpToDate();
    const { record, damage } = this.host.battle(id);
    if (damage) throw new Fault(damage);
    const changes = Object.fromEntries(Object.entries(written).filter(([key, value]) => record[key] !== value));
    if (Object.keys(changes).length > 0)
      await this.connection.unlessDropped(this.modify({ kind: "stamp" in written ? "write" : "claim", id, changes }));
  }

  #makeHost() {
    const { simulation, seat, userId, connection } = this;
    const { clock, newId } = simulation;
    const after = (milliseconds, work) => clock.after(milliseconds, () => this.isClosed || work());
    return {
      userId,
      connection,
      services: {
        roll: async (sides) => simulation.roll(sides),
        newId,
        newSeed: () => simulation.dice.roll(1_000_000),
        breathe: () => new Promise((resolve) => after(0, resolve)),
        lastCard: () =>
          [this.world.messages.findLast(({ flags }) => flags?.kind !== "prompt")].find((last) => last?.flags),
        receiptFor: (_battle, carried) => ({ finished: false, carried, writes: [] }),
      },
      table: () => this.table,
      activeGm: () => this.table.users.find(({ isGM, active }) => isGM && active)?.id,
      audience: () => seat.audience,
      findBattle: (id) => (Object.hasOwn(this.world.battles, id) ? this.world.battles[id] : undefined),
      battle: (id) => {
        if (!this.world.battles[id]) throw new Fault(phrase("error.deleted"));
        return this.world.battles[id];
      },
      write: (id, changes) => this.#write(id, changes),
      writeActors: async ({ receipt }, work) => {
        for (const { piece, value } of receipt.carried)
          await this.modify({ kind: "actor", id: piece.id, value: work === "apply" ? value : undefined });
        return { changes: { receipt: work === "apply" ? JSON.stringify({ ...receipt, finished: true }) : null } };
      },
      digest: () =>
        JSON.stringify([
          this.world.settings.activeBattle,
          Object.values(this.world.battles).map(({ record }) => ({
            ...record,
            start: true,
            plan: true,
            entries: Object.keys(record.entries).length,
          })),
        ]),
      chat: {
        has: (id) => this.world.messages.some((message) => message.id === id),
        cards: () => this.world.messages.filter(({ flags }) => flags),
        rolls: () => this.world.messages.filter(({ formula }) => formula),
        post: (card, rolls) => this.modify({ kind: "card", message: { ...card, rolls, user: userId } }),
        joined: (id) => joinedIds(this.world.messages.find((message) => message.id === id)?.flags),
        grow: ({ id, flags, joins }, rolls) =>
          this.modify({
            kind: "card",
            id: joins.id,
            later: { [id]: { place: joins.place, entries: entriesOn(flags) } },
            rolls,
          }),
        remove: (id) => this.modify({ kind: "removal", id }),
      },
      emit: (message) => this.emit(message),
      tell: (_level, battle, text) => this.isClosed || seat.tell(battle, text),
      reasonOf(error) {
        if (error instanceof Fault) return error.reason;
        simulation.bugs.push(error);
        return phrase("error.unexpected", { detail: String(error) });
      },
      now: () => clock.now,
      after,
    };
  }
}
