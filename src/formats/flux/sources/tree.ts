import { posix } from "node:path";
import { isDefined, remember, sortedBy } from "../../../data/collections.js";
import { Failure, formatPlace, NoCredentials, type Place, type Problem } from "../../../errors/problem.js";
import type { Paths } from "../../../git/listing.js";
import { Reader } from "../../../git/reader.js";
import { Snapshot } from "../../../git/snapshot.js";
import { TextFile } from "../../../git/text.js";
import { below } from "../../../gitops/folders.js";
import { folderOf } from "../../../renderers/build.js";
import { KUSTOMIZATION_FILES } from "../../../renderers/kustomize/kustomization.js";
import { Censored } from "../../../renderers/sops/quotes.js";
import { Unrenderable } from "../held.js";
import { IGNORE_FILE, ignoring } from "./sourceignore.js";

export function nameOf(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1);
}

/** From the top of a source, which Flux never leaves. */
export function cleanPath(path: string): string {
  return posix.join("/", path.normalize()).replace(/^\/|\/$/g, "");
}

interface Setting {
  /** What the snapshot's paths lack at their start. */
  readonly folder?: string;
  /** With the files that are ignored. */
  readonly whole?: Snapshot;
  /** Where this repository has a file, if it does. */
  readonly originOf: (file: string) => string | undefined;
}

/** The files that a source hands to the controllers. */
export class Tree {
  private constructor(
    readonly snapshot: Snapshot,
    private readonly setting: Setting,
  ) {}

  /** Its kustomizations are read ahead, so that they can be followed with no waiting. */
  static async of(snapshot: Snapshot, setting: Setting): Promise<Tree> {
    const tree = new Tree(snapshot, setting);
    await tree.load([...snapshot.files].filter((file) => KUSTOMIZATION_FILES.includes(nameOf(file))));
    return tree;
  }

  get reader(): Reader {
    return new Reader(this.snapshot);
  }

  get folder(): string {
    return this.setting.folder ?? "";
  }

  /** The snapshot's path for one in a manifest. */
  locate(written: string): string {
    const path = below(this.folder, cleanPath(written));
    if (path !== undefined) return path;
    throw new Unrenderable(
      `${written} lies outside ${this.folder}/, the folder that is read. Name a higher one with --repo.`,
    );
  }

  idOf(file: string): string | undefined {
    return this.snapshot.listing.ids.get(file);
  }

  has(path: string): boolean {
    return path === "" || this.idOf(path) !== undefined || this.snapshot.below(path).length > 0;
  }

  /** What to say of a path that it does not have. */
  absence(path: string): string {
    const { whole } = this.setting;
    const [refusal] = this.snapshot.refusals(path);
    if (refusal) return `${path}: ${refusal.message}`;
    return whole && (whole.listing.ids.has(path) || whole.below(path).length > 0)
      ? `${path} is left out of the source, by ${IGNORE_FILE}, \`ignore\` or Flux's defaults. Include it there.`
      : `${path} does not exist in the source. Add it, or correct the path.`;
  }

  load(files: readonly string[]): Promise<void> {
    return this.snapshot.blobs.load(files.map((file) => this.idOf(file)).filter(isDefined));
  }

  /** One that has been loaded. */
  file(file: string): TextFile {
    return new TextFile(file, this.snapshot.blobs.get(this.idOf(file) ?? ""));
  }

  originOf(file: string): string | undefined {
    return this.setting.originOf(file);
  }

  /** The same place in this repository. Undefined for a file from elsewhere. */
  placeOf({ file = "", line }: Place): Place | undefined {
    const origin = this.idOf(file) === undefined ? undefined : this.originOf(file);
    return origin === undefined ? undefined : { file: origin, line };
  }

  /** A problem of one of its files, in the terms of this repository. */
  inHome({ message, ...place }: Problem): Problem {
    const own = this.placeOf(place);
    if (own || this.idOf(place.file ?? "") === undefined) return { ...own, message };
    return { message: `In ${formatPlace(place)} of its source: ${message}` };
  }

  rethrow(error: unknown): never {
    if (!(error instanceof Failure) || error instanceof NoCredentials) throw error;
    const problems = error.problems.map((problem) => this.inHome(problem));
    throw error instanceof Censored ? new Censored(problems) : new Failure(problems);
  }
}

interface Checkout {
  /** Set for this repository: the folder of it that the snapshot has. */
  readonly folder?: string;
  readonly ignore?: string | null;
  readonly sparseCheckout?: readonly string[];
}

async function checkOut(whole: Snapshot, { folder, ignore, sparseCheckout = [] }: Checkout): Promise<Tree> {
  const fromTop = (file: string): string => (folder ? posix.join(folder, file) : file);
  const wanted = sparseCheckout.map(cleanPath);
  const isWanted = (file: string): boolean =>
    wanted.length === 0 || wanted.some((start) => fromTop(file).startsWith(start));
  const names = [...whole.files].filter((file) => nameOf(file) === IGNORE_FILE && isWanted(file));
  const files = await Promise.all(sortedBy(names, folderOf).map((file) => whole.read(file)));
  const isIgnored = ignoring([
    ...files.filter(isDefined).map(({ file, text }) => ({ folder: folderOf(fromTop(file)), text })),
    { folder: "", text: ignore ?? "" },
  ]);
  const kept = (paths: Paths): Map<string, string> => {
    const files = [...paths.keys()].filter((file) => isWanted(file) && !isIgnored(fromTop(file)));
    return new Map(files.map((file) => [file, paths.get(file) ?? ""]));
  };
  const { ids, refused, hasLinks } = whole.listing;
  const snapshot = new Snapshot(whole.blobs, { ids: kept(ids), refused: kept(refused), hasLinks });
  return Tree.of(snapshot, { folder, whole, originOf: (file) => (folder === undefined ? undefined : file) });
}

const checkouts = new WeakMap<Snapshot, Map<string, Promise<Tree>>>();

/** What the source-controller keeps of a snapshot. */
export function treeOf(whole: Snapshot, { folder, ignore, sparseCheckout = [] }: Checkout): Promise<Tree> {
  const trees = remember(checkouts, whole, () => new Map<string, Promise<Tree>>());
  const key = JSON.stringify([folder, ignore, sparseCheckout]);
  return remember(trees, key, () => checkOut(whole, { folder, ignore, sparseCheckout }));
}

/** What a source holds. */
export interface Contents {
  /** Undefined where something was not fetched. The intake then has its address. */
  readonly tree?: Tree;
  /** Where only some of it was, that. */
  readonly part?: Tree;
  /** Whether it reports each commit of this repository's default branch. */
  readonly followsMerges: boolean;
  /** The commit or the digest of what was fetched, in hex digits. */
  readonly revision?: string;
}
