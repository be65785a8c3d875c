// Making, editing and starting drafts.
import type { Display } from "../../displays/display.ts";
import { checkPieces } from "../../engine/limits.ts";
import { bothOf, idFrom } from "../../engine/muster.ts";
import type { Fields, Plan, PlannedArmy, Ruleset } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { draftRecord } from "../../files/record.ts";
import { serial } from "../platform/serial.ts";
import { houseRulesJson } from "../platform/settings.ts";
import { say } from "../platform/words.ts";
import { create, draftAt, write } from "./store.ts";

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

export const keepUsedHouseRules = ({ houseRules }: Display, plan: Plan): void =>
  houseRules?.keepUsed(plan, houseRulesJson(houseRules));

/** Each edit reads the plan that the one before it stored, however fast they come. */
const inTurn = serial();

export function editDraft(id: string, edit: (plan: Plan) => void): Promise<void> {
  return inTurn(async () => {
    const draft = draftAt(id);
    const plan = draft.readPlan();
    edit(plan);
    checkPieces(bothOf(plan.setup.armies), bothOf(draft.plan.setup.armies));
    keepUsedHouseRules(draft.display, plan);
    await write(id, { plan: JSON.stringify(read(draft.rules.schemas.plan, plan)) });
  });
}

export function startDraft(id: string): Promise<void> {
  return inTurn(async () => {
    const { rules, plan } = draftAt(id);
    await write(id, { start: JSON.stringify(rules.start(plan)) });
  });
}
