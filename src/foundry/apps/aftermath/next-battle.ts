import type { Ref } from "../../../engine/phrase.ts";
import { dismiss } from "../../../engine/muster.ts";
import type { Battle } from "../../../referee/battle.ts";
import { createDraft, newPlan } from "../../storage/drafts.ts";
import { say } from "../../platform/words.ts";

/** Drafts a battle with one army's survivors as its attacker, and gives the draft's id. */
export function draftNextBattle(battle: Battle, armyId: string): Promise<string> {
  const { rules, display, state, receipt } = battle;
  const army = display.aftermath.survivors(state, armyId);
  const emptied: Ref[] = [];
  // Where the GM edited a number on its way to an actor, theirs is the one that carries on.
  for (const { piece, field, value } of receipt?.carried ?? []) {
    const survivor = (piece.kind === "unit" ? army.units : army.characters).find(({ id }) => id === piece.id);
    if (survivor) survivor[field] = value;
    if (survivor && piece.kind === "unit" && value === 0 && field === "soldiers") emptied.push(piece);
  }
  for (const unit of emptied) dismiss(rules, army, unit);
  return createDraft(
    say("aftermath.nextName", { name: battle.name }),
    rules,
    newPlan(rules, [army], battle.readPlan().options),
  );
}
