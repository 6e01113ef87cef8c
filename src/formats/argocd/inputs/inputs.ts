import { posix } from "node:path";
import { hashOf } from "../../../data/json.js";
import { Reader } from "../../../git/reader.js";
import type { Snapshot } from "../../../git/snapshot.js";
import { TextFile } from "../../../git/text.js";
import { folderOf, within } from "../../../renderers/build.js";
import { KUSTOMIZATION_FILES } from "../../../renderers/kustomize/kustomization.js";
import { importsIn, isBuildFile, referencesOf } from "./references.js";

/** All that some rendering could read in the snapshot, found by following references. No program runs. */
export class Inputs {
  /** What is read through it counts too. */
  readonly reader: Reader;
  /** The folders of the kustomizations among them. */
  readonly overlays = new Set<string>();
  private readonly followed = new Set<string>();

  constructor(readonly snapshot: Snapshot) {
    this.reader = new Reader(snapshot);
  }

  /** Those that exist. */
  get files(): string[] {
    return [...new Set(this.reader.reads.files)].filter((file) => this.snapshot.listing.ids.has(file));
  }

  /** A file that is added counts too, where it would have been read. */
  areAmong(changed: ReadonlySet<string>): boolean {
    return this.reader.readAmong(changed).length > 0;
  }

  addFile(file: string): void {
    this.reader.reads.files.push(file);
  }

  /** Adds those files below a folder that pass the test, and gives them. */
  addBelow(folder: string, isRead: (file: string) => boolean = () => true): string[] {
    this.reader.reads.folders.push(folder);
    const files = this.snapshot.below(folder).filter(isRead);
    for (const file of files) this.addFile(file);
    return files;
  }

  /** A file, or a folder's kustomization with all that it names. */
  async addPath(path: string): Promise<void> {
    this.addFile(path);
    if (this.snapshot.listing.ids.has(path)) return;
    for (const file of KUSTOMIZATION_FILES.map((name) => posix.join(path, name))) {
      this.addFile(file);
      if (await this.follow(file)) this.overlays.add(path);
    }
  }

  /** A whole folder, with all that its charts and kustomizations name. */
  async addFolder(folder: string): Promise<void> {
    if (!this.isNew(`${folder}/`)) return;
    this.addFile(folder);
    await Promise.all(
      this.addBelow(folder)
        .filter(isBuildFile)
        .map((file) => this.follow(file)),
    );
  }

  /** What a Jsonnet file imports, from its own folder or any of `libraries`. */
  async addImports(file: string, libraries: readonly string[]): Promise<void> {
    this.addFile(file);
    const source = await this.readOnce(file);
    for (const path of source ? importsIn(source) : [])
      for (const found of [folderOf(file), ...libraries].flatMap((folder) => within(folder, path) ?? []))
        await this.addImports(found, libraries);
  }

  /** False where there is no such file, or it has been followed already. */
  private async follow(file: string): Promise<boolean> {
    const source = await this.readOnce(file);
    if (source === undefined) return false;
    const { paths, folders } = referencesOf(source);
    await Promise.all([...paths.map((path) => this.addPath(path)), ...folders.map((folder) => this.addFolder(folder))]);
    return true;
  }

  private async readOnce(file: string): Promise<TextFile | undefined> {
    const { blobs, listing } = this.snapshot;
    const id = listing.ids.get(file);
    if (id === undefined || !this.isNew(file)) return undefined;
    await blobs.load([id]);
    return new TextFile(file, blobs.get(id));
  }

  private isNew(path: string): boolean {
    return !this.followed.has(path) && Boolean(this.followed.add(path));
  }
}

export function digestOf({ listing }: Snapshot, files: readonly string[]): string {
  return hashOf(files.toSorted().map((file) => [file, listing.ids.get(file)]));
}
