// The form in which a trait is edited: its controls as data, and what they hold read back.
import { conditionSaid, traitSaid } from "../../engine/traits/sentences.ts";
import { type ConditionWord, KEYS, type Setting, settingCounts, type Trait } from "../../engine/traits/vocabulary.ts";
import { phrase } from "../../engine/phrase.ts";
import { capitalised } from "../../text/capitalised.ts";
import type { Narrator } from "../../text/narrator.ts";
import { type Book, namedIn, tellingOf } from "./book.ts";
import { type EffectSketch, inFull, type Row, type Sketch } from "./sketch.ts";

/** The trait that a form is for. */
export interface Subject {
  book: Book;
  kind: string;
  narrator: Narrator;
}

interface Option {
  value: string;
  label: string;
}
interface Group {
  label: string;
  options: Option[];
}

const marked = (options: Option[], chosen: string) =>
  options.map((one) => ({ ...one, selected: one.value === chosen }));

const wordIn = ({ book }: Subject, choice: string): ConditionWord | undefined =>
  book.houseRules.vocabulary.conditions.find(({ name }) => name === choice.replace(/^!?(other\.)?/, ""));

const figureOf = ({ book }: Subject, choice: string) =>
  book.houseRules.vocabulary.figures.find(({ name }) => name === choice);

/** Each word and its opposite. `who` is the subject of the clause, where it has one. */
function wordOptions({ book, narrator }: Subject, words: readonly ConditionWord[], who?: string): Option[] {
  const ofOther = who === "opponent" || who === "receiver";
  const telling = { nameOf: () => phrase("houseRules.any") };
  return words.flatMap((word) =>
    [false, true].map((negated) => {
      const what = conditionSaid(book.houseRules.vocabulary, { word, negated, ofOther, id: "" }, telling);
      return {
        value: `${negated ? "!" : ""}${ofOther ? "other." : ""}${word.name}`,
        label: capitalised(narrator.say(who ? phrase(`traits.subject.${who}`, { what }) : what)),
      };
    }),
  );
}

function conditionGroups(subject: Subject, { on = "self" }: EffectSketch["settings"]): Group[] {
  const { conditions } = subject.book.houseRules.vocabulary;
  const ofUnits = conditions.filter(({ about }) => about !== "moment");
  const group = (words: readonly ConditionWord[], who?: string) => ({
    label: subject.narrator.say(`houseRules.about.${who ?? "moment"}`),
    options: wordOptions(subject, words, who),
  });
  return [
    group(conditions.filter(({ about }) => about === "moment")),
    ...(on === "self" ? ["it", "opponent"] : ["giver", "receiver"]).map((who) => group(ofUnits, who)),
  ];
}

function gainGroups({ book, narrator }: Subject): Group[] {
  const { vocabulary } = book.houseRules;
  const option = (value: string, key: string) => ({ value, label: capitalised(narrator.say(key)) });
  return [
    {
      label: narrator.say("houseRules.figures"),
      options: vocabulary.figures.map(({ name }) => option(name, KEYS.figure(vocabulary, name, "label"))),
    },
    {
      label: narrator.say("houseRules.grants"),
      options: vocabulary.grants.map((name) => option(name, KEYS.grant(vocabulary, name))),
    },
  ].filter(({ options }) => options.length > 0);
}

function idOptions({ book, narrator }: Subject, list: string): Option[] {
  return namedIn(book, list, narrator)
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label));
}

/** What came with a file stays in its list though the form would not offer it, or opening the form would lose it. */
const including = (options: Option[], value: string, among = options): Option[] =>
  value === "" || among.some((one) => one.value === value) ? options : [...options, { value, label: value }];

/** The rows of one list, and a blank one in which the next is chosen. */
function rowsContext(subject: Subject, name: string, label: string, rows: Row[], groups: Group[]) {
  const offered = groups.flatMap(({ options }) => options);
  const isGain = name.startsWith("gains");
  return {
    label: subject.narrator.say(`houseRules.rows.${label}.label`),
    rows: [...rows, { choice: "", detail: "" }].map(({ choice, detail }, index) => {
      const list = isGain ? undefined : wordIn(subject, choice)?.ids;
      const figure = isGain ? figureOf(subject, choice) : undefined;
      return {
        name: `${name}-${index}`,
        label: subject.narrator.say(`houseRules.rows.${label}.${choice === "" ? "add" : "one"}`),
        blank: choice === "",
        groups: groups.map((group, at) => ({
          label: group.label,
          options: marked(at === 0 ? including(group.options, choice, offered) : group.options, choice),
        })),
        ids: list && marked(including(idOptions(subject, list), detail), detail),
        amount: figure && { value: detail, min: figure.absolute ? 0 : undefined },
      };
    }),
  };
}

