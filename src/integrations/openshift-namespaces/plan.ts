import { type DataMap, digMap, digText, without } from "../../common/data.js";
import { plural } from "../../common/words.js";
import { type Change, EMPTY_PLAN, type Plan, type PlanRequest } from "../../engine/integration.js";
import type { Clusters } from "../../kubernetes/clusters.js";
import { pathOf, type Resource } from "../../kubernetes/discovery.js";
import { Exposure } from "../../kubernetes/exposure.js";
import { ownedLabels } from "../../kubernetes/field-managers.js";
import { namespaceId } from "../../kubernetes/identity.js";
import { deletionOrderOf, phaseOfDeletion } from "../../kubernetes/order.js";
import { VOLUME_CLAIMS } from "../../kubernetes/plan-claims.js";
import { secondsToGo, stepFor } from "../../kubernetes/scene.js";
import { holds } from "../../kubernetes/simulate.js";
import { refusalOf, type Step } from "../../kubernetes/steps.js";
import { DRY_RUN, isTerminating, pathTo, serverApply, type Target, uidOf } from "../../kubernetes/writes.js";
import { bodyOf, changeOf, type DesiredNamespace, labelDiff } from "./desired.js";

const NAMESPACES: Resource = { apiVersion: "v1", kind: "Namespace", plural: "namespaces", namespaced: false };

async function planDeletion(
  target: Target,
  desired: DesiredNamespace,
  live: DataMap,
  seconds: number,
): Promise<Plan<Step>> {
  const volumes = await target.api.client.list(pathOf(VOLUME_CLAIMS, desired.name));
  const names = volumes.slice(0, 5).map((volume) => digText(volume, "metadata", "name"));
  const risk =
    volumes.length > 0
      ? `it holds ${plural(volumes.length, "PersistentVolumeClaim")} (${names.join(", ")}), whose data may be lost`
      : undefined;
  const change = {
    ...changeOf("delete", desired),
    ...deletionOrderOf(desired.connection.server, target.id),
    note: "Everything in it goes with it.",
    risk,
    approved: isTerminating(live) || undefined,
  };
  const step: Step = { ...stepFor({ ...desired, home: "" }, target.id), verb: "delete", uid: uidOf(live), seconds };
  return { ...EMPTY_PLAN, changes: [{ change, phase: phaseOfDeletion(target.id), step }] };
}

export async function planNamespace(
  { desired, before, level, isApplying, settings }: PlanRequest<DesiredNamespace>,
  clusters: Clusters,
): Promise<Plan<Step>> {
  if (desired === undefined)
    return { ...EMPTY_PLAN, notes: ["The Namespace stays: only `delete: true` in its file deletes it."] };
  if (desired.state === "external" && Object.keys(desired.labels).length === 0) return EMPTY_PLAN;
  const target: Target = {
    api: await clusters.connect(desired.connection),
    resource: NAMESPACES,
    id: namespaceId(desired.name),
  };
  const base = stepFor({ ...desired, home: "" }, target.id);
  const live = await target.api.client.find(pathTo(target));
  if (desired.state === "deleted")
    return live ? planDeletion(target, desired, live, secondsToGo(settings)) : EMPTY_PLAN;
  if (live === undefined && desired.state === "external")
    return { ...EMPTY_PLAN, notes: ["The Namespace does not exist yet, and is managedByExternal."] };
  if (live && isTerminating(live)) {
    return {
      ...EMPTY_PLAN,
      errors: [
        { subject: base.subject, message: `${base.subject} is being deleted. Run this again once it has gone.` },
      ],
    };
  }

  const labels = digMap(live, "metadata", "labels");
  const listed = Object.keys(before?.labels ?? {}).filter((key) => Object.hasOwn(labels, key));
  const dropped = [...ownedLabels(live), ...listed].filter((key) => !Object.hasOwn(desired.labels, key));
  if (live && dropped.length === 0 && holds(labels, desired.labels)) return EMPTY_PLAN;
  const body = bodyOf(desired);
  const exposure = new Exposure({ body }, { body });
  let result: DataMap = { ...without(labels, ...dropped), ...desired.labels };
  // A Namespace is made before anything else, so in an apply its creation is as good a test as a dry run.
  const isTried = level === "server" && !(isApplying && live === undefined);
  try {
    if (isTried) result = without(digMap(await serverApply(target, body, DRY_RUN), "metadata", "labels"), ...dropped);
  } catch (error) {
    return { ...EMPTY_PLAN, errors: refusalOf(error, base.subject, exposure) };
  }
  const change: Change = live ? changeOf("update", desired, labelDiff(labels, result)) : changeOf("create", desired);
  // Whoever set a label before us may still hold it.
  const takeOver = before && dropped.length > 0 ? { before: bodyOf(before), released: {} } : undefined;
  const step: Step = { ...base, verb: "apply", body, exposure, takeOver };
  return change.diff === "" ? EMPTY_PLAN : { ...EMPTY_PLAN, changes: [{ change, phase: "place", step }] };
}
