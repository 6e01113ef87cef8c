import { realpathSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import pLimit from "p-limit";
import { remember } from "../data/collections.js";
import { hashOf } from "../data/json.js";
import { Failure } from "../errors/problem.js";
import { pinnedVersion, provide } from "./provide.js";
import { type Environment, type Finished, run } from "./run.js";
import { temporaryFolder, writeFiles } from "./temporary.js";

/** Contents by relative path. */
export type Files = ReadonlyMap<string, Buffer>;

const TIMEOUT_MS = 120_000;
const LONGEST_MESSAGE = 1500;
/** All are short-lived Go programs, which by default spend a fifth of their time on collecting a small heap. */
const LAZY_COLLECTION = { GOGC: "400", GOMEMLIMIT: "1GiB" };

/** A program ran and failed. The message has its own words. */
export class Refusal extends Failure {}

/** Its time ran out, or a signal ended it. */
export class TimedOut extends Refusal {}

export interface Invocation {
  readonly program: "helm" | "kustomize" | "promtool" | "amtool" | "sloth" | "conftest";
  /** `program-version` is run in its place, where there is one on PATH. */
  readonly version?: string;
  readonly args: readonly string[];
  readonly files?: Files;
  readonly input?: string;
  /** Set when its input may hold a secret. What it says of a failure is then withheld. */
  readonly mayQuoteSecrets?: boolean;
}

/** Runs a program in a folder that holds only its input, with an empty home and no credentials. */
export class Programs {
  private readonly limit = pLimit(availableParallelism());
  private readonly checks = new Map<string, Promise<unknown>>();
  private readonly versions = new Map<string, Promise<string | undefined>>();

  constructor(private readonly env: Environment) {}

  /** Undefined where the program is missing or does not say. The number alone, so that a rebuild is no upgrade. */
  version(program: "helm" | "kustomize"): Promise<string | undefined> {
    const numberIn = (text: string): string | undefined =>
      /\d+\.\d+\.\d+(?:-[\w.]+)?/.exec(text)?.[0] ?? /\S.{0,99}/.exec(text)?.[0];
    // An apply asks even when it has nothing to do.
    return remember(
      this.versions,
      program,
      async () =>
        pinnedVersion(program) ??
        this.run({ program, args: ["version"] }).then(
          ({ output }) => numberIn(output),
          () => undefined,
        ),
    );
  }

  /** For a program that only passes or fails. Many shards share a file, so each input is checked once. */
  async check(invocation: Invocation): Promise<void> {
    const files = [...(invocation.files ?? [])].map(([name, bytes]) => [name, bytes.toString("base64")]);
    await remember(this.checks, hashOf({ ...invocation, files }), () => this.run(invocation));
  }

  run(invocation: Invocation): Promise<{ output: string }> {
    return this.limit(async () => {
      const home = realpathSync.native(temporaryFolder());
      try {
        return await this.runIn(home, invocation);
      } finally {
        rmSync(home, { recursive: true, force: true });
      }
    });
  }

  private async runIn(home: string, invocation: Invocation): Promise<{ output: string }> {
    const { program, version, args, files = new Map<string, Buffer>(), input } = invocation;
    const cwd = join(home, "work");
    await provide(program);
    await writeFiles(cwd, files);
    // Kustomize would clone a base by itself, were it ever to see an address.
    const env = { PATH: this.env.PATH, HOME: home, GIT_ALLOW_PROTOCOL: "none", ...LAZY_COLLECTION };
    const options = { cwd, env, input, timeoutMs: TIMEOUT_MS };
    const plain = (): Promise<Finished> => run(program, args, options);
    const { status, stdout, stderr } = await (version
      ? run(`${program}-${version}`, args, options).catch(plain)
      : plain());
    if (status === 0) return { output: stdout.toString() };
    const failed = `${program} ${args[0] ?? ""} failed`;
    if (invocation.mayQuoteSecrets)
      throw new Failure(
        `${failed}. Its words are withheld, since they may quote a secret: run it yourself to see them.`,
      );
    // The message is hashed, so it must not name this run's folder.
    const reason = (program === "amtool" ? stdout.toString() : stderr)
      .replaceAll(cwd + sep, "")
      .replaceAll(home, "")
      .replace(/^# Warning: .*\n?|^Use --debug flag .*|^Error: /gm, "");
    throw new (status === null ? TimedOut : Refusal)(`${failed}: ${reason.trim().slice(0, LONGEST_MESSAGE)}`);
  }
}
