// A page about a battle, in a journal of its own, which can be shared without sharing the battle's record.
import { Fault, phrase } from "../../engine/phrase.ts";
import { documentId } from "../../files/troops.ts";
import { templatePath } from "../platform/paths.ts";
import { writeQueue } from "../platform/connection.ts";
import { notify, say } from "../platform/words.ts";

const WORD_JOINER = "\u2060";

/** Foundry turns `[[/r 1d6]]`, `@UUID[…]` and a system's `&Reference[…]` on a page into rolls and links. A name is neither. */
const withoutEnrichers = (html: string) => html.replaceAll("[", `${WORD_JOINER}[${WORD_JOINER}`);

const TEMPLATES = { aftermath: templatePath("aftermath/page"), chronicle: templatePath("chronicle/page") };

const inTurn = writeQueue();

export class JournalPage {
  /** It follows from the battle, so a second save finds the first, even if the GM has renamed or moved it. */
  readonly #id: string;

  /** Players may read only the chronicle. */
  constructor(
    private readonly topic: keyof typeof TEMPLATES,
    private readonly battle: { id: string; name: string },
  ) {
    this.#id = documentId(`${topic}-${battle.id}`);
  }

  get exists(): boolean {
    return game.journal.get(this.#id) !== undefined;
  }

  /** Makes the page, or else writes it anew, and tells the user where it is. */
  save(context: Record<string, unknown>): Promise<void> {
    return inTurn(async () => {
      const { topic, battle } = this;
      const name = say(`${topic}.title`, { name: battle.name });
      const html = await foundry.applications.handlebars.renderTemplate(TEMPLATES[topic], context);
      const pages = [{ _id: this.#id, name, type: "text" as const, text: { content: withoutEnrichers(html) } }];
      const journal = game.journal.get(this.#id);
      if (journal) {
        await journal.update({ pages });
        return notify("info", say("aftermath.savedAgain", { name: journal.name }));
      }
      const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
      const ownership = { default: topic === "chronicle" ? OBSERVER : NONE };
      if (!(await JournalEntry.create({ _id: this.#id, name, ownership, pages }, { keepId: true })))
        throw new Fault(phrase("error.notSaved"));
      return notify("info", say("aftermath.saved", { name }));
    });
  }
}
