import { posix } from "node:path";
import { isDefined, remember } from "../data/collections.js";
import { attempt } from "../errors/problem.js";
import type { Snapshot } from "../git/snapshot.js";
import type { TextFile } from "../git/text.js";
import { folderOf, within } from "./build.js";
import { CHART_FILES, dependenciesIn, localPathOf } from "./helm/chart.js";
import { KUSTOMIZATION_FILES, readKustomization } from "./kustomize/kustomization.js";

const BUILD_FILES = new Set([...CHART_FILES, ...KUSTOMIZATION_FILES]);

/** Relative to the file's folder. */
function pathsReadBy(source: TextFile): string[] {
  if (CHART_FILES.includes(posix.basename(source.file)))
    return dependenciesIn(source).map(localPathOf).filter(isDefined);
  const { mentions, charts, chartHome } = readKustomization(source);
  return [...mentions.map(({ target }) => target), ...charts.map(({ name }) => posix.join(chartHome, name))];
}

/** The kustomizations and charts that could read any of `changed`, directly or through each other. */
export async function dependantBuilds(snapshot: Snapshot, changed: readonly string[]): Promise<string[]> {
  const files = [...snapshot.files].filter((file) => BUILD_FILES.has(file.slice(file.lastIndexOf("/") + 1)));
  if (files.length === 0) return [];
  const readers = new Map<string, string[]>();
  for (const source of (await Promise.all(files.map((file) => snapshot.read(file)))).filter(isDefined)) {
    const paths = [".", ...(attempt([], () => pathsReadBy(source)) ?? [])];
    for (const path of paths.map((one) => within(folderOf(source.file), one)).filter(isDefined))
      remember(readers, path, (): string[] => []).push(source.file);
  }
  const reached = new Set(changed);
  for (const file of reached) {
    for (let path = file, isLast = false; !isLast; isLast = path === "", path = folderOf(path))
      for (const reader of readers.get(path) ?? []) reached.add(reader);
  }
  return [...reached];
}
