import en from "../../lang/en.json";
import planning from "../../lang/planning.json";
import { isRecord } from "../engine/schema.ts";
import type { Dictionary } from "./narrator.ts";

const lookUp = (words: unknown, key: string) =>
  key.split(".").reduce<unknown>((node, step) => (isRecord(node) ? node[step] : undefined), words);

/** For the command line. In Foundry the words come from the user's own language. */
export const english: Dictionary = {
  language: "en",
  wordsFor(key) {
    const words = lookUp(en.BATTLELINE, key) ?? lookUp(planning.BATTLELINE, key);
    return typeof words === "string" ? words : undefined;
  },
};
