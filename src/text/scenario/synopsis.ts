// Each part of a scenario as one plain sentence.
import * as v from "valibot";
import { nameOf } from "../../engine/muster.ts";
import { phrase, type Ref, unitRef, type Value } from "../../engine/phrase.ts";
import type { Fields, Order, Plan, Ruleset } from "../../engine/ruleset.ts";
import { broughtBy, type Newcomer } from "../../engine/scenario/cast.ts";
import {
  type Condition,
  type DeedPlan,
  type EventPlan,
  givenName,
  type ObjectivePlan,
  type Spot,
} from "../../engine/scenario/schema.ts";
import type { Stage } from "../../engine/scenario/stage.ts";
import { UNTOLD } from "../../engine/scenario/view.ts";
import { isRecord } from "../../engine/schema.ts";
import { type BattleState, lookUp } from "../../engine/state.ts";
import { capitalised } from "../capitalised.ts";
import { type Narrator, signed } from "../narrator.ts";
import { type Playbill, playbillOf } from "./playbill.ts";

const LISTS = { army: "armies", unit: "units", character: "characters", wall: "walls" } as const;

const numberIn = (value: unknown, otherwise: number) => (typeof value === "number" ? value : otherwise);

/** `source` is a plan, or the state of the narrator's own view, so that secrets and aliases hold. */
export class Synopsis {
  readonly #stage: Stage;
  readonly #bill: Playbill;

  constructor(
    private readonly narrator: Narrator,
    private readonly ruleset: Ruleset,
    private readonly source: Plan | BattleState,
  ) {
    this.#stage = ruleset.stage;
    this.#bill = playbillOf(this.#stage, source);
  }

