// Runs the referee for the battles that this tab has claimed, one piece of work at a time, and carries its rulings out.
import { Fault, phrase } from "../../engine/phrase.ts";
import type { BattleRecord } from "../../files/record.ts";
import type { Battle } from "../../referee/battle.ts";
import { hearChatRoll } from "../../referee/chat-rolls.ts";
import { runQueue } from "../../referee/commit.ts";
import type { RequestContext } from "../../referee/context.ts";
import { followMandate } from "../../referee/delegating.ts";
import { stamped } from "../../referee/races.ts";
import { decide, withTrace } from "../../referee/referee.ts";
import type { BattleRequest } from "../../referee/requests.ts";
import type { Ruling } from "../../referee/ruling.ts";
import { type TableUser, userAt } from "../../referee/table.ts";
import { serial } from "../platform/serial.ts";
import type { ChatKeeper } from "./chat-keeper.ts";
import type { Claim } from "./claim.ts";
import { type Host, wait } from "./host.ts";
import { Inbox } from "./inbox.ts";
import type { Reply } from "./messages.ts";

/** One silence can make several tabs claim a battle at once. Only the last claim stands, and each must hear of it first. */
const WAIT_FOR_RIVALS = 500;

/** The battle has moved on, or has another writer, since a request was taken up. Nothing was written, so it can start over. */
class Overtaken extends Fault {
  constructor() {
    super(phrase("authority.movedOn"));
  }
}

export class Writer {
  readonly #inTurn = serial();
  readonly inbox = new Inbox();
  /** The battles for which catching up is waiting its turn. */
  readonly #due = new Set<string>();
  /** By battle, the write after which the commander last had nothing to do. */
  readonly #commanderIdleAt = new Map<string, string>();

  constructor(
    private readonly host: Host,
    private readonly claim: Claim,
    private readonly chat: ChatKeeper,
  ) {}

  /** Claims a battle, and posts the cards that its last writer left unposted before any request can follow them. */
  takeOver(id: string, { amongRivals }: { amongRivals: boolean }): Promise<void> {
    return this.#inTurn(async () => {
      const battle = this.host.battle(id);
      if (this.claim.isWriter(battle)) return;
      await this.claim.take(battle);
      if (amongRivals) await wait(this.host, WAIT_FOR_RIVALS);
      const own = this.#own(id);
      if (own) await this.chat.postMissing(own);
      this.catchUp(id);
    });
  }

  /** A sender who heard nothing sends again, and gets the first answer. */
  carryOut(request: BattleRequest, sender: TableUser): Promise<Reply> {
    return this.inbox.answer(request.id, sender, this.host.now(), () =>
      this.#inTurn(() => this.#process(request, sender)),
    );
  }

  /** Does the work that the record shows to be owed: cards, prompts, a raced queue, chat rolls, the commander's orders. */
  catchUp(id: string): void {
    if (this.#due.has(id)) return;
    this.#due.add(id);
    const work = async () => {
      this.#due.delete(id);
      const battle = this.#own(id);
      const ruling = battle && (await this.#owed(battle));
      if (!battle || !ruling) return;
      const { refusal } = await this.#enact(battle, ruling);
      if (refusal) this.host.tell("warn", id, refusal);
      if (ruling.changes) this.catchUp(id);
    };
    this.#inTurn(work).catch((error: unknown) => {
      if (!(error instanceof Overtaken) && !this.host.connection.isBehind)
        this.host.tell("warn", id, this.host.reasonOf(error));
    });
  }

  /** Takes the prompts of a battle that has left the table out of the chat log. */
  clearPrompts(): Promise<void> {
    return this.#inTurn(() => this.chat.syncPrompts(undefined));
  }

  #own(id: string): Battle | undefined {
    const battle = this.host.findBattle(id);
    return battle && this.claim.isWriter(battle) ? battle : undefined;
  }

  /** A player's order is shown as the writer's own roll mode has it, since the GM's dice fall in it too. */
  #contextFor(
    battle: Battle,
    sender: TableUser,
    request: Pick<BattleRequest, "id" | "head" | "audience">,
  ): RequestContext {
    const { host } = this;
    const services = { ...host.services, chatRolls: () => this.chat.rolls() };
    const audience = sender.isGM ? request.audience : host.audience();
    return { id: request.id, head: request.head, battle, table: host.table(), sender, audience, services };
  }

  async #owed(battle: Battle): Promise<Ruling | undefined> {
    const { host } = this;
    const changes = await this.#syncChat(battle.id);
    if (changes) return { changes };

    const gm = userAt(host.table(), host.userId);
    if (!gm) return undefined;
    const context = this.#contextFor(battle, gm, { id: host.services.newId(), head: battle.log.head });
    if (battle.isQueueBehind) return runQueue(context, battle.queue);
    const rolled = await hearChatRoll(context);
    this.chat.markHeard(rolled?.heard);
    if (rolled || this.#commanderIdleAt.get(battle.id) === battle.record.stamp) return rolled;
    this.#commanderIdleAt.set(battle.id, battle.record.stamp);
    return followMandate(context);
  }

  async #syncChat(id: string, rolls?: Ruling["rolls"]): Promise<Partial<BattleRecord> | undefined> {
    const battle = this.host.findBattle(id);
    const changes = battle && (await this.chat.postMissing(battle, rolls));
    if (id === this.host.table().battleId && this.#own(id)) await this.chat.syncPrompts(this.#own(id));
    return changes;
  }

  async #process(request: BattleRequest, sender: TableUser): Promise<Reply> {
    try {
      const battle = this.host.battle(request.battle);
      if (!this.claim.isWriter(battle)) return { again: true };
      const ruling = await decide(this.#contextFor(battle, sender, request), request.action);
      const reply = await this.#enact(battle, ruling);
      if (ruling.actors) return await this.#writeActors(request, ruling.actors);
      this.catchUp(battle.id);
      return reply;
    } catch (error) {
      return error instanceof Overtaken ? { again: true } : { refusal: this.host.reasonOf(error) };
    }
  }

  async #enact(battle: Battle, { changes, rolls, notices = [], reply = {} }: Ruling): Promise<Reply> {
    const { host } = this;
    const { id } = battle;
    if (changes) {
      if (this.#own(id)?.record.stamp !== battle.record.stamp) throw new Overtaken();
      await host.write(id, stamped(battle, changes, host.services.newId()));
      await this.#syncChat(id, rolls).catch((error: unknown) =>
        host.tell("error", id, phrase("error.noCard", { reason: host.reasonOf(error) })),
      );
    }
    for (const { user, text } of notices) {
      host.emit({ type: "notice", user, battle: id, text });
      // The socket gives a sender no echo.
      if (user === host.userId) host.tell("warn", id, text);
    }
    return reply;
  }

  /** One piece of work can lead to another, as when a camp applies the aftermath first. */
  async #writeActors(request: BattleRequest, work: NonNullable<Ruling["actors"]>): Promise<Reply> {
    const { host } = this;
    const ruling = await host.connection.unlessDropped(host.writeActors(host.battle(request.battle), work));
    const battle = host.battle(request.battle);
    const reply = await this.#enact(battle, withTrace({ id: request.id, battle }, ruling));
    return ruling.actors ? this.#writeActors(request, ruling.actors) : reply;
  }
}
