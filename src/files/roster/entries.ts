// A roster's rows, once their cells are read, into an army.
import { fieldsOf } from "../../engine/fields.ts";
import { checkLimit } from "../../engine/limits.ts";
import { addMuster, Arriving, detachment, holdersOf, rolesOf } from "../../engine/muster.ts";
import { phrase } from "../../engine/phrase.ts";
import type { Fields, Muster, PlannedPiece } from "../../engine/ruleset.ts";
import { FieldFault, read } from "../../engine/schema.ts";
import { Narrator } from "../../text/narrator.ts";
import type { Newcomers } from "./army.ts";
import { leaderColumn, type RosterStyle, RowSchema } from "./columns.ts";
import { armyOf, type MusteredRow } from "./command.ts";
import type { Findings } from "./findings.ts";
import { describesLeader, People } from "./people.ts";
import { type Entry, Pieces, readAll } from "./pieces.ts";

/** What the rules themselves hold against a unit, such as a tactic that does not suit it, found by starting a battle. */
function trialFault({ ruleset, options }: RosterStyle, muster: Muster): FieldFault | undefined {
  const armies = ["one", "other"].map((id) => ({ id, units: [], characters: [] as PlannedPiece[] }));
  const both = { units: [] as PlannedPiece[], characters: [] as PlannedPiece[] };
  // The trial has no walls to be inside. The draft checks that against its own field.
  const units = muster.units.map((unit) => ({ ...unit, inside: undefined }));
  for (const army of armies) {
    addMuster(ruleset, army, { ...muster, units }, both);
    both.units.push(...army.units);
    both.characters.push(...army.characters);
  }
  const posts = fieldsOf(ruleset.schemas.army).filter(({ refers }) => refers === "character");
  const led = armies.map((army) => ({
    ...army,
    ...Object.fromEntries(posts.map(({ name }) => [name, army.characters[0]?.id])),
  }));
  try {
    ruleset.start(read(ruleset.schemas.plan, { options, setup: { armies: led } }));
    return undefined;
  } catch (error) {
    if (error instanceof FieldFault) return error;
    throw error;
  }
}

class Mustering {
  readonly #pieces: Pieces;
  readonly #people: People;
  readonly #leaderRole: string;

  constructor(
    private readonly style: RosterStyle,
    private readonly findings: Findings,
  ) {
    this.#pieces = new Pieces(style.ruleset, findings);
    this.#people = new People(style.ruleset, this.#pieces, findings);
    this.#leaderRole = leaderColumn(style.ruleset);
  }

  muster(entries: readonly Entry[]): Required<Newcomers> {
    const { muster } = this.#pieces;
    const rows = entries.map((entry): MusteredRow => ({ ...entry, made: { units: [], characters: [] } }));
    const units = rows.filter((row) => this.#isUnit(row));
    checkLimit("units", units.length);
    for (const row of rows) if (!this.#isUnit(row)) this.#addCharacter(row);
    for (const row of units) this.#addUnits(row);
    return { ...muster, army: armyOf(rows, muster, this.style.ruleset, this.findings) };
  }

  /** An unticked box or a zero in a unit's column does not make a unit of a character's row. */
  #isUnit({ unit }: Entry): boolean {
    return Object.entries(unit).some(([field, value]) => field !== this.#leaderRole && Boolean(value));
  }

  #addCharacter({ number, unit, leader, row, made }: MusteredRow): void {
    const role = this.#leaderRole;
    const [name] = holdersOf(unit, role);
    if (name === undefined) {
      if (describesLeader(this.style.ruleset, leader)) this.findings.fault(number, role, phrase("invalid.missing"));
      return;
    }
    this.#warnOfZeros("character", leader, number);
    const id = this.#people.introduce({ name, values: leader, row: number, role, namesake: row.namesake === true });
    if (id !== undefined) made.characters.push(id);
  }

  /** People write 0 for "none", but Sorcery 0 makes a sorcerer and range 0 a unit that shoots. */
  #warnOfZeros(kind: "unit" | "character", values: Fields, row: number): void {
    const { ruleset, dictionary } = this.style;
    for (const { name, optional, initial } of fieldsOf(ruleset.schemas[kind])) {
      if (values[name] !== 0 || !optional || initial !== undefined) continue;
      const key = `roster.zero.${name}`;
      this.findings.warn(row, name, phrase(dictionary.wordsFor(key) ? key : "roster.zeroCounts"));
    }
  }

