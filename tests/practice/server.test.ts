import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { io } from "socket.io-client";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { sampleWorld } from "../../src/cli/sample-world.ts";
import { difference, expandObject, merged } from "../../src/practice/objects.ts";
import { World } from "../../src/practice/server/world.ts";
import { startTable } from "../browser/support/server.js";

const table = await startTable();
afterAll(() => table.stop());

async function statusOf(path, headers = {}) {
  const [response] = await once(get(table.url + path, { headers }), "response");
  response.resume();
  return response.statusCode;
}

function connect(user, extraHeaders = {}) {
  const socket = io(table.url, {
    transports: ["websocket"],
    auth: { user },
    reconnection: false,
    forceNew: true,
    extraHeaders,
  });
  onTestFinished(() => void socket.close());
  return socket;
}

/** The world as a restart would find it. */
function saved(tamper = () => {}) {
  const copy = mkdtempSync(join(tmpdir(), "battleline-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(table.folder, copy, { recursive: true });
  tamper(copy);
  return new World(copy, () => expect.unreachable()).data.documents;
}

const runTable = (...args) =>
  spawnSync(process.execPath, ["dist/cli/battleline.js", "table", ...args], { encoding: "utf8", timeout: 20_000 });

test("it serves its page and the module, and only under its own name", async () => {
  expect([await statusOf(""), await statusOf("modules/battleline/module.json")]).toEqual([200, 200]);
  expect([
    await statusOf("", { host: "table.example" }),
    await statusOf("", { origin: "http://table.example" }),
  ]).toEqual([403, 403]);
  expect(await once(connect("gm", { origin: "http://table.example" }), "connect_error")).toHaveLength(1);
});

test("a player cannot change a journal that they do not own", async () => {
  const [{ _id, name }] = saved().JournalEntry;
  const outcome = await connect("player1").emitWithAck("modify", {
    action: "update",
    type: "JournalEntry",
    data: { _id, name: "Mine" },
  });
  expect([outcome.error, saved().JournalEntry[0].name]).toEqual([expect.stringContaining("lacks permission"), name]);
});

test("a chat message is sanitised, and saved before it is answered", async () => {
  const data = { _id: "m", author: "player1", content: '<p class="x" onclick="a()">Hi</p><script>b()</script>' };
  await connect("player1").emitWithAck("modify", { action: "create", type: "ChatMessage", data });
  expect(saved().ChatMessage[0].content).toBe('<p class="x">Hi</p>');
});

test("a change that a crash tore in half is dropped, and those before it are kept", async () => {
  await connect("gm").emitWithAck("modify", { action: "create", type: "Macro", data: { _id: "kept" } });
  const { Macro } = saved((folder) =>
    appendFileSync(join(folder, "changes.jsonl"), '\n{"revision":9,"operation":{"act'),
  );
  expect(Macro).toEqual([{ _id: "kept" }]);
});

const addMacro = (world, _id) => world.apply("gm", { action: "create", type: "Macro", data: { _id } });

test("a damaged line is reported, and the files are kept so that mending it brings everything back", () => {
  const folder = join(table.folder, "torn");
  const first = new World(folder, sampleWorld);
  for (const id of ["a", "b", "c"]) addMacro(first, id);
  const whole = readFileSync(join(folder, "changes.jsonl"), "utf8");
  const torn = whole.replace('"b"', '"b');
  writeFileSync(join(folder, "changes.jsonl"), torn);

  const second = new World(folder, sampleWorld);
  addMacro(second, "d");
  expect(second.damage).toMatchObject({ line: 3, count: 2 });
  const kept = join(second.damage.folder, "changes.jsonl");
  expect(readFileSync(kept, "utf8")).toBe(torn);
  writeFileSync(kept, whole);
  const idsIn = (place) => new World(place, sampleWorld).data.documents.Macro.map(({ _id }) => _id);
  expect([idsIn(folder), idsIn(second.damage.folder)]).toEqual([
    ["a", "d"],
    ["a", "b", "c"],
  ]);
});

test("a change that is refused leaves no line behind, and changes without their world are not deleted", () => {
  const folder = join(table.folder, "refused");
  const world = new World(folder, sampleWorld);
  addMacro(world, "a");
  expect(() => world.apply("gm", { action: "update", type: "Macro", data: { _id: "a", "-=x": 1 } })).toThrow("-=x");
  const reopened = new World(folder, sampleWorld);
  expect(reopened.damage).toBeUndefined();
  addMacro(reopened, "b");
  rmSync(join(folder, "world.json"));
  expect(() => new World(folder, sampleWorld)).toThrow("world.json is missing");
  expect(readFileSync(join(folder, "changes.jsonl"), "utf8")).toContain('"b"');
});

test("a second table on a folder is refused and disturbs nothing, until the first is gone", async () => {
  await connect("gm").emitWithAck("modify", { action: "create", type: "Macro", data: { _id: "before" } });
  const changes = () => readFileSync(join(table.folder, "changes.jsonl"), "utf8");
  const before = changes();
  expect(runTable("--port", "0", "--data", table.folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Another practice table"),
  });
  expect(changes()).toBe(before);
  await table.kill();
  await table.revive();
  expect(saved().Macro).toContainEqual({ _id: "before" });
});

test("expanding keys gives what merging them one by one gives, for 50,000 of them too", () => {
  const path = fc.array(fc.constantFrom("a", "b", "__proto__"), { minLength: 1, maxLength: 3 });
  const value = fc.constantFrom(1, null, [2], {}, { a: 3 }, { b: { a: 4 } });
  fc.assert(
    fc.property(
      fc.dictionary(
        path.map((steps) => steps.join(".")),
        value,
      ),
      (flat) => {
        const oneByOne = Object.entries(flat).reduce(
          (result, [key, held]) =>
            merged(
              result,
              key.split(".").reduceRight((inner, step) => ({ [step]: inner }), held),
            ),
          {},
        );
        expect(JSON.stringify(expandObject(flat))).toBe(JSON.stringify(oneByOne));
      },
    ),
    { seed: 1 },
  );
  const many = Object.fromEntries(Array.from({ length: 50_000 }, (_item, index) => [`entries.k${index}`, index]));
  expect(Object.keys(expandObject(many).entries)).toHaveLength(50_000);
});

test("a port in use and a damaged world are named, and the world is left as it was", () => {
  const folder = join(table.folder, "other");
  mkdirSync(folder);
  expect(runTable("--port", new URL(table.url).port, "--data", folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is in use"),
  });
  writeFileSync(join(folder, "world.json"), "{ torn");
  expect(runTable("--port", "0", "--data", folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not a practice world"),
  });
  expect(readFileSync(join(folder, "world.json"), "utf8")).toBe("{ torn");
});

test("updates merge objects, replace arrays, expand dotted keys and send only differences", () => {
  expect(merged({ a: { b: 1, c: [1, 2] } }, { a: { c: [3], d: null } })).toEqual({ a: { b: 1, c: [3], d: null } });
  expect(expandObject({ "a.b": 1, "a.c": [{ "d.e": 2 }] })).toEqual({ a: { b: 1, c: [{ d: { e: 2 } }] } });
  expect(difference({ a: { b: 1, c: 2 }, d: {} }, { a: { b: 1, c: 3 }, d: {} })).toEqual({ a: { c: 3 } });
});
