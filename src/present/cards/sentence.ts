// What happened in an order, in a sentence.
import { type Account, asWritten, type Clause, isSame, type Telling } from "../../displays/telling/clause.ts";
import type { Phrase, Value } from "../../engine/phrase.ts";
import { isSealed, piecesIn, type SeenLine } from "../../engine/view.ts";
import { capitalised } from "../../text/capitalised.ts";
import type { Reader } from "../perspective.ts";

/** Of an order that touches more pieces than this, the sentence tells the gravest. The sums have them all. */
const MOST_PARTS = 4;

type Weighed = Clause & { grave: boolean };

/** All that is told of the same pieces, or without any a whole sentence. */
interface Part {
  who: Value[];
  did: string[];
  grave: boolean;
}

const isNamedIn = (headline: Phrase, who: Value | undefined) => piecesIn(headline).some((ref) => isSame(ref, who));

/** Several changes to one number read as one. */
function withChangesNetted(report: readonly SeenLine[]): SeenLine[] {
  const lines: SeenLine[] = [];
  for (const line of report) {
    const place = lines.findIndex(
      (other) =>
        line.kind === "change" && other.kind === "change" && other.stat === line.stat && isSame(other.of, line.of),
    );
    const earlier = lines[place];
    if (line.kind !== "change" || earlier?.kind !== "change") lines.push(line);
    else if (line.amount !== undefined && earlier.amount !== undefined)
      lines[place] = { ...earlier, amount: earlier.amount + line.amount, causes: [...earlier.causes, ...line.causes] };
  }
  return lines;
}

const weighed = (clauses: Clause[] | undefined, grave: boolean) => (clauses ?? []).map((one) => ({ ...one, grave }));

function outcomesOf(telling: Telling, account: Account, line: SeenLine): Weighed[] {
  if (line.kind === "roll") return [];
  if (line.kind === "change") return weighed(telling.changes[line.stat]?.(line, account), false);
  const teller = telling.notes[line.text.key] ?? (line.grave ? asWritten : undefined);
  return weighed(teller?.(line.text, account), line.grave);
}

/** The order comes first, then a cause, those whom the order names, other units, bystanders, and such news as a victory. */
function clausesOf(telling: Telling, account: Account): Weighed[] {
  const { headline, report } = account;
  const rank = ({ who, isCause }: Clause) => {
    if (isCause) return -1;
    if (who === undefined) return 3;
    if (isNamedIn(headline, who)) return 0;
    return piecesIn(who).some(({ kind }) => kind === "character") ? 2 : 1;
  };
  const clauses = [
    ...weighed((telling.headlines[headline.key] ?? asWritten)(headline, account), true),
    ...withChangesNetted(report)
      .flatMap((line) => outcomesOf(telling, account, line))
      .toSorted((one, other) => rank(one) - rank(other)),
  ];
  return clauses.length > 0 ? clauses : weighed(asWritten(headline), true);
}

function partsOf(reader: Reader, clauses: readonly Weighed[]): Part[] {
  const each: Part[] = [];
  for (const { who, did, grave } of clauses) {
    const words = reader.say(did);
    const own = each.find((part) => who !== undefined && isSame(part.who[0], who));
    if (!own) each.push({ who: who === undefined ? [] : [who], did: [words], grave });
    else Object.assign(own, { did: [...new Set([...own.did, words])], grave: own.grave || grave });
  }
  const parts: Part[] = [];
  for (const part of each) {
    const alike = parts.find(({ did }) => isSame(did, part.did));
    if (alike) alike.who.push(...part.who);
    else parts.push(part);
  }
  const lesser = parts.filter(({ grave }) => !grave);
  const left = lesser.slice(Math.max(0, MOST_PARTS - (parts.length - lesser.length)));
  return parts.filter((part) => !left.includes(part));
}

function sentencesOf(reader: Reader, headline: Phrase, parts: readonly Part[]): string[] {
  const sentences: string[] = [];
  parts.forEach(({ who, did }, place) => {
    const slots = { who: reader.name(who), did: reader.name(did) };
    const earlier = parts[place - 1];
    // Only straight after the order itself, or a sentence could run on from one "who" to the next.
    const followsOn = place === 1 && who.length === 1 && isNamedIn(headline, who[0]) && earlier?.did.length === 1;
    if (who.length === 0) sentences.push(slots.did);
    else if (followsOn && sentences[0]?.endsWith(` ${slots.who}`))
      sentences[0] = reader.say("told.who", { ...slots, before: sentences[0] });
    else sentences.push(reader.say(who.length > 1 ? "told.each" : "told.one", slots));
  });
  return sentences;
}

/** `account` is what `asSeen` leaves of an order for this reader. */
export function sentenceFrom(reader: Reader, telling: Telling, { headline, report }: Account): string {
  const known = report.filter((line) => line.kind !== "note" || !isSealed(reader.view, line.text));
  return sentencesOf(reader, headline, partsOf(reader, clausesOf(telling, { headline, report: known })))
    .map(capitalised)
    .map((words) => (/[.!?…]$/.test(words) ? words : reader.say("told.stop", { words })))
    .join(" ");
}
