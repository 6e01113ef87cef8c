import { z } from "zod";
import { copy, type Data, type DataMap, type DataPath, dig, digList, digText, isMap, setKey } from "../../data/data.js";
import { flag, list, mapping } from "../../data/shapes.js";
import { attempt, Failure } from "../../errors/problem.js";
import { checkShape, documentOf, problemAt } from "../../git/document.js";
import type { TextFile } from "../../git/text.js";
import { didYouMean } from "../../text/words.js";
import { parseYaml } from "../../yaml/yaml.js";

export const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/** Where a kustomization names files and folders. `*` is each item of a list. */
const REFERENCES = [
  ...["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"].map((key) => `${key}.*`),
  ...["generators", "transformers", "validators"].map((key) => `${key}.*`),
  ...["patches", "patchesJson6902", "replacements"].map((key) => `${key}.*.path`),
  ...["configMapGenerator", "secretGenerator"].flatMap((key) => [
    `${key}.*.files.*`,
    `${key}.*.envs.*`,
    `${key}.*.env`,
  ]),
  ...["helmCharts.*.valuesFile", "helmCharts.*.additionalValuesFiles.*", "openapi.path"],
].map((pattern) => pattern.split("."));

/** Kustomize matches fields in any case, so one that is not known here could name a file unseen. */
const FIELDS = new Set([
  ...REFERENCES.map(([field = ""]) => field),
  ..."apiVersion kind metadata namePrefix nameSuffix namespace commonLabels labels commonAnnotations".split(" "),
  ..."images imageTags replicas vars sortOptions generatorOptions buildMetadata helmGlobals".split(" "),
]);

const text = z.string().nullish();
const charts = z.object({
  helmGlobals: z.object({ chartHome: text }).nullish(),
  helmCharts: list(
    z.object({
      name: z.string(),
      repo: text,
      version: text,
      releaseName: text,
      namespace: text,
      valuesInline: mapping.nullish(),
      valuesMerge: z.literal("override").nullish(),
      includeCRDs: flag,
      kubeVersion: text,
      apiVersions: list(z.string()),
    }),
  ),
});
export type ChartEntry = z.infer<typeof charts>["helmCharts"][number];

export interface Mention {
  readonly at: DataPath;
  /** A path or an address. */
  readonly target: string;
  /** Puts another path in its place. */
  replace(target: string): void;
}

export interface Kustomization {
  /** A copy, which `replace` changes. */
  readonly document: DataMap;
  readonly mentions: readonly Mention[];
  readonly charts: readonly ChartEntry[];
  readonly chartHome: string;
  /** The generators, transformers and validators. One that is built in may name any file below the folder. */
  readonly plugins: readonly string[];
}

function mentionsAt(parent: Data | undefined, [step, ...rest]: readonly string[], above: DataPath): Mention[] {
  const keys = step === "*" ? [...digList(parent).keys()] : [step ?? ""];
  return keys.flatMap((key): Mention[] => {
    const [value, at] = [dig(parent, key), [...above, key]];
    if (rest.length > 0) return mentionsAt(value, rest, at);
    // Patches and configurations may be written in place.
    if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value)) return [];
    const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
    const replace = (target: string): void => {
      if (Array.isArray(parent)) parent[Number(key)] = name + target;
      else if (isMap(parent)) setKey(parent, String(key), target);
    };
    return [{ at, target: value.slice(name.length), replace }];
  });
}

export function readKustomization(source: TextFile, edit?: (document: DataMap) => DataMap): Kustomization {
  const written = checkShape(source, documentOf(source) ?? {}, mapping);
  const document = copy(edit ? edit(written) : written);
  const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
  if (unknown !== undefined) {
    const message = `${unknown} is not a field of a kustomization.${didYouMean(unknown, FIELDS) || " Remove it."}`;
    throw new Failure(problemAt(source, [unknown], message));
  }
  const { helmCharts = [], helmGlobals } = "helmCharts" in document ? checkShape(source, document, charts) : {};
  return {
    document,
    mentions: REFERENCES.filter(([field = ""]) => field in document).flatMap((pattern) =>
      mentionsAt(document, pattern, []),
    ),
    charts: helmCharts,
    chartHome: helmGlobals?.chartHome ?? "charts",
    plugins: ["generators", "transformers", "validators"]
      .flatMap((field) => digList(document, field))
      .flatMap((entry) => digText(entry) ?? []),
  };
}

export function mayBeFolder({ at }: Pick<Mention, "at">): boolean {
  return /^(?:resources|bases|components|generators|transformers|validators)$/.test(String(at[0]));
}

export function isAddress(target: string): boolean {
  return /^(?:git::)?(?:(?:https?|ssh|file):\/\/|[\w.-]+@[\w.-]+:|github\.com[/:])/i.test(target);
}

/** The parts of an address such as `https://host/owner/repo//folder?ref=v1`. Undefined for a plain download. */
export function remoteBase(target: string): { url: string; folder: string; ref: string } | undefined {
  const [address = "", query] = target
    .replace(/^git::/i, "")
    .replace(/^github\.com[/:]/i, "https://github.com/")
    .split("?");
  const parameters = new URLSearchParams(query);
  const ref = parameters.get("ref") ?? parameters.get("version");
  const [, host = "", path = ""] = /^(\w+:\/\/[^/]*\/|[^:]*:)(.*)$/.exec(address) ?? [];
  const marked =
    /^(.*?_git\/[^/]+)\/*(.*)$/.exec(path) ?? /^(.*?)\/\/(.*)$/.exec(path) ?? /^(.*?\.git)(?:\/(.*))?$/.exec(path);
  if (!marked && ref === null && /^http/i.test(host) && /\.(?:ya?ml|json)$/i.test(path)) return undefined;
  const [, repository = path, folder = ""] =
    marked ?? (/^file/i.test(host) ? [] : (/^([^/]+\/[^/]+)\/(.*)$/.exec(path) ?? []));
  return { url: host + repository, folder, ref: ref ?? "HEAD" };
}

const FILE_FIELD = /^(?:paths?|files|envs?|targetFilePath)$/i;

function addressesIn(value: Data, field: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => addressesIn(item, field));
  if (isMap(value)) return Object.entries(value).flatMap(([key, item]) => addressesIn(item, key));
  return typeof value === "string" && FILE_FIELD.test(field) && /^(?:[^=]*=)?https?:/i.test(value) ? [value] : [];
}

/** What the built-in generators and transformers that a text configures would download, unseen by the hash. */
export function downloadsIn(text: string): string[] {
  const documents = attempt([], () => parseYaml(text).documents) ?? [];
  return documents.flatMap(({ value }) => (dig(value, "apiVersion") === "builtin" ? addressesIn(value, "") : []));
}