  #leaderOf({ number, unit, leader, row }: Entry, unitName: string, numbered: (name: string) => string) {
    const { ruleset, dictionary } = this.style;
    const role = this.#leaderRole;
    const [named] = holdersOf(unit, role);
    if (named === undefined && !describesLeader(ruleset, leader)) return undefined;
    this.#warnOfZeros("character", leader, number);
    const name = named ? numbered(named) : new Narrator(dictionary).say(phrase("roster.leaderOf", { unit: unitName }));
    const namesake = named === undefined || row.namesake === true;
    return this.#people.appoint({ name, values: leader, row: number, role, namesake });
  }

  #addUnit(entry: Entry, suffix: string): PlannedPiece | undefined {
    const { number: row, unit } = entry;
    const name = `${holdersOf(unit, "name").join()}${suffix}`;
    // Copies of a unit get copies of its people, but someone who has a row of their own is only one.
    const numbered = (person: string) => (this.#people.hasOwnRow(person) ? person : person + suffix);
    const values: Fields = { ...unit, [this.#leaderRole]: this.#leaderOf(entry, name, numbered) };
    for (const { name: role } of rolesOf(this.style.ruleset).filter(({ many }) => many)) {
      values[role] = holdersOf(unit, role).flatMap(
        (hero) => this.#people.appoint({ name: numbered(hero), values: {}, row, role, namesake: false }) ?? [],
      );
    }
    return this.#pieces.add("units", { ...values, name }, row);
  }

  #addUnits(entry: MusteredRow): void {
    const { style, findings } = this;
    const { muster } = this.#pieces;
    const { number: row, made } = entry;
    if (entry.unit.name === undefined) findings.fault(row, "name", phrase("invalid.missing"));
    this.#warnOfZeros("unit", entry.unit, row);
    const count = readAll(RowSchema, entry.row, row, findings)?.count ?? 1;
    const { arrives = 1 } = readAll(Arriving, entry.row, row, findings) ?? {};
    checkLimit("units", muster.units.length + count);
    for (let copy = 1; copy <= count; copy++) {
      const unit = this.#addUnit(entry, count > 1 ? ` ${copy}` : "");
      if (!unit || findings.isFaulty(row)) return;
      if (arrives > 1) unit.arrives = arrives;
      made.units.push(unit.id);
      made.characters.push(...holdersOf(unit, this.#leaderRole));
      const fault = copy === 1 ? trialFault(style, detachment(style.ruleset, muster, unit)) : undefined;
      if (fault) return this.#report(fault, row);
    }
  }

  #report({ problem, path }: FieldFault, row: number): void {
    const field = path.findLast((step) => typeof step === "string");
    // An army that cannot be led is a unit without its leader, whose name is made up once their numbers are given.
    if (!path.includes("units") && !path.includes("characters")) {
      const needed = fieldsOf(this.style.ruleset.schemas.character).find(
        ({ name, optional }) => name !== "id" && !optional,
      );
      this.findings.fault(row, needed?.name ?? this.#leaderRole, phrase("invalid.missing"));
    } else this.findings.fault(row, field === "units" ? undefined : field, problem);
  }
}

/** Adds to `findings` all that keeps a row from being a unit. A row with only a leader's columns is a character. */
export const armyOfEntries = (entries: readonly Entry[], style: RosterStyle, findings: Findings): Required<Newcomers> =>
  new Mustering(style, findings).muster(entries);
