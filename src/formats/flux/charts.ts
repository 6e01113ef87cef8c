import { posix } from "node:path";
import type { Snapshot } from "../../git/snapshot.js";
import { filesMatching } from "../../gitops/discovery.js";
import { foldersAbove } from "../../gitops/folders.js";
import { folderOf } from "../../renderers/build.js";
import { CHART_FILE, CHART_FILES } from "../../renderers/helm/chart.js";
import { nameOf } from "./sources/tree.js";

/** The folders above a file that hold a chart. */
export function chartsAround({ listing }: Snapshot, file: string): string[] {
  return foldersAbove(file).filter((folder) => listing.ids.has(posix.join(folder, CHART_FILE)));
}

/** Words of which a release has one in its spec, if its chart's folder may take in any of the files. */
export async function chartWords(snapshot: Snapshot, files: readonly string[]): Promise<string[]> {
  const folders = files.flatMap((file) => chartsAround(snapshot, file));
  if (folders.length === 0) return [];
  const lists = [...snapshot.files].filter((file) => CHART_FILES.includes(nameOf(file)));
  const dependants = (await filesMatching(snapshot, /file:/, lists)).map(({ file }) => folderOf(file));
  // A chart at the top has no name in a path.
  return [...new Set([...folders, ...dependants].map((folder) => nameOf(folder) || "chart"))];
}
