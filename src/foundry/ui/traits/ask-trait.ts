import type { Display } from "../../../displays/display.ts";
import type { Trait } from "../../../engine/traits/vocabulary.ts";
import { finished, idsIn } from "../../../plans/house-rules/book.ts";
import { narrator } from "../../platform/words.ts";
import { worldBook } from "../../storage/house-rules.ts";

/**
 * Has the GM make up one trait on the spot, which is stored nowhere. For a grant, `kind` is `houseRules.granted`.
 * `taken` are the traits of that kind that the battle has already: the new one gets none of their ids or names.
 */
export async function askTrait(
  display: Display,
  kind: string,
  { taken }: { taken: readonly Trait[] },
): Promise<Trait | undefined> {
  const { TraitForm } = await import("./trait-form.ts");
  const world = worldBook(display);
  const book = { ...world, own: { ...world.own, [kind]: taken } };
  let made: Trait | undefined;
  await TraitForm.ask({
    book: () => book,
    kind,
    trait: {},
    subject: `${display.rules.id}.${kind}.once`,
    // With the id of one of the world's, a draft would take it for an old copy of that.
    submit: (written) => (made = finished(book, kind, written, narrator, idsIn(world, kind))),
  });
  return made;
}
