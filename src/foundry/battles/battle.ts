import { Fault, type Line, line } from "../../engine/line.ts";
import { type Entry, EntrySchema, Log } from "../../engine/log.ts";
import type { Job } from "../../engine/queue.ts";
import type { Order, Plan, Ruleset } from "../../engine/ruleset.ts";
import type { BattleState } from "../../engine/state.ts";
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
} from "../../files/record.ts";
import { uiFor } from "../rulesets/index.ts";
import type { RulesetUi } from "../rulesets/ruleset-ui.ts";

/** A battle's record as it stood at one moment, read and checked. An update makes a new one. */
export abstract class Snapshot {
  readonly ui: RulesetUi;
  readonly rules: Ruleset;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly record: BattleRecord,
  ) {
    this.ui = uiFor(record.ruleset);
    this.rules = this.ui.rules;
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

/** A battle that has started. */
export class Battle extends Snapshot {
  readonly log: Log;
  readonly queue: Job[];
  readonly declarations: Declaration[];
  readonly handed: Handed;
  readonly cues: Cues;
  readonly receipt: Receipt | undefined;
  readonly #entries: Map<string, Entry>;

  /** What `previous` has already read and folded is not done again. */
  constructor(id: string, name: string, record: BattleRecord, previous?: Battle) {
    super(id, name, record);
    const earlier = previous?.record.start === record.start ? previous : undefined;
    this.#entries = earlier ? earlier.#entries : new Map<string, Entry>();
    const start = earlier?.log.start ?? readPart(this.rules.schemas.state, record.start, "start");
    this.log = new Log(start, (key) => this.entry(key), record, earlier?.log);
    this.queue = readPart(QueueSchema, record.queue, "queue");
    this.declarations = readPart(DeclarationsSchema, record.declarations, "declarations");
    this.handed = readPart(HandedSchema, record.handed, "handed");
    const cues = readPart(CuesSchema, record.cues, "cues");
    this.cues = cues.round === this.log.roundKey ? cues : noCues(this.log.roundKey);
    this.receipt = record.receipt === null ? undefined : readPart(ReceiptSchema, record.receipt, "receipt");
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
    return Object.hasOwn(this.record.entries, key);
  }

  /** Any entry that was ever written, whether or not it still counts. */
  entry(key: string): Entry {
    const entry = this.#entries.get(key) ?? readPart(EntrySchema, this.record.entries[key], `entries.${key}`);
    this.#entries.set(key, entry);
    return entry;
  }
}

/** A record that this version cannot read. It is listed with the reason, and never written to. */
export class Unreadable {
  constructor(
    readonly id: string,
    readonly name: string,
    readonly reason: Line,
  ) {}

  get fault(): Fault {
    return new Fault(line("error.unreadable", { name: this.name, reason: this.reason }));
  }
}

export type Stored = Draft | Battle | Unreadable;
