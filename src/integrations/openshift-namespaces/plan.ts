import { type DataMap, dig, digMap, digText, without } from "../../common/data.js";
import { figure, plural } from "../../common/words.js";
import { MOST_DELETIONS } from "../../engine/approvals.js";
import type { Installation } from "../../engine/installation.js";
import { type Change, EMPTY_PLAN, type Plan, type PlanRequest, subjectOf } from "../../engine/integration.js";
import { Census, type Found } from "../../kubernetes/census.js";
import type { Api, Clusters } from "../../kubernetes/clusters.js";
import { pathOf, type Resource } from "../../kubernetes/discovery.js";
import { Exposure } from "../../kubernetes/exposure.js";
import { ownedLabels } from "../../kubernetes/field-managers.js";
import { nameFor, namespaceId } from "../../kubernetes/identity.js";
import { deletionOrderOf, phaseOfDeletion } from "../../kubernetes/order.js";
import { isForeign } from "../../kubernetes/ownership.js";
import { VOLUME_CLAIMS } from "../../kubernetes/volume-claims.js";
import { secondsToGo, stepFor } from "../../kubernetes/scene.js";
import { holds } from "../../kubernetes/simulate.js";
import { refusalOf, type Step } from "../../kubernetes/steps.js";
import { DRY_RUN, isTerminating, pathTo, serverApply, type Target, uidOf } from "../../kubernetes/writes.js";
import { bodyOf, changeOf, type DesiredNamespace, labelDiff } from "./desired.js";

const NAMESPACES: Resource = { apiVersion: "v1", kind: "Namespace", plural: "namespaces", namespaced: false };

const MOST_NAMES = 50;
/** Every Namespace gets these. */
const BUILT_IN =
  /^(?:ServiceAccount\/(?:default|builder|deployer)|ConfigMap\/(?:kube-root-ca|openshift-service-ca)\.crt)$/;

function few(subjects: readonly string[], most: number): string {
  return (
    subjects.slice(0, most).join(", ") + (subjects.length > most ? ` and ${figure(subjects.length - most)} more` : "")
  );
}

/** What is in the Namespace is guarded as if it were deleted one by one. */
async function contentsOf(api: Api, name: string, installation: Installation): Promise<Pick<Change, "note" | "risk">> {
  const [volumes, all = []] = await Promise.all([
    api.client.list(pathOf(VOLUME_CLAIMS, name)),
    Census.of(api).everything(name),
  ]);
  const subjectIn = ({ id }: Found): string => subjectOf(nameFor(id, name));
  const own = all.filter(
    (found) => !BUILT_IN.test(subjectIn(found)) && !dig(found.live, "metadata", "ownerReferences"),
  );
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

async function planDeletion(
  target: Target,
  desired: DesiredNamespace,
  live: DataMap,
  { settings, installation }: Pick<PlanRequest, "settings" | "installation">,
): Promise<Plan<Step>> {
  const change = {
    ...changeOf("delete", desired),
    ...deletionOrderOf(desired.connection.server, target.id),
    ...(isTerminating(live)
      ? { approved: true, note: "It is being deleted already." }
      : await contentsOf(target.api, desired.name, installation)),
  };
  const seconds = secondsToGo(settings);
  const step: Step = { ...stepFor({ ...desired, home: "" }, target.id), verb: "delete", uid: uidOf(live), seconds };
  return { ...EMPTY_PLAN, changes: [{ change, phase: phaseOfDeletion(target.id), step }] };
}

export async function planNamespace(
  { desired, before, level, isApplying, ...request }: PlanRequest<DesiredNamespace>,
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
  if (desired.state === "deleted") return live ? planDeletion(target, desired, live, request) : EMPTY_PLAN;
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
  const takeOver = before && dropped.length > 0 ? { before: bodyOf(before), desired: body, released: {} } : undefined;
  const step: Step = { ...base, verb: "apply", body, exposure, takeOver };
  return change.diff === "" ? EMPTY_PLAN : { ...EMPTY_PLAN, changes: [{ change, phase: "place", step }] };
}
