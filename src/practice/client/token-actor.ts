import { type Data, dataOr, merged } from "../objects.ts";
import { welcome } from "./connection.ts";
import { type ClientDocument, request } from "./document.ts";
import { Actor } from "./documents.ts";

/** v14's `_del`. v13 puts `-=` before the key. */
export const DELETION = Symbol("deletion");

function deletedKey([key, value]: [string, unknown]): string[] {
  if (welcome.generation >= 14) return value === DELETION ? [key] : [];
  return key.startsWith("-=") ? [key.slice(2)] : [];
}

/** An unlinked token's actor: its base actor with the token's differences laid over it. */
export class TokenActor extends Actor {
  #madeFrom: unknown[] = [];

  constructor(override readonly token: ClientDocument) {
    super("Actor", { _id: "" });
  }

  override get uuid(): string {
    return `${this.token.uuid}.Actor.${this.id}`;
  }

  rebuiltOn({ _source: base }: Actor): this {
    const { delta } = this.token._source;
    if (this.#madeFrom[0] === base && this.#madeFrom[1] === delta) return this;
    this.#madeFrom = [base, delta];
    this._source = { ...merged(base, dataOr(delta)), _id: base._id };
    this.prepareData();
    return this;
  }

  /** Its ownership is the one place where the table can delete a key. The server only merges, so it is emptied first. */
  override async update(given: Data, options: Data = {}): Promise<this | undefined> {
    const changes = Object.entries(dataOr(given.ownership));
    const deleted = changes.flatMap(deletedKey);
    if (deleted.length === 0) return super.update(given, options);
    const held = Object.entries(dataOr(dataOr(this.token._source.delta).ownership));
    await this.store({ ownership: null }, options);
    await this.store({ ownership: Object.fromEntries(held.filter(([key]) => !deleted.includes(key))) }, options);
    const ownership = Object.fromEntries(changes.filter((change) => deletedKey(change).length === 0));
    await super.update({ ...given, ownership }, options);
    return this;
  }

  protected override store(delta: Data, options: Data): Promise<void> {
    return request({ action: "update", type: "Token", data: { _id: this.token.id, delta }, options });
  }
}
