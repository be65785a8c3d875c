// Z29, Z31: marks, and the traits that work only once.
import { phrase, unitRef } from "../../../engine/phrase.ts";
import { note } from "../../../engine/report.ts";
import type { Play } from "../../../engine/ruleset.ts";
import { moraleCheck, passes } from "../checks.ts";
import type { Mark, State, Unit } from "../state.ts";
import { ucrOf } from "../status.ts";
import type { Effect, Trait } from "./catalog.ts";
import type { Attack } from "./conditions.ts";
import { multiplierOf, nameOfSource, spentIn, traitsOn } from "./figures.ts";
import { FIGURES, type Kind, timesOf } from "./vocabulary.ts";

const BASE_DIFFICULTY = 10;

/** An effect that leaves a mark. */
export interface Gift {
  trait: Trait;
  effect: Effect;
}

export const isUsed = ({ on }: Effect): boolean => on === "friend" || on === "enemy";

/** A unit's effects for one kind of receiver whose conditions hold, in the order in which they are given. */
export function giftsFor(
  state: State,
  owner: Unit,
  receiver: Unit,
  on: "hit" | "friend" | "enemy",
  attack?: Attack,
): Gift[] {
  if (!state.wideTraits) return [];
  return traitsOn(state, owner).flatMap((trait) =>
    trait.effects
      .filter((effect) => effect.on === on && (effect.holds?.(owner, receiver, { state, attack }) ?? true))
      .map((effect) => ({ trait, effect })),
  );
}

export function putMark(state: State, unit: Unit, mark: Mark, play: Play): void {
  const others = (unit.marks ?? []).filter(
    ({ kind, trait, effect }) => kind !== mark.kind || trait !== mark.trait || effect !== mark.effect,
  );
  unit.marks = [...others, mark];
  play.report(
    note(
      phrase("celesia.report.marked", { unit: unitRef(unit.id), name: nameOfSource(state, mark), round: mark.until }),
    ),
  );
}

function markFrom(state: State, owner: Unit, receiver: Unit, { trait, effect: { written, index } }: Gift): Mark {
  const figures: Mark["figures"] = {};
  for (const name of FIGURES) {
    const amount = written[name];
    const times = name === "range" ? undefined : timesOf(written, name);
    if (amount !== undefined) figures[name] = amount * multiplierOf(state, trait, times, owner, receiver) || 0;
  }
  const until = state.round + (written.rounds ?? 1) - 1;
  const grants = written.grants && { grants: [...written.grants] };
  return { kind: trait.kind, trait: trait.id, effect: index, by: owner.id, until, figures, ...grants };
}

export function giveMarks(state: State, owner: Unit, receiver: Unit, gifts: readonly Gift[], play: Play): void {
  for (const gift of gifts) {
    const mark = markFrom(state, owner, receiver, gift);
    if (gift.effect.written.resist && passes(moraleCheck(state, receiver), BASE_DIFFICULTY + ucrOf(owner), play))
      play.report(
        note(phrase("celesia.report.resisted", { unit: unitRef(receiver.id), name: nameOfSource(state, mark) })),
      );
    else putMark(state, receiver, mark, play);
  }
}

export function spend(state: State, unit: Unit, kind: Kind, trait: string): void {
  if (spentIn(unit, kind, trait) === undefined)
    unit.spent = [...(unit.spent ?? []), { kind, trait, round: state.round }];
}

/** An attack begins the one round of each trait that works once and has no `use` to begin it. */
export function spendOnAttack(state: State, unit: Unit): void {
  if (!state.wideTraits) return;
  for (const { kind, id, once, effects } of traitsOn(state, unit))
    if (once && !effects.some(isUsed)) spend(state, unit, kind, id);
}

/** Called once a new round has its number. */
export function fadeMarks({ round }: State, unit: Unit): void {
  if (!unit.marks?.some(({ until }) => until < round)) return;
  unit.marks = unit.marks.filter(({ until }) => until >= round);
}
