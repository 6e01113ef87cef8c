import { matchesGlob } from "../common/glob.js";
import type { Approval } from "../repo/settings.js";
import type { ShardId } from "./desired-state.js";
import { subjectOf } from "./integration.js";
import type { JudgedChange } from "./outcome.js";

const MOST_DELETIONS = 25;

/** An approval lasts through the UTC day that it names. */
export function isUnexpired(lastDay: string): boolean {
  return lastDay >= new Date().toISOString().slice(0, 10);
}

/** Whether an entry that is still valid names the subject. An entry with no object names the whole shard. */
export function names(
  entries: readonly Approval[],
  id: { readonly integration: { readonly name: string }; readonly key: string },
  subject?: string,
): boolean {
  return entries.some(
    ({ integration, shard, object, expires }) =>
      (integration === undefined || integration === id.integration.name) &&
      matchesGlob(shard, id.key) &&
      (object === undefined || (subject !== undefined && matchesGlob(object, subject))) &&
      (expires === undefined || isUnexpired(expires)),
  );
}

/** Marks the changes that wait for an approval, and gives the approvals that would let them through. */
export function gate(
  id: ShardId,
  changes: readonly JudgedChange[],
  approvals: readonly Approval[],
): { changes: JudgedChange[]; wanted: Approval[] } {
  const unapproved = new Set(changes.filter((change) => !change.approved && !names(approvals, id, subjectOf(change))));
  const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
  const isMass = deletions > MOST_DELETIONS;
  const reasonFor = ({ action, risk, drift }: JudgedChange): string | undefined => {
    if (risk !== undefined) return risk;
    if (action === "delete" && isMass) return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
    const destroys = action === "delete" || action === "replace";
    return destroys && drift
      ? "it follows from the live state, not from a commit, so nobody has reviewed it"
      : undefined;
  };
  const judged = changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
  const shard = { integration: id.integration.name, shard: id.key };
  const blocked = judged.filter((change) => change.blocked !== undefined);
  return {
    changes: judged,
    wanted: isMass ? [shard] : blocked.map((change) => ({ ...shard, object: subjectOf(change) })),
  };
}
