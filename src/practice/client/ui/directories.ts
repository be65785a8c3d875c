// The Actors and Journal tabs.
import { dataOr, listOr, textOr } from "../../objects.ts";
import { OWNERSHIP } from "../../protocol.ts";
import { PlainWindow } from "../dialog.ts";
import { Actor, actors, currentUser, journal, journalConfig, type JournalEntry, users } from "../documents.ts";
import { enriched, find, iconButton, make } from "../dom.ts";
import { folders } from "../folders.ts";
import { Hooks } from "../hooks.ts";

function askOwners(actor: Actor): Promise<unknown> {
  const rowFor = (user: ReturnType<typeof currentUser>) => {
    const box = make("input", { type: "checkbox", checked: actor.testUserPermission(user, "OWNER") });
    box.onchange = () => actor.update({ ownership: { [user.id]: box.checked ? OWNERSHIP.OWNER : OWNERSHIP.NONE } });
    return make("label", { className: "row" }, user.name, box);
  };
  return new PlainWindow(`Owners: ${actor.name}`, () =>
    make("div", {}, ...users.filter(({ isGM }) => !isGM).map(rowFor)),
  ).render({ force: true });
}

export function actorEntry(actor: Actor): HTMLElement {
  const link = make("a", { className: "entry-name", onclick: () => actor.sheet?.render({ force: true }) }, actor.name);
  const entry = make(
    "li",
    { className: "directory-item", draggable: true },
    make("img", { src: actor.img, alt: "", draggable: false }),
    link,
  );
  entry.ondragstart = (event) =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid: actor.uuid }));
  if (currentUser().isGM && !actor.pack)
    entry.append(iconButton("fa-solid fa-user-lock", "Configure Ownership", () => askOwners(actor)));
  return entry;
}

/** Like Fate Core Official's, this button makes a character at once and offers no other type. */
async function createCharacter(): Promise<void> {
  const template = actors.find(({ type }) => type === "character");
  const actor = await actors.create({ name: "New Character", type: "character", system: template?._source.system });
  await actor?.sheet?.render({ force: true });
}

function drawActors(): void {
  const create = currentUser().isGM
    ? [make("button", { type: "button", onclick: createCharacter }, "Create Actor")]
    : [];
  const header = make(
    "header",
    { className: "directory-header" },
    make("div", { className: "header-actions" }, ...create),
  );
  find("#actors").replaceChildren(header, make("ol", {}, ...actors.filter(({ visible }) => visible).map(actorEntry)));
  Hooks.callAll("renderActorDirectory", {}, find("#actors"), {}, {});
}

journalConfig.sheetFor = ({ name, _source }: JournalEntry) => ({
  render(_force, { pageId } = { pageId: "" }) {
    const pages = listOr(_source.pages)
      .map(dataOr)
      .filter(({ _id }) => pageId === "" || _id === pageId)
      .flatMap((page) => [
        make("h2", {}, textOr(page.name)),
        make("div", { innerHTML: enriched(textOr(dataOr(page.text).content)) }),
      ]);
    const body = () => make("article", { className: "journal-page" }, ...pages);
    return new PlainWindow(name, body, undefined, { width: 720 }).render({ force: true });
  },
});

export const plainEntry = (name: string, onclick: () => unknown): HTMLElement =>
  make("li", { className: "directory-item" }, make("a", { className: "entry-name", onclick }, name));

function journalEntry(entry: JournalEntry): HTMLElement {
  const row = plainEntry(entry.name, () => entry.sheet?.render(true));
  if (currentUser().isGM) row.append(iconButton("fa-solid fa-trash", "Delete Entry", () => entry.delete()));
  return row;
}

function drawJournal(): void {
  const entriesIn = (folder: unknown) =>
    journal.filter((entry) => entry.visible && entry.folder === folder).map(journalEntry);
  const filled = folders
    .filter((folder) => entriesIn(folder).length > 0)
    .map((folder) =>
      make(
        "details",
        { className: "folder", open: true },
        make("summary", {}, folder.name),
        make("ol", {}, ...entriesIn(folder)),
      ),
    );
  find("#journal").replaceChildren(...filled, make("ol", {}, ...entriesIn(null)));
}

export function drawDirectories(): void {
  for (const [type, draw] of [
    ["Actor", drawActors],
    ["JournalEntry", drawJournal],
  ] as const) {
    draw();
    for (const action of ["create", "update", "delete"]) Hooks.on(action + type, draw);
  }
}
