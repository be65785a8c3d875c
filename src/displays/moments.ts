// Which notes of a report tell of a big moment. It is no part of a `Display`, so that it loads only when it is wanted.

/** How much each kind matters beside the others, and its Font Awesome icon. */
export const MOMENT_KINDS = {
  victory: { weight: 10, icon: "crown" },
  draw: { weight: 10, icon: "scale-balanced" },
  generalFalls: { weight: 9, icon: "chess-king" },
  wallFalls: { weight: 8, icon: "chess-rook" },
  deedWon: { weight: 7, icon: "medal" },
  duelWon: { weight: 7, icon: "hand-fist" },
  relief: { weight: 6, icon: "flag" },
  turncoat: { weight: 6, icon: "masks-theater" },
  wallTaken: { weight: 6, icon: "chess-rook" },
  objective: { weight: 5, icon: "bullseye" },
  characterFalls: { weight: 5, icon: "heart-crack" },
  deedLost: { weight: 4, icon: "ban" },
  unitDestroyed: { weight: 4, icon: "skull" },
  unitBreaks: { weight: 3, icon: "person-running" },
  rally: { weight: 3, icon: "bullhorn" },
  event: { weight: 2, icon: "scroll" },
} as const;

export type MomentKind = keyof typeof MOMENT_KINDS;

export interface MomentNote {
  kind: MomentKind;
  /** Who gains by it: the first that the note names, their enemy, or whoever gave the order. */
  favours?: "named" | "enemy" | "doer";
  /** For a note that can be said again: it is news only from an order that stores this value. */
  stores?: string;
}

const gain = (kind: MomentKind): MomentNote => ({ kind, favours: "named" });
const loss = (kind: MomentKind): MomentNote => ({ kind, favours: "enemy" });
const BREACH: MomentNote = { kind: "wallFalls", favours: "doer" };

/** By the note's language key. The end of a battle is not here, since its state tells that. */
export const MOMENT_NOTES: Readonly<Record<string, MomentNote>> = {
  "report.arrived": gain("relief"),
  "scenario.report.arrived": gain("relief"),
  "scenario.report.event": { kind: "event" },
  "scenario.report.met": gain("objective"),
  "scenario.report.rallied": gain("rally"),
  "scenario.report.changedSides": gain("turncoat"),
  "scenario.report.deed.success": gain("deedWon"),
  "scenario.report.credit.success": gain("deedWon"),
  "scenario.report.deed.failure": loss("deedLost"),
  "scenario.report.credit.failure": loss("deedLost"),

  "crusade.report.broken": loss("unitBreaks"),
  "crusade.report.shattered": loss("unitBreaks"),
  "crusade.report.wiped": loss("unitDestroyed"),
  "crusade.report.breached": BREACH,
  "crusade.report.felled": gain("duelWon"),
  "crusade.report.down": loss("characterFalls"),

  "celesia.report.routed": { ...loss("unitBreaks"), stores: "routed" },
  "celesia.report.defeated": loss("unitBreaks"),
  "celesia.report.disbanded": loss("unitBreaks"),
  "celesia.report.destroyed": loss("unitDestroyed"),
  "celesia.report.works.breached": BREACH,
  "celesia.report.works.destroyed": BREACH,
  "celesia.report.taken": gain("wallTaken"),
  "celesia.report.fate.killed": loss("characterFalls"),
  "celesia.report.fate.captured": loss("characterFalls"),
};

/** By the key of a character's role, the title of their fall, for those who lead nobody. */
export const FALL_TITLES: Readonly<Record<string, string>> = {
  "crusade.mark.hero": "moment.heroFalls",
  "crusade.mark.unattached": "moment.heroFalls",
  "crusade.mark.sorcerer": "moment.sorcererFalls",
};

/** The key of the words for a general who is no character. */
export const NAMELESS_GENERAL = "crusade.foe.general";
