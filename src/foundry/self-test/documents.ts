// What Battleline assumes of journals, actors and compendiums.
import type { Display } from "../../displays/display.ts";
import { actorTypeOf, DISPLAYS } from "../../displays/index.ts";
import { valueAt } from "../../engine/value-at.ts";
import { actorFromTroop, rulePageId, rulesJournalId, SYSTEMS_WITH_PACKS } from "../../files/troops.ts";
import { RULESETS } from "../../rules/index.ts";
import { hostAllowsUnitActors } from "../hosts/actor-refusal.ts";
import { actorAt, updateActor } from "../hosts/lookup.ts";
import { players } from "../hosts/table.ts";
import { worldPack } from "../platform/world-pack.ts";
import { allTroops } from "../storage/library.ts";
import { type Checks, type Probe, Skipped, TEMPORARY } from "./probe.ts";

/** Under `world`, since a journal with Battleline's own flags would be taken for a battle. */
const flagged = (test: object): object => ({ flags: { world: { test } } });

export async function temporaryUnit(probe: Probe, display: Display = DISPLAYS[0]): Promise<Actor> {
  if (!hostAllowsUnitActors()) throw new Skipped("this world goes without unit actors");
  return probe.temporary(await Actor.create({ name: TEMPORARY, type: actorTypeOf(display) }));
}

export const documentChecks: Checks = {
  async flagsMerge(probe) {
    const json = '{"a.b":[1,{"-=c":null}]}';
    const journal = probe.temporary(
      await JournalEntry.create({ name: TEMPORARY, ...flagged({ kept: json, emptied: "x" }) }),
    );
    await journal.update(flagged({ emptied: null, added: { key: "y" } }));
    probe.same("the flags", valueAt(journal, "flags.world.test"), { kept: json, emptied: null, added: { key: "y" } });
  },

  async updateHook(probe) {
    const journal = probe.temporary(await JournalEntry.create({ name: TEMPORARY, ...flagged({ old: 1 }) }));
    const calls = probe.listen("updateJournalEntry");
    probe.present("the result of an update", await journal.update(flagged({ old: 1, fresh: 2 })));
    const [, changes, , userId] = probe.present(
      "a hook before the update resolves",
      calls.find(([updated]) => updated === journal),
    );
    probe.same("its changes", valueAt(probe.present("changes", changes), "flags.world.test"), { fresh: 2 });
    probe.same("its user", userId, game.user.id);
  },

  async folders(probe) {
    const _id = foundry.utils.randomID();
    probe.temporary(await Folder.create({ _id, name: TEMPORARY, type: "JournalEntry" }, { keepId: true }));
    probe.present("the folder, by the id that it was given", game.folders.get(_id));
    const made = probe.temporary(await JournalEntry.create({ name: TEMPORARY, folder: _id }));
    const moved = probe.temporary(await JournalEntry.create({ name: TEMPORARY }));
    probe.same("a journal that was given no folder has one", Boolean(moved.folder), false);
    await moved.update({ folder: _id });
    probe.same("the journals' folders", [made.folder?.id, moved.folder?.id], [_id, _id]);
  },

  async cancelledDeletion(probe) {
    const journal = probe.temporary(await JournalEntry.create({ name: TEMPORARY }));
    const spare = (doomed: JournalEntry) => doomed !== journal;
    Hooks.on("preDeleteJournalEntry", spare);
    probe.afterwards(() => Hooks.off("preDeleteJournalEntry", spare));
    await journal.delete();
    probe.present("the journal that a hook spared", game.journal.get(journal.id ?? ""));
  },

  async updateOptions(probe) {
    const actor = await temporaryUnit(probe);
    const calls = probe.listen("updateActor");
    // Battleline's own `preUpdateActor` hook adds the former name.
    await actor.update({ name: `${TEMPORARY} 2` });
    const [, , options] = probe.present(
      "the hook",
      calls.find(([updated]) => updated === actor),
    );
    probe.same("its former name", valueAt(probe.present("options", options), "battleline.formerName"), TEMPORARY);
  },

  async ownership(probe) {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    const journal = probe.temporary(await JournalEntry.create({ name: TEMPORARY, ownership }));
    probe.same(
      "players who can see it",
      players().filter((player) => journal.testUserPermission(player, "LIMITED")).length,
      0,
    );
    probe.same("the active GM is a GM", game.users.activeGM?.isGM, true);
  },

  async unitActors(probe) {
    for (const display of DISPLAYS) {
      const actor = await temporaryUnit(probe, display);
      probe.same("its soldiers at first", valueAt(actor, "system.soldiers"), display.forms.unitActor.initial.soldiers);
      await updateActor(actor, { "system.soldiers": 7 });
      probe.same(
        "its soldiers, by its UUID",
        valueAt(probe.present("actor", actorAt(actor.uuid)), "system.soldiers"),
        7,
      );
      const sheet = probe.present(
        "its sheet",
        actor.sheet instanceof foundry.applications.sheets.ActorSheetV2 ? actor.sheet : undefined,
      );
      probe.afterwards(() => sheet.close());
      await sheet.render({ force: true });
      probe.present("the sheet's field", sheet.element.querySelector('[name="system.soldiers"]'));
    }
  },

  async modulePacks(probe) {
    for (const { id } of RULESETS) {
      const page = `Compendium.battleline.rules.JournalEntry.${rulesJournalId(id)}.JournalEntryPage.${rulePageId(1)}`;
      probe.present(`the first rule of ${id}`, await fromUuid(page));
    }
    for (const name of ["tables", "macros"]) {
      probe.same(
        `${name} has documents`,
        (await probe.present(name, game.packs.get(`battleline.${name}`)).getDocuments()).length > 0,
        true,
      );
    }
    const macros = await probe.present("macros", game.packs.get("battleline.macros")).getDocuments();
    probe.same("macros with no author", macros.filter((macro) => !valueAt(macro, "_source.author")).length, 0);
  },

  async troopPack(probe) {
    const troop = probe.present("a template", (await allTroops())[0]);
    if (!SYSTEMS_WITH_PACKS.includes(game.system.id)) throw new Skipped("there is no troop pack for this game system");
    const id = actorFromTroop(troop)._id;
    const actor: unknown = await fromUuid(`Compendium.battleline.troops-${game.system.id}.Actor.${id}`);
    probe.same("its soldiers", valueAt(probe.present(troop.name, actor), "system.soldiers"), troop.unit.soldiers);
  },

  async worldPack(probe) {
    const pack = await worldPack("JournalEntry", "battleline-self-test", TEMPORARY);
    probe.afterwards(() => pack.deleteCompendium());
    const _id = foundry.utils.randomID();
    await JournalEntry.create(
      { _id, name: TEMPORARY, ...flagged({ kept: "x" }) },
      { pack: pack.collection, keepId: true },
    );
    probe.same(
      "its index",
      pack.index.map((entry) => entry._id),
      [_id],
    );
    const journal = probe.temporary(await pack.getDocument(_id).then((found) => found ?? undefined));
    probe.same("its flags", valueAt(journal.toObject(), "flags.world.test"), { kept: "x" });
  },
};
