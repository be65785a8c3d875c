import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
const proseOf = (page: string) => readFileSync(page, "utf8").replaceAll(/^```.*?^```/gms, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const docs = filesIn("docs").filter((path) => /\.\w+$/.test(path));
const links = ["README.md", "LICENSE.md", ...docs.filter((path) => path.endsWith(".md"))].flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test("every relative link leads to a file, and to a heading that it has", () => {
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("every page, picture and example is linked from another page", () => {
  expect(docs.filter((path) => !links.some(({ page, target }) => target === path && page !== path))).toEqual([]);
});
