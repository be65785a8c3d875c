// The orders that need more than a target: what their forms ask for, and offer.
import { characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import { paragraph } from "../../engine/traits/sentences.ts";
import { learningTerms } from "../../rules/celesia/aftermath.ts";
import { tacticsKnownTo, unlessSuits } from "../../rules/celesia/choices.ts";
import type { CelesiaOrder } from "../../rules/celesia/index.ts";
import { isSpare } from "../../rules/celesia/reforming.ts";
import { leaderOf, type State, type Unit, unitOf } from "../../rules/celesia/state.ts";
import { traitIds, traitName } from "../../rules/celesia/traits/catalog.ts";
import { sentencesOf } from "../../rules/celesia/traits/telling.ts";
import type { Kind } from "../../rules/celesia/traits/vocabulary.ts";
import type { OrderForm } from "../display.ts";

export const ASKED: Partial<Record<CelesiaOrder["order"], string[]>> = {
  split: ["name", "leader", "soldiers"],
  learn: ["tactic", "boon"],
};

function splitForm(state: State, unit: Unit): OrderForm {
  const leader = state.characters
    .filter((character) => isSpare(character, unit.army))
    .map(({ id, leadership }) => ({
      value: id,
      label: phrase("celesia.orderForm.split.leader", { name: characterRef(id), leadership }),
    }));
  return {
    intro: phrase("celesia.orderForm.split.intro", { unit: unitRef(unit.id), soldiers: unit.soldiers }),
    choices: { leader },
  };
}

function learnForm(state: State, unit: Unit): OrderForm {
  const { hasRoom, ...difficulties } = learningTerms(state, unit);
  const unknown = (kind: Kind, known: readonly string[]) =>
    traitIds(state, kind)
      .filter((id) => !known.includes(id))
      .map((id) => ({
        value: id,
        label: traitName(state, kind, id),
        hint: paragraph(sentencesOf(state, kind, id, unit)),
        unsuited: kind === "tactics" && unlessSuits(state, { ...unit, tactics: [id] }, id) !== undefined,
      }));
  const values = { unit: unitRef(unit.id), leader: characterRef(unit.leader), ...difficulties };
  return {
    intro: phrase(hasRoom ? "celesia.orderForm.learn.intro" : "celesia.orderForm.learn.noRoom", values),
    choices: { tactic: unknown("tactics", tacticsKnownTo(unit)), boon: unknown("boons", leaderOf(state, unit).boons) },
  };
}

export function formOf(state: State, order: CelesiaOrder): OrderForm | undefined {
  if (order.order === "split") return splitForm(state, unitOf(state, order.unit));
  return order.order === "learn" ? learnForm(state, unitOf(state, order.unit)) : undefined;
}
