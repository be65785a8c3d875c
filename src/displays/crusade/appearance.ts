// How Crusade's units and characters appear.
import { characterRef, type Phrase, phrase } from "../../engine/phrase.ts";
import { breathReturns } from "../../rules/crusade/blast.ts";
import { skillOf } from "../../rules/crusade/command-roll.ts";
import { isHidden } from "../../rules/crusade/field.ts";
import { foeName } from "../../rules/crusade/hunt.ts";
import { isOutflanked } from "../../rules/crusade/melee.ts";
import { MORALE } from "../../rules/crusade/morale.ts";
import { ignoresHindering } from "../../rules/crusade/movement.ts";
import type { UnitPlan } from "../../rules/crusade/plan.ts";
import { armyOf, type Character, characterOf, type State, type Unit, unitOf } from "../../rules/crusade/state.ts";
import { hasBroken, isCommander, isFighting, leadersOf, stateOf } from "../../rules/crusade/status.ts";
import { isOverwhelmed } from "../../rules/crusade/stress.ts";
import { iconPath } from "../art.ts";
import type { CharacterAppearance, Mark, TileDisplay, UnitAppearance } from "../display.ts";
import { grantMark, storyMarks, traitMarks } from "./trait-marks.ts";

type Troops = Pick<UnitPlan, "type" | "quality" | "soldiers" | "traits">;

const TYPE_ICONS = { infantry: "swordman", ranged: "bowman", cavalry: "mounted-knight", artillery: "trebuchet" };

export function troopIcon({ type, traits }: Troops): string {
  if (traits.includes("solo")) return iconPath(traits.includes("flying") ? "wyvern" : "ogre");
  if (type === "infantry" && traits.includes("polearms")) return iconPath("pikeman");
  if (type === "ranged" && traits.includes("firearms")) return iconPath("musket");
  if (type === "artillery" && traits.includes("firearms")) return iconPath("cannon");
  return iconPath(TYPE_ICONS[type]);
}

export function describeTroops({ type, quality, soldiers, traits }: Troops): Phrase {
  const words = { type: phrase(`crusade.choice.type.${type}`), quality: phrase(`crusade.choice.quality.${quality}`) };
  if (traits.includes("solo") && soldiers === 1) return phrase("crusade.creature", words);
  return phrase("crusade.troops", { ...words, soldiers });
}

const mark = (name: string, icon: string, values?: Phrase["values"]): Mark => ({
  icon,
  label: phrase(`crusade.mark.${name}`, values),
});
const graveMark = (name: string, icon: string): Mark => ({ ...mark(name, icon), grave: true });

function conditionsOf(state: State, unit: Unit): Mark[] {
  const { favored, bombarded, shaken } = unit.thisRound;
  const breath = breathReturns(state, unit);
  return [
    isOutflanked(unit) && graveMark("outflanked", "arrows-to-circle"),
    shaken && graveMark("shaken", "burst"),
    bombarded && !shaken && mark("bombarded", "bomb"),
    unit.hexed && graveMark("hexed", "wand-sparkles"),
    (unit.hinderedIn ?? 0) >= state.round && !ignoresHindering(unit) && graveMark("hindered", "water"),
    breath !== undefined && mark("outOfBreath", "lungs", { round: breath }),
    favored && mark("favored", "star"),
    isHidden(state, unit) && mark("hidden", "eye-slash"),
    unit.spotted && mark("spotted", "eye"),
    unit.modifier !== 0 && mark("lasting", "plus-minus", { modifier: unit.modifier }),
    unit.leadsFromFront && mark("fromFront", "person-running"),
    armyOf(state, unit.army).commandUnit === unit.id && { ...mark("commandUnit", "flag"), fixed: true },
  ].filter((condition) => condition !== false);
}

function unitAppearance(state: State, id: string): UnitAppearance {
  const unit = unitOf(state, id);
  const fighting = isFighting(unit);
  return {
    zone: unit.place,
    icon: unit.img ?? troopIcon(unit),
    kind: phrase(`crusade.choice.type.${unit.type}`),
    description: describeTroops(unit),
    gauge: { label: MORALE.key, value: unit.morale, max: unit.maxMorale },
    gaugeTerms: unit.moraleTerms,
    figures: [{ label: "crusade.field.skill", value: skillOf(state, unit).amount }],
    acted: unit.thisRound.acted,
    gone: fighting ? undefined : phrase(`crusade.state.${stateOf(unit)}`),
    engagedWith: unit.engagedWith,
    leaders: leadersOf(state, unit).map((leader) => leader.id),
    marks: fighting
      ? [
          ...conditionsOf(state, unit),
          ...(unit.grants ?? []).map((grant) => grantMark(state, grant)),
          ...traitMarks(unit.traits, state.options),
          ...storyMarks(unit),
        ]
      : [],
  };
}

function roleOf(state: State, character: Character): Mark {
  if (armyOf(state, character.army).general === character.id) return mark("general", "crown");
  if (isCommander(state, character)) return mark("commander", "chess-rook");
  if (character.sorcery !== null) return mark("sorcerer", "hat-wizard");
  return character.unit === null ? mark("unattached", "user") : mark("hero", "shield-halved");
}

function characterAppearance(state: State, id: string): CharacterAppearance {
  const character = characterOf(state, id);
  const { foe, sorcery } = character;
  const hunter = state.characters.find((other) => other.foe?.character === id);
  const skill = (name: "command" | "combat" | "perception") => ({
    label: `crusade.field.${name}`,
    value: character[name],
  });
  const count = (name: "wounds" | "fatePoints" | "kills") => ({
    label: `crusade.stat.${name}`,
    value: character[name],
  });
  return {
    unit: character.unit ?? undefined,
    role: roleOf(state, character),
    figures: [
      { label: "crusade.stat.stress", value: character.stress, max: character.physicalStress },
      count("wounds"),
      count("fatePoints"),
      count("kills"),
      skill("command"),
      skill("combat"),
      skill("perception"),
      ...(sorcery === null ? [] : [{ label: "crusade.field.sorcery", value: sorcery }]),
    ],
    acted: character.thisRound.acted,
    gone: character.down ? phrase("crusade.mark.down") : undefined,
    marks: [
      isOverwhelmed(character) && !character.down && graveMark("overwhelmed", "heart-crack"),
      foe && mark("foe", "crosshairs", { foe: foeName(foe) }),
      hunter && mark("hunted", "crosshairs", { character: characterRef(hunter.id) }),
    ].filter((condition) => !!condition),
  };
}

export const tiles: TileDisplay<State> = {
  unit: unitAppearance,
  character: characterAppearance,
  strength(state, id) {
    const { morale, maxMorale } = unitOf(state, id);
    return { value: Math.max(0, morale), max: maxMorale };
  },
  statuses: ["broken", "withdrawn"],
  statusesOf(state, id) {
    const unit = unitOf(state, id);
    if (hasBroken(unit)) return ["broken"];
    return unit.withdrawn ? ["withdrawn"] : [];
  },
};
