import { isDefined, once } from "../data/collections.js";
import { Failure, type Problem } from "../errors/problem.js";
import { ownTurn } from "../process/turns.js";
import type { Blobs } from "./blobs.js";
import { differences, type Listing, type Paths } from "./listing.js";
import { pathsBelow } from "./paths.js";
import { TextFile } from "./text.js";

/** The repository at one commit. Files are read on demand. */
export class Snapshot {
  constructor(
    readonly blobs: Blobs,
    readonly listing: Listing,
    /** Set where this is another snapshot with other contents for some files. */
    readonly origin?: { readonly snapshot: Snapshot; readonly edits: ReadonlyMap<string, string> },
  ) {}

  /** Quicker than listing a tree. Undefined where links could be stale. */
  edited(edits: ReadonlyMap<string, string>): Snapshot | undefined {
    if (this.listing.hasLinks) return undefined;
    const own = this.listing.ids;
    const ids: Paths = {
      get: (file) => edits.get(file) ?? own.get(file),
      has: (file) => own.has(file),
      keys: () => own.keys(),
    };
    return new Snapshot(this.blobs, { ...this.listing, ids }, { snapshot: this, edits });
  }

  /** A copy that has `files` as `other` has them, and lacks those that it lacks. */
  withFilesOf(other: Snapshot, files: readonly string[]): Snapshot {
    const ids = new Map<string, string>();
    for (const file of [...this.files, ...files]) {
      const id = (files.includes(file) ? other : this).listing.ids.get(file);
      if (id !== undefined) ids.set(file, id);
    }
    return new Snapshot(this.blobs, { ...this.listing, ids });
  }

  get files(): Iterable<string> {
    return this.listing.ids.keys();
  }

  /** Links and submodules at or below `path` that are not read. */
  refusals(path: string): Problem[] {
    return this.allRefusals().filter(({ file }) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`));
  }

  allRefusals(): { file: string; message: string }[] {
    return [...this.listing.refused].map(([file, message]) => ({ file, message }));
  }

  /** The paths at which the two snapshots differ. */
  differences(other: Snapshot): string[] {
    const edits = [this.editsSince(other), other.editsSince(this)].find(isDefined);
    return edits
      ? [...edits.keys()].filter((file) => this.idOf(file) !== other.idOf(file)).sort()
      : differences(this.listing, other.listing);
  }

  hasSameRefusals(other: Snapshot): boolean {
    return differences(this.listing, other.listing, ["refused"]).length === 0;
  }

  async read(file: string): Promise<TextFile | undefined> {
    const id = this.idOf(file);
    if (id === undefined) return undefined;
    await this.blobs.load([id]);
    // All who waited for one batch would otherwise parse and render in one stretch.
    await ownTurn();
    return new TextFile(file, this.blobs.get(id));
  }

  /** The files below `folder`, in order. */
  below(folder: string): string[] {
    return pathsBelow(this.sortedFiles(), folder);
  }

  /** Git's id of the file's content. */
  idOf(file: string): string | undefined {
    const id = this.listing.ids.get(file);
    const refusals = id === undefined ? this.refusals(file) : [];
    if (refusals.length > 0) throw new Failure(refusals);
    return id;
  }

  private editsSince({ listing }: Snapshot): ReadonlyMap<string, string> | undefined {
    return this.origin?.snapshot.listing === listing ? this.origin.edits : undefined;
  }

  private readonly sortedFiles = once(() => [...this.files].sort());
}
