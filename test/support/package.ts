import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { world } from "./cli.js";
import { ROOT } from "./manual.js";
import { scratch } from "./repo.js";

/** The project as it would be released, with the bundle under test as its dist/. */
export function release() {
  const folder = scratch();
  for (const file of ["package.json", "action.yml", ".gitlab-ci.template.yml", "README.md", "LICENSE", "src", "docs"])
    cpSync(ROOT + file, join(folder, file), { recursive: true });
  cpSync(world.bundle, join(folder, "dist"), { recursive: true });
  return folder;
}

export function pack(folder = release()) {
  const [{ filename, files }] = JSON.parse(execFileSync("npm", ["pack", "--json"], { cwd: folder, encoding: "utf8" }));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}
