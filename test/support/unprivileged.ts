import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";

/** For servers that will not run as root: the user's name, and the options that start one in `folder`. */
export function unprivileged(folder) {
  if (process.getuid() !== 0) return { user: userInfo().username, options: {} };
  // sshd takes the account of `nobody` for locked.
  const user = "daemon";
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, user])));
  execFileSync("chown", ["-R", user, folder]);
  return { user, options: { uid, gid } };
}
