// A Region shows no name on the canvas, so each zone has a Drawing in its corner, away from where tokens are put.
import * as v from "valibot";
import type { Battlefield } from "./battlefield.ts";
import type { Point } from "./ground.ts";

export const LabelFlagsSchema = v.object({
  ruleset: v.string(),
  zone: v.string(),
  /** The text that Battleline last gave it. Any other text is the GM's. */
  written: v.string(),
  /** How wide it may grow, in pixels. */
  room: v.number(),
});
type LabelFlags = v.InferOutput<typeof LabelFlagsSchema>;

export interface Label extends LabelFlags {
  id: string;
  text: string;
  fontSize: number;
}

/** As parts of the font's size: how wide a letter is at most, on average, and how high a line is. */
const LETTER_WIDTH = 0.62;
const LINE_HEIGHT = 1.25;

/** Foundry centres a Drawing's text in its shape and wraps it there, so the shape has to fit the text. */
function shapeFor(text: string, fontSize: number, room: number) {
  const lengths = text.split("\n").map((line) => Math.round((line.length + 1) * fontSize * LETTER_WIDTH));
  const width = Math.min(Math.max(fontSize, room - fontSize), Math.max(...lengths));
  const lines = lengths.reduce((total, length) => total + Math.ceil(length / width), 0);
  return { width, height: Math.round(fontSize * (2 + (lines - 1) * LINE_HEIGHT)) };
}

export function newLabel(field: Battlefield, zone: string, text: string, { x, y, width }: Point & { width: number }) {
  // Foundry takes 8 to 256.
  const fontSize = Math.min(256, Math.max(8, Math.round(field.ground.size / 3)));
  const flags: LabelFlags = { ruleset: field.display.rules.id, zone, written: text, room: width };
  return { x, y, text, fontSize, shape: shapeFor(text, fontSize, width), flags: { battleline: flags } };
}
export type NewLabel = ReturnType<typeof newLabel>;

const ownLabels = ({ display }: Battlefield, labels: readonly Label[]) =>
  labels.filter(({ ruleset }) => ruleset === display.rules.id);

export const hasLabel = (field: Battlefield, labels: readonly Label[], zone: string): boolean =>
  ownLabels(field, labels).some((label) => label.zone === zone);

/** Labels for the zones that never had one. One that had is left without, since the GM deleted it. */
export const missingLabels = (field: Battlefield, labels: readonly Label[], textOf: (zone: string) => string) =>
  field.unlabelled.flatMap((zone) => {
    const corner = hasLabel(field, labels, zone) ? undefined : field.cornerOf(zone);
    return corner ? [newLabel(field, zone, textOf(zone), corner)] : [];
  });

/** The updates that bring a field's labels up to date, but for those that the GM has rewritten. */
export const rewrittenLabels = (field: Battlefield, labels: readonly Label[], textOf: (zone: string) => string) =>
  ownLabels(field, labels).flatMap(({ id, zone, text: shown, written, fontSize, room }) => {
    const text = shown === written && field.zones.includes(zone) ? textOf(zone) : shown;
    if (text === shown) return [];
    return [{ _id: id, text, shape: shapeFor(text, fontSize, room), flags: { battleline: { written: text } } }];
  });
