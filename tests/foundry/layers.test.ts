import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => join("src", path));

/** Dynamic and type-only imports too, which the linter's search for circles passes over. */
const importsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, path]) =>
    join(dirname(file), path),
  );

function circleAmong(nodes, neighboursOf) {
  const cleared = new Set();
  function search(node, path) {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return undefined;
    const circle = neighboursOf(node).reduce((found, next) => found ?? search(next, [...path, node]), undefined);
    cleared.add(node);
    return circle;
  }
  return nodes.reduce((found, node) => found ?? search(node, []), undefined);
}

test("the search finds a circle", () => {
  expect(circleAmong(["a"], (node) => ({ a: ["b"], b: ["c"], c: ["b"] })[node])).toEqual(["b", "c", "b"]);
});

test("no files of the module import each other in a circle", () => {
  const own = files.filter((file) => /^src.(foundry|referee|present|plans|displays)/.test(file));
  expect(own.length).toBeGreaterThan(100);
  expect(circleAmong(own, (file) => importsOf(file).filter((other) => own.includes(other)))).toBeUndefined();
});

test("src/foundry has at most four loose files", () => {
  expect(readdirSync("src/foundry").filter((name) => name.endsWith(".ts")).length).toBeLessThanOrEqual(4);
});
