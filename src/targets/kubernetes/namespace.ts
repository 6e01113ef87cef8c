import { type DataMap, dig, digMap, digText, without } from "../../data/data.js";
import { sortedJson } from "../../data/json.js";
import { type Action, type Change, type ChangedValues, changesValues, subjectOf } from "../../engine/change.js";
import { created, updated } from "../../engine/diff.js";
import { MOST_DELETIONS } from "../../engine/gate/approvals.js";
import {
  EMPTY_PLAN,
  type Ignored,
  type Installation,
  type Phase,
  type Plan,
  type PlanRequest,
  type Target,
} from "../../engine/target.js";
import type { Found } from "../../kubernetes/api/census.js";
import type { Api, Clusters } from "../../kubernetes/api/clusters.js";
import type { Connection } from "../../kubernetes/api/connection.js";
import { coreResource, pathOf, VOLUME_CLAIMS } from "../../kubernetes/api/discovery.js";
import { claimOf, nameFor, namespaceId } from "../../kubernetes/objects/identity.js";
import { few, plural } from "../../text/words.js";
import { applySteps, refusalOf, type Step } from "./apply/steps.js";
import { DRY_RUN, type Endpoint, isTerminating, pathTo, serverApply, uidOf } from "./apply/writes.js";
import { ownedLabels, withoutOurHold } from "./fields/field-managers.js";
import { IgnoredFields } from "./fields/ignored.js";
import { holds } from "./fields/simulate.js";
import { type Edit, remarksOnEdits, undone } from "./ignored-edits.js";
import { Masking } from "./masking.js";
import { deletionOrderOf, phaseOfDeletion } from "./order.js";
import { isForeign } from "./ownership.js";
import { GOING_ALREADY, secondsToGo, stepFor } from "./plan/context.js";
import { markedObjects, orphanNotes } from "./plan/orphans.js";

export interface DesiredNamespace {
  readonly connection: Connection;
  readonly name: string;
  readonly labels: Readonly<Record<string, string>>;
  /** `external` is never created or deleted, but still gets its labels. */
  readonly state: "present" | "deleted" | "external";
}

function bodyOf({ name, labels }: DesiredNamespace): DataMap {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name, ...(Object.keys(labels).length > 0 && { labels }) } };
}

function changeOf(
  action: Action,
  desired: DesiredNamespace,
  values = action === "create" ? created(bodyOf(desired)) : {},
): Change {
  const claims = [claimOf(desired.connection.server, namespaceId(desired.name))];
  return { action, kind: "Namespace", name: desired.name, claims, ...values };
}

function labelDiff(before: DataMap, after: DataMap): ChangedValues {
  return updated(before, after, ["metadata", "labels"]);
}

function labelsOf(body: DataMap | undefined): DataMap {
  return digMap(body, "metadata", "labels");
}

/** Undefined unless it is the same Namespace in both states. */
function editOf(before: DesiredNamespace | undefined, after: DesiredNamespace, ignored: Ignored): Edit | undefined {
  if (before?.connection.server !== after.connection.server || before.state === "deleted") return undefined;
  const subject = subjectOf({ kind: "Namespace", name: after.name });
  return { subject, pointers: ignored(subject), old: { body: bodyOf(before) }, object: { body: bodyOf(after) } };
}

/** Removing a namespace's file deletes nothing. */
function compare(
  before: DesiredNamespace | undefined,
  after: DesiredNamespace | undefined,
  ignored: Ignored,
): Change[] {
  if (after === undefined) return [];
  const was = before?.connection.server === after.connection.server ? before : undefined;
  if (after.state !== "external" && after.state !== was?.state)
    return [changeOf(after.state === "deleted" ? "delete" : "create", after)];
  const edit = editOf(before, after, ignored);
  const labels = edit ? labelsOf(undone(edit).body) : after.labels;
  if (after.state === "deleted" || sortedJson(was?.labels ?? {}) === sortedJson(labels)) return [];
  return [changeOf("update", after, labelDiff(was?.labels ?? {}, labels))];
}

function remarks(before: DesiredNamespace | undefined, after: DesiredNamespace, ignored: Ignored): string[] {
  const edit = editOf(before, after, ignored);
  return edit ? remarksOnEdits([edit]) : [];
}

const NAMESPACES = coreResource("Namespace", false);

const MOST_NAMES = 50;
/** Every Namespace gets these. */
const BUILT_IN =
  /^(?:ServiceAccount\/(?:default|builder|deployer)|ConfigMap\/(?:kube-root-ca|openshift-service-ca)\.crt)$/;

/** Whether somebody put the object into its Namespace, and not the cluster or an owner. */
export function isPutThere({ id, live }: Found): boolean {
  return !BUILT_IN.test(`${id.kind}/${id.name}`) && !dig(live, "metadata", "ownerReferences");
}

