// What all documents share: their collections, and the order of events in a change.
import { type Data, dataOr, difference, expandObject, merged, randomID, textOr } from "../objects.ts";
import type { DocumentName, Operation, Source } from "../protocol.ts";
import { send, welcome } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./ui/notifications.ts";

export abstract class ClientDocument {
  /** Windows that render again when it changes. */
  readonly apps: Record<string, { render(): Promise<unknown>; close(): Promise<unknown> }> = {};

  constructor(
    readonly documentName: DocumentName | "RollTable",
    public _source: Source,
    readonly pack: string | null = null,
  ) {}

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    return `${this.pack ? `Compendium.${this.pack}.` : ""}${this.documentName}.${this.id}`;
  }

  get name(): string {
    return textOr(this._source.name);
  }

  get flags(): Data {
    return dataOr(this._source.flags);
  }

  toObject(): Data {
    return structuredClone(this._source);
  }

  /** Casts a whole source as it would be stored. Throws if it is invalid. */
  clean(source: Source): Source {
    return source;
  }

  /** Works out what is derived from the source. */
  prepareData(): void {}

  /** Gives nothing back when nothing differs, a hook cancels, or the data is invalid. */
  async update(given: Data, options: Data = {}): Promise<this | undefined> {
    const changes = expandObject(given);
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changes, options, welcome.user)) return undefined;
    const cleaned = validated(() => this.clean({ ...merged(this._source, changes), _id: this.id }));
    const data = cleaned && difference(this._source, cleaned);
    if (!data || Object.keys(data).length === 0) return undefined;
    await this.store(data, options);
    return this;
  }

  protected store(changes: Data, options: Data): Promise<void> {
    return request({ action: "update", type: this.#type, data: { ...changes, _id: this.id }, options });
  }

  get #type(): DocumentName {
    if (this.pack || this.documentName === "RollTable") throw new Error("A compendium's documents are read-only here.");
    return this.documentName;
  }

  /** Gives nothing back when a hook cancels. */
  async delete(options: Data = {}): Promise<this | undefined> {
    if (!Hooks.call(`preDelete${this.documentName}`, this, options, welcome.user)) return undefined;
    await request({ action: "delete", type: this.#type, data: { _id: this.id }, options });
    return this;
  }
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function validated(clean: () => Source): Source | undefined {
  try {
    return clean();
  } catch (error) {
    notifications.error(messageOf(error));
    return undefined;
  }
}

/** The source that a new document would be stored with, unless it is invalid. */
export function prepared(given: Data, { keepId }: Data, make: (source: Source) => ClientDocument): Source | undefined {
  const _id = (keepId === true && textOr(given._id)) || randomID();
  const source = { ...expandObject(dataOr(JSON.parse(JSON.stringify(given)))), _id };
  return validated(() => make(source).clean(source));
}

export async function request(operation: Operation): Promise<void> {
  try {
    await send(operation);
  } catch (error) {
    notifications.error(messageOf(error));
    throw error;
  }
}

export class Collection<Item extends ClientDocument> {
  readonly #items = new Map<string, Item>();

  constructor(
    private readonly type: DocumentName,
    private readonly Class: new (type: DocumentName, source: Source) => Item,
  ) {}

  get contents(): Item[] {
    return [...this.#items.values()];
  }

  get(id: string): Item | undefined {
    return this.#items.get(id);
  }

  find(test: (item: Item) => boolean): Item | undefined {
    return this.contents.find(test);
  }

  filter(test: (item: Item) => boolean): Item[] {
    return this.contents.filter(test);
  }

  add(source: Source): Item {
    const item = new this.Class(this.type, source);
    this.#items.set(item.id, item);
    item.prepareData();
    return item;
  }

  async create(given: Data, options: Data = {}): Promise<Item | undefined> {
    const data = prepared(given, options, (source) => new this.Class(this.type, source));
    if (data && this.type === "Actor" && !Hooks.call("preCreateActor", new this.Class(this.type, data)))
      return undefined;
    if (data) await request({ action: "create", type: this.type, data, options });
    return data && this.get(data._id);
  }

  /** Takes in a change that the server has stored: the data first, then windows, then the hook. */
  receive(operation: Operation, userId: string): void {
    const { action, data } = operation;
    const item = action === "create" ? this.add(data) : this.get(data._id);
    if (!item) return;
    if (action === "update") {
      item._source = { ...merged(item._source, data), _id: item.id };
      item.prepareData();
    }
    if (action === "delete") this.#items.delete(item.id);
    this.announce(item, { options: {}, ...operation }, userId);
  }

  protected announce(item: Item, { action, type, data, options }: Operation, userId: string): void {
    for (const app of Object.values(item.apps)) void (action === "delete" ? app.close() : app.render());
    Hooks.callAll(`${action}${type}`, item, ...(action === "update" ? [data] : []), options, userId);
  }
}
