// C15
import * as v from "valibot";
import { characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { against, type Note, note, secretNote, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { OWN_RULING, ownRuling, roll, ruled } from "./command-roll.ts";
import { characterContest } from "./contests.ts";
import { salliesOf, sallyHeadline, unlessAmongSoldiers } from "./fighters.ts";
import { byCharacter, toCharacters } from "./offers.ts";
import { QUALITY } from "./quality.ts";
import { refuseCharacter, unlessAble } from "./refusals.ts";
import {
  armyOf,
  type Character,
  characterOf,
  type CrusadeRule,
  type Foe,
  type State,
  type Unit,
  unitOf,
} from "./state.ts";
import { addTo, fumble } from "./stress.ts";

const DIFFICULTY = 6;
const FOE_BY_FACE = ["champion", "champion", "champion", "officer", "commander", "general"] as const;
const EXTRA_STRESS: Record<Foe["kind"], number> = { champion: 0, officer: 0, commander: 2, general: 4 };

export function foeName({ kind, unit, character }: Foe): Phrase {
  return character === null
    ? phrase(`crusade.foe.${kind}`, { unit: unitRef(unit) })
    : phrase("crusade.foe.named", { character: characterRef(character) });
}

export const foeStress = ({ unit, stress, fallsAt }: Foe): Note =>
  secretNote(unitRef(unit), phrase("crusade.report.foeStress", { stress, fallsAt }));

/** C27: the character whose own numbers a foe fights with, if they do. */
export const namedFoe = (state: State, character: string | null): Character | undefined =>
  state.options.namedFoes && character !== null ? characterOf(state, character) : undefined;

function newFoe(state: State, kind: Foe["kind"], unit: Unit, character: string | null = null): Foe {
  const named = namedFoe(state, character);
  const fallsAt = named ? Math.max(1, named.physicalStress) : QUALITY[unit.quality].duelStress + EXTRA_STRESS[kind];
  return { kind, unit: unit.id, character, stress: 0, fallsAt };
}

export const isSomebodysFoe = (state: State, character: string): boolean =>
  state.characters.some((fighter) => fighter.foe?.character === character);

/** Ruling: nobody is felled twice or fights two duels at once, so an officer stands in for them. */
function leaderOrOfficer(state: State, kind: "commander" | "general", target: Unit): Foe {
  const army = armyOf(state, target.army);
  const post = kind === "general" ? army.general : target.commander;
  const leader = post === null ? undefined : characterOf(state, post);
  const gone = leader
    ? leader.down || leader.fellInDuel || isSomebodysFoe(state, leader.id)
    : (kind === "general" ? army : target).namelessFell ||
      state.characters.some(({ foe }) => foe?.kind === kind && foe.unit === target.id && foe.character === null);
  return gone ? newFoe(state, "officer", target) : newFoe(state, kind, target, post);
}

function rollForFoe(state: State, fighter: Character, target: Unit, play: Play): Foe {
  const check = { sides: 6, by: characterRef(fighter.id), label: phrase("crusade.check.foe"), modifiers: [] };
  const holdsGeneral = armyOf(state, target.army).commandUnit === target.id;
  let kind;
  do {
    const [{ face }] = roll(state, [check], play);
    kind = FOE_BY_FACE[face - 1];
  } while (!kind || (kind === "general" && !holdsGeneral));
  return kind === "commander" || kind === "general"
    ? leaderOrOfficer(state, kind, target)
    : newFoe(state, kind, target);
}

function unlessHuntable(state: State, hero: Character, target: Unit): Phrase | undefined {
  if (!target.heroes.includes(hero.id)) return refuseCharacter("notHeroOf", hero, { unit: unitRef(target.id) });
  return unlessAble(state, hero) ?? (isSomebodysFoe(state, hero.id) ? refuseCharacter("isFoe", hero) : undefined);
}

const Hunt = v.object({
  character: idOf("character"),
  target: idOf("unit"),
  hero: v.optional(idOf("character")),
  ...ownRuling,
});

export const hunt: CrusadeRule<typeof Hunt> = {
  schema: Hunt,
  givenBy: byCharacter,
  gmFields: OWN_RULING,
  offers: toCharacters((state, character) =>
    salliesOf(state, character).flatMap((sally) => [
      sally,
      ...unitOf(state, sally.target).heroes.map((hero) => ({ character: character.id, target: sally.target, hero })),
    ]),
  ),

  refusal(state, order) {
    const fighter = characterOf(state, order.character);
    return (
      unlessAmongSoldiers(state, order) ??
      (fighter.thisRound.hunted ? refuseCharacter("hunted", fighter) : undefined) ??
      (order.hero === undefined
        ? undefined
        : unlessHuntable(state, characterOf(state, order.hero), unitOf(state, order.target)))
    );
  },

  headline: (_state, order) =>
    order.hero === undefined
      ? sallyHeadline("crusade.headline.hunt", order)
      : phrase("crusade.headline.huntHero", {
          character: characterRef(order.character),
          hero: characterRef(order.hero),
        }),

  contest: (state, order) => characterContest("crusade.goal.find", state, order),

  resolve(state, order, play) {
    const fighter = characterOf(state, order.character);
    const target = unitOf(state, order.target);
    const by = characterRef(fighter.id);
    fighter.thisRound.hunted = true;

    const skill = term("crusade.term.perception", fighter.perception);
    const check = against(DIFFICULTY, ruled({ by, label: phrase("crusade.check.hunt"), skill, modifiers: [] }, order));
    const [rolled] = roll(state, [check], play);
    if (rolled.total < DIFFICULTY) {
      play.report(note(phrase("crusade.report.foundNobody", { character: by })));
    } else {
      const foe =
        order.hero === undefined
          ? rollForFoe(state, fighter, target, play)
          : newFoe(state, "champion", target, order.hero);
      fighter.foe = foe;
      play.report(note(phrase("crusade.report.found", { character: by, foe: foeName(foe) })));
      play.report(foeStress(foe));
    }
    addTo(fighter, "stress", fumble(state, fighter, rolled), play);
  },
};
