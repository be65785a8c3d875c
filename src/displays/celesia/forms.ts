// How a Celesia battle appears while it is a draft, and what a unit's actor holds.
import * as v from "valibot";
import { fieldsOf, pickFields } from "../../engine/fields.ts";
import { holdersOf } from "../../engine/muster.ts";
import { phrase } from "../../engine/phrase.ts";
import { sum, term } from "../../engine/report.ts";
import type { Fields, Muster } from "../../engine/ruleset.ts";
import { count, read } from "../../engine/schema.ts";
import { byId } from "../../engine/state.ts";
import { paragraph } from "../../engine/traits/sentences.ts";
import { tacticsKnownTo, unlessSuits } from "../../rules/celesia/choices.ts";
import { engineName } from "../../rules/celesia/ground.ts";
import { MOST_IN_A_SOLO, start, startingZone } from "../../rules/celesia/muster.ts";
import {
  CelesiaPlan,
  CharacterPlan,
  LAST_ROW,
  Options,
  UnitFields,
  UnitPlan,
  type Zone,
} from "../../rules/celesia/plan.ts";
import { type State, unitOf } from "../../rules/celesia/state.ts";
import { sizeModifier, ucrOf } from "../../rules/celesia/status.ts";
import { survivorsOf } from "../../rules/celesia/survivors.ts";
import { traitName, traitOf } from "../../rules/celesia/traits/catalog.ts";
import { sentencesOf } from "../../rules/celesia/traits/telling.ts";
import { type Kind, KINDS } from "../../rules/celesia/traits/vocabulary.ts";
import { nonZero } from "../../rules/celesia/values.ts";
import type { FormDisplay, Mark, Sum } from "../display.ts";
import { describeTroops, troopIcon, troopKind, valueSums } from "./appearance.ts";
import { creatures } from "./creatures.ts";
import { featureMarks } from "./marks.ts";
import { painting } from "./painting.ts";

/** A unit's actor also holds a leader, who serves until a host actor takes their place. */
const UnitActor = v.object({
  ...v.pick(UnitFields, [
    "cr",
    "soldiers",
    "morale",
    "speed",
    "range",
    "mounted",
    "mercenary",
    "solo",
    "tactics",
    "melee",
    "ranged",
    "defense",
    "abilities",
    "lost",
    "engine",
    "ready",
    "stance",
    "notes",
  ]).entries,
  leaderName: v.optional(v.string(), ""),
  leadership: count,
  boons: CharacterPlan.entries.boons,
});

function ucrTerms(troops: Pick<UnitPlan, "cr" | "soldiers">) {
  const terms = [
    term("celesia.field.cr", troops.cr),
    term("celesia.term.size", sizeModifier(troops.soldiers), { soldiers: troops.soldiers }),
  ];
  return [...terms, ...nonZero([term("celesia.cause.least", ucrOf(troops) - sum(terms))])];
}

/** The sheet's numbers come from the rules themselves, run on a battle that has this unit as its own general's. */
function sums(values: Fields, muster: Muster, written: Fields): Sum[] {
  const options = read(Options, written);
  const planned = read(UnitPlan, muster.units[0]);
  const isDefined = (kind: Kind) => (id: string) => traitOf({ options }, kind, id) !== undefined;
  const boons = holdersOf(planned, "boon").filter(isDefined("boons"));
  const tactics = planned.tactics.filter(isDefined("tactics"));
  const suits = !unlessSuits({ options }, { ...planned, range: planned.range ?? null }, planned.tactic);
  const own = { tactics, tactic: suits ? planned.tactic : undefined, boon: boons[0] };
  const army = (id: string) => ({
    id,
    general: id,
    characters: [{ id, leadership: values.leadership, boons }],
    units: [
      {
        ...values,
        ...own,
        abilities: Object.fromEntries(
          Object.entries(planned.abilities ?? {}).filter(([one]) => isDefined("abilities")(one)),
        ),
        id,
        leader: id,
        soldiers: Math.max(1, Math.min(values.solo ? MOST_IN_A_SOLO : Infinity, Number(values.soldiers))),
      },
    ],
  });
  const state = start(read(CelesiaPlan, { options, setup: { armies: [army("a"), army("b")] } }));
  const unit = unitOf(state, "a");
  const uncapped = [term("celesia.term.base", 1), term("celesia.field.leadership", Number(values.leadership))];
  const sections = [...uncapped, ...nonZero([term("celesia.term.mostSections", unit.sections.length - sum(uncapped))])];
  return [
    { label: "celesia.term.ucr", terms: ucrTerms(unit) },
    { label: "celesia.stat.sections", terms: unit.solo ? [term("celesia.kind.solo", 1)] : sections },
    ...valueSums(state, unit),
  ];
}

