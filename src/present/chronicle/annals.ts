// All that a chronicle could tell of a battle, secrets and all, from one reading of its log.
import { CONTESTS, FALLS, MANNERS, WORTH } from "../../displays/feats.ts";
import { MOMENT_NOTES } from "../../displays/moments.ts";
import type { Entry } from "../../engine/log.ts";
import { type Ref, unitRef, type Value } from "../../engine/phrase.ts";
import type { Change } from "../../engine/report.ts";
import type { Presence } from "../../engine/scenario/stage.ts";
import { armyIdOf, type BattleState } from "../../engine/state.ts";
import { fold } from "../../engine/step.ts";
import { piecesIn } from "../../engine/view.ts";
import type { Battle } from "../../referee/battle.ts";
import { finalState } from "../aftermath/outcome.ts";
import { type Happening, happeningsIn } from "./happenings.ts";
import { type Feat, featsIn, featsOfBlow, featsOfHappening } from "./feats.ts";
import type { Blow, Occasion } from "./occasions.ts";

/** How a unit stood from some round on. */
export interface Reading {
  round: number;
  unit: string;
  army: string;
  left: number;
  full: number;
  presence: Presence;
}

/** The parts of a unit that change with every round, and say nothing of its strength. */
const PASSING = new Set<unknown>(["thisRound", "lately", "toil", "engagedWith"]);

export class Annals {
  readonly readings: Reading[] = [];
  readonly happenings: Happening[] = [];
  readonly blows: Blow[] = [];
  /** By unit, the rounds in which it was lost. */
  readonly falls = new Map<string, number[]>();
  /** By unit that has been lost, the key of its latest fate and the round that brought it, as a rout may end in worse. */
  readonly fates = new Map<string, { key: string; round: number }>();
  readonly #feats = new Map<string, Feat[]>();
  readonly #breached = new Set<string>();
  readonly #latest = new Map<string, Reading>();
  readonly #lastBlow = new Map<string, Blow>();

  constructor(private readonly battle: Battle) {
    const { start, played } = battle.log;
    for (const unit of start.units) this.#read(start, unit, 0);
    fold(start, played, (state, entry) => this.#follow(state, entry));
    const [settled, entry] = [finalState(battle), played.at(-1)];
    if (entry && settled !== battle.state)
      for (const unit of settled.units) this.#compare(settled, unit, { entry, round: entry.round });
  }

  featsOf({ kind, id }: Ref): readonly Feat[] {
    return this.#feats.get(`${kind} ${id}`) ?? [];
  }

  #credit(feats: readonly Feat[]): void {
    for (const feat of feats) {
      const key = `${feat.hero.kind} ${feat.hero.id}`;
      if (!this.#feats.get(key)?.push(feat)) this.#feats.set(key, [feat]);
    }
  }

  #note(happening: Happening): void {
    // A wall that is breached and later destroyed has fallen once.
    if (happening.kind === "wallFalls") {
      const wall = JSON.stringify(happening.what);
      if (this.#breached.has(wall)) return;
      this.#breached.add(wall);
    }
    this.happenings.push(happening);
    this.#credit(featsOfHappening(happening));
  }

  #ledBy(state: BattleState, { kind, id }: Ref): Ref[] {
    const { stage } = this.battle.rules;
    const serving = kind === "unit" ? stage.charactersOf(state, id) : [];
    return serving.filter((one) => !stage.isOut(state, one)).map((one) => ({ kind: "character", id: one }));
  }

  #follow(state: BattleState, entry: Entry): void {
    // The order that ends a round also sets off the events with which the next begins.
    const event = entry.report.findIndex(
      (line) => line.kind === "note" && MOMENT_NOTES[line.text.key]?.kind === "event",
    );
    const ownLines = event === -1 ? entry.report : entry.report.slice(0, event);
    const led = (ref: Ref) => this.#ledBy(state, ref);
    for (const line of ownLines) if (line.kind === "change") this.#strike(state, entry, line);
    this.#credit(featsIn(state, entry));
    const told = happeningsIn(state, entry, led);
    for (const happening of told.filter(({ kind }) => kind !== "objective")) this.#note(happening);

