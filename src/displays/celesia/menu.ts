// How Celesia's orders appear in a menu.
import { phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { paragraph } from "../../engine/traits/sentences.ts";
import { fortificationName, fortificationOf } from "../../rules/celesia/ground.ts";
import type { CelesiaOrder } from "../../rules/celesia/index.ts";
import { type State, unitOf } from "../../rules/celesia/state.ts";
import { traitName } from "../../rules/celesia/traits/catalog.ts";
import { sentencesOf } from "../../rules/celesia/traits/telling.ts";
import type { Kind } from "../../rules/celesia/traits/vocabulary.ts";
import { kindUsed } from "../../rules/celesia/use.ts";
import type { MenuDisplay, MenuPlace } from "../display.ts";
import { ASKED, formOf } from "./order-forms.ts";

const orderIcons: Record<CelesiaOrder["order"] | `adjust.${string}`, string> = {
  melee: "hand-fist",
  ranged: "bullseye",
  operate: "meteor",
  batter: "hammer",
  use: "wand-magic-sparkles",
  occupy: "archway",
  assemble: "screwdriver-wrench",
  hold: "hourglass-half",
  split: "arrows-split-up-and-left",
  merge: "code-merge",
  aftermath: "campground",
  learn: "graduation-cap",
  advance: "route",
  disengage: "arrows-left-right",
  retreat: "door-open",
  rest: "bed",
  triage: "kit-medical",
  done: "check",
  tactic: "chess-knight",
  boon: "medal",
  initiative: "dice-d20",
  strategy: "chess",
  spy: "eye",
  casualties: "droplet",
  settle: "scale-balanced",
  rout: "person-running",
  fate: "skull",
  heal: "heart",
  adjust: "sliders",
  "adjust.light": "moon",
  "adjust.weather": "cloud-sun",
  "adjust.fortification": "archway",
  reinforce: "flag",
  end: "flag-checkered",
};

type Button = Pick<MenuPlace, "id" | "words">;

/** Its hint has the unit's own figures, unless the button stands for several units. */
function traitButton(state: State, name: string, kind: Kind, id: string, unit?: string): Button {
  const hint = paragraph(sentencesOf(state, kind, id, unit === undefined ? undefined : unitOf(state, unit)));
  return {
    id: `${name}-${id}`,
    words: { label: phrase(`celesia.button.${name}`, { name: traitName(state, kind, id) }), hint },
  };
}

/** An aim at a zone would be taken for a move there, so each fortification has a button of its own. */
function batterButton(state: State, id: string): Button {
  const works = fortificationOf(state, id);
  const label = phrase("celesia.command.batter.label", { name: works ? fortificationName(works) : id });
  return { id: `batter-${id}`, words: { label, hint: phrase("celesia.command.batter.hint") } };
}

const HOLDS = { melee: { any: "holdMelee", one: "holdMeleeFor" }, ranged: { any: "holdShot", one: "holdShotFor" } };

/** Each tactic, boon and strategy is a button of its own. */
function buttonOf(state: State, order: CelesiaOrder): Button {
  switch (order.order) {
    case "tactic":
      return order.edge
        ? traitButton(state, "edge", "tactics", order.tactic)
        : traitButton(state, "tactic", "tactics", order.tactic, order.unit);
    case "boon":
      return traitButton(state, "boon", "boons", order.boon, "unit" in order ? order.unit : undefined);
    case "use":
      return traitButton(
        state,
        "use",
        kindUsed(state, unitOf(state, order.unit), order.trait),
        order.trait,
        order.unit,
      );
    case "batter":
      return batterButton(state, order.fortification);
    case "melee":
      return { id: order.drive ? "drive" : "melee" };
    case "hold":
      return { id: HOLDS[order.attack][order.target === undefined ? "any" : "one"] };
    case "strategy": {
      const { strategy } = order;
      return {
        id: `strategy-${strategy}`,
        words: { label: phrase(`celesia.strategies.${strategy}`), hint: phrase(`celesia.strategyHint.${strategy}`) },
      };
    }
    default:
      return { id: order.order };
  }
}

const RARE = new Set(["hold", "split", "merge"]);

function aimOf(order: CelesiaOrder, actor: Ref): MenuPlace["aim"] {
  if ("target" in order && order.target !== undefined) return unitRef(order.target);
  if (order.order === "merge") return unitRef(order.with);
  if (order.order === "advance") return { kind: "zone", id: order.to.join("-") };
  return "unit" in order && actor.kind !== "unit" ? unitRef(order.unit) : undefined;
}

function menuPlace(state: State, order: CelesiaOrder, actor: Ref): MenuPlace {
  return {
    ...buttonOf(state, order),
    icon: orderIcons[order.order],
    aim: aimOf(order, actor),
    review: order.order === "heal",
    asks: ASKED[order.order],
    rare: RARE.has(order.order) || undefined,
  };
}

export const menu: MenuDisplay<State> = {
  icons: orderIcons,
  rulebook: {
    letter: "Z",
    numbers: {
      tactic: 5,
      boon: 5,
      initiative: 6,
      strategy: 7,
      spy: 8,
      advance: 9,
      retreat: 9,
      rest: 9,
      triage: 9,
      done: 9,
      melee: 10,
      ranged: 10,
      disengage: 11,
      casualties: 12,
      settle: 13,
      heal: 13,
      rout: 14,
      fate: 15,
      adjust: 18,
      reinforce: 18,
      end: 18,
      occupy: 20,
      batter: 21,
      assemble: 22,
      operate: 22,
      hold: 26,
      split: 27,
      merge: 27,
      aftermath: 28,
      learn: 28,
      use: 31,
    },
  },
  place: menuPlace,
  form: formOf,
  liftedBy: {
    refresh: ["hadTurn"],
    place: ["tooFar", "outOfRange", "otherZone", "notInCamp", "notHomeward", "outOfReach", "noFortification"],
  },
};
