import { distinct, distinctBy } from "../../data/collections.js";
import { inBatches } from "../../process/batches.js";
import { labelOf, type ShardId } from "../integration.js";
import type { LedgerState } from "../ledger.js";
import { isBystander, type Run } from "../run.js";
import { changeOf, type Targeted, targeted, type Transition } from "../select/comparison.js";
import type { Selection } from "../select/select.js";
import { haveEqualHashes, isActive, resolved, type Resolving, type Shard } from "../shard.js";
import { Claims } from "./claims.js";

/** The shards that are planned together, each with its outside sources fetched. */
export interface Batch {
  readonly selection: Selection;
  /** By label: those that were selected, and those that hold what they need. */
  readonly shards: ReadonlyMap<string, Targeted>;
  /** The labels of those that were selected. */
  readonly selected: ReadonlySet<string>;
  readonly claims: Claims;
}

/** A state before that cannot be fetched stays unresolved. Deletions then count as drift, which needs an approval. */
async function resolveBoth(shard: Transition, resolving: Resolving, ledger?: LedgerState): Promise<Transition> {
  const { before, inBase, after } = shard;
  if ([before, inBase?.shard, after].every((state) => state?.resolve === undefined)) return shard;
  const asApplied = { ...resolving, trusted: undefined, targetState: ledger?.shards.get(labelOf(shard))?.targetState };
  const [was, merged, is] = await Promise.all([
    ...[before, inBase?.shard].map(async (state) => state && resolved(state, asApplied)),
    after && resolved(after, resolving),
  ]);
  return { ...shard, before: was, inBase: inBase && { shard: merged }, after: is };
}

/** The shards that resolving has revealed: those that differ, or all where their parent is planned for another reason. */
function nestedIn(parent: Transition): Transition[] {
  const { integration, before, after, change, because, declaredBy = parent } = parent;
  // What a broken or abandoned shard declared has not been removed.
  if (after && (after.errors.length > 0 || !isActive(after) || after.unrendered !== undefined)) return [];
  const keys = distinct([before, after].flatMap((shard) => [...(shard?.nested?.keys() ?? [])]));
  return keys.flatMap((key) => {
    const [was, is] = [before?.nested?.get(key), after?.nested?.get(key)];
    const own = haveEqualHashes(was, is) ? "unchanged" : changeOf(was, is);
    return own === "unchanged" && change !== "unchanged"
      ? []
      : { integration, key, before: was, after: is, change: own, because, declaredBy };
  });
}

function lostClaims(earlier: Shard | undefined, { after }: Transition): string[] {
  const kept = new Set(after?.claims?.map(({ id }) => id));
  return (earlier?.claims ?? []).map(({ id }) => id).filter((id) => !kept.has(id));
}

/** `mayJoin` says which shards may come along because another needs them. */
export async function withNeeds(run: Run, selection: Selection, mayJoin: (id: ShardId) => boolean): Promise<Batch> {
  const { comparison, ledger, lastApplied, isMending = false } = selection;
  const resolving = { reach: "network", level: run.level, trusted: await run.trusted?.() } as const;
  const hasSay = (id: ShardId): boolean => !isBystander(run, id);
  const claims = new Claims(comparison.head, hasSay, async (id, shard) =>
    (await lastApplied?.isApplied(id)) ? shard : resolved(shard, resolving),
  );
  // What was merged before a merge request, and still waits, is applied together with it.
  const base = run.command === "plan" ? run.base : undefined;
  const complete = async (some: readonly Transition[]): Promise<Targeted[]> =>
    inBatches(lastApplied && base !== undefined ? await lastApplied.withWaitingChanges(some, base) : some, (shard) =>
      resolveBoth(shard, resolving, ledger).then(targeted),
    );
  const [shards, revealed] = [new Map<string, Targeted>(), new Map<string, Transition>()];
  const joining = (ids: readonly ShardId[]): Promise<Transition[]> =>
    inBatches(
      distinctBy(ids, labelOf).filter((id) => !shards.has(labelOf(id)) && mayJoin(id)),
      (id) => comparison.transition(id),
    );

  for (let fresh = selection.shards; fresh.length > 0;) {
    const whole = await complete(fresh);
    for (const [i, shard] of whole.entries()) {
      shards.set(labelOf(shard), shard);
      if (fresh[i]?.after?.resolve) claims.addResolved(shard, shard.after);
      else claims.add(shard, shard.after);
    }
    await claims.load(
      whole.flatMap(({ after }) => [...(after?.claims ?? []).map(({ id }) => id), ...(after?.needs ?? [])]),
    );
    const providers = whole
      .filter(hasSay)
      .flatMap((shard) => (shard.after?.needs ?? []).flatMap((need) => claims.holder(need, labelOf(shard))?.id ?? []));
    // The ledger may name a nested shard, which Git alone takes for a removed one.
    const nested = whole.flatMap(nestedIn).filter((id) => mayJoin(id) && !revealed.has(labelOf(id)));
    for (const shard of nested) revealed.set(labelOf(shard), shard);
    fresh = [...nested, ...(await joining(providers))];
  }
  // A shard that has handed a thing over still has it until its heir is applied. If the heir drops it, it is deleted.
  const dropped = new Set(
    [...shards.values()].filter(hasSay).flatMap((shard) => lostClaims(shard.inBase?.shard ?? shard.before, shard)),
  );
  const laggards =
    lastApplied && base !== undefined && (isMending || dropped.size > 0) ? await lastApplied.laggards(base) : [];
  for (const shard of await complete(await joining(laggards)))
    if (isMending || lostClaims(shard.before, shard).some((claim) => dropped.has(claim)))
      shards.set(labelOf(shard), shard);
  const selected = [...selection.shards, ...revealed.values()];
  return { selection: { ...selection, shards: selected }, shards, selected: new Set(selected.map(labelOf)), claims };
}
