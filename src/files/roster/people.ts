// Who is meant by a name in a roster: someone who has a row of their own, or someone new.
import { fieldsOf } from "../../engine/fields.ts";
import { phrase } from "../../engine/phrase.ts";
import type { Fields, Ruleset } from "../../engine/ruleset.ts";
import { simplified } from "./columns.ts";
import type { Findings } from "./findings.ts";
import { type Pieces, problemWith } from "./pieces.ts";

/** One naming of a character, with whatever numbers its row gives them. */
interface Mention {
  name: string;
  values: Fields;
  row: number;
  /** The column that holds the name. */
  role: string;
  /** Whether they are known to be someone else than the others of this name. */
  namesake: boolean;
}

interface Person extends Mention {
  /** None while their row has a fault. */
  id: string | undefined;
  ownRow: boolean;
  /** Whether they are still to be named by a unit. */
  free: boolean;
}

/** Whether a row tells anything of a leader. Unticked boxes, zeros and defaults get filled down a whole sheet. */
export const describesLeader = (ruleset: Ruleset, values: Fields): boolean =>
  fieldsOf(ruleset.schemas.character).some(({ name, optional, initial }) =>
    optional ? Boolean(values[name]) && values[name] !== initial : values[name] !== undefined,
  );

const keyOf = (name: string) => simplified(name) || name;

export class People {
  readonly #byName = new Map<string, Person[]>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly pieces: Pieces,
    private readonly findings: Findings,
  ) {}

  hasOwnRow(name: string): boolean {
    return this.#named(name).some(({ ownRow }) => ownRow);
  }

  #named(name: string): readonly Person[] {
    return this.#byName.get(keyOf(name)) ?? [];
  }

  /** Someone who has a row of their own, and whom a unit may name later. */
  introduce(mention: Mention): string | undefined {
    return this.#add(mention, true);
  }

  /** Someone whom a unit names. */
  appoint(mention: Mention): string | undefined {
    const person = mention.namesake ? undefined : this.#named(mention.name).find(({ free }) => free);
    if (!person) return this.#add(mention, false);
    person.free = false;
    this.#addValues(person, mention);
    return person.id;
  }

  #add(mention: Mention, ownRow: boolean): string | undefined {
    const { name, values, row, role, namesake } = mention;
    const others = this.#named(name);
    const [first] = namesake ? [] : others;
    // A bare name, after one with numbers, can only be meant as the same person.
    if (first && describesLeader(this.ruleset, first.values) && !describesLeader(this.ruleset, values)) {
      this.findings.fault(row, role, phrase("roster.servesTwice", { name, row: first.row }));
      return undefined;
    }
    if (first) this.findings.warn(row, role, phrase("roster.namesake", { name, row: first.row }));
    const id = this.pieces.add("characters", { ...values, name }, row)?.id;
    this.#byName.set(keyOf(name), [...others, { ...mention, id, ownRow, free: ownRow }]);
    return id;
  }

  /** A unit's row may add to what its leader's own row says, but not contradict it. */
  #addValues(person: Person, { values, row }: Mention): void {
    const { ruleset, findings, pieces } = this;
    if (!describesLeader(ruleset, values)) return;
    const piece = pieces.muster.characters.find(({ id }) => id === person.id) ?? {};
    for (const [field, value] of Object.entries(values)) {
      const own = person.values[field];
      const problem =
        own === undefined || JSON.stringify(own) === JSON.stringify(value)
          ? problemWith(ruleset.schemas.character, field, value)
          : phrase("roster.contradicts", { row: person.row });
      if (problem) findings.fault(row, field, problem);
      else Object.assign(piece, { [field]: value });
    }
  }
}
