import type { Problem } from "../common/problem.js";
import type { Approval, CheckLevel } from "../repo/settings.js";
import type { Change } from "./integration.js";

export interface JudgedChange extends Change {
  /** True when it comes from the live state and not from Git. */
  readonly drift: boolean;
  /** Why it waits for an approval. */
  readonly blocked?: string;
}

/** What became of one shard. It holds no secret. */
export interface ShardOutcome {
  readonly integration: string;
  readonly shard: string;
  readonly status: "ok" | "failed" | "blocked" | "skipped";
  readonly checked: CheckLevel;
  readonly because: readonly string[];
  readonly changes: readonly JudgedChange[];
  readonly errors: readonly Problem[];
  readonly notes: readonly string[];
  /** The approvals that would let the blocked changes through. */
  readonly wanted: readonly Approval[];
  /** When a reused plan was made, in milliseconds since the epoch. */
  readonly plannedAt?: number;
}

export interface RunOutcome {
  readonly command: "plan" | "apply" | "drift";
  readonly base?: string;
  readonly head: string;
  readonly shards: readonly ShardOutcome[];
  /** Those that belong to no shard. */
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly notes: readonly string[];
  /** Changed data files of types that no integration reads. */
  readonly unread: readonly string[];
  /** Shards that were rendered at both commits and found equal. */
  readonly unchanged: number;
  readonly added: { readonly approvals: readonly Approval[]; readonly forget: readonly Approval[] };
}

export function emptyOutcome(command: RunOutcome["command"], head: string): RunOutcome {
  const added = { approvals: [], forget: [] };
  return { command, head, shards: [], errors: [], warnings: [], notes: [], unread: [], unchanged: 0, added };
}

/** Drift is a finding of its own: a change that is held there has failed nothing yet. */
export function hasPassed({ command, shards, errors }: RunOutcome): boolean {
  const fails = ({ status }: ShardOutcome): boolean =>
    status === "failed" || (status === "blocked" && command !== "drift");
  return errors.length === 0 && !shards.some(fails);
}

export function hasDrift({ command, shards }: RunOutcome): boolean {
  return command === "drift" && shards.some(({ changes }) => changes.length > 0);
}
