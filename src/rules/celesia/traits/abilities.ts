import type { Row } from "./vocabulary.ts";

/** Z35, Z36 */
export const ABILITIES: Record<string, Row> = {
  breathWeapon: { effects: [{ deals: 1, range: 1 }] },
  climb: { effects: [{ grants: ["climbs"] }] },
  construct: { effects: [{ grants: ["fearless", "tireless"] }] },
  damageReduction: { effects: [{ when: ["!other.magical"], dv: 1 }] },
  darkvision: { effects: [{ grants: ["seesInDark"] }] },
  energyDrain: { effects: [{ on: "hit", rounds: 24, when: ["melee", "other.living"], om: -1, dv: -1 }] },
  fear: {
    effects: [
      {
        on: "engaged",
        times: "flat",
        when: ["other.living", "!other.ability:hero", "!other.ability:mindless"],
        om: -1,
        morale: -2,
      },
    ],
  },
  ferocity: { effects: [{ grants: ["diehard"] }] },
  fire: { effects: [{ on: "hit", when: ["other.ability:regeneration"], heal: -99 }] },
  flight: { effects: [{ grants: ["flies"] }] },
  grab: { effects: [{ on: "engaged", rout: -2, escape: -2 }] },
  healing: { effects: [{ on: "friend", heal: 1 }] },
  hero: { effects: [{ grants: ["fearless"] }] },
  incorporeal: { effects: [{ grants: ["halfTaken", "escapes"] }, { when: ["!other.magical"], takes: -99 }] },
  invisibility: { effects: [{ om: 1, dv: 1, grants: ["escapes"] }] },
  magicWeapons: {},
  mindless: { ownRule: true, effects: [{ grants: ["fearless", "tireless"] }] },
  paralysis: { effects: [{ on: "hit", rounds: 2, resist: true, when: ["melee", "other.living"], dv: -1, speed: -10 }] },
  poison: { effects: [{ on: "hit", rounds: 2, when: ["melee", "other.living"], bleed: 3 }] },
  regeneration: { effects: [{ heal: 1 }] },
  rockThrowing: {
    effects: [
      { range: 2, grants: ["sieges"] },
      { when: ["ranged"], deals: 4 },
    ],
  },
  spellcasting: {},
  swim: { effects: [{ grants: ["swims"] }] },
  trample: { effects: [{ when: ["!facing"], mv: 1 }] },
  undead: { effects: [{ dv: 1, grants: ["tireless"] }] },
};
