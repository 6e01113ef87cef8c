import pLimit from "p-limit";
import { distinct, groupBy, sortedBy } from "../../data/collections.js";
import { ownTurn } from "../../process/turns.js";
import type { Action } from "../change.js";
import { coordinatesOf, labelOf, type ShardId } from "../integration.js";
import type { Run } from "../run.js";
import type { Targeted } from "../select/comparison.js";
import type { Purpose, ShardPlan } from "./judge.js";
import type { Batch } from "./needs.js";
import { ShardPlanner } from "./shard.js";

/**
 * Splits items into waves, each after those that it depends on. Items in a cycle, and what depends on them, share
 * the last wave.
 */
function inWaves<T>(items: readonly T[], dependenciesOf: (item: T) => readonly T[]): T[][] {
  const waves: T[][] = [];
  for (let left = new Set(items); left.size > 0;) {
    const waiting = new Set([...left].filter((item) => dependenciesOf(item).some((other) => left.has(other))));
    if (waiting.size === left.size) return [...waves, [...left]];
    waves.push([...left].filter((item) => !waiting.has(item)));
    left = waiting;
  }
  return waves;
}

export function actionOn(plan: ShardPlan | undefined, claim: string): Action | undefined {
  return plan?.outcome.changes.find(({ claims }) => claims.includes(claim))?.action;
}

/** The label of the other shard that holds what `shard` needs. */
export function providerOf({ claims }: Batch, shard: ShardId, need: string): string | undefined {
  return claims.holder(need, labelOf(shard))?.label;
}

/** The shards of the batch that hold what `shard` needs. */
export function providersOf(batch: Batch, shard: Targeted): Targeted[] {
  const needs = shard.after?.needs ?? [];
  return distinct(needs.flatMap((need) => batch.shards.get(providerOf(batch, shard, need) ?? "") ?? []));
}

/** A shard that was only needed is reported if it has work to do. */
export function reported({ selected }: Batch, plans: readonly ShardPlan[]): ShardPlan[] {
  const kept = plans.filter(({ shard, outcome }) => selected.has(labelOf(shard)) || outcome.changes.length > 0);
  return sortedBy(kept, ({ shard }) => labelOf(shard));
}

/** Plans each shard after those that it needs, and each cluster at its own pace. `plans` fills up meanwhile. */
export async function planShards(
  run: Run,
  batch: Batch,
  purpose: Purpose = {},
  plans = new Map<Targeted, ShardPlan>(),
): Promise<ShardPlan[]> {
  const { shards } = batch;
  const limit = pLimit(run.settings.concurrency);
  let done = 0;
  const planOne = async (shard: Targeted, earlier: ReadonlyMap<Targeted, unknown>): Promise<void> => {
    const planned = (need: string): Action | undefined => {
      const provider = shards.get(providerOf(batch, shard, need) ?? "");
      // In a cycle the provider has no plan yet, so it may well change the thing.
      return provider && (earlier.has(provider) ? actionOn(plans.get(provider), need) : "update");
    };
    const { judge, draft } = await limit(async () => {
      await ownTurn();
      purpose.guard?.check();
      const planner = new ShardPlanner(run, batch, shard, purpose, planned);
      return { judge: planner.judge, draft: await planner.prepare() };
    });
    run.progress("Planning", ++done, shards.size);
    // It holds no turn meanwhile, so that one run of the policies serves many shards.
    plans.set(shard, await judge.verdict(draft));
  };
  const [started, lastWaves] = [new Map<Targeted, Promise<void>>(), new Map<string | undefined, Promise<unknown>>()];
  for (const wave of inWaves([...shards.values()], (shard) => providersOf(batch, shard))) {
    const earlier = new Map(started);
    for (const [cluster, members] of groupBy(wave, (shard) => coordinatesOf(shard).cluster)) {
      // A shard may ask what is planned for anything on its cluster, such as a role that it binds.
      const lastWave = cluster === undefined ? undefined : lastWaves.get(cluster);
      for (const shard of members) {
        const turn = Promise.all([lastWave, ...providersOf(batch, shard).flatMap((one) => earlier.get(one) ?? [])]);
        started.set(
          shard,
          turn.then(() => planOne(shard, earlier)),
        );
      }
      lastWaves.set(cluster, Promise.allSettled(members.flatMap((shard) => started.get(shard) ?? [])));
    }
  }
  // A plan can run a Job, which must not outlast the lease.
  await Promise.allSettled(started.values());
  await Promise.all(started.values());
  return reported(batch, [...plans.values()]);
}
