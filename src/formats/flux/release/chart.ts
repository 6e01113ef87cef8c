import { posix } from "node:path";
import { isDefined } from "../../../data/collections.js";
import { type DataMap, digText, merged } from "../../../data/data.js";
import { attempt, Failure } from "../../../errors/problem.js";
import { Blob } from "../../../git/blobs.js";
import { TextFile } from "../../../git/text.js";
import { within } from "../../../renderers/build.js";
import {
  type Chart,
  CHART_FILE,
  CHART_FILES,
  dependenciesIn,
  descriptionIn,
  gatherChart,
  localPathOf,
} from "../../../renderers/helm/chart.js";
import type { Gathering } from "../../../renderers/remotes.js";
import { parseYaml } from "../../../yaml/yaml.js";
import { failAt } from "../held.js";
import type { Intake } from "../intake.js";
import { findSource, openSource, undeclared } from "../sources/sources.js";
import { cleanPath, type Contents, type Tree } from "../sources/tree.js";
import { type ChartSpec, helmChartSpec, helmRepositorySpec, type ReleaseSpec } from "../specs.js";
import { valuesIn } from "./values.js";

const DIGITS_OF_REVISION = 12;
/** A merge has no commit yet, and with one every release would change every time. */
const NEXT_COMMIT = "0".repeat(DIGITS_OF_REVISION);

/** Where a release's chart comes from. */
export interface ChartSource {
  readonly followsMerges: boolean;
  /** Set for a chart in Git that is packaged anew only when its version changes. */
  readonly isByVersion: boolean;
  /** Who decides what the chart's templates do. */
  readonly author: unknown;
  /** Undefined where it is out of reach. `gathering` then has the address. */
  gather(gathering: Gathering): Promise<Chart | undefined>;
}

/** As it is written, since YAML would read 1.10 as a number. */
export function versionOf({ files }: Chart): string {
  const { text } = descriptionIn(files);
  const description = attempt([], () => parseYaml(text, String).documents[0]?.value);
  return digText(description, "version") ?? "";
}

function withFile(chart: Chart, file: string, text: string): Chart {
  return { ...chart, files: new Map([...chart.files, [file, Buffer.from(text)]]) };
}

function withRevision(chart: Chart, revision: string): Chart {
  const version = `${versionOf(chart).replace(/^v|\+.*/g, "")}+${revision.slice(0, DIGITS_OF_REVISION)}`;
  const { text } = descriptionIn(chart.files);
  const rewritten = text.replace(/^version *:.*/m, `version: ${JSON.stringify(version)}`);
  return withFile(chart, CHART_FILE, rewritten === text ? JSON.stringify({ ...valuesIn(text), version }) : rewritten);
}

function valuesFilesOf({ valuesFile, valuesFiles }: Partial<ChartSpec>): string[] {
  return [valuesFile, ...(valuesFiles ?? [])].filter(isDefined);
}

/** `valuesFiles` take the place of the chart's own values. */
function withValuesFiles(chart: Chart, spec: Partial<ChartSpec>, read: (path: string) => Buffer | undefined): Chart {
  const documents = valuesFilesOf(spec).flatMap((path): DataMap[] => {
    const bytes = read(path);
    if (bytes === undefined && spec.ignoreMissingValuesFiles) return [];
    const values = bytes && valuesIn(new TextFile(path, new Blob(bytes)).text);
    if (values) return [values];
    throw new Failure(
      bytes
        ? `${path} in valuesFiles is not a YAML mapping. Correct it.`
        : `${path} in valuesFiles does not exist. In Git its path starts at the top of the source, and elsewhere at the chart.`,
    );
  });
  const values = documents.reduce(merged, {});
  return Object.keys(values).length === 0 ? chart : withFile(chart, "values.yaml", JSON.stringify(values));
}

/** A chart's files, and those of the charts that it depends on by path. */
async function filesOfChart(tree: Tree, top: string): Promise<string[]> {
  const folders = new Set([top]);
  for (const folder of folders) {
    const lists = CHART_FILES.map((file) => posix.join(folder, file)).filter((file) => tree.idOf(file));
    await tree.load(lists);
    const paths = lists.flatMap((file) => attempt([], () => dependenciesIn(tree.file(file))) ?? []).map(localPathOf);
    for (const path of paths.filter(isDefined)) folders.add(within(folder, path) ?? top);
  }
  return [...folders].flatMap((folder) => tree.snapshot.below(folder));
}

function outOfReach(intake: Intake, { part }: Contents): ChartSource {
  if (part) intake.read(part, part.snapshot.below(""));
  return {
    followsMerges: false,
    isByVersion: false,
    author: undefined,
    gather: (gathering) => Promise.resolve(void gathering.unfetched.push(...intake.gathering.unfetched)),
  };
}

