import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A folder of other people's files, which are kept beside the project. Undefined, with a notice, when it is absent. */
export function realFiles(name) {
  const root = process.env.SHARDGATE_REAL_FILES ?? fileURLToPath(new URL("../../../shared/real", import.meta.url));
  const folder = `${root}/${name}`;
  if (existsSync(folder)) return folder;
  console.warn(`Skipping the tests on ${name}: ${folder} is absent.`);
  return undefined;
}
