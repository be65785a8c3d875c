// Compiles LevelDB packs, and reads them back.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";

async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "battleline-pack-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function writePack(documents, path) {
  return inScratchFolder(async (folder) => {
    documents.forEach((document, index) => writeFileSync(join(folder, `${index}.json`), JSON.stringify(document)));
    await compilePack(folder, path);
    // LevelDB's own diary would make each build's zip differ.
    for (const name of ["LOG", "LOG.old", "LOCK"]) rmSync(join(path, name), { force: true });
  });
}

/** Reads a copy, since opening a LevelDB changes its files. */
export function readPack(path) {
  return inScratchFolder(async (folder) => {
    const [copy, extracted] = [join(folder, "pack"), join(folder, "documents")];
    cpSync(path, copy, { recursive: true });
    mkdirSync(extracted);
    await extractPack(copy, extracted);
    return readdirSync(extracted).map((name) => JSON.parse(readFileSync(join(extracted, name), "utf8")));
  });
}
