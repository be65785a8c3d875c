// C26
import * as v from "valibot";
import { phrase } from "../../engine/phrase.ts";
import { note, term } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import { commandRoll, forTarget, lostBy, OPPOSED_RULING, opposedRuling, roll } from "./command-roll.ts";
import { characterContest } from "./contests.ts";
import { combatCheck, salliesOf, sallyHeadline, unlessFreeFighter } from "./fighters.ts";
import { takeLosses } from "./morale.ts";
import { byCharacter, toCharacters } from "./offers.ts";
import { refuseUnit } from "./refusals.ts";
import { characterOf, type CrusadeRule, unitOf } from "./state.ts";
import { hasTrait } from "./status.ts";
import { addTo, fumble, strain } from "./stress.ts";
import { lossWithTraits } from "./traits.ts";

const Strike = v.object({ character: idOf("character"), target: idOf("unit"), ...opposedRuling });

export const strike: CrusadeRule<typeof Strike> = {
  schema: Strike,
  givenBy: byCharacter,
  gmFields: OPPOSED_RULING,
  offers: toCharacters((state, character) =>
    salliesOf(state, character).filter(({ target }) => hasTrait(unitOf(state, target), "solo")),
  ),
  headline: (_state, order) => sallyHeadline("crusade.headline.strike", order),
  contest: (state, order) => characterContest("crusade.goal.strike", state, order),

  refusal(state, order) {
    const target = unitOf(state, order.target);
    return unlessFreeFighter(state, order) ?? (hasTrait(target, "solo") ? undefined : refuseUnit("notSolo", target));
  },

  resolve(state, order, play) {
    const fighter = characterOf(state, order.character);
    const target = unitOf(state, order.target);
    fighter.thisRound.acted = true;
    const clash = { state, kind: "melee" } as const;
    const blow = combatCheck(state, fighter, phrase("crusade.check.strike"), order);
    const defence = commandRoll(clash, target, undefined, forTarget(order));
    const [own, theirs] = roll(state, [blow, defence.check], play);
    const margin = own.total - theirs.total;
    addTo(fighter, "stress", [...fumble(state, fighter, own), ...lostBy(margin)], play);
    strain(state, defence.roller, theirs, -margin, play);

    if (margin === 0) play.report(note(phrase("crusade.report.tie")));
    if (margin <= 0) return;
    const wound = term("crusade.cause.struck", Math.max(1, Math.floor(margin / 2)));
    takeLosses(state, [lossWithTraits(clash, target, undefined, [wound])], play);
  },
};
