import type { Accounts } from "../../aws/accounts.js";
import type { Change } from "../../engine/change.js";
import type { Operation, Phase, SubjectProblem, WriteGuard } from "../../engine/target.js";
import type { GitRemotes } from "../../git/remote.js";
import type { Clusters } from "../../kubernetes/api/clusters.js";
import type { Environment } from "../../process/run.js";
import type { KnownSecrets } from "../../secrets/known-secrets.js";
import type { Vault } from "../../secrets/vault/vault.js";
import type { Tofu } from "../../tofu/tofu.js";

export interface Services {
  readonly accounts: Accounts;
  readonly clusters: Clusters;
  readonly env: Environment;
  readonly remotes: { readonly git: GitRemotes };
  readonly secrets: KnownSecrets;
  readonly tofu: Tofu;
  readonly vault: Vault;
  readonly outputsOnly?: boolean;
  /** Renders a template with its lookups. `reviewed` is its recipe at the base, which vouches for where it looks. */
  readonly fill: (recipe: unknown, reviewed: unknown) => Promise<string>;
}

export type Task = (guard: WriteGuard) => Promise<readonly SubjectProblem[]>;

/** Nothing where there are no changes to make. */
export function together(changes: readonly Change[], phase: Phase, step: Task): Operation<Task>[] {
  return changes.length > 0 ? [{ phase, step, changes }] : [];
}

/** Runs the tasks in the order in which they were planned, up to the first that fails. */
export async function runTasks(tasks: readonly Task[], guard: WriteGuard): Promise<SubjectProblem[]> {
  for (const task of tasks) {
    const errors = await task(guard);
    if (errors.length > 0) return [...errors];
  }
  return [];
}
