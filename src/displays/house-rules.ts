// What a rule set tells the House rules editor. All else follows from its vocabulary and the schema of its options.
import type { Phrase } from "../engine/phrase.ts";
import type { Trait, Vocabulary } from "../engine/traits/vocabulary.ts";

export interface BuiltIn extends Trait {
  label: Phrase;
  /** What it does, for one that keeps code of its own and so cannot be copied. */
  ownRule?: Phrase;
}

/** For traits of the GM's own. The world keeps them as JSON, and a battle takes a copy of those that it uses. */
export interface HouseRules {
  /** The name of the world's setting. */
  setting: string;
  /** Each of its kinds names a list of the options, and the field in which a piece holds traits of that kind. */
  vocabulary: Vocabulary;
  /** The kind of trait that `grant` gives. */
  granted: string;
  /** The rules' own traits of a kind, or the members of another list that conditions name, such as terrain. */
  builtIn(list: string): readonly BuiltIn[];
}
