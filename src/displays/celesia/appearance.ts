// How Celesia's units, leaders and armies appear.
import { armyRef, characterRef, type Phrase, phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { sum } from "../../engine/report.ts";
import { byId } from "../../engine/state.ts";
import { ENGINE } from "../../rules/celesia/ground.ts";
import { speedOf } from "../../rules/celesia/movement.ts";
import { armyOf, type State, type Unit, unitOf } from "../../rules/celesia/state.ts";
import {
  fullHitPoints,
  hitPointsLeft,
  isActive,
  isFleeing,
  isLost,
  sectionSize,
  ucrOf,
} from "../../rules/celesia/status.ts";
import { traitName } from "../../rules/celesia/traits/catalog.ts";
import { rangeOf } from "../../rules/celesia/traits/figures.ts";
import { attackTerms, defenseTerms } from "../../rules/celesia/values.ts";
import { iconPath } from "../art.ts";
import type { CharacterAppearance, Mark, Sum, TileDisplay, UnitAppearance } from "../display.ts";
import { featureMarks, FIELD_STATUSES, fieldMarks, fieldStatuses, mark, passingMarks } from "./marks.ts";

type Troops = Pick<Unit, "cr" | "soldiers" | "mounted" | "solo" | "engine" | "abilities"> & { range?: number | null };

function kindOf({ solo, mounted, range, engine }: Troops) {
  if (solo) return "solo";
  if (mounted) return "riders";
  if (engine && ENGINE[engine].range !== undefined) return "crew";
  return typeof range === "number" ? "shooters" : "foot";
}

const ICONS = { solo: "ogre", riders: "mounted-knight", crew: "trebuchet", shooters: "bowman", foot: "swordman" };

const soloIcon = ({ abilities }: Troops) =>
  abilities?.hero ? "visored-helm" : abilities?.flight ? "wyvern" : ICONS.solo;

export const troopIcon = (troops: Troops): string => iconPath(troops.solo ? soloIcon(troops) : ICONS[kindOf(troops)]);
export const troopKind = (troops: Troops): Phrase => phrase(`celesia.kind.${kindOf(troops)}`);
export const describeTroops = (troops: Troops): Phrase =>
  phrase(troops.solo && troops.soldiers === 1 ? "celesia.creature" : "celesia.troops", {
    kind: troopKind(troops),
    cr: troops.cr,
    soldiers: troops.soldiers,
  });

/** MV, RV and DV against an ordinary enemy on foot. */
export function valueSums(state: State, unit: Unit): Sum[] {
  const shoots = rangeOf(state, unit) !== null || (unit.engine && (ENGINE[unit.engine].range ?? 0) > 0);
  return [
    { label: "celesia.stat.mv", terms: attackTerms(state, unit, "melee") },
    ...(shoots ? [{ label: "celesia.stat.rv", terms: attackTerms(state, unit, "ranged") }] : []),
    { label: "celesia.stat.dv", terms: defenseTerms(state, unit) },
  ];
}

function conditionsOf(state: State, unit: Unit): Mark[] {
  const grave = (icon: string, label: Phrase) => ({ icon, label, grave: true });
  return [
    state.acting === unit.id && mark("acting", "play"),
    isFleeing(unit) && grave("person-running", phrase(`celesia.state.${unit.state}`)),
    unit.fatigue !== "fresh" &&
      grave(unit.fatigue === "fatigued" ? "battery-half" : "battery-empty", phrase(`celesia.fatigue.${unit.fatigue}`)),
    (unit.fumblingIn ?? 0) >= state.round &&
      grave("ban", phrase("celesia.mark.fumbling", { round: unit.fumblingIn ?? 0 })),
    unit.thisRound.resting && mark("resting", "bed"),
    unit.thisRound.spied && mark("spied", "eye"),
    unit.boon !== null && { ...mark("boon", "medal", { name: traitName(state, "boons", unit.boon) }), fixed: true },
    { ...mark("leader", "user", { character: characterRef(unit.leader) }), fixed: true },
  ].filter((condition) => condition !== false);
}

const GONE_ICONS: Partial<Record<Unit["state"], string>> = { merged: "code-merge", destroyed: "skull" };

function howGone({ state, mergedInto }: Unit): Phrase {
  if (mergedInto !== undefined) return phrase("celesia.mark.mergedInto", { unit: unitRef(mergedInto) });
  return phrase(state === "fighting" ? "celesia.mark.retreated" : `celesia.state.${state}`);
}

function unitAppearance(state: State, id: string): UnitAppearance {
  const unit = unitOf(state, id);
  const ucr = ucrOf(unit);
  const ref = unitRef(id);
  return {
    zone: unit.zone.join("-"),
    icon: unit.img ?? troopIcon(unit),
    kind: troopKind(unit),
    description: describeTroops(unit),
    gauge: {
      label: "celesia.stat.hitPoints",
      value: hitPointsLeft(unit),
      max: fullHitPoints(unit),
    },
    gaugeTerms: [],
    pending: unit.pending,
    pips: unit.sections.map(({ hitPoints }) => hitPoints / sectionSize(unit)),
    badges: [
      phrase("celesia.badge.morale", { morale: sealed(ref, "numbers", phrase("verbatim", { text: unit.morale })) }),
      ...(unit.pending > 0
        ? [
            phrase("celesia.badge.pending", {
              pending: sealed(ref, "numbers", phrase("verbatim", { text: unit.pending })),
            }),
          ]
        : []),
      phrase("celesia.badge.tactic", { name: sealed(ref, "tactics", traitName(state, "tactics", unit.tactic)) }),
    ],
    figures: [
      { label: "celesia.term.ucr", value: ucr },
      ...valueSums(state, unit).map(({ label, terms }) => ({ label, value: sum(terms) })),
      { label: "celesia.term.speed", value: speedOf(state, unit) },
    ],
    acted: state.phase === "action" ? unit.thisRound.hadTurn : state.phase === "rout" && unit.thisRound.routChecked,
    gone: unit.onField ? undefined : howGone(unit),
    goneIcon: GONE_ICONS[unit.state],
    engagedWith: unit.engagedWith,
    leaders: armyOf(state, unit.army).general === unit.leader ? [unit.leader] : [],
    marks: [
      ...conditionsOf(state, unit),
      ...fieldMarks(state, unit),
      ...passingMarks(state, unit),
      ...featureMarks(unit, state),
    ],
  };
}

function characterAppearance(state: State, id: string): CharacterAppearance {
  const character = byId(state.characters, id);
  return {
    unit: character.unit ?? undefined,
    role: armyOf(state, character.army).general === id ? mark("general", "crown") : mark("role", "user"),
    figures: [{ label: "celesia.field.leadership", value: character.leadership }],
    acted: false,
    gone: isLost(character) ? phrase(`celesia.fate.${character.fate}`) : undefined,
    marks: [],
  };
}

function armyMarks(state: State, id: string): Mark[] {
  const { strategy, morale, edges, boon, thisRound } = armyOf(state, id);
  const ref = armyRef(id);
  return [
    mark("strategy", "chess", { name: sealed(ref, "strategy", phrase(`celesia.strategies.${strategy}`)) }),
    mark("morale", "heart", { morale: sealed(ref, "numbers", phrase("verbatim", { text: morale })) }),
    mark("edges", "bolt", { edges }),
    boon !== null && mark("boon", "medal", { name: traitName(state, "boons", boon) }),
    thisRound.disarray > 0 && { ...mark("disarray", "shuffle", { rows: thisRound.disarray }), grave: true },
    state.turn === id && mark("turn", "play"),
  ].filter((one) => one !== false);
}

const LOST: Record<State["units"][number]["state"], string[]> = {
  fighting: [],
  routed: ["routed"],
  defeated: ["routed"],
  destroyed: ["broken"],
  disbanded: ["broken"],
  merged: [],
};

export const tiles: TileDisplay<State> = {
  unit: unitAppearance,
  character: characterAppearance,
  army: armyMarks,
  // Not Morale, which can be below zero, and which a destroyed unit still has.
  strength(state, id) {
    const unit = unitOf(state, id);
    return { value: isActive(unit) ? hitPointsLeft(unit) : 0, max: fullHitPoints(unit) };
  },
  statuses: ["fatigued", "routed", "broken", "withdrawn", ...FIELD_STATUSES],
  statusesOf(state, id) {
    const unit = unitOf(state, id);
    const lost = LOST[unit.state];
    if (!unit.onField) return lost.includes("broken") ? lost : [...lost, "withdrawn"];
    return [...(unit.fatigue === "fresh" ? [] : ["fatigued"]), ...lost, ...fieldStatuses(state, unit)];
  },
};
