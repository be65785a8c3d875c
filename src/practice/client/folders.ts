// The folders of the Journal tab. They hold no folders of their own.
import type { Data } from "../objects.ts";
import { ClientDocument, Collection } from "./document.ts";

export class Folder extends ClientDocument {
  static create(data: Data, options?: Data): Promise<Folder | undefined> {
    return folders.create(data, options);
  }
}

export const folders = new Collection("Folder", Folder);
