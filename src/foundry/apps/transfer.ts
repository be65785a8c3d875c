// Battle files, in and out.
import { Fault, phrase } from "../../engine/phrase.ts";
import { plainView } from "../../engine/view.ts";
import { type BattleFile, readBattle, readBattleFile, writeBattleFile } from "../../files/battle-file.ts";
import { type History, importBattle } from "../../files/import.ts";
import { draftRecord, playedRecord } from "../../files/record.ts";
import { Narrator } from "../../text/narrator.ts";
import { askChoice } from "../ui/form-dialog.ts";
import { download } from "../platform/download.ts";
import { dictionary, narrator, notify, say } from "../platform/words.ts";
import { Battle, type Draft } from "../../referee/battle.ts";
import { activate } from "../storage/directory.ts";
import { create } from "../storage/store.ts";

/** A draft that could not start is refused, since its file could not be imported again. */
export function exportBattle(source: Draft | Battle): void {
  const { name, rules: ruleset } = source;
  const plan = source.readPlan();
  const history =
    source instanceof Battle
      ? { start: source.log.start, steps: source.log.played }
      : { start: ruleset.start(plan), steps: [] };
  download(writeBattleFile({ name, ruleset, plan, ...history }), name, "json");
}

async function chooseHistory(file: BattleFile, teller: Narrator): Promise<History | undefined> {
  const found = importBattle(file);
  if (found.status === "agreed") return found.history;
  const histories = { recorded: found.recorded, replayed: found.replayed };
  const offered = (["recorded", "replayed"] as const).filter((kind) => histories[kind]);
  const chosen = await askChoice({
    title: say("import.dispute.title"),
    intro: teller.say(found.dispute),
    scope: "import.dispute",
    choices: offered.map((kind) => ({ value: kind, label: say(`import.dispute.${kind}`) })),
    submitLabel: say("list.import"),
  });
  return chosen && histories[chosen];
}

/** Gives the new battle's id, unless the GM backs out. A bad file throws a Fault before anything is stored. */
export async function importFile(bytes: Uint8Array, fileName: string): Promise<string | undefined> {
  let teller = narrator;
  try {
    const file = readBattleFile(bytes);
    teller = new Narrator(dictionary, plainView(file.start));
    const history = await chooseHistory(file, teller);
    if (!history) return undefined;

    const { ruleset, plan } = file;
    const unplayed = history.steps.length === 0 && history.start === file.start;
    const record = unplayed
      ? draftRecord(ruleset, plan)
      : playedRecord(ruleset, plan, history, () => foundry.utils.randomID());
    const id = await create(file.name?.trim() || fileName.replace(/(?<=.)\.json$/i, ""), record);
    if (file.warnings.length > 0) notify("warn", file.warnings.map((warning) => teller.say(warning)).join(" "));
    return id;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(phrase("import.failed", { file: fileName, reason: teller.say(error.reason) }));
  }
}

/** For the API: a battle file that is already parsed. With `start`, or with orders, it goes on the table. */
export async function createFromFile(json: unknown, start: boolean): Promise<string> {
  const file = readBattle(json);
  const { name = say("list.unnamed"), ruleset, plan } = file;
  const found = importBattle(file);
  const history = found.status === "agreed" ? found.history : found.recorded;
  if (!start && history.steps.length === 0) return create(name, draftRecord(ruleset, plan));
  const id = await create(
    name,
    playedRecord(ruleset, plan, history, () => foundry.utils.randomID()),
  );
  await activate(id);
  return id;
}
