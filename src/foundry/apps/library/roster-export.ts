// The spreadsheet library loads only when a roster is exported.
import type { Display } from "../../../displays/display.ts";
import type { Muster } from "../../../engine/ruleset.ts";
import { download } from "../../platform/download.ts";

export async function exportRoster({ rules }: Display, name: string, muster: Muster): Promise<void> {
  const { writeRoster } = await import("../../../files/roster/write.ts");
  download(writeRoster(rules, muster), name, "csv");
}
