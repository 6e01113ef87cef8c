import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import pLimit from "p-limit";
import { Failure } from "../common/problem.js";
import { type Environment, run } from "../common/run.js";

/** Contents by relative path. */
export type Files = ReadonlyMap<string, Buffer>;

const TIMEOUT_MS = 120_000;
const LONGEST_MESSAGE = 1500;
const NETWORK_VARIABLE = /^(?:(?:https?|all|no)_proxy|SSL_CERT_(?:FILE|DIR))$/i;

export interface Invocation {
  readonly program: "helm" | "kustomize";
  readonly args: readonly string[];
  readonly files?: Files;
  readonly input?: string;
  /** Set for a program that downloads. It gets the proxy and CA variables, and what it wrote is returned. */
  readonly downloads?: boolean;
}

async function writeAll(folder: string, files: Files): Promise<void> {
  await mkdir(folder);
  for (const [file, bytes] of files) {
    const path = join(folder, file);
    if (!path.startsWith(folder + sep)) throw new Failure(`${file} leads out of its repository. Remove it.`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  }
}

async function readAll(folder: string): Promise<Files> {
  const files = new Map<string, Buffer>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(path.slice(folder.length + 1), await readFile(path));
  }
  return files;
}

/** Runs Helm and Kustomize in a folder that holds only their input, with an empty home and no credentials. */
export class Programs {
  private readonly limit = pLimit(availableParallelism());

  constructor(private readonly env: Environment) {}

  run(invocation: Invocation): Promise<{ output: string; written: Files }> {
    return this.limit(async () => {
      const home = await realpath(await mkdtemp(join(tmpdir(), "shardgate-")));
      try {
        return await this.runIn(home, invocation);
      } finally {
        await rm(home, { recursive: true, force: true });
      }
    });
  }

  private async runIn(home: string, invocation: Invocation): Promise<{ output: string; written: Files }> {
    const { program, args, files = new Map<string, Buffer>(), input, downloads } = invocation;
    const cwd = join(home, "work");
    await writeAll(cwd, files);
    const network = Object.entries(this.env).filter(([name]) => downloads === true && NETWORK_VARIABLE.test(name));
    // Kustomize would clone a base by itself, were it ever to see an address.
    const env = { ...Object.fromEntries(network), PATH: this.env.PATH, HOME: home, GIT_ALLOW_PROTOCOL: "none" };
    const options = { cwd, env, input, timeoutMs: TIMEOUT_MS };
    const { status, stdout, stderr } = await run(program, args, options);
    if (status === 0) return { output: stdout.toString(), written: downloads ? await readAll(cwd) : new Map() };
    // The message is hashed, so it must not name this run's folder.
    const reason = stderr
      .replaceAll(cwd + sep, "")
      .replaceAll(home, "")
      .replace(/^# Warning: .*\n?|^Use --debug flag .*|^Error: /gm, "");
    throw new Failure(`${program} ${args[0] ?? ""} failed: ${reason.trim().slice(0, LONGEST_MESSAGE)}`);
  }
}
