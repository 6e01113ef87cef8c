import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { world } from "./cli.js";
import { yaml } from "./files.js";
import { scratch } from "./repo.js";

// A key pair that was made for these tests, and guards nothing.
const RECIPIENT = "age13x83ruq5sydn6u2fgt7fwhj78jyx0qgcnm5ak4qcxzg9662g75ssmp5l2k";
const IDENTITY = "1XP22C45V95UYM0A0J08DD25FJGW8CQXMTCR32Q35VT9QJY7A44RS3AWZZD";

/** The job's variables for an age key, and the real sops to encrypt and edit with. */
export function ageKey() {
  const [env, folder] = [{ SOPS_AGE_KEY: `AGE-SECRET-KEY-${IDENTITY}` }, scratch()];
  const sops = (name, content, args, more = {}) => {
    const file = join(folder, name);
    writeFileSync(file, typeof content === "string" ? content : yaml(content));
    const options = { cwd: folder, env: { HOME: folder, ...env, ...more }, encoding: "utf8", stdio: "pipe" };
    execFileSync(world.sops, args(file), options);
    return readFileSync(file, "utf8");
  };
  return {
    env,
    encrypt: (content, { only = ".*", name = "file.yaml", keys = ["--age", RECIPIENT], more = {} } = {}) =>
      sops(name, content, (file) => ["encrypt", "--in-place", ...keys, "--encrypted-regex", only, file], more),
    /** As an edit does, this keeps the ciphertext of the other values. */
    set: (text, path, value) =>
      sops("file.yaml", text, (file) =>
        value === undefined ? ["unset", file, path] : ["set", file, path, JSON.stringify(value)],
      ),
  };
}
