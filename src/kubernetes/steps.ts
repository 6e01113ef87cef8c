import { distinct, groupBy } from "../common/collections.js";
import type { DataMap } from "../common/data.js";
import { Failure, problemsOf } from "../common/problem.js";
import type { Journal, SubjectProblem, WriteGuard } from "../engine/integration.js";
import { ApiError } from "./api-error.js";
import type { Clusters } from "./clusters.js";
import type { Connection } from "./connection.js";
import type { Exposure } from "./exposure.js";
import type { TakeOver } from "./field-managers.js";
import { healthOf, healthOfHook } from "./health.js";
import type { DeletePolicy } from "./hooks.js";
import type { ObjectId } from "./identity.js";
import { rankOf } from "./order.js";
import { managerFor, type Owner, ownershipOf } from "./ownership.js";
import { awaitHealth, awaitRemoval, noteWrite, waitFor } from "./waits.js";
import { deleteObject, mergePatch, serverApply, takeOverFields, type Target, uidOf } from "./writes.js";

interface Addressed {
  readonly connection: Connection;
  readonly id: ObjectId;
  readonly subject: string;
}

interface Written {
  readonly body: DataMap;
  readonly exposure: Exposure;
}

export interface HookRun extends Addressed, Written {
  readonly policies: readonly DeletePolicy[];
  /** How long it may take. Undefined for one that is done once it exists. */
  readonly seconds: number | undefined;
}

/** Where a step stands among those of its phase. */
export interface Turn {
  /** Lanes go on side by side, and each stops at its first failure. */
  readonly lane?: string;
  /** Within its lane. By default, that of its kind. */
  readonly order?: readonly number[];
  /** It is taken only if its lane fails. */
  readonly isOnFailure?: boolean;
  /** What the ledger is to know once it is done, should the shard not be finished. */
  readonly receipt?: string;
}

/** One write or wait, as a plan leaves it for `apply`. */
export type Step = Addressed &
  Turn &
  (
    | (Written & { readonly verb: "apply"; readonly takeOver?: TakeOver })
    | (Written & { readonly verb: "replace"; readonly uid: string | undefined })
    | { readonly verb: "delete"; readonly uid: string | undefined; readonly owner?: Owner; readonly seconds: number }
    | { readonly verb: "patch"; readonly body: DataMap }
    | { readonly verb: "wait"; readonly seconds: number }
    /** The hooks of one event. Those of a batch run side by side. */
    | { readonly verb: "hooks"; readonly batches: readonly (readonly HookRun[])[] }
  );

export function refusalOf(error: unknown, subject: string, exposure?: Exposure): SubjectProblem[] {
  if (!(error instanceof ApiError) || exposure === undefined || error.code === 401) return problemsOf(error);
  const isUnauthorised = error.code === 403 && / cannot (?:patch|create) /.test(error.status.message);
  const remedy = isUnauthorised ? " Even a dry run needs that right. Grant it, or plan with --check read-only." : "";
  const reason = exposure.refusal(error).replace(/\.$/, "");
  return [{ subject, message: `The API server refuses ${subject}: ${reason}.${remedy}` }];
}

function byOrder([a]: readonly [string, ...unknown[]], [b]: readonly [string, ...unknown[]]): number {
  const [left = [], right = []] = [a, b].map((order) => order.split(" ").map(Number));
  return left.map((place, i) => place - (right[i] ?? 0)).find(Boolean) ?? left.length - right.length;
}

/** Carries out the steps of one phase. */
class Writer {
  constructor(
    private readonly clusters: Clusters,
    private readonly guard: WriteGuard,
    private readonly journal: Pick<Journal, "keep"> | undefined,
  ) {}

  async lane(steps: readonly Step[]): Promise<SubjectProblem[]> {
    const planned = steps.filter(({ isOnFailure }) => !isOnFailure);
    for (const [, together] of [...groupBy(planned, ({ order, id }) => (order ?? [rankOf(id)]).join(" "))].sort(
      byOrder,
    )) {
      const problems = await this.all(together);
      if (problems.length > 0) return [...problems, ...(await this.all(steps.filter((step) => step.isOnFailure)))];
    }
    return [];
  }

  private async all(steps: readonly Step[]): Promise<SubjectProblem[]> {
    const results = steps.map(async (step) => {
      try {
        await this.carryOut(step);
        if (step.receipt !== undefined) this.journal?.keep(step.receipt);
        return [];
      } catch (error) {
        return refusalOf(error, step.subject, "exposure" in step ? step.exposure : undefined);
      }
    });
    return (await Promise.all(results)).flat();
  }

