// The big moments of a battle, as one user may know them: worked out from the log, for banners.
import { FALL_TITLES, MOMENT_KINDS, MOMENT_NOTES, type MomentKind, NAMELESS_GENERAL } from "../../displays/moments.ts";
import { verdictOf } from "../../engine/end.ts";
import type { Entry } from "../../engine/log.ts";
import { armyRef, isRef, phrase, type Phrase, type Ref, sameRef, type Value } from "../../engine/phrase.ts";
import { restated } from "../../engine/restate.ts";
import { armyOn, type Side } from "../../engine/sides.ts";
import { armyIdOf, isGeneral, pieceAt } from "../../engine/state.ts";
import { valueAt } from "../../engine/value-at.ts";
import { asSeen, piecesIn } from "../../engine/view.ts";
import { endsBattle } from "../../referee/chronicle.ts";
import type { Perspective } from "../perspective.ts";

export interface Moment {
  kind: MomentKind;
  /** The key of the log's entry that holds it. */
  entry: string;
  /** A few words, such as "The wall falls". */
  title: string;
  /** A sentence that says who and what. Both are plain text. */
  text: string;
  /** The side that gains by it, if one does. */
  side: Side | undefined;
  /** The units and characters that it names, the doer first. None of them is hidden from this user. */
  pieces: Ref[];
  /** From 1 to 10: how much it matters beside other moments. */
  weight: number;
  /** Whether it came of a roll that this user was not shown. Their log tells the result all the same. */
  isPrivate: boolean;
}

type Found = Pick<Moment, "kind" | "side" | "pieces"> & { text: Phrase; title?: Phrase };

const MOST_NAMES = 4;
const OTHER_SIDE = { attacker: "defender", defender: "attacker" } as const;

/** The side that an army or a piece was on just after an entry. Only for a newcomer or a turncoat is the log folded. */
function sideAfter(seen: Perspective, { key }: Entry, ref: Ref): Side {
  const { log, state } = seen.battle;
  const isConstant = pieceAt(log.start, ref)?.army === pieceAt(state, ref)?.army;
  return seen.sideOf(armyIdOf(isConstant ? state : log.stateAt(key), ref));
}

function fellsGeneral(seen: Perspective, kind: MomentKind, text: Phrase): boolean {
  const isNameless = valueAt(text, "values.foe.key") === NAMELESS_GENERAL;
  const fallen = piecesIn(text)[kind === "duelWon" ? 1 : 0];
  const isNamed = fallen?.kind === "character" && isGeneral(seen.state, fallen.id);
  return (kind === "duelWon" || kind === "characterFalls") && (isNameless || isNamed);
}

function fallTitle(seen: Perspective, [fallen]: readonly Ref[]): Phrase | undefined {
  const role = fallen && seen.has(fallen) ? seen.display.tiles.character(seen.state, fallen.id).role : undefined;
  const key = role && FALL_TITLES[role.label.key];
  return key === undefined ? undefined : phrase(key);
}

function foundIn(seen: Perspective, entry: Entry, headline: Phrase, text: Phrase, next: Phrase | undefined): Found[] {
  const noted = MOMENT_NOTES[text.key];
  if (!noted || (noted.stores && !entry.changes.some(({ value }) => value === noted.stores))) return [];
  const { kind, favours } = noted;
  if (kind === "event") {
    const title = phrase("verbatim", { text: text.values?.name ?? "" });
    return [
      { kind, title, text: next?.key === "verbatim" ? next : phrase("moment.befalls"), side: undefined, pieces: [] },
    ];
  }
  const [who] = favours === "doer" ? piecesIn(headline) : Object.values(text.values ?? {}).filter(isRef);
  // Where an unseen hand brings a wall down, the report still says whose wall it was.
  const [harmed] = entry.report.flatMap((line) => (line.kind === "change" && line.of.kind === "army" ? [line.of] : []));
  const own = who ? sideAfter(seen, entry, who) : harmed && seen.sideOf(harmed);
  const side = own && (favours === "enemy" || !who) ? OTHER_SIDE[own] : own;
  const pieces = piecesIn(text);
  if (fellsGeneral(seen, kind, text)) return [{ kind: "generalFalls", text, side, pieces }];
  return [{ kind, title: kind === "characterFalls" ? fallTitle(seen, pieces) : undefined, text, side, pieces }];
}

/** All who arrive for one army are one moment, and a foe who is felled does not then fall as well. */
function merged(seen: Perspective, found: readonly Found[]): Found[] {
  return found.flatMap((one, place) => {
    const earlier = found.slice(0, place);
    if (one.kind === "characterFalls" || one.kind === "generalFalls") {
      const isItsDuel = ({ text, pieces }: Found) =>
        MOMENT_NOTES[text.key]?.kind === "duelWon" && sameRef(pieces[1], one.pieces[0]);
      return earlier.some(isItsDuel) ? [] : [one];
    }
    if (one.kind !== "relief") return [one];
    const isAlly = ({ kind, side }: Found) => kind === "relief" && side === one.side;
    if (earlier.some(isAlly)) return [];
    const pieces = found.filter(isAlly).flatMap((ally) => ally.pieces);
    const names: Value[] =
      pieces.length > MOST_NAMES
        ? [...pieces.slice(0, MOST_NAMES - 1), phrase("moment.others", { count: pieces.length - MOST_NAMES + 1 })]
        : pieces;
    const army = armyRef(armyOn(seen.state, one.side ?? "defender"));
    return [{ ...one, pieces, text: phrase("moment.arrived", { names, army }) }];
  });
}

/** To a player whose only army has lost, it is a defeat. */
function ending(seen: Perspective, { key }: Entry): Found {
  const state = seen.battle.log.stateAt(key);
  const { winner } = state;
  const text = verdictOf(state);
  if (winner === null) return { kind: "draw", text, side: undefined, pieces: [] };
  const own = seen.user.isGM ? [] : seen.control.armiesOf(seen.user);
  const title = own.length > 0 && !own.includes(winner) ? phrase("moment.defeat") : undefined;
  return { kind: "victory", title, text, side: seen.sideOf(winner), pieces: [] };
}

/** Most entries hold no moment, and this tells so without drawing their reports. */
export const mayHoldMoment = (entry: Entry): boolean =>
  entry.report.some((line) => line.kind === "note" && line.text.key in MOMENT_NOTES) || endsBattle(entry);

function momentsIn(seen: Perspective, entry: Entry): Moment[] {
  const { reader } = seen.recall(entry.key);
  const isPrivate = entry.privateDice === true && !seen.user.isGM;
  const { headline, report } = asSeen(reader.view, restated(seen.battle.rules, entry), isPrivate);
  const notes = report.flatMap((line) => (line.kind === "note" ? [line.text] : []));
  const found = notes.flatMap((text, place) => foundIn(seen, entry, headline, text, notes[place + 1]));
  return [...merged(seen, found), ...(endsBattle(entry) ? [ending(seen, entry)] : [])].map(
    ({ title, text, ...rest }) => ({
      ...rest,
      entry: entry.key,
      title: reader.say(title ?? phrase(`moment.title.${rest.kind}`, { count: 1 })),
      text: reader.say(text),
      weight: MOMENT_KINDS[rest.kind].weight,
      isPrivate,
    }),
  );
}

/** The moments of some played entries, or else of the whole battle, in the order in which they came. */
export const momentsOf = (seen: Perspective, entries: readonly Entry[] = seen.battle.log.played): Moment[] =>
  entries.filter(mayHoldMoment).flatMap((entry) => momentsIn(seen, entry));
