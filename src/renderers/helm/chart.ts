import { posix } from "node:path";
import { z } from "zod";
import { sortedJson } from "../../data/json.js";
import { anything, list } from "../../data/shapes.js";
import { Failure } from "../../errors/problem.js";
import { Blob } from "../../git/blobs.js";
import { checkShape, documentOf, problemAt } from "../../git/document.js";
import type { Reader } from "../../git/reader.js";
import { TextFile } from "../../git/text.js";
import type { Files } from "../../process/programs.js";
import { filesBelow, within } from "../build.js";
import type { Gathering } from "../remotes.js";

export const CHART_FILE = "Chart.yaml";
/** Where a chart of `apiVersion: v1` lists its dependencies. */
const REQUIREMENTS_FILE = "requirements.yaml";

export const CHART_FILES = [CHART_FILE, REQUIREMENTS_FILE];
const DEEPEST = 10;

/** YAML reads a range such as `1.0` as a number. */
const version = anything
  .nullish()
  .transform((value) => (typeof value === "string" ? value : value ? sortedJson(value) : undefined));
const dependencies = z.object({
  dependencies: list(
    z.object({ name: z.string(), version, repository: z.string().nullish(), alias: z.string().nullish() }),
  ),
});
type Dependency = z.infer<typeof dependencies>["dependencies"][number];

export interface Chart {
  readonly files: Files;
  /** The repository's files, by the path below the chart that Helm names as an object's source. */
  readonly sources?: ReadonlyMap<string, { readonly file: string; readonly bytes: Buffer }>;
}

/** Empty for a chart that has none. */
export function descriptionIn(files: Files): TextFile {
  return new TextFile(CHART_FILE, new Blob(files.get(CHART_FILE) ?? Buffer.of()));
}

export function dependenciesIn(source: TextFile | undefined): Dependency[] {
  return source ? checkShape(source, documentOf(source) ?? {}, dependencies).dependencies : [];
}

/** The path that a `file://` dependency names. */
export function localPathOf({ repository }: Dependency): string | undefined {
  return repository?.startsWith("file://") ? repository.slice("file://".length) : undefined;
}

/** A chart's files with its dependencies in place. `helm dependency build` would read any folder of the machine. */
export async function gatherChart(reader: Reader, folder: string, gathering: Gathering, depth = 0): Promise<Chart> {
  const read = (file: string): Promise<TextFile | undefined> => reader.file(posix.join(folder, file));
  const description = await read(CHART_FILE);
  if (description === undefined) throw new Failure(`${folder}/ holds no ${CHART_FILE}. Correct the path.`);
  const files = await filesBelow(reader, folder);
  const sources = new Map([...files].map(([file, bytes]) => [file, { file: posix.join(folder, file), bytes }]));
  const requirements = await read(REQUIREMENTS_FILE);
  const source = requirements && dependenciesIn(requirements).length > 0 ? requirements : description;
  const locked = dependenciesIn((await read("requirements.lock")) ?? (await read("Chart.lock")));
  for (const [i, dependency] of dependenciesIn(source).entries()) {
    const { name, repository } = dependency;
    const refuse = (message: string): never => {
      throw new Failure(problemAt(source, ["dependencies", i], message));
    };
    const isCopy = (file: string): boolean =>
      file.startsWith(`charts/${name}/`) ||
      (file.startsWith(`charts/${name}-`) && /^v?\d[^/]*\.tgz$/.test(file.slice(`charts/${name}-`.length)));
    const copies = [...files.keys()].filter(isCopy);
    const local = localPathOf(dependency);
    let home = `charts/${name}/`;
    let subchart: Chart | undefined;
    if (local !== undefined) {
      const path = within(folder, local) ?? refuse(`${local} leads out of the repository. Move the chart into it.`);
      if (depth === DEEPEST)
        refuse("Charts depend on each other in a circle, or more than 10 deep. Remove a dependency.");
      if (`${path}/`.startsWith(posix.join(folder, "charts/"))) home = `${posix.relative(`/${folder}`, `/${path}`)}/`;
      else {
        subchart = await gatherChart(reader, path, gathering, depth + 1);
        for (const file of copies) files.delete(file);
      }
    } else if (repository && copies.length === 0) {
      const pins = locked.filter((pin) => pin.name === name && pin.repository === repository);
      const isExact = /^v?\d+\.\d+\.\d+\S*$/.test(dependency.version ?? "");
      const wanted = isExact ? dependency.version : (pins[0] ?? dependency).version;
      subchart = await gathering.chart({ repository, chart: name, version: wanted });
    }
    for (const [file, bytes] of subchart?.files ?? []) files.set(`charts/dependency-${i}/${file}`, bytes);
    const vendored = [...sources].flatMap(([file, own]) =>
      file.startsWith(home) ? [[file.slice(home.length), own] as const] : [],
    );
    for (const [file, own] of subchart?.sources ?? vendored)
      sources.set(`charts/${dependency.alias ?? name}/${file}`, own);
  }
  return { files, sources };
}
