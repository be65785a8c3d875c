// Tokens become units: which of a scene's do, in which army, where, and under what name.
import type { Display } from "../../displays/display.ts";
import { DISPLAYS } from "../../displays/index.ts";
import { addMuster, bothOf, nameOf } from "../../engine/muster.ts";
import { Fault, type Phrase, phrase } from "../../engine/phrase.ts";
import type { Fields, Muster } from "../../engine/ruleset.ts";
import type { Battlefield } from "./battlefield.ts";
import { fieldsOn, type Footprint, type Ground } from "./ground.ts";
import type { NamedUnit } from "./link.ts";
import { distinctNames } from "../distinct-names.ts";

/** A token that is a unit of some rule set. */
export interface Recruit extends Footprint {
  uuid: string;
  name: string;
  display: Display;
  /** Undefined for a token that is neither friendly nor hostile. */
  isFriendly: boolean | undefined;
  /** The UUID of its actor, and the one that its actor has while the token is unlinked. */
  actor?: { uuid: string; unlinked: string } | undefined;
  /** The draft or the unfinished battle that it is in already. */
  service?: { battle: string; isDraft: boolean } | undefined;
  isWipedOut: boolean;
  muster(name: string): Muster;
}

const rulesetName = ({ rules }: Display) => phrase(`${rules.id}.name`);
const namesOf = (recruits: readonly Recruit[]) => [...new Set(recruits.map(({ name }) => name))];

/** The rule set of a token whose actor has been deleted, by the numbers that the token itself still holds. */
export const displayOfValues = (values: Fields): Display | undefined =>
  DISPLAYS.find(({ forms }) => Object.keys(forms.unitActor.initial).every((name) => name in values));

/** Says so if a scene has a battlefield, and it is not this rule set's. */
export function mismatchOn(ground: Ground, display: Display, names: string[]): Phrase | undefined {
  const fields = fieldsOn(ground);
  if (!fields[0] || fields.includes(display)) return undefined;
  return phrase("scene.mismatch", { field: rulesetName(fields[0]), ruleset: rulesetName(display), names });
}

interface Levy {
  display: Display;
  /** The draft that the scene has already. */
  draft: string | undefined;
  recruits: Recruit[];
  /** Why each of the other tokens is left out. */
  warnings: Phrase[];
}

/** A scene's battlefield decides the rule set, and without one most of its tokens do. Throws a Fault if none can fight. */
export function levyFrom(ground: Ground, tokens: readonly Recruit[]): Levy {
  if (tokens.length === 0) throw new Fault(phrase("scene.noUnits"));
  const fighting = tokens.filter(({ service }) => service && !service.isDraft);
  const wipedOut = tokens.filter(({ service, isWipedOut }) => !service && isWipedOut);
  const fit = tokens.filter((token) => !fighting.includes(token) && !wipedOut.includes(token));
  const fitFor = (wanted: Display) => fit.filter((token) => token.display === wanted);
  const fields = fieldsOn(ground);
  const [display = DISPLAYS[0]] = (fields.length > 0 ? fields : DISPLAYS).toSorted(
    (one, other) => fitFor(other).length - fitFor(one).length,
  );

  const warnings = [
    ...DISPLAYS.filter((other) => other !== display && fitFor(other).length > 0).map((other) => {
      const names = namesOf(fitFor(other));
      const rulesets = { battle: rulesetName(display), ruleset: rulesetName(other) };
      return mismatchOn(ground, other, names) ?? phrase("scene.leftOut.otherRules", { ...rulesets, names });
    }),
    ...(wipedOut.length > 0 ? [phrase("scene.leftOut.wipedOut", { names: namesOf(wipedOut) })] : []),
    ...(fighting.length > 0 ? [phrase("scene.leftOut.fighting", { names: namesOf(fighting) })] : []),
  ];
  const own = fitFor(display);
  if (own.length === 0)
    throw new Fault(fighting.length < tokens.length && warnings[0] ? warnings[0] : phrase("scene.allServing"));
  const draft = own.find(({ service }) => service)?.service?.battle;
  const elsewhere = own.filter(({ service }) => service && service.battle !== draft);
  if (elsewhere.length > 0) warnings.push(phrase("scene.leftOut.fighting", { names: namesOf(elsewhere) }));
  return { display, draft, recruits: own.filter(({ service }) => !service), warnings };
}

/** The friendly tokens attack, unless they stand nearer the defender's end than the hostile ones do. 0 is the attacker. */
export function friendlySideAmong(recruits: readonly Recruit[], field: Battlefield): number {
  const sided = field.isLaid ? recruits.filter(({ isFriendly }) => isFriendly !== undefined) : [];
  return sided.reduce((pull, one) => pull + field.leaning(one) * (one.isFriendly ? 1 : -1), 0) < 0 ? 1 : 0;
}

function musterOf(recruit: Recruit, name: string): Muster {
  if (recruit.isWipedOut) throw new Fault(phrase("scene.leftOut.wipedOut", { names: [recruit.name] }));
  try {
    return recruit.muster(name);
  } catch (error) {
    throw error instanceof Fault
      ? new Fault(phrase("scene.badToken", { name: recruit.name, reason: error.reason }))
      : error;
  }
}

/** What becomes of a token that has joined. */
export interface Enlisted {
  uuid: string;
  unit: string;
  name: string;
  actor: string | undefined;
  isFriendly: boolean;
  mustUnlink: boolean;
}

/**
 * Works out the attacker's and the defender's newcomers: by disposition, and for a token that has none by the half of
 * the field that it stands in. `present` is all that the battle has so far.
 */
export function planEnlisting(
  field: Battlefield,
  recruits: readonly Recruit[],
  friendlySide: number,
  present: { units: readonly NamedUnit[]; characters: readonly { id: string }[] },
): { newcomers: [Muster, Muster]; enlisted: Enlisted[] } {
  const { display } = field;
  const newcomers: [Muster, Muster] = [
    { units: [], characters: [] },
    { units: [], characters: [] },
  ];
  const names = distinctNames(
    recruits.map(({ name }) => name),
    present.units.map(nameOf),
  );
  const enlisted = recruits.flatMap((recruit, index) => {
    const { uuid, isFriendly = field.leaning(recruit) >= 0 === (friendlySide === 0) } = recruit;
    const side = isFriendly === (friendlySide === 0) ? 0 : 1;
    const joined = bothOf(newcomers);
    const all = {
      units: [...present.units, ...joined.units],
      characters: [...present.characters, ...joined.characters],
    };
    // A second linked token of one actor would share the first one's bar and losses, so it is given its own.
    const isShared = all.units.some(({ actor }) => actor === recruit.actor?.uuid);
    const actor = isShared ? recruit.actor?.unlinked : recruit.actor?.uuid;
    const zone = field.zoneOf(recruit);
    const place = zone === undefined ? {} : { [display.field.placeField]: display.field.placeIn(zone, side) };
    const name = names[index] ?? recruit.name;
    const muster = musterOf(recruit, name);
    const units = muster.units.map((unit) => ({ ...unit, ...place, actor }));
    const mustUnlink = actor !== recruit.actor?.uuid;
    return addMuster(display.rules, newcomers[side], { ...muster, units }, all).map(({ id }) => ({
      uuid,
      unit: id,
      name,
      actor,
      isFriendly,
      mustUnlink,
    }));
  });
  return { newcomers, enlisted };
}
