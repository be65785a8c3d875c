import { expect, test } from "vitest";
import wide from "../cases/celesia-wide.json";
import celesia from "../cases/celesia.json";
import additions from "../cases/crusade-additions.json";
import crusade from "../cases/crusade.json";
import scenarios from "../cases/scenarios.json";
import { inEnglish, play } from "../support/battles.ts";

const cases = [...crusade, ...additions, ...celesia, ...wide, ...scenarios];

test.each(cases.map((one) => [`${one.rules.join(", ")}: ${one.name}`, one]))(
  "%s",
  (_name, { battle, expect: expected }) => {
    const { ruleset, state, refused, steps } = play(battle);
    expect(refused ? { refused } : ruleset.summary(state)).toMatchObject(expected);
    expect(refused && !expected.refused ? inEnglish(refused.reason, state) : undefined).toBeUndefined();

    const lines = steps.flatMap(({ headline, report }) => [
      headline,
      ...report.flatMap((line) => line.text ?? line.causes ?? []),
    ]);
    const texts = [...lines, ...(refused ? [refused.reason] : [])].map((line) => inEnglish(line, state));
    expect(texts.filter((text) => /[{}]|\b(crusade|celesia\w*|traits|scenario)\.\w/.test(text))).toEqual([]);
  },
);
