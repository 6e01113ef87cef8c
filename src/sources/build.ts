import { createHash } from "node:crypto";
import { posix } from "node:path";
import { remember, sortedBy } from "../common/collections.js";
import { type Data, type DataMap, digText } from "../common/data.js";
import { hashOf } from "../common/json.js";
import { Failure, problemsOf } from "../common/problem.js";
import { parseYaml } from "../common/yaml.js";
import { floatData, plainScalar } from "../common/yaml-scalars.js";
import { manifestsIn } from "../kubernetes/manifests.js";
import type { Reader } from "../repo/reader.js";
import { type Built, markGenerated } from "./generated.js";
import type { Files } from "./programs.js";

const MOST_FILES = 10_000;
const LASTING_HOOK = /\b(?:pre|post)-(?:install|upgrade)\b/;

/** A run of Helm or Kustomize, with its input gathered. */
export interface Build {
  /** A hash of all that the output depends on. */
  readonly inputs: string;
  /** Whether two runs could differ, as when a chart makes up a password. */
  readonly mayVary: boolean;
  run(): Promise<string>;
}

export function hashOfInput(files: Files, settings: unknown): string {
  const digests = [...files].map(([file, bytes]) => [file, createHash("sha256").update(bytes).digest("hex")] as const);
  return hashOf([sortedBy(digests, ([file]) => file), settings]);
}

/** A path from the repository's top, which is the empty path. Undefined when it leads outside. */
export function within(folder: string, reference: string): string | undefined {
  const path = posix.join(folder, reference.normalize()).replace(/\/$/, "");
  if (posix.isAbsolute(reference) || path === ".." || path.startsWith("../")) return undefined;
  return path === "." ? "" : path;
}

export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}

/** Every file below a folder, by its path from there. */
export async function filesBelow(reader: Reader, folder: string): Promise<Map<string, Buffer>> {
  const paths = reader.below(folder);
  if (paths.length > MOST_FILES)
    throw new Failure(`${folder}/ holds more than 10,000 files. Give the manifests a folder of their own.`);
  const files = await Promise.all(paths.map((path) => reader.snapshot.read(path)));
  return new Map(
    files.flatMap((file) => (file ? [[posix.relative(`/${folder}`, `/${file.file}`), file.blob.bytes] as const] : [])),
  );
}

/** The programs write for kubectl, to which 12:30 is text and 1e+06 a number. */
function kubectlScalar(text: string): Data {
  if (text.includes(":")) return text;
  return /^-?\d+(?:\.\d*)?[eE][-+]?\d+$/.test(text) ? floatData(Number(text)) : plainScalar(text);
}

/** A hook for a test, a rollback or an uninstall must not run on an apply. */
function isInstalled(body: DataMap): boolean {
  const hook = digText(body, "metadata", "annotations", "helm.sh/hook");
  return hook === undefined || LASTING_HOOK.test(hook);
}

function objectsIn(output: string): DataMap[] {
  try {
    const yaml = parseYaml(output, kubectlScalar);
    const documents = yaml.documents.filter(({ value }) => value !== null && isInstalled(value as DataMap));
    return documents.length === 0 ? [] : manifestsIn({ ...yaml, documents }, "").map(({ body }) => body);
  } catch (error) {
    throw new Failure(
      problemsOf(error).map(({ line = 1, message }) => ({ message: `At line ${line} of the output: ${message}` })),
    );
  }
}

const outputs = new Map<string, Promise<Built[]>>();

/** A build that may vary runs twice, which shows the values that it makes up. Any other runs once for all shards. */
export async function objectsOf(build: Build): Promise<Built[]> {
  const run = async (): Promise<DataMap[]> => objectsIn(await build.run());
  if (build.mayVary) return markGenerated(...(await Promise.all([run(), run()])));
  return remember(outputs, build.inputs, async () => (await run()).map((body) => ({ body })));
}
