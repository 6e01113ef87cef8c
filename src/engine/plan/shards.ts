import pLimit from "p-limit";
import { distinct, sortedBy } from "../../data/collections.js";
import { ownTurn } from "../../process/turns.js";
import type { Action } from "../change.js";
import { labelOf, type ShardId } from "../integration.js";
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

/**
 * Plans each shard after those that it needs. A shard that was only needed is reported if it has work to do.
 * `onReady` gets each such plan as it is made, after those of its providers: so never one in a cycle.
 */
export async function planShards(
  run: Run,
  batch: Batch,
  purpose: Purpose = {},
  onReady?: (plan: ShardPlan) => void,
): Promise<ShardPlan[]> {
  const { shards } = batch;
  const selected = new Set(batch.selection.shards.map(labelOf));
  const isReported = ({ shard, outcome }: ShardPlan): boolean =>
    selected.has(labelOf(shard)) || outcome.changes.length > 0;
  const plans = new Map<string, ShardPlan>();
  const limit = pLimit(run.settings.concurrency);
  const providersOf = (shard: Targeted): Targeted[] =>
    distinct((shard.after?.needs ?? []).flatMap((need) => shards.get(providerOf(batch, shard, need) ?? "") ?? []));
  const plannedFor = (shard: Targeted, need: string): Action | undefined => {
    const provider = providerOf(batch, shard, need);
    if (provider === undefined || !shards.has(provider)) return undefined;
    // In a cycle the provider has no plan yet, so it may well change the thing.
    return plans.has(provider) ? actionOn(plans.get(provider), need) : "update";
  };
  let done = 0;
  const planOne = async (shard: Targeted): Promise<ShardPlan> => {
    const { judge, draft } = await limit(async () => {
      await ownTurn();
      purpose.guard?.check();
      const planner = new ShardPlanner(run, batch, shard, purpose, (need) => plannedFor(shard, need));
      return { judge: planner.judge, draft: await planner.prepare() };
    });
    run.progress("Planning", ++done, shards.size);
    // It holds no turn meanwhile, so that one run of the policies serves many shards.
    const plan = await judge.verdict(draft);
    if (onReady && isReported(plan) && providersOf(shard).every((one) => plans.has(labelOf(one)))) onReady(plan);
    return plan;
  };
  for (const wave of inWaves([...shards.values()], providersOf)) {
    for (const plan of await Promise.all(wave.map(planOne))) plans.set(labelOf(plan.shard), plan);
  }
  return sortedBy([...plans.values()].filter(isReported), ({ shard }) => labelOf(shard));
}
