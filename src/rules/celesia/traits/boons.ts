import type { Row } from "./vocabulary.ts";

/** The distance between opposite corners. */
const WHOLE_FIELD = 9;

/** Z17 */
export const CORE_BOONS: Record<string, Row> = {
  advancedTactics: { ownRule: true, effects: [{ om: 1 }] },
  defensiveTactics: { effects: [{ dv: 1 }] },
  daringManeuvers: { effects: [{ mv: 2, dv: -1 }] },
  bloodiedButUnbroken: { ownRule: true, effects: [{ om: 1 }] },
  flexibleTactics: { ownRule: true },
  holdTheLine: { ownRule: true },
  loyalty: { effects: [{ morale: 2 }, { on: "allies", reach: WHOLE_FIELD, when: ["!other.boon:loyalty"], rout: 1 }] },
  readyForBattle: { ownRule: true },
  sharpshooter: { ownRule: true, effects: [{ when: ["other.inside"], rv: 1 }] },
  triage: { ownRule: true },
};

/** Z34, Z36 */
export const MORE_BOONS: Record<string, Row> = {
  combinedTactics: { ownRule: true },
  deathBeforeDishonor: { effects: [{ grants: ["stubborn"] }] },
  divineFavor: { effects: [{ times: "flat", om: 1 }] },
  engineeringExperts: { ownRule: true },
  expertFlankers: { effects: [{ when: ["melee", "larger"], mv: 1, dv: -1, grants: ["advantage"] }] },
  implacableAdvance: {
    effects: [
      { mv: 1, morale: 1 },
      { on: "hit", morale: -1 },
    ],
  },
  lastStand: { effects: [{ grants: ["diehard"] }] },
  merciless: { effects: [{ grip: 1 }, { on: "hit", grants: ["doomed"] }] },
  screamingForVengeance: { effects: [{ when: ["bereaved"], om: 1, morale: 1 }] },
  skywardens: { effects: [{ when: ["other.ability:flight"], rv: 1, dv: 1 }] },
  surgicalStrike: { effects: [{ om: 1, deals: -1 }] },
  swiftRiders: { effects: [{ when: ["mounted"], escape: 2 }] },
  warChant: {
    effects: [{ morale: 1 }, { on: "engaged", morale: -1 }, { on: "hit", rounds: 2, when: ["melee"], om: -1 }],
  },
};
