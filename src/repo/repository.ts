import { setImmediate as nextTurn } from "node:timers/promises";
import { remember } from "../common/collections.js";
import { Blobs } from "./blobs.js";
import type { Git } from "./git.js";
import { History } from "./history.js";
import { editsBetween, list, type Listing } from "./listing.js";
import { isDocument, isUnderRoot, Snapshot } from "./snapshot.js";
import { TextFile } from "./text.js";

/** An overlay, a chart or a module can read a file of any type. */
const BUILD_FILE = /(?:^|[/\0])(?:kustomization\.ya?ml|Kustomization|Chart\.yaml)\0|\.(?:tf|tofu)(?:\.json)?\0/;

/** A Git repository in the app-interface format. Its snapshots share blobs, and so share parsing. */
export class Repository {
  readonly history: History;
  private readonly blobs: Blobs;
  private readonly listings = new Map<string, Promise<Listing>>();
  private readonly snapshots = new Map<string, Promise<Snapshot>>();

  constructor(readonly git: Git) {
    this.history = new History(git);
    this.blobs = new Blobs(git);
  }

  snapshot(tree: string): Promise<Snapshot> {
    return remember(this.snapshots, tree, async () => {
      const [first] = this.snapshots;
      const edits = first && (await editsBetween(this.git, first[0], tree));
      const edited = edits && (await (await first[1]).edited(edits));
      return edited ?? Snapshot.open(this.blobs, await this.listing(tree));
    });
  }

  /** Has Git start on the snapshots. Once this returns, Git needs nothing more from this process for a while. */
  async prepare(first: string, ...others: readonly string[]): Promise<void> {
    // Whoever asks for a snapshot gets its error.
    for (const tree of [first, ...others]) this.snapshot(tree).catch(() => undefined);
    await this.listing(first);
    await nextTurn();
  }

  /** False when no shard can depend on any of the `changed` files, which is known without opening a snapshot. */
  async mayMatter(changed: readonly string[], tree: string): Promise<boolean> {
    if (changed.some((file) => isUnderRoot(file) || isDocument(file) || BUILD_FILE.test(`${file}\0`))) return true;
    return changed.length > 0 && BUILD_FILE.test(await this.git.text(["ls-tree", "-r", "-z", "--name-only", tree]));
  }

  /** One file from anywhere in `tree`, without opening a snapshot. */
  async file(tree: string, file: string): Promise<TextFile | undefined> {
    const listing = await this.listings.get(tree);
    const id =
      listing?.hasLinks === false
        ? listing.ids.get(file)
        : await this.git.ask(["rev-parse", "--quiet", "--verify", `${tree}:./${file}`]);
    if (id === undefined) return undefined;
    await this.blobs.load([id]);
    return new TextFile(file, this.blobs.get(id));
  }

  private listing(tree: string): Promise<Listing> {
    return remember(this.listings, tree, () => list(this.git, this.blobs, tree));
  }
}
