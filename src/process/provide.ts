import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import pLimit from "p-limit";
import { remember } from "../data/collections.js";
import { Failure } from "../errors/problem.js";
import { INSTALL_PREFIX, installVariable } from "./installation.js";
import { run } from "./run.js";
import { temporaryPath } from "./temporary.js";

const TIMEOUT_MS = 300_000;
const LONGEST_MESSAGE = 500;

const installs = new Map<string, Promise<void>>();
/** A package manager locks its database. */
const inTurn = pLimit(1);

const isPin = (value = ""): boolean => /^\s*https?:\/\//.test(value);
const wayOf = (program: string): string => process.env[installVariable(program)]?.trim() ?? "";
const pinnedFolder = (): string => temporaryPath("bin");

// First, since GitHub's runners bring a Helm and a Kustomize that change with the image. At once, since a caller may
// copy PATH before it asks for its program.
if (Object.entries(process.env).some(([name, value]) => name.startsWith(INSTALL_PREFIX) && isPin(value)))
  process.env.PATH = [pinnedFolder(), process.env.PATH].filter(Boolean).join(delimiter);

async function install(program: string, command: string): Promise<void> {
  if ((process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)))) return;
  const { status, stderr } = await run("/bin/sh", ["-ec", command], { timeoutMs: TIMEOUT_MS });
  if (status === 0) return;
  throw new Failure(
    `This needs ${program}, and the command in ${installVariable(program)} failed. Correct it, or run the job again. It said: ${stderr.slice(-LONGEST_MESSAGE)}`,
  );
}

/** Installs a program that is pinned, or that PATH lacks, where the job says how. A run that needs none waits for none. */
export async function provide(program: string): Promise<void> {
  const way = wayOf(program);
  if (way === "") return;
  await remember(installs, program, async () =>
    isPin(way)
      ? (await import("./download.js")).downloadProgram(program, way, pinnedFolder())
      : inTurn(install, program, way),
  );
}

/** The version in a pinned release's file name, which is known with no download. */
export function pinnedVersion(program: string): string | undefined {
  const way = wayOf(program);
  return isPin(way) ? /[-_]v(\d+\.\d+\.\d+)[-_](?:linux|darwin)[^/]*$/.exec(way)?.[1] : undefined;
}
