// S6, but for grants.
import * as v from "valibot";
import { armyRef, characterRef, type Phrase, phrase, reasonAgainst, type Ref, unitRef } from "../phrase.ts";
import { graveNote, note } from "../report.ts";
import type { PlannedPiece, Rule, Schema } from "../ruleset.ts";
import { idOf, whole } from "../schema.ts";
import { type BattleState, byId, type Piece } from "../state.ts";
import { sideOf } from "./conditions.ts";
import { addPoints } from "./objectives.ts";
import { StanceSchema } from "./schema.ts";
import { armysOwn } from "./secrets.ts";
import { detached } from "./snapshot.ts";
import type { Stage } from "./stage.ts";

type RuleOf<Form extends v.GenericSchema> = Rule<BattleState, v.InferOutput<Form>>;

const about = (key: string, unit: string) => phrase(key, { unit: unitRef(unit) });

export const unlessInPlay = (stage: Stage, state: BattleState, unit: string): Phrase | undefined =>
  stage.presenceOf(state, unit) === "inPlay" ? undefined : about("scenario.refusal.notInPlay", unit);

const Score = v.object({ army: idOf("army"), points: whole });

export const score: RuleOf<typeof Score> = {
  schema: Score,
  headline: (_state, { army }) => phrase("scenario.headline.score", { army: armyRef(army) }),
  refusal: () => undefined,
  resolve: (state, { army, points }, play) => addPoints(state, army, points, play),
};

interface Arrive {
  army: string;
  characters: PlannedPiece[];
}

export function arriveRule(stage: Stage, character: Schema<PlannedPiece>): Rule<BattleState, Arrive> {
  const bring = (state: BattleState, { army, characters }: Arrive) =>
    characters.forEach((written, index) => stage.arrive(state, army, written, ["characters", index]));
  return {
    schema: v.object({ army: idOf("army"), characters: v.pipe(v.array(character), v.nonEmpty()) }),
    headline: (_state, { army }) => phrase("scenario.headline.arrive", { army: armyRef(army) }),
    refusal: (state, order) => reasonAgainst(() => bring({ ...state, characters: [...state.characters] }, order)),
    resolve(state, order, play) {
      bring(state, structuredClone(order));
      for (const { id } of order.characters)
        play.report(note(phrase("scenario.report.arrived", { character: characterRef(id) })));
    },
  };
}

type Refresh = { unit: string } | { character: string };
const pieceOf = (order: Refresh): Ref => ("unit" in order ? unitRef(order.unit) : characterRef(order.character));

export const refreshRule = ({ refresh }: Stage): Rule<BattleState, Refresh> => ({
  schema: [v.object({ unit: idOf("unit") }), v.object({ character: idOf("character") })],
  headline: (_state, order) => phrase("scenario.headline.refresh", { piece: pieceOf(order) }),
  refusal: (state, order) => refresh.refusal(state, pieceOf(order)),
  resolve(state, order, play) {
    play.report(note(phrase("scenario.report.refreshed", { piece: pieceOf(order) })));
    refresh.resolve(state, pieceOf(order), play);
  },
});

const Rally = v.object({ unit: idOf("unit"), morale: v.optional(whole) });

export const rallyRule = (stage: Stage): RuleOf<typeof Rally> => ({
  schema: Rally,
  headline: (_state, { unit }) => about("scenario.headline.rally", unit),
  refusal(state, { unit, morale }) {
    const presence = stage.presenceOf(state, unit);
    const isGone = presence === "away" || presence === "lost";
    return (
      stage.phaseRefusal?.(state) ??
      (isGone ? stage.rally.refusal(state, unit, morale) : about("scenario.refusal.notGone", unit))
    );
  },
  resolve(state, { unit, morale }, play) {
    play.report(graveNote(about("scenario.report.rallied", unit)));
    stage.rally.resolve(state, unit, morale, play);
  },
});

function turned<Item extends Piece>(pieces: Item[], turning: readonly string[], army: string): Item[] {
  const all = detached(pieces);
  const movers = all.filter(({ id }) => turning.includes(id));
  for (const mover of movers) mover.army = army;
  return [...all.filter((piece) => !movers.includes(piece)), ...movers];
}

const OfUnit = v.object({ unit: idOf("unit") });

export const changeSidesRule = (stage: Stage): RuleOf<typeof OfUnit> => ({
  schema: OfUnit,
  headline: (_state, { unit }) => about("scenario.headline.changeSides", unit),
  refusal: (state, { unit }) =>
    stage.phaseRefusal?.(state) ?? unlessInPlay(stage, state, unit) ?? stage.changeSides.refusal(state, unit),
  resolve(state, { unit }, play) {
    const army = state.armies[sideOf(state, byId(state.units, unit).army) === 0 ? 1 : 0].id;
    play.report(graveNote(phrase("scenario.report.changedSides", { unit: unitRef(unit), army: armyRef(army) })));
    const characters = [...stage.charactersOf(state, unit)];
    stage.changeSides.resolve(state, unit, play);
    state.units = turned(state.units, [unit], army);
    if (characters.length > 0) state.characters = turned(state.characters, characters, army);
  },
});

const Stance = v.object({ unit: idOf("unit"), stance: StanceSchema });

export const stance: RuleOf<typeof Stance> = {
  schema: Stance,
  headline: (_state, { unit }) => about("scenario.headline.stance", unit),
  refusal: () => undefined,
  resolve(state, order, play) {
    const unit = byId(state.units, order.unit);
    unit.stance = order.stance;
    const told = { ...about(`scenario.report.stance.${order.stance}`, unit.id), secret: armysOwn(unit.army) };
    play.report({ ...note(told), instead: about("scenario.report.newStance", unit.id) });
  },
};
