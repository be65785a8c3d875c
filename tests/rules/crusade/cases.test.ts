import { expect, test } from "vitest";
import cases from "../../cases/crusade.json";
import { inEnglish, play } from "../../support/battles.ts";

test.each(cases.map((one) => [`${one.rules.join(", ")}: ${one.name}`, one]))(
  "%s",
  (_name, { battle, expect: expected }) => {
    const { ruleset, state, refused } = play(battle);
    expect(refused ? { refused } : ruleset.summary(state)).toMatchObject(expected);
    expect(refused && !expected.refused ? inEnglish(refused.reason, state) : undefined).toBeUndefined();
  },
);
