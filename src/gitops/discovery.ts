import { isDefined } from "../data/collections.js";
import { Reader } from "../git/reader.js";
import { isDataFile, isDocument } from "../git/paths.js";
import type { Snapshot } from "../git/snapshot.js";
import { TextFile } from "../git/text.js";
import { settingsFor } from "../settings/settings.js";

/** How app-interface's data files name their type. */
const SCHEMA_LINE = /\$schema["']?\s*:\s*["']?\//;

/** Those of `files`, by default all YAML and JSON, whose text matches. None is parsed. */
export async function filesMatching(
  snapshot: Snapshot,
  marker: RegExp,
  files: readonly string[] = snapshot.below("").filter(isDocument),
): Promise<TextFile[]> {
  const { blobs, listing } = snapshot;
  await blobs.load(files.map((file) => listing.ids.get(file)).filter(isDefined));
  return files.flatMap((file) => {
    const id = listing.ids.get(file);
    // UTF-16 has a zero beside each letter.
    const isMatch = id !== undefined && marker.test(blobs.get(id).latin1.replaceAll("\0", ""));
    return isMatch ? new TextFile(file, blobs.get(id)) : [];
  });
}

async function hasDataFiles(snapshot: Snapshot): Promise<boolean> {
  for (const file of snapshot.files) {
    if (isDataFile(file) && (await filesMatching(snapshot, SCHEMA_LINE, [file])).length > 0) return true;
  }
  return false;
}

/** In an app-interface repository such manifests are shardgate's own to apply, unless the settings name roots. */
export async function isControlled(snapshot: Snapshot, name: "flux" | "argocd", marker: RegExp): Promise<boolean> {
  const { roots } = (await settingsFor(new Reader(snapshot)))[name];
  if (roots !== undefined) return Object.keys(roots).length > 0;
  return !(await hasDataFiles(snapshot)) && (await filesMatching(snapshot, marker)).length > 0;
}
