import { coordinatesOf, labelOf } from "../integration.js";
import type { Purpose, ShardPlan } from "../plan/judge.js";
import type { Batch } from "../plan/needs.js";
import { planShards, providersOf, reported } from "../plan/shards.js";
import type { Run } from "../run.js";
import type { Targeted } from "../select/comparison.js";
import { isOpening } from "../target.js";

/** Each group costs a write of the ledger, which in Git is a push. So the pause doubles after each. */
const FIRST_PAUSE_MS = 5000;

/** Shards that start to write together. */
export interface Group {
  readonly plans: readonly ShardPlan[];
  /** The selected shards that are left for later groups. */
  readonly waiting: readonly Targeted[];
}

function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout;
  const timeout = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, milliseconds, false)));
  return Promise.race([work.then(() => true), timeout]).finally(() => {
    clearTimeout(timer);
  });
}

function canStart({ outcome, operations }: ShardPlan): boolean {
  return outcome.status === "ok" && operations.some(({ phase }) => isOpening(phase));
}

/** Those with no plan yet, and all that wait for them: by a need, or on a cluster, where writes change how plans come out. */
function heldBack(batch: Batch, plans: ReadonlyMap<Targeted, ShardPlan>): Set<Targeted> {
  const shards = [...batch.shards.values()];
  const held = new Set(shards.filter((shard) => !plans.has(shard)));
  for (let size = 0; held.size > size;) {
    size = held.size;
    const clusters = new Set<string | undefined>([...held].flatMap((shard) => coordinatesOf(shard).cluster ?? []));
    const waits = (shard: Targeted): boolean =>
      clusters.has(coordinatesOf(shard).cluster) || providersOf(batch, shard).some((one) => held.has(one));
    for (const shard of shards) if (!held.has(shard) && waits(shard)) held.add(shard);
  }
  return held;
}

/** Quick plans come as one group. Where some take long, those that can start do not wait for them. */
export async function* planInGroups(run: Run, batch: Batch, purpose: Purpose): AsyncGenerator<Group> {
  const [plans, given] = [new Map<Targeted, ShardPlan>(), new Set<ShardPlan>()];
  const planning = planShards(run, batch, purpose, plans);
  const isLeft = (plan: ShardPlan): boolean => !given.has(plan);
  try {
    for (let pause = FIRST_PAUSE_MS; !(await endsWithin(pause, planning));) {
      const held = heldBack(batch, plans);
      const ready = reported(batch, [...plans.values()]).filter((plan) => isLeft(plan) && !held.has(plan.shard));
      if (!ready.some(canStart)) continue;
      for (const plan of ready) given.add(plan);
      const selected = batch.selection.shards.flatMap((id) => batch.shards.get(labelOf(id)) ?? []);
      yield { plans: ready, waiting: selected.filter((shard) => held.has(shard)) };
      pause *= 2;
    }
    yield { plans: (await planning).filter(isLeft), waiting: [] };
  } finally {
    await Promise.allSettled([planning]);
  }
}
