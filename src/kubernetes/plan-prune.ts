import { distinctBy, isDefined } from "../common/collections.js";
import { type DataMap, digList, digText } from "../common/data.js";
import type { Deferred, PlannedChange } from "../engine/integration.js";
import { about, riskOfLosing } from "./compare.js";
import type { Resource } from "./discovery.js";
import { claimOf, keyOf, NAMESPACE_TYPE, type ObjectId, toItem, typeOf } from "./identity.js";
import { annotationOf, ownershipOf } from "./ownership.js";
import { type Scene, stepFor } from "./scene.js";
import type { Step } from "./steps.js";
import { Superseded } from "./superseded.js";
import { isTerminating, uidOf } from "./writes.js";

interface Found {
  readonly id: ObjectId;
  readonly live: DataMap;
}

/** Controllers copy a parent's annotations to its children, and Argo CD looks after its own. */
function belongsElsewhere(live: DataMap): boolean {
  return (
    digList(live, "metadata", "ownerReferences").length > 0 ||
    digText(live, "metadata", "labels", "app.kubernetes.io/part-of") === "argocd"
  );
}

/** The deletions of what the shard owns and no longer desires, and notes on what it leaves. */
export async function planPrune(
  scene: Scene,
  desired: readonly ObjectId[],
  previous: readonly ObjectId[],
): Promise<{ changes: PlannedChange<Step>[]; notes: string[]; deferred: Deferred[] }> {
  const { api, live, home, owner, connection, request } = scene;
  const types = distinctBy([...desired, ...previous], typeOf);
  const found = await Promise.all(types.map(({ apiVersion, kind }) => api.discovery.findInGroup(apiVersion, kind)));
  const resources = new Map(found.filter(isDefined).map((resource) => [typeOf(resource), resource]));
  const served = (id: ObjectId): ObjectId => {
    const resource = resources.get(typeOf(id));
    return resource
      ? { ...id, apiVersion: resource.apiVersion, namespace: resource.namespaced ? id.namespace : "" }
      : id;
  };
  const wanted = new Set(desired.map(served).map(keyOf));
  const dropped = new Map(
    previous
      .map(served)
      .map((id) => [keyOf(id), id] as const)
      .filter(([key]) => !wanted.has(key)),
  );

  const fetchDropped = async (id: ObjectId): Promise<Found[]> => {
    const resource = resources.get(typeOf(id));
    const object = resource && (await live.get(resource, id));
    return object ? [{ id, live: object }] : [];
  };
  const findStrays = async (resource: Resource): Promise<Found[]> =>
    (await live.inNamespace(resource, home))
      .map((object) => ({
        id: {
          apiVersion: resource.apiVersion,
          kind: resource.kind,
          namespace: home,
          name: digText(object, "metadata", "name") ?? "",
        },
        live: object,
      }))
      .filter(({ id, live: object }) => !wanted.has(keyOf(id)) && !dropped.has(keyOf(id)) && !belongsElsewhere(object));
  const candidates = (
    await Promise.all([...[...dropped.values()].map(fetchDropped), ...[...resources.values()].map(findStrays)])
  ).flat();

  const changes: PlannedChange<Step>[] = [];
  const left: string[] = [];
  const notes: string[] = [];
  const deferred: Deferred[] = [];
  const superseded = new Superseded(api);
  for (const { id, live: object } of candidates) {
    const ownership = ownershipOf(object, owner);
    const step = stepFor(scene, id);
    if (isTerminating(object) || (ownership !== "ours" && ownership !== "inherited")) continue;
    if (typeOf(id) === NAMESPACE_TYPE)
      notes.push(`${step.subject} stays: a Namespace goes only with \`delete: true\` in a namespace file.`);
    else if (annotationOf(object, "helm.sh/resource-policy") === "keep")
      notes.push(`${step.subject} stays: its helm.sh/resource-policy is keep.`);
    else if (dropped.has(keyOf(id)) || (ownership === "ours" && request.isKnown)) {
      // A removed shard's pods go too, and it has no later run.
      const hindrance = request.desired && (await superseded.hindrance(id));
      if (hindrance !== undefined) {
        notes.push(`${step.subject} stays ${hindrance}. A later apply deletes it.`);
        if (request.reviewed.has(step.subject)) deferred.push({ subject: step.subject, item: toItem(id) });
        continue;
      }
      const change = {
        action: "delete",
        ...about(connection.server, home, id, object),
        diff: "",
        risk: riskOfLosing(id),
      } as const;
      changes.push({ change, phase: "delete", step: { ...step, verb: "delete", uid: uidOf(object), owner } });
    } else if ((await request.claimant(claimOf(connection.server, id))) === undefined) left.push(step.subject);
  }
  if (left.length > 0)
    notes.push(`Orphans, marked as this integration's but not in Git, and left in place: ${left.join(", ")}.`);
  return { changes, notes, deferred };
}
