import * as v from "valibot";
import { Fault, type Phrase, phrase, reasonAgainst } from "../engine/phrase.ts";
import { type Entry, Log, START } from "../engine/log.ts";
import type { Job } from "../engine/queue.ts";
import type { Order, Plan, Ruleset } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import {
  type BattleRecord,
  type Cues,
  CuesSchema,
  type Declaration,
  DeclarationsSchema,
  type Handed,
  HandedSchema,
  noCues,
  QueueSchema,
  readPart,
  type Receipt,
  ReceiptSchema,
} from "../files/record.ts";
import { readEntry, salvage } from "../files/salvage.ts";
import { displayFor } from "../displays/index.ts";
import type { Display } from "../displays/display.ts";

/** A battle's record as it stood at one moment, read and checked. An update makes a new one. */
export abstract class Snapshot {
  readonly display: Display;
  readonly rules: Ruleset;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly record: BattleRecord,
  ) {
    this.display = displayFor(record.ruleset);
    this.rules = this.display.rules;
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

/** A battle that has started. */
export class Battle extends Snapshot {
  readonly log: Log;
  readonly queue: Job[];
  readonly declarations: Declaration[];
  readonly handed: Handed;
  readonly cues: Cues;
  readonly receipt: Receipt | undefined;
  /** Set where the log is open only as far as a damaged entry. Such a battle is never written to. */
  readonly damage: Phrase | undefined;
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
    this.queue = whole ? readPart(QueueSchema, record.queue, "queue") : [];
    this.declarations = !whole ? [] : readPart(DeclarationsSchema, record.declarations, "declarations");
    this.handed = readPart(HandedSchema, record.handed, "handed");
    const cues = readPart(CuesSchema, record.cues, "cues");
    this.cues = cues.round === this.log.roundKey ? cues : noCues(this.log.roundKey);
    this.receipt = record.receipt === null ? undefined : readPart(ReceiptSchema, record.receipt, "receipt");
  }

  #wholeLog(start: BattleState, earlier: Battle | undefined): Log | undefined {
    try {
      const log = new Log(start, (key) => this.entry(key), this.record, earlier?.log);
      return log.reaches(this.record.head) && v.is(this.rules.schemas.state, log.state) ? log : undefined;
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

  get hasSkippedOpening(): boolean {
    return this.record.skipped === this.log.roundKey;
  }

  /** The order that the round still has to open with, unless the GM has skipped it. */
  get opening(): Order | undefined {
    return this.hasSkippedOpening ? undefined : this.rules.opening?.(this.state);
  }

  hasEntry(key: string): boolean {
    return !reasonAgainst(() => this.entry(key));
  }

  /** Whether this writer or an earlier one has stored something for a request, even if it has been undone since. */
  hasTraceOf(request: string): boolean {
    const { log, queue, declarations, record } = this;
    const dropped = Object.keys(record.entries).filter((key) => !log.reaches(key) && this.hasEntry(key));
    return (
      [...log.line, ...dropped.map((key) => this.entry(key)), ...queue].some(({ batch }) => batch === request) ||
      declarations.some(({ id }) => id === request)
    );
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
