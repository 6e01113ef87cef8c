import { labelOf } from "../integration.js";
import type { Purpose, ShardPlan } from "../plan/judge.js";
import type { Batch } from "../plan/needs.js";
import { planShards } from "../plan/shards.js";
import type { Run } from "../run.js";
import type { Targeted } from "../select/comparison.js";
import { isOpening } from "../target.js";

/** Each group costs a write of the ledger, which in Git is a push. So the pause doubles after each. */
const FIRST_PAUSE_MS = 5000;

/** Shards that start to write together. */
export interface Group {
  readonly plans: readonly ShardPlan[];
  /** The selected shards that are left for later groups. */
  readonly unplanned: readonly Targeted[];
}

function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const timeout = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, milliseconds, undefined)));
  return Promise.race([work, timeout]).finally(() => {
    clearTimeout(timer);
  });
}

function canStart({ outcome, operations }: ShardPlan): boolean {
  return outcome.status === "ok" && operations.some(({ phase }) => isOpening(phase));
}

/** Quick plans come as one group. Where some take long, those that are ready do not wait for them. */
export async function* planInGroups(run: Run, batch: Batch, purpose: Purpose): AsyncGenerator<Group> {
  const [ready, given] = [[] as ShardPlan[], new Set<string>()];
  const planning = planShards(run, batch, purpose, (plan) => ready.push(plan));
  try {
    let all: ShardPlan[] | undefined;
    for (let pause = FIRST_PAUSE_MS; (all = await within(pause, planning)) === undefined;) {
      if (!ready.some(canStart)) continue;
      for (const { shard } of ready) given.add(labelOf(shard));
      const left = batch.selection.shards.map(labelOf).filter((label) => !given.has(label));
      yield { plans: ready.splice(0), unplanned: left.flatMap((label) => batch.shards.get(label) ?? []) };
      pause *= 2;
    }
    yield { plans: all.filter(({ shard }) => !given.has(labelOf(shard))), unplanned: [] };
  } finally {
    // A plan can run a Job, which must not outlast the lease.
    await Promise.allSettled([planning]);
  }
}
