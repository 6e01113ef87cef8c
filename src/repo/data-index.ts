import { groupBy, once, remember } from "../common/collections.js";
import { mayHold, mentionPattern, mentionsOf, nameOf, outlineOf } from "./outline.js";
import type { TextFile } from "./text.js";

type Index = ReadonlyMap<string | undefined, readonly TextFile[]>;

/** An index costs about as much as this many searches, and a small change needs fewer. */
const SEARCHES = { names: 8, mentions: 4 };

const pathsOf = (sources: readonly TextFile[] = []): string[] => sources.map(({ file }) => file);

function indexBy(sources: Iterable<TextFile>, keysOf: (source: TextFile) => readonly (string | undefined)[]): Index {
  const index = new Map<string | undefined, TextFile[]>();
  for (const source of sources) {
    for (const key of keysOf(source)) if (!index.get(key)?.push(source)) index.set(key, [source]);
  }
  return index;
}

/** Finds data files by their outlines. Snapshots with equal data share one. */
export class DataIndex {
  private readonly paths = new Map<string, readonly string[]>();
  private readonly names = new Map<string, Index>();
  private readonly searchesLeft = { ...SEARCHES };

  constructor(readonly sources: ReadonlyMap<string, TextFile>) {}

  with(edited: readonly TextFile[]): DataIndex {
    if (edited.length === 0) return this;
    const sources = new Map(this.sources);
    for (const source of edited) sources.set(source.file, source);
    return new DataIndex(sources);
  }

  ofSchema(schema: string): readonly string[] {
    return remember(this.paths, schema, () => pathsOf(this.typed(schema)));
  }

  holding(schema: string, word: string): string[] {
    return pathsOf(this.typed(schema).filter((source) => mayHold(source, word)));
  }

  named(schema: string, name: string): string[] {
    const byName = (sources: readonly TextFile[]): Index => indexBy(sources, (source) => [nameOf(source)]);
    // YAML may fold or quote any other name.
    const isSearched = /^[\w.-]+$/.test(name) && this.searchesLeft.names-- > 0;
    const index = isSearched
      ? byName(this.typed(schema).filter((source) => mayHold(source, name)))
      : remember(this.names, schema, () => byName(this.typed(schema)));
    return pathsOf(index.get(name));
  }

  mentioning(keys: readonly string[]): string[] {
    const index =
      this.searchesLeft.mentions-- > 0 ? indexBy(this.matching(mentionPattern(keys)), mentionsOf) : this.byMention();
    return keys.flatMap((key) => pathsOf(index.get(key)));
  }

  private matching(pattern: RegExp): TextFile[] {
    return [...this.sources.values()].filter((source) => {
      const { text } = outlineOf(source);
      return text === undefined || pattern.test(text);
    });
  }

  private typed(schema: string): readonly TextFile[] {
    return this.bySchema().get(schema) ?? [];
  }

  private readonly bySchema = once(() => groupBy(this.sources.values(), (source) => outlineOf(source).schema));

  private readonly byMention = once(() => indexBy(this.sources.values(), mentionsOf));
}
