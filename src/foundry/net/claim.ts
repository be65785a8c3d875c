// One GM's browser tab writes a battle: the last to claim it. A user id is not enough, since one GM can have two tabs.
import type { Battle } from "../../referee/battle.ts";
import { userAt } from "../../referee/table.ts";
import type { Host } from "./host.ts";

const PINGS = 2;
const WAIT_FOR_PONG = 1500;

export class Claim {
  readonly #tab: string;
  /** By battle, what to do when its writer answers. */
  readonly #listeners = new Map<string, () => void>();

  constructor(private readonly host: Host) {
    this.#tab = `${host.userId}.${host.services.newId()}`;
  }

  #claimantOf({ record }: Battle): string | undefined {
    return record.writer?.split(".")[0];
  }

  isWriter(battle: Battle): boolean {
    return battle.record.writer === this.#tab && !this.host.connection.isBehind && !battle.damage;
  }

  /** Whether this tab could write the battle at all. */
  isEligible(battle: Battle): boolean {
    const { host } = this;
    return userAt(host.table(), host.userId)?.isGM === true && !host.connection.isBehind && !battle.damage;
  }

  lacksWriter(battle: Battle): boolean {
    const claimant = userAt(this.host.table(), this.#claimantOf(battle));
    return !claimant?.active || !claimant.isGM;
  }

  /** Whether the battle has nobody to write it, and this tab's user is the one to step in. */
  isHeir(battle: Battle): boolean {
    return this.lacksWriter(battle) && this.host.activeGm() === this.host.userId;
  }

  /** Whether the last tab to claim the battle was this user's, as it was if they have just reloaded. */
  wasOwn(battle: Battle): boolean {
    return this.#claimantOf(battle) === this.host.userId;
  }

  /** After a silence the active GM takes over, or any GM if it was the active one who kept silent. */
  mayTakeOver(battle: Battle): boolean {
    return [this.host.userId, this.#claimantOf(battle)].includes(this.host.activeGm());
  }

  take(battle: Battle): Promise<void> {
    return this.host.write(battle.id, { writer: this.#tab });
  }

  /** Foundry says nothing when one of a user's two tabs is closed, so the only way to know is to ask. */
  async isWriterSilent({ id, record }: Battle): Promise<boolean> {
    if (this.#listeners.has(id)) return false;
    try {
      for (let ping = 0; ping < PINGS; ping++) if (await this.#ping(id)) return false;
      return this.host.findBattle(id)?.record.writer === record.writer;
    } finally {
      this.#listeners.delete(id);
    }
  }

  #ping(battle: string): Promise<boolean> {
    return new Promise((resolve) => {
      const stopWaiting = this.host.after(WAIT_FOR_PONG, () => resolve(false));
      this.#listeners.set(battle, () => {
        stopWaiting();
        resolve(true);
      });
      this.host.emit({ type: "ping", battle });
    });
  }

  onPing(id: string): void {
    const battle = this.host.findBattle(id);
    if (battle && this.isWriter(battle)) this.host.emit({ type: "pong", battle: id });
  }

  onPong(id: string): void {
    this.#listeners.get(id)?.();
  }
}
