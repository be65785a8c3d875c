// C4, C15: engagements, and the foes that last only as long as they do.
import { characterRef, phrase } from "../../engine/phrase.ts";
import { graveNote, note } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { type Character, type State, type Unit, unitOf } from "./state.ts";
import { isAble, isEngaged, unitWith } from "./status.ts";

export function engage(unit: Unit, enemy: Unit): void {
  if (unit.engagedWith.includes(enemy.id)) return;
  unit.engagedWith.push(enemy.id);
  enemy.engagedWith.push(unit.id);
}

function dropLostFoes(state: State, play: Play): void {
  for (const fighter of state.characters) {
    if (!fighter.foe) continue;
    if (isAble(state, fighter) && unitWith(state, fighter)?.engagedWith.includes(fighter.foe.unit)) continue;
    fighter.foe = null;
    play.report(note(phrase("crusade.report.foeLost", { character: characterRef(fighter.id) })));
  }
}

export function disengage(state: State, unit: Unit, play: Play): void {
  if (!isEngaged(unit)) return;
  for (const id of unit.engagedWith) {
    const enemy = unitOf(state, id);
    enemy.engagedWith = enemy.engagedWith.filter((other) => other !== unit.id);
    if (enemy.flankers.includes(unit.id)) enemy.flankers = enemy.flankers.filter((other) => other !== unit.id);
  }
  unit.engagedWith = [];
  if (unit.flankers.length > 0) unit.flankers = [];
  dropLostFoes(state, play);
}

export function putDown(state: State, character: Character, play: Play): void {
  if (character.down) return;
  character.down = true;
  play.report(graveNote(phrase("crusade.report.down", { character: characterRef(character.id) })));
  dropLostFoes(state, play);
}
