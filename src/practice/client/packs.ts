// Compendiums: the module's, as its build compiled them, and the world's own. Their contents load on demand.
import * as v from "valibot";
import { type Data, dataOr, textOr } from "../objects.ts";
import { type Source, SourceSchema } from "../protocol.ts";
import { fetchPacked, welcome } from "./connection.ts";
import { ClientDocument, Collection, prepared, request } from "./document.ts";
import { Actor, JournalEntry, Macro } from "./documents.ts";
import { Hooks } from "./hooks.ts";
import { fetchFile } from "./templates.ts";

class RollTable extends ClientDocument {}

const CLASSES = { Actor, JournalEntry, Macro, RollTable };

export const PackSchema = v.object({
  name: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  label: v.string(),
  type: v.picklist(["Actor", "JournalEntry", "Macro", "RollTable"]),
  system: v.optional(v.string()),
  ownership: v.optional(v.object({ PLAYER: v.string() })),
});
type Metadata = v.InferOutput<typeof PackSchema>;

export const packs = new Map<string, CompendiumCollection>();

export class CompendiumCollection {
  static async createCompendium(given: Data): Promise<CompendiumCollection | undefined> {
    const metadata = v.parse(PackSchema, given);
    await compendiums.create({ ...metadata, _id: metadata.name }, { keepId: true });
    return packs.get(`world.${metadata.name}`);
  }

  readonly collection: string;
  locked: boolean;

  constructor(
    private readonly owner: string,
    readonly metadata: Metadata,
  ) {
    this.collection = `${owner}.${metadata.name}`;
    this.locked = owner !== "world";
  }

  /** A world's compendiums send their names at login, and no more. */
  get index(): { _id: string; name: string }[] {
    return packed
      .filter(({ _source }) => _source.pack === this.collection)
      .map(({ name, _source }) => ({ _id: textOr(_source.key), name }));
  }

  configure({ locked }: { locked: boolean }): Promise<void> {
    this.locked = locked;
    return Promise.resolve();
  }

  async deleteCompendium(): Promise<void> {
    for (const entry of packed.filter(({ _source }) => _source.pack === this.collection)) await entry.delete();
    await compendiums.get(this.metadata.name)?.delete();
  }

  #documentOf(source: Source): ClientDocument {
    const { collection: pack, metadata } = this;
    const document = new CLASSES[metadata.type](metadata.type, source, pack);
    document.prepareData();
    const remove = () => request({ action: "delete", type: "Packed", data: { _id: `${pack}.${source._id}` } });
    return Object.assign(document, { delete: remove });
  }

  async getDocuments(): Promise<ClientDocument[]> {
    const sources: unknown =
      this.owner === "world"
        ? await fetchPacked(this.collection)
        : await (await fetchFile(`packs/${this.collection}.json`)).json();
    return v.parse(v.array(SourceSchema), sources).map((source) => this.#documentOf(source));
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return (await this.getDocuments()).find((document) => document.id === id);
  }

  async add(given: Data, options: Data): Promise<ClientDocument | undefined> {
    const { collection: pack } = this;
    if (this.locked) throw new Error(`You may not create documents in the locked compendium "${pack}".`);
    const source = prepared(given, options, (draft) => this.#documentOf(draft));
    if (!source) return undefined;
    const data = { _id: `${pack}.${source._id}`, pack, key: source._id, name: source.name, source };
    await request({ action: "create", type: "Packed", data });
    return this.#documentOf(source);
  }
}

/** An Actor pack belongs to one game system, and does not load in any other. */
export function addPack(owner: string, metadata: Metadata): void {
  if (owner !== "world" && metadata.type === "Actor" && metadata.system !== welcome.world.system.id) return;
  const pack = new CompendiumCollection(owner, metadata);
  packs.set(pack.collection, pack);
}

class WorldCompendium extends ClientDocument {
  override prepareData(): void {
    addPack("world", v.parse(PackSchema, this._source));
  }
}

class PackedEntry extends ClientDocument {}

export const compendiums = new Collection("Compendium", WorldCompendium);
export const packed = new Collection("Packed", PackedEntry);

Hooks.on("deleteCompendium", (compendium) => packs.delete(`world.${textOr(dataOr(compendium).name)}`));

for (const hook of ["createPacked", "deletePacked"]) {
  Hooks.on(hook, (entry) => Hooks.callAll("updateCompendium", packs.get(textOr(dataOr(dataOr(entry)._source).pack))));
}
