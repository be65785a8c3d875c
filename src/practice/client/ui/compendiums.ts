// The Compendiums and Scenes tabs.
import { dataOr, listOr, textOr } from "../../objects.ts";
import { PlainWindow } from "../dialog.ts";
import type { ClientDocument } from "../document.ts";
import { Actor, currentUser, JournalEntry, Macro } from "../documents.ts";
import { find, make } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { type CompendiumCollection, packs } from "../packs.ts";
import { scenes } from "../scenes.ts";
import { actorEntry, plainEntry } from "./directories.ts";
import { showFailure } from "./notifications.ts";

function showTable({ name, _source }: ClientDocument): Promise<unknown> {
  const rows = listOr(_source.results)
    .map(dataOr)
    .map((result) => make("p", {}, `${[...new Set(listOr(result.range))].join("–")}: ${textOr(result.name)}`));
  return new PlainWindow(name, () => make("div", {}, ...rows)).render({ force: true });
}

function entryFor(document: ClientDocument): HTMLElement {
  if (document instanceof Actor) return actorEntry(document);
  return plainEntry(document.name, () => {
    if (document instanceof Macro) return document.execute().catch(showFailure);
    return document instanceof JournalEntry ? document.sheet?.render(true) : showTable(document);
  });
}

async function showPack(pack: CompendiumCollection): Promise<void> {
  const documents = (await pack.getDocuments()).sort((one, other) => one.name.localeCompare(other.name));
  const list = () => make("ol", { className: "compendium" }, ...documents.map(entryFor));
  await new PlainWindow(pack.metadata.label, list, undefined, { width: 300, left: 0, top: 60 }).render({ force: true });
}

function drawPacks(): void {
  const open = [...packs.values()].filter(
    ({ metadata }) => currentUser().isGM || metadata.ownership?.PLAYER !== "NONE",
  );
  find("#compendiums").replaceChildren(
    make("ol", {}, ...open.map((pack) => plainEntry(pack.metadata.label, () => showPack(pack)))),
  );
}

function drawScenes(): void {
  find("#scenes").replaceChildren(
    make("ol", {}, ...scenes.contents.map((one) => plainEntry(one.name, () => one.view()))),
  );
}

export function drawCompendiumsAndScenes(): void {
  drawPacks();
  drawScenes();
  for (const action of ["create", "delete"]) Hooks.on(`${action}Compendium`, drawPacks);
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}Scene`, drawScenes);
}
