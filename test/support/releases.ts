import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./http.js";
import { Repo, scratch } from "./repo.js";

/** A program that runs the real one, and is quicker to pack. */
export const wrapperOf = (real) => `#!/bin/sh\nexec ${real} "$@"\n`;

export function archiveWith(path, program) {
  const folder = new Repo(scratch());
  folder.write({ [path]: program });
  chmodSync(join(folder.dir, path), 0o755);
  return execFileSync("tar", ["-czf", "-", path], { cwd: folder.dir });
}

/** Serves a release. `pin` is for a SHARDGATE_INSTALL_ variable, and the replies in `first` come before the file. */
export async function served(name, body, first = []) {
  const requests = [];
  const { url } = await serve((request) => first[requests.push(request.url) - 1] ?? { status: 200, body });
  return { pin: `${url}/${name}#sha256=${createHash("sha256").update(body).digest("hex")}`, requests };
}
