import { distinct, isDefined, once, remember, sortedBy } from "../../data/collections.js";
import { type Findings, type Problem, problemsOf } from "../../errors/problem.js";
import { Reader } from "../../git/reader.js";
import type { Repository } from "../../git/repository.js";
import type { Snapshot } from "../../git/snapshot.js";
import { limitParsed } from "../../git/text.js";
import { inBatches, LARGE_BATCH, SMALL_BATCH } from "../../process/batches.js";
import type { Program } from "../../process/installation.js";
import { distinctIds, type Format, type Integration, labelOf, type ShardId } from "../integration.js";
import { isActive, type Shard } from "../shard.js";
import type { Edit, FileChecks, UnreadFields } from "../source.js";

export interface RenderedShard {
  readonly shard: Shard | undefined;
  readonly reader: Reader;
}

export const NOTHING_TO_READ: Problem = {
  message:
    "There is nothing to read here: no app-interface file under data/, and no manifest of Flux or Argo CD. Name the right folder with --repo, or the roots in shardgate.yml.",
};

interface Formats {
  readonly formats: readonly Format[];
  readonly integrations: readonly Integration[];
  readonly load: (formats: readonly Format[]) => Promise<void>;
}

/** The shards of one snapshot, each rendered when it is first asked for. */
export class DesiredState {
  private readonly checks: readonly FileChecks[];
  private readonly rendered = new Map<string, Promise<RenderedShard>>();
  private readonly groups = new Map<Integration, Map<readonly string[], ShardId[]>>();

  private constructor(
    readonly snapshot: Snapshot,
    readonly integrations: readonly Integration[],
    /** Those whose format the snapshot has. */
    readonly present: ReadonlySet<Integration>,
  ) {
    // Where no format is found, a check may tell why.
    const checked = present.size > 0 ? [...present] : integrations;
    this.checks = distinct(checked.flatMap(({ source }) => source.files ?? []));
  }

  static async open(from: Formats & { readonly repository: Repository }, tree: string): Promise<DesiredState> {
    return DesiredState.of(from, await from.repository.snapshot(tree));
  }

  static async of(from: Formats, snapshot: Snapshot): Promise<DesiredState> {
    await Promise.all(from.formats.map(async (format) => format.open?.(snapshot)));
    const answers = await Promise.all(from.formats.map(async (format) => format.isIn?.(snapshot) ?? true));
    const found = from.formats.filter((_, i) => answers[i]);
    await from.load(found.length > 0 ? found : from.formats);
    const present = from.integrations.filter(({ name }) => found.some((one) => one.integrations.includes(name)));
    return new DesiredState(snapshot, from.integrations, new Set(present));
  }

  /** No format is found, which must never read as a repository with no changes. */
  get isUnreadable(): boolean {
    return this.present.size === 0;
  }

  /** Controllers apply all of it. */
  get isControlled(): boolean {
    return !this.isUnreadable && [...this.present].every(({ isPassive }) => isPassive);
  }

  readonly ids = once(() => collect(this.present, ({ source }) => source.keys(this.snapshot)));

  /** The shards of either commit that the edit could affect. */
  candidates(edit: Edit, base: DesiredState): Promise<ShardId[]> {
    return collect(this.integrations, async (integration) => {
      const { source } = integration;
      const states = [this, base].filter(({ present }) => present.has(integration));
      if (states.length === 2 && source.candidates) return source.candidates(edit);
      return (await Promise.all(states.map(({ snapshot }) => source.keys(snapshot)))).flat();
    });
  }

  claimants(claims: readonly string[]): Promise<ShardId[]> {
    return collect(
      this.present,
      ({ source }) => (claims.length > 0 && source.claims?.claimants(this.snapshot, claims)) || [],
    );
  }

  /** The groups of shards that could hold any of the claims from afar. A group is the same array each time. */
  outreach(claims: readonly string[]): (readonly ShardId[])[] {
    return [...this.present].flatMap((integration) => {
      const groups = remember(this.groups, integration, () => new Map<readonly string[], ShardId[]>());
      return distinct(claims.map((claim) => integration.source.claims?.outreach?.(this.snapshot, claim)))
        .filter(isDefined)
        .map((keys) => remember(groups, keys, () => keys.map((key) => ({ integration, key }))));
    });
  }

  render(id: ShardId): Promise<RenderedShard> {
    return remember(this.rendered, labelOf(id), () => this.renderAfresh(id));
  }

  /** What `use` makes of each of the shards that is active. The shards themselves are not kept in memory. */
  async survey<R>(ids: readonly ShardId[], use: (shard: Shard, id: ShardId) => R | Promise<R>): Promise<R[]> {
    const results = new Map<ShardId, R>();
    const useOne = async (id: ShardId): Promise<void> => {
      const { shard } = await this.renderAfresh(id);
      if (isActive(shard)) results.set(id, await use(shard, id));
      limitParsed();
    };
    // Shards with one key read the same files.
    await inBatches(
      sortedBy(ids, ({ key }) => key),
      useOne,
      ids.length > LARGE_BATCH ? SMALL_BATCH : LARGE_BATCH,
    );
    return ids.map((id) => results.get(id)).filter(isDefined);
  }

  async check(edit?: Edit): Promise<Findings & { unread: string[] }> {
    const all = await Promise.all(this.checks.map((files) => files.check(this.snapshot, edit)));
    return {
      errors: all.flatMap(({ errors }) => errors),
      warnings: all.flatMap(({ warnings }) => warnings),
      unread: all.flatMap(({ unread = [] }) => unread),
    };
  }

  async unreadFields(edit: Edit): Promise<UnreadFields[]> {
    return (await Promise.all(this.checks.map(async (files) => files.unreadFields?.(edit) ?? []))).flat();
  }

  async lint(reported: readonly Problem[], changed?: readonly string[]): Promise<Problem[]> {
    return (
      await Promise.all(this.checks.map(async (files) => files.lint?.(this.snapshot, reported, changed) ?? []))
    ).flat();
  }

  /** With `base`, only what the edit since then brings. */
  async audit(since?: { readonly base: DesiredState; readonly edit: Edit }): Promise<Findings> {
    const all = await Promise.all(
      [...this.present].map(async (integration) =>
        integration.source.audit?.(this.snapshot, since?.base.present.has(integration) ? since.edit : undefined),
      ),
    );
    const found = all.filter(isDefined);
    return { errors: found.flatMap(({ errors }) => errors), warnings: found.flatMap(({ warnings }) => warnings) };
  }

  /** It parses every file, so only a run that would delete something asks. */
  readonly loadErrors = once(async (): Promise<readonly Problem[]> => (await this.check()).errors);

  readonly programs = once(async (): Promise<Program[]> =>
    distinct((await Promise.all(this.checks.map(async (files) => files.programs?.(this.snapshot) ?? []))).flat()),
  );

  private async renderAfresh({ integration, key }: ShardId): Promise<RenderedShard> {
    const reader = new Reader(this.snapshot);
    if (!this.present.has(integration)) return { shard: undefined, reader };
    const shard = await integration.source.shard(reader, key).catch((error: unknown) => {
      const errors = problemsOf(error);
      return { source: errors[0]?.file ?? "", errors };
    });
    return { shard, reader };
  }
}

async function collect(
  integrations: Iterable<Integration>,
  keysOf: (integration: Integration) => readonly string[] | Promise<readonly string[]>,
): Promise<ShardId[]> {
  const ids = [...integrations].map(async (integration) =>
    (await keysOf(integration)).map((key) => ({ integration, key })),
  );
  return distinctIds((await Promise.all(ids)).flat());
}
