// One user's browser tab, through reloads: what they do, what they are shown, and what befalls their connection.
import { ruleFor } from "../../../src/engine/order.ts";
import { Fault } from "../../../src/engine/phrase.ts";
import { refsOf } from "../../../src/engine/state.ts";
import { cardContext } from "../../../src/present/cards/card.ts";
import { menuFor, nameOfAim } from "../../../src/present/orders/menu.ts";
import { Perspective } from "../../../src/present/perspective.ts";
import { pieceContext } from "../../../src/present/pieces.ts";
import { pendingText, statusOf } from "../../../src/present/status/status.ts";
import { headerOf } from "../../../src/present/tracker/header.ts";
import { userAt } from "../../../src/referee/table.ts";
import { english } from "../../../src/text/english.ts";
import { Narrator } from "../../../src/text/narrator.ts";
import { words } from "./markup.ts";
import { Tab } from "./tab.ts";

function only(items, isWanted, name) {
  const found = items?.find(isWanted);
  if (!found) throw new Error(`This user is not shown "${name}".`);
  return found;
}

export class Seat {
  /** The notifications that this user has had, besides the answers to their own requests. */
  told = [];
  /** Who may see a card under this user's roll mode. */
  audience;

  constructor(
    private readonly simulation,
    readonly userId,
  ) {
    this.tab = new Tab(simulation, this);
  }

  get battle() {
    return this.tab.world.battles[this.tab.table.battleId];
  }

  perspectiveOf(battle) {
    const { table } = this.tab;
    return new Perspective(battle, table, userAt(table, this.userId), english);
  }

  get seen() {
    return this.perspectiveOf(this.battle);
  }

  get status() {
    return statusOf(this.seen, this.tab.connection.isBehind);
  }

  /** The words at the top of the tracker, buttons included. */
  get header() {
    return words("tracker/header", { ...this.status, ...headerOf(this.seen), isGM: this.seen.user.isGM });
  }

  get pending() {
    return [...this.tab.station.courier.pending.values()].map(({ action }) => pendingText(this.seen, action));
  }

  /** The words of each card that this user can read, prompts included. */
  get cards() {
    const { messages, battles } = this.tab.world;
    return messages
      .filter(({ flags, audience }) => flags && (audience?.whisper.includes(this.userId) ?? true))
      .map(({ flags }) => words("card", cardContext(flags, this.perspectiveOf(battles[flags.battle]))));
  }

  /** The unit, character or army that this user knows by that name. */
  ref(name) {
    const { seen } = this;
    return only(refsOf(seen.state), (ref) => seen.sees(ref) && seen.name(ref) === name, name);
  }

  piece(name) {
    return pieceContext(this.seen, this.ref(name));
  }

  command(name, label) {
    const { seen } = this;
    return only(menuFor(seen, this.ref(name)), (command) => seen.say(command.label) === label, label);
  }

  #inWords(battle, text) {
    const found = this.tab.world.battles[battle];
    return (found ? this.perspectiveOf(found) : new Narrator(english)).say(text);
  }

  tell(battle, text) {
    this.told.push(this.#inWords(battle, text));
  }

  /** Sends a request and lets no time pass. Gives the promise of its reply. */
  start(action, battle = this.battle) {
    return this.tab.station.courier.send(battle, action).catch((error) => {
      if (error instanceof Fault) return { refusal: error.reason };
      throw error;
    });
  }

  /** Sends a request and lets the table come to rest. Gives the words of the refusal, if there is one. */
  async ask(action, battle = this.battle) {
    const answer = this.start(action, battle);
    await this.simulation.settle();
    const { refusal, notice } = await answer;
    if (notice) this.tell(battle.id, notice);
    return refusal && this.#inWords(battle.id, refusal);
  }

  give(order, more = {}) {
    return this.ask({ kind: "give", order, ...more });
  }

  /** As `ask`, but throws if it is refused. */
  async does(action) {
    const refusal = await this.ask(action);
    if (refusal) throw new Error(refusal);
  }

  /** Gives or declares an order from the menu, by the words on its buttons. `fields` are what the GM's review adds. */
  order(name, label, target?, fields = {}) {
    const { seen } = this;
    const { open } = this.command(name, label);
    const { order } = only(open, ({ aim }) => !target || nameOfAim(seen, aim) === target, target ?? label);
    const declares =
      seen.table.settings.declareFirst && !seen.user.isGM && !ruleFor(seen.battle.rules, order.order).immediate;
    return this.does({ kind: declares ? "declare" : "give", order: { ...order, ...fields } });
  }

  /** Presses the prompt's first Roll button. */
  roll() {
    const { prompt } = this.status;
    const { place } = only(prompt?.dice, ({ mayRoll, rolled }) => mayRoll && !rolled, "Roll");
    return this.does({ kind: "roll", job: prompt.job, place });
  }

  answer(label) {
    const { job, question } = this.status.prompt;
    const options = question && [...question.options, { label: question.decline, index: null }];
    return this.does({ kind: "answer", job, option: only(options, (one) => one.label === label, label).index });
  }

  undo() {
    return this.does({ kind: "jump", to: this.battle.log.undoKey });
  }

  redo() {
    return this.does({ kind: "jump", to: this.battle.log.redoKey });
  }

  /** Posts a player's roll in chat, each of whose dice shows `face`, and lets no time pass. */
  post(formula, face, { whisper = [] } = {}) {
    const dice = [...formula.matchAll(/d(\d+)/g)].map(([, sides]) => ({ sides: Number(sides), faces: [face] }));
    const message = { id: this.simulation.newId(), user: this.userId, formula, dice, whisper };
    void this.tab.modify({ kind: "roll", message });
  }

  type(formula, face, options?) {
    this.post(formula, face, options);
    return this.simulation.settle();
  }

  /**
   * Spoils the next frame of a kind: a message's `type`, or `write`, `claim`, `card`, `removal` or `actor`. The faults are
   * `lose`, `hold`, `twice`, `late` (others overtake it), `stall` (others wait behind it) and `reject`.
   */
  spoil(fault, kind, way = "out") {
    this.tab.lines[way].rules.push({ fault, kind });
  }

  untilHeld() {
    return this.simulation.clock.run(() => this.tab.lines.in.held.length + this.tab.lines.out.held.length > 0);
  }

  // What follows lets no time pass either.

  letThrough() {
    for (const { held } of Object.values(this.tab.lines)) for (const pass of held.splice(0)) pass();
  }

  close() {
    this.tab.isClosed = true;
    this.simulation.server.leave(this.tab);
  }

  reload() {
    this.close();
    this.tab = new Tab(this.simulation, this);
  }

  cutOff() {
    this.simulation.server.leave(this.tab);
    this.tab.connection.setBehind(true);
  }

  reconnect() {
    const { server } = this.simulation;
    server.join(this.tab);
    this.tab.online = server.online;
    this.tab.station.onReconnected();
  }
}
