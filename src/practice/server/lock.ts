// Two tables on one folder would each write over the other's changes.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LOCK = /^table-([1-9]\d*)\.lock$/;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

/**
 * Keeps a folder for this process until it ends, or gives the table that has it already. Each table leaves its own mark
 * before it looks for others, so two that start together cannot both go on. A killed table's mark is cleared away.
 */
export function lockFolder(folder: string): { pid: number; file: string } | undefined {
  const own = join(folder, `table-${process.pid}.lock`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(own, "");
  const release = () => rmSync(own, { force: true });
  process.once("exit", release);
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => {
      release();
      process.kill(process.pid, signal);
    });
  }

  for (const name of readdirSync(folder)) {
    const pid = Number(LOCK.exec(name)?.[1]);
    if (!pid || pid === process.pid) continue;
    const file = join(folder, name);
    if (isRunning(pid)) return { pid, file };
    rmSync(file, { force: true });
  }
  return undefined;
}