  private async targetOf({ connection, id }: Addressed): Promise<Target> {
    const api = await this.clusters.connect(connection);
    // A CRD that was applied a moment ago is not served at once.
    const served = async (): Promise<Target["resource"] | undefined> => {
      const resource = await api.discovery.find(id.apiVersion, id.kind);
      if (resource === undefined) api.discovery.forget(id.apiVersion);
      return resource;
    };
    return { api, id, resource: await waitFor(`the cluster to serve ${id.kind}`, served, this.guard) };
  }

  private async carryOut(step: Step): Promise<unknown> {
    if (step.verb === "hooks") return this.runHooks(step.batches);
    const [target, { guard }] = [await this.targetOf(step), this];
    switch (step.verb) {
      case "apply":
        if (step.takeOver) await takeOverFields(target, managerFor(step.body), step.takeOver, guard);
        return this.write(target, step.body);
      case "replace":
        await this.makeRoom(target, step.subject, (live) => uidOf(live) === step.uid);
        return this.write(target, step.body);
      case "delete":
        return this.delete(target, step);
      case "patch":
        return mergePatch(target, step.body, guard);
      case "wait":
        return awaitHealth(target, step.subject, healthOf, guard, step.seconds);
    }
  }

  private async write(target: Target, body: DataMap): Promise<void> {
    noteWrite(target, await serverApply(target, body, this.guard));
  }

  private async makeRoom(target: Target, subject: string, isOld: (live: DataMap) => boolean): Promise<void> {
    const keepsDependants = target.id.kind === "StatefulSet";
    const uid = await deleteObject(target, isOld, keepsDependants ? "Orphan" : "Background", this.guard);
    const holder = uid && (await awaitRemoval(target, uid, this.guard));
    if (holder) throw new Failure(`The old ${subject} is held by ${holder}. Run this again once it has gone.`);
  }

  private async delete(target: Target, { subject, owner, seconds, ...step }: Step & { verb: "delete" }): Promise<void> {
    const isOwned = (live: DataMap): boolean =>
      uidOf(live) === step.uid && (owner === undefined || ["ours", "inherited"].includes(ownershipOf(live, owner)));
    const uid = await deleteObject(target, isOwned, "Background", this.guard);
    const holder = uid && (await awaitRemoval(target, uid, this.guard, seconds * 1000));
    if (!holder) return;
    const message = `${subject} is not gone yet: it is held by ${holder}. Each apply looks again.`;
    const problem: SubjectProblem = { subject, message, isUnfinished: true };
    throw new Failure(problem);
  }

  /** As in Helm, a hook that succeeded stays until the event is over, since later ones may need it. */
  private async runHooks(batches: readonly (readonly HookRun[])[]): Promise<void> {
    const [succeeded, failed, problems]: [HookRun[], HookRun[], SubjectProblem[]] = [[], [], []];
    const run = async (hook: HookRun): Promise<void> => {
      try {
        const target = await this.targetOf(hook);
        await this.clear(hook, "before-creation");
        await this.write(target, hook.body);
        if (hook.seconds) await awaitHealth(target, `The hook ${hook.subject}`, healthOfHook, this.guard, hook.seconds);
        succeeded.push(hook);
      } catch (error) {
        failed.push(hook);
        problems.push(
          ...refusalOf(error, hook.subject, hook.exposure).map((one) => ({ subject: hook.subject, ...one })),
        );
      }
    };
    for (const batch of batches) if (problems.length === 0) await Promise.all(batch.map(run));
    for (const hook of failed) await this.clear(hook, "failed");
    for (const hook of failed.length > 0 ? succeeded : succeeded.toReversed()) await this.clear(hook, "succeeded");
    if (problems.length > 0) throw new Failure(problems);
  }

  private async clear(hook: HookRun, policy: DeletePolicy): Promise<void> {
    if (hook.policies.includes(policy)) await this.makeRoom(await this.targetOf(hook), hook.subject, () => true);
  }
}

export async function applySteps(
  steps: readonly Step[],
  clusters: Clusters,
  guard: WriteGuard,
  journal?: Pick<Journal, "keep">,
): Promise<SubjectProblem[]> {
  const writer = new Writer(clusters, guard, journal);
  const lanes = groupBy(distinct(steps), ({ lane }) => lane).values();
  return (await Promise.all([...lanes].map((lane) => writer.lane(lane)))).flat();
}
