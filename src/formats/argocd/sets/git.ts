import { posix } from "node:path";
import { z } from "zod";
import { distinct, isDefined } from "../../../data/collections.js";
import { type DataMap, isMap } from "../../../data/data.js";
import { flag, list } from "../../../data/shapes.js";
import { Failure } from "../../../errors/problem.js";
import type { TextFile } from "../../../git/text.js";
import { below, isWithin } from "../../../gitops/folders.js";
import { DIALECTS, fixedFolderOf, globMatcher, isGlob } from "../../../gitops/globs.js";
import { folderOf, within } from "../../../renderers/build.js";
import { text } from "../application.js";
import type { Checkout } from "../sources/checkout.js";
import { yamlOf } from "../yaml.js";
import { flattened, normalized } from "./rows.js";
import type { Row } from "./templates.js";

const patterns = list(z.object({ path: z.string(), exclude: flag }));

export const gitShape = z
  .object({ repoURL: z.string().min(1), revision: text, directories: patterns, files: patterns, pathParamPrefix: text })
  .refine(({ directories, files }) => directories.length + files.length > 0, "must have directories or files.");
export type GitGenerator = z.infer<typeof gitShape>;

interface Syntax {
  readonly isGo: boolean;
  readonly newGitFileGlobbing: boolean;
}

/** The folders, from the repository's top, that hold all that a generator can match. */
export function foldersOf({ directories, files }: GitGenerator): string[] {
  const included = (directories.length > 0 ? directories : files).filter(({ exclude }) => !exclude);
  return distinct(included.map(({ path }) => fixedFolderOf(within("", path) ?? "")));
}

/** From the repository's top. */
function filesOf(generator: GitGenerator, { reader, top }: Checkout): string[] {
  const listed = foldersOf(generator).flatMap((fixed) => {
    const path = below(top, fixed) ?? "";
    reader.reads.folders.push(path);
    reader.reads.files.push(path);
    return reader.snapshot.listing.ids.has(path) ? path : reader.snapshot.below(path);
  });
  return distinct(listed).map((file) => posix.join(top, file));
}

/** Any `exclude` wins, wherever it stands. */
function chosen(
  paths: readonly string[],
  all: GitGenerator["files"],
  matcherFor: (pattern: string) => (path: string) => boolean,
): string[] {
  const matchers = (isExcluding: boolean): ((path: string) => boolean)[] =>
    all.filter(({ exclude }) => exclude === isExcluding).map(({ path }) => matcherFor(path));
  const [included, excluded] = [matchers(false), matchers(true)];
  return paths
    .filter((path) => included.some((matches) => matches(path)) && !excluded.some((matches) => matches(path)))
    .sort();
}

function pathParameters(folder: string, filename: string | undefined, prefix: string, isGo: boolean): Row {
  const [basename, segments] = [posix.basename(folder), folder.split("/")];
  const names = {
    basename,
    basenameNormalized: normalized(basename),
    ...(filename !== undefined && { filename, filenameNormalized: normalized(filename) }),
  };
  if (isGo) {
    const own = { path: { path: folder, ...names, segments } };
    return prefix === "" ? own : { [prefix]: own };
  }
  const key = prefix === "" ? "path" : `${prefix}.path`;
  const numbered = segments.map((segment, i): [string, string] => [`${key}[${i}]`, segment]);
  return { [key]: folder, ...flattened({ [key]: names }), ...Object.fromEntries(numbered) };
}

function directoryRows(generator: GitGenerator, checkout: Checkout, { isGo }: Syntax): Row[] {
  const folders = new Set<string>();
  for (const file of filesOf(generator, checkout))
    for (let folder = folderOf(file); folder !== "" && !folders.has(folder); folder = folderOf(folder))
      folders.add(folder);
  const visible = [...folders].filter((folder) => !`/${folder}`.includes("/."));
  return chosen(visible, generator.directories, (pattern) => globMatcher(pattern, DIALECTS.path)).map((folder) =>
    pathParameters(folder, undefined, generator.pathParamPrefix, isGo),
  );
}

function objectsIn(source: TextFile): DataMap[] {
  const { value = null, line = 1 } = yamlOf(source).documents.find((document) => document.value !== null) ?? {};
  const objects = (Array.isArray(value) ? value : [value]).map((item) => item ?? {});
  if (objects.every(isMap)) return objects;
  throw new Failure({
    file: source.file,
    line,
    message: "A generator reads this file, so it must hold a mapping or a list of them.",
  });
}

async function fileRows(
  generator: GitGenerator,
  checkout: Checkout,
  { isGo, newGitFileGlobbing }: Syntax,
): Promise<Row[]> {
  const matcherFor = (written: string): ((path: string) => boolean) => {
    const pattern = within("", written) ?? written;
    if (newGitFileGlobbing) return globMatcher(pattern, DIALECTS.doublestar);
    // To Git, a folder's name stands for all that is in it.
    return isGlob(pattern) ? globMatcher(pattern, DIALECTS.pathspec) : (path) => isWithin(path, pattern);
  };
  const files = chosen(filesOf(generator, checkout), generator.files, matcherFor);
  const sources = await Promise.all(files.map((file) => checkout.reader.file(below(checkout.top, file) ?? file)));
  return sources.filter(isDefined).flatMap((source) => {
    const file = posix.join(checkout.top, source.file);
    const parameters = pathParameters(posix.dirname(file), posix.basename(file), generator.pathParamPrefix, isGo);
    return objectsIn(source).map((object) => ({ ...(isGo ? object : flattened(object)), ...parameters }));
  });
}

export async function gitRows(generator: GitGenerator, checkout: Checkout, syntax: Syntax): Promise<Row[]> {
  return generator.directories.length > 0
    ? directoryRows(generator, checkout, syntax)
    : fileRows(generator, checkout, syntax);
}
