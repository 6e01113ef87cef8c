import { posix } from "node:path";
import { groupBy, once, remember } from "../common/collections.js";
import { Failure, type Problem } from "../common/problem.js";
import type { Blobs } from "./blobs.js";
import type { Git } from "./git.js";
import { mentionKey, nameOf, outlineOf } from "./outline.js";
import { TextFile } from "./text.js";

const ROOTS = ["data", "resources"];
const DOCUMENT = /\.(?:ya?ml|json)$/i;
const MOST_LINK_HOPS = 8;

/** Whether the file lies under `data/` or `resources/`. */
export function isUnderRoot(file: string): boolean {
  return ROOTS.some((root) => file === root || file.startsWith(`${root}/`));
}

/** A YAML or JSON file that is not hidden. */
export function isDocument(file: string): boolean {
  return DOCUMENT.test(file) && file[file.lastIndexOf("/") + 1] !== ".";
}

export function isDataFile(file: string): boolean {
  return file.startsWith("data/") && isDocument(file);
}

/** How data files spell a file under a root: `data/shop/prod.yml` is `/shop/prod.yml`. */
export function addressOf(file: string): string {
  return file.slice(file.indexOf("/"));
}

/** From the repository's top, as an overlay or a module is named, and from its root where it has one. */
function spellingsOf(file: string): string[] {
  return isUnderRoot(file) ? [`/${file}`, addressOf(file)] : [`/${file}`];
}

interface Listing {
  /** Blob ids by path. */
  readonly ids: Map<string, string>;
  /** Paths that exist but are not read, with the reason. */
  readonly refused: Map<string, string>;
}

/** A link reads as its target, so that a change to the target is a change to the link. */
function followLinks({ ids, refused }: Listing, targets: ReadonlyMap<string, string>): void {
  for (const [link, first] of targets) {
    let target = first;
    for (let hops = 0; hops < MOST_LINK_HOPS; hops++) target = targets.get(target) ?? target;
    const isBelow = (file: string): boolean => file.startsWith(`${target}/`);
    const id = targets.has(target) ? undefined : ids.get(target);
    const below =
      id !== undefined || [...targets.keys()].some(isBelow) ? [] : [...ids].filter(([file]) => isBelow(file));
    if (id !== undefined) ids.set(link, id);
    else if (below.length > 0) for (const [file, blob] of below) ids.set(link + file.slice(target.length), blob);
    else refused.set(link, "This link does not lead to plain files in the repository. Put a copy in its place.");
  }
}

async function list(git: Git, blobs: Blobs, tree: string): Promise<Listing> {
  const listing: Listing = { ids: new Map(), refused: new Map() };
  const links = new Map<string, string>();
  for (const entry of (await git.text(["ls-tree", "-r", "-z", tree])).normalize().split("\0")) {
    const tab = entry.indexOf("\t");
    const [file, id] = [entry.slice(tab + 1), entry.slice("100644 blob ".length, tab)];
    if (entry.startsWith("100")) listing.ids.set(file, id);
    else if (entry.startsWith("120")) links.set(file, id);
    else if (entry !== "") listing.refused.set(file, "Submodules are not read. Put a copy of its files in its place.");
  }
  await blobs.load(links.values());
  const targetOf = (link: string, id: string): string => {
    const target = blobs.get(id).bytes.toString().normalize();
    return posix.isAbsolute(target) ? target : posix.join(posix.dirname(link), target).replace(/\/$/, "");
  };
  followLinks(listing, new Map([...links].map(([link, id]) => [link, targetOf(link, id)])));
  return listing;
}

/** The repository at one commit. Data files are in memory, unparsed; all others are read on demand. */
export class Snapshot {
  private readonly namesBySchema = new Map<string, ReadonlyMap<string | undefined, readonly string[]>>();

  private constructor(
    private readonly blobs: Blobs,
    private readonly listing: Listing,
    readonly dataFiles: readonly string[],
  ) {}

  static async open(git: Git, blobs: Blobs, tree: string): Promise<Snapshot> {
    const listing = await list(git, blobs, tree);
    const dataFiles = [...listing.ids.keys()].filter(isDataFile);
    await blobs.load(dataFiles.map((file) => listing.ids.get(file) ?? ""));
    return new Snapshot(blobs, listing, dataFiles);
  }

  get files(): Iterable<string> {
    return this.listing.ids.keys();
  }

  /** Links and submodules at or below `path` that are not read. */
  refusals(path: string): Problem[] {
    return [...this.listing.refused]
      .filter(([file]) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`))
      .map(([file, message]) => ({ file, message }));
  }

  /** The paths at which the two snapshots differ. */
  differences(other: Snapshot): string[] {
    const differing = new Set<string>();
    for (const part of ["ids", "refused"] as const) {
      const [mine, theirs] = [this.listing[part], other.listing[part]];
      for (const [file, value] of mine) if (theirs.get(file) !== value) differing.add(file);
      for (const file of theirs.keys()) if (!mine.has(file)) differing.add(file);
    }
    return [...differing].sort();
  }

  data(file: string): TextFile | undefined {
    const id = isDataFile(file) ? this.idOf(file) : undefined;
    return id === undefined ? undefined : new TextFile(file, this.blobs.get(id));
  }

  async read(file: string): Promise<TextFile | undefined> {
    const id = this.idOf(file);
    if (id === undefined) return undefined;
    await this.blobs.load([id]);
    return new TextFile(file, this.blobs.get(id));
  }

  /** The files below `folder`, in order. */
  below(folder: string): string[] {
    const files = this.sortedFiles();
    if (folder === "") return files;
    const firstFrom = (bound: string): number => {
      let [low, high] = [0, files.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((files[middle] ?? "") < bound) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return files.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`)); // "0" follows "/"
  }

  schemaOf(file: string): string | undefined {
    const id = isDataFile(file) ? this.listing.ids.get(file) : undefined;
    return id === undefined ? undefined : outlineOf(new TextFile(file, this.blobs.get(id))).schema;
  }

  ofSchema(schema: string): readonly string[] {
    return this.filesBySchema().get(schema) ?? [];
  }

  named(schema: string, name: string): readonly string[] {
    const index = remember(this.namesBySchema, schema, () =>
      groupBy(this.ofSchema(schema), (file) => {
        const source = this.data(file);
        return source && nameOf(source);
      }),
    );
    return index.get(name) ?? [];
  }

  /** The data files that could name `file`, or a folder above it. There may be a few too many, never too few. */
  referrers(file: string): string[] {
    const keys = new Set(["/"]);
    for (const address of spellingsOf(file)) {
      for (const { index } of address.matchAll(/(?<=.)(?:\/|$)/g)) keys.add(mentionKey(address.slice(0, index)));
    }
    return [...keys].flatMap((key) => this.filesByMention().get(key) ?? []);
  }

  /** Git's id of the file's content. */
  idOf(file: string): string | undefined {
    const id = this.listing.ids.get(file);
    const refusals = id === undefined ? this.refusals(file) : [];
    if (refusals.length > 0) throw new Failure(refusals);
    return id;
  }

  private readonly sortedFiles = once(() => [...this.files].sort());

  private readonly filesBySchema = once(() => groupBy(this.dataFiles, (file) => this.schemaOf(file)));

  private readonly filesByMention = once(() => {
    const index = new Map<string, string[]>();
    for (const file of this.dataFiles) {
      const source = this.data(file);
      for (const key of source ? outlineOf(source).mentions : []) remember(index, key, (): string[] => []).push(file);
    }
    return index;
  });
}
