import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Helpers are global, and win over a value of the same name. Fate Core Official has one called `expanded`.
test("no template shows a value by a bare name, which a game system's helper could take over", () => {
  const paths = readdirSync("templates", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".hbs"));
  const bare = paths.flatMap(
    (path) => readFileSync(`templates/${path}`, "utf8").match(/\{\{(?!else\}|this\})\w+\}\}/g) ?? [],
  );
  expect([paths.length > 0, bare]).toEqual([true, []]);
});

const textsIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"));

const isPrefixed = (name) => /^(battleline($|-)|fa-)/.test(name);

/** Every way in which a class attribute can come out: each `if` with and without its branch. */
function spellingsOf(attribute) {
  const branch = /\{\{#(?:if|unless) [^}]*\}\}(.*?)(?:\{\{else\}\}(.*?))?\{\{\/(?:if|unless)\}\}/.exec(attribute);
  if (!branch) return [attribute.replaceAll(/\{\{.*?\}\}/g, "value")];
  const [whole, ...branches] = branch;
  return branches.flatMap((taken) => spellingsOf(attribute.replace(whole, taken ?? "")));
}

// Systems made from Boilerplate define `.grid`, for one.
test("every class that a template or a script sets has Battleline's prefix", () => {
  const attributes = textsIn("templates", ".hbs").flatMap((text) => [
    ...text.matchAll(/class="((?:\{\{.*?\}\}|[^"{])*)"/g),
  ]);
  const scripted = textsIn("src/foundry", ".ts").flatMap((text) => [
    ...text.matchAll(/(?:class="|className: ["`]|class: "|classList\.(?:add|toggle)\(")([^"`]*)/g),
    ...text.matchAll(/classes: \[(.*?)\]/g),
  ]);
  const names = [...attributes, ...scripted]
    .flatMap(([, text]) => spellingsOf(text))
    .flatMap((text) => text.match(/[^\s",]+/g) ?? []);
  expect(names.length).toBeGreaterThan(400);
  // Fate Core Official looks for this one in every message that has a roll.
  expect([...new Set(names.filter((name) => !isPrefixed(name)))]).toEqual(["dice-total"]);
});

test("the styles name no class without Battleline's prefix, but for Foundry's own", () => {
  const selectors = textsIn("styles", ".css").flatMap((text) =>
    text.replaceAll(/\/\*.*?\*\//gs, "").match(/[^{};]+(?=\{)/g),
  );
  const names = new Set(selectors.flatMap((selector) => selector.match(/(?<=\.)[a-z][\w-]*/gi) ?? []));
  const foundrys = ["application", "theme-dark", "theme-light", "window-content"];
  expect([...names].filter((name) => !isPrefixed(name) && !foundrys.includes(name))).toEqual([]);
});
