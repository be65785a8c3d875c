// C4
import * as v from "valibot";
import { characterRef, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { note } from "../../engine/report.ts";
import type { Order } from "../../engine/ruleset.ts";
import { timeRunsOut } from "../../engine/scenario/clock.ts";
import { fight } from "./melee.ts";
import type { Character, CrusadeRule, State, Unit } from "./state.ts";
import { isAble, isCommander, isEngaged, isFighting, unitWith } from "./status.ts";
import { weatherOf } from "./weather.ts";

export const UNIT_ROUND: Readonly<Unit["thisRound"]> = {
  acted: false,
  melee: false,
  bombarded: false,
  shaken: false,
  favored: false,
  moraleLost: 0,
};
export const CHARACTER_ROUND: Readonly<Character["thisRound"]> = { acted: false, hunted: false };
export const newRound = (): State["thisRound"] => ({
  diceRolled: false,
  generalsRolled: false,
  favor: null,
  melees: [],
});

/** Field by field, so that only what differs becomes a stored change. `Object.assign` would be 3% of a forecast. */
function refreshAll({ units, characters }: State): void {
  for (const { thisRound } of units) {
    thisRound.acted = false;
    thisRound.melee = false;
    thisRound.bombarded = false;
    thisRound.shaken = false;
    thisRound.favored = false;
    thisRound.moraleLost = 0;
  }
  for (const { thisRound } of characters) {
    thisRound.acted = false;
    thisRound.hunted = false;
  }
}

const EndRound = v.object({});

export const endRound: CrusadeRule<typeof EndRound> = {
  schema: EndRound,
  refusal: () => undefined,
  headline: ({ round }) => phrase("crusade.headline.endRound", { round }),

  resolve(state, _order, play) {
    if (timeRunsOut(state)) return;
    const weatherBefore = weatherOf(state);
    state.round += 1;
    state.thisRound = newRound();
    refreshAll(state);
    const weather = weatherOf(state);
    if (weather !== weatherBefore) play.report(note(phrase(`crusade.report.weather.${weather}`)));
  },
};

function hasSomethingToDo(state: State, character: Character): boolean {
  if (character.thisRound.acted || !isAble(state, character)) return false;
  const unit = unitWith(state, character);
  const fights = unit && isEngaged(unit) && (unit.leadsFromFront || !isCommander(state, character));
  return character.sorcery !== null || fights === true;
}

/** The units that have not acted, and the sorcerers and fighters who could. */
export function yetToAct(state: State): Ref[] {
  return [
    ...state.units.filter((unit) => isFighting(unit) && !unit.thisRound.acted).map(({ id }) => unitRef(id)),
    ...state.characters.filter((character) => hasSomethingToDo(state, character)).map(({ id }) => characterRef(id)),
  ];
}

/**
 * A fight for each engagement that can still have one this round. Each takes one side's action, and a unit with a
 * single enemy is asked first, which keeps a unit that faces several free for the one that only it can fight.
 */
export function openFights(state: State): Order[] {
  const ready = state.units.filter((unit) => isFighting(unit) && !unit.thisRound.acted);
  const open = new Map(
    ready.map((unit) => [
      unit.id,
      unit.engagedWith.filter((target) => !fight.refusal(state, { unit: unit.id, target })),
    ]),
  );
  const fights: Order[] = [];
  for (;;) {
    const [next] = [...open].filter(([, targets]) => targets.length > 0).sort(([, a], [, b]) => a.length - b.length);
    const target = next?.[1][0];
    if (!next || target === undefined) return fights;
    const [unit] = next;
    fights.push({ order: "fight", unit, target });
    open.delete(unit);
    open.set(target, open.get(target)?.filter((other) => other !== unit) ?? []);
  }
}
