// The best moment of each player's character.
import { OUT, WORTH } from "../../displays/feats.ts";
import { characterRef, phrase, type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import { pieceAt } from "../../engine/state.ts";
import { fallWords } from "./course.ts";
import { type Feat, FEAT_KINDS } from "./feats.ts";
import { firstOf, type Teller } from "./teller.ts";

/** Where no player took part, so many characters are named in their stead. */
const MOST_NOTABLES = 3;
/** A finest hour is not made finer by hearing that it cost the enemy less than this. */
const LEAST_WORTH = 2;
/** The best face of a smaller die is nothing to boast of. */
const SMALLEST_DIE = 10;

function isTold(teller: Teller, { kind, hero, unit, foe = [], entry, round }: Feat): boolean {
  const hasGivenWay = kind === "stand" && teller.annals.falls.get((unit ?? hero).id)?.includes(round);
  return !hasGivenWay && teller.sees([hero, unit ?? [], foe], entry);
}

/** How much it cost the enemy, where the reader knows that. */
function sizeOf(teller: Teller, { blow, count }: Feat): number {
  if (!blow) return count ?? 0;
  const { of, stat, before, after } = blow.loss;
  return teller.at(blow.entry).veil(of).secretStats?.includes(stat) ? 0 : Math.abs(after - before);
}

/** The highest face of its die, if the feat was rolled with that in the reader's sight. */
function naturalOf(teller: Teller, { hero, unit, blow, entry, kind }: Feat): number | undefined {
  const { report, privateDice } = blow?.entry ?? entry;
  if (kind === "stand" || (privateDice && teller.viewer)) return undefined;
  const own = report.find((line) => line.kind === "roll" && [hero, unit].some((ref) => sameRef(ref, line.check.by)));
  return own?.kind === "roll" && own.face === own.check.sides && own.face >= SMALLEST_DIE ? own.face : undefined;
}

/** A moment that another hero has been given is passed over for one of the hero's own, if they have any. */
function bestFeat(teller: Teller, hero: Ref, taken: readonly Feat[]): Feat | undefined {
  const feats = teller.annals.featsOf(hero);
  const isTaken = ({ entry, unit }: Feat) =>
    unit && taken.some((one) => one.entry === entry && sameRef(one.unit, unit));
  const scoreOf = (feat: Feat) => sizeOf(teller, feat) + (naturalOf(teller, feat) ? 0.5 : 0);
  for (const pool of [feats.filter((feat) => !isTaken(feat) && feat.kind !== "stand"), feats]) {
    for (const kind of FEAT_KINDS) {
      const told = pool.filter((feat) => feat.kind === kind && isTold(teller, feat));
      // Of two that are as great, the later was nearer to deciding the battle.
      if (told[0]) return told.reduce((best, feat) => (scoreOf(feat) >= scoreOf(best) ? feat : best));
    }
  }
  return undefined;
}

function keyOf({ kind, blow, entry }: Feat): string {
  if (blow && blow.entry !== entry) return "chronicle.feat.routLater";
  if (blow?.repulsed && blow.manner === "charge")
    return kind === "rout" ? "chronicle.feat.routRepulsed" : "chronicle.feat.repulsed";
  return `chronicle.feat.${kind}`;
}

function sentencesOf(teller: Teller, feat: Feat): string[] {
  const { kind, hero, unit, foe = "", blow, entry, round, fate } = feat;
  const size = sizeOf(teller, feat);
  // A character who is their unit, as a dragon is, is named once.
  const isApart = unit && !teller.isAlone(unit) && teller.label(unit, entry) !== teller.label(hero, entry);
  const slots = {
    hero: isApart ? [hero, unit] : hero,
    foe: kind === "breach" ? teller.place(foe) : foe,
    when: teller.when(round),
    means: blow && teller.words(`chronicle.means.${blow.manner}`),
    fate: blow && fate && fallWords(teller, blow.victim, fate),
    soldiers: teller.counted("chronicle.soldiers", size),
  };
  const worth = blow && !fate && size >= LEAST_WORTH && phrase(WORTH[blow.loss.stat] ?? "", { count: size });
  const face = naturalOf(teller, feat);
  return [
    teller.sentence(keyOf(feat), slots, entry),
    ...(worth ? [teller.sentence("chronicle.feat.worth", { worth })] : []),
    ...(face ? [teller.sentence("chronicle.feat.natural", { face })] : []),
  ];
}

function withoutFeat(teller: Teller, hero: Ref): string {
  const { final, battle } = teller;
  const unit = final.units.find(({ id }) => battle.rules.stage.charactersOf(final, id).includes(hero.id));
  const isWithUnit = hero.kind === "character" && unit && teller.sees(unitRef(unit.id));
  return teller.sentence(isWithUnit ? "chronicle.feat.served" : "chronicle.feat.present", {
    hero,
    unit: unit && unitRef(unit.id),
  });
}

function epitaphOf(teller: Teller, hero: Ref): string[] {
  const { final, battle } = teller;
  const key = teller.sees(hero) && OUT[battle.display.aftermath.tally(final, hero).fate.key];
  return key ? [teller.sentence(key, { hero })] : [];
}

/** The characters with the greatest feats. */
function notablesOf(teller: Teller): Ref[] {
  const { characters, winner } = teller.final;
  const feats = characters
    .flatMap(({ id }) => teller.annals.featsOf(characterRef(id)))
    .filter(({ kind }) => kind !== "stand");
  const winners = new Set(characters.flatMap(({ id, army }) => (army === winner ? [id] : [])));
  const rank = ({ kind, hero }: Feat) => FEAT_KINDS.indexOf(kind) + (winners.has(hero.id) ? 0 : 0.5);
  const ranked = feats.sort((one, other) => rank(one) - rank(other));
  const named = new Set<string>();
  const isNew = (feat: Feat) => !named.has(feat.hero.id) && isTold(teller, feat) && !!named.add(feat.hero.id);
  return firstOf(ranked, MOST_NOTABLES, isNew).map(({ hero }) => hero);
}

/** `played` are the players' own characters, and the units of those who have none. */
export function heroesOf(teller: Teller, played: readonly Ref[]) {
  const taken: Feat[] = [];
  const heroes = (played.length > 0 ? played : notablesOf(teller)).flatMap((hero) => {
    const feat = bestFeat(teller, hero, taken);
    if (!feat && !teller.sees(hero)) return [];
    if (feat) taken.push(feat);
    const piece = pieceAt(teller.final, hero);
    return {
      name: teller.label(hero, feat?.entry),
      img: teller.at(feat?.entry).veil(hero).alias ? undefined : piece?.img,
      side: teller.sideOf(piece?.army),
      text: [...(feat ? sentencesOf(teller, feat) : [withoutFeat(teller, hero)]), ...epitaphOf(teller, hero)].join(" "),
    };
  });
  return { title: teller.words(played.length > 0 ? "chronicle.heading.heroes" : "chronicle.heading.notables"), heroes };
}
