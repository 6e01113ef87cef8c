import { distinct } from "../common/collections.js";
import { subjectOf } from "./integration.js";
import type { ShardRecord, Unfinished } from "./ledger.js";
import type { ShardPlan } from "./plan-shard.js";
import { mergeFootprints } from "./shard-history.js";

/** All that a later run needs to finish the shard, or to undo it, wherever this run stops. */
export function dirtyRecord({ visit, history, steps, outcome }: ShardPlan, status: Unfinished["status"]): ShardRecord {
  const { record } = history;
  const started = outcome.status === "ok" ? steps.map(({ change }) => subjectOf(change)) : [];
  return {
    ...record,
    source: visit.after?.source ?? visit.before?.source ?? record?.source ?? "",
    footprint: mergeFootprints(history.previous, visit.after?.footprint),
    dirty: { status, reviewed: [...history.reviewed], owed: distinct([...(record?.dirty?.owed ?? []), ...started]) },
  };
}

/** A removed or disabled shard has no record: if it comes back, it starts as on a first run. */
export function cleanRecord(
  { visit: { after }, outcome, forgotten }: ShardPlan,
  commit: string,
): ShardRecord | undefined {
  if (after === undefined || outcome.status === "skipped") return undefined;
  return {
    applied: commit,
    source: after.source,
    footprint: after.footprint,
    ...(forgotten.length > 0 && { forgotten }),
  };
}
