// What a rule set may add to the making of a draft: a field that is painted, and units that are made of creatures.
import type { Field } from "../engine/fields.ts";
import type { Phrase } from "../engine/phrase.ts";
import type { Fields } from "../engine/ruleset.ts";

/** Puts an item of one of the setup's lists into a zone. The list's items say where they are as units do. */
export interface Brush {
  id: string;
  list: string;
  /** What the item holds besides its place. */
  values: Fields;
  icon: string;
  label: Phrase;
  hint: Phrase;
  /** A CSS colour, which is mixed into that of the ground. */
  tint?: string;
}

export interface Painting {
  /** A zone holds one item of each list. The eraser takes that of the last list first. */
  brushes: readonly Brush[];
  /** An item in a few words. */
  caption(item: Fields): Phrase;
}

/** What a game system says of a creature. Speeds are in feet. */
export interface Creature {
  cr?: number | undefined;
  walks?: number | undefined;
  flies?: number | undefined;
}

export interface Creatures {
  /** By game system. */
  readers: Readonly<Record<string, (actor: unknown) => Creature>>;
  /** What the form asks for a solo unit or a troop, and what is known of that already. */
  form(creature: Creature, solo: boolean): { fields: readonly Field[]; values: Fields; missing: string[] };
  /** What a unit's actor would hold, from what was entered. */
  unitFrom(entered: Fields, solo: boolean): Fields;
}
