// Returning fire and countering a spell. Each spends an action, so it is weighed against the best other use of that.
import { covers, type Remit } from "../../../engine/commander.ts";
import type { Choice, Question } from "../../../engine/ruleset.ts";
import { isHidden } from "../field.ts";
import type { CrusadeOrder } from "../index.ts";
import { type Character, characterOf, type State, type Unit, unitOf } from "../state.ts";
import { unitWith } from "../status.ts";
import { exchange, oneSided } from "./appraisal.ts";
import { bestAttack } from "./attacks.ts";
import { bestSpell } from "./characters.ts";
import { stanceOf } from "./duties.ts";
import { Lookout, ofFriend } from "./intelligence.ts";
import { EVEN } from "./matchup.ts";

/** What a sorcerer who casts from hiding is taken to have. */
const ORDINARY_SORCERY = 2;

function returnsFire(state: State, unit: Unit, shooter: Unit): boolean {
  if (stanceOf(state, unit) === "escape") return false;
  const own = ofFriend(state, unit);
  const theirs = new Lookout(state, unit.army).estimate(shooter);
  const gain = exchange(own, theirs, EVEN) + oneSided(theirs.bonus, own, 1);
  return !bestAttack(state, unit, gain).advice;
}

/** Any counter stops the spell, so it falls to whoever gives up least by it. */
function whoCounters(state: State, rivals: Character[], caster: Character, target: Unit): string | undefined {
  const cover = unitWith(state, caster);
  const sorcery = cover && isHidden(state, cover) ? ORDINARY_SORCERY : (caster.sorcery ?? 0);
  let least = oneSided(sorcery, ofFriend(state, target), 0);
  let chosen;
  const gainBySkill = new Map<number | null, number>();
  for (const rival of rivals) {
    const gain = gainBySkill.get(rival.sorcery) ?? bestSpell(state, rival).gain;
    gainBySkill.set(rival.sorcery, gain);
    if (gain > least) continue;
    least = gain;
    chosen = rival.id;
  }
  return chosen;
}

export function answer(state: State, remit: Remit, order: CrusadeOrder, question: Question): Choice | undefined {
  const asked = question.options.filter(({ by }) => covers(remit, by.kind, by.id));
  if (asked.length === 0) return undefined;
  if (order.order === "shoot")
    return returnsFire(state, unitOf(state, order.target), unitOf(state, order.unit)) || undefined;
  if (order.order !== "cast") return undefined;
  const rivals = asked.map(({ by }) => characterOf(state, by.id));
  return whoCounters(state, rivals, characterOf(state, order.character), unitOf(state, order.target));
}
