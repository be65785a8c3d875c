import { expect, test } from "vitest";
import { shareColumns } from "../../src/present/tracker/columns.ts";

test.each([
  [[0, 0, 0], 4, [1, 2, 1]],
  [[6, 2, 0], 4, [2, 1, 1]],
  [[12, 16, 8], 7, [2, 3, 2]],
  [[0, 40, 0], 7, [1, 5, 1]],
])("zones with %j units share %i columns as %j", (loads, columns, shares) => {
  expect(shareColumns(loads, columns)).toEqual(shares);
});
