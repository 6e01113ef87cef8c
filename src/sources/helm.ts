import { posix } from "node:path";
import { z } from "zod";
import { type Data, type DataMap, isMap } from "../common/data.js";
import { sortedJson } from "../common/json.js";
import { attempt, Failure } from "../common/problem.js";
import { Blob } from "../repo/blobs.js";
import { anything, list } from "../repo/kind.js";
import type { Reader } from "../repo/reader.js";
import { checkShape, documentOf, problemAt } from "../repo/shape.js";
import { TextFile } from "../repo/text.js";
import { type Build, filesBelow, hashOfInput, within } from "./build.js";
import type { Files, Programs } from "./programs.js";
import type { Gathering } from "./sources.js";

export const CHART_FILE = "Chart.yaml";

const DEEPEST = 10;
/** Template functions whose result differs from run to run. */
const VARYING = /\b(?:rand[A-Z]\w+|uuidv4|gen[A-Z]\w+|now|shuffle|bcrypt|htpasswd|encryptAES)\b/;

/** YAML reads a range such as `1.0` as a number. */
const version = anything
  .nullish()
  .transform((value) => (typeof value === "string" ? value : value ? sortedJson(value) : undefined));
const dependencies = z.object({
  dependencies: list(z.object({ name: z.string(), version, repository: z.string().nullish() })),
});
type Dependency = z.infer<typeof dependencies>["dependencies"][number];

export interface Release {
  readonly name: string;
  readonly namespace?: string | null;
  /** Later ones win. */
  readonly values: readonly (Buffer | DataMap)[];
  readonly includeCRDs: boolean;
  readonly kubeVersion?: string | null;
  readonly apiVersions?: readonly string[];
}

export function dependenciesIn(source: TextFile | undefined): Dependency[] {
  return source ? checkShape(source, documentOf(source) ?? {}, dependencies).dependencies : [];
}

/** The path that a `file://` dependency names. */
export function localPathOf({ repository }: Dependency): string | undefined {
  return repository?.startsWith("file://") ? repository.slice("file://".length) : undefined;
}

/** A chart's files with its dependencies in place. `helm dependency build` would read any folder of the machine. */
export async function gatherChart(reader: Reader, folder: string, gathering: Gathering, depth = 0): Promise<Files> {
  const source = await reader.file(posix.join(folder, CHART_FILE));
  if (source === undefined) throw new Failure(`${folder}/ holds no ${CHART_FILE}. Correct the path.`);
  const files = await filesBelow(reader, folder);
  const locked = dependenciesIn(await reader.file(posix.join(folder, "Chart.lock")));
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
    let subchart: Files | undefined;
    if (local !== undefined) {
      const path = within(folder, local) ?? refuse(`${local} leads out of the repository. Move the chart into it.`);
      if (depth === DEEPEST)
        refuse("Charts depend on each other in a circle, or more than 10 deep. Remove a dependency.");
      if (`${path}/`.startsWith(posix.join(folder, "charts/"))) continue;
      subchart = await gatherChart(reader, path, gathering, depth + 1);
      for (const file of copies) files.delete(file);
    } else if (repository && copies.length === 0) {
      const pins = locked.filter((pin) => pin.name === name && pin.repository === repository);
      const isExact = /^v?\d+\.\d+\.\d+\S*$/.test(dependency.version ?? "");
      const wanted = isExact ? dependency.version : (pins[0] ?? dependency).version;
      subchart = await gathering.chart({ repository, chart: name, version: wanted });
    }
    for (const [file, bytes] of subchart ?? []) files.set(`charts/dependency-${i}/${file}`, bytes);
  }
  return files;
}

function refersOutside(schema: Data | undefined): boolean {
  if (Array.isArray(schema)) return schema.some(refersOutside);
  if (!isMap(schema)) return false;
  return Object.entries(schema).some(([key, value]) => {
    if (typeof value !== "string") return refersOutside(value);
    if (key === "$schema")
      return !/^https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?$/.test(value);
    return /^\$(?:ref|dynamicRef|recursiveRef)$/.test(key) && !value.startsWith("#");
  });
}

/** Helm follows a schema's references to any file or host, and an archive may hide such a schema. */
function hasUnsafeSchema(chart: Files): boolean {
  return [...chart].some(([file, bytes]) => {
    if (!file.endsWith("values.schema.json")) return file.endsWith(".tgz");
    const schema = attempt([], () => documentOf(new TextFile(file, new Blob(bytes))));
    return schema === undefined || refersOutside(schema);
  });
}

export function helmBuild(chart: Files, release: Release, programs: Programs): Build {
  const { name, namespace, includeCRDs, kubeVersion, apiVersions = [] } = release;
  const files = new Map([...chart].map(([file, bytes]) => [`chart/${file}`, bytes]));
  const args = [
    ...["template", "--skip-tests"],
    ...(namespace ? [`--namespace=${namespace}`] : []),
    ...(includeCRDs ? ["--include-crds"] : []),
    ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
    ...apiVersions.map((apiVersion) => `--api-versions=${apiVersion}`),
    ...(hasUnsafeSchema(chart) ? ["--skip-schema-validation"] : []),
  ];
  let input: string | undefined;
  for (const [i, values] of release.values.entries()) {
    // The last values may hold secrets, which stay off the disk.
    if (i === release.values.length - 1 && !Buffer.isBuffer(values)) input = JSON.stringify(values);
    else files.set(`values-${i}.yaml`, Buffer.isBuffer(values) ? values : Buffer.from(JSON.stringify(values)));
    args.push(`--values=${input === undefined ? `values-${i}.yaml` : "-"}`);
  }
  args.push("--", name, "./chart");
  const varies = ([file, bytes]: [string, Buffer]): boolean => file.endsWith(".tgz") || VARYING.test(bytes.toString());
  return {
    inputs: hashOfInput(files, [args, input]),
    mayVary: [...files].some(varies) || VARYING.test(input ?? ""),
    run: async () => (await programs.run({ program: "helm", args, files, input })).output,
  };
}
