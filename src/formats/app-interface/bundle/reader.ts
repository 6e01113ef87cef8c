import { posix } from "node:path";
import { remember } from "../../../data/collections.js";
import { type DataMap, isMap } from "../../../data/data.js";
import { attempt, Failure } from "../../../errors/problem.js";
import { checkShape, documentOf, problemAtSite, type Site } from "../../../git/document.js";
import { Reader } from "../../../git/reader.js";
import { isDocument } from "../../../git/paths.js";
import type { TextFile } from "../../../git/text.js";
import { SETTINGS_FILES } from "../../../settings/file.js";
import type { Bundle } from "./bundle.js";
import type { Kind, Reference } from "./kind.js";
import { outlineOf } from "./outline.js";

export interface DataFile<T = unknown> {
  readonly source: TextFile;
  /** The fields that shardgate uses, checked. */
  readonly value: T;
  /** The document as written. */
  readonly raw: DataMap;
}

/** The usual path, which needs no closer look. */
const PLAIN_PATH = /^(?:\/\w[\w.-]*)+$/;

function check<T>(source: TextFile, kind: Kind<T>): DataFile<T> {
  return source.read(kind, () => {
    const raw = documentOf(source);
    if (isMap(raw)) return { source, raw, value: checkShape(source, raw, kind.shape) };
    throw new Failure({ file: source.file, line: 1, message: "This file has no fields. Restore them." });
  });
}

export function failAt(site: Site, message: string): never {
  throw new Failure(problemAtSite(site, message));
}

/** Each file has one spelling, which is what lets selection find its referrers by their text. */
export function locate(root: "data" | "resources" | "the repository", address: string, site: Site): string {
  const under = (path: string): string => (root === "the repository" ? path.slice(1) : root + path);
  if (PLAIN_PATH.test(address)) return under(address);
  const plain = posix.normalize(`/${address}`);
  if (plain === address) return under(address.normalize());
  const message = `${address} is not a plain path. Write it from the top of ${root}, with no . or .. in it: ${plain}`;
  return failAt(site, message);
}

/** Whether a `directory` entry for `folder` takes a path below it: not if it is hidden, or shardgate's own. */
export function isListedIn(folder: string, file: string): boolean {
  if (folder !== "") return !file.includes("/.", folder.length);
  return !`/${file}`.includes("/.") && !file.startsWith("data/") && !SETTINGS_FILES.includes(file);
}

/** By `$ref`. Most are written in many files. */
const located = new Map<string, string>();

/** Reads data files by their kinds, and the resources that they name. */
export class DataReader extends Reader {
  /** Selection follows references through `kinds` alone, so a shard that read any other could miss a change. */
  constructor(
    readonly bundle: Bundle,
    private readonly kinds?: readonly Kind[],
    reads?: Reader["reads"],
  ) {
    super(bundle, reads);
  }

  /** A data file that is known to exist. */
  load<T>(file: string, kind: Kind<T>): DataFile<T> {
    this.reads.files.push(file);
    const source = this.bundle.data(file);
    if (source === undefined) throw new Error(`${file} is not a data file`);
    return check(source, this.declared(kind));
  }

  /** Of the files of a kind that a repository needs only once, such as its settings, the first counts. */
  first<T>(kind: Kind<T>): DataFile<T> | undefined {
    const [file] = this.bundle.ofSchema(kind.schema);
    return file === undefined ? undefined : this.load(file, kind);
  }

  /** Undefined for a file with a mistake, which is for its own shard to report. */
  loadIfValid<T>(file: string, kind: Kind<T>): DataFile<T> | undefined {
    return attempt([], () => this.load(file, kind));
  }

  /** The file that a `$ref` names. With `schema`, it must be of that type. */
  target({ $ref }: Reference, site: Site, schema?: string): TextFile {
    const file = remember(located, $ref, () => locate("data", $ref, site));
    this.reads.files.push(file);
    const source = this.bundle.data(file) ?? this.missing(file, site);
    const found = schema && outlineOf(source).schema;
    if (found === schema) return source;
    documentOf(source); // a file that does not parse has no schema: its own error says more
    const message = `${$ref} must have $schema ${schema}, but has ${found ?? "none"}. Refer to another file, or correct that one.`;
    return failAt(site, message);
  }

  follow<T>(reference: Reference, site: Site, kind: Kind<T>): DataFile<T> {
    return check(this.target(reference, site, kind.schema), this.declared(kind));
  }

  async resource(address: string, site: Site): Promise<TextFile> {
    const file = locate("resources", address, site);
    return (await this.file(file)) ?? this.missing(file, site);
  }

  /** The id of a resource's blob, which stands for its content without reading it. */
  resourceId(address: string, site: Site): string {
    const file = locate("resources", address, site);
    this.reads.files.push(file);
    return this.bundle.idOf(file) ?? this.missing(file, site);
  }

  /** The manifests of a folder: below `resources/` if it is there, or else from the repository's top. */
  async documentsBelow(address: string, site: Site): Promise<TextFile[]> {
    const usual = locate("resources", address, site).replace(/\/$/, "");
    const isUsual = this.below(usual).length > 0;
    const folder = isUsual ? usual : usual.slice("resources/".length);
    const refusals = folder === "" ? this.bundle.allRefusals().filter(({ file }) => isListedIn("", file)) : [];
    if (refusals.length > 0) throw new Failure(refusals);
    const files = this.below(folder).filter((file) => isDocument(file) && isListedIn(folder, file));
    if (files.length === 0) {
      const lack = isUsual ? `${usual}/ holds no` : `Neither ${usual}/ nor ${folder || "."}/ holds a`;
      failAt(site, `${lack} .yml, .yaml or .json file. Correct the path, or remove this entry.`);
    }
    return this.bundle.readAll(files);
  }

  private declared<T>(kind: Kind<T>): Kind<T> {
    if (this.kinds?.includes(kind) === false) throw new Error(`${kind.schema} is missing from the integration's reads`);
    return kind;
  }

  private missing(file: string, site: Site): never {
    return failAt(site, `${file} does not exist. Add the file, or correct the path.`);
  }
}

/** What `read` makes of each file of a kind. Files with mistakes are left out. */
export function readEach<T, R>(
  bundle: Bundle,
  kind: Kind<T>,
  read: (reader: DataReader, file: DataFile<T>) => R | R[],
): R[] {
  const reader = new DataReader(bundle);
  return bundle.ofSchema(kind.schema).flatMap((file) => attempt([], () => read(reader, reader.load(file, kind))) ?? []);
}
