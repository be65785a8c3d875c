// A character's numbers, from the GM's mapping, the system's preset, or what Battleline itself noted on the actor.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import { type HostReader, readerOf, type Reading } from "../../displays/readers.ts";
import { fieldsOf } from "../../engine/fields.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import { readPart } from "../../files/record.ts";
import { updateActor } from "./lookup.ts";

const MappingSchema = v.record(v.string(), v.record(v.string(), v.string()));

/** What the GM typed, by rule set and field. */
export const hostMapping = () => readPart(MappingSchema, game.settings.get("battleline", "hostMapping"), "hostMapping");

export const hostFields = ({ hostNumbers }: Display): readonly string[] => hostNumbers?.fields ?? [];

export const presetFor = (display: Display, field: string): HostReader | undefined =>
  display.hostNumbers?.presets[game.system.id]?.[field];

export function readerFor(
  display: Display,
  field: string,
  typed = hostMapping()[display.rules.id]?.[field],
): HostReader | undefined {
  return readerOf(typed ?? "") ?? presetFor(display, field);
}

const notesPath = (display: Display) => `flags.battleline.${display.rules.id}`;

/** A lasting number of a character. Where the host has no place for it, Battleline keeps it in the actor's flags. */
export function lastingNumber(
  display: Display,
  actor: Actor,
  field: string,
): { value?: number; place: NonNullable<Reading["place"]> } {
  const reading = readerFor(display, field)?.read(actor);
  if (reading?.place) return { value: reading.value, place: reading.place };
  const path = `${notesPath(display)}.${field}`;
  const noted = valueAt(actor, path);
  return {
    value: reading?.value ?? (typeof noted === "number" ? noted : undefined),
    place: { path, encode: (value) => value },
  };
}

export interface HostCharacter {
  values: Fields;
  /** The fields that came from the sheet, with where. */
  sources: Map<string, string>;
  /** The fields that must be asked for. */
  missing: string[];
}

export function readCharacter(display: Display, actor: Actor): HostCharacter {
  const noted = valueAt(actor, notesPath(display));
  const values: Fields = isRecord(noted) ? { ...noted } : {};
  const sources = new Map<string, string>();
  for (const field of hostFields(display)) {
    const reader = readerFor(display, field);
    const reading = reader?.read(actor);
    if (!reader || !reading) continue;
    values[field] = reading.value;
    sources.set(field, reader.source);
  }
  return {
    values,
    sources,
    missing: (display.hostNumbers?.required ?? []).filter((field) => typeof values[field] !== "number"),
  };
}

const IDENTITY = new Set(["id", "name", "img", "actor"]);

/** Notes on the actor what its sheet could not tell, so that the GM is asked only once. */
export async function noteAnswers(
  display: Display,
  actor: Actor,
  character: Fields,
  { sources }: HostCharacter,
): Promise<void> {
  const asked = fieldsOf(display.rules.schemas.character).filter(
    ({ name }) => !IDENTITY.has(name) && !sources.has(name),
  );
  await updateActor(actor, {
    [notesPath(display)]: Object.fromEntries(asked.map(({ name }) => [name, character[name] ?? null])),
  });
}
