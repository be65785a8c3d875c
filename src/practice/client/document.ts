// What all documents share: their collections, and the order of events in a change.
import { type Data, dataOr, difference, expandObject, merged, randomID, textOr } from "../objects.ts";
import type { DocumentName, Operation, Source } from "../protocol.ts";
import { send, welcome } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./ui/notifications.ts";

export abstract class ClientDocument {
  /** Windows that render again when it changes. */
  readonly apps: Record<string, { render(): Promise<unknown>; close(): Promise<unknown> }> = {};
  readonly pack = null;

  constructor(
    readonly documentName: DocumentName,
    public _source: Source,
  ) {}

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    return `${this.documentName}.${this.id}`;
  }

  get name(): string {
    return textOr(this._source.name);
  }

  get flags(): Data {
    return dataOr(this._source.flags);
  }

  /** Casts a whole source as it would be stored. Throws if it is invalid. */
  clean(source: Source): Source {
    return source;
  }

  /** Works out what is derived from the source. */
  prepareData(): void {}

  /** Gives nothing back when nothing differs, a hook cancels, or the data is invalid. */
  async update(given: Data): Promise<this | undefined> {
    const changes = expandObject(given);
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changes, {}, welcome.user)) return undefined;
    const cleaned = validated(() => this.clean({ ...merged(this._source, changes), _id: this.id }));
    const data = cleaned && difference(this._source, cleaned);
    if (!data || Object.keys(data).length === 0) return undefined;
    await request({ action: "update", type: this.documentName, data: { ...data, _id: this.id } });
    return this;
  }

  async delete(): Promise<this> {
    await request({ action: "delete", type: this.documentName, data: { _id: this.id } });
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

async function request(operation: Operation): Promise<void> {
  try {
    await send(operation);
  } catch (error) {
    notifications.error(messageOf(error));
    throw error;
  }
}

export class Collection<Item extends ClientDocument> {
  readonly #items = new Map<string, Item>();

  constructor(private readonly make: (source: Source) => Item) {}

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
    const item = this.make(source);
    this.#items.set(item.id, item);
    item.prepareData();
    return item;
  }

  async create(given: Data, { keepId = false } = {}): Promise<Item | undefined> {
    const _id = (keepId && textOr(given._id)) || randomID();
    const draft = this.make({ ...expandObject(dataOr(JSON.parse(JSON.stringify(given)))), _id });
    const data = validated(() => draft.clean(draft._source));
    if (data) await request({ action: "create", type: draft.documentName, data });
    return this.get(_id);
  }

  /** Takes in a change that the server has stored: the data first, then windows, then the hook. */
  receive({ action, type, data }: Operation, userId: string): void {
    const item = action === "create" ? this.add(data) : this.get(data._id);
    if (!item) return;
    if (action === "update") {
      item._source = { ...merged(item._source, data), _id: item.id };
      item.prepareData();
    }
    if (action === "delete") this.#items.delete(item.id);
    for (const app of Object.values(item.apps)) void (action === "delete" ? app.close() : app.render());
    Hooks.callAll(`${action}${type}`, item, ...(action === "update" ? [data] : []), {}, userId);
  }
}
