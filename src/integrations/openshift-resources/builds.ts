import { posix } from "node:path";
import { sortedBy } from "../../common/collections.js";
import { Failure, problemsOf } from "../../common/problem.js";
import type { Entry } from "../../kubernetes/entries.js";
import { slotOf } from "../../kubernetes/hooks.js";
import type { Workbench } from "../../kubernetes/object-integration.js";
import type { PlacedObject } from "../../kubernetes/object-shard.js";
import { mapping } from "../../repo/kind.js";
import type { ResourceEntry } from "../../repo/kinds/resource-entry.js";
import { locate, placeOfSite, problemAtSite, type Reader, type Site } from "../../repo/reader.js";
import { checkShape } from "../../repo/shape.js";
import type { TextFile } from "../../repo/text.js";
import { type Build, folderOf, within } from "../../sources/build.js";
import { CHART_FILE, gatherChart } from "../../sources/chart.js";
import { Decryption } from "../../sources/decryption.js";
import { type Recipient, withEncrypted } from "../../sources/encrypted-output.js";
import { type Filling, fillingFor } from "../../sources/generated.js";
import { helmBuild, type HelmBuild, isFromCrds } from "../../sources/helm.js";
import { kustomizationIn, kustomizeBuild } from "../../sources/kustomize.js";
import { outputOf } from "../../sources/output.js";
import { Gathering, type Sources } from "../../sources/sources.js";
import type { Values } from "../../sources/values.js";

type HelmEntry = Extract<ResourceEntry, { provider: "helm" }>;
export type BuildEntry = HelmEntry | Extract<ResourceEntry, { provider: "kustomize" }>;

/** A path is from the repository's top, or else from `resources/` like those of the other providers. */
async function find(
  address: string,
  site: Site,
  missing: string,
  read: (path: string) => Promise<TextFile | undefined>,
): Promise<TextFile> {
  const path = locate("the repository", address, site).replace(/\/$/, "");
  const found = (await read(path)) ?? (await read(posix.join("resources", path)));
  if (found) return found;
  throw new Failure(problemAtSite(site, `${address} ${missing}. Write the path from the top of the repository.`));
}

async function valuesFile(
  reader: Reader,
  { decryption }: Gathering,
  path: string,
  chartFolder: string | undefined,
  site: Site,
): Promise<Values> {
  const inChart = chartFolder === undefined || path.split("/").includes("..") ? undefined : within(chartFolder, path);
  const address = inChart === undefined ? path : `/${inChart}`;
  const source = await find(address, site, "does not exist", (file) => reader.file(file));
  const opened = await decryption.open(source, "values");
  if (opened) return opened;
  // Helm's own error would name its copy of the file.
  for (const { value } of source.yaml.documents) checkShape(source, value ?? {}, mapping);
  return { bytes: Buffer.from(source.text) };
}

async function helm({ value, site }: Entry<HelmEntry>, workbench: Workbench, gathering: Gathering): Promise<HelmBuild> {
  const { reader, namespace } = workbench;
  const { path, repository, chart, version } = value;
  const local = path
    ? await find(path, site, `holds no ${CHART_FILE}`, (folder) => reader.file(posix.join(folder, CHART_FILE)))
    : undefined;
  const folder = local && folderOf(local.file);
  const gathered =
    folder === undefined
      ? await gathering.chart({ repository: repository ?? "", chart: chart ?? "", version })
      : await gatherChart(reader, folder, gathering);
  const fromFiles = await Promise.all(
    value.valuesFiles.map((file, i) =>
      valuesFile(reader, gathering, file, folder, { ...site, path: [...site.path.slice(0, -1), "valuesFiles", i] }),
    ),
  );
  const release = {
    ...value,
    name: value.releaseName,
    namespace: namespace.value.name,
    values: [...fromFiles, ...(value.values ? [{ inline: value.values }] : [])],
    includeCRDs: value.includeCRDs ?? true,
  };
  return helmBuild(gathered ?? { files: new Map() }, release, gathering);
}

async function kustomize(path: string, site: Site, reader: Reader, gathering: Gathering): Promise<Build> {
  const source = await find(path, site, "holds no kustomization.yaml", (folder) => kustomizationIn(reader, folder));
  return kustomizeBuild(reader, source, gathering);
}

/** The objects of an overlay or a chart. One that needs something remote yields none until the shard is resolved. */
export async function renderBuild(
  entry: Entry<BuildEntry>,
  workbench: Workbench,
  sources: Sources,
): Promise<PlacedObject<Filling>[]> {
  const { value, site } = entry;
  const place = placeOfSite(site);
  const decryption = new Decryption(sources.sops, workbench);
  const gatheringWith = (one: Decryption): Gathering =>
    new Gathering(sources, workbench.resolving?.reach, workbench.capabilities, one);
  const gather = (how: Gathering): Promise<Build | HelmBuild> =>
    value.provider === "helm"
      ? helm({ ...entry, value }, workbench, how)
      : kustomize(value.path, site, workbench.reader, how);
  const [gathering, isHashing] = [gatheringWith(decryption), workbench.resolving === undefined];
  let build: Build | undefined;
  try {
    const made = (build = await gather(gathering));
    if (gathering.unfetched.length > 0) {
      workbench.unbuilt.push({ inputs: build.inputs, sources: gathering.unfetched });
      return [];
    }
    const isEncrypted = decryption.digests.length > 0;
    // Resolving decrypts names, and asks whether the base vouches for the charts.
    if (isHashing && isEncrypted) workbench.unbuilt.push({ inputs: build.inputs, sources: [] });
    if (decryption.isPartial) return [];
    const { objects: model, remarks, isRough } = await outputOf(build, sources.programs);
    const objects: readonly Recipient[] = isEncrypted
      ? await withEncrypted(model, decryption, async (reading) => {
          const other = await gather(gatheringWith(decryption.as(reading)));
          return async () => (await outputOf(other, sources.programs)).objects;
        })
      : model;
    if (objects.length === 0)
      throw new Failure("This yields no object, which would read as a deletion. Restore them, or remove this entry.");
    // These objects may be the same after an edit that matters.
    if (isHashing && (build.traits.asksCluster || isRough))
      workbench.unbuilt.push({ inputs: build.inputs, sources: [] });
    workbench.remarks.push(...remarks);
    const release =
      "chartName" in made && value.provider === "helm"
        ? { name: `${value.releaseName}/${made.chartName}`, isChart: true }
        : undefined;
    const placed = objects.map((one) => ({
      body: one.body,
      recipe: one.recipe ?? fillingFor(one),
      marked: one.marked,
      release: isFromCrds(one.origin) ? undefined : release,
      onlyOn: one.onlyOn,
      place: made.placeOf(one) ?? place,
    }));
    return sortedBy(placed, (object) => slotOf(object, ""));
  } catch (error) {
    // A missing program fails alike at both commits, which must not read as "no change".
    if (build) workbench.unbuilt.push({ inputs: build.inputs, sources: [] });
    const hint = build && decryption.digests.length > 0 ? " (This render has stand-ins for the encrypted values.)" : "";
    const problems = problemsOf(error, place).map((problem) => ({ ...problem, message: problem.message + hint }));
    if (!isHashing || !build?.traits.asksCluster) throw new Failure(problems);
    workbench.doubts.push(...problems);
    return [];
  }
}