function settingContext({ book, narrator }: Subject, setting: Setting, held: EffectSketch["settings"], index: number) {
  const { name, kind, choices, min, initial } = setting;
  const words = (choice?: string) => narrator.say(KEYS.setting(book.houseRules.vocabulary, name, choice));
  const value = held[name] ?? initial ?? "";
  return {
    name: `${name}-${index}`,
    label: words(),
    control: { choice: "select", number: "number", flag: "checkbox" }[kind],
    value,
    ticked: value === true,
    min,
    blank: kind === "choice" && initial === undefined ? narrator.say("houseRules.asUsual") : "",
    options: marked(choices?.map((choice) => ({ value: choice, label: words(choice) })) ?? [], String(value)),
  };
}

export function formContext(subject: Subject, sketch: Sketch) {
  const { book, kind, narrator } = subject;
  const { kinds, conditions, settings } = book.houseRules.vocabulary;
  const { has = [], ranked = false } = kinds.find(({ name }) => name === kind) ?? {};
  const needed = conditions.filter(({ need }) => need);
  const needGroups = [{ label: narrator.say("houseRules.about.it"), options: wordOptions(subject, needed, "it") }];
  return {
    name: sketch.name,
    text: sketch.text,
    ranked,
    once: has.includes("once") || sketch.once ? { ticked: sketch.once } : undefined,
    needs: has.includes("needs") ? rowsContext(subject, "needs", "needs", sketch.needs, needGroups) : undefined,
    effects: sketch.effects.map((effect, index) => ({
      title: narrator.say("houseRules.effect", { number: index + 1 }),
      lists: [
        rowsContext(subject, `gains-${index}`, "gains", effect.gains, gainGroups(subject)),
        rowsContext(subject, `when-${index}`, "when", effect.when, conditionGroups(subject, effect.settings)),
      ],
      settings: settings
        .filter((setting) => settingCounts(setting, effect.settings))
        .map((setting) => settingContext(subject, setting, effect.settings, index)),
    })),
  };
}

/** What the form's control of this name holds. Nothing, for one that is absent or not ticked. */
type Entered = (name: string) => string | undefined;

/** A row whose choice is blank is dropped, and one whose choice is new gets a detail that suits it. */
function readRows(name: string, before: Row[], entered: Entered, detailFor: (row: Row, was?: Row) => string): Row[] {
  return [...before, undefined].flatMap((was, index) => {
    const row = { choice: entered(`${name}-${index}`) ?? "", detail: entered(`${name}-${index}-detail`) ?? "" };
    return row.choice === "" ? [] : [{ ...row, detail: detailFor(row, was) }];
  });
}

/** `shown` is the sketch from which the form was drawn. */
export function readSketch(subject: Subject, shown: Sketch, entered: Entered): Sketch {
  const idFor = ({ choice, detail }: Row, was?: Row) => {
    const list = wordIn(subject, choice)?.ids;
    if (!list) return "";
    return was && wordIn(subject, was.choice)?.ids === list ? detail : (idOptions(subject, list)[0]?.value ?? "");
  };
  const amountFor = ({ choice, detail }: Row, was?: Row) => {
    if (!figureOf(subject, choice)) return "";
    return was && figureOf(subject, was.choice) ? detail : "1";
  };
  const settingIn = ({ name, kind }: Setting, index: number) => {
    const text = entered(`${name}-${index}`) ?? "";
    if (text === "") return [];
    return [[name, kind === "number" ? Number(text) : kind === "flag" || text] as const];
  };
  return {
    name: entered("name") ?? "",
    text: entered("text") ?? "",
    once: entered("once") !== undefined,
    needs: formHasNeeds(subject) ? readRows("needs", shown.needs, entered, idFor) : shown.needs,
    effects: shown.effects.map(({ when, gains }, index) => ({
      when: readRows(`when-${index}`, when, entered, idFor),
      gains: readRows(`gains-${index}`, gains, entered, amountFor),
      settings: Object.fromEntries(subject.book.houseRules.vocabulary.settings.flatMap((one) => settingIn(one, index))),
    })),
  };
}

const formHasNeeds = ({ book, kind }: Subject) =>
  book.houseRules.vocabulary.kinds.some(({ name, has }) => name === kind && has?.includes("needs"));

/** What a trait does. Its own text is left out. */
export function sentencesOf({ book, kind, narrator }: Subject, trait: Partial<Trait>): string[] {
  const whole = { ...inFull(book, kind, trait), id: "", text: undefined };
  const said = traitSaid(book.houseRules.vocabulary, whole, tellingOf(book));
  return (said.length > 0 ? said : [phrase("traits.nothing")]).map((sentence) => narrator.say(sentence));
}
