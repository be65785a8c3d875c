// The voice of a chronicle: what its reader may know, and how it is put into sentences.
import { inWords } from "../../displays/telling/clause.ts";
import type { Entry } from "../../engine/log.ts";
import { type Phrase, phrase, type Ref, type Value } from "../../engine/phrase.ts";
import type { Side } from "../../engine/sides.ts";
import type { BattleState } from "../../engine/state.ts";
import { namesHidden, plainView, type View, type Viewer } from "../../engine/view.ts";
import type { Battle } from "../../referee/battle.ts";
import { personWithArticle, withArticle } from "../../text/articles.ts";
import { capitalised } from "../../text/capitalised.ts";
import { type Dictionary, Narrator } from "../../text/narrator.ts";
import { Hindsight } from "../hindsight.ts";
import { finalState, roundsFought } from "../aftermath/outcome.ts";
import { type Annals, annalsOf } from "./annals.ts";

/** A line may have further wordings under these keys, beside `other`. They are used in turn. */
const WORDINGS = ["second", "third", "fourth"];
/** Later rounds are written in figures. */
const LAST_ROUND_IN_WORDS = 12;
const MOST_NAMES = 4;

export type Slots = Record<string, Value | undefined>;

/**
 * Names may be singular or plural, so no sentence has a verb or a pronoun that would have to agree with one. All that
 * comes out is plain text.
 */
export class Teller {
  readonly annals: Annals;
  /** The true state at the end. Only what `now` does not veil may be told of it. */
  readonly final: BattleState;
  readonly rounds: number;
  readonly now: View;
  readonly #hindsight: Hindsight | undefined;
  readonly #views = new Map<Entry, View>();
  readonly #uses = new Map<string, number>();

  /** Without a `viewer` it tells everything. */
  constructor(
    readonly battle: Battle,
    private readonly dictionary: Dictionary,
    readonly viewer: Viewer | undefined,
  ) {
    this.annals = annalsOf(battle);
    this.final = finalState(battle);
    // A round in which a unit was lost is part of the story, even if nobody gave an order in it.
    this.rounds = Math.max(roundsFought(battle), ...[...this.annals.falls.values()].flat());
    this.#hindsight = viewer && new Hindsight(battle.rules, battle.log, viewer);
    this.now = this.#hindsight?.now() ?? plainView(battle.state);
  }

  /** What is known of an entry, as on its card. Only names may be read from the state. */
  at(entry: Entry | undefined): View {
    if (!entry || !this.#hindsight) return this.now;
    const view = this.#views.get(entry) ?? {
      state: this.battle.state,
      veil: (this.#hindsight.at(entry.key) ?? this.now).veil,
    };
    this.#views.set(entry, view);
    return view;
  }

  /** Whether all who are named were in sight at an entry, or else at the end. */
  sees(value: Value, entry?: Entry): boolean {
    return !namesHidden(this.at(entry), value);
  }

  sideOf(army: string | null | undefined): Side | undefined {
    return army === this.final.armies[0].id ? "attacker" : army ? "defender" : undefined;
  }

  /** A name as a heading has it, with no article. */
  label(value: Value, entry?: Entry): string {
    return new Narrator(this.dictionary, this.at(entry)).text(value);
  }

  /** The name of a wall or the like, for the middle of a sentence. */
  place(name: Value): string {
    return this.#withArticle(this.label(name), false);
  }

  /** Part of a sentence. Names are those that were known at `entry`, or else at the end. */
  words(key: string, slots: Slots = {}, entry?: Entry): string {
    const values = Object.entries(slots).map(([slot, value]) => [slot, this.#spoken(value ?? "", entry)] as const);
    return this.label(phrase(this.#nextWording(key), Object.fromEntries(values)), entry);
  }

  sentence(key: string, slots?: Slots, entry?: Entry): string {
    return capitalised(this.words(key, slots, entry));
  }

  number(count: number): string {
    const words = inWords(count);
    return typeof words === "number" ? count.toLocaleString(this.dictionary.language) : this.label(words);
  }

  /** Such as "three units". */
  counted(key: string, count: number): Phrase {
    return phrase(key, { count, number: this.number(count) });
  }

  /** Such as "in the third round". */
  when(round: number): Phrase {
    return round <= LAST_ROUND_IN_WORDS
      ? phrase("chronicle.inRound", { nth: phrase(`chronicle.nth.${round}`) })
      : phrase("chronicle.inLateRound", { round });
  }

  /** A list that is short enough to read aloud. */
  few(names: readonly Value[]): Value[] {
    const more = names.length - MOST_NAMES + 1;
    return more > 1 ? [...names.slice(0, -more), this.counted("chronicle.others", more)] : [...names];
  }

  isAlone({ kind, id }: Ref): boolean {
    const unit = kind === "unit" && this.final.units.find((one) => one.id === id);
    return unit ? this.battle.display.aftermath.isAlone(unit) : false;
  }

  get #isEnglish(): boolean {
    return this.dictionary.language.startsWith("en");
  }

  #withArticle(name: string, mayBeProper: boolean): string {
    return this.#isEnglish ? withArticle(name, mayBeProper) : name;
  }

  #spoken(value: Value, entry: Entry | undefined): Value {
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => this.#spoken(item, entry));
    if ("key" in value) {
      const values = Object.entries(value.values ?? {}).map(([slot, one]) => [slot, this.#spoken(one, entry)] as const);
      return { ...value, values: Object.fromEntries(values) };
    }
    const { hidden, alias } = this.at(entry).veil(value);
    if (hidden) return phrase("chronicle.unseen");
    const name = this.label(value, entry);
    if (alias) return name;
    if (value.kind === "character") return this.#isEnglish ? personWithArticle(name) : name;
    return this.#withArticle(name, value.kind === "army" || this.isAlone(value));
  }

  /** The same battle always reads the same, and two battles seldom begin with the same wording. */
  #nextWording(key: string): string {
    const keys = [key, ...WORDINGS.map((one) => `${key}.${one}`).filter((one) => this.dictionary.wordsFor(one))];
    const uses = this.#uses.get(key) ?? this.rounds + this.battle.name.length;
    this.#uses.set(key, uses + 1);
    return keys[uses % keys.length] ?? key;
  }
}

/** The first so many that pass a test which is too costly to run on all. */
export function firstOf<Item>(items: Iterable<Item>, most: number, passes: (item: Item) => boolean): Item[] {
  const found: Item[] = [];
  for (const item of items) if (passes(item) && found.push(item) === most) break;
  return found;
}
