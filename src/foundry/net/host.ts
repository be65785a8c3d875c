import type { Phrase } from "../../engine/phrase.ts";
import type { Audience } from "../../engine/queue.ts";
import type { BattleRecord } from "../../files/record.ts";
import type { Battle } from "../../referee/battle.ts";
import type { BattleCard } from "../../referee/card-flags.ts";
import type { Services } from "../../referee/context.ts";
import type { Ruling } from "../../referee/ruling.ts";
import type { ChatRoll, Table } from "../../referee/table.ts";
import type { Connection } from "../platform/connection.ts";
import type { Message } from "./messages.ts";

/** All that a tab's station needs of Foundry. Nothing else in this folder but foundry-host.ts touches Foundry, so tests can run many tabs in one process. */
export interface Host {
  readonly userId: string;
  readonly connection: Connection;
  readonly services: Omit<Services, "chatRolls">;
  table(): Table;
  /** The one connected GM whom Foundry puts in charge. */
  activeGm(): string | undefined;
  /** Who may see a card under this user's roll mode. */
  audience(): Audience | undefined;

  /** The battle with this id, if it exists, has started and can be read. */
  findBattle(id: string): Battle | undefined;
  /** Throws a Fault that says why there is no such battle. */
  battle(id: string): Battle;
  write(id: string, changes: Partial<BattleRecord>): Promise<void>;
  /** Carries a battle's stored receipt out, or takes it back. Gives what then changes in the record, and what to tell the GM. */
  writeActors(battle: Battle, work: NonNullable<Ruling["actors"]>): Promise<Ruling>;
  /** A text that differs between two tabs if either has missed a change to a battle. */
  digest(): string;

  readonly chat: {
    has(id: string): boolean;
    cards(): BattleCard[];
    /** The ids of the cards that have joined a message. */
    joined(id: string): string[];
    /** The players' rolls, oldest first. `user` is the author, as the message itself has it. */
    rolls(): Omit<ChatRoll, "fresh">[];
    post(card: BattleCard, rolls: readonly string[]): Promise<void>;
    /** Adds a card and its dice to the message that it joins. */
    grow(card: BattleCard, rolls: readonly string[]): Promise<void>;
    remove(id: string): Promise<void>;
  };

  /** To every other tab. */
  emit(message: Message): void;
  /** Shows this user a phrase, with the names that they know in that battle. */
  tell(level: "info" | "warn" | "error", battleId: string, text: Phrase): void;
  /** The reason to give a user for an error. */
  reasonOf(error: unknown): Phrase;

  /** In milliseconds. */
  now(): number;
  /** Gives the function that calls it off. */
  after(milliseconds: number, work: () => void): () => void;
}

export const wait = (host: Host, milliseconds: number): Promise<void> =>
  new Promise((resolve) => void host.after(milliseconds, resolve));
