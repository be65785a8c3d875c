// How Celesia's orders appear in a menu.
import { type Phrase, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { type EffectKind, effectName, effectOf, isBuiltIn } from "../../rules/celesia/effects.ts";
import type { CelesiaOrder } from "../../rules/celesia/index.ts";
import type { State } from "../../rules/celesia/state.ts";
import { signed } from "../../text/narrator.ts";
import type { MenuDisplay, MenuPlace } from "../display.ts";

const orderIcons: Record<CelesiaOrder["order"], string> = {
  melee: "hand-fist",
  ranged: "bullseye",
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
  reinforce: "flag",
  end: "flag-checkered",
};

function effectHint(state: State, kind: EffectKind, id: string): Phrase {
  if (isBuiltIn(kind, id)) return phrase(`celesia.effectHint.${kind}.${id}`);
  const { mv = 0, rv = 0, dv = 0, morale = 0 } = effectOf(state, kind, id) ?? {};
  return phrase("celesia.effectHint.own", { mv: signed(mv), rv: signed(rv), dv: signed(dv), morale: signed(morale) });
}

/** Each tactic, boon and strategy is a button of its own. */
function buttonOf(state: State, order: CelesiaOrder): Pick<MenuPlace, "id" | "words"> {
  const effectButton = (name: string, kind: EffectKind, id: string) => ({
    id: `${name}-${id}`,
    words: {
      label: phrase(`celesia.button.${name}`, { name: effectName(state, kind, id) }),
      hint: effectHint(state, kind, id),
    },
  });
  if (order.order === "tactic") return effectButton(order.edge ? "edge" : "tactic", "tactics", order.tactic);
  if (order.order === "boon") return effectButton("boon", "boons", order.boon);
  if (order.order !== "strategy") return { id: order.order };
  const { strategy } = order;
  return {
    id: `strategy-${strategy}`,
    words: { label: phrase(`celesia.strategies.${strategy}`), hint: phrase(`celesia.strategyHint.${strategy}`) },
  };
}

function aimOf(order: CelesiaOrder, actor: Ref): MenuPlace["aim"] {
  if ("target" in order) return unitRef(order.target);
  if (order.order === "advance") return { kind: "zone", id: order.to.join("-") };
  return "unit" in order && actor.kind !== "unit" ? unitRef(order.unit) : undefined;
}

function menuPlace(state: State, order: CelesiaOrder, actor: Ref): MenuPlace {
  return {
    ...buttonOf(state, order),
    icon: orderIcons[order.order],
    aim: aimOf(order, actor),
    review: order.order === "heal",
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
    },
  },
  place: menuPlace,
};
