// What the sheets of a draft's linked pieces said when it read them. It is kept in a flag beside the battle's record.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import type { PlannedArmy } from "../../engine/ruleset.ts";
import { valueAt } from "../../engine/value-at.ts";
import { isSame } from "../../plans/aftermath/sheets.ts";
import { wholeArmies } from "../../plans/draft/arrivals.ts";
import { type Reader, Readings, readingsAfter } from "../../plans/draft/sheets.ts";
import { narrator } from "../platform/words.ts";
import { draftAt } from "../storage/store.ts";
import { actorAt } from "./lookup.ts";
import { readCharacter } from "./numbers.ts";
import { unitValues } from "./unit-model.ts";

const PATH = "flags.battleline.readings";
const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), Readings), {});

export const readerOfSheets = (display: Display): Reader => ({
  display,
  narrator,
  sheetOf(kind, uuid) {
    const actor = actorAt(uuid);
    if (!actor) return undefined;
    const values = kind === "unit" ? unitValues(display, actor) : readCharacter(display, actor).values;
    return { ...values, name: actor.name, img: actor.img };
  },
});

export const readingsOf = (battleId: string): Readings => v.parse(Stored, valueAt(game.journal.get(battleId), PATH));

/** Call this after a draft's armies have been edited. All who were not in them `before` count as just read. */
export async function noteReadings(draftId: string, before: readonly PlannedArmy[] = []): Promise<void> {
  const { display, rules, plan } = draftAt(draftId);
  const kept = readingsOf(draftId);
  const json = JSON.stringify(readingsAfter(readerOfSheets(display), kept, before, wholeArmies(rules, plan)));
  if (!isSame(JSON.parse(json), kept))
    await game.journal.get(draftId)?.update(foundry.utils.expandObject({ [PATH]: json }));
}
