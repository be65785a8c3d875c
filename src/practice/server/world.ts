// The world's documents: who may change them, and their file.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sanitizeHtml from "sanitize-html";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { dataOr, listOr, merged, textOr } from "../objects.ts";
import { isGm, type Operation, OWNERSHIP, ownershipOf, type Source, type WorldData, WorldSchema } from "../protocol.ts";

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

function isPermitted(user: Source, { action, type, data }: Operation, existing: Source | undefined): boolean {
  if (isGm(user)) return true;
  if (type === "ChatMessage") return (existing ?? data).author === user._id && (data.author ?? user._id) === user._id;
  if (type === "User") return action === "update" && data._id === user._id && !("role" in data);
  if (!existing) return type === "Macro";
  return ownershipOf(existing, user) === OWNERSHIP.OWNER && !("ownership" in data);
}

export class World {
  readonly #file: string;
  #data: WorldData;

  /** Opens the world in a folder, or starts one there from the seed. */
  constructor(folder: string, seed: () => WorldData) {
    this.#file = join(folder, "world.json");
    mkdirSync(folder, { recursive: true });
    this.#data = existsSync(this.#file) ? this.#read() : seed();
    this.#save(this.#data);
  }

  get data(): WorldData {
    return this.#data;
  }

  #read(): WorldData {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), WorldSchema), readFileSync(this.#file, "utf8"));
    if (result.success) return result.output;
    throw new Error(`${this.#file} is not a practice world (${result.issues[0].message}). Move it away to start anew.`);
  }

  #save(data: WorldData): void {
    writeFileAtomic.sync(this.#file, JSON.stringify(data));
    this.#data = data;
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
    if (!user || !isPermitted(user, requested, existing)) {
      throw new Error(`User ${textOr(user?.name)} lacks permission to ${action} ${type} [${requested.data._id}]`);
    }

    const data = sanitised(requested);
    const kept = documents[type].flatMap((one) =>
      one !== existing ? [one] : action === "delete" ? [] : [{ ...merged(one, data), _id: one._id }],
    );
    this.#save({ ...this.#data, documents: { ...documents, [type]: existing ? kept : [...kept, data] } });
    return { action, type, data };
  }
}
