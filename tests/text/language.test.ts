import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import en from "../../lang/en.json";
import planning from "../../lang/planning.json";

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(ts|hbs)$/.test(path) && !path.startsWith("practice"))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"));
const found = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, key]) => key));
const exists = (key) =>
  [en, planning].some(
    ({ BATTLELINE }) => key.split(".").reduce((node, step) => node?.[step], BATTLELINE) !== undefined,
  );

test("every key that the source or a template spells out is in lang/en.json", () => {
  const source = textsIn("src");
  const keys = [
    ...found([...source, ...textsIn("templates")], /"BATTLELINE\.([\w.]+)"/g),
    ...found(source, /\b(?:line|say|words|term|refuse)\(\s*"([\w.]+)"[,)]/g),
    ...found(source, /"((?:crusade|celesia)\.[\w.]+)"/g),
    ...found(source, /\bbecause\(\s*"(\w+)"/g).map((why) => `celesia.refusal.${why}`),
    ...found(source, /\brefuse(?:Unit|Character)\(\s*"(\w+)"/g).map((why) => `crusade.refusal.${why}`),
    ...["crusade", "celesia"].flatMap((ruleset) =>
      found(textsIn(`src/foundry/rulesets/${ruleset}`), /\b(?:graveM|m)ark\("(\w+)"/g).map(
        (name) => `${ruleset}.mark.${name}`,
      ),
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
