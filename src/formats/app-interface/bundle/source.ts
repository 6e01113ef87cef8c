import { distinct, once, remember } from "../../../data/collections.js";
import type { Integration } from "../../../engine/integration.js";
import type { Shard } from "../../../engine/shard.js";
import type { Coordinates, Edit, Source } from "../../../engine/source.js";
import type { Findings } from "../../../errors/problem.js";
import { isDataFile } from "../../../git/paths.js";
import { Bundle } from "./bundle.js";
import { DataFiles, type UnreadFinder } from "./data-files.js";
import type { Kind } from "./kind.js";
import { DataReader } from "./reader.js";

export interface Since {
  readonly base: Bundle;
  /** The changed files, and those that refer to them. */
  readonly reached: readonly string[];
}

/** A source as this format writes one. Its shards are found by following references between data files. */
export interface DataSource<Desired = unknown> {
  /** The types of data file that it reads. Selection follows references through these alone. */
  readonly reads: readonly Kind[];
  /** Types that it reads too, but that refer to their shards, as a role does. `keys` follows those that changed. */
  readonly readsReferrers?: readonly Kind[];
  /** False only if the source reads none of the files outside `data/` that this data file names. */
  readonly readsNamedIn?: (bundle: Bundle, file: string) => boolean;
  /** The keys of the shards that could depend on `files`. Too many cost time; too few would miss a change. */
  keys(bundle: Bundle, files: readonly string[]): string[];
  shard(reader: DataReader, key: string): Promise<Shard<Desired> | undefined> | Shard<Desired> | undefined;
  distrust(base: Bundle, desired: Desired): string | undefined;
  /**
   * Files whose meaning may change with `changed` although no data file says so, such as an overlay whose base was
   * edited. Selection treats them as changed too.
   */
  readonly dependants?: (head: Bundle, changed: readonly string[], base: Bundle) => Promise<string[]>;
  /** With `since`, only the faults that its base lacks. */
  readonly audit?: (head: Bundle, since?: Since) => Promise<Findings>;
  readonly coordinates?: (key: string) => Coordinates;
  readonly claimants?: (bundle: Bundle, claims: readonly string[]) => string[];
  readonly outreach?: (bundle: Bundle, claim: string) => readonly string[] | undefined;
}

export interface DataIntegration<Desired = unknown> extends Omit<Integration<Desired>, "source"> {
  readonly source: DataSource<Desired>;
}

function kindsReadBy({ reads, readsReferrers }: DataSource): readonly Kind[] {
  return readsReferrers ? [...reads, ...readsReferrers] : reads;
}

type Reached = (source: DataSource) => readonly string[];

/**
 * For each source: the changed files, and those of its kinds that refer to them, directly or not. A shard's first
 * changed file is reached through unchanged ones, which are the same at both commits, so the head's references are enough.
 */
async function reach(
  sources: readonly DataSource[],
  base: Bundle,
  head: Bundle,
  changed: readonly string[],
): Promise<Reached> {
  // A link that leads nowhere bears on every path through it, and no listing has those.
  if (!head.hasSameRefusals(base)) return once(() => distinct([...head.dataFiles, ...base.dataFiles]));
  const dependants = await Promise.all(sources.map(async (source) => source.dependants?.(head, changed, base) ?? []));
  const [referrers, bySource] = [new Map<string, string[]>(), new Map<DataSource, string[]>()];
  // Most sources take the same steps.
  const referrersOf = (files: string[]): string[] => remember(referrers, files.join("\0"), () => head.referrers(files));
  const origins = distinct([...changed, ...dependants.flat()]);
  const [inData, elsewhere] = [origins.filter(isDataFile), origins.filter((file) => !isDataFile(file))];
  const reachFor = ({ reads, readsNamedIn = () => true }: DataSource): string[] => {
    const schemas = new Set<string | undefined>(reads.map(({ schema }) => schema));
    const reached = new Set(origins);
    let found = [...referrersOf(inData), ...referrersOf(elsewhere).filter((file) => readsNamedIn(head, file))];
    while (found.length > 0) {
      const fresh = distinct(found).filter((file) => !reached.has(file) && schemas.has(head.schemaOf(file)));
      for (const file of fresh) reached.add(file);
      found = referrersOf(fresh);
    }
    return [...reached];
  };
  return (source) => remember(bySource, source, () => reachFor(source));
}

/** Puts the sources behind the engine's contract. They share the work of following references, and of parsing. */
export function overBundle(findUnread: UnreadFinder, integrations: readonly DataIntegration[]): Integration[] {
  const sources = integrations.map(({ source }) => source);
  const files = new DataFiles(distinct(sources.flatMap(kindsReadBy)), findUnread);
  const [edits, wholes] = [new WeakMap<Edit, Promise<Reached>>(), new WeakMap<Bundle, Promise<void>>()];
  const prepare = async (edit: Edit): Promise<Reached> => {
    const [base, head] = [Bundle.of(edit.base), Bundle.of(edit.head)];
    const reached = await reach(sources, base, head, edit.changed);
    await files.readAhead(distinct(sources.flatMap(reached)), head, base);
    return reached;
  };
  const adapted = (source: DataSource): Source => ({
    files,
    coordinates: source.coordinates,
    async keys(snapshot) {
      const bundle = Bundle.of(snapshot);
      await remember(wholes, bundle, () => files.readAhead(bundle.dataFiles, bundle));
      return source.keys(bundle, bundle.dataFiles);
    },
    async candidates(edit) {
      const reached = await remember(edits, edit, () => prepare(edit));
      return [edit.head, edit.base].flatMap((snapshot) => source.keys(Bundle.of(snapshot), reached(source)));
    },
    shard: async ({ snapshot, reads }, key) =>
      source.shard(new DataReader(Bundle.of(snapshot), kindsReadBy(source), reads), key),
    async audit(snapshot, edit) {
      if (source.audit === undefined) return { errors: [], warnings: [] };
      const reached = edit && (await remember(edits, edit, () => prepare(edit)));
      return source.audit(Bundle.of(snapshot), reached && { base: Bundle.of(edit.base), reached: reached(source) });
    },
    distrust: (base, desired) => source.distrust(Bundle.of(base), desired),
    claims: {
      claimants: (snapshot, claims) => source.claimants?.(Bundle.of(snapshot), claims) ?? [],
      outreach: (snapshot, claim) => source.outreach?.(Bundle.of(snapshot), claim),
    },
  });
  return integrations.map((integration) => ({ ...integration, source: adapted(integration.source) }));
}
