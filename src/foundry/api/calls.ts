// The calls of the API that change or open something.
import { formOf, OrderSchema } from "../../engine/order.ts";
import { Fault, phrase, RefSchema } from "../../engine/phrase.ts";
import { DiceSchema } from "../../engine/replay.ts";
import type { Order } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import type { Battle } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { sendRequest } from "../net/this-tab.ts";
import { launch } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { openWindow } from "../ui/open-window.ts";
import { battleFor, inWords } from "./caller.ts";

function checkIsGm(): void {
  if (!game.user.isGM) throw new Fault(phrase("authority.gmOrder"));
}

async function sceneCommands() {
  checkIsGm();
  return import("../scene/commands.ts");
}

/** A hotbar button reports a double click as two calls. In milliseconds. */
const DOUBLE_CLICK = 500;
let lastPrepared = { order: "", at: -Infinity };

function isSecondPress(order: string): boolean {
  const earlier = lastPrepared;
  lastPrepared = { order, at: performance.now() };
  return earlier.order === order && lastPrepared.at - earlier.at < DOUBLE_CLICK;
}

const promised = <Result>(work: () => Promise<Result>): Promise<Result> =>
  Promise.resolve()
    .then(work)
    .catch((error: unknown) => Promise.reject(inWords(error)));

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

export const calls = {
  createBattle: (file: unknown, { start = true, replay = false } = {}): Promise<string> =>
    promised(async () => {
      checkIsGm();
      return (await import("../apps/transfer.ts")).createFromFile(file, { start, replay });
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
  /** With nothing on the table, what a GM wants is the list of battles. */
  openTracker: (): void => launch(() => openWindow(game.user.isGM && !activeBattle() ? "battles" : "tracker")),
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
