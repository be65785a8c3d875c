// `game.modules.get("battleline").api` (docs/api.md). Users' macros call this, so it only ever grows.
import { formOf, OrderSchema } from "../engine/order.ts";
import { Fault, phrase, RefSchema } from "../engine/phrase.ts";
import { DiceSchema } from "../engine/replay.ts";
import type { Order } from "../engine/ruleset.ts";
import { isRecord, read } from "../engine/schema.ts";
import { piecesOf } from "../engine/state.ts";
import { menuFor } from "../present/menu.ts";
import type { Battle } from "../referee/battle.ts";
import { inPlainWords, type Wording } from "../text/fault-words.ts";
import { openBattleline } from "./apps/entrances.ts";
import { perspectiveOf } from "./hosts/table.ts";
import { sendRequest } from "./net/this-tab.ts";
import { dictionary, launch, narrator } from "./platform/words.ts";
import { archived } from "./storage/archive.ts";
import { activeBattle } from "./storage/directory.ts";
import { battleAt } from "./storage/store.ts";
import { openWindow } from "./ui/open-window.ts";

function checkIsGm(): void {
  if (!game.user.isGM) throw new Fault(phrase("authority.gmOrder"));
}

async function sceneCommands() {
  checkIsGm();
  return import("./scene/commands.ts");
}

/** A hotbar button reports a double click as two calls. In milliseconds. */
const DOUBLE_CLICK = 500;
let lastPrepared = { order: "", at: -Infinity };

function isSecondPress(order: string): boolean {
  const earlier = lastPrepared;
  lastPrepared = { order, at: performance.now() };
  return earlier.order === order && lastPrepared.at - earlier.at < DOUBLE_CLICK;
}

/** A caller gets a plain Error whose message is the reason in words. */
function inWords(error: unknown, about?: Pick<Wording, "scopes" | "subject">): unknown {
  if (!(error instanceof Fault)) return error;
  return new Error(narrator.say(inPlainWords(error.reason, { ...about, dictionary, typed: true })));
}

const promised = <Result>(work: () => Promise<Result>): Promise<Result> =>
  Promise.resolve()
    .then(work)
    .catch((error: unknown) => Promise.reject(inWords(error)));

function atOnce<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw inWords(error);
  }
}

/** A player reaches only the battle on the table. */
function battleFor(id: string | undefined): Battle {
  const active = game.settings.get("battleline", "activeBattle");
  if (id !== undefined && id !== active && !game.user.isGM) throw new Fault(phrase("authority.gmOrder"));
  if (id === undefined && !activeBattle()) throw new Fault(phrase("tracker.empty"));
  const shelved = game.user.isGM ? archived().find((one) => one.id === id) : undefined;
  if (shelved) throw new Fault(phrase("api.archived", { name: shelved.name }));
  return battleAt(id ?? active);
}

function stateOf(battle: Battle) {
  const seen = perspectiveOf(battle);
  const summary = structuredClone(battle.rules.summary(seen.state));
  for (const { ref } of piecesOf(seen.state)) {
    const list = summary[ref.kind === "unit" ? "units" : "characters"];
    const piece = isRecord(list) ? list[ref.id] : undefined;
    if (isRecord(piece)) piece.name = seen.name(ref);
    if (isRecord(list) && !seen.sees(ref)) Reflect.deleteProperty(list, ref.id);
  }
  return { id: battle.id, name: battle.name, ruleset: battle.rules.id, waiting: battle.queue.length > 0, ...summary };
}

/** A slip in an order is named here, where the names that its writer gave to new units are at hand. */
function checkFields({ rules }: Battle, order: Order): void {
  try {
    read(formOf(rules, order), order);
  } catch (error) {
    throw inWords(error, { scopes: [rules.id], subject: order });
  }
}

function step(id: string | undefined, direction: "undoKey" | "redoKey"): Promise<void> {
  return promised(async () => {
    const battle = battleFor(id);
    const to = battle.log[direction];
    if (to !== undefined) await sendRequest(battle, { kind: "jump", to });
  });
}

export const api = {
  createBattle: (file: unknown, { start = true, replay = false } = {}): Promise<string> =>
    promised(async () => {
      checkIsGm();
      return (await import("./apps/transfer.ts")).createFromFile(file, { start, replay });
    }),

  getState: (battleId?: string) => atOnce(() => stateOf(battleFor(battleId))),

  getOrders: (piece: unknown, battleId?: string) =>
    atOnce(() => {
      const [seen, ref] = [perspectiveOf(battleFor(battleId)), read(RefSchema, piece)];
      if (!seen.has(ref)) throw new Fault(phrase("orders.notInBattle"));
      return menuFor(seen, ref).flatMap(({ open }) => open.map(({ order }) => order));
    }),

  giveOrder: (written: unknown, battleId?: string): Promise<void> =>
    promised(() => {
      const { dice, ...order } = read(OrderSchema, written);
      const battle = battleFor(battleId);
      checkFields(battle, order);
      return sendRequest(battle, {
        kind: "give",
        order,
        dice: dice === undefined ? undefined : read(DiceSchema, dice, ["dice"]),
      });
    }),

  undo: (battleId?: string): Promise<void> => step(battleId, "undoKey"),
  redo: (battleId?: string): Promise<void> => step(battleId, "redoKey"),

  // The rest stand for buttons, so what goes wrong is shown and not thrown.
  openTracker: openBattleline,
  openTroops: (): void =>
    launch(() => {
      checkIsGm();
      return openWindow("troops");
    }),
  layBattlefield: (): void => launch(async () => (await sceneCommands()).layBattlefield()),
  battleFromScene: (): void => launch(async () => (await sceneCommands()).battleFromScene()),
  deploy: (): void => launch(async () => (await sceneCommands()).deployUnits()),

  /** Opens the tracker with one of a unit's, character's or army's orders chosen. One that needs no target is given. */
  prepareOrder(actor: unknown, command: string): void {
    launch(async () => {
      const ref = read(RefSchema, actor);
      const battle = activeBattle();
      if (!battle || !perspectiveOf(battle).has(ref)) throw new Fault(phrase("orders.notInBattle"));
      if (!isSecondPress(JSON.stringify([ref, command]))) await openWindow("tracker", { select: ref, command });
    });
  },
};
