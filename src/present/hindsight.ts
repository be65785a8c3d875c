// What a player has seen stays seen. This follows a battle's log, and remembers what was in sight at each entry.
import type { Entry, Log } from "../engine/log.ts";
import type { Phrase, Ref } from "../engine/phrase.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { armyIdOf, type BattleState, refsOf } from "../engine/state.ts";
import { fold } from "../engine/step.ts";
import type { Veil, View, Viewer } from "../engine/view.ts";

/** What a viewer knew at one point of a battle. Entries that change none of it share one. */
interface Moment {
  veils: ReadonlyMap<string, Veil>;
  /** Of every piece seen so far. They are numbered as they come into sight, so no gap betrays a hidden one. */
  aliases: ReadonlyMap<string, { army: string; alias: Phrase }>;
}

const keyOf = ({ kind, id }: Ref) => `${kind} ${id}`;

const isSame = (one: Veil, other: Veil | undefined) =>
  other !== undefined &&
  one.hidden === other.hidden &&
  one.numbers === other.numbers &&
  one.health === other.health &&
  one.sealed?.join() === other.sealed?.join();

function momentOf(view: View, state: BattleState, last: Moment | undefined): Moment {
  const pieces = refsOf(state).map((ref) => ({ ref, key: keyOf(ref), veil: view.veil(ref) }));
  if (last && pieces.every(({ key, veil }) => isSame(veil, last.veils.get(key)))) return last;

  const aliases = new Map(last?.aliases);
  for (const { ref, key, veil } of pieces) {
    const { alias, hidden } = veil;
    if (hidden || !alias || aliases.has(key)) continue;
    const army = armyIdOf(state, ref);
    const earlier = [...aliases.values()].filter((other) => other.army === army && other.alias.key === alias.key);
    aliases.set(key, { army, alias: { ...alias, values: { ...alias.values, number: earlier.length + 1 } } });
  }
  return { veils: new Map(pieces.map(({ key, veil }) => [key, veil])), aliases };
}

/** By viewer, the moment after an entry or at a starting state. Neither ever changes, so each is worked out once. */
const remembered = new Map<string, WeakMap<Entry | BattleState, Moment>>();

export class Hindsight {
  readonly #moments: WeakMap<Entry | BattleState, Moment>;
  #timeline: { places: Map<string, number>; moments: Moment[] } | undefined;

  constructor(
    private readonly rules: Ruleset,
    private readonly log: Log,
    private readonly viewer: Viewer,
  ) {
    const key = JSON.stringify(viewer);
    this.#moments = remembered.get(key) ?? new WeakMap();
    remembered.set(key, this.#moments);
  }

  /** The present view. Its aliases keep the numbers that they were first seen with. */
  now(): View {
    const view = this.rules.view(this.log.state, this.viewer);
    if (!this.viewer.hideEnemyNames) return view;
    const { aliases } = this.#latest();
    const veil = (ref: Ref) => {
      const own = view.veil(ref);
      return own.alias && !own.hidden ? { ...own, alias: aliases.get(keyOf(ref))?.alias } : own;
    };
    return { state: view.state, veil };
  }

  /**
   * How to draw a played entry: with all that has been in sight at any time since just before it, and the sealed choices
   * that were known at the time, since a later spy learns only of later ones. `vanished` went out of sight with it.
   */
  at(entry: string): { veil: View["veil"]; vanished: Ref[] } | undefined {
    const { places, moments } = (this.#timeline ??= this.#readTimeline());
    const place = places.get(entry);
    if (place === undefined) return undefined;
    const [before, after] = [moments[place], moments[place + 1]];
    const since = [...new Set(moments.slice(place))];
    const { aliases } = this.#latest();

    const veil = (ref: Ref): Veil => {
      const key = keyOf(ref);
      const veils = since.flatMap((moment) => moment.veils.get(key) ?? []);
      const [first = { hidden: true }, second = first] = [before, after].flatMap((one) => one?.veils.get(key) ?? []);
      if (veils.every(({ hidden }) => hidden)) return second;
      return {
        ...second,
        hidden: false,
        numbers: veils.every(({ numbers }) => numbers),
        health: veils.every(({ health }) => health),
        sealed: second.sealed?.filter((kind) => first.sealed?.includes(kind)),
        // A unit that changes sides keeps the name by which it was known at the time.
        alias: veils.every(({ alias }) => alias) ? aliases.get(key)?.alias : undefined,
      };
    };
    const vanishes = (ref: Ref) => {
      const earlier = before?.veils.get(keyOf(ref));
      return ref.kind === "unit" && earlier && !earlier.hidden && after?.veils.get(keyOf(ref))?.hidden;
    };
    return { veil, vanished: before === after ? [] : refsOf(this.log.state).filter(vanishes) };
  }

  /** The moment at the start, and then the one after each played entry. */
  #readTimeline() {
    this.#latest();
    const { start, played } = this.log;
    return {
      places: new Map(played.map(({ key }, place) => [key, place])),
      moments: [start, ...played].flatMap((point) => this.#moments.get(point) ?? []),
    };
  }

  /** Catches up with the entries that are new, and gives the moment after the last. */
  #latest(): Moment {
    const { rules, log, viewer } = this;
    const place = log.played.findLastIndex((entry) => this.#moments.has(entry));
    const point = log.played[place] ?? log.start;
    let moment = this.#moments.get(point) ?? momentOf(rules.view(log.start, viewer), log.start, undefined);
    this.#moments.set(point, moment);

    const fresh = log.played.slice(place + 1);
    if (!fresh[0]) return moment;
    fold(log.stateAt(fresh[0].parent), fresh, (state, entry) => {
      moment = momentOf(rules.view(state, viewer), state, moment);
      this.#moments.set(entry, moment);
    });
    return moment;
  }
}
