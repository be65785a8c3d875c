// Copies the built module into Foundry's data folder.
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { version } from "../../package.json";
import { messageOf } from "../engine/phrase.ts";
import { built } from "./disk.ts";
import { complain, EXIT, print, words } from "./terminal.ts";

/** Where Foundry keeps its user data unless it is told otherwise. */
export function usualDataFolder(platform: string, home: string, env: NodeJS.ProcessEnv): string {
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return join(home, "Library", "Application Support", "FoundryVTT");
  return join(home, ".local", "share", "FoundryVTT");
}

/** The new copy is whole before the old one goes, and the old one comes back if the new one cannot take its place. */
function replace(target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(`${target}-`);
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  const present = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  try {
    cpSync(built("battleline"), fresh, { recursive: true });
    if (present(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (!present(target) && present(old)) renameSync(old, target);
    rmSync(staging, { recursive: true, force: true });
  }
}

export function install(given: string | undefined): number {
  const folder = resolve(given ?? usualDataFolder(process.platform, homedir(), process.env));
  if (!existsSync(join(folder, "Data"))) {
    const meant = basename(folder) === "Data" ? dirname(folder) : undefined;
    complain(meant ? words("cli.install.tooDeep", { folder: meant }) : words("cli.install.noData", { folder }));
    return EXIT.invalid;
  }
  const target = join(folder, "Data", "modules", "battleline");
  try {
    replace(target);
  } catch (error) {
    complain(words("cli.install.failed", { folder: target, detail: messageOf(error) }));
    return EXIT.invalid;
  }
  print([words("cli.install.done", { version, folder: target }), words("cli.install.next")]);
  return EXIT.done;
}
