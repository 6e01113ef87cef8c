import { hashOf } from "../../data/json.js";
import type { Approval } from "../../settings/settings.js";
import { matchesGlob } from "../../text/glob.js";
import { few } from "../../text/words.js";
import { destroys, subjectOf } from "../change.js";
import { matchesShard, type ShardId } from "../integration.js";
import type { JudgedChange } from "../outcome.js";

export const MOST_DELETIONS = 25;
const MOST_NAMED = 3;

/** An approval lasts through the UTC day that it names. */
export function isUnexpired(lastDay: string): boolean {
  return lastDay >= new Date().toISOString().slice(0, 10);
}

/** The entries of `approvals` or `forget` that are about the shard, and still valid. */
export function entriesFor(entries: readonly Approval[], id: ShardId): Approval[] {
  return entries.filter(
    ({ integration = id.integration.name, shard, expires }) =>
      integration === id.integration.name && matchesShard(shard, id) && (expires === undefined || isUnexpired(expires)),
  );
}

/** Whether an entry names the subject. One with no object names the whole shard. */
export function names(entries: readonly Approval[], id: ShardId, subject?: string): boolean {
  return entriesFor(entries, id).some(
    ({ object, change }) =>
      change === undefined && (object === undefined || (subject !== undefined && matchesGlob(object, subject))),
  );
}

/** Gives each change that no standing approval covers its reason to wait, if it has one. */
function withReasons(id: ShardId, changes: readonly JudgedChange[], approvals: readonly Approval[]): JudgedChange[] {
  // A controller's shard has no one namespace, so an approval may leave that out.
  const isNamed = (change: JudgedChange): boolean =>
    names(approvals, id, subjectOf(change)) ||
    (id.integration.isPassive === true && names(approvals, id, subjectOf({ ...change, namespace: undefined })));
  const unapproved = new Set(changes.filter((change) => !change.approved && !isNamed(change)));
  const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
  const reasonFor = ({ action, risk, drift }: JudgedChange): string | undefined => {
    if (risk !== undefined) return risk;
    if (action === "delete" && deletions > MOST_DELETIONS)
      return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
    return destroys(action) && drift
      ? "it follows from the live state, not from a commit, so nobody has reviewed it"
      : undefined;
  };
  return changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
}

const isBlocked = ({ blocked }: JudgedChange): boolean => blocked !== undefined;

/** Whether any of the changes would wait, were there no approval in the settings or in the shard's own data. */
export function needApproval(id: ShardId, changes: readonly JudgedChange[]): boolean {
  const bare = changes.map((change) => (change.risk === undefined ? change : { ...change, approved: undefined }));
  return withReasons(id, bare, []).some(isBlocked);
}

/** Names exactly these changes. It starts with a letter, so that YAML reads it as text. */
function fingerprintOf(changes: readonly JudgedChange[]): string {
  return `id-${hashOf(changes.map((change) => `${change.action} ${subjectOf(change)}`).sort()).slice(0, 10)}`;
}

/** One entry for all that is blocked. Where the same change was approved once before, a number tells the two apart. */
function suggestion(id: ShardId, blocked: readonly JudgedChange[], spent: readonly string[]): Approval {
  const [fingerprint, subjects] = [fingerprintOf(blocked), blocked.map(subjectOf)];
  let change = fingerprint;
  for (let again = 2; spent.includes(change); again++) change = `${fingerprint}.${again}`;
  const shard = { integration: id.integration.name, shard: id.key };
  if (subjects.length === 1) return { ...shard, object: subjects[0], change };
  return { ...shard, change, reason: few(subjects, MOST_NAMED) };
}

export interface Consent {
  readonly approvals: readonly Approval[];
  /** The `change` of each approval that has been used up. */
  readonly spent: readonly string[];
  /** The offline plan, for which an approval may have been given. */
  readonly inGit: readonly JudgedChange[];
  /** The approvals with which an unfinished run set out, and the subjects that it set out to change. */
  readonly begun: { readonly approvals: readonly string[]; readonly subjects: readonly string[] };
}

export interface Verdict {
  readonly changes: JudgedChange[];
  /** The approvals that would let the blocked changes through. */
  readonly wanted: Approval[];
  /** The `change` of each approval that lets some through. */
  readonly used: string[];
}

/** Marks the changes that wait for an approval. */
export function gate(id: ShardId, changes: readonly JudgedChange[], consent: Consent): Verdict {
  const { spent, begun } = consent;
  const approvals = entriesFor(consent.approvals, id);
  const judged = withReasons(id, changes, approvals);
  if (!judged.some(isBlocked)) return { changes: judged, wanted: [], used: [] };
  const plans = [judged, withReasons(id, consent.inGit, approvals)].map((plan) => plan.filter(isBlocked));
  const covered = approvals.flatMap(({ change }) => {
    if (change === undefined || spent.includes(change)) return [];
    const plan = plans.find((blocked) => fingerprintOf(blocked) === change.replace(/\.\d+$/, ""));
    const subjects = plan?.map(subjectOf) ?? (begun.approvals.includes(change) ? begun.subjects : []);
    return subjects.length > 0 ? { change, subjects } : [];
  });
  const subjects = new Set(covered.flatMap((one) => one.subjects));
  // An offline plan has a `*` where only the live system knows the name.
  const patterns = [...subjects].filter((subject) => subject.includes("*"));
  const isCovered = (subject: string): boolean =>
    subjects.has(subject) || patterns.some((pattern) => matchesGlob(pattern, subject));
  const result = judged.map((change) => (isCovered(subjectOf(change)) ? { ...change, blocked: undefined } : change));
  return {
    changes: result,
    wanted: result.some(isBlocked) ? [suggestion(id, judged.filter(isBlocked), spent)] : [],
    used: covered.map(({ change }) => change),
  };
}
