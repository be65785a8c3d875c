import { expect, test } from "vitest";
import additions from "../../cases/crusade-additions.json";
import scenarios from "../../cases/scenarios.json";
import { inEnglish, play } from "../../support/battles.ts";

const cases = [...additions, ...scenarios.filter(({ battle }) => battle.ruleset === "crusade")];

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
    expect(texts.filter((text) => /[{}]|\b(crusade|scenario)\.\w/.test(text))).toEqual([]);
  },
);
