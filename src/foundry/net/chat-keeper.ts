// Keeps the chat log in step with the record, and notes what only this tab has seen of that log.
import { phrase } from "../../engine/phrase.ts";
import type { BattleRecord } from "../../files/record.ts";
import type { Battle } from "../../referee/battle.ts";
import type { BattleCard } from "../../referee/card-flags.ts";
import { latestCards, planPrompts } from "../../referee/cards.ts";
import type { Ruling } from "../../referee/ruling.ts";
import type { ChatRoll } from "../../referee/table.ts";
import type { Host } from "./host.ts";

export class ChatKeeper {
  /** Cards that are not to be posted again: somebody deleted them, or Foundry turned them down. */
  readonly #settled = new Set<string>();
  /** By message, the server's word on who posted it, which its author is not. */
  readonly #posters = new Map<string, string>();
  readonly #fresh = new Set<string>();
  #early = new Set<string>();
  #onTable: string;

  constructor(private readonly host: Host) {
    this.#onTable = host.table().battleId;
  }

  /** What was rolled for one battle, or for none, answers no die of the next. */
  followTable(): void {
    const { battleId } = this.host.table();
    if (battleId !== this.#onTable) this.#early = new Set(this.host.chat.rolls().map(({ id }) => id));
    this.#onTable = battleId;
  }

  onRoll(id: string, poster: string): void {
    this.#posters.set(id, poster);
    this.#fresh.add(id);
  }

  onDeleted(id: string): void {
    this.#settled.add(id);
  }

  rolls(): ChatRoll[] {
    return this.host.chat.rolls().map((roll) => ({
      ...roll,
      user: this.#posters.get(roll.id) ?? roll.user,
      fresh: this.#fresh.has(roll.id),
      early: this.#early.has(roll.id),
    }));
  }

  /** Without an id, all that have come so far. */
  markHeard(id?: string): void {
    if (id === undefined) this.#fresh.clear();
    else this.#fresh.delete(id);
  }

  #isInChat({ id, joins }: BattleCard): boolean {
    const { chat } = this.host;
    return chat.has(id) || (joins !== undefined && chat.joined(joins.id).includes(id));
  }

  #isMissing = (card: BattleCard): boolean => !this.#settled.has(card.id) && !this.#isInChat(card);

  /** Gives the change to the record, if any, that keeps the next writer from posting a card that was deleted. */
  async postMissing(battle: Battle, rolls: Ruling["rolls"] = {}): Promise<Partial<BattleRecord> | undefined> {
    const cards = latestCards(battle);
    for (const card of cards.filter(this.#isMissing)) {
      // One that has only just been written cannot have been on the message that somebody deleted.
      const wentWithIt = card.joins && this.#settled.has(card.joins.id) && !Object.hasOwn(rolls, card.id);
      if (wentWithIt) this.#settled.add(card.id);
      else if (this.#isMissing(card)) await this.#post(card, rolls[card.id] ?? []);
    }
    const kept = cards.filter(({ id }) => !this.#settled.has(id));
    return kept.length < cards.length ? { cards: JSON.stringify(kept) } : undefined;
  }

  async syncPrompts(battle: Battle | undefined): Promise<void> {
    const { chat, connection } = this.host;
    const { stale, missing } = planPrompts(battle, this.host.table(), chat.cards());
    for (const { id } of stale) {
      // Another tab may have been quicker.
      await connection.unlessDropped(chat.remove(id)).catch((error: unknown) => chat.has(id) && Promise.reject(error));
      this.#settled.delete(id);
    }
    for (const card of missing.filter(this.#isMissing)) await this.#post(card, []);
  }

  /** Gives whether the card has found the message that it was to join, which can be deleted at any moment. */
  async #join(card: BattleCard, rolls: readonly string[]): Promise<boolean> {
    const { chat, connection } = this.host;
    const isThere = () => card.joins !== undefined && chat.has(card.joins.id);
    if (!isThere()) return false;
    try {
      await connection.unlessDropped(chat.grow(card, rolls));
      return true;
    } catch (error) {
      if (connection.isBehind || isThere()) throw error;
      return false;
    }
  }

  /** The order stands whatever becomes of its card, so a failure here must not look like a refusal. */
  async #post(card: BattleCard, rolls: readonly string[]): Promise<void> {
    const { host } = this;
    if (host.connection.isBehind) return;
    try {
      if (!(await this.#join(card, rolls))) await host.connection.unlessDropped(host.chat.post(card, rolls));
    } catch (error) {
      if (host.connection.isBehind || this.#isInChat(card)) return;
      this.#settled.add(card.id);
      host.tell("error", card.flags.battle, phrase("error.noCard", { reason: host.reasonOf(error) }));
    }
  }
}
