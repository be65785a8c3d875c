import * as v from "valibot";
import type { Display } from "../displays/display.ts";
import { displayFor } from "../displays/index.ts";
import { type Entry, Log, START } from "../engine/log.ts";
import { Fault, type Phrase, phrase, reasonAgainst } from "../engine/phrase.ts";
import { type Job, missedBy, wasPlayed } from "../engine/queue.ts";
import type { Order, Plan, Ruleset } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import { turnOf } from "../engine/turn.ts";
import {
  type BattleRecord,
  type Declaration,
  DeclarationsSchema,
  type Handed,
  HandedSchema,
  noSignals,
  QueueSchema,
  readPart,
  type Signals,
  SignalsSchema,
  type Venture,
  VenturesSchema,
} from "../files/record.ts";
import {
  type CampReceipt,
  CampsSchema,
  type Lineage,
  readLineage,
  type Receipt,
  ReceiptSchema,
} from "../files/receipts.ts";
import { readEntry, salvage } from "../files/salvage.ts";
import { stillListed } from "./departures.ts";

/** A battle's record as it stood at one moment, read and checked. An update makes a new one. */
export abstract class Snapshot {
  readonly display: Display;
  readonly rules: Ruleset;
  readonly lineage: Lineage;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly record: BattleRecord,
  ) {
    this.display = displayFor(record.ruleset);
    this.rules = this.display.rules;
    this.lineage = readLineage(record.lineage);
  }

  /** A copy, which the caller may edit. */
  readPlan(): Plan {
    return readPart(this.rules.schemas.plan, this.record.plan, "plan");
  }
}

/** A battle that is still being made. */
export class Draft extends Snapshot {
  readonly plan = this.readPlan();
}

/** An entry, and the text that it was read from. */
interface Known {
  json: unknown;
  entry: Entry;
}

type SidePartName = "queue" | "declarations" | "ventures" | "handed" | "cues" | "receipt" | "camps";

/** A battle that has started. */
export class Battle extends Snapshot {
  readonly log: Log;
  readonly queue: Job[];
  /** These may hold orders that another writer has played or cancelled. */
  readonly storedQueue: Job[];
  /** Set where the queue was stored by a writer who had missed the latest writes. It must be run again. */
  readonly isQueueBehind: boolean;
  readonly declarations: Declaration[];
  /** These may be of deeds that are settled, to which an undo can lead back. */
  readonly storedVentures: Venture[];
  readonly handed: Handed;
  readonly signals: Signals;
  /** These may be of another round, to which an undo or a redo can lead. */
  readonly storedSignals: Signals;
  readonly receipt: Receipt | undefined;
  readonly camps: CampReceipt[];
  /** Set where the log is open only as far as a damaged entry. Such a battle is never written to. */
  readonly damage: Phrase | undefined;
  /** The parts beside the log that are damaged, and read as empty. The battle plays on without them. */
  readonly lostParts: SidePartName[] = [];
  readonly #entries: Map<string, Known>;

