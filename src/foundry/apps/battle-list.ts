import { displayFor } from "../../displays/index.ts";
import { verdictOf } from "../../engine/end.ts";
import { nameOf } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { inCampaigns } from "../../plans/campaign.ts";
import { Battle, Draft, type Stored, Unreadable } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { sendRequest } from "../net/this-tab.ts";
import { templatePath } from "../platform/paths.ts";
import { narrator, say } from "../platform/words.ts";
import { battleFromScene, layBattlefield } from "../scene/commands.ts";
import { archive, archived, deleteArchived, isFinished, readArchive, restore } from "../storage/archive.ts";
import { activate, activeBattle, rulesetChoices } from "../storage/directory.ts";
import { copySetup, copyWhole } from "../storage/copies.ts";
import { createDraft, startDraft } from "../storage/drafts.ts";
import { allStored, battleAt, playableAt, remove, rename, stored } from "../storage/store.ts";
import { actionsOf } from "../ui/actions.ts";
import { confirm, FormDialog, plainField } from "../ui/form-dialog.ts";
import { openWindow } from "../ui/open-window.ts";
import { BattlelineWindow } from "../ui/window.ts";
import { exportBattle, importFile, startOf } from "./transfer.ts";

/** A draft opens in its editor. A battle that has started goes on the table, out of the archive if need be. */
export async function openBattle(id: string): Promise<void> {
  if (!stored(id)) await restore(id);
  const found = playableAt(id);
  if (found instanceof Draft) {
    await openWindow("setup", found.id);
  } else {
    await activate(found.id);
    await openWindow("tracker");
  }
}

/** Has the commander fight a battle to its end without putting it on the table. */
async function fightOffScreen(id: string): Promise<void> {
  const found = playableAt(id);
  const { name } = found;
  if (found instanceof Draft) startOf(found, "list.unfinished");
  if (!(await confirm("BATTLELINE.commander.fightOut", say("commander.fightOutWarning", { name })))) return;
  if (playableAt(id) instanceof Draft) await startDraft(id);
  await sendRequest(battleAt(id), { kind: "fightOut" });
  await openWindow("aftermath", id);
}

function rowOf(found: Stored) {
  const { id, name } = found;
  if (found instanceof Unreadable)
    return { id, name, icon: "triangle-exclamation", status: narrator.say(found.reason), unreadable: true };
  const [attacker = "", defender = ""] = (found instanceof Draft ? found.plan.setup.armies : found.state.armies).map(
    nameOf,
  );
  const row = { id, name, sides: say("list.sides", { ruleset: phrase(`${found.rules.id}.name`), attacker, defender }) };
  if (found instanceof Draft) return { ...row, open: true, icon: "pen-ruler", status: say("list.draft") };
  const { state } = found;
  return {
    ...row,
    started: true,
    open: !state.over && !found.damage,
    active: id === activeBattle()?.id,
    finished: isFinished(found),
    icon: found.damage ? "triangle-exclamation" : state.over ? "flag-checkered" : "chess-rook",
    status: perspectiveOf(found).say(
      found.damage ?? (state.over ? verdictOf(state) : phrase("round", { round: state.round })),
    ),
  };
}

function nameFrom({ name }: Record<string, unknown>): string {
  if (typeof name !== "string") throw new Fault(phrase("error.noName"));
  return name;
}

export class BattleList extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-list",
    position: { width: 620 },
    window: { title: "BATTLELINE.list.title", icon: "fa-solid fa-chess-rook", resizable: true },
    actions: actionsOf<BattleList>({
      create: (app) => app.#create(),
      readyBattles: (app) => app.#giveWayTo(() => openWindow("readyBattles")),
      troops: (app) => app.#giveWayTo(() => openWindow("troops")),
      houseRules: (app) => app.#giveWayTo(() => openWindow("houseRules")),
      layBattlefield,
      battleFromScene: (app) => app.#giveWayTo(battleFromScene),
      import: (app) => app.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
      open: (app, { id = "" }) => app.#open(id),
      rename: (_app, { id = "" }) => BattleList.#rename(playableAt(id)),
      copy: (_app, { id = "" }) => copyWhole(playableAt(id)),
      copySetup: (_app, { id = "" }) => copySetup(playableAt(id)),
      export: (_app, { id = "" }) => exportBattle(playableAt(id)),
      fightOut: (_app, { id = "" }) => fightOffScreen(id),
      chronicle: (_app, { id = "" }) => openWindow("chronicle", id),
      archive: (_app, { id = "" }) => archive(id),
      delete: (_app, { id = "" }) => BattleList.#delete(id),
    }),
  };

  static override PARTS = {
    tools: { template: templatePath("list/tools") },
    battles: { template: templatePath("list/battles"), scrollable: [""] },
    footer: { template: templatePath("list/footer") },
  };

  static async open(): Promise<BattleList> {
    await readArchive();
    return BattleList.single("list", BattleList, () => new BattleList());
  }

  protected context() {
    const byName = new Intl.Collator(game.i18n.lang, { numeric: true });
    const shelved = archived().map((row) => ({
      ...row,
      archived: true,
      icon: "box-archive",
      status: say("archive.status"),
    }));
    const present = allStored().map((found) => ({
      ...rowOf(found),
      chapter: found instanceof Unreadable ? undefined : found.lineage.chapter,
    }));
    const groups = inCampaigns([...present, ...shelved], (one, other) => byName.compare(one, other));
    return {
      groups: groups.map(({ title, battles }) => ({ battles, title: title && say("campaign.title", { title }) })),
    };
  }

  override listen(): void {
    this.onFileChosen(async (bytes, name) => {
      const id = await importFile(bytes, name);
      if (id) await this.#open(id);
    });
  }

  async #giveWayTo(open: () => Promise<unknown>): Promise<void> {
    await open();
    await this.close();
  }

  #open(id: string): Promise<void> {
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
      submit: async (values) =>
        this.#open(await createDraft(nameFrom(values), displayFor(String(values.ruleset)).rules)),
    });
  }

  static #rename({ id, name }: Draft | Battle): Promise<void> {
    return FormDialog.ask({
      title: say("list.rename"),
      fields: plainField("name"),
      values: { name },
      subject: `${id}.name`,
      isGone: () => !stored(id),
      scopes: ["list"],
      submitLabel: say("form.save"),
      submit: (values) => rename(id, nameFrom(values)),
    });
  }

  static async #delete(id: string): Promise<void> {
    const [found, shelved] = [stored(id), archived().find((one) => one.id === id)];
    const applied = found ? found instanceof Battle && found.receipt !== undefined : shelved?.applied;
    const name = (found ?? shelved)?.name ?? "";
    const warning = [say("list.deleteWarning", { name }), ...(applied ? [say("campaign.deleteApplied")] : [])];
    if (await confirm("BATTLELINE.list.delete", warning.join(" ")))
      await (stored(id) ? remove(id) : deleteArchived(id));
  }
}
