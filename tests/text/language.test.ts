import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ENGLISH as en } from "../../src/text/english.ts";

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(ts|hbs)$/.test(path) && !path.startsWith("practice"))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"));
const found = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, key]) => key));
const exists = (key) => key.split(".").reduce((node, step) => node?.[step], en.BATTLELINE) !== undefined;

test("every key that the source or a template spells out is in lang/en", () => {
  const source = textsIn("src");
  const keys = [
    ...found([...source, ...textsIn("templates")], /"BATTLELINE\.([\w.]+)"/g),
    ...found(source, /\b(?:phrase|say|words|term|refuse)\(\s*"([\w.]+)"[,)]/g),
    ...found(source, /"((?:crusade|celesia)\.[\w.]+)"/g),
    ...found(source, /\bbecause\(\s*"(\w+)"/g).map((why) => `celesia.refusal.${why}`),
    ...found(source, /\brefuse(?:Unit|Character)\(\s*"(\w+)"/g).map((why) => `crusade.refusal.${why}`),
    ...["crusade", "celesia"].flatMap((ruleset) =>
      found(textsIn(`src/displays/${ruleset}`), /\b(?:graveM|m)ark\("(\w+)"/g).map((name) => `${ruleset}.mark.${name}`),
    ),
  ];
  expect(keys.length).toBeGreaterThan(400);
  expect(keys.filter((key) => !exists(key))).toEqual([]);
});

test("no template has words of its own", () => {
  const words = textsIn("templates").flatMap(
    (text) =>
      text
        .replace(/\{\{.*?\}\}/gs, "")
        .replace(/<.*?>/gs, "")
        .match(/\p{L}+/gu) ?? [],
  );
  expect(words).toEqual([]);
});

/** A key that is put together in the source, as a pattern. Each part that varies must be a word that the project has. */
function patternsIn(source) {
  const templates = found(source, /`(?=([\w.]*(?:\$\{[^}`]*\}[\w.]*)+)`)/g).map((text) =>
    text.replace(/^BATTLELINE\./, ""),
  );
  // Forms look for their labels under any scope.
  const scoped = ["field.${}", "hint.${}", "blank.${}", "choice.${}.${}"].flatMap((tail) =>
    [1, 2, 3].map((depth) => "${}.".repeat(depth) + tail),
  );
  return [...templates, ...scoped]
    .filter((text) => /[a-z]\.|\.[a-z]/i.test(text.replaceAll(/\$\{[^}]*\}/g, "")))
    .map(
      (text) =>
        new RegExp(
          `^${text
            .replaceAll(/\$\{[^}]*\}/g, "#")
            .replaceAll(".", "\\.")
            .replaceAll("#", "([\\w-]+)")}$`,
        ),
    );
}

test("every key in lang/en is used", () => {
  const texts = [...textsIn("src"), ...textsIn("templates")];
  const troops = readdirSync("packs/troops").map((name) => readFileSync(`packs/troops/${name}`, "utf8"));
  const vocabulary = new Set([...texts, ...troops].flatMap((text) => text.match(/\w+/g)));
  const spelled = new Set(found(texts, /"(?:BATTLELINE\.)?([\w.]+)"/g));
  const patterns = patternsIn(texts);
  const keysIn = (node, path) =>
    typeof node === "string" || "other" in node
      ? [path.join(".")]
      : Object.entries(node).flatMap(([step, inner]) => keysIn(inner, [...path, step]));
  const isBuilt = (key) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => vocabulary.has(part.replace(/Form$/, "")) || vocabulary.has(part)),
    );
  expect(keysIn(en.BATTLELINE, []).filter((key) => !spelled.has(key) && !isBuilt(key))).toEqual([]);
});
