// Z10, Z24: the roll of an attack, on a unit or on a fortification.
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { diceNote, type Keep, type Note, note, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { D20, NATURAL_SWING } from "./checks.ts";
import { terrainAt } from "./ground.ts";
import { hasObstacles } from "./movement.ts";
import type { State, Unit } from "./state.ts";
import type { Attack, Reach } from "./traits/conditions.ts";
import { hasGrant, nameOfSource, sourcesOf } from "./traits/figures.ts";

const PENALTY_PER_ZONE = -2;

export const rangePenalty = (zones: number): number => PENALTY_PER_ZONE * zones;
export const distanceTerm = (zones: number): Term => term("celesia.term.distance", rangePenalty(zones));

export const ATTACK_SWING = { best: NATURAL_SWING, worst: 0 };
export const ADVANTAGE: Keep = { which: "highest", of: 2 };
export const DISADVANTAGE: Keep = { which: "lowest", of: 2 };

export const FLANKING = note(phrase("celesia.report.flanking"));

const WITHOUT_DICE: Record<string, string> = {
  "celesia.report.hit": "celesia.report.blind.hit",
  "celesia.report.miss": "celesia.report.blind.miss",
  "celesia.report.fumbled": "celesia.report.blind.fumbled",
};

export const attackNote = (text: Phrase): Note =>
  diceNote(text, phrase(WITHOUT_DICE[text.key] ?? text.key, { unit: text.values?.unit ?? "" }));

/** What gives an attack advantage, and what disadvantage. */
interface Leaning {
  flank?: boolean;
  better: Phrase[];
  worse: Phrase[];
}

export const EVEN: Leaning = { better: [], worse: [] };

export function leaningOf(state: State, attacker: Unit, target: Unit, attack: Attack): Leaning {
  const names = (grant: "advantage" | "disadvantage") =>
    sourcesOf(state, attacker, grant, target, attack).map((source) => nameOfSource(state, source));
  const leaning = { flank: attack.flank, better: names("advantage"), worse: names("disadvantage") };
  const type = attack.reach === "ranged" ? terrainAt(state, target.zone) : undefined;
  if (!type || hasGrant(state, attacker, "flies") || hasGrant(state, target, "flies")) return leaning;
  if (type === "forest") leaning.worse.push(phrase("celesia.choice.terrain.forest"));
  if (type === "river" || type === "bridge") leaning.better.push(phrase(`celesia.choice.terrain.${type}`));
  return leaning;
}

function keepFor({ flank = false, better, worse }: Leaning): Keep | undefined {
  const favored = flank || better.length > 0;
  if (favored === worse.length > 0) return undefined;
  return favored ? ADVANTAGE : DISADVANTAGE;
}

/** A battle that plays by Z1 to Z18 alone has no cause to name but the flank. */
function tellCauses(state: State, { flank, better, worse }: Leaning, keep: Keep | undefined, play: Play): void {
  const namesCauses = state.wideTraits ?? hasObstacles(state);
  if (flank && (namesCauses || keep === ADVANTAGE)) play.report(FLANKING);
  if (!namesCauses) return;
  if (better.length > 0) play.report(note(phrase("celesia.report.advantage", { names: better })));
  if (worse.length > 0) play.report(note(phrase("celesia.report.disadvantage", { names: worse })));
}

export interface Swing {
  face: number;
  total: number;
}

export function swingAt(
  state: State,
  attacker: Unit,
  reach: Reach,
  modifiers: Term[],
  leaning: Leaning,
  play: Play,
): Swing {
  const keep = keepFor(leaning);
  tellCauses(state, leaning, keep, play);
  const label = phrase(reach === "melee" ? "celesia.check.melee" : "celesia.check.ranged");
  const check = { sides: D20, by: unitRef(attacker.id), label, modifiers, keep, swing: ATTACK_SWING };
  const [{ face, total }] = play.roll([check]);
  if (face === 1) {
    attacker.fumblingIn = state.round + 1;
    play.report(attackNote(phrase("celesia.report.fumbled", { unit: check.by })));
  }
  return { face, total };
}

export const hits = ({ face, total }: Swing, defense: number): boolean =>
  face === D20 || (face !== 1 && total > defense);
