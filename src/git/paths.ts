import { partitionPoint } from "../data/collections.js";

const DOCUMENT = /\.(?:ya?ml|json)$/i;

/** A YAML or JSON file that is not hidden. */
export function isDocument(file: string): boolean {
  return DOCUMENT.test(file) && file[file.lastIndexOf("/") + 1] !== ".";
}

/** Where app-interface keeps its data, which the other formats pass over. */
export function isDataFile(file: string): boolean {
  return file.startsWith("data/") && isDocument(file);
}

/** Those of the sorted paths that lie below `folder`. */
export function pathsBelow(sorted: string[], folder: string): string[] {
  const firstFrom = (bound: string): number => partitionPoint(sorted, (path) => path < bound);
  return folder === "" ? sorted : sorted.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`)); // "0" follows "/"
}
