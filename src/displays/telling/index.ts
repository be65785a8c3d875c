// Kept apart from the displays, since only cards and the log need it.
import { celesiaTelling } from "../celesia/telling.ts";
import { crusadeTelling } from "../crusade/telling.ts";
import type { Telling } from "./clause.ts";
import { common } from "./common.ts";

const withCommon = (own: Telling): Telling => ({
  ...own,
  headlines: { ...common.headlines, ...own.headlines },
  notes: { ...common.notes, ...own.notes },
});

const TELLINGS: Record<string, Telling> = { celesia: withCommon(celesiaTelling), crusade: withCommon(crusadeTelling) };

export const tellingOf = ({ id }: { id: string }): Telling => TELLINGS[id] ?? common;
