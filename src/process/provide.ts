import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import pLimit from "p-limit";
import { remember } from "../data/collections.js";
import { Failure } from "../errors/problem.js";
import { installVariable } from "./installation.js";
import { isPin, pinnedFolder } from "./pins.js";
import { run } from "./run.js";

const TIMEOUT_MS = 300_000;
const LONGEST_MESSAGE = 500;

const installs = new Map<string, Promise<void>>();
/** A package manager locks its database. */
const inTurn = pLimit(1);

const wayOf = (program: string): string => process.env[installVariable(program)]?.trim() ?? "";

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
