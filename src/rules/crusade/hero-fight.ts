// C14
import * as v from "valibot";
import { phrase, unitRef } from "../../engine/phrase.ts";
import { against, note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { count, idOf } from "../../engine/schema.ts";
import { OWN_RULING, ownRuling, roll } from "./command-roll.ts";
import { characterContest } from "./contests.ts";
import { combatCheck, salliesOf, sallyHeadline, unlessAmongSoldiers } from "./fighters.ts";
import { takeLosses } from "./morale.ts";
import { byCharacter, toCharacters } from "./offers.ts";
import { QUALITY } from "./quality.ts";
import { type Character, characterOf, type CrusadeRule, type State, type Unit, unitOf } from "./state.ts";
import { isCommander } from "./status.ts";
import { addTo, fumble } from "./stress.ts";

const HeroFight = v.object({
  character: idOf("character"),
  target: idOf("unit"),
  opponents: v.optional(v.picklist([4, 5]), 5),
  kills: v.optional(count),
  ...ownRuling,
});
type HeroFight = v.InferOutput<typeof HeroFight>;

const KILLS_PER_POINT = { hero: 5, commander: 4 };

function rollForKills(state: State, fighter: Character, target: Unit, order: HeroFight, play: Play): number {
  const difficulty = QUALITY[target.quality].difficulty[order.opponents];
  const label = phrase("crusade.check.soldiers", { opponents: order.opponents });
  const check = against(difficulty, combatCheck(state, fighter, label, order));
  check.setBy = unitRef(target.id);
  const [rolled] = roll(state, [check], play);
  const shortfall = difficulty - rolled.total;

  const stress = fumble(state, fighter, rolled);
  if (shortfall > 0 && state.options.heroStress) stress.push(term("crusade.cause.shortfall", shortfall));
  addTo(fighter, "stress", stress, play);
  // Ruling: the source's chart has one DR for the whole group, so a fighter kills all of it or none.
  return shortfall > 0 ? 0 : order.opponents;
}

export const heroFight: CrusadeRule<typeof HeroFight> = {
  schema: HeroFight,
  givenBy: byCharacter,
  gmFields: [...OWN_RULING, "kills"],
  offers: toCharacters((state, character) =>
    salliesOf(state, character).flatMap(({ target }): HeroFight[] => [
      { character: character.id, target, opponents: 5 },
      { character: character.id, target, opponents: 4 },
      { character: character.id, target, opponents: 5, kills: 5 },
    ]),
  ),
  refusal: unlessAmongSoldiers,
  headline: (_state, order) => sallyHeadline("crusade.headline.heroFight", order),
  contest: (state, order) =>
    order.kills === undefined ? characterContest("crusade.goal.slay", state, order) : undefined,

  resolve(state, order, play) {
    const fighter = characterOf(state, order.character);
    const target = unitOf(state, order.target);
    fighter.thisRound.acted = true;
    const kills = order.kills ?? rollForKills(state, fighter, target, order, play);
    if (kills === 0) play.report(note(phrase("crusade.report.noKills")));

    const every = KILLS_PER_POINT[isCommander(state, fighter) ? "commander" : "hero"];
    const points = Math.floor((fighter.kills + kills) / every) - Math.floor(fighter.kills / every);
    addTo(fighter, "kills", [term("crusade.cause.slain", kills)], play);
    takeLosses(state, [{ unit: target, causes: [term("crusade.cause.heroics", points, { every })] }], play);
  },
};
