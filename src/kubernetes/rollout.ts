import { type DataMap, dig, digList, digText } from "../common/data.js";
import { Failure } from "../common/problem.js";
import { type ObjectId, typeOf } from "./identity.js";

type Count = (...path: string[]) => number;

function hasCondition(live: DataMap, wanted: Readonly<Record<string, string>>): boolean {
  return digList(live, "status", "conditions").some((condition) =>
    Object.entries(wanted).every(([field, value]) => dig(condition, field) === value),
  );
}

function isReplicated(count: Count): boolean {
  const wanted = count("spec", "replicas");
  const updated = count("status", "updatedReplicas");
  return updated >= wanted && count("status", "replicas") === updated && count("status", "availableReplicas") >= wanted;
}

const IS_DONE = new Map<string, (count: Count, live: DataMap) => boolean>([
  ["Deployment.apps", isReplicated],
  ["DeploymentConfig.apps.openshift.io", isReplicated],
  [
    "StatefulSet.apps",
    (count) =>
      count("status", "readyReplicas") >= count("spec", "replicas") &&
      count("status", "updatedReplicas") >=
        count("spec", "replicas") - count("spec", "updateStrategy", "rollingUpdate", "partition"),
  ],
  [
    "DaemonSet.apps",
    (count) =>
      Math.min(count("status", "updatedNumberScheduled"), count("status", "numberAvailable")) >=
      count("status", "desiredNumberScheduled"),
  ],
  ["Job.batch", (_, live) => hasCondition(live, { type: "Complete", status: "True" })],
]);

export function rollsOut(id: ObjectId): boolean {
  return IS_DONE.has(typeOf(id));
}

/** Throws once the workload has failed for good. One that is gone, paused or updated by hand has nothing to wait for. */
export function isRolledOut(id: ObjectId, live: DataMap | undefined): boolean {
  const isHeld = dig(live, "spec", "paused") === true || dig(live, "spec", "suspend") === true;
  if (live === undefined || isHeld || digText(live, "spec", "updateStrategy", "type") === "OnDelete") return true;
  const count: Count = (...path) => {
    const value = dig(live, ...path);
    return typeof value === "number" ? value : 0;
  };
  if (id.kind !== "Job" && count("status", "observedGeneration") < count("metadata", "generation")) return false;
  if (
    hasCondition(live, { type: "Failed", status: "True" }) ||
    hasCondition(live, { reason: "ProgressDeadlineExceeded" })
  )
    throw new Failure(`${id.kind}/${id.name} was applied, but its rollout failed. Look at its pods.`);
  return IS_DONE.get(typeOf(id))?.(count, live) ?? true;
}
