// One direction of a tab's connection. It keeps frames in order, unless a test spoils one.
import { NOTHING_STARTED } from "./clock.ts";

const LATENCY = 5;
const LATE = 300;

export class Line {
  /** Each takes the next frame of its kind. */
  rules = [];
  held = [];
  #freeAt = 0;

  constructor(private readonly clock) {}

  carry(frame, deliver) {
    const index = this.rules.findIndex(({ kind }) => kind === frame.kind);
    const fault = index < 0 ? undefined : this.rules.splice(index, 1)[0].fault;
    const { clock } = this;
    const pass = () => deliver(fault === "reject" ? { ...frame, rejected: true } : frame);
    if (fault === "hold") this.held.push(pass);
    if (fault === "late" || fault === "twice") clock.after(LATE, pass);
    if (fault === "hold" || fault === "late" || fault === "lose") return NOTHING_STARTED;
    this.#freeAt = Math.max(this.#freeAt, clock.now + (fault === "stall" ? 10 * LATE : LATENCY));
    clock.after(this.#freeAt - clock.now, pass);
    return NOTHING_STARTED;
  }
}
