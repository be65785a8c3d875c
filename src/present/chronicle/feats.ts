// What each character and unit did that could be their best moment.
import { PERSONAL } from "../../displays/feats.ts";
import type { Entry } from "../../engine/log.ts";
import type { Ref, Value } from "../../engine/phrase.ts";
import type { ReportLine } from "../../engine/report.ts";
import { armyIdOf, type BattleState } from "../../engine/state.ts";
import { valueAt } from "../../engine/value-at.ts";
import { piecesIn } from "../../engine/view.ts";
import type { Blow, Occasion } from "./occasions.ts";
import type { Happening } from "./happenings.ts";

/** The best first. What a character does in person comes before the like deed of their unit. */
export const FEAT_KINDS = [
  "duel",
  "deed",
  "ownRout",
  "breach",
  "kills",
  "rout",
  "ownBlow",
  "counter",
  "hex",
  "blow",
  "spirits",
  "command",
  "stand",
] as const;

export interface Feat extends Occasion {
  kind: (typeof FEAT_KINDS)[number];
  hero: Ref;
  /** The unit with which a character did it. */
  unit?: Ref;
  /** Whom or what it was against. */
  foe?: Value;
  blow?: Blow;
  /** The language key of the words for the foe's fall. */
  fate?: string;
  count?: number;
}

/** A unit's feat is also that of each character with it. */
const shared = (feat: Feat, led: readonly Ref[] = []): Feat[] => [
  feat,
  ...led.map((hero) => ({ ...feat, hero, unit: feat.hero })),
];

/** `struck` are the characters who were with the victim, if it was still in the fight. */
export function featsOfBlow(blow: Blow, struck: readonly Ref[] | undefined): Feat[] {
  const { entry, round, by, led, victim, manner, repulsed } = blow;
  // The Morale that a duel or a hero's kills cost is part of that feat.
  const isPartOfAnother = manner === "duel" || entry.report.some(countsKills);
  const kind = by.kind === "unit" ? "blow" : "ownBlow";
  return [
    ...(isPartOfAnother ? [] : shared({ kind, entry, round, hero: by, foe: victim, blow }, led)),
    ...(repulsed || !struck ? [] : shared({ kind: "stand", entry, round, hero: victim, foe: by }, struck)),
  ];
}

export function featsOfHappening({ kind, entry, round, who, what, blow, fate, led }: Happening): Feat[] {
  const feat = { entry, round, foe: what };
  if (kind === "duelWon") return who.map((hero) => ({ ...feat, kind: "duel", hero }));
  if (kind === "deedWon") return who.map((hero) => ({ ...feat, kind: "deed", hero }));
  if (kind === "wallFalls") return who.flatMap((hero) => shared({ ...feat, kind: "breach", hero }, led));
  if (!blow) return [];
  const rout = blow.by.kind === "unit" ? "rout" : "ownRout";
  return shared({ ...feat, kind: rout, hero: blow.by, foe: blow.victim, blow, fate }, blow.led);
}

const countsKills = (line: ReportLine) => line.kind === "change" && line.stat === PERSONAL.kills;

/** The feats of an order that are no blow and no big moment. */
export function featsIn(state: BattleState, entry: Entry): Feat[] {
  const { round, report, headline, order } = entry;
  return report.flatMap((line): Feat[] => {
    if (line.kind === "roll") return [];
    const [actor, target] = piecesIn(headline);
    const feat = (kind: Feat["kind"], hero: Ref | undefined, foe?: Ref): Feat[] =>
      hero?.kind === "character" ? [{ kind, entry, round, hero, foe }] : [];
    if (line.kind === "change") {
      const count = line.after - line.before;
      if (countsKills(line) && order.order !== "adjust")
        return feat("kills", line.of, target).map((one) => ({ ...one, count }));
      return line.causes.some(({ key }) => key === PERSONAL.spirits) ? feat("spirits", line.of, actor) : [];
    }
    if (line.text.key === PERSONAL.hex) return feat("hex", actor, target);
    if (line.text.key === PERSONAL.counter) return feat("counter", piecesIn(line.text)[0], actor);
    if (line.text.key !== PERSONAL.command) return [];
    const rollers = report.flatMap((one) => (one.kind === "roll" ? [one.check.by] : []));
    return feat(
      "command",
      rollers.find((by) => armyIdOf(state, by) === valueAt(line.text, "values.army.id")),
    );
  });
}
