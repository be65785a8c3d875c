// How Crusade's orders appear in a menu.
import { armyRef, characterRef, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { placeName, placeOf, terrainName } from "../../rules/crusade/field.ts";
import { wallOf } from "../../rules/crusade/ground.ts";
import type { CrusadeOrder } from "../../rules/crusade/index.ts";
import { type State, unitOf } from "../../rules/crusade/state.ts";
import type { Invitation, MenuDisplay, MenuPlace } from "../display.ts";

const orderIcons: Record<CrusadeOrder["order"] | `adjust.${string}`, string> = {
  charge: "angles-up",
  fight: "hand-fist",
  shoot: "bullseye",
  bombard: "bomb",
  blast: "fire-flame-curved",
  batter: "hammer",
  withdraw: "person-walking-arrow-right",
  strike: "burst",
  consequence: "heart-crack",
  leave: "user-minus",
  move: "route",
  favor: "star",
  raiseSpirits: "heart",
  lead: "person-running",
  cast: "wand-sparkles",
  duel: "people-arrows",
  heroFight: "people-group",
  hunt: "crosshairs",
  join: "user-plus",
  commandArmy: "crown",
  endRound: "hourglass-end",
  adjust: "sliders",
  "adjust.weather": "cloud-sun",
  "adjust.terrain": "mountain-sun",
  "adjust.wall": "archway",
  reinforce: "flag",
  end: "flag-checkered",
};

/** The button that an order belongs to: an order with a choice to make has one for each way to make it. */
function commandOf(order: CrusadeOrder): string {
  switch (order.order) {
    case "cast":
      if (order.burn !== undefined) return order.effect === "hex" ? "hexInRain" : "blastInRain";
      return order.effect === "hex" ? "hex" : "blast";
    case "heroFight":
      if (order.kills !== undefined) return "recordKills";
      return order.opponents === 4 ? "fightFour" : "fightFive";
    case "hunt":
      return order.hero === undefined ? "hunt" : "huntHero";
    case "duel":
      if (order.outcome === undefined) return "duel";
      return order.outcome === "won" ? "duelWon" : "duelLost";
    case "join":
      return order.command ? "takeCommand" : "join";
    case "lead":
      return order.fromFront ? "leadFront" : "leadRear";
    case "consequence":
      return order.take === "wound" ? "takeWound" : "fall";
    case "batter":
      return `batter-${order.wall}`;
    case "blast":
      return `breathe-${order.section}`;
    default:
      return order.order;
  }
}

function aimOf(state: State, order: CrusadeOrder, actor: Ref): MenuPlace["aim"] {
  if (order.order === "hunt" && order.hero !== undefined) return characterRef(order.hero);
  if (order.order === "move") return { kind: "zone", id: placeOf(state, unitOf(state, order.unit).army, order.to) };
  if ("target" in order) return unitRef(order.target);
  return "unit" in order && actor.kind !== "unit" ? unitRef(order.unit) : undefined;
}

/** An aim at a zone would be taken for a move there, so each wall and each section to blast has a button of its own. */
function wordsOf(state: State, order: CrusadeOrder): MenuPlace["words"] {
  if (order.order === "batter") {
    const wall = terrainName(wallOf(state, order.wall));
    return { label: phrase("crusade.command.batter.label", { wall }), hint: phrase("crusade.command.batter.hint") };
  }
  if (order.order !== "blast") return undefined;
  const place = placeName(state, placeOf(state, unitOf(state, order.unit).army, order.section));
  return { label: phrase("crusade.command.breathe.label", { place }), hint: phrase("crusade.command.breathe.hint") };
}

function menuPlace(state: State, order: CrusadeOrder, actor: Ref): MenuPlace {
  return {
    id: commandOf(order),
    icon: orderIcons[order.order],
    aim: aimOf(state, order, actor),
    words: wordsOf(state, order),
    rare: order.order === "withdraw" || order.order === "leave" || undefined,
    review:
      (order.order === "heroFight" && order.kills !== undefined) ||
      (order.order === "cast" && order.burn !== undefined),
  };
}

export function invitation({ over, thisRound }: State): Invitation | undefined {
  if (over || thisRound.favor === null) return undefined;
  const army = armyRef(thisRound.favor);
  return { actor: army, command: "favor", text: phrase("crusade.question.favor", { army }), after: "commandArmy" };
}

export const menu: MenuDisplay<State> = {
  icons: orderIcons,
  rulebook: {
    letter: "C",
    numbers: {
      endRound: 4,
      move: 6,
      charge: 7,
      fight: 8,
      shoot: 9,
      bombard: 10,
      cast: 11,
      commandArmy: 12,
      favor: 12,
      raiseSpirits: 13,
      heroFight: 14,
      hunt: 15,
      duel: 16,
      adjust: 21,
      reinforce: 21,
      end: 21,
      join: 22,
      lead: 22,
      withdraw: 23,
      batter: 24,
      strike: 26,
      blast: 26,
      leave: 27,
      consequence: 27,
    },
  },
  place: menuPlace,
  liftedBy: {
    refresh: ["unitActed", "characterActed"],
    place: [
      "tooFar",
      "outOfRange",
      "guarded",
      "hindered",
      "impassable",
      "cannotScale",
      "manned",
      "notInLine",
      "notInSupport",
      "wallTooFar",
      "blastTooFar",
    ],
    fatePoints: ["noFatePoints"],
  },
};
