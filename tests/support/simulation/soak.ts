// Seeded play at a table where everything goes wrong: users press at the same moment, on stale screens, over a bad network.
import { offersFor } from "../../../src/engine/order.ts";
import { refsOf } from "../../../src/engine/state.ts";
import { turnOf } from "../../../src/engine/turn.ts";
import { Control } from "../../../src/referee/control.ts";
import { SWITCHES, userAt } from "../../../src/referee/table.ts";
import { waitingOrder } from "../../../src/referee/waiting.ts";

const needs = new WeakMap();

function needOf(battle) {
  if (!needs.has(battle)) needs.set(battle, waitingOrder(battle)?.need);
  return needs.get(battle);
}

function answerOf(battle, { oneOf, between }) {
  const [{ id: job }] = battle.queue;
  const need = needOf(battle);
  if (!need || between(1, 12) === 1) return { kind: "cancel", job };
  if (need.kind === "dice") return { kind: "roll", job, place: need.from + between(0, need.checks.length - 1) };
  if (need.kind === "shares") return { kind: "divide", job, shares: null };
  return { kind: "answer", job, option: oneOf([null, 0]) };
}

function gmActionOf({ log, state, declarations, rules }, { oneOf }) {
  const ids = declarations.map(({ id }) => id);
  const army = oneOf(state.armies).id;
  const last = log.played.at(-1);
  return oneOf([
    { kind: "jump", to: log.undoKey ?? "start" },
    { kind: "jump", to: log.redoKey ?? log.head },
    { kind: "hand", piece: { kind: "unit", id: oneOf(state.units).id }, user: oneOf(["ann", "bo", null]) },
    { kind: "delegate", armies: oneOf([[], [], [army]]) },
    rules.rules.endRound ? { kind: "give", order: { order: "endRound" } } : { kind: "markReady", army, ready: true },
    last ? { kind: "amend", entry: last.key, order: { ...last.order, modifier: 1 } } : { kind: "skipOpening" },
    ...(ids.length > 0 ? ["reveal", "resolve", "resolve"].map((kind) => ({ kind, ids })) : []),
    ...(ids.length > 0 ? ["withdraw", "reorder"].map((kind) => ({ kind, id: oneOf(ids), by: -1 })) : []),
  ]);
}

/** Something that this user might press, going by their own copy of the battle. */
function actionOf({ battle, tab: { table }, userId }, random) {
  const { oneOf, between } = random;
  const { rules, state } = battle;
  const user = userAt(table, userId);
  if (battle.queue.length > 0 && between(1, 6) > 1) return answerOf(battle, random);
  if (state.over && !user.isGM) return undefined;
  if (user.isGM && (state.over || between(1, 4) === 1)) return gmActionOf(battle, random);
  if (user.isGM && battle.opening) return oneOf([{ kind: "skipOpening" }, { kind: "give", order: battle.opening }]);
  if (turnOf(rules, state, "sealed") && between(1, 2) === 1)
    return { kind: "markReady", army: oneOf(state.armies).id, ready: true };

  const control = new Control(battle, table);
  const own = refsOf(state).filter((ref) => control.commands(user, ref));
  for (let tries = 0; tries < 3 && own.length > 0; tries++) {
    const open = offersFor(rules, state, oneOf(own)).filter(({ refusal }) => !refusal);
    const kind = table.settings.declareFirst && !user.isGM && between(1, 4) > 1 ? "declare" : "give";
    if (open.length > 0) return { kind, order: oneOf(open).order };
  }
  return undefined;
}

function befall(table, seats, { oneOf, between }) {
  const [seat, gm] = [oneOf(seats), oneOf(seats.filter(({ userId }) => ["gm", "assistant"].includes(userId)))];
  const mend = () =>
    seat.tab.isClosed || between(1, 2) === 1 ? seat.reload() : seat.tab.isConnected || seat.reconnect();
  const mendLater = () => table.clock.after(oneOf([20, 500, 5000]), mend);
  oneOf([
    () => seat.spoil(oneOf(["twice", "late", "lose", "stall"]), "request", oneOf(["in", "out"])),
    () => gm.spoil(oneOf(["twice", "late", "lose"]), oneOf(["reply", "received", "pong"])),
    () => gm.spoil(oneOf(["reject", "stall"]), oneOf(["write", "claim"])),
    () => gm.spoil("stall", oneOf(["write", "card"]), oneOf(["in", "out"])),
    () => gm.reload(),
    () => (seat.close(), mendLater()),
    () => (seat.cutOff(), mendLater()),
    () => table.server.store({ kind: "setting", key: oneOf(SWITCHES), value: between(0, 1) === 1 }),
  ])();
}

/** Takes one step, and lets no time pass. `onReply` gets each request with its reply. */
export function step(table, seats, random, onReply) {
  const { oneOf, between } = random;
  const seat = oneOf(seats);
  if (between(1, 12) === 1) return befall(table, seats, random);
  if (seat.tab.isClosed) return seat.reload();
  if (seat.tab.connection.isBehind && between(1, 4) === 1) return seat.reload();
  const mayType = seat.tab.table.settings.acceptChatRolls && ["ann", "bo"].includes(seat.userId);
  const sides = mayType && needOf(seat.battle)?.checks?.[0].sides;
  if (sides && between(1, 2) === 1) return seat.post(`1d${sides}`, between(1, sides));
  const action = actionOf(seat, random);
  if (!action) return step(table, seats, random, onReply);
  const answer = seat.start(action);
  const id = [...seat.tab.station.courier.pending.keys()].at(-1);
  void answer.then((reply) => onReply({ id, action }, reply));
}
