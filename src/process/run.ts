import { spawn } from "node:child_process";
import { Failure, messageOf } from "../errors/problem.js";
import { causeOf, isSystemError } from "../errors/system-error.js";
import { endProgram } from "./children.js";
import { notInstalled } from "./installation.js";
import { Spool } from "./spool.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RunOptions {
  readonly cwd?: string;
  readonly env?: Environment;
  readonly input?: string | Buffer;
  readonly timeoutMs?: number;
  /** Input and output go through files, so that the program can go on while this process is busy. */
  readonly isBulky?: boolean;
}

export interface Finished {
  /** Null when a signal or the time limit ended the program. */
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export function cannotRun(program: string, error: unknown): Failure {
  if (isSystemError(error) && error.code === "ENOENT") return new Failure(notInstalled(program));
  const reason = isSystemError(error) ? causeOf(error) : messageOf(error);
  return new Failure(`Cannot run ${program}: ${reason}. Check the program that PATH leads to.`);
}

/** Runs a program with no shell, so that its arguments stay text. */
export async function run(program: string, args: readonly string[], options: RunOptions = {}): Promise<Finished> {
  if (!options.isBulky) return supervise(program, args, options, ["pipe", "pipe"]);
  const [input, output] = [new Spool(options.input), new Spool()];
  try {
    return { ...(await supervise(program, args, options, [input.fd, output.fd])), stdout: output.read() };
  } finally {
    input.close();
    output.close();
  }
}

function supervise(
  program: string,
  args: readonly string[],
  options: RunOptions,
  streams: readonly ("pipe" | number)[],
): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: options.cwd, env: options.env, stdio: [...streams, "pipe"] });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const finish = (status: number | null): void => {
      clearTimeout(timer);
      resolve({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    };
    const giveUp = (): void => {
      endProgram(child);
      stderr.push(Buffer.from(`\n${program} did not finish in time`));
      finish(null); // its own children may keep the pipes open
    };
    const timer = options.timeoutMs === undefined ? undefined : setTimeout(giveUp, options.timeoutMs);
    child.stdout?.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr?.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("close", finish);
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(cannotRun(program, error));
    });
    child.stdin?.on("error", () => undefined); // a program may exit without reading; its status tells
    child.stdin?.end(options.input);
  });
}
