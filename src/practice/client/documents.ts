// The kinds of document that the practice table has.
import { type Data, dataOr, listOr, textOr } from "../objects.ts";
import { isGm, OWNERSHIP, ownershipOf, ROLES, type Source } from "../protocol.ts";
import { welcome } from "./connection.ts";
import type { TypeDataModel } from "./data-model.ts";
import { Roll } from "./dice.ts";
import { ClientDocument, Collection } from "./document.ts";
import { type Folder, folders } from "./folders.ts";

export const online = new Set(welcome.online);

export class User extends ClientDocument {
  readonly targets = new Set<{ document: ClientDocument }>();

  get isGM(): boolean {
    return isGm(this._source);
  }

  get active(): boolean {
    return online.has(this.id);
  }

  get isActiveGM(): boolean {
    return this === users.activeGM;
  }

  get hotbar(): Data {
    return dataOr(this._source.hotbar);
  }

  can(permission: string): boolean {
    if (permission !== "ACTOR_CREATE")
      throw new Error(`The practice table does not know the permission ${permission}.`);
    return this.isGM;
  }

  assignHotbarMacro(macro: Macro | null, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }
}

class Users extends Collection<User> {
  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.find((user) => user._source.role === ROLES.GAMEMASTER) ?? connected[0] ?? null;
  }
}

export const users = new Users("User", User);

export function currentUser(): User {
  const user = users.get(welcome.user);
  if (!user) throw new Error("The practice world has no user.");
  return user;
}

abstract class OwnedDocument extends ClientDocument {
  get img(): string {
    return textOr(this._source.img, "mystery.svg");
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return ownershipOf(this._source, currentUser()._source) === OWNERSHIP.LIMITED;
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    return ownershipOf(this._source, user._source) >= OWNERSHIP[level];
  }

  override clean(source: Source): Source {
    if (textOr(source.name).trim() === "") throw new Error("name: may not be a blank string");
    return { ownership: { default: OWNERSHIP.NONE, [welcome.user]: OWNERSHIP.OWNER }, ...source };
  }
}

interface Sheet {
  render(options: { force: boolean }): Promise<unknown>;
}
export type SheetClass = new (options: { document: Actor }) => Sheet;

export const actorConfig = {
  dataModels: {} as Record<string, typeof TypeDataModel | undefined>,
  /** By actor type. `base` serves all others. */
  sheetClasses: {} as Record<string, SheetClass | undefined>,
  /** The types that modules declare in their manifests. */
  moduleTypes: new Set<string>(),
  trackableAttributes: {} as Data,
};

interface Status {
  id: string;
  _id?: string;
  name: string;
  img: string;
}

/** A game system may put another list in its place, or on v14 an object keyed by id. */
export const statusConfig: { statusEffects: Status[] | Record<string, Status> } = { statusEffects: [] };

export const knownStatuses = (): Status[] => Object.values(statusConfig.statusEffects);

export class Actor extends OwnedDocument {
  /** Set on the actor of an unlinked token. */
  readonly token: ClientDocument | null = null;
  system: object = {};
  #sheet: Sheet | undefined;

  get type(): string {
    return textOr(this._source.type);
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  /** An effect is no more than its status here, and is stored as its id. */
  get effects(): { id: unknown; statuses: Set<unknown> }[] {
    return listOr(this._source.effects).map((status) => ({ id: status, statuses: new Set([status]) }));
  }

  async toggleStatusEffect(id: string, { active }: { active: boolean }): Promise<void> {
    const status = knownStatuses().find((one) => one.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    if (status._id !== undefined && !/^[a-z\d]{16}$/i.test(status._id)) throw new Error(`Invalid _id "${status._id}"`);
    const others = listOr(this._source.effects).filter((other) => other !== id);
    await this.update({ effects: active ? [...others, id] : others });
  }

  async deleteEmbeddedDocuments(_type: "ActiveEffect", ids: unknown[]): Promise<void> {
    await this.update({ effects: listOr(this._source.effects).filter((id) => !ids.includes(id)) });
  }

  get items(): unknown[] {
    return listOr(this._source.items);
  }

  get sheet(): Sheet | undefined {
    const Class = actorConfig.sheetClasses[this.type] ?? actorConfig.sheetClasses.base;
    return (this.#sheet ??= Class && new Class({ document: this }));
  }

  override clean(source: Source): Source {
    if (this.type.includes(".") && !actorConfig.moduleTypes.has(this.type))
      throw new Error(`"${this.type}" is not a valid type`);
    return {
      ...super.clean(source),
      system: actorConfig.dataModels[this.type]?.cleanData(source.system) ?? dataOr(source.system),
    };
  }

  override prepareData(): void {
    const Model = actorConfig.dataModels[this.type];
    // A source is cleaned as it is loaded, so it has every field of its model.
    if (Model) this._source = { ...this._source, system: Model.cleanData(this._source.system) };
    const system = dataOr(this._source.system);
    this.system = Model ? new Model(system) : structuredClone(system);
  }
}

interface JournalSheet {
  render(force: true, options?: { pageId: string }): Promise<unknown>;
}

export const journalConfig: { sheetFor?: (entry: JournalEntry) => JournalSheet } = {};

export class JournalEntry extends OwnedDocument {
  get folder(): Folder | null {
    return folders.get(textOr(this._source.folder)) ?? null;
  }

  get sheet(): JournalSheet | undefined {
    return journalConfig.sheetFor?.(this);
  }
}

export class Macro extends OwnedDocument {
  static create(data: Data): Promise<Macro | undefined> {
    return macros.create(data);
  }

  override prepareData(): void {
    if (this.pack && textOr(this._source.author).length !== 16) reportError(new Error(`${this.uuid} has no author.`));
  }

  get command(): string {
    return textOr(this._source.command);
  }

  async execute(): Promise<void> {
    const url = URL.createObjectURL(new Blob([this.command], { type: "text/javascript" }));
    await import(/* @vite-ignore */ url);
    URL.revokeObjectURL(url);
  }
}

export class ChatMessage extends ClientDocument {
  static create(data: Data, options?: { keepId?: boolean }): Promise<ChatMessage | undefined> {
    const rolls = listOr(data.rolls).map((roll) => JSON.stringify(roll));
    return messages.create({ author: welcome.user, ...data, rolls }, options);
  }

  get author(): User | null {
    return users.get(textOr(this._source.author)) ?? null;
  }

  get rolls(): Roll[] {
    return listOr(this._source.rolls).map((json) => Roll.fromJSON(textOr(json)));
  }

  get isContentVisible(): boolean {
    const whisper = listOr(this._source.whisper);
    if (whisper.length === 0 || whisper.includes(welcome.user)) return true;
    return this._source.author === welcome.user && this._source.blind !== true;
  }

  /** Others still see a stub of a whispered message that has rolls. */
  get visible(): boolean {
    return this.isContentVisible || this.rolls.length > 0;
  }
}

class Setting extends ClientDocument {}

export const actors = new Collection("Actor", Actor);
export const journal = new Collection("JournalEntry", JournalEntry);
export const macros = new Collection("Macro", Macro);
export const messages = new Collection("ChatMessage", ChatMessage);
export const storedSettings = new Collection("Setting", Setting);
