// What the writer remembers of each sender, so that a repeat gets the first answer and a flood costs nobody else anything.
import { phrase } from "../../engine/phrase.ts";
import type { TableUser } from "../../referee/table.ts";
import type { Reply } from "./messages.ts";

const REPLIES_KEPT = 500;
const MOST_A_SECOND = 20;

export class Inbox {
  readonly #senders = new Map<string, { replies: Map<string, Promise<Reply>>; arrivals: number[] }>();
  readonly #refusedElsewhere = new Map<string, Reply>();

  /** A refusal leaves no trace in the record, so without this the next writer might carry a late copy out after all. */
  overhear(id: string, reply: Reply): void {
    if (!reply.refusal) return;
    this.#refusedElsewhere.set(id, reply);
    const [oldest] = this.#refusedElsewhere.keys();
    if (this.#refusedElsewhere.size > REPLIES_KEPT && oldest) this.#refusedElsewhere.delete(oldest);
  }

  /** `now` is in milliseconds. */
  answer(id: string, sender: TableUser, now: number, work: () => Promise<Reply>): Promise<Reply> {
    const { replies, arrivals } = this.#senders.get(sender.id) ?? {
      replies: new Map<string, Promise<Reply>>(),
      arrivals: [],
    };
    const known = replies.get(id) ?? this.#refusedElsewhere.get(id);
    if (known) return Promise.resolve(known);

    const recent = arrivals.filter((time) => now - time < 1000);
    // A GM's macro may give orders as fast as it likes.
    const flooding = !sender.isGM && recent.length >= MOST_A_SECOND;
    const reply = flooding
      ? Promise.resolve<Reply>({ refusal: phrase("authority.tooFast", { most: MOST_A_SECOND }) })
      : work();
    this.#senders.set(sender.id, { replies, arrivals: flooding ? recent : [...recent, now] });
    replies.set(id, reply);
    const [oldest] = replies.keys();
    if (replies.size > REPLIES_KEPT && oldest) replies.delete(oldest);
    void reply.then(({ again }) => again && replies.delete(id));
    return reply;
  }
}
