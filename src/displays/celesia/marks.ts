// What a unit's tile shows of its place on the field, its traits and its story.
import { type Phrase, phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { effectSaid, paragraph } from "../../engine/traits/sentences.ts";
import { ENGINE, engineName, fortificationName, readyEngineOf, shelterOf } from "../../rules/celesia/ground.ts";
import type { Mark as TraitMark, State, Unit } from "../../rules/celesia/state.ts";
import { traitName } from "../../rules/celesia/traits/catalog.ts";
import { nameOfSource } from "../../rules/celesia/traits/figures.ts";
import { type Known, secondTacticOf } from "../../rules/celesia/traits/holding.ts";
import { sentencesOf, tellingIn } from "../../rules/celesia/traits/telling.ts";
import { VOCABULARY } from "../../rules/celesia/traits/vocabulary.ts";
import type { Mark } from "../display.ts";

export const mark = (name: string, icon: string, values?: Phrase["values"]): Mark => ({
  icon,
  label: phrase(`celesia.mark.${name}`, values),
});

const ABILITY_ICONS = new Map(
  Object.entries({
    breathWeapon: "fire-flame-curved",
    climb: "stairs",
    construct: "robot",
    damageReduction: "shield",
    darkvision: "moon",
    energyDrain: "battery-quarter",
    fear: "skull",
    ferocity: "face-angry",
    fire: "fire",
    flight: "feather-pointed",
    grab: "hand-back-fist",
    healing: "hand-holding-medical",
    hero: "star",
    incorporeal: "ghost",
    invisibility: "eye-slash",
    magicWeapons: "wand-sparkles",
    mindless: "circle-notch",
    paralysis: "snowflake",
    poison: "flask",
    regeneration: "heart-pulse",
    rockThrowing: "meteor",
    spellcasting: "hat-wizard",
    swim: "person-swimming",
    trample: "shoe-prints",
    undead: "skull-crossbones",
  }),
);
const STANCE_ICONS = { hold: "hand", escape: "person-walking-arrow-right" };

const abilityIcon = (ability: string) => ABILITY_ICONS.get(ability) ?? "scroll";

const ranked = (name: Phrase, rank: number) => (rank > 1 ? phrase("celesia.mark.ranked", { name, rank }) : name);

type Creature = Pick<Unit, "soldiers" | "abilities" | "grants">;

/** An ability's figures come from its owner's size and rank, so they are secret where those are. */
function explained(known: Known, unit: Creature & { id: string }, ability: string, name: Phrase): Phrase {
  const text = sealed(unitRef(unit.id), "numbers", paragraph(sentencesOf(known, "abilities", ability, unit)));
  return phrase("celesia.mark.explained", { name, text });
}

/** Where it stands, and what it has at the ready. */
export function fieldMarks(state: State, unit: Unit): Mark[] {
  const { engine, assembled = 0, lately: { hold, escalade } = {} } = unit;
  const shelter = shelterOf(state, unit);
  const marks: Mark[] = [];
  if (shelter) marks.push(mark("inside", "archway", { name: fortificationName(shelter) }));
  if (escalade) marks.push(mark("escalade", "stairs"));
  if (engine && readyEngineOf(unit)) marks.push(mark("ready", "gear", { engine: engineName(engine) }));
  else if (engine)
    marks.push(
      mark("unready", "screwdriver-wrench", { engine: engineName(engine), count: ENGINE[engine].setup - assembled }),
    );
  if (hold) {
    const target = hold.target === undefined ? phrase("celesia.anyEnemy") : unitRef(hold.target);
    marks.push({ icon: "hourglass-half", label: phrase(`celesia.mark.holding.${hold.attack}`, { target }) });
  }
  return marks;
}

const isFromEnemy = (state: State, unit: Unit, { by }: TraitMark) =>
  state.units.some(({ id, army }) => id === by && army !== unit.army);

export const FIELD_STATUSES = ["inside", "ready", "unready", "holding", "afflicted", "aided"] as const;

/** What its token shows of its place, its engine, its hold and the marks that are on it. */
export function fieldStatuses(state: State, unit: Unit): string[] {
  const { engine, marks = [], lately } = unit;
  const holds: Record<(typeof FIELD_STATUSES)[number], unknown> = {
    inside: shelterOf(state, unit),
    ready: readyEngineOf(unit),
    unready: engine && !readyEngineOf(unit),
    holding: lately?.hold,
    afflicted: marks.some((left) => isFromEnemy(state, unit, left)),
    aided: marks.some((left) => !isFromEnemy(state, unit, left)),
  };
  return FIELD_STATUSES.filter((status) => holds[status]);
}

function markOf(state: State, unit: Unit, left: TraitMark): Mark {
  const effect = effectSaid(VOCABULARY, { ...left.figures, grants: left.grants, times: "flat" }, tellingIn(state));
  const name = phrase("celesia.mark.lasting", { name: nameOfSource(state, left), count: left.until - state.round + 1 });
  const isHarm = isFromEnemy(state, unit, left);
  return {
    icon: isHarm ? "burst" : "wand-magic-sparkles",
    label: effect ? phrase("celesia.mark.explained", { name, text: effect }) : name,
    grave: isHarm,
  };
}

/** Its second tactic, the marks that are on it, and its grants. */
export function passingMarks(state: State, unit: Unit): Mark[] {
  const second = secondTacticOf(state, unit);
  return [
    ...(second === undefined
      ? []
      : [mark("secondTactic", "chess-knight", { name: traitName(state, "tactics", second) })]),
    ...(unit.marks ?? []).map((left) => markOf(state, unit, left)),
    ...(unit.grants ?? []).map(({ trait, rank = 1, until }) => {
      const given = phrase("celesia.mark.granted", { name: ranked(traitName(state, "abilities", trait), rank) });
      const name =
        until === undefined ? given : phrase("celesia.mark.lasting", { name: given, count: until - state.round + 1 });
      return { icon: abilityIcon(trait), label: explained(state, unit, trait, name), brief: name };
    }),
  ];
}

const NO_OPTIONS: Known = { options: { freeChanges: false, tactics: [], boons: [] } };

/** What a unit brings with it. Without the battle's options, as in a draft's preview, abilities are only named. */
export function featureMarks(
  unit: Creature & Pick<Unit, "id" | "mercenary" | "stance" | "notes">,
  known?: Known,
): Mark[] {
  const { mercenary, abilities = {}, stance = "attack", notes } = unit;
  return [
    ...(mercenary ? [{ ...mark("mercenary", "coins"), fixed: true }] : []),
    ...Object.entries(abilities).map(([ability, rank]) => {
      const name = ranked(traitName(known ?? NO_OPTIONS, "abilities", ability), rank);
      const words = known ? { label: explained(known, unit, ability, name), brief: name } : { label: name };
      return { icon: abilityIcon(ability), ...words, fixed: true };
    }),
    ...(stance === "attack" ? [] : [{ icon: STANCE_ICONS[stance], label: phrase(`celesia.mark.stance.${stance}`) }]),
    ...(notes ? [{ icon: "note-sticky", label: phrase("verbatim", { text: notes }) }] : []),
  ];
}
