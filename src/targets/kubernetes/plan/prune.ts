import { distinctBy, groupBy, isDefined } from "../../../data/collections.js";
import { type DataMap, digList, digText } from "../../../data/data.js";
import type { Deferred } from "../../../engine/target.js";
import type { Found } from "../../../kubernetes/api/census.js";
import type { Resource } from "../../../kubernetes/api/discovery.js";
import { hookOf, waveOf } from "../../../kubernetes/objects/hooks.js";
import {
  annotationOf,
  idOf,
  keyOf,
  namespaceId,
  type ObjectId,
  toItem,
  typeOf,
} from "../../../kubernetes/objects/identity.js";
import type { Step } from "../apply/steps.js";
import { isTerminating, uidOf } from "../apply/writes.js";
import { deletionOf, reasonToKeep } from "../compare.js";
import { phaseOfDeletion } from "../order.js";
import { installationMarkOf, INSTANCE, isSurelyOf, ownershipOf } from "../ownership.js";
import { type Deletion, GOING_ALREADY, isArriving, type PlanContext, secondsToGo, stepFor } from "./context.js";
import { markedObjects, orphanNotes } from "./orphans.js";
import { hindrancesOn } from "./superseded.js";

/** An object that an earlier run has waited for gets only this much more. */
const SECONDS_AGAIN = 3;

export interface Pruning {
  readonly changes: readonly Deletion[];
  readonly deferred: readonly Deferred[];
  /** Ours, with generated names, by the key of the desired object that they were made from. */
  readonly instances: ReadonlyMap<string, readonly Found[]>;
}

/** Controllers copy a parent's annotations to its children, and Argo CD looks after its own. */
function belongsElsewhere(live: DataMap): boolean {
  return (
    digList(live, "metadata", "ownerReferences").length > 0 ||
    digText(live, "metadata", "labels", "app.kubernetes.io/part-of") === "argocd"
  );
}

/** The id as Git has it. */
function declaredId({ id, live }: Found): ObjectId {
  return { ...id, name: annotationOf(live, INSTANCE)?.split(" ")[0] ?? id.name };
}

export function planDeletion(context: PlanContext, found: Found): Deletion {
  const { owner, request } = context;
  const { id, live } = found;
  const change = deletionOf(context, id, live);
  const seconds = isTerminating(live) ? SECONDS_AGAIN : secondsToGo(request.settings);
  const order = [0, -waveOf(live)];
  const step: Step = { ...stepFor(context, id), verb: "delete", uid: uidOf(live), owner, seconds, order };
  const isInstance = declaredId(found).name !== id.name;
  // What was made for one change of a release holds nothing that a reviewer would miss.
  const isSpent = (isInstance || hookOf(live) !== undefined) && change.risk === undefined;
  const details = isTerminating(live)
    ? GOING_ALREADY
    : { approved: isSpent || undefined, cause: isInstance ? stepFor(context, declaredId(found)).subject : undefined };
  return { ...found, change: { ...change, ...details }, phase: phaseOfDeletion(id), step };
}

/** The live objects that may have been the shard's, and are not desired. */
async function candidatesIn(
  { api, live, home }: PlanContext,
  desired: readonly ObjectId[],
  previous: readonly ObjectId[],
): Promise<{ candidates: Found[]; wanted: Set<string>; dropped: Map<string, ObjectId> }> {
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
  const gone = distinctBy(previous.map(served), keyOf).filter((id) => !wanted.has(keyOf(id)));
  const listed = async (resource: Resource | undefined, namespace: string): Promise<Found[]> =>
    (resource ? await live.inNamespace(resource, namespace) : [])
      .filter((object) => !belongsElsewhere(object))
      .map((object) => ({ id: { ...idOf(object, namespace), namespace }, live: object }));
  const byName = async (id: ObjectId): Promise<Found[]> => {
    const resource = resources.get(typeOf(id));
    const object = resource && (await live.get(resource, id));
    return object ? [{ id, live: object }] : [];
  };
  const isGenerated = ({ name }: ObjectId): boolean => name.endsWith("*");
  const all = await Promise.all([
    ...gone.filter((id) => !isGenerated(id)).map(byName),
    ...[...resources.values()].map((resource) => listed(resource, home)),
    ...[...desired, ...gone].filter(isGenerated).map((id) => listed(resources.get(typeOf(id)), id.namespace)),
  ]);
  const candidates = distinctBy(all.flat(), ({ id }) => keyOf(id)).filter(({ id }) => !wanted.has(keyOf(id)));
  return { candidates, wanted, dropped: new Map(gone.map((id) => [keyOf(id), id])) };
}

/** The deletions of what the shard owns and no longer desires. What it leaves goes into the notes. */
export async function planPrune(
  context: PlanContext,
  desired: readonly ObjectId[],
  previous: readonly ObjectId[],
): Promise<Pruning> {
  const { api, owner, request, notes } = context;
  const { candidates, wanted, dropped } = await candidatesIn(context, desired, previous);
  const [changes, deferred, instances, strays]: [Deletion[], Deferred[], Found[], Found[]] = [[], [], [], []];
  const left: { subject: string; reason: string }[] = [];
  const hindranceOf = hindrancesOn(api);
  for (const found of candidates) {
    const { id, live } = found;
    const [ownership, key, { subject }] = [ownershipOf(live, owner), keyOf(declaredId(found)), stepFor(context, id)];
    if ((ownership !== "ours" && ownership !== "inherited") || (isTerminating(live) && !dropped.has(key))) continue;
    const [kept, spared] = [reasonToKeep(found), context.sparing?.(id)];
    if (wanted.has(key)) instances.push(found);
    else if (kept !== undefined) notes.push(`${subject} stays: ${kept}.`);
    else if (!dropped.has(key) && !(request.isKnown && isSurelyOf(request.installation, live))) strays.push(found);
    else if (spared !== undefined) left.push({ subject, reason: spared });
    else {
      // A removed shard's pods go too, and it has no later run.
      const hindrance = request.desired && (await hindranceOf(id));
      if (hindrance === undefined) changes.push(planDeletion(context, found));
      else notes.push(`${subject} stays ${hindrance}. A later apply deletes it.`);
      if (hindrance !== undefined && request.reviewed.has(subject)) deferred.push({ subject, item: toItem(id) });
    }
  }
  for (const [reason, group] of groupBy(left, (one) => one.reason))
    notes.push(`Left in place, since ${reason}: ${group.map(({ subject }) => subject).join(", ")}.`);
  // The apply of an earlier merge may yet make them.
  const present = new Set(candidates.map((found) => keyOf(declaredId(found))));
  const absent = [...dropped].flatMap(([key, id]) => (present.has(key) ? [] : stepFor(context, id).subject));
  const going = request.isApplying ? [] : absent.filter((subject) => request.reviewed.has(subject));
  if (going.length > 0) notes.push(`Not live now, and deleted should they be by the merge: ${going.join(", ")}.`);
  const seen = new Set([...wanted, ...candidates.map(({ id }) => keyOf(id))]);
  const marked = isArriving(context, namespaceId(context.home)) ? [] : await markedObjects(context, owner);
  const unlisted = marked.filter(({ id }) => !seen.has(keyOf(id)));
  const isOwn = ({ live }: Found): boolean => !installationMarkOf(live) || isSurelyOf(request.installation, live);
  notes.push(...(await orphanNotes(context, [...strays.filter(isOwn), ...unlisted])));
  return { changes, deferred, instances: groupBy(instances, (found) => keyOf(declaredId(found))) };
}
