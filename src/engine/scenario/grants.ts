// S6: `grant` and `revoke`.
import * as v from "valibot";
import { armyRef, phrase, reasonAgainst, unitRef, type Value } from "../phrase.ts";
import { note } from "../report.ts";
import type { Play, Rule } from "../ruleset.ts";
import { atLeast, idOf, idOr } from "../schema.ts";
import { type BattleState, byId } from "../state.ts";
import { unlessInPlay } from "./overrules.ts";
import type { Grant } from "./schema.ts";
import type { Stage, WholeTrait } from "./stage.ts";

type GrantOrder = ({ unit: string } | { army: string }) & {
  trait: string | WholeTrait;
  rank?: number;
  rounds?: number;
};

export const traitName = ({ traits }: Stage, state: BattleState, trait: string): Value =>
  traits.nameOf(state, trait) ?? trait;

const idOfTrait = ({ trait }: GrantOrder) => (typeof trait === "string" ? trait : trait.id);

function give(stage: Stage, state: BattleState, id: string, grant: Grant, play: Play): void {
  const { trait, rank = 1, until } = grant;
  const name = traitName(stage, state, trait);
  const values = { unit: unitRef(id), trait: rank > 1 ? phrase("scenario.ranked", { trait: name, rank }) : name };
  if (stage.traits.isOwn(state, id, trait)) return play.report(note(phrase("scenario.report.hasTrait", values)));
  const unit = byId(state.units, id);
  unit.grants = [...without(unit.grants, trait), { ...grant }];
  const told =
    until === undefined
      ? phrase("scenario.report.granted", values)
      : phrase("scenario.report.grantedUntil", { ...values, round: until });
  play.report(note(told));
  stage.traits.changed?.(state, id, play);
}

const without = (grants: readonly Grant[] | undefined, trait: string): Grant[] =>
  (grants ?? []).filter((grant) => grant.trait !== trait).map((grant) => ({ ...grant }));

function takeBack(stage: Stage, state: BattleState, id: string, trait: string, play: Play): void {
  const unit = byId(state.units, id);
  unit.grants = without(unit.grants, trait);
  const values = { unit: unitRef(id), trait: traitName(stage, state, trait) };
  if (stage.presenceOf(state, id) === "inPlay") play.report(note(phrase("scenario.report.grantEnds", values)));
  stage.traits.changed?.(state, id, play);
}

/** For the start of a round. */
export function endGrants(stage: Stage, state: BattleState, play: Play): void {
  for (const unit of state.units) {
    if (!unit.grants) continue;
    for (const { trait, until = Infinity } of unit.grants) {
      if (until < state.round) takeBack(stage, state, unit.id, trait, play);
    }
  }
}

export function grantRule(stage: Stage): Rule<BattleState, GrantOrder> {
  const { traits } = stage;
  const terms = { trait: idOr(traits.schema), rank: v.optional(atLeast(1)), rounds: v.optional(atLeast(1)) };
  return {
    schema: [v.object({ unit: idOf("unit"), ...terms }), v.object({ army: idOf("army"), ...terms })],
    headline: (_state, order) =>
      phrase("scenario.headline.grant", { subject: "unit" in order ? unitRef(order.unit) : armyRef(order.army) }),

    refusal(state, order) {
      const { trait, rank = 1 } = order;
      const id = idOfTrait(order);
      const trial = typeof trait === "string" ? state : { ...state, options: structuredClone(state.options) };
      return (
        ("unit" in order ? unlessInPlay(stage, state, order.unit) : undefined) ??
        (typeof trait === "string" ? undefined : reasonAgainst(() => traits.learn(trial, trait, ["trait"]))) ??
        (traits.nameOf(trial, id) === undefined ? phrase("scenario.unknown.trait", { id }) : undefined) ??
        traits.refusal(trial, id, rank)
      );
    },

    resolve(state, order, play) {
      const { trait, rank = 1, rounds } = order;
      if (typeof trait !== "string") traits.learn(state, structuredClone(trait), ["trait"]);
      const grant: Grant = { trait: idOfTrait(order) };
      if (traits.ranked) grant.rank = rank;
      if (rounds !== undefined) grant.until = state.round + rounds - 1;
      for (const { id, army } of state.units) {
        const gains = "unit" in order ? id === order.unit : army === order.army;
        if (gains && stage.presenceOf(state, id) === "inPlay") give(stage, state, id, grant, play);
      }
    },
  };
}

const Revoke = v.object({ unit: idOf("unit"), trait: v.string() });

export const revokeRule = (stage: Stage): Rule<BattleState, v.InferOutput<typeof Revoke>> => ({
  schema: Revoke,
  headline: (_state, { unit }) => phrase("scenario.headline.revoke", { unit: unitRef(unit) }),
  refusal: (state, { unit, trait }) =>
    byId(state.units, unit).grants?.some((grant) => grant.trait === trait)
      ? undefined
      : phrase("scenario.refusal.noGrant", { unit: unitRef(unit), trait: traitName(stage, state, trait) }),
  resolve: (state, { unit, trait }, play) => takeBack(stage, state, unit, trait, play),
});
