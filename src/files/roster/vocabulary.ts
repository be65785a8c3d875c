// The words by which people know the values of a column.
import { Narrator } from "../../text/narrator.ts";
import { type Column, type RosterStyle, simplified, wordsAt } from "./columns.ts";

interface Term {
  value: unknown;
  /** Set where the words would mean another value to the other side, as "Left Rear" does. */
  sided?: boolean;
}

export interface Vocabulary {
  /** By their simplified words. */
  terms: ReadonlyMap<string, Term>;
  /** What the forms call the values. */
  labels: string[];
}

/** The rows of an army's half of the field, from its own edge. */
const OWN_ROWS = ["camp", "command", "rear", "front"];

/** "Left 3", "Centre 3", "Left Rear" and "Rear Left". */
function zoneTerms([across, row]: (string | number)[], { ruleset, dictionary, side }: RosterStyle) {
  const value = [across, row];
  const fromAttacker = OWN_ROWS[Number(row) - 1];
  const fromDefender = OWN_ROWS[2 * OWN_ROWS.length - Number(row)];
  const named = (name: string | undefined) => (name && dictionary.wordsFor(`${ruleset.id}.row.${name}`)) || [];
  const rowNames = [named(fromAttacker ?? fromDefender)].flat();
  const isOwn = (side === "defender" ? fromDefender : fromAttacker) !== undefined;
  const columnNames = [
    String(across),
    ...wordsAt(dictionary, `${ruleset.id}.column.${across}`),
    ...wordsAt(dictionary, `roster.words.value.${across}`),
  ];
  return columnNames.flatMap((column): [string, Term][] => [
    ...[`${column}${row}`, ...rowNames.map((name) => `${column}${row}${name}`)].map((words): [string, Term] => [
      words,
      { value },
    ]),
    ...(isOwn ? rowNames : [])
      .flatMap((name) => [column + name, name + column])
      .map((words): [string, Term] => [words, { value, sided: true }]),
  ]);
}

export function choicesOf({ name, choices }: Column, { ruleset, dictionary, options = {} }: RosterStyle) {
  if (choices.length > 0) {
    return choices
      .flatMap((value) => (Array.isArray(value) ? [] : [value]))
      .map((value) => ({ value, label: dictionary.wordsFor(`${ruleset.id}.choice.${name}.${value}`) ?? `${value}` }));
  }
  // A list may also name what every unit has anyway, which only the field for one of them offers.
  const narrator = new Narrator(dictionary);
  return [...new Set([name, name.replace(/s$/, "")])]
    .flatMap((field) => ruleset.choices?.(options)[field] ?? [])
    .map(({ value, label }) => ({ value, label: narrator.say(label) }));
}

export function vocabularyOf(column: Column, style: RosterStyle): Vocabulary {
  const choices = choicesOf(column, style);
  const proper = choices.flatMap(({ value, label }) => [`${value}`, label].map((words) => ({ words, value })));
  const everyday = choices.flatMap(({ value }) =>
    wordsAt(style.dictionary, `roster.words.value.${value}`).map((words) => ({ words, value })),
  );
  const inOtherNumber = [...everyday, ...proper].map(({ words, value }) => ({
    words: words.endsWith("s") ? words.slice(0, -1) : `${words}s`,
    value,
  }));
  // Where two values share a word, the later one has it.
  const terms = [
    ...[...inOtherNumber, ...everyday, ...proper].map(({ words, value }): [string, Term] => [words, { value }]),
    ...column.choices.flatMap((pair) => (Array.isArray(pair) ? zoneTerms(pair, style) : [])),
  ];
  return {
    terms: new Map(terms.flatMap(([words, term]) => (simplified(words) ? [[simplified(words), term]] : []))),
    labels: choices.map(({ label }) => label),
  };
}
