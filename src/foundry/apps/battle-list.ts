import { verdictOf } from "../../engine/end.ts";
import { nameOf } from "../../engine/muster.ts";
import { Fault, line } from "../../engine/line.ts";
import { Battle, Draft, type Stored, Unreadable } from "../battles/battle.ts";
import { activate, activeBattle, rulesetChoices } from "../battles/directory.ts";
import { copySetup, copyWhole, createDraft } from "../battles/drafts.ts";
import { allStored, remove, rename, stored } from "../battles/store.ts";
import { exportBattle, importFile } from "../battles/transfer.ts";
import { templatePath } from "../paths.ts";
import { Perspective } from "../present/perspective.ts";
import { uiFor } from "../rulesets/index.ts";
import { battleFromScene, layBattlefield } from "../scene/commands.ts";
import { narrator, say } from "../words.ts";
import { confirm, FormDialog, plainField } from "./form-dialog.ts";
import { ReadyBattles } from "./library/ready-battles.ts";
import { TroopBrowser } from "./library/troop-browser.ts";
import { BattleSetup } from "./setup/battle-setup.ts";
import { Tracker } from "./tracker/tracker.ts";
import { actionsOf, BattlelineWindow } from "./window.ts";

function readable(id = ""): Draft | Battle {
  const found = stored(id);
  if (!found) throw new Fault(line("error.deleted"));
  if (found instanceof Unreadable) throw found.fault;
  return found;
}

/** A draft opens in its editor. A battle that has started goes on the table. */
export async function openBattle(id: string | undefined): Promise<void> {
  const found = readable(id);
  if (found instanceof Draft) {
    await BattleSetup.open(found.id);
  } else {
    await activate(found.id);
    await Tracker.open();
  }
}

function rowOf(found: Stored) {
  const { id, name } = found;
  if (found instanceof Unreadable)
    return { id, name, icon: "triangle-exclamation", status: narrator.say(found.reason), unreadable: true };
  const [attacker = "", defender = ""] = (found instanceof Draft ? found.plan.setup.armies : found.state.armies).map(
    nameOf,
  );
  const row = { id, name, sides: say("list.sides", { ruleset: line(`${found.rules.id}.name`), attacker, defender }) };
  if (found instanceof Draft) return { ...row, icon: "pen-ruler", status: say("list.draft") };
  const { state } = found;
  return {
    ...row,
    started: true,
    active: id === activeBattle()?.id,
    icon: state.over ? "flag-checkered" : "chess-rook",
    status: state.over ? new Perspective(found).say(verdictOf(state)) : say("round", { round: state.round }),
  };
}

function nameFrom({ name }: Record<string, unknown>): string {
  if (typeof name !== "string") throw new Fault(line("error.noName"));
  return name;
}

export class BattleList extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-list",
    position: { width: 620 },
    window: { title: "BATTLELINE.list.title", icon: "fa-solid fa-chess-rook", resizable: true },
    actions: actionsOf<BattleList>({
      create: (app) => app.#create(),
      readyBattles: (app) => app.#giveWayTo(() => ReadyBattles.open()),
      troops: (app) => app.#giveWayTo(() => TroopBrowser.open()),
      layBattlefield,
      battleFromScene: (app) => app.#giveWayTo(battleFromScene),
      import: (app) => app.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
      open: (app, { id }) => app.#open(id),
      rename: (_app, { id }) => BattleList.#rename(readable(id)),
      copy: (_app, { id }) => copyWhole(readable(id)),
      copySetup: (_app, { id }) => copySetup(readable(id)),
      export: (_app, { id }) => exportBattle(readable(id)),
      delete: (_app, { id = "" }) => BattleList.#delete(id),
    }),
  };

  static override PARTS = {
    tools: { template: templatePath("list/tools") },
    battles: { template: templatePath("list/battles"), scrollable: [""] },
    footer: { template: templatePath("list/footer") },
  };

  static open(): Promise<BattleList> {
    return BattleList.single("list", BattleList, () => new BattleList());
  }

  protected context() {
    const byName = new Intl.Collator(game.i18n.lang, { numeric: true });
    return {
      battles: allStored()
        .sort((one, other) => byName.compare(one.name, other.name))
        .map(rowOf),
    };
  }

  protected override listen(): void {
    this.onFileChosen(async (bytes, name) => {
      const id = await importFile(bytes, name);
      if (id) await this.#open(id);
    });
  }

  async #giveWayTo(open: () => Promise<unknown>): Promise<void> {
    await open();
    await this.close();
  }

  #open(id: string | undefined): Promise<void> {
    return this.#giveWayTo(() => openBattle(id));
  }

  #create(): Promise<void> {
    return FormDialog.ask({
      title: say("list.create"),
      fields: [...plainField("name"), ...plainField("ruleset")],
      values: {},
      scopes: ["list"],
      demanded: ["name"],
      options: { ruleset: rulesetChoices() },
      submitLabel: say("list.createSubmit"),
      submit: async (values) => this.#open(await createDraft(nameFrom(values), uiFor(String(values.ruleset)).rules)),
    });
  }

  static #rename({ id, name }: Draft | Battle): Promise<void> {
    return FormDialog.ask({
      title: say("list.rename"),
      fields: plainField("name"),
      values: { name },
      scopes: ["list"],
      submitLabel: say("form.save"),
      submit: (values) => rename(id, nameFrom(values)),
    });
  }

  static async #delete(id: string): Promise<void> {
    if (await confirm("BATTLELINE.list.delete", say("list.deleteWarning", { name: stored(id)?.name ?? "" })))
      await remove(id);
  }
}
