import { distinctBy, groupBy, isDefined, remember } from "../../../data/collections.js";
import { type DataMap, digList, digText } from "../../../data/data.js";
import type { Deferred } from "../../../engine/target.js";
import type { Found } from "../../../kubernetes/api/census.js";
import type { Api } from "../../../kubernetes/api/clusters.js";
import type { Resource } from "../../../kubernetes/api/discovery.js";
import { hookOf, waveOf } from "../../../kubernetes/objects/hooks.js";
import {
  annotationOf,
  claimOf,
  groupOf,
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
import {
  describeOwner,
  installationMarkOf,
  INSTANCE,
  isSurelyOf,
  ownershipOf,
  wasWrittenWithSecrets,
} from "../ownership.js";
import { type Deletion, GOING_ALREADY, isArriving, type PlanContext, secondsToGo, stepFor } from "./context.js";
import { hindrancesOn } from "./superseded.js";

const MOST_COMMANDS = 10;

interface Marked {
  /** By the label of their shard. */
  readonly objects: ReadonlyMap<string, readonly Found[]>;
  /** Those of shards that Git no longer has. The first shard to ask reports them. */
  abandoned: Found[];
}

const surveys = new WeakMap<Api, Map<string, Promise<Marked | undefined>>>();

async function markedIn({ api, request }: PlanContext, namespace: string): Promise<Marked | undefined> {
  const isOurs = ({ live }: Found): boolean =>
    wasWrittenWithSecrets(live) !== undefined &&
    (installationMarkOf(live) === undefined || isSurelyOf(request.installation, live)) &&
    digList(live, "metadata", "ownerReferences").length === 0;
  const all = await api.census.everything(namespace);
  const objects = groupBy(all?.filter(isOurs) ?? [], ({ live }) => describeOwner(live));
  const abandoned: Found[] = [];
  for (const [label, group] of objects) {
    const sure = group.filter(({ live }) => isSurelyOf(request.installation, live));
    if (sure.length > 0 && !(await request.hasShard(label))) abandoned.push(...sure);
  }
  return all && { objects, abandoned };
}

/** With no ledger, nothing tells which kinds a shard once had, or which shards there were. So all kinds are listed. */
async function markedObjects(context: PlanContext, label: string): Promise<Found[]> {
  const { api, home, owner } = context;
  if (isArriving(context, namespaceId(home))) return [];
  const byNamespace = remember(surveys, api, () => new Map<string, Promise<Marked | undefined>>());
  const survey = (namespace: string): Promise<Marked | undefined> =>
    remember(byNamespace, namespace, () => markedIn(context, namespace).catch(() => undefined));
  const marked = (await survey("")) ?? (await survey(home));
  const own = marked?.objects.get(label)?.filter(({ live }) => ownershipOf(live, owner) === "ours") ?? [];
  return [...own, ...(marked?.abandoned.splice(0) ?? [])];
}

/** Names those of the objects that no shard wants, and says how to delete them. */
async function orphanNotes(context: PlanContext, strays: readonly Found[]): Promise<string[]> {
  const { request, connection } = context;
  const orphans: Found[] = [];
  for (const stray of strays)
    if ((await request.claimant(claimOf(connection.server, stray.id))) === undefined) orphans.push(stray);
  if (orphans.length === 0) return [];
  // The command is for people to paste, and some kinds take any name.
  const word = (text: string): string => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  const commands = [...groupBy(orphans, ({ id }) => id.namespace)].slice(0, MOST_COMMANDS).map(([namespace, group]) => {
    const names = group.map(({ id }) =>
      word(`${[id.kind, groupOf(id.apiVersion)].filter(Boolean).join(".")}/${id.name}`),
    );
    return `\`kubectl delete ${namespace && `-n ${namespace} `}${names.join(" ")}\``;
  });
  const subjects = orphans.map(({ id }) => stepFor(context, id).subject);
  return [
    `Orphans, marked as this integration's but not in Git, and left in place: ${subjects.join(", ")}. If no other repository has them, delete them on cluster ${connection.cluster} with ${commands.join(" and ")}.`,
  ];
}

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
  const label = `${owner.integration.replaceAll("_", "-")} ${owner.shard}`;
  const marked = request.seeksOrphans ? await markedObjects(context, label) : [];
  const unlisted = marked.filter((found) => !seen.has(keyOf(found.id)) && !reasonToKeep(found));
  const isOwn = ({ live }: Found): boolean => !installationMarkOf(live) || isSurelyOf(request.installation, live);
  notes.push(...(await orphanNotes(context, [...strays.filter(isOwn), ...unlisted])));
  return { changes, deferred, instances: groupBy(instances, (found) => keyOf(declaredId(found))) };
}
