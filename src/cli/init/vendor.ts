import { cpSync, existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Where a repository keeps its own copy of shardgate, from the top. Its pipeline runs that, and fetches no code. */
export const COPIES = { github: ".github/shardgate", gitlab: ".gitlab/shardgate" } as const;

const bundleFolder = (): string => dirname(realpathSync(process.argv[1] ?? ""));

/** A file that comes with the running bundle. */
export function bundled(name: string): string {
  return readFileSync(join(bundleFolder(), name), "utf8");
}

/** Copies the running bundle into `folder`, laid out as an action. False when that is left as it is. */
export function vendor(folder: string, mayReplace: boolean): boolean {
  const dist = join(folder, "dist");
  if (existsSync(folder) && (!mayReplace || (existsSync(dist) && realpathSync(dist) === bundleFolder()))) return false;
  rmSync(folder, { recursive: true, force: true });
  cpSync(bundleFolder(), dist, { recursive: true });
  writeFileSync(join(folder, "action.yml"), bundled("action.yml"));
  writeFileSync(join(folder, ".gitattributes"), "dist/** -diff -text linguist-generated gitlab-generated\n");
  // Many repositories ignore every folder of that name.
  writeFileSync(join(folder, ".gitignore"), "!dist/\n!dist/**\n");
  return true;
}