const turned = ([column, row]: Zone): Zone => [column, LAST_ROW + 1 - row];

/** A row of a draft has room for their names only. */
function abilityMarks({ abilities = {} }: UnitPlan, options: Fields): Mark[] {
  return Object.entries(abilities).map(([id, rank]) => {
    const name = traitName({ options: read(Options, options) }, "abilities", id);
    return { icon: "scroll", label: rank > 1 ? phrase("celesia.mark.ranked", { name, rank }) : name };
  });
}

const engineMarks = ({ engine, inside }: UnitPlan): Mark[] => [
  ...(engine ? [{ icon: "gear", label: engineName(engine) }] : []),
  ...(inside ? [{ icon: "archway", label: phrase("celesia.field.inside") }] : []),
];

export const forms: FormDisplay<State, CelesiaPlan> = {
  unitActor: { fields: fieldsOf(UnitActor), initial: { cr: 1, soldiers: 100, leadership: 4 }, sums },
  quickFields: [...pickFields(UnitPlan, ["name"]), ...pickFields(UnitActor, ["cr", "leadership", "soldiers"])],
  rareFields: ["solo", "lost", "engine", "ready", "inside", "secondTactic", "stance"],
  explain(options, { soldiers, abilities }) {
    const known = { options: read(Options, options) };
    const ranks = v.parse(v.fallback(UnitFields.entries.abilities, undefined), abilities);
    const owner = typeof soldiers === "number" ? { soldiers: Math.max(1, soldiers), abilities: ranks } : undefined;
    const said = (kind: Kind) => (id: string) => paragraph(sentencesOf(known, kind, id, owner));
    return Object.fromEntries(KINDS.map((kind) => [kind, said(kind)]));
  },
  reserves: (state, army) =>
    survivorsOf(state, army).characters.filter(({ id }) => byId(state.characters, id).unit === null),
  leaderFrom: ({ leaderName, leadership, boons }, unit, narrator) => ({
    name: leaderName || narrator.say("celesia.leaderOf", { unit }),
    leadership,
    boons,
  }),
  leaderInto: ({ name, leadership, boons }) => ({ leaderName: name, leadership, boons }),

  known: (holder, { characters }) => ({
    tactic: tacticsKnownTo({ tactics: holdersOf(holder, "tactics") }),
    secondTactic: tacticsKnownTo({ tactics: holdersOf(holder, "tactics") }),
    boon: holdersOf(characters.find(({ id }) => id === (holder.leader ?? holder.general)) ?? {}, "boons"),
  }),

  appoint(army) {
    army.general ??= army.characters.toSorted((one, other) => other.leadership - one.leadership)[0]?.id;
  },

  // Each army keeps its ground and its walls. A fortification that names no army was the old defender's.
  turnAround({ setup: { armies, terrain = [], fortifications = [] } }) {
    for (const unit of armies.flatMap(({ units }) => units)) unit.zone &&= turned(unit.zone);
    for (const one of [...terrain, ...fortifications]) one.zone = turned(one.zone);
    for (const works of fortifications) works.army ??= armies[0]?.id;
  },
  painting,
  creatures,

  preview: (unit: UnitPlan, _muster, side = 0, options = {}) => ({
    icon: unit.img ?? troopIcon(unit),
    name: troopKind(unit),
    description: describeTroops(unit),
    gauge: { label: "celesia.term.ucr", value: ucrOf(unit), max: ucrOf(unit) },
    gaugeTerms: ucrTerms(unit),
    marks: [...abilityMarks(unit, options), ...engineMarks(unit), ...featureMarks({ ...unit, abilities: {} })],
    place: startingZone(unit, side === 0).join(),
  }),
};
