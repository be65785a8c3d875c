import { idFrom } from "../../engine/muster.ts";

const MEDIA_TYPES = { json: "application/json", csv: "text/csv", txt: "text/plain" };

export function download(text: string, name: string, extension: keyof typeof MEDIA_TYPES): void {
  foundry.utils.saveDataToFile(text, MEDIA_TYPES[extension], `${idFrom(name, [], "battle")}.${extension}`);
}
