import { expect, test } from "vitest";
import { displayFor } from "../../src/displays/index.ts";
import { HOSTS } from "../browser/support/hosts.ts";

const { fields, presets } = displayFor("crusade").hostNumbers;
const NONE = undefined;

test.each(
  Object.entries({
    "fate-core-official": [4, 3, 0, NONE, 3, 4, 2, 1, NONE],
    pf1: [3, 4, 2, NONE, NONE, NONE, NONE, NONE, NONE],
    swade: [3, 5, 1, NONE, 3, 4, 3, NONE, 1],
    worldbuilding: [2, 1, NONE, 3, NONE, NONE, NONE, NONE, NONE],
  }),
)("the preset for %s reads what the sheet has, and nothing else", (system, numbers) => {
  const { character } = HOSTS[system];
  const actor = { items: [], ...character, _source: character };
  expect(fields.map((field) => presets[system][field]?.read(actor)?.value)).toEqual(numbers);
});
