// C11
import * as v from "valibot";
import { characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { type Check, type Note, note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { count, idOf } from "../../engine/schema.ts";
import {
  commandRoll,
  forTarget,
  lostBy,
  OPPOSED_RULING,
  opposedRuling,
  roll,
  ruled,
  type Ruling,
} from "./command-roll.ts";
import { characterContest } from "./contests.ts";
import { takeLosses } from "./morale.ts";
import { byCharacter, toCharacters } from "./offers.ts";
import { refuseCharacter, unlessAble, unlessEnemy, unlessSeen, unlessUnspent } from "./refusals.ts";
import { type Character, characterOf, type CrusadeRule, type State, unitOf } from "./state.ts";
import { enemiesOf } from "./status.ts";
import { addTo, fumble, strain } from "./stress.ts";
import { lossWithTraits } from "./traits.ts";
import { isDoused } from "./weather.ts";

const EFFECTS = ["damage", "hex"] as const;

const Cast = v.object({
  character: idOf("character"),
  target: idOf("unit"),
  effect: v.picklist(EFFECTS),
  counter: v.optional(idOf("character")),
  burn: v.optional(count),
  ...opposedRuling,
});
type Cast = v.InferOutput<typeof Cast>;

const unlessReadySorcerer = (state: State, character: Character): Phrase | undefined =>
  (character.sorcery === null ? refuseCharacter("noSorcery", character) : undefined) ??
  unlessAble(state, character) ??
  unlessUnspent(character);

const unlessAbleToCounter = (state: State, caster: Character, rival: Character): Phrase | undefined =>
  (rival.army === caster.army ? refuseCharacter("friendlyCounter", rival) : undefined) ??
  unlessReadySorcerer(state, rival) ??
  (isDoused(state, rival) ? refuseCharacter("dousedCounter", rival) : undefined);

function sorceryCheck(sorcerer: Character, label: Phrase, ruling: Ruling): Check {
  const skill = term("crusade.term.sorcery", sorcerer.sorcery ?? 0);
  return ruled({ by: characterRef(sorcerer.id), label, skill, modifiers: [] }, ruling);
}

const spellCheck = (caster: Character, order: Cast) => sorceryCheck(caster, phrase("crusade.check.spell"), order);

function askForCounter(state: State, caster: Character, order: Cast, play: Play): string | undefined {
  const rivals = state.characters.filter(
    (rival) => rival.sorcery !== null && rival.army !== caster.army && !unlessAbleToCounter(state, caster, rival),
  );
  return play.choose({
    field: "counter",
    prompt: phrase("crusade.question.counter", { character: characterRef(caster.id), target: unitRef(order.target) }),
    options: rivals.map(({ id }) => ({
      value: id,
      by: characterRef(id),
      label: phrase("crusade.answer.counter", { character: characterRef(id) }),
    })),
    decline: phrase("crusade.answer.noCounter"),
  });
}

/** The caster learns that the spell failed even if the rival is hidden. */
export const counteredNote = (text: Phrase): Note => ({
  ...note(text),
  instead: phrase("crusade.report.counteredUnseen"),
});

function castAgainstRival(state: State, caster: Character, rival: Character, order: Cast, play: Play): void {
  rival.thisRound.acted = true;
  const counterCheck = sorceryCheck(rival, phrase("crusade.check.counter"), forTarget(order));
  const [own, theirs] = roll(state, [spellCheck(caster, order), counterCheck], play);
  const margin = own.total - theirs.total;
  play.describe(() => counteredNote(phrase("crusade.report.countered", { character: characterRef(rival.id) })));
  // Ruling: the source has the loser "take damage", and a sorcerer has only stress to take it on.
  addTo(caster, "stress", [...fumble(state, caster, own), ...lostBy(margin)], play);
  addTo(rival, "stress", [...fumble(state, rival, theirs), ...lostBy(-margin)], play);
}

function castAgainstUnit(state: State, caster: Character, order: Cast, play: Play): void {
  const target = unitOf(state, order.target);
  const clash = { state, kind: "spell" } as const;
  const defence = commandRoll(clash, target, undefined, forTarget(order));
  const [own, theirs] = roll(state, [spellCheck(caster, order), defence.check], play);
  const margin = own.total - theirs.total;
  addTo(caster, "stress", fumble(state, caster, own), play);
  strain(state, defence.roller, theirs, -margin, play);

  if (margin <= 0) {
    play.report(note(phrase("crusade.report.spellFailed")));
  } else if (order.effect === "hex") {
    target.hexed = true;
    play.report(note(phrase("crusade.report.hexed", { unit: unitRef(target.id) })));
  } else {
    takeLosses(state, [lossWithTraits(clash, target, undefined, lostBy(-margin))], play);
  }
}

export const cast: CrusadeRule<typeof Cast> = {
  schema: Cast,
  givenBy: byCharacter,
  answerFields: ["counter"],
  gmFields: [...OPPOSED_RULING, "burn"],

  offers: toCharacters((state, caster): Cast[] => {
    if (caster.sorcery === null) return [];
    const spells = EFFECTS.flatMap((effect) =>
      enemiesOf(state, caster.army).map((target) => ({ character: caster.id, target: target.id, effect })),
    );
    return isDoused(state, caster) ? [...spells, ...spells.map((spell) => ({ ...spell, burn: 1 }))] : spells;
  }),

  refusal(state, order) {
    const caster = characterOf(state, order.character);
    const target = unitOf(state, order.target);
    return (
      unlessReadySorcerer(state, caster) ??
      (isDoused(state, caster) && order.burn === undefined ? refuseCharacter("doused", caster) : undefined) ??
      unlessEnemy(caster.army, target) ??
      unlessSeen(state, target) ??
      (order.counter === undefined ? undefined : unlessAbleToCounter(state, caster, characterOf(state, order.counter)))
    );
  },

  headline: (_state, { character, target, effect }) =>
    phrase(`crusade.headline.cast.${effect}`, { character: characterRef(character), target: unitRef(target) }),

  contest: (state, order) => characterContest("crusade.goal.win", state, order),

  resolve(state, order, play) {
    const caster = characterOf(state, order.character);
    const counter = order.counter ?? askForCounter(state, caster, order, play);
    caster.thisRound.acted = true;
    if (counter === undefined) castAgainstUnit(state, caster, order, play);
    else castAgainstRival(state, caster, characterOf(state, counter), order, play);
    // C20
    if (order.burn && isDoused(state, caster)) addTo(caster, "stress", [term("crusade.cause.burn", order.burn)], play);
  },
};
