import { readRoster } from "../../src/files/roster/read.ts";
import { rulesetFor } from "../../src/rules/index.ts";
import { english } from "../../src/text/english.ts";
import { inEnglish } from "./battles.ts";

export const styleOf = (ruleset = "crusade", side) => ({ ruleset: rulesetFor(ruleset), dictionary: english, side });

/** What a text comes to, with its faults and warnings in words. */
export function roster(text, ruleset, side) {
  const { faults, warnings, ...newcomers } = readRoster(text, styleOf(ruleset, side));
  const inWords = (findings) => findings.map((finding) => inEnglish(finding));
  return { ...newcomers, faults: inWords(faults), warnings: inWords(warnings) };
}
