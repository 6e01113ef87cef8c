import { posix } from "node:path";
import { distinct, groupBy, isDefined } from "../../data/collections.js";
import { type Data, type DataMap, digList, digText } from "../../data/data.js";
import { attempt } from "../../errors/problem.js";
import { isListedIn } from "../../formats/app-interface/bundle/reader.js";
import { documentOf } from "../../git/document.js";
import { isDocument } from "../../git/paths.js";
import type { Snapshot } from "../../git/snapshot.js";
import type { TextFile } from "../../git/text.js";
import { folderOf, within } from "../../renderers/build.js";
import { CHART_FILE, dependenciesIn, localPathOf } from "../../renderers/helm/chart.js";
import { KUSTOMIZATION_FILES, readKustomization } from "../../renderers/kustomize/kustomization.js";

/** The forges' folders hold pipelines, and shardgate's own copy. */
const FOREIGN = /(?:^|\/)(?:\.github|\.gitlab|node_modules|testdata)\//;
const VALUES_FILE = /^values[-._](.+)\.ya?ml$/;
/** The usual kinds that lie in no namespace. */
const CLUSTER_SCOPED =
  /^Cluster|^(?:Namespace|CustomResourceDefinition|PersistentVolume)$|(?:Class|WebhookConfiguration)$/;
/** The settings of tools, which look like objects. */
const TOOL_API = /^(?:skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|backstage\.io|kustomize\.config\.k8s\.io)\//;

interface Survey {
  readonly deployables: readonly Deployable[];
  /** On manifests that no entry can take as they lie. */
  readonly notes: readonly string[];
}

/** The folders in these are named after where they go. */
const PARENTS = new Set(["overlays", "overlay", "envs", "environments", "clusters"]);
const ENVIRONMENT = /(?:^|[-_.])(?:prod(?:uction)?|prd|stag(?:e|ing)|stg|dev(?:elopment)?|qa|test|uat)(?:$|[-_.\d])/;

/** Something in the repository that one entry of a namespace deploys. */
export interface Deployable {
  readonly folder: string;
  /** Undefined where no name says which. */
  readonly cluster: string | undefined;
  readonly namespace: string;
  readonly entry: DataMap;
}

interface Found {
  readonly deployables: Deployable[];
  /** The files and folders that are parts of these, and so are not deployed by themselves. */
  readonly parts: string[];
}

export function clusterName(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9.-]+/g, "-");
}

/** The nearest folder that is named like an environment, or else the nearest in a folder such as `overlays`. */
function clusterOf(folder: string): string | undefined {
  const names = folder.toLowerCase().split("/").reverse();
  const name = names.find((one) => ENVIRONMENT.test(one)) ?? names.find((_, i) => PARENTS.has(names[i + 1] ?? ""));
  return name && clusterName(name);
}

async function sourcesNamed(
  snapshot: Snapshot,
  files: readonly string[],
  names: readonly string[],
): Promise<TextFile[]> {
  const named = files.filter((file) => names.includes(posix.basename(file)));
  return (await Promise.all(named.map((file) => snapshot.read(file)))).filter(isDefined);
}

/** The kustomizations that no other one builds on. */
async function findOverlays(snapshot: Snapshot, files: readonly string[]): Promise<Found> {
  const all = (await sourcesNamed(snapshot, files, KUSTOMIZATION_FILES)).map((source) => {
    const folder = folderOf(source.file);
    const read = attempt([], () => readKustomization(source));
    const charts = read?.charts.map(({ name }) => posix.join(read.chartHome, name)) ?? [];
    const targets = [...(read?.mentions.map(({ target }) => target) ?? []), ...charts];
    const uses = targets.flatMap((path) => within(folder, path) ?? []).filter((path) => path !== folder);
    return { folder, uses, document: attempt([], () => documentOf(source)) };
  });
  const used = new Set(all.flatMap(({ uses }) => uses));
  const tops = all.filter(({ folder, document }) => !used.has(folder) && digText(document, "kind") !== "Component");
  // A kustomization that only gathers a base, beside real overlays, is an example.
  const placed = tops.filter(({ folder }) => clusterOf(folder) !== undefined);
  const deployables = (placed.length > 0 ? placed : tops).map(({ folder, document }) => ({
    folder,
    cluster: clusterOf(folder),
    namespace: digText(document, "namespace") ?? "default",
    entry: { provider: "kustomize", path: `/${folder}` },
  }));
  return { deployables, parts: [...used, ...all.map(({ folder }) => folder)] };
}

/** The path, and each folder above it up to the top. */
function lineage(path: string): string[] {
  return path === "" ? [""] : [path, ...lineage(folderOf(path))];
}

function outside(parts: Iterable<string>): (path: string) => boolean {
  const taken = new Set(parts);
  return (path) => !lineage(path).some((one) => taken.has(one));
}

