import { distinct, once } from "../../data/collections.js";
import { type Data, digText, isMap } from "../../data/data.js";
import { attempt, Failure, messageOf, type Place } from "../../errors/problem.js";
import { Blob } from "../../git/blobs.js";
import { documentOf } from "../../git/document.js";
import { TextFile } from "../../git/text.js";
import { apisDefinedBy } from "../../kubernetes/api/capabilities.js";
import { type Files, type Programs, Refusal } from "../../process/programs.js";
import { type Build, hashOfInput, objectsIn, type Rendered, type Variant } from "../build.js";
import type { Gathering } from "../remotes.js";
import { encryptedIn } from "../sops/encrypted.js";
import { censorHelm, mayMakeSecret } from "../sops/quotes.js";
import { repacked, unpacked } from "./chart-archives.js";
import { askingCluster, isTemplate, ON_CLUSTER, traitsOf } from "./chart-traits.js";
import { type Chart, CHART_FILE, descriptionIn } from "./chart.js";
import { steadyHelpers, steadyTemplate } from "./steady.js";
import { assignedValues, type Assignment, bytesOf, isOpened, setFlags, type Values, valuesFiles } from "./values.js";

const SOURCE = /^(?=---\n# Source: )/m;

interface Release {
  readonly name: string;
  readonly namespace?: string | null;
  /** Later ones win. */
  readonly values: readonly Values[];
  /** They win over `values`. */
  readonly sets?: readonly Assignment[];
  /** Set when values that are written in place, or `sets`, hold a secret. */
  readonly hasSecrets?: boolean;
  readonly includeCRDs: boolean;
  readonly skipSchemaValidation?: boolean;
  readonly kubeVersion?: string | null;
  readonly apiVersions?: readonly string[];
}

export interface HelmBuild extends Build {
  /** The name in Chart.yaml. */
  readonly chartName: string;
  /** The output, cut up by the files that it comes from. */
  texts(variant: Variant): Promise<{ text: string; origin: string | undefined }[]>;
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

/** Helm follows a schema's references to any file or host, and an archive that was not unpacked may hide one. */
function hasUnsafeSchema(chart: Files): boolean {
  return [...chart].some(([file, bytes]) => {
    if (!file.endsWith("values.schema.json")) return /(?:^|\/)charts\/[^/]+\.tgz$/.test(file);
    const schema = attempt([], () => documentOf(new TextFile(file, new Blob(bytes))));
    return schema === undefined || refersOutside(schema);
  });
}

/** Whether an object comes from a `crds/` folder, which is no part of a release. */
export function isFromCrds(origin = ""): boolean {
  return /^(?:charts\/[^/]+\/)*crds\//.test(origin);
}

function rewritten(files: Files, rewrite: (text: string, file: string) => string): Map<string, Buffer> {
  return new Map(
    [...files].map(([file, bytes]) => {
      const text = bytes.includes("{{") ? bytes.toString("latin1") : "";
      const result = rewrite(text, file);
      return [file, result === text ? bytes : Buffer.from(result, "latin1")];
    }),
  );
}

/** A template does not tell which of its lines made an object, but it mostly has one that names the kind. */
function placeIn({ sources }: Chart, { body, origin = "" }: Rendered): Place | undefined {
  const source = sources?.get(origin);
  if (source === undefined) return undefined;
  const text = source.bytes.toString();
  const [at = 0, second] = [...text.matchAll(/^kind: *["']?(\w+)/gm)].flatMap((found) =>
    found[1] === body.kind ? found.index : [],
  );
  return { file: source.file, line: second === undefined ? text.slice(0, at).split("\n").length : 1 };
}

function refuseEncryptedDefaults(files: Files, { sources }: Chart): void {
  for (const [path, bytes] of files) {
    const file = sources?.get(path)?.file ?? path;
    if (!/^(?:charts\/[^/]+\/)*values\.yaml$/.test(path) || !encryptedIn(new TextFile(file, new Blob(bytes)))) continue;
    const message = "A chart's own values.yaml cannot be encrypted. Move those values to a file in valuesFiles.";
    throw new Failure({ file, line: 1, message });
  }
}

export async function helmBuild(chart: Chart, release: Release, gathering: Gathering): Promise<HelmBuild> {
  const { name, namespace, includeCRDs } = release;
  const own = await unpacked(chart.files);
  const { files: values, piped } = valuesFiles(release.values);
  const sets = setFlags(release.sets ?? []);
  const given = new Map([...values, ...assignedValues(release.sets ?? [])]);
  const encrypted = release.values.filter(isOpened);
  refuseEncryptedDefaults(own, chart);
  if (encrypted.length > 0 && [...own.values()].some((bytes) => /\btpl\b/.test(String(bytes))))
    await Promise.all(encrypted.map((one) => one.vouch()));
  const traits = traitsOf(own, [...given.values()]);
  const cluster = traits.asksCluster ? await gathering.capabilities() : undefined;
  const kubeVersion = release.kubeVersion || cluster?.kubeVersion;
  const definitions = [...own].filter(([file]) => cluster && includeCRDs && file.startsWith("crds/"));
  const brought = definitions.flatMap(([, bytes]) => attempt([], () => objectsIn(bytes.toString())) ?? []);
  const apis = [
    ...(release.apiVersions ?? []),
    ...(cluster?.apiVersions ?? []),
    ...apisDefinedBy(brought.map(({ body }) => body)),
  ];
  // A stand-in need not fit the schema.
  const skipsSchema =
    release.skipSchemaValidation === true || hasUnsafeSchema(own) || encrypted.some(({ isDecrypted }) => !isDecrypted);
  const args = [
    ...["template", "--skip-tests"],
    ...(namespace ? [`--namespace=${namespace}`] : []),
    ...(includeCRDs ? ["--include-crds"] : []),
    ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
    ...(skipsSchema ? ["--skip-schema-validation"] : []),
    ...[...values.keys()].map((file) => `--values=${file === piped ? "-" : file}`),
    ...sets.flags,
  ];
  const templates = once(() =>
    cluster ? rewritten(own, (text, file) => (isTemplate(file) ? askingCluster(text) : text)) : own,
  );

  async function output({ salt, isThorough, isUpgrade, apis: more = [] }: Variant): Promise<string> {
    const steady = (text: string, file: string): string =>
      salt !== undefined && (isThorough || isTemplate(file)) ? steadyTemplate(text, salt, file) : text;
    const [inChart, files] = [rewritten(templates(), steady), rewritten(new Map([...values, ...sets.files]), steady)];
    if (salt !== undefined) inChart.set("templates/_shardgate.tpl", Buffer.from(steadyHelpers(salt)));
    const input = files.get(piped ?? "")?.toString();
    files.delete(piped ?? "");
    for (const [file, bytes] of await repacked(inChart)) files.set(`chart/${file}`, bytes);
    const served = distinct([...apis, ...more]).flatMap((api) => (cluster ? [api, ON_CLUSTER + api] : api));
    const flags = [...served.map((api) => `--api-versions=${api}`), ...(isUpgrade ? ["--is-upgrade"] : [])];
    const invocation = { args: [...args, ...flags, "--", name, "./chart"], files, input };
    try {
      return (await gathering.sources.programs.run({ program: "helm", ...invocation })).output;
    } catch (error) {
      const isSensitive = release.hasSecrets === true || encrypted.length > 0;
      if (!(error instanceof Refusal) || !(isSensitive || mayMakeSecret([...own.values(), ...given.values()])))
        throw error;
      throw censorHelm(messageOf(error), own, given);
    }
  }

  const description = attempt([], () => documentOf(descriptionIn(own)));
  const chartName = digText(description, "name") ?? "";
  const originOf = (text: string): string | undefined =>
    /^---\n# Source: (?:(?=crds\/)(?!crds\/(?:crds|templates|charts)\/)|[^/\n]+\/)(.*)/.exec(text)?.[1];
  const inputsWith = (files: Iterable<readonly [string, Buffer]>): string =>
    hashOfInput(
      new Map([...files, ...sets.files, ...[...chart.files].map(([file, bytes]) => [`chart/${file}`, bytes] as const)]),
      [name, args, apis, cluster !== undefined],
    );
  if (encrypted.length > 0) {
    const plain = release.values.map((one) => (isOpened(one) ? Buffer.from(one.file) : bytesOf(one)));
    gathering.decryption.noteChart(inputsWith(plain.map((bytes, i) => [String(i), bytes])));
  }
  return {
    inputs: inputsWith(values),
    title: `The chart ${chartName}`,
    chartName,
    traits,
    apis: cluster && apis,
    texts: async (variant) => (await output(variant)).split(SOURCE).map((text) => ({ text, origin: originOf(text) })),
    run: async (variant) => {
      const whole = await output(variant);
      const origins = whole
        .split(SOURCE)
        .flatMap((text) => Array<string | undefined>(text.split("\n").length - 1).fill(originOf(text)));
      return objectsIn(whole).map(({ body, place }) => ({ body, origin: origins[(place.line ?? 1) - 1] }));
    },
    placeOf: (object) => placeIn(chart, object),
  };
}

/** Helm has the function at hand, and Node has not. */
export async function bcrypt(password: string, programs: Programs): Promise<string> {
  const files = new Map([
    [`chart/${CHART_FILE}`, Buffer.from("{apiVersion: v2, name: hash, version: 1.0.0}")],
    ["chart/templates/hash.yaml", Buffer.from("hash: {{ b64dec .Values.password | bcrypt }}")],
  ]);
  const input = JSON.stringify({ password: Buffer.from(password, "latin1").toString("base64") });
  const args = ["template", "--values=-", "./chart"];
  const { output } = await programs.run({ program: "helm", args, files, input, mayQuoteSecrets: true });
  return /^hash: (.*)/m.exec(output)?.[1] ?? "";
}