  /** A clause, to follow "when": "Blue has a unit at The Gate". */
  condition(condition: Condition): string {
    const { all, round, lost, away, at, alone, breached, deed, outcome = "success", points = 0 } = condition;
    const army = this.name("army", condition.army);
    if (all) return this.narrator.text(all.map((part) => this.condition(part)));
    if (round !== undefined) return this.narrator.say("scenario.sentence.condition.round", { round });
    const units = lost ?? away;
    if (units) {
      const { count = units.length } = condition;
      const [every, some] = lost ? ["lost", "lostSome"] : ["away", "awaySome"];
      const values = { units: this.#units(units), count };
      return this.narrator.say(`scenario.sentence.condition.${count < units.length ? some : every}`, values);
    }
    if (at !== undefined)
      return this.narrator.say(alone ? "scenario.sentence.condition.alone" : "scenario.sentence.condition.at", {
        army,
        place: this.place(at),
      });
    if (breached !== undefined)
      return this.narrator.say("scenario.sentence.condition.breached", { wall: this.name("wall", breached) });
    if (deed !== undefined)
      return this.narrator.say(`scenario.sentence.condition.${outcome}`, { deed: this.#deedName(deed) });
    return this.narrator.say("scenario.sentence.condition.points", { army, count: points });
  }

  objective({ army, when, points, wins, final }: ObjectivePlan): string {
    const values = { army: this.name("army", army), count: Math.abs(points) };
    const gain = this.narrator.say(
      `scenario.sentence.reward.${wins ? "wins" : points > 0 ? "gains" : points < 0 ? "loses" : "meets"}`,
      values,
    );
    return this.narrator.say(final ? "scenario.sentence.objective.final" : "scenario.sentence.objective.any", {
      gain,
      condition: this.condition(when),
    });
  }

  event({ when, orders }: EventPlan): string {
    const happens = orders.length > 0 ? this.#clauses(orders) : this.narrator.say("scenario.sentence.event.told");
    if (!when) return this.narrator.say("scenario.sentence.event.triggered", { happens });
    // No event fires in the first round.
    if (when.round !== undefined)
      return this.narrator.say("scenario.sentence.event.round", { round: Math.max(2, when.round), happens });
    return this.narrator.say("scenario.sentence.event.when", { condition: this.condition(when), happens });
  }

  deed({ army, difficulty, success, failure }: DeedPlan): string {
    const values = { army: this.name("army", army), die: this.#stage.die };
    const attempt =
      difficulty === undefined
        ? this.narrator.say("scenario.sentence.deed.played", values)
        : this.narrator.say("scenario.sentence.deed.rolled", { ...values, difficulty });
    const parts = [
      attempt,
      ...(success.length > 0
        ? [this.narrator.say("scenario.sentence.deed.success", { happens: this.#clauses(success) })]
        : []),
      ...(failure.length > 0
        ? [this.narrator.say("scenario.sentence.deed.failure", { happens: this.#clauses(failure) })]
        : []),
    ];
    return this.narrator.say("scenario.sentence.whole", {
      clause: parts.reduce((first, second) => this.narrator.say("scenario.sentence.then", { first, second })),
    });
  }

  order(order: Order): string {
    return capitalised(this.narrator.say("scenario.sentence.whole", { clause: this.#clause(order) }));
  }

  place(spot: Spot): string {
    return givenName(this.#bill, spot) ?? this.#usualName(spot);
  }

  name(kind: keyof typeof LISTS, id: unknown): string {
    const ref = kind === "wall" ? undefined : { kind, id: String(id) };
    if (ref && !("setup" in this.source) && lookUp(this.source, ref)) return this.narrator.name(ref);
    const found = this.#bill[LISTS[kind]].find((one) => one.id === id);
    return found
      ? nameOf(found)
      : this.narrator.say(id === UNTOLD ? `scenario.sentence.untold.${kind}` : `scenario.sentence.missing.${kind}`, {
          count: 1,
        });
  }

  /** Those that the reader has not seen are counted together. */
  #units(ids: readonly string[]): string[] {
    const seen = ids.filter((id) => id !== UNTOLD && !this.#isHidden(id));
    const count = ids.length - seen.length;
    const others = count > 0 ? [this.narrator.say("scenario.sentence.untold.unit", { count })] : [];
    return [...seen.map((id) => this.name("unit", id)), ...others];
  }

  #isHidden(id: string): boolean {
    const ref = unitRef(id);
    return !("setup" in this.source) && lookUp(this.source, ref) !== undefined && this.narrator.isHidden(ref);
  }

  /** A narrator can name only what a state has. */
  #named(value: Value): Value {
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => this.#named(item));
    if (!("key" in value)) return this.name(value.kind, value.id);
    const slots = Object.entries(value.values ?? {}).map(([slot, held]) => [slot, this.#named(held)] as const);
    return phrase(value.key, Object.fromEntries(slots));
  }

  #deedName(id: string): string {
    const deed = this.#bill.scenario.deeds.find((one) => one.id === id);
    if (deed) return this.narrator.say("place.quoted", { name: nameOf(deed) });
    return this.narrator.say(id === UNTOLD ? "scenario.sentence.untold.deed" : "scenario.sentence.missing.deed");
  }

  #trait({ trait, rank }: Fields): Value {
    const id = String(isRecord(trait) ? trait.id : trait);
    const written = isRecord(trait) ? trait : this.#bill.traits.find((one) => one.id === id);
    const own = typeof written?.name === "string" && written.name ? written.name : undefined;
    const name = own ?? this.#stage.traits.nameOf(this.#bill, id) ?? id;
    return typeof rank === "number" && rank > 1 ? phrase("scenario.ranked", { trait: name, rank }) : name;
  }

  #clauses(orders: readonly Order[]): string {
    return this.narrator.text(orders.map((order) => this.#clause(order)));
  }

  #subject(order: Fields): string | undefined {
    const kind = (["unit", "character", "army"] satisfies Ref["kind"][]).find((one) => typeof order[one] === "string");
    return kind && this.name(kind, order[kind]);
  }

  #clause(order: Order): string {
    const subject = this.#subject(order) ?? "";
    switch (order.order) {
      case "reinforce":
        return this.#arrivals(order);
      case "adjust":
        return this.#adjustment(order);
      case "arrive": {
        const characters = broughtBy([order], "characters").map(({ name }) => name);
        return this.narrator.say("scenario.sentence.order.arrive", { subject, characters, count: characters.length });
      }
      case "end":
        return order.winner
          ? this.narrator.say("scenario.sentence.order.won", { army: this.name("army", order.winner) })
          : this.narrator.say("scenario.sentence.order.drawn");
      case "score": {
        const points = numberIn(order.points, 0);
        return this.narrator.say(points < 0 ? "scenario.sentence.reward.loses" : "scenario.sentence.reward.gains", {
          army: subject,
          count: Math.abs(points),
        });
      }
      case "grant": {
        const who = order.unit ? subject : this.narrator.say("scenario.sentence.order.eachUnit", { army: subject });
        const values = { subject: who, trait: this.#trait(order), count: numberIn(order.rounds, 0) };
        return this.narrator.say(
          values.count > 0 ? "scenario.sentence.order.grantFor" : "scenario.sentence.order.grant",
          values,
        );
      }
      case "revoke":
        return this.narrator.say("scenario.sentence.order.revoke", { subject, trait: this.#trait(order) });
      case "stance":
        return this.narrator.say(`scenario.sentence.order.stance.${String(order.stance)}`, { subject });
      default:
        return this.narrator.say(`scenario.sentence.order.${order.order}`, { subject });
    }
  }

  /** `reversed` reads the spot as the defender means it. */
  #usualName(spot: Spot, reversed = false): string {
    const [attacker = "", defender = ""] = this.#bill.armies.map(({ id }) => id);
    const name = this.#stage.spotName(spot, reversed ? [defender, attacker] : [attacker, defender]);
    return this.narrator.text(this.#named(name));
  }

  /** Nothing, for a unit that is not placed. A unit names a section from its own army's side. */
  #entryOf({ written: { section, zone }, army }: Newcomer): string {
    const spot = v.safeParse(this.#stage.spot, section ?? zone);
    if (!spot.success) return "";
    const usual = this.#usualName(spot.output, section !== undefined && army !== this.#bill.armies[0]?.id);
    return this.#bill.places?.find(({ at }) => this.#usualName(at) === usual)?.name || usual;
  }

  #arrivals(order: Order): string {
    const byPlace = new Map<string, string[]>();
    for (const unit of broughtBy([order], "units")) {
      const place = this.#entryOf(unit);
      byPlace.set(place, [...(byPlace.get(place) ?? []), unit.name]);
    }
    const army = this.name("army", order.army);
    return this.narrator.text(
      [...byPlace].map(([place, units]) =>
        this.narrator.say(place ? "scenario.sentence.order.reinforceAt" : "scenario.sentence.order.reinforce", {
          units,
          count: units.length,
          place,
          army,
        }),
      ),
    );
  }

  #adjustment(order: Order): string {
    const { narrator, ruleset } = this;
    const { named } = this.#stage.wallsIn(order);
    const subject = this.#subject(order) ?? (named === undefined ? undefined : this.name("wall", named));
    const changes = Object.entries(order).flatMap(([field, value]) => {
      const isSubject = ["order", "note", "unit", "character", "army"].includes(field) || value === named;
      if (isSubject || value === undefined || value === null) return [];
      const scopes = [ruleset.id, "place"];
      const label = narrator.wordsIn(scopes, `field.${field}`) ?? field;
      return [
        this.narrator.say("scenario.sentence.order.change", { label, value: this.#setting(scopes, field, value) }),
      ];
    });
    if (changes.length === 0) return this.narrator.say("scenario.sentence.order.noted");
    return this.narrator.say(subject ? "scenario.sentence.order.adjust" : "scenario.sentence.order.adjustField", {
      subject: subject ?? "",
      changes: changes.join(", "),
    });
  }

  #setting(scopes: string[], field: string, value: unknown): Value {
    if (typeof value === "boolean") return phrase(value ? "form.yes" : "form.no");
    if (typeof value === "string" || typeof value === "number") {
      const choice = this.narrator.wordsIn(scopes, `choice.${field}.${value}`);
      return choice ?? (typeof value === "number" ? signed(value) : value);
    }
    const zone = v.safeParse(this.#stage.spot, value);
    return zone.success ? this.place(zone.output) : phrase("scenario.sentence.order.anew");
  }
}
