import { distinct } from "../common/collections.js";
import { subjectOf } from "./integration.js";
import type { ShardRecord, Unfinished } from "./ledger.js";
import type { ShardPlan } from "./plan-shard.js";
import type { Visit } from "./selection.js";
import { mergeFootprints, type ShardHistory } from "./shard-history.js";

/** All that a later run needs to finish the shard, or to undo it, wherever this run stops. */
export function unfinishedRecord(
  { after, before }: Visit,
  { record, previous, reviewed }: ShardHistory,
  mark: Pick<Unfinished, "status" | "since" | "owed" | "receipts">,
): ShardRecord {
  const { since } = record?.dirty ?? mark;
  const receipts = distinct([...(record?.dirty?.receipts ?? []), ...(mark.receipts ?? [])]);
  return {
    ...record,
    source: after?.source ?? before?.source ?? record?.source ?? "",
    footprint: mergeFootprints(previous, after?.footprint),
    dirty: { ...mark, since, reviewed: [...reviewed], receipts: receipts.length > 0 ? receipts : undefined },
  };
}

export function dirtyRecord(
  plan: ShardPlan,
  status: Unfinished["status"],
  since: string | undefined,
  kept: readonly string[] = [],
): ShardRecord {
  const { visit, history, outcome } = plan;
  const started = outcome.status === "ok" ? outcome.changes.map(subjectOf) : [];
  // A shard that is pending after its turn has done all that follows from its changes.
  const owed = status === "pending" ? [] : distinct([...(history.record?.dirty?.owed ?? []), ...started]);
  const receipts = outcome.status === "ok" ? [...(plan.receipts ?? []), ...kept] : [];
  return unfinishedRecord(visit, history, { status, since, owed, receipts });
}

/** A removed or disabled shard has no record: if it comes back, it starts as on a first run. */
export function cleanRecord(
  { visit: { after }, outcome, forgotten, deferred = [], memo }: ShardPlan,
  commit: string,
): ShardRecord | undefined {
  if (after === undefined || outcome.status === "skipped") return undefined;
  return {
    applied: commit,
    source: after.source,
    footprint: after.footprint,
    ...(forgotten.length > 0 && { forgotten }),
    ...(deferred.length > 0 && { deferred }),
    ...(memo !== undefined && { memo }),
  };
}
