import { expect, test } from "vitest";
import celesia from "../cases/celesia.json";
import crusade from "../cases/crusade.json";
import { inEnglish, play } from "../support/battles.ts";

test.each([...crusade, ...celesia].map((one) => [`${one.rules.join(", ")}: ${one.name}`, one]))(
  "%s",
  (_name, { battle, expect: expected }) => {
    const { ruleset, state, refused } = play(battle);
    expect(refused ? { refused } : ruleset.summary(state)).toMatchObject(expected);
    expect(refused && !expected.refused ? inEnglish(refused.reason, state) : undefined).toBeUndefined();
  },
);