  /** What `previous` has already read and folded is not done again. */
  constructor(id: string, name: string, record: BattleRecord, previous?: Battle) {
    super(id, name, record);
    const earlier = previous?.record.start === record.start ? previous : undefined;
    this.#entries = earlier ? earlier.#entries : new Map<string, Known>();
    const start = earlier?.log.start ?? readPart(this.rules.schemas.state, record.start, "start");
    const whole = this.#wholeLog(start, earlier);
    this.log = whole ?? this.#salvagedLog(start);
    this.damage = whole ? undefined : phrase("error.damaged", { count: this.log.played.length });
    const unchanged = (part: SidePartName) =>
      earlier?.record[part] === record[part] && !earlier.damage && earlier.lostParts.length === 0 ? earlier : undefined;
    this.storedQueue = (whole && (unchanged("queue")?.storedQueue ?? this.#sidePart(QueueSchema, "queue"))) ?? [];
    this.queue = stillListed(record, "queue", this.storedQueue).filter((job) => !wasPlayed(job, this.log));
    this.isQueueBehind =
      this.queue.length < this.storedQueue.length || this.queue.some((job) => missedBy(job, this.log).length > 0);
    const declared =
      whole && (unchanged("declarations")?.declarations ?? this.#sidePart(DeclarationsSchema, "declarations"));
    this.declarations = stillListed(record, "declarations", declared ?? []);
    this.storedVentures =
      (whole && (unchanged("ventures")?.storedVentures ?? this.#sidePart(VenturesSchema, "ventures"))) ?? [];
    this.handed = unchanged("handed")?.handed ?? this.#sidePart(HandedSchema, "handed") ?? [];
    this.storedSignals = unchanged("cues")?.storedSignals ?? this.#sidePart(SignalsSchema, "cues") ?? noSignals(START);
    const { roundKey } = this.log;
    this.signals = this.storedSignals.round === roundKey ? this.storedSignals : noSignals(roundKey);
    this.receipt = record.receipt === null ? undefined : this.#sidePart(ReceiptSchema, "receipt");
    this.camps = this.#sidePart(CampsSchema, "camps") ?? [];
  }

  #sidePart<Output>(schema: v.GenericSchema<unknown, Output>, name: SidePartName): Output | undefined {
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), this.record[name]);
    if (!success) this.lostParts.push(name);
    return success ? output : undefined;
  }

  #wholeLog(start: BattleState, earlier: Battle | undefined): Log | undefined {
    try {
      const { head, tip } = this.record;
      const logTo = (end: string) => new Log(start, (key) => this.entry(key), { head, tip: end }, earlier?.log);
      const toTip = logTo(tip);
      // An undo that races with another writer's order moves the head off the tip's line. Then there is nothing to redo.
      const log = toTip.reaches(head) ? toTip : logTo(head);
      const isSound = (log.state === earlier?.state && !earlier.damage) || v.is(this.rules.schemas.state, log.state);
      return isSound ? log : undefined;
    } catch {
      return undefined;
    }
  }

  #salvagedLog(start: BattleState): Log {
    const head = salvage(this.rules, start, this.record).at(-1)?.key ?? START;
    return new Log(start, (key) => this.entry(key), { head, tip: head });
  }

  get state(): BattleState {
    return this.log.state;
  }

  /** The deeds that are offered, made up or being played out, and can still be settled. */
  get ventures(): Venture[] {
    const { over, scenario } = this.state;
    const isOpen = ({ deed, plan }: Venture) => {
      const known = scenario?.deeds.find(({ id }) => id === deed);
      return known ? !known.outcome : plan !== undefined;
    };
    return over ? [] : this.storedVentures.filter(isOpen);
  }

  get hasSkippedOpening(): boolean {
    return this.record.skipped === this.log.roundKey;
  }

  /** The order that the round still has to open with, unless the GM has skipped it. */
  get opening(): Order | undefined {
    return this.hasSkippedOpening ? undefined : turnOf(this.rules, this.state, "opening")?.order;
  }

  hasEntry(key: string): boolean {
    return !reasonAgainst(() => this.entry(key));
  }

  /** Whether this writer or an earlier one has stored something for a request, even if it has been undone since. */
  hasTraceOf(request: string): boolean {
    const { record } = this;
    const isItsEntry = (key: string) => this.hasEntry(key) && this.entry(key).batch === request;
    return (
      record.handled.split(".").includes(request) ||
      this.queue.some(({ batch }) => batch === request) ||
      this.declarations.some(({ id }) => id === request) ||
      Object.keys(record.entries).some(isItsEntry)
    );
  }

  /** The state just after any entry that was ever written, unless one that leads to it is damaged. */
  stateAfter(key: string): BattleState | undefined {
    try {
      return new Log(this.log.start, (one) => this.entry(one), { head: key, tip: key }, this.log).state;
    } catch {
      return undefined;
    }
  }

  /** Any entry that was ever written, whether or not it still counts. */
  entry(key: string): Entry {
    const json = this.record.entries[key];
    const known = this.#entries.get(key);
    if (known && known.json === json) return known.entry;
    const entry = readEntry(this.record, key);
    this.#entries.set(key, { json, entry });
    return entry;
  }
}

/** A record that this version cannot read. It is listed with the reason, and never written to. */
export class Unreadable {
  constructor(
    readonly id: string,
    readonly name: string,
    readonly reason: Phrase,
  ) {}

  get fault(): Fault {
    return new Fault(phrase("error.unreadable", { name: this.name, reason: this.reason }));
  }
}

export type Stored = Draft | Battle | Unreadable;
