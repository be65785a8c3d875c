import en from "../../lang/en.json";
import { isRecord } from "../engine/schema.ts";
import type { Dictionary } from "./narrator.ts";

/** For the command line. In Foundry the words come from the user's own language. */
export const english: Dictionary = {
  language: "en",
  wordsFor(key) {
    const words = key
      .split(".")
      .reduce<unknown>((node, step) => (isRecord(node) ? node[step] : undefined), en.BATTLELINE);
    return typeof words === "string" ? words : undefined;
  },
};
