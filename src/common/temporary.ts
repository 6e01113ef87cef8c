import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { once } from "./collections.js";

const folder = once((): string => {
  const path = mkdtempSync(join(tmpdir(), "shardgate-"));
  process.on("exit", () => void rmSync(path, { recursive: true, force: true }));
  return path;
});

/** A path that only this user can reach, and that is gone when the process ends. */
export function temporaryPath(name: string): string {
  return join(folder(), name);
}

export function temporaryFolder(): string {
  return mkdtempSync(temporaryPath("folder-"));
}

/** It can be written again while other programs read it. */
export function temporaryFile(name: string, text: string): string {
  const path = temporaryPath(name);
  writeFileSync(`${path}.new`, text, { mode: 0o600 });
  renameSync(`${path}.new`, path);
  return path;
}
