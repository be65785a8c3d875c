// How the chronicle reads the rule sets' orders and reports. It is no part of a `Display`, so that it loads only when wanted.

export type Manner = "charge" | "melee" | "volley" | "barrage" | "blast" | "spell" | "blade" | "duel" | "other";

/** By order, how it does its harm. */
export const MANNERS: Readonly<Record<string, Manner>> = {
  charge: "charge",
  fight: "melee",
  melee: "melee",
  drive: "melee",
  shoot: "volley",
  ranged: "volley",
  bombard: "barrage",
  operate: "barrage",
  blast: "blast",
  cast: "spell",
  heroFight: "blade",
  strike: "blade",
  duel: "duel",
};

/** The orders that are a contest, in which any harm to the attacker is the doing of its target. */
export const CONTESTS: readonly string[] = ["charge", "fight"];

/** The order that finds out what became of the leader of a lost unit. */
export const FATE_ORDER = "fate";

/** By the language key of a unit's fate, the chronicle's words for it. */
export const FALLS: Readonly<Record<string, string>> = {
  "crusade.state.broken": "chronicle.fall.broken",
  "crusade.state.shattered": "chronicle.fall.shattered",
  "crusade.state.wiped": "chronicle.fall.slain",
  "celesia.state.routed": "chronicle.fall.routed",
  "celesia.state.defeated": "chronicle.fall.defeated",
  "celesia.state.destroyed": "chronicle.fall.slain",
  "celesia.state.disbanded": "chronicle.fall.disbanded",
};

/** By the language key of the fate of a character who is out, the chronicle's words for it. */
export const OUT: Readonly<Record<string, string>> = {
  "crusade.mark.down": "chronicle.out.down",
  "celesia.fate.killed": "chronicle.out.killed",
  "celesia.fate.captured": "chronicle.out.captured",
};

/** By the language key of a stat, the words for a loss of it that measures a blow. */
export const WORTH: Readonly<Record<string, string>> = {
  "crusade.stat.morale": "chronicle.worth.morale",
  "celesia.stat.pending": "chronicle.worth.casualties",
};

/** The keys of the notes, stats and causes that tell of something a character did in person. */
export const PERSONAL = {
  hex: "crusade.report.hexed",
  counter: "crusade.report.countered",
  command: "crusade.report.wonFavor",
  kills: "crusade.stat.kills",
  spirits: "crusade.cause.spirits",
};
