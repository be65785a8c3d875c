// Work that is not yet stored in the world, kept in the browser so that a reload does not lose it.
import * as v from "valibot";

export class Note<Value> {
  /** `sessionStorage` keeps a note for this tab, and `localStorage` for as long as it is wanted. */
  constructor(
    private readonly storage: Storage,
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  get #key(): string {
    return `battleline.${game.user.id}.${this.name}`;
  }

  /** One that another version wrote may not be readable, and then counts as none. */
  read(): Value | undefined {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), this.schema), this.storage.getItem(this.#key));
    return result.success ? result.output : undefined;
  }

  write(value: Value): void {
    this.storage.setItem(this.#key, JSON.stringify(value));
  }

  clear(): void {
    this.storage.removeItem(this.#key);
  }
}

const Typed = v.record(v.string(), v.object({ was: v.string(), value: v.string() }));

const typingNote = (name: string) => new Note(sessionStorage, `typing.${name}`, Typed);

export const wasTypingIn = (name: string): boolean => Object.keys(typingNote(name).read() ?? {}).length > 0;

const TYPED_IN = ":is(input[type=text], input[type=number], textarea)[name]";

/**
 * Notes what is typed in a window, and types again what a reload interrupted, unless its field has changed since. A window
 * that `savesOnChange` has then saved it. Call this after the window's own listeners are bound.
 */
export function keepTyping(element: HTMLElement, name: string, { savesOnChange }: { savesOnChange: boolean }): void {
  const note = typingNote(name);
  const fields = () => [...element.querySelectorAll<HTMLInputElement>(TYPED_IN)];
  const interrupted = note.read() ?? {};
  note.clear();
  for (const type of savesOnChange ? ["input", "change"] : ["input"]) {
    element.addEventListener(
      type,
      ({ target }) => {
        const field = fields().find((one) => one === target);
        if (!field) return;
        const { [field.name]: _old, ...others } = note.read() ?? {};
        const { defaultValue: was, value } = field;
        note.write(type === "input" && value !== was ? { ...others, [field.name]: { was, value } } : others);
      },
      { capture: true },
    );
  }
  for (const field of fields()) {
    const typed = interrupted[field.name];
    if (typed?.was !== field.defaultValue) continue;
    field.value = typed.value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/** For a window that the user has closed, which a reload does not do. */
export const forgetTyping = (name: string): void => typingNote(name).clear();
