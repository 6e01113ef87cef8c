import { distinct, isDefined } from "../../data/collections.js";
import { type Findings, formatPlace, type Problem } from "../../errors/problem.js";
import { Reader } from "../../git/reader.js";
import { inBatches, SMALL_BATCH } from "../../process/batches.js";
import type { ShardId } from "../integration.js";
import { haveEqualHashes, isActive, type Shard } from "../shard.js";
import type { Edit, UnreadFields } from "../source.js";
import type { Target } from "../target.js";
import { type DesiredState, NOTHING_TO_READ } from "./desired-state.js";

/** A shard that a run looks at, as it was and as it is to be. */
export interface Transition extends ShardId {
  readonly before: Shard | undefined;
  /** Set where `before` is what was last applied, and the base has gone on since. */
  readonly inBase?: { readonly shard: Shard | undefined };
  /** Undefined when the shard is removed. */
  readonly after: Shard | undefined;
  readonly change: "added" | "changed" | "removed" | "unchanged";
  /** The changed files that the shard reads. */
  readonly because: readonly string[];
  /** For a nested shard, the one in Git through which it is found. */
  readonly declaredBy?: ShardId;
}

/** A transition that is about to be planned. */
export interface Targeted extends Transition {
  readonly target: Target;
}

export async function targeted(shard: Transition): Promise<Targeted> {
  return { ...shard, target: await shard.integration.target() };
}

export interface Difference extends Findings {
  readonly affected: readonly Transition[];
  /** Those that were rendered at both commits and found equal. */
  readonly unchanged: readonly ShardId[];
  readonly unread: readonly string[];
  readonly unreadFields: readonly UnreadFields[];
}

export function suspension(cause: Problem): Problem {
  return {
    message: `Nothing is deleted while ${formatPlace(cause) || "a file"} has an error: it may be where these things belong. Mend it first.`,
  };
}

/** For two states that differ. */
export function changeOf(before: Shard | undefined, after: Shard | undefined): Transition["change"] {
  return after === undefined ? "removed" : before === undefined ? "added" : "changed";
}

/** Two desired states, and what differs between them. A first run has no base. */
export class Comparison {
  readonly changed: ReadonlySet<string>;
  private readonly edit: Edit | undefined;

  static async of(
    stateAt: (tree: string) => Promise<DesiredState>,
    base: string | undefined,
    head: string,
  ): Promise<Comparison> {
    const [after, before] = await Promise.all([stateAt(head), base === undefined ? undefined : stateAt(base)]);
    return new Comparison(before, after);
  }

  constructor(
    readonly base: DesiredState | undefined,
    readonly head: DesiredState,
  ) {
    this.changed = new Set(base?.snapshot.differences(head.snapshot));
    this.edit = base && { base: base.snapshot, head: head.snapshot, changed: [...this.changed] };
  }

  /** The shards whose hashes differ. The result is that of hashing every shard at both commits. */
  async difference(isWanted: (id: ShardId) => boolean): Promise<Difference> {
    const { base, head, edit } = this;
    const candidates = await (base && edit ? head.candidates(edit, base) : head.ids());
    const all = await inBatches(candidates.filter(isWanted), (id) => this.transition(id), SMALL_BATCH);
    const affected = all.filter(({ change }) => change !== "unchanged");
    const { errors, warnings, unread } = await head.check(edit);
    return {
      affected,
      unchanged: all.filter(({ change, after }) => change === "unchanged" && isActive(after)),
      unread,
      unreadFields: edit ? await head.unreadFields(edit) : [],
      errors: head.isUnreadable && (base?.isUnreadable ?? true) ? [...errors, NOTHING_TO_READ] : errors,
      warnings: [...warnings, ...affected.flatMap(({ after }) => after?.warnings ?? [])].filter(
        ({ file = "" }) => !base || this.changed.has(file),
      ),
    };
  }

  /** The faults that the head has and the base has not, apart from any shard's. */
  audit(): Promise<Findings> {
    const { base, head, edit } = this;
    return head.audit(base && edit && { base, edit });
  }

  /** Whether the files that differ have errors in the base. */
  async isMending(): Promise<boolean> {
    const { base, head, changed } = this;
    const before = await base?.check({ base: head.snapshot, head: base.snapshot, changed: [...changed] });
    return before !== undefined && before.errors.length > 0;
  }

  /** `lastSource` is the file that declared a shard which neither commit has any more. */
  async transition(id: ShardId, lastSource?: string): Promise<Transition> {
    const [was, is] = await Promise.all([this.base?.render(id), this.inHead(id)]);
    const because = distinct(
      [was, is].filter(isDefined).flatMap(({ reader }) => reader.readAmong(this.changed)),
    ).sort();
    const before = was?.shard;
    const source = isActive(before) ? before.source : lastSource;
    const after = is.shard ?? (source === undefined ? undefined : await this.unlessRemoved(id, source));
    const differs = (isActive(before) || isActive(is.shard)) && (!was || !haveEqualHashes(before, is.shard));
    const change = differs ? changeOf(before, after) : "unchanged";
    return { ...id, before, after: after ?? (await this.ifOutliving(id, before)), change, because };
  }

  private async inHead(id: ShardId): ReturnType<DesiredState["render"]> {
    const { base, head, edit } = this;
    const { source } = id.integration;
    const mayRemove = source.removes && edit && [base, head].every((state) => state?.present.has(id.integration));
    const isRemoved = mayRemove && (await source.removes?.(edit, id.key));
    return isRemoved ? { shard: undefined, reader: new Reader(head.snapshot) } : head.render(id);
  }

  /** A removed shard whose things stay is left alone. */
  private async ifOutliving({ integration }: ShardId, before: Shard | undefined): Promise<Shard | undefined> {
    if (!isActive(before) || before.desired === undefined || this.edit === undefined) return undefined;
    const disabled = await integration.source.outlives?.(this.edit, before.desired);
    return disabled === undefined ? undefined : { source: before.source, errors: [], disabled };
  }

  /** A shard that is missing because a file does not load is broken, not removed. */
  private async unlessRemoved({ integration, key }: ShardId, source: string): Promise<Shard | undefined> {
    const { head } = this;
    const errors = (await integration.source.files?.checkAbsence?.(head.snapshot, source, key)) ?? [];
    if (errors.length > 0) return { source, errors };
    const [other] = await head.loadErrors();
    return other && { source, errors: [suspension(other)] };
  }
}
