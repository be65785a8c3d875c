// What the practice table's server and its pages say to each other.
import * as v from "valibot";
import { type Data, dataOr } from "./objects.ts";

/** A token, a Region or a Drawing names its scene as `_scene`. `Packed` is a document in one of the world's own compendiums. */
export const DOCUMENT_NAMES = [
  "User",
  "Actor",
  "JournalEntry",
  "Folder",
  "ChatMessage",
  "Macro",
  "Setting",
  "Scene",
  "Token",
  "Region",
  "Drawing",
  "Compendium",
  "Packed",
] as const;
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

export const ROLES = { PLAYER: 1, ASSISTANT: 3, GAMEMASTER: 4 };
export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const SourceSchema = v.looseObject({ _id: v.string() });
export type Source = v.InferOutput<typeof SourceSchema>;

export const WorldSchema = v.object({
  /** `sheets` is the generation of the application class that its character sheets use. */
  system: v.object({ id: v.string(), sheets: v.picklist([1, 2]) }),
  documents: v.object(v.entriesFromList(DOCUMENT_NAMES, v.optional(v.array(SourceSchema), []))),
  /** How many changes it has had. */
  revision: v.optional(v.number(), 0),
});
export type WorldData = v.InferOutput<typeof WorldSchema>;

export const OperationSchema = v.object({
  action: v.picklist(["create", "update", "delete"]),
  type: v.picklist(DOCUMENT_NAMES),
  data: SourceSchema,
  options: v.optional(v.record(v.string(), v.unknown())),
});
export type Operation = v.InferOutput<typeof OperationSchema>;

export interface Welcome {
  world: WorldData;
  generation: number;
  moduleId: string;
  user: string;
  online: string[];
}

export type Outcome = { error: string } | { done: Operation };

export const isGm = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function ownershipOf(document: Data, user: Source): number {
  const levels = dataOr(document.ownership);
  return isGm(user) ? OWNERSHIP.OWNER : Number(levels[user._id] ?? levels.default ?? OWNERSHIP.NONE);
}
