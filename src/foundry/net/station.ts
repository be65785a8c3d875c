// One browser tab's part in running battles. Each event of the host has a method here.
import * as v from "valibot";
import { type TableUser, userAt } from "../../referee/table.ts";
import { ChatKeeper } from "./chat-keeper.ts";
import { Claim } from "./claim.ts";
import { Courier } from "./courier.ts";
import type { Host } from "./host.ts";
import { type Message, MessageSchema } from "./messages.ts";
import { Writer } from "./writer.ts";

export class Station {
  readonly claim: Claim;
  readonly courier: Courier;
  readonly #chat: ChatKeeper;
  readonly #writer: Writer;
  /** The id under which this tab last asked the others how the battles stand. */
  #comparison: string | undefined;

  /** `onPending` is called when a request of this tab's sets out, and when it is answered. */
  constructor(
    private readonly host: Host,
    onPending: () => void = () => {},
  ) {
    this.claim = new Claim(host);
    this.#chat = new ChatKeeper(host);
    this.#writer = new Writer(host, this.claim, this.#chat);
    this.courier = new Courier(host, this.claim, this.#writer, onPending);
  }

  /** A GM who has reloaded takes the battle up again before anybody has to wait for it. */
  onLoaded(): void {
    this.#launch(() => this.#attend(true));
  }

  /** A battle, a prompt, a setting, a user or the connection has changed, so work may be owed that nobody is doing. */
  onChange(): void {
    this.#chat.followTable();
    this.courier.recheck();
    this.#launch(() => this.#attend(false));
  }

  /** `poster` is the server's word on who posted it. */
  onChatRoll(id: string, poster: string): void {
    this.#chat.onRoll(id, poster);
    this.onChange();
  }

  /** Somebody has deleted it by hand. A prompt that a tab has taken away is only a change, and may be wanted again. */
  onCardDeleted(id: string): void {
    this.#chat.onDeleted(id);
    this.onChange();
  }

  /** After a drop, a tab asks the others how the battles stand. If it has missed nothing, it need not reload. */
  onReconnected(): void {
    this.#comparison = this.host.services.newId();
    this.host.emit({ type: "compare", id: this.#comparison });
  }

  /** `senderId` is added by the server, so a client cannot forge it. */
  onMessage(data: unknown, senderId: string): void {
    const { host } = this;
    const sender = userAt(host.table(), senderId);
    const { success, output: message } = v.safeParse(MessageSchema, data);
    if (!success || !sender) return;
    if (message.type === "request") this.#launch(() => this.#serve(message, sender));
    else if (message.type === "compare") this.#answerComparison(message.id);
    else if (message.type === "digest") this.#takeDigest(message.id, message.digest);
    else if (!sender.isGM) return;
    else if (message.type === "received") this.courier.onReceipt(message.id);
    else if (message.type === "reply") this.#takeReply(message);
    else if (message.type === "ping") this.claim.onPing(message.battle);
    else if (message.type === "pong") this.claim.onPong(message.battle);
    else if (message.user === host.userId) host.tell("warn", message.battle, message.text);
  }

  #launch(work: () => Promise<void>): void {
    const { host } = this;
    work().catch(
      (error: unknown) => host.connection.isBehind || host.tell("warn", host.table().battleId, host.reasonOf(error)),
    );
  }

  /** Sees that the battle on the table has a writer, and that its writer owes nothing. */
  async #attend(justLoaded: boolean): Promise<void> {
    const { host, claim } = this;
    const battle = host.findBattle(host.table().battleId);
    if (!battle && host.activeGm() === host.userId) return this.#writer.clearPrompts();
    if (!battle || !claim.isEligible(battle)) return;
    if (claim.isWriter(battle)) return this.#writer.catchUp(battle.id);
    if (claim.isHeir(battle) || (justLoaded && claim.wasOwn(battle)))
      return this.#writer.takeOver(battle.id, { amongRivals: false });
    if (claim.mayTakeOver(battle) && (await claim.isWriterSilent(battle)))
      await this.#writer.takeOver(battle.id, { amongRivals: true });
  }

  async #serve({ request, takeOver }: Extract<Message, { type: "request" }>, sender: TableUser): Promise<void> {
    const { host, claim } = this;
    const battle = host.findBattle(request.battle);
    if (!battle || !claim.isEligible(battle)) return;
    const abandoned = !claim.isWriter(battle) && (takeOver ? claim.mayTakeOver(battle) : claim.isHeir(battle));
    if (abandoned) await this.#writer.takeOver(battle.id, { amongRivals: true });
    if (!claim.isWriter(host.battle(battle.id))) return;

    host.emit({ type: "received", id: request.id });
    const reply = await this.#writer.carryOut(request, sender);
    // A writer that was cut off cannot know what became of it. The sender finds that out from the next one.
    if (!host.connection.isBehind) host.emit({ type: "reply", id: request.id, reply });
  }

  #takeReply({ id, reply }: Extract<Message, { type: "reply" }>): void {
    this.#writer.inbox.overhear(id, reply);
    this.courier.onReply(id, reply);
  }

  /** A prompt is posted after its write, so a tab can miss the one without the other. */
  get #digest(): string {
    const prompts = this.host.chat.cards().filter(({ flags }) => flags.kind === "prompt");
    return [this.host.digest(), ...prompts.map(({ id }) => id).sort()].join("\n");
  }

  #answerComparison(id: string): void {
    if (!this.host.connection.isBehind) this.host.emit({ type: "digest", id, digest: this.#digest });
  }

  #takeDigest(id: string, theirs: string): void {
    const { connection } = this.host;
    if (id === this.#comparison && connection.isBehind && theirs === this.#digest) connection.setBehind(false);
  }
}
