import { distinct, isDefined, once, remember } from "../../../data/collections.js";
import type { Data } from "../../../data/data.js";
import { attempt } from "../../../errors/problem.js";
import type { Blob } from "../../../git/blobs.js";
import { documentOf } from "../../../git/document.js";
import { isDataFile } from "../../../git/paths.js";
import { Snapshot } from "../../../git/snapshot.js";
import { TextFile } from "../../../git/text.js";
import { SETTINGS_FILES } from "../../../settings/file.js";
import { Corpus } from "./corpus.js";
import { DataIndex } from "./data-index.js";
import { isUnderRoot } from "./layout.js";
import { mayHold, mentionKey, mentionsOf, nameOf, outlineOf } from "./outline.js";

/** How data files spell a file under a root: `data/shop/prod.yml` is `/shop/prod.yml`. */
export function addressOf(file: string): string {
  return file.slice(file.indexOf("/"));
}

/** From the repository's top, as an overlay or a module is named, and from its root where it has one. */
function spellingsOf(file: string): string[] {
  return isUnderRoot(file) ? [`/${file}`, addressOf(file)] : [`/${file}`];
}

const opening = new WeakMap<Snapshot, Promise<Bundle>>();
const opened = new WeakMap<Snapshot, Bundle>();

/** A snapshot with its data files in memory, unparsed, and the means to search them. */
export class Bundle extends Snapshot {
  private constructor(
    { blobs, listing, origin }: Snapshot,
    private readonly index: DataIndex,
    readonly settingsFile: TextFile | undefined,
  ) {
    super(blobs, listing, origin);
  }

  static open(snapshot: Snapshot): Promise<Bundle> {
    return remember(opening, snapshot, async () => {
      const { blobs, listing, origin } = snapshot;
      const earlier = origin && (await Bundle.open(origin.snapshot));
      const fresh = [...(origin?.edits ?? listing.ids).keys()].filter(isDataFile);
      const settings = SETTINGS_FILES.filter((file) => listing.ids.has(file));
      const idOf = (file: string): string => listing.ids.get(file) ?? "";
      const ids = fresh.map(idOf);
      await blobs.load([...ids, ...settings.map(idOf)]);
      const corpus = once(() => new Corpus(ids.map((id) => blobs.get(id))));
      const blobOf = (file: string): Blob | undefined => {
        const id = isDataFile(file) ? listing.ids.get(file) : undefined;
        return id === undefined ? undefined : blobs.get(id);
      };
      const index = earlier?.index.with(new Set(fresh), blobOf) ?? new DataIndex(fresh, blobOf, corpus);
      const bundle = new Bundle(snapshot, index, settings.map((file) => new TextFile(file, blobs.get(idOf(file))))[0]);
      opened.set(snapshot, bundle).set(bundle, bundle);
      return bundle;
    });
  }

  static of(snapshot: Snapshot): Bundle {
    const bundle = opened.get(snapshot);
    if (bundle === undefined) throw new Error("the snapshot was not opened");
    return bundle;
  }

  get dataFiles(): readonly string[] {
    return this.index.files;
  }

  data(file: string): TextFile | undefined {
    const source = this.index.source(file);
    if (source === undefined && isDataFile(file)) this.idOf(file); // it throws for a link that is not read
    return source;
  }

  /** Asks Git at once for the resources that these data files name, since their shards are about to read them. */
  readAhead(files: readonly string[]): Promise<void> {
    const owners = files.filter((file) => this.mayHold(file, "path")).flatMap((file) => this.index.source(file) ?? []);
    const ids = distinct(owners.flatMap(mentionsOf)).map((mention) => this.listing.ids.get(`resources${mention}`));
    return this.blobs.load(ids.filter(isDefined));
  }

  /** Those of `files` that exist. */
  async readAll(files: readonly string[]): Promise<TextFile[]> {
    return (await Promise.all(files.map((file) => this.read(file)))).filter(isDefined);
  }

  schemaOf(file: string): string | undefined {
    const source = this.index.source(file);
    return source && outlineOf(source).schema;
  }

  nameOf(file: string): string | undefined {
    const source = this.index.source(file);
    return source && nameOf(source);
  }

  /** False only when the data file holds none of the words, which is known without parsing it. */
  mayHold(file: string, ...words: readonly string[]): boolean {
    const source = this.index.source(file);
    return source !== undefined && words.some((word) => mayHold(source, word));
  }

  /** A data file's document, unchecked. Undefined when it does not parse, which is for its shard to report. */
  peek(file: string): Data | undefined {
    const source = this.index.source(file);
    return source && attempt([], () => documentOf(source));
  }

  ofSchema(schema: string): readonly string[] {
    return this.index.ofSchema(schema);
  }

  /** The data files that may hold any of the words, none of which has a space or a quote. */
  search(...words: readonly string[]): string[] {
    return distinct(words.flatMap((word) => this.index.holding(word)));
  }

  /** The files of a type that may hold `word`. For a type with few files it is quicker than `search`. */
  holding(schema: string, word: string): string[] {
    return this.ofSchema(schema).filter((file) => this.mayHold(file, word));
  }

  named(schema: string, name: string): readonly string[] {
    return this.index.named(schema, name);
  }

  names(schema: string): string[] {
    return distinct(this.ofSchema(schema).flatMap((file) => this.nameOf(file) ?? []));
  }

  /** The data files that could name any of `files`, or a folder above one. There may be a few too many, never too few. */
  referrers(files: readonly string[]): string[] {
    const keys = new Set(files.length === 0 ? [] : ["/"]);
    for (const address of files.flatMap(spellingsOf)) {
      for (const { index } of address.matchAll(/(?<=.)(?:\/|$)/g)) keys.add(mentionKey(address.slice(0, index)));
    }
    return this.index.mentioning([...keys]);
  }
}

/** A function that does its work once for each bundle. */
export function perBundle<T>(make: (bundle: Bundle) => T): (bundle: Bundle) => T {
  const made = new WeakMap<Bundle, T>();
  return (bundle) => remember(made, bundle, () => make(bundle));
}
