// The big moments that an order's report tells of.
import { FATE_ORDER } from "../../displays/feats.ts";
import { MOMENT_NOTES, type MomentKind } from "../../displays/moments.ts";
import type { Entry } from "../../engine/log.ts";
import { type Phrase, type Ref, unitRef, type Value } from "../../engine/phrase.ts";
import { armyIdOf, type BattleState } from "../../engine/state.ts";
import { valueAt } from "../../engine/value-at.ts";
import { piecesIn } from "../../engine/view.ts";
import type { Blow, Occasion } from "./occasions.ts";

export interface Happening extends Occasion {
  kind: MomentKind | "withdrawal";
  /** Those whom it is about. */
  who: Ref[];
  /** The army that gains by it, if one does. */
  gainer: string | undefined;
  /** The army that a note names, which for a deed that failed is not the one that gains. */
  army?: string;
  /** The wall, event, deed or objective, or the foe in a duel. */
  what?: Value;
  /** The GM's own words for an event. */
  text?: Value;
  /** The language key of the words for a fall. */
  fate?: string;
  /** The last that a fallen unit took in that round. */
  blow?: Blow;
  /** The characters who were with the unit that did it. */
  led?: Ref[];
}

/** A report may tell these of a unit more than once, or not at all, so they are read from the state. */
const OF_THE_STATE = new Set<MomentKind>(["unitBreaks", "unitDestroyed", "rally", "turncoat"]);

function armyNamed({ values }: Phrase): string | undefined {
  const id = valueAt(values, "army.id");
  return typeof id === "string" ? id : undefined;
}

/** The headline of an order leaves out a unit that was hidden when it gave it. */
const doersOf = ({ order: { unit } }: Entry): Ref[] => (typeof unit === "string" ? [unitRef(unit)] : []);

/** All who arrive for one army are one happening, and a foe who is felled does not then fall as well. */
function add(found: Happening[], next: Happening): void {
  const party = next.kind === "relief" && found.find(({ kind, gainer }) => kind === "relief" && gainer === next.gainer);
  const isFelled = ({ kind, what = [] }: Happening) =>
    kind === "duelWon" && piecesIn(what).some((foe) => foe.kind === "character" && foe.id === next.who[0]?.id);
  if (party) party.who.push(...next.who);
  else if (next.kind !== "characterFalls" || !found.some(isFelled)) found.push(next);
}

/** `state` is the one after the entry. `led` gives the characters who are with a unit. */
export function happeningsIn(state: BattleState, entry: Entry, led: (unit: Ref) => Ref[]): Happening[] {
  const notes = entry.report.flatMap((line) => (line.kind === "note" ? [line.text] : []));
  const found: Happening[] = [];
  let { round } = entry;
  for (const [place, text] of notes.entries()) {
    const { kind, favours, stores } = MOMENT_NOTES[text.key] ?? {};
    if (!kind || OF_THE_STATE.has(kind)) continue;
    // A leader's fate is rolled some time after it befell them, so it has no place in the course of the battle.
    if (kind === "characterFalls" && entry.order.order === FATE_ORDER) continue;
    if (stores !== undefined && !entry.changes.some(({ value }) => value === stores)) continue;
    if (kind === "event") ({ round } = state);
    const named = favours === "doer" ? doersOf(entry) : piecesIn(text);
    const who = kind === "wallFalls" || kind === "duelWon" ? named.slice(0, 1) : named;
    const [first] = who;
    const army = armyNamed(text) ?? (first && armyIdOf(state, first));
    const next = notes[place + 1];
    add(found, {
      kind,
      entry,
      round,
      who,
      army,
      gainer: army && favours === "enemy" ? state.armies.find(({ id }) => id !== army)?.id : army,
      what: text.values?.name ?? text.values?.wall ?? text.values?.foe,
      text: kind === "event" && next?.key === "verbatim" ? next : undefined,
      led: first && led(first),
    });
  }
  return found;
}