/** A folder or an archive in a source. `revision` is added to its version. */
async function inTree(
  intake: Intake,
  tree: Tree,
  spec: Partial<ChartSpec>,
  revision?: string,
): Promise<Pick<ChartSource, "gather" | "author">> {
  const path = tree.locate(intake.literal(spec.chart ?? "", "Its chart's path"));
  const isArchive = tree.idOf(path) !== undefined;
  const description = posix.join(path, CHART_FILE);
  if (!isArchive && tree.idOf(description) === undefined)
    failAt(intake.declaration, ["chart", "spec", "chart"], tree.absence(tree.has(path) ? description : path));
  const valuesFiles = valuesFilesOf(spec).map((file) => tree.locate(intake.literal(file, "A values file's path")));
  const files = [...(isArchive ? [path] : await filesOfChart(tree, path)), ...valuesFiles];
  intake.read(tree, files);
  const bytesOf = (file: string): Buffer | undefined => (tree.idOf(file) ? tree.file(file).blob.bytes : undefined);
  const gather = async (gathering: Gathering): Promise<Chart> => {
    await tree.load(files);
    const own = isArchive
      ? { files: await (await import("../../../renderers/archive.js")).chartIn(path, bytesOf(path) ?? Buffer.of()) }
      : await gatherChart(tree.reader, path, gathering).catch((error: unknown) => tree.rethrow(error));
    const sources = [...(own.sources ?? [])].flatMap(([below, { file, bytes }]) => {
      const origin = tree.originOf(file);
      return origin === undefined ? [] : [[below, { file: origin, bytes }] as const];
    });
    const chart = withValuesFiles({ ...own, sources: new Map(sources) }, spec, (file) => bytesOf(tree.locate(file)));
    return revision === undefined ? chart : withRevision(chart, revision);
  };
  return { gather, author: files.map((file) => [file, tree.idOf(file)]) };
}

async function inRepository(intake: Intake, spec: ChartSpec, namespace: string): Promise<ChartSource> {
  const held = (await findSource(intake, spec.sourceRef, namespace)) ?? undeclared(spec.sourceRef, namespace);
  const repository = intake.literal(helmRepositorySpec(held).url, "Its HelmRepository's address");
  const name = intake.literal(spec.chart, "Its chart's name");
  const range = intake.literal(spec.version || "*", "Its chart's version");
  intake.inputs.push(repository);
  const gather = async (gathering: Gathering): Promise<Chart | undefined> => {
    const fetched = await gathering.chart({ repository, chart: name, version: range });
    if (fetched === undefined) return undefined;
    if (fetched.version.replace(/^v/, "") !== range.replace(/^v/, ""))
      intake.notes.remarks.push(`The range ${range} of the chart ${name} gives ${fetched.version}.`);
    return withValuesFiles({ files: fetched.files }, spec, (file) => fetched.files.get(cleanPath(file)));
  };
  return { followsMerges: false, isByVersion: false, author: [repository, name], gather };
}

async function bySpec(intake: Intake, spec: ChartSpec, namespace: string): Promise<ChartSource> {
  const isInRepository = spec.sourceRef.kind === "HelmRepository";
  // The version of a chart in Git is ignored.
  intake.inputs.push(isInRepository ? spec : { ...spec, version: undefined });
  if (isInRepository) return inRepository(intake, spec, namespace);
  const contents = await openSource(intake, spec.sourceRef, namespace);
  const { tree, followsMerges, revision = NEXT_COMMIT } = contents;
  if (tree === undefined) return outOfReach(intake, contents);
  const isByVersion = spec.reconcileStrategy !== "Revision";
  if (!isByVersion && revision === NEXT_COMMIT)
    intake.notes.remarks.push(`Flux adds each commit to this chart's version. Here ${NEXT_COMMIT} stands for it.`);
  return { ...(await inTree(intake, tree, spec, isByVersion ? undefined : revision)), followsMerges, isByVersion };
}

export async function chartSourceOf(intake: Intake, { chart, chartRef }: ReleaseSpec): Promise<ChartSource> {
  const { declaration, ref } = intake;
  if (chart && !chartRef) return bySpec(intake, chart.spec, ref.namespace);
  if (chart || !chartRef) return failAt(declaration, [], "A HelmRelease needs either chart or chartRef. Give it one.");
  if (chartRef.kind === "HelmChart") {
    const held = (await findSource(intake, chartRef, ref.namespace)) ?? undeclared(chartRef, ref.namespace);
    return bySpec(intake, helmChartSpec(held), chartRef.namespace || ref.namespace);
  }
  const contents = await openSource(intake, chartRef, ref.namespace);
  const { tree, followsMerges, revision = NEXT_COMMIT } = contents;
  if (tree === undefined) return outOfReach(intake, contents);
  // Helm takes an archive's first folder for the chart.
  const top = tree.idOf(CHART_FILE) ? "" : tree.snapshot.below("")[0]?.split("/")[0];
  const { gather, author } = await inTree(intake, tree, { chart: top }, revision);
  const address = chartRef.kind === "OCIRepository" ? digText(intake.found.at(-1)?.body, "spec", "url") : undefined;
  return { gather, author: address ?? author, followsMerges, isByVersion: false };
}
