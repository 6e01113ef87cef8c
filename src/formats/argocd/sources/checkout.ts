import { Failure, NoCredentials, problemsOf } from "../../../errors/problem.js";
import { Blob } from "../../../git/blobs.js";
import type { Reader } from "../../../git/reader.js";
import { pathsBelow } from "../../../git/paths.js";
import { TextFile } from "../../../git/text.js";
import { below } from "../../../gitops/folders.js";
import type { Files } from "../../../process/programs.js";
import { within } from "../../../renderers/build.js";
import type { Gathering } from "../../../renderers/remotes.js";
import type { AppSource } from "../application.js";
import type { Scope } from "../scope.js";

/** It stands for the merge's commit, which would otherwise change every hash. */
const UNKNOWN_COMMIT = "0".repeat(40);

export type FileReader = Pick<Reader, "file" | "below">;

/** A repository or a chart at the revision that a source names. */
export interface Checkout<R extends FileReader = Reader> {
  readonly reader: R;
  /** The folder of the repository that the reader starts at. */
  readonly top: string;
  readonly revision: string;
  /** Its address, unless it is the snapshot that is being planned. */
  readonly outside?: string;
}

type Address = Pick<AppSource, "repoURL" | "targetRevision" | "tagPrefix" | "path" | "chart">;

/** Whether a source reads the snapshot, and so sees the merge. */
export function isLocal({ repoURL, targetRevision, path, chart }: Address, scope: Scope): boolean {
  const isInSnapshot = path === "" || scope.inSnapshot(within("", path) ?? scope.origin.folder) !== undefined;
  return chart === "" && scope.isNamedBy(repoURL) && scope.seesMerges(targetRevision) && isInSnapshot;
}

export function localCheckout(reader: Reader, scope: Scope): Checkout {
  return { reader, top: scope.origin.folder, revision: UNKNOWN_COMMIT };
}

/** Argo CD takes 1.2 for a version, and so for the name of a tag. */
function isRange(revision: string): boolean {
  return /[*^~<>=|, ]|^v?\d+(?:\.\d+)?\.[xX]\b/.test(revision);
}

/** Fetches what a source names outside the snapshot. Each method gives undefined where that is out of reach. */
export class Fetcher {
  constructor(
    private readonly gathering: Gathering,
    private readonly remarks: string[],
  ) {}

  async repository({
    repoURL,
    targetRevision,
    tagPrefix,
  }: Omit<Address, "path" | "chart">): Promise<Checkout | undefined> {
    if (repoURL.startsWith("oci://")) return this.artifact(repoURL, targetRevision);
    const ref = isRange(targetRevision)
      ? await this.newestTag(repoURL, targetRevision, tagPrefix)
      : tagPrefix + (targetRevision || "HEAD");
    const fetched = ref === undefined ? undefined : await this.gathering.repository({ url: repoURL }, ref);
    return fetched && { reader: fetched.reader, top: "", revision: fetched.commit, outside: repoURL };
  }

  async chart({
    repoURL,
    chart,
    targetRevision,
  }: Address): Promise<(Checkout<FileReader> & { files: Files }) | undefined> {
    // Argo CD writes a registry's address with no scheme.
    const repository = repoURL.includes("://") ? repoURL : `oci://${repoURL}`;
    const fetched = await this.gathering.chart({ repository, chart, version: targetRevision || undefined });
    if (fetched === undefined) return undefined;
    const { files, version } = fetched;
    this.noteChoice(`The chart ${chart}`, targetRevision || "*", version);
    const file = (path: string): Promise<TextFile | undefined> => {
      const bytes = files.get(path);
      return Promise.resolve(bytes && new TextFile(path, new Blob(bytes)));
    };
    const reader = { file, below: (folder: string) => pathsBelow([...files.keys()].sort(), folder) };
    return { reader, files, top: "", revision: version, outside: `the chart ${chart}` };
  }

  private async artifact(url: string, revision: string): Promise<Checkout | undefined> {
    const field = revision.startsWith("sha256:") ? "digest" : isRange(revision) ? "semver" : "tag";
    const fetched = await this.gathering.artifact({ url, [field]: revision });
    if (fetched && field === "semver") this.noteChoice(url, revision, fetched.version);
    return fetched && { reader: fetched.reader, top: "", revision: fetched.digest, outside: url };
  }

  private async newestTag(url: string, range: string, prefix: string): Promise<string | undefined> {
    const tag = await (prefix === ""
      ? this.gathering.newestTag({ url }, range)
      : this.newestWithPrefix(url, range, prefix));
    if (tag !== undefined) this.noteChoice(url, range, tag);
    return tag && `refs/tags/${tag}`;
  }

  private async newestWithPrefix(url: string, range: string, prefix: string): Promise<string | undefined> {
    // This tells whether the repository is in reach, and notes it if not.
    if ((await this.gathering.repository({ url }, "HEAD")) === undefined) return undefined;
    const { newestOf } = await import("../../../renderers/registries/versions.js");
    const tags = (await this.gathering.sources.git.tags({ url })).filter((tag) => tag.startsWith(prefix));
    const version = newestOf(
      tags.map((tag) => tag.slice(prefix.length)),
      range,
    );
    if (version !== undefined) return prefix + version;
    throw new Failure(`${url} has no tag ${prefix}… in the range ${range}. Push one, or correct the range.`);
  }

  private noteChoice(what: string, range: string, version: string): void {
    if (range.replace(/^v/, "") !== version.replace(/^v/, ""))
      this.remarks.push(`${what} at ${range} is now ${version}.`);
  }
}

/** The reader's name for a path that starts at `folder`, which is one of the reader's own. */
export function pathIn({ top }: Checkout<FileReader>, folder: string, reference: string): string {
  const path = reference.startsWith("/")
    ? within("", reference.slice(1))
    : within(`${top || "."}/${folder}`, reference);
  if (path === undefined) throw new Failure(`${reference} leads out of the repository. Correct the path.`);
  const inside = below(top, path);
  if (inside !== undefined) return inside;
  throw new Failure(`${reference} lies outside ${top}/, which is all that is read. Give --repo a folder above both.`);
}

/** Another repository's files are no places in this one, so errors name them in words. */
export async function reading<T>({ outside }: Checkout<FileReader>, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (outside === undefined || !(error instanceof Failure) || error instanceof NoCredentials) throw error;
    throw new Failure(
      problemsOf(error).map(({ file, message }) => ({
        message: `In ${file ? `${file} of ` : ""}${outside}: ${message}`,
      })),
    );
  }
}
