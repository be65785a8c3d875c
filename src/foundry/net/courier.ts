// Carries this tab's requests to the writer, and sees that each is answered once.
import { phrase } from "../../engine/phrase.ts";
import type { Battle } from "../../referee/battle.ts";
import { displacedRequests } from "../../referee/races.ts";
import type { Action, BattleRequest } from "../../referee/requests.ts";
import { userAt } from "../../referee/table.ts";
import { serial } from "../platform/serial.ts";
import type { Claim } from "./claim.ts";
import type { Host } from "./host.ts";
import type { Reply } from "./messages.ts";
import type { Writer } from "./writer.ts";

/** How long the writer may keep silent, in milliseconds. One that is at work on a request says so each time it comes. */
const PATIENCE = 2000;
const MOST_SILENCES = 4;
const MOST_SENDINGS = 60;

type Outcome = Reply | "silent" | "busy";

export class Courier {
  /** What this tab has asked for and has had no answer to, by request. */
  readonly pending = new Map<string, BattleRequest & { action: Action }>();
  /** Each request is repeated until it is answered, so two that were under way at once could arrive in either order. */
  readonly #inTurn = serial();
  readonly #sent = new Set<string>();
  readonly #awaited = new Map<string, { received(): void; finish(outcome: Outcome): void; recheck(): void }>();

  constructor(
    private readonly host: Host,
    private readonly claim: Claim,
    private readonly writer: Writer,
    private readonly onPending: () => void,
  ) {}

  /** Asks for something, about the battle as this user saw it. */
  async send(seen: Battle, action: Action): Promise<Reply> {
    const { host } = this;
    const request = {
      id: host.services.newId(),
      battle: seen.id,
      head: seen.log.head,
      action,
      audience: host.audience(),
    };
    this.#sent.add(request.id);
    this.pending.set(request.id, request);
    this.onPending();
    try {
      return await this.#inTurn(() => this.#deliver(request));
    } finally {
      this.pending.delete(request.id);
      this.onPending();
    }
  }

  onReceipt(id: string): void {
    this.#awaited.get(id)?.received();
  }

  onReply(id: string, reply: Reply): void {
    this.#awaited.get(id)?.finish(reply);
  }

  /** If a writer has left or been replaced, there is no use in waiting on for it. */
  recheck(): void {
    for (const awaited of this.#awaited.values()) awaited.recheck();
  }

  reportDisplaced(before: Battle, after: Battle): void {
    for (const [request, order] of displacedRequests(before, after)) {
      if (this.#sent.has(request)) this.host.tell("warn", after.id, phrase("authority.displaced", { order }));
    }
  }

  async #deliver(request: BattleRequest): Promise<Reply> {
    const { host, claim } = this;
    host.connection.checkUpToDate();
    const { damage } = host.battle(request.battle);
    if (damage) return { refusal: damage };
    if (host.activeGm() === undefined) return { refusal: phrase("authority.noGm") };

    let silences = 0;
    let outcome: Outcome | undefined;
    for (let sendings = 0; sendings < MOST_SENDINGS && silences < MOST_SILENCES; sendings++) {
      const battle = host.battle(request.battle);
      const silent = outcome === "silent";
      if (claim.isEligible(battle) && (silent || claim.lacksWriter(battle))) {
        const claiming = this.writer.takeOver(battle.id, { amongRivals: silent });
        // Once the request is out it may have been stored, so a claim that fails must not look like a refusal.
        await (sendings === 0 ? claiming : claiming.catch(() => undefined));
      }
      const user = userAt(host.table(), host.userId);
      outcome = await (user && claim.isWriter(host.battle(battle.id))
        ? this.writer.carryOut(request, user)
        : this.#sendOnce(request, silent));
      if (typeof outcome === "object" && !outcome.again) return outcome;
      if (outcome === "busy") continue;
      // The writer may have stored it, and then been lost before it could answer.
      if (host.battle(battle.id).hasTraceOf(request.id)) return {};
      if (host.connection.isBehind) return { refusal: phrase("connection.dropped") };
      if (outcome === "silent") silences += 1;
    }
    return { refusal: phrase("authority.timeOut") };
  }

  #sendOnce(request: BattleRequest, takeOver: boolean): Promise<Outcome> {
    const { host, claim } = this;
    return new Promise((resolve) => {
      let receiver: string | null | undefined;
      const finish = (outcome: Outcome) => {
        stopWaiting();
        this.#awaited.delete(request.id);
        resolve(outcome);
      };
      const stopWaiting = host.after(PATIENCE, () => finish(receiver === undefined ? "silent" : "busy"));
      this.#awaited.set(request.id, {
        finish,
        received: () => (receiver = host.findBattle(request.battle)?.record.writer),
        recheck() {
          const battle = host.findBattle(request.battle);
          const lost =
            battle && receiver !== undefined && (claim.lacksWriter(battle) || battle.record.writer !== receiver);
          if (!battle || lost || host.connection.isBehind) finish({ again: true });
        },
      });
      host.emit({ type: "request", request, takeOver });
    });
  }
}