/** The charts that are no part of another. One with a values file for each environment goes to each. */
async function findCharts(snapshot: Snapshot, files: readonly string[]): Promise<Found> {
  const sources = await sourcesNamed(snapshot, files, [CHART_FILE]);
  const folders = new Set(sources.map(({ file }) => folderOf(file)));
  const needed = new Set(
    sources.flatMap((source) =>
      (attempt([], () => dependenciesIn(source)) ?? [])
        .flatMap((one) => localPathOf(one) ?? [])
        .map((path) => within(folderOf(source.file), path)),
    ),
  );
  const byFolder = groupBy(files, folderOf);
  const deployables = sources.flatMap((source): Deployable[] => {
    const [folder, chart] = [folderOf(source.file), attempt([], () => documentOf(source))];
    const isPart = needed.has(folder) || lineage(folder).some((one) => one !== folder && folders.has(one));
    if (isPart || digText(chart, "type") === "library") return [];
    const entry = { provider: "helm", path: `/${folder}`, releaseName: digText(chart, "name") ?? "release-name" };
    const plain = { folder, cluster: clusterOf(folder), namespace: "default", entry };
    const variants = (byFolder.get(folder) ?? []).flatMap((file) => {
      const name = posix.basename(file);
      const cluster = clusterOf(VALUES_FILE.exec(name)?.[1] ?? "");
      return cluster === undefined ? [] : { ...plain, cluster, entry: { ...entry, valuesFiles: [name] } };
    });
    return variants.length > 0 ? variants : [plain];
  });
  return { deployables, parts: [...folders] };
}

/** None unless the file holds Kubernetes objects alone. */
async function objectsIn(snapshot: Snapshot, file: string): Promise<Data[]> {
  const source = await snapshot.read(file);
  const documents = source?.blob.bytes.includes("apiVersion") ? attempt([], () => source.yaml.documents) : undefined;
  const objects = (documents ?? []).flatMap(({ value }) =>
    digText(value, "kind")?.endsWith("List") ? digList(value, "items") : value === null ? [] : [value],
  );
  const isObject = (value: Data): boolean =>
    [digText(value, "apiVersion"), digText(value, "kind")].every(isDefined) &&
    !TOOL_API.test(digText(value, "apiVersion") ?? "");
  return objects.every(isObject) ? objects : [];
}

/** An object that names no namespace goes where kubectl would put it. */
function namespaceOf(objects: readonly Data[]): string {
  const names = objects
    .filter((object) => !CLUSTER_SCOPED.test(digText(object, "kind") ?? ""))
    .map((object) => digText(object, "metadata", "namespace") ?? "default");
  return names.includes("default") ? "default" : (names[0] ?? "default");
}

/** The topmost folders of manifests that a `directory` entry can take whole, for one cluster. */
async function findFolders(snapshot: Snapshot, files: readonly string[]): Promise<Survey> {
  const read = await Promise.all(
    files.filter(isDocument).map(async (file) => [file, await objectsIn(snapshot, file)] as const),
  );
  const objects = new Map(read.filter(([, { length }]) => length > 0));
  const [deployables, notes, taken]: [Deployable[], string[], Set<string>] = [[], [], new Set()];
  for (const folder of distinct([...objects.keys()].map(folderOf)).sort()) {
    if (lineage(folder).some((one) => taken.has(one) && isListedIn(one, `${folder}/`))) continue;
    const below = snapshot.below(folder).filter((file) => isDocument(file) && isListedIn(folder, file));
    const cluster = clusterOf(folder);
    const stray = below.find((file) => !objects.has(file) || clusterOf(folderOf(file)) !== cluster);
    const rival = posix.join("resources", folder);
    const obstacle = stray ?? (snapshot.below(rival).length > 0 ? `${rival}/` : undefined);
    if (obstacle !== undefined) {
      notes.push(
        `The manifests in ${folder || "."}/ are left out, since a directory entry would also take ${obstacle}. List them in a kustomization.yaml there, and add a kustomize entry.`,
      );
      continue;
    }
    taken.add(folder);
    const namespace = namespaceOf(below.flatMap((file) => objects.get(file) ?? []));
    deployables.push({ folder, cluster, namespace, entry: { provider: "directory", path: `/${folder}` } });
  }
  return { deployables, notes };
}

/** The repository's overlays, charts and plain folders of manifests, each thing once. */
export async function findDeployables(snapshot: Snapshot): Promise<Survey> {
  const files = [...snapshot.files].filter((file) => !FOREIGN.test(file));
  const overlays = await findOverlays(snapshot, files);
  const loose = files.filter(outside(overlays.parts));
  const charts = await findCharts(snapshot, loose);
  const folders = await findFolders(snapshot, loose.filter(outside(charts.parts)));
  return { deployables: [overlays, charts, folders].flatMap((found) => found.deployables), notes: folders.notes };
}
