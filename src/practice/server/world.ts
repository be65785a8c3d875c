// The world's documents: who may change them, and their file.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import sanitizeHtml from "sanitize-html";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { dataOr, listOr, merged, textOr } from "../objects.ts";
import {
  isGm,
  type Operation,
  OperationSchema,
  OWNERSHIP,
  ownershipOf,
  type Source,
  type WorldData,
  WorldSchema,
} from "../protocol.ts";

/** Harsher than Foundry may be: no `style`, no `svg`. */
const ALLOWED_HTML: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "button", "input", "select", "option"],
  allowedAttributes: { "*": ["class", "data-*", "colspan"], img: ["src", "alt"], button: ["type"] },
};

const clean = (html: unknown) => sanitizeHtml(textOr(html), ALLOWED_HTML);

function sanitised({ type, data }: Operation): Source {
  if (type === "ChatMessage" && "content" in data) return { ...data, content: clean(data.content) };
  if (type !== "JournalEntry" || !("pages" in data)) return data;
  const pages = listOr(data.pages).map(dataOr);
  return { ...data, pages: pages.map((page) => merged(page, { text: { content: clean(dataOr(page.text).content) } })) };
}

function ownsToken(user: Source, { actorId, actorLink, delta }: Source, { documents }: WorldData): boolean {
  const base = documents.Actor.find(({ _id }) => _id === actorId);
  return !!base && ownershipOf(actorLink === true ? base : merged(base, dataOr(delta)), user) === OWNERSHIP.OWNER;
}

function isPermitted(
  user: Source,
  { action, type, data }: Operation,
  existing: Source | undefined,
  world: WorldData,
): boolean {
  if (isGm(user)) return true;
  if (type === "Token")
    return (
      action === "update" && !!existing && ownsToken(user, existing, world) && !("ownership" in dataOr(data.delta))
    );
  if (type === "ChatMessage") return (existing ?? data).author === user._id && (data.author ?? user._id) === user._id;
  if (type === "User") return action === "update" && data._id === user._id && !("role" in data);
  if (!existing) return type === "Macro";
  return ownershipOf(existing, user) === OWNERSHIP.OWNER && !("ownership" in data);
}

function changed({ documents, ...world }: WorldData, { action, type, data }: Operation): WorldData {
  const kept = documents[type].flatMap((one) =>
    one._id !== data._id ? [one] : action === "delete" ? [] : [{ ...merged(one, data), _id: one._id }],
  );
  const after = { ...documents, [type]: action === "create" ? [...kept, data] : kept };
  if (type === "Scene" && action === "delete") {
    for (const embedded of ["Token", "Region", "Drawing"] as const)
      after[embedded] = after[embedded].filter(({ _scene }) => _scene !== data._id);
  }
  return { ...world, documents: after, revision: world.revision + 1 };
}

const ChangeSchema = v.pipe(v.string(), v.parseJson(), v.object({ revision: v.number(), operation: OperationSchema }));

/** Where the file of changes could not be followed. */
export interface Damage {
  /** The first line that was not applied, from 1. */
  line: number;
  /** How many lines were not applied. */
  count: number;
  /** Holds the world's files as they were found. */
  folder: string;
}

/** Applies each line that follows from the one before, and gives the numbers of those that it could not. */
function withChanges(saved: WorldData, lines: readonly string[]): { world: WorldData; lost: number[] } {
  let world = saved;
  const lost: number[] = [];
  for (const [index, text] of lines.entries()) {
    const { success, output } = v.safeParse(ChangeSchema, text);
    // A table that was stopped as it started leaves lines which the world already has.
    if (text.trim() === "" || (success && output.revision < saved.revision)) continue;
    if (success && output.revision === world.revision) world = changed(world, output.operation);
    else lost.push(index + 1);
  }
  return { world, lost };
}

/** Each change is appended to a file of its own, since writing a long battle's whole world would slow every order. */
export class World {
  readonly #file: string;
  readonly #changesFile: string;
  #data: WorldData;
  readonly damage: Damage | undefined;

  /** Opens the world in a folder, or starts one there from the seed. */
  constructor(folder: string, seed: () => v.InferInput<typeof WorldSchema>) {
    this.#file = join(folder, "world.json");
    this.#changesFile = join(folder, "changes.jsonl");
    mkdirSync(folder, { recursive: true });
    const lines = existsSync(this.#changesFile) ? readFileSync(this.#changesFile, "utf8").split("\n") : [];
    const isNew = !existsSync(this.#file);
    if (isNew && lines.length > 0) {
      throw new Error(`${this.#file} is missing. Put it back, or move ${this.#changesFile} away to start anew.`);
    }
    const { world, lost } = withChanges(isNew ? v.parse(WorldSchema, seed()) : this.#read(), lines);
    const [line] = lost;
    this.damage = line === undefined ? undefined : { line, count: lost.length, folder: this.#keepCopyIn(folder) };
    this.#data = world;
    writeFileAtomic.sync(this.#file, JSON.stringify(this.#data));
    rmSync(this.#changesFile, { force: true });
  }

  get data(): WorldData {
    return this.#data;
  }

  /** The world as a user gets it at login, with only the names of what is in its compendiums. */
  get atLogin(): WorldData {
    const { documents } = this.#data;
    const Packed = documents.Packed.map((entry) => ({ ...entry, source: undefined }));
    return { ...this.#data, documents: { ...documents, Packed } };
  }

  /** The changes make sense only on top of the world that they were made to, so both are kept. */
  #keepCopyIn(folder: string): string {
    const copy = mkdtempSync(join(folder, "damaged-"));
    for (const file of [this.#file, this.#changesFile]) copyFileSync(file, join(copy, basename(file)));
    return copy;
  }

  #read(): WorldData {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), WorldSchema), readFileSync(this.#file, "utf8"));
    if (result.success) return result.output;
    throw new Error(`${this.#file} is not a practice world (${result.issues[0].message}). Move it away to start anew.`);
  }

  /** Gives the operation as it was stored. Throws, with nothing changed, if it is refused or cannot be saved. */
  apply(userId: string, requested: Operation): Operation {
    const { action, type } = requested;
    const { documents } = this.#data;
    const user = documents.User.find(({ _id }) => _id === userId);
    const existing = documents[type].find(({ _id }) => _id === requested.data._id);
    if ((action === "create") === (existing !== undefined)) {
      throw new Error(`${type} "${requested.data._id}" ${existing ? "already exists" : "does not exist"}!`);
    }
    if (!user || !isPermitted(user, requested, existing, this.#data)) {
      throw new Error(`User ${textOr(user?.name)} lacks permission to ${action} ${type} [${requested.data._id}]`);
    }

    const operation = { ...requested, data: sanitised(requested) };
    const after = changed(this.#data, operation);
    appendFileSync(this.#changesFile, `\n${JSON.stringify({ revision: this.#data.revision, operation })}`);
    this.#data = after;
    return operation;
  }
}
