import { posix } from "node:path";
import { distinct, remember } from "../../data/collections.js";
import type { Snapshot } from "../../git/snapshot.js";
import { filesMatching } from "../../gitops/discovery.js";
import { below, foldersAbove } from "../../gitops/folders.js";
import { folderOf } from "../../renderers/build.js";
import { CHART_FILE } from "../../renderers/helm/chart.js";
import { KUSTOMIZATION_FILES } from "../../renderers/kustomize/kustomization.js";
import { isBuildFile, referencesOf } from "./inputs/references.js";

/** The kustomization or Chart.yaml by which a folder is built. */
export function buildFileIn({ listing }: Snapshot, folder: string): string | undefined {
  return [...KUSTOMIZATION_FILES, CHART_FILE]
    .map((name) => posix.join(folder, name))
    .find((file) => listing.ids.has(file));
}

/** The outermost chart that has the file among its templates or values. */
export function chartOf({ listing }: Snapshot, file: string): string | undefined {
  return foldersAbove(file).findLast(
    (folder) =>
      listing.ids.has(posix.join(folder, CHART_FILE)) &&
      /^(?:templates\/|charts\/|values[^/]*$)/.test(below(folder, file) ?? ""),
  );
}

/** Tells which builds take a file in, among the charts and kustomizations in some folders. */
export class Builds {
  static async in(snapshot: Snapshot, folders: readonly string[]): Promise<Builds> {
    const users = new Map<string, string[]>();
    const files = distinct(folders.flatMap((folder) => snapshot.below(folder).filter(isBuildFile)));
    for (const source of await filesMatching(snapshot, /^/, files)) {
      const [own, { paths, folders: whole }] = [folderOf(source.file), referencesOf(source)];
      for (const path of [...paths, ...whole]) if (path !== own) remember(users, path, (): string[] => []).push(own);
    }
    return new Builds(snapshot, users);
  }

  private constructor(
    private readonly snapshot: Snapshot,
    /** By file or folder, the folders of the builds that name it. */
    private readonly users: ReadonlyMap<string, readonly string[]>,
  ) {}

  /** The folders of the builds that take the file in, and are no base of another. None for a file that stands alone. */
  outermost(file: string): string[] {
    const chart = chartOf(this.snapshot, file);
    const reached = new Set(chart === undefined ? this.users.get(file) : [chart]);
    for (const folder of reached) for (const user of this.users.get(folder) ?? []) reached.add(user);
    const tops = [...reached].filter((folder) => !this.users.has(folder));
    // Builds that name each other in a circle have no top, and fail.
    return tops.length > 0 ? tops : [...reached].slice(0, 1);
  }
}
