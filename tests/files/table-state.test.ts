import fc from "fast-check";
import { expect, test } from "vitest";
import { chain, Log, START } from "../../src/engine/log.ts";
import { phrase, unitRef } from "../../src/engine/phrase.ts";
import { newJob } from "../../src/engine/queue.ts";
import { readBattle, writeBattleFile } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import { readEntry } from "../../src/files/salvage.ts";
import { exportedFrom, importedRecord } from "../../src/files/table-state.ts";
import { battleFile, faultOf, inEnglish, play, unit } from "../support/battles.ts";

let keys = 0;
const newKey = () => `key${keys++}`;
const USERS = [
  { id: "gm", name: "Gamemaster" },
  { id: "p1", name: "Ann" },
];
const played = play(battleFile([unit("guard")], [unit("foot")], { log: Array(4).fill({ order: "endRound" }) }));
const charge = newJob({
  id: "job",
  batch: "later",
  user: "p1",
  round: 5,
  order: { order: "charge", unit: "guard", target: "foot" },
  headline: phrase("verbatim", { text: "Charge" }),
  origin: "given",
  dice: [null, 6],
});

function sitting({ batches = ["a", "b", "c", "d"], secret = [], undone = 0, ...rest } = {}) {
  const steps = played.steps.map((step, index) => ({ step, batch: batches[index] }));
  const entries = chain(START, steps, newKey).map((entry, index) => ({ ...entry, privateDice: secret[index] }));
  const position = { head: entries.at(-1 - undone).key, tip: entries.at(-1).key };
  const log = new Log(played.start, (key) => entries.find((entry) => entry.key === key), position);
  const signals = { ready: [], picked: null };
  return { log, queue: [], handed: [], signals, hasSkippedOpening: false, declarations: [], ventures: [], ...rest };
}

const exported = (from) => JSON.parse(writeBattleFile({ ...played, ...exportedFrom(from, USERS) }));

function imported(json, users = USERS) {
  const file = readBattle(json);
  const { record, lost } = importedRecord(file, importBattle(file).history, { users, importer: "gm", newKey });
  const [queue, handed, signals] = [record.queue, record.handed, record.cues].map((text) => JSON.parse(text));
  const log = new Log(file.start, (key) => readEntry(record, key), record);
  const said = [...file.warnings, ...lost].map((text) => inEnglish(text));
  return {
    log,
    queue,
    handed,
    signals,
    hasSkippedOpening: record.skipped === log.roundKey,
    declarations: [],
    ventures: [],
    said,
  };
}

const busy = {
  queue: [{ ...charge, asked: [0] }],
  handed: [{ piece: unitRef("guard"), user: "p1" }],
  hasSkippedOpening: true,
  signals: { ready: ["red"], picked: "guard" },
};

test("a battle comes back with its handed pieces, its Skip, its ready marks and its waiting order", () => {
  const again = imported(exported(sitting(busy)));
  expect(again).toMatchObject({
    queue: [{ order: charge.order, user: "p1", dice: [null, 6], asked: [0] }],
    handed: busy.handed,
    hasSkippedOpening: true,
    signals: { round: again.log.roundKey, ready: ["red"], picked: "guard" },
    said: [],
  });
});

test("undo takes back the same orders after an import, and private dice stay private", () => {
  const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
  const undoneBy = ({ log }) => log.since(log.undoKey).length;
  fc.assert(
    fc.property(four(fc.constantFrom("a", "b", "later")), four(fc.boolean()), (batches, secret) => {
      const before = sitting({ ...busy, batches, secret });
      const again = imported(exported(before));
      expect(undoneBy(again)).toBe(undoneBy(before));
      expect(again.log.played.map(({ privateDice }) => !!privateDice)).toEqual(secret);
      expect(exported(again)).toEqual(exported(before));
    }),
    { seed: 1 },
  );
});

test("a table with nothing to keep adds no field to the file", () => {
  expect(exported(sitting())).not.toHaveProperty("table");
});

test("another world's user is found by name, and one who is not there is named", () => {
  const json = exported(sitting(busy));
  expect(imported(json, [{ id: "x9", name: "Ann" }])).toMatchObject({ handed: [{ user: "x9" }], said: [] });
  expect(imported(json, [])).toMatchObject({
    handed: [],
    queue: [{ user: "gm" }],
    said: ["This world has no user “Ann”, so nobody is handed guard."],
  });
});

test("a waiting private roll is whispered to users of the importing world", () => {
  const json = exported(sitting({ queue: [{ ...charge, audience: { whisper: ["gone"], blind: true } }] }));
  expect(imported(json).queue[0].audience).toEqual({ whisper: ["gm"], blind: true });
});

test("what belonged to a round that added orders have ended is dropped, and the waiting order is named", () => {
  const json = exported(sitting(busy));
  json.log.push({ order: "endRound" });
  expect(imported(json)).toMatchObject({
    handed: busy.handed,
    queue: [],
    hasSkippedOpening: false,
    signals: { ready: [], picked: null },
    said: ["An order that was waiting no longer fits the battle, and is left out. Charge."],
  });
});

test("an export says what it leaves out", () => {
  const { leftOut } = exportedFrom(sitting({ undone: 1, declarations: [{}, {}], receipt: {} }), USERS);
  expect(leftOut.map((text) => inEnglish(text))).toEqual([
    "The file leaves out 2 declared orders that are not yet resolved.",
    "The file leaves out the order that was undone.",
    expect.stringContaining("the aftermath was applied"),
  ]);
});

test("a damaged table is named", () => {
  expect(faultOf(() => imported({ ...exported(sitting()), table: { handed: 3 } }))).toContain("table.handed: must be");
});
