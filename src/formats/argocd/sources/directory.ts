import { posix } from "node:path";
import { isDefined } from "../../../data/collections.js";
import { type Data, digText, isMap } from "../../../data/data.js";
import { attemptAll, Failure, type Problem } from "../../../errors/problem.js";
import type { TextFile } from "../../../git/text.js";
import { below } from "../../../gitops/folders.js";
import { DIALECTS, globMatcher } from "../../../gitops/globs.js";
import type { PlacedObject } from "../../../kubernetes/objects/desired.js";
import { manifestsIn } from "../../../kubernetes/objects/manifests.js";
import type { Filling } from "../../../renderers/generated/generated.js";
import type { RenderNotes } from "../../../renderers/notes.js";
import { Decryption } from "../../../renderers/sops/decryption.js";
import type { Sops } from "../../../renderers/sops/sops.js";
import type { DirectoryOptions } from "../application.js";
import { yamlOf } from "../yaml.js";
import type { Located } from "./locate.js";
import { Unrenderable } from "./unrenderable.js";

const MANIFEST = /\.(?:ya?ml|json|jsonnet)$/;
const SKIP_MARKER = "+argocd:skip-file-rendering";
/** Files by which well-known plug-ins claim a folder. */
const PLUGIN_FILE = /^(?:helmfile\.yaml(?:\.gotmpl)?|jsonnetfile\.json|cdk8s\.yaml|kcl\.mod|Kptfile|.*\.cue)$/;

/** Whether a file lies where a directory looks, whatever its patterns say. */
export function isInReach(
  file: string,
  folder: string,
  { recurse, disableExtensionFilter }: DirectoryOptions,
): boolean {
  return (recurse || !below(folder, file)?.includes("/")) && (disableExtensionFilter || MANIFEST.test(file));
}

export function pluginFileIn(files: readonly string[], folder: string): string | undefined {
  return files.find((file) => posix.dirname(file) === (folder || ".") && PLUGIN_FILE.test(posix.basename(file)));
}

/** Argo CD passes over a file that does not start with an object, unless its text looks like one. */
function holdsObjects(source: TextFile): boolean {
  const looksLikeOne = ["apiVersion:", "kind:", "metadata:"].every((word) => source.text.includes(word));
  let values: Data[];
  try {
    values = yamlOf(source).documents.flatMap(({ value }) => (value === null ? [] : [value]));
  } catch (error) {
    if (looksLikeOne || source.file.endsWith(".json")) throw error;
    return false;
  }
  return values.length > 0 && (looksLikeOne || (isMap(values[0]) && digText(values[0], "kind") !== undefined));
}

async function objectsOf(source: TextFile, notes: RenderNotes, sops: Sops): Promise<PlacedObject<Filling>[]> {
  if (!holdsObjects(source)) return [];
  const decryption = new Decryption(sops, notes);
  const encrypted = await decryption.manifests(source);
  if (decryption.isPartial && !notes.resolving) notes.unbuilt.push({ sources: [] });
  return encrypted ?? manifestsIn(yamlOf(source), source.file);
}

export async function directoryObjects(
  { checkout: { reader }, folder, directory }: Located,
  notes: RenderNotes,
  sops: Sops,
): Promise<PlacedObject<Filling>[]> {
  const [include, exclude] = [directory.include, directory.exclude].map((pattern) =>
    pattern === "" ? undefined : globMatcher(pattern, DIALECTS.directory),
  );
  const isChosen = (path: string): boolean => !exclude?.(path) && (include?.(path) ?? true);
  const all = reader.below(folder);
  const chosen = all.filter((file) => isInReach(file, folder, directory) && isChosen(below(folder, file) ?? ""));
  const read = await Promise.all(chosen.map((file) => reader.snapshot.read(file)));
  const sources = read.filter(isDefined).filter(({ text }) => !text.includes(SKIP_MARKER));
  const jsonnet = sources.find(({ file }) => file.endsWith(".jsonnet"));
  if (jsonnet) throw new Unrenderable(`${jsonnet.file} is Jsonnet, which shardgate does not evaluate.`);
  const errors: Problem[] = [];
  const objects = (
    await attemptAll(
      errors,
      sources.map((source) => objectsOf(source, notes, sops)),
    )
  ).flat();
  if (errors.length > 0) throw new Failure(errors);
  const claimed = objects.length === 0 ? pluginFileIn(all, folder) : undefined;
  if (claimed !== undefined) throw new Unrenderable(`${claimed} is for a plug-in, which only Argo CD can run.`);
  return objects;
}
