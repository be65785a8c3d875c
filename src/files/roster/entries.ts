// A roster's rows, once their cells are read, into units and characters.
import * as v from "valibot";
import { fieldsOf } from "../../engine/fields.ts";
import { checkLimit } from "../../engine/limits.ts";
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { addMuster, detachment, idFrom, nameOf, rolesOf } from "../../engine/muster.ts";
import type { Fields, Muster, PlannedPiece, Ruleset, Schema } from "../../engine/ruleset.ts";
import { FieldFault, read } from "../../engine/schema.ts";
import { type Dictionary, Narrator } from "../../text/narrator.ts";
import { leaderColumn, RowSchema, simplified } from "./columns.ts";

export interface RosterStyle {
  ruleset: Ruleset;
  dictionary: Dictionary;
  /** The options of the battle that the units are for. */
  options?: Fields;
}

/** A row's values, by whose they are. */
export interface Entry {
  number: number;
  unit: Fields;
  leader: Fields;
  row: Fields;
}

export interface Problem {
  row: number;
  field?: string | undefined;
  problem: Phrase;
}

const fieldOf = ({ path }: FieldFault) => path.findLast((step) => typeof step === "string");

/** Reads on past a fault, so that one run names every bad cell of a row. */
function readAll<Output>(schema: Schema<Output>, values: Fields, row: number, problems: Problem[]): Output | undefined {
  const before = problems.length;
  for (const [field, entry] of Object.entries(schema.entries ?? {})) {
    try {
      if (isSchema(entry)) read(v.object({ [field]: entry }), { [field]: values[field] });
    } catch (error) {
      if (!(error instanceof FieldFault)) throw error;
      problems.push({ row, field, problem: error.problem });
    }
  }
  return problems.length === before ? read(schema, values) : undefined;
}

const isSchema = (node: object): node is v.GenericSchema => "~run" in node;

/** What the rules themselves hold against a unit, such as a tactic that does not exist, found by starting a battle. */
function trialFault({ ruleset, options }: RosterStyle, muster: Muster): FieldFault | undefined {
  const armies = ["one", "other"].map((id) => ({ id, units: [], characters: [] as PlannedPiece[] }));
  const both = { units: [] as PlannedPiece[], characters: [] as PlannedPiece[] };
  for (const army of armies) {
    addMuster(ruleset, army, muster, both);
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
  readonly muster: Muster = { units: [], characters: [] };
  /** The characters who have a row of their own, until a unit names them. */
  readonly #waiting: PlannedPiece[] = [];

  constructor(
    private readonly style: RosterStyle,
    private readonly problems: Problem[],
  ) {}

  #piece(list: keyof Muster, values: Fields, row: number): PlannedPiece | undefined {
    const kind = list === "units" ? "unit" : "character";
    const id = idFrom(
      typeof values.name === "string" ? values.name : "",
      this.muster[list].map((piece) => piece.id),
      kind,
    );
    const piece = readAll(this.style.ruleset.schemas[kind], { ...values, id }, row, this.problems);
    if (piece) this.muster[list].push(piece);
    return piece;
  }

  addCharacter({ number, unit, leader }: Entry): void {
    const character = this.#piece("characters", { ...leader, name: unit[leaderColumn(this.style.ruleset)] }, number);
    if (character) this.#waiting.push(character);
  }

  /** A name in a list of heroes is someone who has a row of their own, or else someone new. */
  #hero(name: string, row: number): string | undefined {
    const index = this.#waiting.findIndex((one) => simplified(nameOf(one)) === simplified(name));
    return (index < 0 ? this.#piece("characters", { name }, row) : this.#waiting.splice(index, 1)[0])?.id;
  }

  #addUnit({ number, unit, leader }: Entry, numbered: (name: unknown) => string): PlannedPiece | undefined {
    const { ruleset, dictionary } = this.style;
    const values: Fields = { ...unit, name: numbered(unit.name) };
    const before = this.problems.length;
    for (const { name: role, many } of rolesOf(ruleset)) {
      const named = unit[role];
      if (many) {
        values[role] = [named ?? []].flat().flatMap((name) => this.#hero(numbered(name), number) ?? []);
      } else if (named !== undefined || Object.keys(leader).length > 0) {
        const nameless = phrase("roster.leaderOf", { unit: numbered(unit.name) });
        const name = named === undefined ? new Narrator(dictionary).say(nameless) : numbered(named);
        values[role] = this.#piece("characters", { ...leader, name }, number)?.id;
      }
    }
    const piece = this.#piece("units", values, number);
    return this.problems.length === before ? piece : undefined;
  }

  addUnits(entry: Entry): void {
    const { style, muster, problems } = this;
    const row = entry.number;
    if (entry.unit.name === undefined) problems.push({ row, field: "name", problem: phrase("invalid.missing") });
    const count = readAll(RowSchema, entry.row, row, problems)?.count ?? 1;
    checkLimit("units", muster.units.length + count);
    for (let copy = 1; copy <= count; copy++) {
      const unit = this.#addUnit(entry, (name) => (count > 1 ? `${String(name)} ${copy}` : String(name)));
      const fault = unit && copy === 1 ? trialFault(style, detachment(style.ruleset, muster, unit)) : undefined;
      if (fault) problems.push(this.#problemOf(fault, row));
      if (!unit || fault) return;
    }
  }

  #problemOf(fault: FieldFault, row: number): Problem {
    const field = fieldOf(fault);
    const { problem, path } = fault;
    // An army that cannot be led is a unit without its leader.
    if (!path.includes("units") && !path.includes("characters"))
      return { row, field: leaderColumn(this.style.ruleset), problem: phrase("invalid.missing") };
    return { row, field: field === "units" ? undefined : field, problem };
  }
}

/** Adds to `problems` all that keeps a row from being a unit. A row with only a leader's columns is a character. */
export function musterOfEntries(entries: readonly Entry[], style: RosterStyle, problems: Problem[]): Muster {
  const isCharacter = ({ unit }: Entry) => Object.keys(unit).join() === leaderColumn(style.ruleset);
  const mustering = new Mustering(style, problems);
  for (const entry of entries) if (isCharacter(entry)) mustering.addCharacter(entry);
  for (const entry of entries) if (!isCharacter(entry)) mustering.addUnits(entry);
  return mustering.muster;
}
