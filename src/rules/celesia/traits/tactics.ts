import type { Row } from "./vocabulary.ts";

export const COMMON_TACTICS = ["standard", "fullDefense", "furiousCharge"];

/** Z16 */
export const CORE_TACTICS: Record<string, Row> = {
  standard: {},
  fullDefense: { effects: [{ om: -2, dv: 2 }] },
  furiousCharge: { ownRule: true, effects: [{ when: ["fresh", "!terrain:forest"], mv: 1, dv: -1 }] },
  cautiousCombat: { effects: [{ om: -1, morale: 1 }] },
  defensiveWall: { effects: [{ om: -1, dv: 1 }] },
  relentlessBrutality: { effects: [{ mv: 4, dv: -4 }] },
  cavalryExperts: { needs: ["mounted"], effects: [{ when: ["!other.mounted"], om: 2 }] },
  pikeSquare: {
    needs: ["!mounted"],
    effects: [
      { mv: -1 },
      { when: ["other.mounted"], dv: 1 },
      { when: ["melee", "other.mounted"], times: "S", deals: 1 },
      { when: ["melee", "other.strategy:aggressive"], times: "S", deals: 1 },
      { when: ["melee", "other.strategy:allOut"], times: "S", deals: 2 },
    ],
  },
  skirmishers: {
    effects: [
      { when: ["!exhausted"], dv: -1 },
      { when: ["melee", "!exhausted"], grants: ["disadvantage", "noEngage"] },
    ],
  },
  sniperSupport: { needs: ["shoots"], effects: [{ grants: ["noMelee"] }, { when: ["ranged"], deals: 1 }] },
};

const CASTER = "ability:spellcasting";

/** Z33, Z36 */
export const MORE_TACTICS: Record<string, Row> = {
  battlefieldIllumination: {
    needs: [CASTER],
    effects: [{ grants: ["seesInDark"] }, { on: "allies", grants: ["seesInDark"] }],
  },
  cavalrySweep: {
    needs: ["mounted"],
    effects: [
      { dv: -1 },
      {
        when: ["melee", "!exhausted", "!terrain:forest", "!other.mounted"],
        grants: ["disadvantage", "noEngage", "secondMelee"],
      },
    ],
  },
  consecrateBattlefield: {
    needs: [CASTER],
    effects: [{ when: ["other.ability:undead", "!strategy:aggressive", "!strategy:allOut"], dv: 1 }],
  },
  coveringFire: {
    needs: ["shoots"],
    effects: [{ on: "allies", reach: 2, when: ["!engaged", "other.disengaging"], dv: 1, escape: 1 }],
  },
  desecrateBattlefield: { needs: [CASTER, "ability:undead"], effects: [{ om: 1, dv: 1 }] },
  dirtyFighters: { once: true, effects: [{ mv: 2 }] },
  driveBack: { ownRule: true },
  fallingDusk: {
    needs: [CASTER],
    effects: [
      { times: "flat", when: ["!ability:darkvision"], mv: -2, rv: -4 },
      { times: "flat", when: ["!other.ability:darkvision"], dv: 2 },
    ],
  },
  falseRetreat: { ownRule: true },
  feint: {
    effects: [
      { when: ["melee"], grants: ["halfDealt", "noEngage"] },
      { on: "hit", when: ["melee"], dv: -1 },
    ],
  },
  magicalAdvantage: { needs: [CASTER], effects: [{ on: "friend", rounds: 2, times: "spell", om: 1, morale: 1 }] },
  magicalBarrage: { needs: [CASTER], effects: [{ times: "spell", rv: 1, range: 2 }] },
  magicalHealing: { needs: [CASTER], effects: [{ om: -1 }, { on: "friend", times: "spell", heal: 3 }] },
  magicalProtection: { needs: [CASTER], effects: [{ on: "friend", rounds: 2, times: "spell", dv: 1 }] },
  magicalTrickery: { needs: [CASTER], effects: [{ on: "enemy", reach: 1, rounds: 2, times: "spell", om: -1 }] },
  overwhelmingOnslaught: {
    effects: [
      { when: ["fresh"], mv: 2, bleed: 1 },
      { on: "hit", when: ["fresh", "melee"], escape: -1 },
    ],
  },
  pincerManeuver: {
    effects: [
      { when: ["flank", "!exhausted", "!other.larger"], mv: 1 },
      { when: ["!facing"], dv: -1 },
      { on: "engaged", when: ["!exhausted", "!other.larger"], rout: -1, escape: -1 },
    ],
  },
  pursuit: { ownRule: true },
  quickRepairs: { needs: [CASTER], effects: [{ times: "S", om: -1, repair: 2 }] },
  screeningDefense: {
    effects: [
      { when: ["!engaged"], grants: ["noMelee"] },
      {
        on: "allies",
        when: ["melee", "!inside", "!ability:flight", "!other.tactic:screeningDefense"],
        grants: ["screened"],
      },
      { on: "allies", when: ["ranged"], dv: 1 },
    ],
  },
  siegebreaker: { ownRule: true },
  smokeScreen: {
    needs: [CASTER],
    effects: [
      { times: "flat", mv: -2, rv: -4, dv: 2, speed: -10 },
      { times: "flat", when: ["ranged"], dv: 2 },
    ],
  },
  spellbreaker: { effects: [{ when: ["other.ability:spellcasting"], dv: 2 }] },
  strafingSkirmishers: {
    needs: ["shoots"],
    effects: [{ dv: -1 }, { when: ["ranged", "moved", "!exhausted"], grants: ["disadvantage", "freeShot"] }],
  },
  taunt: { once: true, effects: [{ on: "enemy", reach: 1, rounds: 2, resist: true, om: -1, dv: -1 }] },
  wolvesInTheFold: { once: true, effects: [{ mv: 1 }, { on: "hit", when: ["melee"], om: -1, dv: -1, morale: -1 }] },
};