    const ownDoing = new Set(
      piecesIn([entry.headline, ...ownLines.flatMap((line): Value[] => (line.kind === "note" ? [line.text] : []))]).map(
        ({ id }) => id,
      ),
    );
    for (const unit of touchedBy(state, entry))
      this.#compare(state, unit, { entry, round: event === -1 || ownDoing.has(unit.id) ? entry.round : state.round });
    for (const happening of told.filter(({ kind }) => kind === "objective")) this.#note(happening);
  }

  #strike(state: BattleState, entry: Entry, loss: Change): void {
    // A player may be shown only that there was a loss, so one of 0 counts like any other.
    if (loss.of.kind !== "unit" || !(loss.stat in WORTH) || !(loss.harm || loss.before === loss.after)) return;
    const { order } = entry.order;
    const [actor, target] = piecesIn(entry.headline);
    const repulsed = actor?.kind === "unit" && actor.id === loss.of.id;
    const by = repulsed ? (CONTESTS.includes(order) ? target : undefined) : actor;
    if (!by || armyIdOf(state, by) === armyIdOf(state, loss.of)) return;
    const manner = MANNERS[order] ?? "other";
    const led = this.#ledBy(state, by);
    const blow = { entry, round: entry.round, by, led, victim: loss.of, manner, repulsed, loss };
    this.blows.push(blow);
    this.#lastBlow.set(loss.of.id, blow);
    const wasStanding = this.#latest.get(loss.of.id)?.presence === "inPlay";
    this.#credit(featsOfBlow(blow, wasStanding ? this.#ledBy(state, loss.of) : undefined));
  }

  #read(state: BattleState, unit: BattleState["units"][number], round: number): Reading {
    const { display, rules } = this.battle;
    const { value: left, max: full } = display.tiles.strength(state, unit.id);
    const presence = rules.stage.presenceOf(state, unit.id);
    const reading = { round, unit: unit.id, army: unit.army, left, full, presence };
    this.readings.push(reading);
    this.#latest.set(unit.id, reading);
    return reading;
  }

  #compare(state: BattleState, unit: BattleState["units"][number], occasion: Occasion): void {
    const was = this.#latest.get(unit.id);
    const { army, presence } = this.#read(state, unit, occasion.round);
    const ref = unitRef(unit.id);
    const own = { ...occasion, who: [ref], gainer: army };
    if (was && was.army !== army) this.#note({ ...own, kind: "turncoat" });
    const fate = presence === "lost" ? this.battle.display.aftermath.tally(state, ref).fate.key : undefined;
    if (fate && (was?.presence !== "lost" || fate !== this.fates.get(unit.id)?.key))
      this.fates.set(unit.id, { key: fate, round: occasion.round });
    if (!was || was.presence === presence) return;
    const gainer = state.armies.find(({ id }) => id !== army)?.id;
    if (presence === "inPlay") this.#note({ ...own, kind: "rally" });
    if (presence === "away" && was.presence === "inPlay") this.#note({ ...own, kind: "withdrawal", gainer: undefined });
    if (!fate) return;
    const blow = this.#lastBlow.get(unit.id);
    const fall: Happening = {
      ...own,
      kind: "unitBreaks",
      gainer,
      fate: FALLS[fate] ?? "chronicle.fall.broken",
      blow: blow?.round === occasion.round ? blow : undefined,
    };
    this.falls.set(unit.id, [...(this.falls.get(unit.id) ?? []), occasion.round]);
    this.#note(fall);
  }
}

function touchedBy({ units }: BattleState, { changes }: Entry): BattleState["units"] {
  const places = new Set<number>();
  for (const { path } of changes) {
    const [list, place, field] = path;
    if (list !== "units" || PASSING.has(field)) continue;
    if (typeof place !== "number") return units;
    places.add(place);
  }
  return [...places].flatMap((place) => units[place] ?? []);
}

const remembered = new WeakMap<BattleState, Annals>();

/** A window is drawn again and again, and the log behind a state never changes. */
export function annalsOf(battle: Battle): Annals {
  const annals = remembered.get(battle.state) ?? new Annals(battle);
  remembered.set(battle.state, annals);
  return annals;
}
