import { once, remember } from "../common/collections.js";
import { nameOf, outlineOf } from "./outline.js";
import type { TextFile } from "./text.js";

type Index = ReadonlyMap<string | undefined, readonly string[]>;

/** Finds data files by their outlines. Each index is made on first use, and snapshots with equal data share them. */
export class DataIndex {
  private readonly names = new Map<string, Index>();

  constructor(readonly sources: ReadonlyMap<string, TextFile>) {}

  with(edited: readonly TextFile[]): DataIndex {
    if (edited.length === 0) return this;
    const sources = new Map(this.sources);
    for (const source of edited) sources.set(source.file, source);
    return new DataIndex(sources);
  }

  readonly bySchema = once(() => this.indexBy((source) => [outlineOf(source).schema]));

  readonly byMention = once(() => this.indexBy((source) => outlineOf(source).mentions));

  byName(schema: string): Index {
    return remember(this.names, schema, () =>
      this.bySchema().has(schema)
        ? this.indexBy((source) => (outlineOf(source).schema === schema ? [nameOf(source)] : []))
        : new Map(),
    );
  }

  private indexBy(keysOf: (source: TextFile) => readonly (string | undefined)[]): Index {
    const index = new Map<string | undefined, string[]>();
    this.sources.forEach((source, file) => {
      for (const key of keysOf(source)) if (!index.get(key)?.push(file)) index.set(key, [file]);
    });
    return index;
  }
}
