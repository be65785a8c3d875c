// Says what any trait does, from its effects.
import { type Phrase, phrase } from "../phrase.ts";
import { type Condition, readCondition } from "./conditions.ts";
import { type Effect, type Figure, figureIn, KEYS, settingCounts, type Trait, type Vocabulary } from "./vocabulary.ts";

export interface Telling {
  /** The name of an id in one of the lists that condition words choose from. */
  nameOf(list: string, id: string): Phrase;
  /** The unit that has the trait, where its own figures are wanted. `multipliers` has the value of each `times`. */
  owner?: { rank: number; multipliers: Readonly<Record<string, number>> };
}

const withSign = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

const followedBy = (first: Phrase, rest: readonly Phrase[]): Phrase =>
  rest.reduce((before, after) => phrase("traits.then", { before, after }), first);

function figureSaid(vocabulary: Vocabulary, effect: Effect, figure: Figure, { owner }: Telling): Phrase[] {
  const written = figureIn(effect, figure.name);
  const says = (amount: Phrase | string | number) => [phrase(KEYS.figure(vocabulary, figure.name, "says"), { amount })];
  if (written === undefined) return [];
  if (figure.absolute) return says(written);
  if (written === 0) return [];
  if (written <= (figure.noneAt ?? -Infinity)) return [phrase(KEYS.figure(vocabulary, figure.name, "none"))];
  const times = effect.times ?? figure.times ?? "flat";
  if (owner) return says(withSign(written * owner.rank * (owner.multipliers[times] ?? 1)));
  const amount = withSign(written);
  return says(times === "flat" ? amount : phrase(KEYS.times(vocabulary, times), { amount }));
}

/** "is mounted", "has Flight", or for a moment "in melee". */
export function conditionSaid(vocabulary: Vocabulary, { word, negated, id }: Condition, telling: Telling): Phrase {
  const key = KEYS.condition(vocabulary, word.name, negated ? "not" : "is");
  return word.ids ? phrase(key, { name: telling.nameOf(word.ids, id) }) : phrase(key);
}

const readAll = (vocabulary: Vocabulary, texts: readonly string[] = []) =>
  texts.flatMap((text) => readCondition(vocabulary, text) ?? []);

/** "in melee", "against riders", and then one "if" for all the rest. */
function conditionsSaid(vocabulary: Vocabulary, { when, on = "self" }: Effect, telling: Telling): Phrase[] {
  const moments: Phrase[] = [];
  const foes: Phrase[] = [];
  const clauses = { owner: new Array<Phrase>(), other: new Array<Phrase>() };
  for (const condition of readAll(vocabulary, when)) {
    const { word, negated, ofOther, id } = condition;
    if (word.about === "moment") moments.push(conditionSaid(vocabulary, condition, telling));
    else if (ofOther && word.against && on === "self" && foes.length === 0) {
      const key = KEYS.condition(vocabulary, word.name, negated ? "againstNot" : "against");
      foes.push(word.ids ? phrase(key, { name: telling.nameOf(word.ids, id) }) : phrase(key));
    } else clauses[ofOther ? "other" : "owner"].push(conditionSaid(vocabulary, condition, telling));
  }
  const subjects = on === "self" ? { owner: "it", other: "opponent" } : { owner: "giver", other: "receiver" };
  const ifs = (["owner", "other"] as const)
    .filter((who) => clauses[who].length > 0)
    .map((who) => phrase(`traits.subject.${subjects[who]}`, { what: clauses[who] }));
  return [...moments, ...foes, ...(ifs.length > 0 ? [phrase("traits.if", { what: ifs })] : [])];
}

/** One effect as a sentence. Gives nothing for one that does nothing. */
export function effectSaid(vocabulary: Vocabulary, effect: Effect, telling: Telling): Phrase | undefined {
  const gains = [
    ...vocabulary.figures.flatMap((figure) => figureSaid(vocabulary, effect, figure, telling)),
    ...(effect.grants ?? []).map((grant) => phrase(KEYS.grant(vocabulary, grant))),
  ];
  if (gains.length === 0) return undefined;
  const counts = (name: string) => vocabulary.settings.some((one) => one.name === name && settingCounts(one, effect));
  const { on = "self", reach = 0, rounds = 1, resist } = effect;
  const said = followedBy(phrase("verbatim", { text: gains }), [
    ...(counts("rounds") ? [phrase("traits.rounds", { count: rounds })] : []),
    ...conditionsSaid(vocabulary, effect, telling),
  ]);
  const whole = resist && counts("resist") ? phrase("traits.resisted", { effect: said }) : said;
  if (on === "self") return phrase("traits.own", { effect: whole });
  const within = reach === 0 ? phrase("traits.near") : phrase("traits.within", { count: reach });
  return phrase(KEYS.receiver(vocabulary, on), { effect: whole, reach: within });
}

/** A trait as plain sentences: its text, its needs, and each of its effects. */
export function traitSaid(vocabulary: Vocabulary, trait: Trait, telling: Telling): Phrase[] {
  const needs = readAll(vocabulary, trait.needs).map((need) => conditionSaid(vocabulary, need, telling));
  return [
    ...(trait.text ? [phrase("verbatim", { text: trait.text })] : []),
    ...(needs.length > 0 ? [phrase("traits.needs", { what: needs })] : []),
    ...(trait.once ? [phrase("traits.once")] : []),
    ...(trait.effects ?? []).flatMap((effect) => effectSaid(vocabulary, effect, telling) ?? []),
  ];
}

/** Sentences as one phrase, for a hint. */
export function paragraph([first, ...rest]: readonly Phrase[]): Phrase {
  return first ? followedBy(first, rest) : phrase("traits.nothing");
}
