// A short battle of each rule set, fought as any other is.
import { replay } from "../../engine/replay.ts";
import { readBattle } from "../../files/battle-file.ts";
import { playedRecord } from "../../files/record.ts";
import { RULESETS } from "../../rules/index.ts";
import { forecastInWorkers } from "../apps/forecast/forecasting.ts";
import { sendRequest } from "../net/this-tab.ts";
import { cardFlagsOf } from "../storage/chat-log.ts";
import { battlesFolder } from "../storage/folder.ts";
import { fromLibrary } from "../storage/library.ts";
import { battleAt, create, remove } from "../storage/store.ts";
import { type Checks, TEMPORARY } from "./probe.ts";

const tutorialOf = async (ruleset: string) => readBattle(await fromLibrary(`battles/${ruleset}-tutorial`));

export const battleChecks: Checks = {
  async battle(probe) {
    const folders = [...game.folders.contents];
    const folder = probe.present("the folder for battles", game.folders.get(await battlesFolder()));
    const isEmpty = () => !game.journal.find((journal) => journal.folder?.id === folder.id);
    if (!folders.includes(folder)) probe.afterwards(() => isEmpty() && folder.delete());
    for (const { id: rulesetId } of RULESETS) {
      const { ruleset, plan, start } = await tutorialOf(rulesetId);
      const id = await create(
        TEMPORARY,
        playedRecord(ruleset, plan, { start, steps: [] }, () => foundry.utils.randomID()),
      );
      const cards = () => game.messages.filter((message) => cardFlagsOf(message)?.battle === id);
      probe.afterwards(() => remove(id));
      probe.afterwards(() => Promise.all(cards().map((card) => card.delete())));

      await sendRequest(battleAt(id), { kind: "fightOut" });
      const { log, state } = battleAt(id);
      const replayed = replay(
        ruleset,
        start,
        log.played.map(({ order, dice }) => ({ ...order, dice })),
      );
      probe.same("the stored battle against its replay", ruleset.summary(state), ruleset.summary(replayed.state));
      probe.same("it is over, and has a card", [state.over, cards().length > 0], [true, true]);
      await sendRequest(battleAt(id), { kind: "jump", to: probe.present("an undo", log.undoKey) });
      probe.same("the battle after an undo", ruleset.summary(battleAt(id).state), ruleset.summary(start));
    }
  },

  async worker(probe) {
    for (const { id } of RULESETS) {
      const { start: state } = await tutorialOf(id);
      const forecast = forecastInWorkers({ ruleset: id, state, runs: 5, matchup: { seed: 1 } });
      await forecast.ended;
      probe.same("its runs", forecast.runs, 5);
    }
  },
};
