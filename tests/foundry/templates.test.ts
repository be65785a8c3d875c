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
