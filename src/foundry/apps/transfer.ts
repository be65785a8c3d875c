// Battle files, in and out.
import { Fault, type Phrase, phrase } from "../../engine/phrase.ts";
import { isRecord } from "../../engine/schema.ts";
import { type BattleFile, jsonIn, readBattle, writeBattleFile } from "../../files/battle-file.ts";
import { type History, type Import, importBattle } from "../../files/import.ts";
import { draftRecord } from "../../files/record.ts";
import { exportedFrom, importedRecord, type Person } from "../../files/table-state.ts";
import { inPlainWords } from "../../text/fault-words.ts";
import { askChoice } from "../ui/form-dialog.ts";
import { faultText } from "../ui/form-window.ts";
import { download } from "../platform/download.ts";
import { dictionary, faultSaying, narrator, notify, say } from "../platform/words.ts";
import { Battle, type Draft } from "../../referee/battle.ts";
import { activate } from "../storage/directory.ts";
import { create } from "../storage/store.ts";

const people = (): Person[] => game.users.contents.map(({ id, name }) => ({ id, name }));

/** A line about a file, with the names that the file gives its pieces, and its fields called what the forms call them. */
function sayOf(json: unknown, text: Phrase): string {
  const scopes = isRecord(json) && typeof json.ruleset === "string" ? [json.ruleset] : [];
  return narrator.say(inPlainWords(text, { dictionary, scopes, subject: json, typed: true }));
}

function warnOf(json: unknown, warnings: readonly Phrase[]): void {
  if (warnings.length > 0) notify("warn", warnings.map((warning) => sayOf(json, warning)).join(" "));
}

/** The state in which a draft would start. If it cannot, the `refusal` says what it lacks, in the words of its form. */
export function startOf({ rules, plan }: Draft, refusal: "file.unfinished" | "list.unfinished") {
  try {
    return rules.start(plan);
  } catch (error) {
    throw faultSaying(say(refusal, { reason: faultText(error, [rules.id], plan) }));
  }
}

/** A draft that could not start is refused, since its file could not be imported again. */
const contentsOf = (source: Draft | Battle) =>
  source instanceof Battle
    ? exportedFrom(source, people())
    : { start: startOf(source, "file.unfinished"), steps: [], leftOut: [] };

export function exportBattle(source: Draft | Battle): void {
  const { name, rules: ruleset } = source;
  const contents = contentsOf(source);
  const leftOut: Phrase[] = [...contents.leftOut];
  const battle = { name, ruleset, plan: source.readPlan(), ...contents };
  const text = writeBattleFile(battle, (warning) => leftOut.push(warning));
  download(text, name, "json");
  warnOf(undefined, leftOut);
}

async function chooseHistory(json: unknown, found: Import): Promise<History | undefined> {
  if (found.status === "agreed") return found.history;
  const histories = { recorded: found.recorded, replayed: found.replayed };
  const offered = (["recorded", "replayed"] as const).filter((kind) => histories[kind]);
  const chosen = await askChoice({
    title: say("import.dispute.title"),
    intro: sayOf(json, found.dispute),
    scope: "import.dispute",
    choices: offered.map((kind) => ({ value: kind, label: say(`import.dispute.${kind}`) })),
    submitLabel: say("list.import"),
  });
  return chosen && histories[chosen];
}

/** A file's record, as a draft if there is no history, and all that the GM should be warned of. */
function recordOf(file: BattleFile, history: History | undefined) {
  const destination = { users: people(), importer: game.user.id, newKey: () => foundry.utils.randomID() };
  const { record, lost } = history
    ? importedRecord(file, history, destination)
    : { record: draftRecord(file.ruleset, file.plan), lost: file.recordedTable ? [phrase("file.lost.draft")] : [] };
  return { record, warnings: [...file.warnings, ...lost] };
}

/** Gives the new battle's id, unless the GM backs out. A bad file throws a Fault before anything is stored. */
export async function importFile(bytes: Uint8Array, fileName: string): Promise<string | undefined> {
  let json: unknown;
  try {
    json = jsonIn(bytes);
    const file = readBattle(json);
    const history = await chooseHistory(json, importBattle(file));
    if (!history) return undefined;

    const { record, warnings } = recordOf(file, file.log.length > 0 || file.recordedTable ? history : undefined);
    const id = await create(file.name ?? (fileName.replace(/\.json$/i, "").trim() || say("list.unnamed")), record);
    warnOf(json, warnings);
    return id;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(phrase("import.failed", { file: fileName, reason: sayOf(json, error.reason) }));
  }
}

/** A macro cannot be asked which history it wants, so it says so beforehand. */
function settle(found: Import, replay: boolean): { history: History; notes: Phrase[] } {
  if (found.status === "agreed") return { history: found.history, notes: [] };
  if (!replay) return { history: found.recorded, notes: [phrase("import.tookRecorded", { dispute: found.dispute })] };
  if (!found.replayed) throw new Fault(found.dispute);
  return { history: found.replayed, notes: [] };
}

/** For the API: a battle file that is already parsed. With `start`, or with orders, it goes on the table. */
export async function createFromFile(json: unknown, options: { start: boolean; replay: boolean }): Promise<string> {
  try {
    const file = readBattle(json);
    const { history, notes } = settle(importBattle(file), options.replay);
    const starts = options.start || file.log.length > 0;
    const { record, warnings } = recordOf(file, starts ? history : undefined);
    const id = await create(file.name ?? say("list.unnamed"), record);
    if (starts) await activate(id);
    warnOf(json, [...notes, ...warnings]);
    return id;
  } catch (error) {
    throw error instanceof Fault ? faultSaying(sayOf(json, error.reason)) : error;
  }
}
