import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../module.json";
import { readPack } from "../../scripts/packs/compile.js";
import { fieldsOf } from "../../src/engine/fields.ts";
import { readBattleFile } from "../../src/files/battle-file.ts";
import { READY_BATTLES, rulePageId, rulesJournalId, SYSTEMS_WITH_PACKS } from "../../src/files/troops.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { play } from "../support/battles.ts";

const packs = await Promise.all(
  manifest.packs.map(async (pack) => ({ ...pack, documents: await readPack(`dist/battleline/${pack.path}`) })),
);
const documentsOf = (name) => packs.find((pack) => pack.name === name).documents;
const isShipped = (path) => existsSync(path.replace(/^modules\//, "dist/"));
const COLLECTIONS = { Actor: "actors", JournalEntry: "journal", RollTable: "tables", Macro: "macros" };

test("packs have names and paths of their own, and only an Actor pack has a system", () => {
  expect(new Set(packs.flatMap(({ name, path }) => [name, path])).size).toBe(2 * packs.length);
  expect(packs.filter(({ type }) => type === "Actor").map(({ system }) => system)).toEqual(SYSTEMS_WITH_PACKS);
  expect(packs.filter(({ type, system }) => type !== "Actor" && system)).toEqual([]);
  expect(manifest.packFolders[0].packs).toEqual(packs.map(({ name }) => name));
});

test.each(packs)("every document of $name has its key, a proper id and the oldest stamp", ({ type, documents }) => {
  const check = (document, prefix) => {
    expect(document._id).toMatch(/^[A-Za-z0-9]{16}$/);
    expect(document).toMatchObject({
      _key: prefix + document._id,
      name: expect.stringMatching(/\S/),
      _stats: { coreVersion: "13.341" },
    });
    if (document.img) expect([document.img, isShipped(document.img)]).toEqual([document.img, true]);
  };
  expect(documents.length).toBeGreaterThan(1);
  for (const document of documents) {
    const collection = document._key.startsWith("!folders") ? "folders" : COLLECTIONS[type];
    check(document, `!${collection}!`);
    for (const part of ["pages", "results"])
      for (const embedded of document[part] ?? []) check(embedded, `!${collection}.${part}!${document._id}.`);
  }
});

describe.each(SYSTEMS_WITH_PACKS)("the troops for %s", (system) => {
  const actorsOf = ({ id }) => documentsOf(`troops-${system}`).filter(({ type }) => type === `battleline.${id}Unit`);

  test.each(RULESETS)("are at least 30 units of $id that can each take the field", (ruleset) => {
    const known = [ruleset.schemas.unit, ruleset.schemas.character].flatMap((schema) =>
      fieldsOf(schema).map(({ name }) => name),
    );
    expect(actorsOf(ruleset).length).toBeGreaterThanOrEqual(30);
    for (const {
      name,
      prototypeToken,
      system: { notes, leaderName, ...unit },
    } of actorsOf(ruleset)) {
      const army = (id) => ({ id, general: id, characters: [{ ...unit, id }], units: [{ ...unit, id, leader: id }] });
      expect(
        play({ format: 1, ruleset: ruleset.id, setup: { armies: [army("a"), army("b")] } }).state.units,
      ).toHaveLength(2);
      expect([name, Object.keys(unit).filter((field) => !known.includes(field))]).toEqual([name, []]);
      expect([notes.length > 20, isShipped(prototypeToken.texture.src), prototypeToken.actorLink]).toEqual([
        true,
        true,
        false,
      ]);
      expect(Boolean(leaderName)).toBe(ruleset.id === "celesia");
    }
  });

  test("have every quality of every Crusade type, and the Matinga at base Morale 12", () => {
    const units = actorsOf({ id: "crusade" });
    expect(new Set(units.map(({ system: unit }) => `${unit.type} ${unit.quality}`)).size).toBe(16);
    expect(units.find(({ name }) => name === "Matinga Warband").system).toMatchObject({
      baseMorale: 12,
      traits: ["weatherproof"],
    });
  });
});

test.each(RULESETS)(
  "the journal of $id has a page for each rule, and as many rulings as its specification",
  ({ id }) => {
    const rules = readFileSync(`docs/rules/${id}.md`, "utf8")
      .split(/^\*\*(?=[CZ]\d+ )/m)
      .slice(1);
    const { pages } = documentsOf("rules").find(({ _id }) => _id === rulesJournalId(id));
    const short = rules.filter((rule, index) => {
      const page = pages.find(({ _id }) => _id === rulePageId(index + 1));
      expect(page.name.split(" ")[0]).toBe(rule.split(" ")[0]);
      return page.text.content.split("Ruling.").length < rule.split("Ruling:").length;
    });
    expect([pages.length, short.map((rule) => rule.split(" ")[0])]).toEqual([rules.length, []]);
  },
);

test("each face of a table's die has one text result", () => {
  for (const { formula, results } of documentsOf("tables")) {
    const faces = results.flatMap(({ range: [from], weight }) =>
      Array.from({ length: weight }, (_face, index) => from + index),
    );
    expect(faces).toEqual(Array.from({ length: Number(formula.slice(2)) }, (_face, index) => index + 1));
    expect(results.every(({ type, description }) => type === "text" && description)).toBe(true);
  }
});

test.each(RULESETS.flatMap(({ id }) => READY_BATTLES[id].map((kind) => `${id}-${kind}`)))(
  "%s is a clean battle file",
  (name) => {
    const { warnings, start, ruleset } = readBattleFile(readFileSync(`dist/battleline/library/battles/${name}.json`));
    expect([warnings, name.startsWith(ruleset.id), start.units.every(({ img }) => isShipped(img))]).toEqual([
      [],
      true,
      true,
    ]);
  },
);
