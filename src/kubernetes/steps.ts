import { groupBy } from "../common/collections.js";
import type { DataMap } from "../common/data.js";
import { problemsOf } from "../common/problem.js";
import type { SubjectProblem, WriteGuard } from "../engine/integration.js";
import { ApiError } from "./api-error.js";
import type { Clusters } from "./clusters.js";
import type { Connection } from "./connection.js";
import type { Exposure } from "./exposure.js";
import type { ObjectId } from "./identity.js";
import { type Owner, ownershipOf } from "./ownership.js";
import { isRolledOut } from "./rollout.js";
import {
  deleteObject,
  mergePatch,
  pathTo,
  serverApply,
  takeOverFields,
  type Target,
  uidOf,
  waitFor,
} from "./writes.js";

/** One write, as a plan leaves it for `apply`. */
export type Step = { readonly connection: Connection; readonly id: ObjectId; readonly subject: string } & (
  | { readonly verb: "apply"; readonly body: DataMap; readonly exposure: Exposure; readonly takesOver?: boolean }
  | { readonly verb: "replace"; readonly body: DataMap; readonly exposure: Exposure; readonly uid: string | undefined }
  | { readonly verb: "delete"; readonly uid: string | undefined; readonly owner?: Owner }
  | { readonly verb: "patch"; readonly body: DataMap }
  | { readonly verb: "wait"; readonly seconds: number }
);

/** Within a phase, what others refer to by name comes first, and webhooks, which could refuse the rest, last. */
const RANKS = new Map([
  ...[
    "ServiceAccount",
    "Role",
    "ClusterRole",
    "ConfigMap",
    "Secret",
    "PriorityClass",
    "StorageClass",
    "RuntimeClass",
    "LimitRange",
  ].map((kind) => [kind, -1] as const),
  ...["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "APIService"].map((kind) => [kind, 1] as const),
]);

export function refusalOf(error: unknown, subject: string, exposure?: Exposure): SubjectProblem[] {
  if (!(error instanceof ApiError) || exposure === undefined || error.code === 401) return problemsOf(error);
  const isUnauthorised = error.code === 403 && / cannot (?:patch|create) /.test(error.status.message);
  const remedy = isUnauthorised ? " Even a dry run needs that right. Grant it, or plan with --check read-only." : "";
  const reason = exposure.refusal(error).replace(/\.$/, "");
  return [{ subject, message: `The API server refuses ${subject}: ${reason}.${remedy}` }];
}

async function carryOut(step: Step, clusters: Clusters, guard: WriteGuard): Promise<unknown> {
  const api = await clusters.connect(step.connection);
  const { id } = step;
  // A CRD that was applied a moment ago is not served at once.
  const served = async (): Promise<Target["resource"] | undefined> => {
    const resource = await api.discovery.find(id.apiVersion, id.kind);
    if (resource === undefined) api.discovery.forget(id.apiVersion);
    return resource;
  };
  const target: Target = { api, id, resource: await waitFor(`the cluster to serve ${id.kind}`, served, guard) };
  switch (step.verb) {
    case "apply":
      if (step.takesOver) await takeOverFields(target, guard);
      return serverApply(target, step.body, guard);
    case "replace": {
      const keepsDependants = id.kind === "StatefulSet";
      await deleteObject(target, (live) => uidOf(live) === step.uid, keepsDependants ? "Orphan" : "Background", guard);
      await waitFor(
        `the old ${step.subject} to go`,
        async () => uidOf(await api.client.find(pathTo(target))) !== step.uid || undefined,
        guard,
      );
      return serverApply(target, step.body, guard);
    }
    case "delete": {
      const isOwned = (live: DataMap): boolean =>
        step.owner === undefined || ["ours", "inherited"].includes(ownershipOf(live, step.owner));
      return deleteObject(target, (live) => uidOf(live) === step.uid && isOwned(live), "Background", guard);
    }
    case "patch":
      return mergePatch(target, step.body, guard);
    case "wait": {
      const probe = async (): Promise<true | undefined> =>
        isRolledOut(id, await api.client.find(pathTo(target))) || undefined;
      return waitFor(`${step.subject} to roll out`, probe, guard, step.seconds * 1000);
    }
  }
}

export async function applySteps(
  steps: readonly Step[],
  clusters: Clusters,
  guard: WriteGuard,
): Promise<SubjectProblem[]> {
  const ranks = [...groupBy(steps, ({ id }) => RANKS.get(id.kind) ?? 0)].sort(([a], [b]) => a - b);
  for (const [, together] of ranks) {
    const results = await Promise.all(
      together.map((step) =>
        carryOut(step, clusters, guard).then(
          () => [],
          (error: unknown) => refusalOf(error, step.subject, "exposure" in step ? step.exposure : undefined),
        ),
      ),
    );
    if (results.some(({ length }) => length > 0)) return results.flat();
  }
  return [];
}
