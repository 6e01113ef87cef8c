import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";

/** For servers that will not run as root: the user's name, and the options that start one in `folder`. */
export function unprivileged(folder) {
  if (process.getuid() !== 0) return { user: userInfo().username, options: {} };
  execFileSync("chown", ["-R", "65534", folder]);
  return { user: "nobody", options: { uid: 65534, gid: 65534 } };
}
