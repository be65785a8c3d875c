// Every collection by its document's name, and documents by their UUIDs.
import { type Data, listOr, dataOr, textOr } from "../objects.ts";
import type { DocumentName } from "../protocol.ts";
import type { ClientDocument, Collection } from "./document.ts";
import { Actor, actors, journal, JournalEntry, macros, messages, storedSettings, users } from "./documents.ts";
import { folders } from "./folders.ts";
import { compendiums, packed, packs } from "./packs.ts";
import { drawings, getTokenDocument, regions, scenes, tokens } from "./scenes.ts";

export const collections: Record<DocumentName, Pick<Collection<ClientDocument>, "add" | "get" | "receive">> = {
  User: users,
  Actor: actors,
  JournalEntry: journal,
  Folder: folders,
  ChatMessage: messages,
  Macro: macros,
  Setting: storedSettings,
  Scene: scenes,
  Token: tokens,
  Region: regions,
  Drawing: drawings,
  Compendium: compendiums,
  Packed: packed,
};

export function fromUuidSync(uuid: string): ClientDocument | null {
  const [type, id = "", , tokenId, inner] = uuid.split(".");
  if (type === "Scene" && tokenId) {
    const token = scenes.get(id)?.tokens.get(tokenId);
    if (inner && token?._source.actorLink === true) throw new Error(`${uuid} no longer has an actor of its own.`);
    return (inner ? token?.actor : token) ?? null;
  }
  return (
    Object.entries(collections)
      .find(([name]) => name === type)?.[1]
      .get(id) ?? null
  );
}

export async function fromUuid(uuid: string): Promise<unknown> {
  const [type, owner, name, , id = "", , pageId] = uuid.split(".");
  if (type !== "Compendium") return fromUuidSync(uuid);
  const document = await packs.get(`${owner}.${name}`)?.getDocument(id);
  const page = listOr(document?._source.pages).find((one) => dataOr(one)._id === pageId);
  return (pageId ? page : document) ?? null;
}

// These reach across to scenes and compendiums, which themselves build on actors and journals.
for (const [Class, collection] of [
  [Actor, actors],
  [JournalEntry, journal],
] as const) {
  const create = (data: Data, options: Data = {}) =>
    packs.get(textOr(options.pack))?.add(data, options) ?? collection.create(data, options);
  const createDocuments = (list: Data[], options?: Data) =>
    Promise.all(list.map((data) => create(data, options))).then((made) => made.filter(Boolean));
  Object.assign(Class, { create, createDocuments });
}
Object.assign(Actor.prototype, {
  getTokenDocument(this: Actor, data: Data) {
    return getTokenDocument(this, data);
  },
});
