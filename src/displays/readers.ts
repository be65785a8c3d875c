// The ways in which game systems keep a number on an actor.
import { isRecord } from "../engine/schema.ts";
import { valueAt } from "../engine/value-at.ts";

/** An actor of any game system, as far as it is read. `_source` is what is stored, without what the system works out. */
interface HostActor {
  _source: unknown;
  items: { find(isWanted: (item: { name: string }) => boolean): object | undefined };
}

export interface Reading {
  value: number;
  /** Where a new value can be stored, and in what form. A number that the system works out has no such place. */
  place?: { path: string; encode: (value: number) => unknown };
}

export interface HostReader {
  /** The path or the names that it looks for, as the GM would type them. */
  source: string;
  read(actor: HostActor): Reading | undefined;
}

/** Some systems keep numbers as text. An empty text is no 0. */
function wholeNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isInteger(number) ? number : undefined;
}

export function readPath(actor: HostActor, path: string): Reading | undefined {
  const value = wholeNumber(valueAt(actor, path));
  if (value === undefined) return undefined;
  const stored = wholeNumber(valueAt(actor._source, path)) !== undefined;
  return stored ? { value, place: { path, encode: (number) => number } } : { value };
}

export const atPath = (path: string): HostReader => ({ source: path, read: (actor) => readPath(actor, path) });

/** A d4 counts 1, and each larger die 1 more. */
function readDie(holder: object, path: string): Reading | undefined {
  const sides = wholeNumber(valueAt(holder, path));
  return sides === undefined ? undefined : { value: Math.floor(sides / 2) - 1 };
}

export const dieAt = (path: string): HostReader => ({ source: path, read: (actor) => readDie(actor, path) });

const simplified = (name: unknown) => (typeof name === "string" ? name.replace(/[\s_-]/g, "").toLowerCase() : "");

/** The path of the member of an object that is called `name`, looking one group deep. Keys may be anything, even base64. */
function pathOfMember(actor: HostActor, path: string, name: string, depth = 1): string | undefined {
  const members = valueAt(actor, path);
  if (!isRecord(members)) return undefined;
  for (const [key, member] of Object.entries(members)) {
    if (!isRecord(member)) continue;
    if ([key, member.name, member.label].map(simplified).includes(simplified(name))) return `${path}.${key}`;
    const nested = depth > 0 ? pathOfMember(actor, `${path}.${key}`, name, depth - 1) : undefined;
    if (nested) return nested;
  }
  return undefined;
}

function first<Item, Found>(items: readonly Item[], find: (item: Item) => Found | undefined): Found | undefined {
  return items.map(find).find((found) => found !== undefined);
}

const SKILL_VALUES = ["total", "rank", "value"];

function readSkill(actor: HostActor, name: string): Reading | undefined {
  const member = first(["system.skills", "system.attributes"], (group) => pathOfMember(actor, group, name));
  if (member) return first(SKILL_VALUES, (key) => readPath(actor, `${member}.${key}`));

  const item = actor.items.find((one) => simplified(one.name) === simplified(name));
  if (!item) return undefined;
  const value = first(SKILL_VALUES, (key) => wholeNumber(valueAt(item, `system.${key}`)));
  return readDie(item, "system.die.sides") ?? (value === undefined ? undefined : { value });
}

function byName(names: string[], read: (actor: HostActor, name: string) => Reading | undefined): HostReader {
  return { source: names.join(", "), read: (actor) => first(names, (name) => read(actor, name)) };
}

/** The first of these skills that the actor has, among its skills, its attributes or its items. */
export const bySkill = (...names: string[]): HostReader => byName(names, readSkill);

/** Where every character has every skill, most of them at 0, only a rank above that makes a sorcerer. */
export function ifTrained(reader: HostReader): HostReader {
  return {
    source: reader.source,
    read: (actor) => [reader.read(actor)].find((reading) => reading && reading.value > 0),
  };
}

function trackNamed(actor: HostActor, name: string): { path: string; boxes: boolean[] } | undefined {
  const track = pathOfMember(actor, "system.tracks", name, 0);
  if (!track || valueAt(actor, `${track}.enabled`) === false) return undefined;
  const path = `${track}.box_values`;
  const boxes = valueAt(actor, path);
  return Array.isArray(boxes) ? { path, boxes: boxes.map(Boolean) } : undefined;
}

/** The size of a Fate Core Official stress track, with the boxes that skills add. */
export const trackLength = (...names: string[]): HostReader =>
  byName(names, (actor, name) => {
    const track = trackNamed(actor, name);
    return track && { value: track.boxes.length };
  });

/** Ticks as many boxes as there is stress, keeping those that were ticked. Stress beyond the track has no box. */
function tick(boxes: boolean[], stress: number): boolean[] {
  const tickedFirst = [...boxes.keys()].sort((one, other) => Number(boxes[other]) - Number(boxes[one]));
  return boxes.map((_box, index) => tickedFirst.indexOf(index) < stress);
}

export const tickedBoxes = (...names: string[]): HostReader =>
  byName(names, (actor, name) => {
    const track = trackNamed(actor, name);
    if (!track) return undefined;
    const { path, boxes } = track;
    return { value: boxes.filter(Boolean).length, place: { path, encode: (stress) => tick(boxes, stress) } };
  });

/** The reader for what a GM typed: a path, or the names of skills with commas between. Nothing, if that is blank. */
export function readerOf(typed: string): HostReader | undefined {
  const names = typed
    .split(",")
    .map((name) => name.trim())
    .filter((name) => simplified(name) !== "");
  const [leading] = names;
  if (leading === undefined) return undefined;
  return /^(system|flags)\./.test(leading) ? atPath(leading) : bySkill(...names);
}
