import { distinct } from "../../data/collections.js";
import { subjectOf } from "../change.js";
import type { ShardRecord, Unfinished } from "../ledger.js";
import { mergeFootprints, type ShardHistory } from "../plan/history.js";
import type { ShardPlan } from "../plan/judge.js";
import type { Transition } from "../select/comparison.js";

function joined(...lists: readonly (readonly string[] | undefined)[]): string[] | undefined {
  const all = distinct(lists.flatMap((list) => list ?? []));
  return all.length > 0 ? all : undefined;
}

export type Status = Unfinished["status"];

/** The stage that is applied, and the commits that it goes from and to. */
export interface StageMove {
  readonly stage: string;
  readonly since: string | undefined;
  readonly commit: string;
}

/** All that a later run needs to finish the shard, or to undo it, wherever this run stops. */
function unfinishedRecord(
  { after, before }: Transition,
  { record, previous, reviewed }: ShardHistory,
  move: StageMove,
  mark: Omit<Unfinished, "reviewed">,
): ShardRecord {
  const { since } = record?.dirty ?? move;
  const receipts = joined(record?.dirty?.receipts, mark.receipts);
  const approvals = joined(record?.dirty?.approvals, mark.approvals);
  return {
    ...record,
    stage: move.stage,
    source: after?.source ?? before?.source ?? record?.source ?? "",
    footprint: mergeFootprints(previous, after?.footprint),
    dirty: { ...mark, commit: move.commit, since, reviewed: [...reviewed], receipts, approvals },
  };
}

/** A shard that is dirty already keeps its status. */
export function unplannedRecord(shard: Transition, history: ShardHistory, move: StageMove, usual: Status): ShardRecord {
  const { status = usual, attempted = [] } = history.record?.dirty ?? {};
  return unfinishedRecord(shard, history, move, { status, attempted });
}

/** From before the shard's first write. */
export function plannedRecord(plan: ShardPlan, move: StageMove): ShardRecord {
  const { status } = plan.outcome;
  return dirtyRecord(plan, status === "failed" || status === "blocked" ? status : "applying", move);
}

/** `kept` are the receipts that its steps have given so far. */
export function dirtyRecord(
  plan: ShardPlan,
  status: Status,
  move: StageMove,
  kept: readonly string[] = [],
): ShardRecord {
  const { shard, history, outcome } = plan;
  const isStarted = outcome.status === "ok";
  // A shard that is pending after its turn has done all that follows from its changes, but for deletions.
  const left = outcome.changes.filter(({ action }) => isStarted && (status !== "pending" || action === "delete"));
  const attempted = distinct([
    ...(status === "pending" ? [] : (history.record?.dirty?.attempted ?? [])),
    ...left.map(subjectOf),
  ]);
  const progress = isStarted && { receipts: joined(plan.receipts, kept), approvals: plan.approvals.used };
  return unfinishedRecord(shard, history, move, { status, attempted, ...progress });
}

/** A removed or disabled shard has no record: if it comes back, it starts as on a first run. */
export function cleanRecord(plan: ShardPlan, { stage, commit }: StageMove): ShardRecord | undefined {
  const { shard, history, outcome, forgotten, deferred = [], targetState, approvals } = plan;
  const [{ after }, { record }] = [shard, history];
  if (after === undefined || outcome.status === "skipped") return undefined;
  // Those that a new shard finds were used by one that had its key before.
  const spent = record?.applied ? joined(record.spent, record.dirty?.approvals, approvals.used) : approvals.present;
  return {
    applied: commit,
    stage,
    source: after.source,
    footprint: after.footprint,
    spent: joined(spent?.filter((change) => approvals.present.includes(change))),
    ...(forgotten.length > 0 && { forgotten }),
    ...(deferred.length > 0 && { deferred }),
    ...(targetState !== undefined && { targetState }),
  };
}
