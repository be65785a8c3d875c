// Making, editing and starting drafts.
import type { Display } from "../../displays/display.ts";
import { checkPieces } from "../../engine/limits.ts";
import { bothOf, idFrom } from "../../engine/muster.ts";
import type { Fields, Plan, PlannedArmy, Ruleset } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { draftRecord } from "../../files/record.ts";
import type { Book } from "../../plans/house-rules/book.ts";
import { bringUpToDate, isOutdated } from "../../plans/house-rules/uses.ts";
import { Draft, type Stored } from "../../referee/battle.ts";
import { isRaced, stampAfter } from "../../referee/races.ts";
import { writeQueue } from "../platform/connection.ts";
import { notify, say } from "../platform/words.ts";
import { changeBook, tellOfLosses, worldBook } from "./house-rules.ts";
import { allStored, create, draftAt, write } from "./store.ts";

/** A plan with these armies, and empty ones in the places that they leave. */
export function newPlan(rules: Ruleset, armies: PlannedArmy[] = [], options: Fields = {}): Plan {
  const taken = armies.map(({ id }) => id);
  const both = ["attacker", "defender"].map(
    (side, index) =>
      armies[index] ?? { id: idFrom(side, taken, side), name: say(`setup.defaultName.${side}`), units: [] },
  );
  return read(rules.schemas.plan, { options, setup: { armies: both } });
}

export const createDraft = (name: string, rules: Ruleset, plan = newPlan(rules)): Promise<string> =>
  create(name, draftRecord(rules, plan));

export const keepUsedHouseRules = (display: Display, plan: Plan): void =>
  tellOfLosses(bringUpToDate(display, worldBook(display), plan));

/** Each edit reads the plan that the one before it stored, however fast they come. */
const inTurn = writeQueue();

/** Those of this tab's edits. */
const ownStamps = new Set<string>();

export function editDraft(id: string, edit: (plan: Plan) => void): Promise<void> {
  return inTurn(async () => {
    const draft = draftAt(id);
    const plan = draft.readPlan();
    edit(plan);
    checkPieces(bothOf(plan.setup.armies), bothOf(draft.plan.setup.armies));
    keepUsedHouseRules(draft.display, plan);
    const json = JSON.stringify(read(draft.rules.schemas.plan, plan));
    if (json === draft.record.plan) return;
    const stamp = stampAfter(draft, foundry.utils.randomID());
    ownStamps.add(stamp);
    await write(id, { plan: json, stamp });
  });
}

/** A plan is stored whole, so of two GMs who edit it at the same moment the later one wins. */
export function reportOverwritten(before: Draft, after: Stored | undefined): void {
  if (after instanceof Draft && ownStamps.has(before.record.stamp) && isRaced(before, after))
    notify("warn", say("setup.overwritten", { name: after.name }));
}

/** The draft, once the edits that are on their way have been stored. */
export const editedDraft = (id: string): Promise<Draft> => inTurn(async () => draftAt(id));

export function startDraft(id: string): Promise<void> {
  return inTurn(async () => {
    const draft = draftAt(id);
    const edited = draft.readPlan();
    keepUsedHouseRules(draft.display, edited);
    const plan = read(draft.rules.schemas.plan, edited);
    await write(id, { plan: JSON.stringify(plan), start: JSON.stringify(draft.rules.start(plan)) });
  });
}

/** Changes the world's house rules, and then each draft's copy of them, which its forecast and its file go by. */
export async function changeHouseRules<Change extends { book: Book }>(
  display: Display,
  change: (book: Book) => Change,
): Promise<Change> {
  const changed = await changeBook(display, change);
  const drafts = allStored().filter(
    (found) => found instanceof Draft && found.display === display && isOutdated(changed.book, found.plan),
  );
  await Promise.all(drafts.map(({ id }) => editDraft(id, () => undefined)));
  return changed;
}
