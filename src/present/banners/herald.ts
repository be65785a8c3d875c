// Which big moments get a banner, and in what order: each once, only when its dice have landed, and never a flood.
import { MOMENT_KINDS, type MomentKind } from "../../displays/moments.ts";
import type { Side } from "../../engine/sides.ts";
import type { Battle } from "../../referee/battle.ts";
import { mayHoldMoment, type Moment, momentsOf } from "./moments.ts";
import type { Perspective } from "../perspective.ts";

export interface Banner {
  kind: MomentKind;
  icon: string;
  title: string;
  lines: string[];
  side: Side | undefined;
  /** The keys of the entries that it tells of. */
  entries: string[];
}

const MOST_WAITING = 3;
const MOST_LINES = 3;

/** Moments that share one banner. */
type Group = [Moment, ...Moment[]];

const isEnding = ({ kind }: Moment) => kind === "victory" || kind === "draw";
const wordsOf = ({ kind, title, text }: Moment) => `${kind} ${title} ${text}`;

/** The end of a battle silences all but the blow that brought it. Otherwise the weightiest are kept, in their order. */
function worthTelling(moments: readonly Moment[]): Group[] {
  const ending = moments.findLast(isEnding);
  const groups = new Map<string, Group>();
  for (const moment of moments.filter(({ entry }) => !ending || entry === ending.entry)) {
    const likeness = `${moment.kind} ${moment.side} ${moment.title}`;
    const group = groups.get(likeness);
    if (group) group.push(moment);
    else groups.set(likeness, [moment]);
  }
  const all = [...groups.values()];
  const kept = all
    .toReversed()
    .sort(([one], [other]) => other.weight - one.weight)
    .slice(0, ending ? 2 : MOST_WAITING);
  return all.filter((group) => kept.includes(group));
}

function bannerOf(seen: Perspective, group: Group): Banner {
  const [{ kind, side, title }] = group;
  // A unit that is routed and then disbands is one unit, of which the last is told.
  const latest = [...new Map(group.map((one) => [one.pieces.map(({ id }) => id).join() || one.text, one])).values()];
  const count = latest.length;
  const shown = count > MOST_LINES ? latest.slice(0, MOST_LINES - 1) : latest;
  const more = count > shown.length ? [seen.say("moment.more", { count: count - shown.length })] : [];
  return {
    kind,
    side,
    icon: MOMENT_KINDS[kind].icon,
    title: count > 1 && kind !== "event" ? seen.say(`moment.title.${kind}`, { count }) : title,
    lines: [...shown.map(({ text }) => text), ...more],
    entries: group.map(({ entry }) => entry),
  };
}

/** One user's banners, for one battle. */
export class Herald {
  /** The keys of new entries that this user's windows may not show yet. */
  #awaited = new Set<string>();
  #due: Moment[] = [];
  /** By their words, the entries of the moments that have had a banner. */
  readonly #told = new Map<string, string>();

  constructor(readonly battle: string) {}

  get isIdle(): boolean {
    return this.#awaited.size + this.#due.length === 0;
  }

  /** `keys` are those of the entries that one write has added to `before`. */
  hear({ log }: Battle, keys: readonly string[], before: Battle | undefined): void {
    // An amended roll takes its entry's place. What comes of both the old and the new is not told again.
    for (const [words, entry] of this.#told)
      if (log.hasPlayed(entry) || !before?.log.hasPlayed(entry)) this.#told.delete(words);
    const added = new Set(keys);
    for (const entry of log.played.slice(-keys.length))
      if (added.has(entry.key) && mayHoldMoment(entry)) this.#awaited.add(entry.key);
  }

  /** `seen` is the battle as it is shown, which is behind the one that is `stored` while dice are rolling. */
  next(seen: Perspective, stored: Battle): Banner | undefined {
    const { log } = seen.battle;
    const standing = [...this.#awaited].filter((key) => stored.log.hasPlayed(key));
    const landed = standing.filter((key) => log.hasPlayed(key)).map((key) => seen.battle.entry(key));
    this.#awaited = new Set(standing.filter((key) => !log.hasPlayed(key)));

    const fresh = momentsOf(seen, landed).filter(({ isPrivate }) => !isPrivate);
    const repeated = fresh.filter((moment) => this.#told.has(wordsOf(moment)));
    const [first, ...rest] = worthTelling([
      ...this.#due.filter(({ entry }) => stored.log.hasPlayed(entry)),
      ...fresh.filter((moment) => !repeated.includes(moment)),
    ]);
    this.#due = rest.flat();
    for (const moment of [...repeated, ...(first ?? [])]) this.#told.set(wordsOf(moment), moment.entry);
    return first && bannerOf(seen, first);
  }
}
