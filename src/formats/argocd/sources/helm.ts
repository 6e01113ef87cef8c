import { distinctBy, sortedBy } from "../../../data/collections.js";
import { mapping } from "../../../data/shapes.js";
import { Failure, messageOf, problemsOf } from "../../../errors/problem.js";
import { Blob } from "../../../git/blobs.js";
import { checkShape } from "../../../git/document.js";
import { TextFile } from "../../../git/text.js";
import { DIALECTS, fixedFolderOf, globMatcher, isGlob } from "../../../gitops/globs.js";
import type { Chart } from "../../../renderers/helm/chart.js";
import { type HelmBuild, helmBuild } from "../../../renderers/helm/helm.js";
import type { Assignment, Values } from "../../../renderers/helm/values.js";
import type { Gathering } from "../../../renderers/remotes.js";
import { parseYaml } from "../../../yaml/yaml.js";
import type { Application, AppSource, HelmOptions } from "../application.js";
import { type Checkout, type FileReader, pathIn, reading } from "./checkout.js";
import type { Located } from "./locate.js";
import { Unrenderable } from "./unrenderable.js";
import type { Expand } from "./variables.js";

const SCHEME = /^([a-z][\w+.-]*):\/\//i;

/** What the paths in a source's Helm options start from. */
export interface Lookup {
  readonly application: Application;
  /** Undefined where the chart is out of reach. */
  readonly own: Pick<Located<FileReader>, "checkout" | "folder"> | undefined;
  readonly expand: Expand;
  readonly open: (source: AppSource) => Promise<Checkout | undefined>;
}

interface Found {
  readonly checkout: Checkout<FileReader>;
  readonly path: string;
}

/** Where a values file lies. Undefined where that is out of reach. */
export async function find(reference: string, { application, own, expand, open }: Lookup): Promise<Found | undefined> {
  const [first = "", ...rest] = reference.split("/");
  const lender = application.sources.find(({ ref }) => ref !== "" && first === `$${ref}`);
  if (lender === undefined) return own && { ...own, path: pathIn(own.checkout, own.folder, expand(reference)) };
  if (lender.chart !== "") throw new Failure(`${first} names a chart, which cannot lend its files. Use a Git source.`);
  const checkout = await open(lender);
  return checkout && { checkout, path: pathIn(checkout, "", `/${expand(rest.join("/"))}`) };
}

/** A path, or those that a pattern matches, in the order of a walk through the folders. */
export function matching({ checkout, path }: Found): string[] {
  if (!isGlob(path)) return [path];
  const matches = checkout.reader.below(fixedFolderOf(path)).filter(globMatcher(path, DIALECTS.doublestar));
  return sortedBy(matches, (file) => file.replaceAll("/", "\0"));
}

interface ValuesFile {
  readonly source: TextFile;
  readonly checkout?: Checkout<FileReader>;
  readonly isMatched?: boolean;
}

/** Undefined where the reference is out of reach, and empty where it names no file. */
async function filesFor(reference: string, lookup: Lookup, gathering: Gathering): Promise<ValuesFile[] | undefined> {
  const [url, scheme] = [lookup.expand(reference), SCHEME.exec(lookup.expand(reference))?.[1]];
  if (scheme === "http" || scheme === "https") {
    const bytes = await gathering.download(url);
    return bytes && [{ source: new TextFile(url, new Blob(bytes)) }];
  }
  if (scheme !== undefined) throw new Unrenderable(`Its values come through the Helm plug-in for ${scheme}://.`);
  const found = await find(reference, lookup);
  if (found === undefined) return undefined;
  const { checkout, path } = found;
  const sources = await Promise.all(matching(found).map((file) => checkout.reader.file(file)));
  return sources.flatMap((source) => (source ? { source, checkout, isMatched: isGlob(path) } : []));
}

async function valuesIn({ source, checkout }: ValuesFile, { decryption }: Gathering): Promise<Values> {
  const read = async (): Promise<Values> => {
    const opened = await decryption.open(source, "values");
    if (opened) return opened;
    // Helm's own error would name its copy of the file.
    for (const { value } of source.yaml.documents) checkShape(source, value ?? {}, mapping);
    return { bytes: Buffer.from(source.text) };
  };
  return checkout ? reading(checkout, read) : read();
}

async function valueFiles(
  helm: HelmOptions,
  source: AppSource,
  lookup: Lookup,
  gathering: Gathering,
): Promise<Values[]> {
  const files: ValuesFile[] = [];
  for (const [i, reference] of helm.valueFiles.entries()) {
    const found = await filesFor(reference, lookup, gathering);
    if (found?.length === 0 && !helm.ignoreMissingValueFiles) {
      const message = `The values file ${reference} does not exist. Add it, or set ignoreMissingValueFiles.`;
      throw new Failure({ ...source.at("helm", "valueFiles", i), message });
    }
    files.push(...(found ?? []));
  }
  // A file counts once: where it is named, and else where a pattern first matches it.
  const idOf = ({ checkout, source: { file } }: ValuesFile): string => `${checkout?.outside ?? ""} ${file}`;
  const named = new Set(files.filter(({ isMatched }) => !isMatched).map(idOf));
  const kept = distinctBy(
    files.filter((file) => !file.isMatched || !named.has(idOf(file))),
    idOf,
  );
  return Promise.all(kept.map((file) => valuesIn(file, gathering)));
}

function inlineValues({ values, valuesObject }: HelmOptions, source: AppSource): Values[] {
  if (valuesObject) return [{ inline: valuesObject }];
  try {
    parseYaml(values);
  } catch (error) {
    const where = `line ${problemsOf(error)[0]?.line ?? 1} of helm.values`;
    throw new Failure({ ...source.at("helm", "values"), message: `At ${where}: ${messageOf(error)}` });
  }
  return values === "" ? [] : [{ bytes: Buffer.from(values) }];
}

/** Braces make a list. Anywhere else a comma is part of the value. */
function withEscapedCommas(value: string): string {
  return value.startsWith("{") && value.endsWith("}") ? value : value.replace(/(?<!\\),/g, "\\,");
}

async function assignments(
  helm: HelmOptions,
  source: AppSource,
  lookup: Lookup,
  gathering: Gathering,
): Promise<Assignment[]> {
  const sets = helm.parameters.map(({ name, value, forceString }): Assignment => {
    return { flag: forceString ? "set-string" : "set", path: name, value: withEscapedCommas(lookup.expand(value)) };
  });
  for (const [i, { name, path }] of helm.fileParameters.entries()) {
    const found = await filesFor(path, lookup, gathering);
    if (found === undefined) continue;
    const [file] = found;
    if (file === undefined)
      throw new Failure({
        ...source.at("helm", "fileParameters", i),
        message: `${path} does not exist. Add it, or correct the path.`,
      });
    sets.push({ flag: "set-file", path: name, value: file.source.blob.bytes });
  }
  return sets;
}

export async function chartBuild(
  chart: Chart,
  helm: HelmOptions,
  source: AppSource,
  lookup: Lookup,
  gathering: Gathering,
): Promise<HelmBuild> {
  const release = {
    ...helm,
    name: helm.releaseName || lookup.application.name,
    namespace: helm.namespace || lookup.application.namespace,
    values: [...(await valueFiles(helm, source, lookup, gathering)), ...inlineValues(helm, source)],
    sets: await assignments(helm, source, lookup, gathering),
    includeCRDs: !helm.skipCrds,
  };
  return helmBuild(chart, release, gathering);
}
