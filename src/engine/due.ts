import type { Data } from "../common/data.js";
import { type DesiredState, labelOf, type ShardId } from "./desired-state.js";
import type { LedgerState } from "./ledger.js";

/** Asks every integration which of its shards need a visit although the repository has not changed. */
export async function shardsThatAre(
  question: "due" | "moved",
  head: DesiredState,
  { shards }: LedgerState,
  isWanted: (id: ShardId) => boolean,
): Promise<ShardId[]> {
  const labels = [...shards].flatMap(([label, { memo }]) => (memo === undefined ? [] : label));
  const remembered = head.idsOf(labels).filter(isWanted);
  const answers = head.integrations.map(async (integration) => {
    const own = remembered.filter((id) => id.integration === integration);
    const memos = new Map<string, Data>(own.map((id) => [id.key, shards.get(labelOf(id))?.memo ?? null]));
    return ((await integration[question]?.(head.snapshot, memos)) ?? []).map((key) => ({ integration, key }));
  });
  return (await Promise.all(answers)).flat();
}
