// The chronicle of a battle that is over, for its window and for its journal page.
import type { Ref } from "../../engine/phrase.ts";
import { piecesOf } from "../../engine/state.ts";
import type { Viewer } from "../../engine/view.ts";
import { isRevealed } from "../../referee/chronicle.ts";
import { playersAt } from "../../referee/table.ts";
import type { Perspective } from "../perspective.ts";
import { courseOf, untoldOf } from "./course.ts";
import { backstageOf, deedsOf } from "./deeds.ts";
import { fallenOf } from "./fallen.ts";
import { heroesOf } from "./heroes.ts";
import { Teller } from "./teller.ts";
import { tideOf } from "./tide.ts";
import { turningPointOf } from "./turning-point.ts";
import { outcomeOf } from "./verdict.ts";

/** A player who has no character of their own is remembered by so many of their units. */
const MOST_UNITS_EACH = 3;

/** The players' own characters, and the units of those who have none. */
function playedBy({ battle, table, control }: Perspective): Ref[] {
  const refs = piecesOf(battle.state).map(({ ref }) => ref);
  const played = playersAt(table).flatMap((player) => {
    const held = refs.filter((ref) => control.holds(player, ref));
    const characters = held.filter(({ kind }) => kind === "character");
    return characters.length > 0 ? characters : held.slice(0, MOST_UNITS_EACH);
  });
  return [...new Set(played)];
}

/** A reader who knows only what every player who took part knows. */
function commonViewer({ table, control }: Perspective): Viewer {
  const viewers = playersAt(table)
    .map((player) => control.viewerOf(player))
    .filter(({ armies }) => armies.length > 0);
  const common = (list: "armies" | "characters") =>
    viewers[0]?.[list].filter((id) => viewers.every((viewer) => viewer[list].includes(id))) ?? [];
  const { hideEnemyNumbers, hideEnemyNames } = table.settings;
  return { armies: common("armies"), characters: common("characters"), hideEnemyNumbers, hideEnemyNames };
}

function told(seen: Perspective, viewer: Viewer | undefined) {
  const teller = new Teller(seen.battle, seen.dictionary, viewer);
  const tide = tideOf(teller);
  const [, stride = 1] = tide.rounds;
  const caption = seen.say(
    tide.armies.some(({ rough, blind }) => rough || blind) ? "chronicle.tideRough" : "chronicle.tide",
  );
  return {
    name: seen.battle.name,
    outcome: outcomeOf(teller),
    tide: {
      rounds: tide.rounds,
      labels: tide.rounds.map((round) => (round === 0 ? seen.say("aftermath.start") : String(round))),
      armies: tide.armies.map(({ id, percents }) => ({
        name: teller.label({ kind: "army", id }),
        side: teller.sideOf(id),
        totals: percents,
      })),
      caption: stride > 1 ? seen.say("chronicle.tideSampled", { caption, stride }) : caption,
    },
    turningPoint: turningPointOf(teller, tide),
    course: courseOf(teller),
    untold: untoldOf(teller),
    moments: heroesOf(teller, playedBy(seen)),
    deeds: deedsOf(teller),
    fallen: fallenOf(teller),
    backstage: viewer ? [] : backstageOf(teller, commonViewer(seen)),
  };
}

export type Chronicle = ReturnType<typeof told>;

/** All that this user may know. */
export const chronicleOf = (seen: Perspective): Chronicle =>
  told(seen, seen.user.isGM || isRevealed(seen.battle) ? undefined : seen.control.viewerOf(seen.user));

/** What may be put before all the players at once. */
export const playersChronicleOf = (seen: Perspective): Chronicle =>
  told(seen, isRevealed(seen.battle) ? undefined : commonViewer(seen));

export const havePlayersFought = (seen: Perspective): boolean => playedBy(seen).length > 0;