/** What is in the Namespace is guarded as if it were deleted one by one. */
async function contentsOf(api: Api, name: string, installation: Installation): Promise<Pick<Change, "note" | "risk">> {
  const [volumes, all = []] = await Promise.all([
    api.client.list(pathOf(VOLUME_CLAIMS, name)),
    api.census.everything(name),
  ]);
  const subjectIn = ({ id }: Found): string => subjectOf(nameFor(id, name));
  const own = all.filter(isPutThere);
  const foreign = own.filter(({ live }) => isForeign(live, installation)).map(subjectIn);
  const names = volumes.map((volume) => digText(volume, "metadata", "name") ?? "");
  const risks = [
    volumes.length > 0 &&
      `it holds ${plural(volumes.length, "PersistentVolumeClaim")} (${few(names, 5)}), whose data may be lost`,
    foreign.length > 0 && `it holds objects of another installation of shardgate (${few(foreign, 5)})`,
    own.length > MOST_DELETIONS && `it holds ${own.length} objects, more than ${MOST_DELETIONS}`,
  ];
  const note = `Everything in it goes with it${own.length > 0 ? `: ${few(own.map(subjectIn).sort(), MOST_NAMES)}` : ""}.`;
  return { note, risk: risks.find((risk) => risk !== false) };
}

/** A Namespace's plan has one write at most. */
function planOf(phase: Phase, step: Step, ...changes: Change[]): Plan<Step> {
  return { ...EMPTY_PLAN, operations: [{ phase, step, changes }] };
}

async function planWrite(
  { before, level, isApplying, settings, installation, ...request }: PlanRequest<DesiredNamespace>,
  desired: DesiredNamespace,
  endpoint: Endpoint,
  live: DataMap | undefined,
): Promise<Plan<Step>> {
  const [{ connection, name }, { api, id }] = [desired, endpoint];
  const base = stepFor({ connection, home: "" }, id);
  if (desired.state === "deleted") {
    if (live === undefined) return EMPTY_PLAN;
    const details = isTerminating(live) ? GOING_ALREADY : await contentsOf(api, name, installation);
    const change = { ...changeOf("delete", desired), ...deletionOrderOf(connection.server, id), ...details };
    const step: Step = { ...base, verb: "delete", uid: uidOf(live), seconds: secondsToGo(settings) };
    return planOf(phaseOfDeletion(id), step, change);
  }
  if (live === undefined && desired.state === "external")
    return { ...EMPTY_PLAN, notes: ["The Namespace does not exist yet, and is managedByExternal."] };
  if (live && isTerminating(live)) {
    const message = `${base.subject} is being deleted. Run this again once it has gone.`;
    return { ...EMPTY_PLAN, errors: [{ subject: base.subject, message }] };
  }

  const ignored = IgnoredFields.of(bodyOf(desired), request.ignored(base.subject));
  const body = (live && ignored?.keptFrom(live)) ?? bodyOf(desired);
  const [labels, wanted] = [labelsOf(live), labelsOf(body)];
  const listed = Object.keys(before?.labels ?? {}).filter((key) => Object.hasOwn(labels, key));
  const dropped = [...ownedLabels(live), ...listed].filter((key) => !Object.hasOwn(wanted, key));
  if (live && dropped.length === 0 && holds(labels, wanted))
    return ignored && withoutOurHold(live, ignored)
      ? planOf("place", { ...base, verb: "disown", ignored })
      : EMPTY_PLAN;
  const masking = new Masking({ body: bodyOf(desired) }, { body: bodyOf(desired) });
  let result: DataMap = { ...without(labels, ...dropped), ...wanted };
  // A Namespace is made before anything else, so in an apply its creation is as good a test as a dry run.
  const isTried = level === "server" && !(isApplying && live === undefined);
  try {
    if (isTried) result = without(labelsOf(await serverApply(endpoint, body, DRY_RUN)), ...dropped);
  } catch (error) {
    return { ...EMPTY_PLAN, errors: refusalOf(error, base.subject, masking) };
  }
  const change: Change = live ? changeOf("update", desired, labelDiff(labels, result)) : changeOf("create", desired);
  // Whoever set a label before us may still hold it.
  const takeOver =
    before && dropped.length > 0 ? { before: bodyOf(before), desired: body, ignored, released: {} } : undefined;
  const step: Step = { ...base, verb: "apply", body, masking, ignored, takeOver };
  return changesValues(change) ? planOf("place", step, change) : EMPTY_PLAN;
}

async function planNamespace(request: PlanRequest<DesiredNamespace>, clusters: Clusters): Promise<Plan<Step>> {
  const { desired } = request;
  if (desired === undefined)
    return { ...EMPTY_PLAN, notes: ["The Namespace stays: only `delete: true` in its file deletes it."] };
  if (desired.state === "external" && Object.keys(desired.labels).length === 0) return EMPTY_PLAN;
  const { connection, name } = desired;
  const api = await clusters.connect(connection);
  const endpoint: Endpoint = { api, resource: NAMESPACES, id: namespaceId(name) };
  const live = await api.client.find(pathTo(endpoint));
  const plan = await planWrite(request, desired, endpoint, live);
  if (live === undefined || desired.state === "deleted" || request.isOnlyNeeded) return plan;
  // No shard of objects may be left to look for them.
  const search = { api, connection, home: name, request };
  return { ...plan, notes: [...plan.notes, ...(await orphanNotes(search, await markedObjects(search)))] };
}

/** A Namespace and its labels. */
export function namespaceTarget(clusters: Clusters): Target<DesiredNamespace, Step> {
  return {
    show: (desired) => (desired.state === "present" ? [bodyOf(desired)] : []),
    compare,
    documents: (before, after) => [
      {
        subject: subjectOf({ kind: "Namespace", name: after.name }),
        before: before && before.state !== "deleted" ? bodyOf(before) : undefined,
        after: bodyOf(after),
      },
    ],
    remarks,
    plan: (request) => planNamespace(request, clusters),
    apply: (steps, guard) => applySteps(steps, clusters, guard),
  };
}
