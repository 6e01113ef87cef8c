import { posix } from "node:path";
import { isDefined, remember } from "../../../data/collections.js";
import { attempt } from "../../../errors/problem.js";
import type { Blob } from "../../../git/blobs.js";
import type { TextFile } from "../../../git/text.js";
import { folderOf, within } from "../../../renderers/build.js";
import { CHART_FILES, dependenciesIn, localPathOf } from "../../../renderers/helm/chart.js";
import { isAddress, KUSTOMIZATION_FILES, readKustomization } from "../../../renderers/kustomize/kustomization.js";

/** What a file has its build read. */
interface References {
  /** Files, and folders with a kustomization. */
  readonly paths: readonly string[];
  /** Folders of which anything may be read, such as a chart's. */
  readonly folders: readonly string[];
}

function isKustomization(file: string): boolean {
  return KUSTOMIZATION_FILES.includes(posix.basename(file));
}

export function isBuildFile(file: string): boolean {
  return isKustomization(file) || CHART_FILES.includes(posix.basename(file));
}

function asWritten(source: TextFile): References {
  if (!isKustomization(source.file))
    return { paths: [], folders: dependenciesIn(source).map(localPathOf).filter(isDefined) };
  const { mentions, charts, chartHome, plugins } = readKustomization(source);
  return {
    paths: mentions.map(({ target }) => target).filter((target) => !isAddress(target)),
    folders: [
      ...charts.flatMap(({ name, repo }) => (repo ? [] : posix.join(chartHome, name))),
      ...(plugins.length > 0 ? ["."] : []),
    ],
  };
}

/** A file that does not load may have meant anything beside it. */
function resolved(source: TextFile): References {
  const { paths, folders } = attempt([], () => asWritten(source)) ?? { paths: [], folders: ["."] };
  const fromTop = (all: readonly string[]): string[] =>
    all.flatMap((path) => within(folderOf(source.file), path) ?? []);
  return { paths: fromTop(paths), folders: fromTop(folders) };
}

/** By path. Both commits mostly have the same blob, and many overlays the same base. */
const known = new WeakMap<Blob, Map<string, References>>();

/** From the snapshot's top. */
export function referencesOf(source: TextFile): References {
  const byPath = remember(known, source.blob, () => new Map<string, References>());
  return remember(byPath, source.file, () => resolved(source));
}

/** The paths that a Jsonnet file imports, as it writes them. */
export function importsIn({ blob }: TextFile): string[] {
  return [...blob.bytes.toString().matchAll(/\bimport(?:str|bin)?\s*@?["']([^"'\n]+)["']/g)].map(
    ([, path = ""]) => path,
  );
}
