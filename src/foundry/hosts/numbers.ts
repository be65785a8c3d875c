// A character's numbers, from the GM's mapping, the system's preset, or what Battleline itself noted on the actor.
import * as v from "valibot";
import { fieldsOf } from "../../engine/fields.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { readPart } from "../../files/record.ts";
import { updateActor } from "../actors/lookup.ts";
import type { RulesetUi } from "../rulesets/ruleset-ui.ts";
import { atPath, bySkill, type HostReader, type Reading, valueAt } from "./readers.ts";

const MappingSchema = v.record(v.string(), v.record(v.string(), v.string()));

/** What the GM typed, by rule set and field. */
export const hostMapping = () => readPart(MappingSchema, game.settings.get("battleline", "hostMapping"), "hostMapping");

export const presetFor = (ui: RulesetUi, field: string): HostReader | undefined =>
  ui.hosts.presets[game.system.id]?.[field];

export function readerFor(
  ui: RulesetUi,
  field: string,
  typed = hostMapping()[ui.rules.id]?.[field],
): HostReader | undefined {
  const source = typed?.trim();
  if (!source) return presetFor(ui, field);
  return /^(system|flags)\./.test(source) ? atPath(source) : bySkill(...source.split(",").map((name) => name.trim()));
}

const notesPath = (ui: RulesetUi) => `flags.battleline.${ui.rules.id}`;

/** A lasting number of a character. Where the host has no place for it, Battleline keeps it in the actor's flags. */
export function lastingNumber(
  ui: RulesetUi,
  actor: Actor,
  field: string,
): { value?: number; place: NonNullable<Reading["place"]> } {
  const reading = readerFor(ui, field)?.read(actor);
  if (reading?.place) return { value: reading.value, place: reading.place };
  const path = `${notesPath(ui)}.${field}`;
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

export function readCharacter(ui: RulesetUi, actor: Actor): HostCharacter {
  const noted = valueAt(actor, notesPath(ui));
  const values: Fields = isRecord(noted) ? { ...noted } : {};
  const sources = new Map<string, string>();
  for (const field of ui.hosts.fields) {
    const reader = readerFor(ui, field);
    const reading = reader?.read(actor);
    if (!reader || !reading) continue;
    values[field] = reading.value;
    sources.set(field, reader.source);
  }
  return { values, sources, missing: ui.hosts.required.filter((field) => typeof values[field] !== "number") };
}

const IDENTITY = new Set(["id", "name", "img", "actor"]);

/** Notes on the actor what its sheet could not tell, so that the GM is asked only once. */
export async function noteAnswers(
  ui: RulesetUi,
  actor: Actor,
  character: Fields,
  { sources }: HostCharacter,
): Promise<void> {
  const asked = fieldsOf(ui.rules.schemas.character).filter(({ name }) => !IDENTITY.has(name) && !sources.has(name));
  await updateActor(actor, {
    [notesPath(ui)]: Object.fromEntries(asked.map(({ name }) => [name, character[name] ?? null])),
  });
}
