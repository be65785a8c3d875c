// Where each game system keeps a Crusade character's numbers. What a system lacks is left out, and so is asked for.
// Only the camp reads `refresh`.
import type { HostNumbers } from "../display.ts";
import { atPath, bySkill, dieAt, type HostReader, ifTrained, tickedBoxes, trackLength } from "../readers.ts";

const skills: Record<string, HostReader> = {
  command: bySkill("Command", "Leadership"),
  perception: bySkill("Perception", "Notice"),
  combat: bySkill("Combat", "Fight"),
  sorcery: ifTrained(bySkill("Sorcery")),
};

export const hostNumbers: HostNumbers = {
  fields: [
    "command",
    "combat",
    "perception",
    "sorcery",
    "mentalStress",
    "physicalStress",
    "fatePoints",
    "stress",
    "wounds",
  ],
  required: ["command", "combat", "perception", "mentalStress", "physicalStress", "fatePoints"],
  presets: {
    "fate-core-official": {
      ...skills,
      mentalStress: trackLength("Mental Stress", "Stress"),
      physicalStress: trackLength("Physical Stress", "Stress"),
      stress: tickedBoxes("Physical Stress", "Stress"),
      fatePoints: atPath("system.details.fatePoints.current"),
      refresh: atPath("system.details.fatePoints.refresh"),
    },
    pf1: {
      command: atPath("system.abilities.cha.mod"),
      combat: atPath("system.attributes.bab.total"),
      perception: atPath("system.skills.per.rank"),
    },
    dnd5e: {
      command: atPath("system.abilities.cha.mod"),
      combat: atPath("system.attributes.prof"),
      perception: atPath("system.skills.prc.total"),
    },
    swade: {
      command: bySkill("Battle"),
      combat: bySkill("Fighting"),
      perception: bySkill("Notice"),
      sorcery: bySkill("Spellcasting"),
      mentalStress: dieAt("system.attributes.spirit.die.sides"),
      physicalStress: dieAt("system.attributes.vigor.die.sides"),
      fatePoints: atPath("system.bennies.value"),
      refresh: atPath("system.bennies.max"),
      wounds: atPath("system.wounds.value"),
    },
    worldbuilding: {
      ...skills,
      mentalStress: bySkill("Mental Stress"),
      physicalStress: bySkill("Physical Stress"),
      fatePoints: bySkill("Fate Points"),
      refresh: bySkill("Refresh"),
      stress: bySkill("Stress"),
      wounds: bySkill("Wounds"),
    },
  },
};
