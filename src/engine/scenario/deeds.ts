// S5
import * as v from "valibot";
import { nameOf } from "../muster.ts";
import { armyRef, characterRef, type Phrase, phrase, reasonAgainst } from "../phrase.ts";
import { graveNote, note, term } from "../report.ts";
import type { Play, Rule } from "../ruleset.ts";
import { idOf, idOr, whole } from "../schema.ts";
import { type BattleState, byId } from "../state.ts";
import { scenarioOf } from "./conditions.ts";
import { carryOut, type Company, phaseRefusalOf } from "./events.ts";
import { DeedPlan, type Outcome, OutcomeSchema } from "./schema.ts";
import { secretDeed } from "./secrets.ts";
import type { Stage } from "./stage.ts";
import { checkNewDeed, readDeed } from "./validate.ts";

const DeedOrder = v.object({
  deed: idOr(DeedPlan),
  characters: v.optional(v.array(idOf("character")), []),
  outcome: v.optional(OutcomeSchema),
  modifier: v.optional(whole, 0),
});
type DeedOrder = v.InferOutput<typeof DeedOrder>;

const plannedIn = (state: BattleState, deed: string) => state.scenario?.deeds.find(({ id }) => id === deed);

const deedOf = (state: BattleState, { deed }: DeedOrder): DeedPlan | undefined =>
  typeof deed === "string" ? plannedIn(state, deed) : deed;

/** Why a character cannot have the credit for an army's deed. */
export function creditRefusal(stage: Stage, state: BattleState, army: string, id: string): Phrase | undefined {
  const values = { character: characterRef(id), army: armyRef(army) };
  if (byId(state.characters, id).army !== army) return phrase("scenario.refusal.otherArmy", values);
  return stage.isOut(state, id) ? phrase("scenario.refusal.out", values) : undefined;
}

function rollFor(stage: Stage, { army, difficulty = 0 }: DeedPlan, order: DeedOrder, play: Play): Outcome {
  const [first] = order.characters;
  const [{ total }] = play.roll([
    {
      sides: stage.die,
      by: first === undefined ? armyRef(army) : characterRef(first),
      label: phrase("scenario.check.deed"),
      modifiers: order.modifier === 0 ? [] : [term("scenario.check.modifier", order.modifier)],
      difficulty,
    },
  ]);
  return total >= difficulty ? "success" : "failure";
}

export const deedRule = (company: Company): Rule<BattleState, DeedOrder> => ({
  schema: DeedOrder,
  outsideTheRound: true,

  headline(state, order) {
    const deed = deedOf(state, order);
    if (!deed) return phrase("scenario.check.deed");
    const told = phrase("scenario.headline.deed", { name: nameOf(deed) });
    return deed.secret ? { ...told, secret: secretDeed(deed.army, deed.id) } : told;
  },

  refusal(state, order) {
    const { stage } = company;
    const { deed: given, characters, outcome } = order;
    const deed = deedOf(state, order);
    if (!deed) return phrase("scenario.unknown.deed", { id: typeof given === "string" ? given : given.id });
    const name = nameOf(deed);
    if (typeof given === "string" && plannedIn(state, given)?.outcome)
      return phrase("scenario.refusal.settled", { name });
    return (
      (typeof given === "string" ? undefined : reasonAgainst(() => checkNewDeed(company, stage, state, given))) ??
      (!outcome && deed.difficulty === undefined ? phrase("scenario.refusal.noDifficulty", { name }) : undefined) ??
      characters.map((id) => creditRefusal(stage, state, deed.army, id)).find(Boolean) ??
      phaseRefusalOf(stage, state, [...deed.success, ...deed.failure])
    );
  },

  resolve(state, order, play) {
    const { deeds } = scenarioOf(state);
    const { deed: given } = order;
    if (typeof given !== "string") deeds.push({ ...readDeed(company, given, []), outcome: null, characters: [] });
    const deed = byId(deeds, typeof given === "string" ? given : given.id);
    const outcome = order.outcome ?? rollFor(company.stage, deed, order, play);
    const characters = [...new Set(order.characters)];
    Object.assign(deed, { outcome, characters });

    if (deed.text) play.report(note(phrase("verbatim", { text: deed.text })));
    const values = { name: nameOf(deed), army: armyRef(deed.army) };
    const tell = outcome === "failure" ? graveNote : note;
    const uncredited = phrase(`scenario.report.deed.${outcome}`, values);
    const credit = { ...values, characters: characters.map(characterRef), count: characters.length };
    play.report(
      characters.length > 0
        ? { ...tell(phrase(`scenario.report.credit.${outcome}`, credit)), instead: uncredited }
        : tell(uncredited),
    );
    carryOut(company, state, deed[outcome], play);
  },
});
