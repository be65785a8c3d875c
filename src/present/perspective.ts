// A battle as one user may know it, and in their language. All that is on their screen is drawn from this.
import type { Display, MenuPlace } from "../displays/display.ts";
import type { Phrase, Ref, Value } from "../engine/phrase.ts";
import { restated } from "../engine/restate.ts";
import type { Side } from "../engine/sides.ts";
import { armyIdOf, type BattleState, lookUp, refsOf } from "../engine/state.ts";
import { asSeen, plainView, type View } from "../engine/view.ts";
import type { Battle } from "../referee/battle.ts";
import { Control } from "../referee/control.ts";
import type { Table, TableUser } from "../referee/table.ts";
import { type Dictionary, Narrator } from "../text/narrator.ts";
import { Hindsight } from "./hindsight.ts";
import { beforeUndo } from "./undone.ts";

const LISTS = { army: "armies", unit: "units", character: "characters" } as const;

/** All that putting a report into words needs. */
export type Reader = Pick<Perspective, "view" | "say" | "name" | "sideOf">;

interface Recalled {
  veil: View["veil"];
  vanished: Ref[];
  /** Where names are looked up, if not in the present state. */
  state?: BattleState;
}

/** A battle as one user may know it. All that is put on screen is taken from here. */
export class Perspective {
  readonly display: Display;
  readonly control: Control;
  readonly view: View;
  /** The view's state, in which secrets have neutral values. */
  readonly state: BattleState;
  readonly narrator: Narrator;
  readonly #hindsight: Hindsight | undefined;
  #signature: string | undefined;

  constructor(
    readonly battle: Battle,
    readonly table: Table,
    readonly user: TableUser,
    readonly dictionary: Dictionary,
  ) {
    this.display = battle.display;
    this.control = new Control(battle, table);
    this.#hindsight = user.isGM ? undefined : new Hindsight(battle.rules, battle.log, this.control.viewerOf(user));
    this.view = this.#hindsight?.now() ?? plainView(battle.state);
    this.state = this.view.state;
    this.narrator = new Narrator(dictionary, this.view);
  }

  /** Takes a phrase, or a key with the values for its slots. */
  say(what: Phrase | string, slots?: Phrase["values"]): string {
    return this.narrator.say(what, slots);
  }

  /** How this user reads an entry of the log, and the units that it took out of their sight. */
  recall(entry: string | undefined): { reader: Reader; vanished: Ref[] } {
    const then: Recalled | undefined =
      entry === undefined ? undefined : (this.#hindsight?.at(entry) ?? this.#beforeUndo(entry));
    if (!then) return { reader: this, vanished: [] };
    // The true state, for the names of those who have gone out of sight since. A report reads nothing else from it.
    const view = { state: then.state ?? this.battle.state, veil: then.veil };
    const narrator = new Narrator(this.dictionary, view);
    const reader: Reader = {
      view,
      say: (what, slots) => narrator.say(what, slots),
      name: (value) => narrator.text(value),
      sideOf: (of) => this.sideOf(of),
    };
    return { reader, vanished: then.vanished };
  }

  #beforeUndo(key: string): Recalled | undefined {
    const { battle, user } = this;
    if (battle.log.hasPlayed(key) || !battle.hasEntry(key)) return undefined;
    const past = beforeUndo(battle, battle.entry(key), this.view, (state) =>
      user.isGM ? plainView(state) : battle.rules.view(state, this.control.viewerOf(user)),
    );
    return past && { ...past, vanished: [] };
  }

  /** The headline of an order that has no report yet. */
  announce(headline: Phrase): string {
    return this.say(asSeen(this.view, restated(this.battle.rules, { headline, report: [] })).headline);
  }

  name(value: Value): string {
    return this.narrator.text(value);
  }

  sees(ref: Ref): boolean {
    return !this.view.veil(ref).hidden;
  }

  /** Whether something that was on screen still is: an undo can take a piece away, and a move can hide it. */
  has(ref: Ref): boolean {
    return lookUp(this.state, ref) !== undefined && this.sees(ref);
  }

  commands(ref: Ref): boolean {
    return this.control.commands(this.user, ref);
  }

  sideOf(of: Ref | string): Side {
    return (typeof of === "string" ? of : armyIdOf(this.state, of)) === this.state.armies[0].id
      ? "attacker"
      : "defender";
  }

  /** What stands for a piece in a page. Ids are made from names, so they could give a secret away. */
  handleOf(aim: NonNullable<MenuPlace["aim"]>): string {
    return `${aim.kind}-${aim.kind === "zone" ? aim.id : this.state[LISTS[aim.kind]].findIndex(({ id }) => id === aim.id)}`;
  }

  refAt(handle: string | undefined): Ref | undefined {
    const [kind, index] = handle?.split("-") ?? [];
    if (kind !== "army" && kind !== "unit" && kind !== "character") return undefined;
    const id = this.state[LISTS[kind]][Number(index)]?.id;
    return id === undefined ? undefined : { kind, id };
  }

  /** Changes whenever something that is already written about the battle may have to read differently. */
  get signature(): string {
    const { state, view, display, battle } = this;
    // These bear on earlier cards even where the present view hides nothing.
    const { hideEnemyNames, hideEnemyNumbers } = this.table.settings;
    const pieces = this.user.isGM
      ? state.units.length
      : refsOf(state).map((ref) => [view.veil(ref), this.commands(ref)]);
    return (this.#signature ??= JSON.stringify([
      battle.name,
      pieces,
      hideEnemyNames,
      hideEnemyNumbers,
      display.invitation?.(state),
    ]));
  }
}
