import { distinct } from "../../../data/collections.js";
import { type DataMap, dig, digList, digText, isMap } from "../../../data/data.js";
import { pointerSteps } from "../../../data/pointer.js";
import { type Hook, hookOf, waveOf } from "../../../kubernetes/objects/hooks.js";
import {
  annotationOf,
  CRD_TYPE,
  groupOf,
  idOf,
  keyOf,
  NAMESPACE_TYPE,
  type ObjectId,
  typeOf,
} from "../../../kubernetes/objects/identity.js";
import { hasKeepPolicy, KEEP_POLICY } from "../../../kubernetes/objects/resource-policy.js";
import { matchesGlob } from "../../../text/glob.js";
import type { Applying, Controller, DeclarationKind, Leaving, Manner, Pruning } from "../controller.js";
import { type IgnoreRule, jqSteps } from "../ignore.js";
import { report } from "./application-status.js";
import { FINALIZER, hasFinalizer, ownOption, sharedOption, syncOption, textsIn } from "./sync-options.js";

const MANAGER = "argocd-controller";
const TRACKING_ID = "argocd.argoproj.io/tracking-id";
const INSTANCE_LABELS = ["argocd.argoproj.io/instance", "app.kubernetes.io/instance"];
const HELM_EVENTS = new Map([
  ["pre-install", "PreSync"],
  ["pre-upgrade", "PreSync"],
  ["post-install", "PostSync"],
  ["post-upgrade", "PostSync"],
  ["pre-delete", "PreDelete"],
  ["post-delete", "PostDelete"],
]);

function isSkipped(body: DataMap): boolean {
  return distinct(hookOf(body, "argocd")?.events ?? []).join() === "Skip";
}

/** Helm's hooks count where an object has none of Argo CD's own. Those with no counterpart, such as tests, never run. */
function syncHookOf(body: DataMap): Hook | undefined {
  if (isSkipped(body)) return undefined;
  const [own, helms] = [hookOf(body, "argocd"), hookOf(body, "helm")];
  const events = new Set(helms?.events.flatMap((event) => HELM_EVENTS.get(event) ?? []));
  return own ?? (helms && { ...helms, events: [...events], weight: waveOf(body), isHelms: false });
}

function pauseOf(declaration: DataMap, isEmpty: boolean): string | undefined {
  const automated = dig(declaration, "spec", "syncPolicy", "automated");
  if (!isMap(automated) || automated.enabled === false) return "the Application has no automated sync";
  const isRefused = isEmpty && automated.prune === true && automated.allowEmpty !== true;
  return isRefused ? "the Application has no objects, and its automated sync has no allowEmpty" : undefined;
}

function ignoreRules(declaration: DataMap): IgnoreRule[] {
  return digList(declaration, "spec", "ignoreDifferences").map((entry) => {
    const [group = "", kind = "", name, namespace] = ["group", "kind", "name", "namespace"].map((field) =>
      digText(entry, field),
    );
    const expressions = textsIn(entry, "jqPathExpressions").map((text) => ({ text, steps: jqSteps(text) }));
    return {
      matches: (id) =>
        matchesGlob(group, groupOf(id.apiVersion)) &&
        matchesGlob(kind, id.kind) &&
        (!name || name === id.name) &&
        (!namespace || namespace === id.namespace),
      paths: [
        ...textsIn(entry, "jsonPointers").map(pointerSteps),
        ...expressions.flatMap(({ steps }) => (steps ? [steps] : [])),
      ],
      managers: textsIn(entry, "managedFieldsManagers"),
      unread: expressions.flatMap(({ text, steps }) => (steps ? [] : text)),
      isWritten: sharedOption(declaration, "RespectIgnoreDifferences") !== "true",
    };
  });
}

function mannerOf(declaration: DataMap, body: DataMap, present: DataMap | undefined): Manner {
  const option = (name: string): string | undefined => syncOption(declaration, body, name);
  const isMarked = (name: string): boolean => [body, present].some((one) => ownOption(one, name) === "true");
  const type = typeOf(idOf(body, ""));
  const isReplaced = isMarked("Replace") || sharedOption(declaration, "Replace") === "true";
  const method = isReplaced ? "replace" : option("ServerSideApply") === "true" ? "apply" : "three-way";
  // Force counts on an object alone. A binding with another role is made anew without it.
  const recreates = {
    replace: isMarked("Force") && type !== CRD_TYPE && type !== NAMESPACE_TYPE ? "always" : undefined,
    "three-way":
      isMarked("Force") || type.endsWith("RoleBinding.rbac.authorization.k8s.io") ? "if-immutable" : undefined,
    apply: undefined,
  } as const;
  const migrated = option("ClientSideApplyMigration") === "false" ? [] : ["kubectl-client-side-apply"];
  return {
    method,
    takesOver: ({ manager, operation }) => operation === "Update" && migrated.some((name) => name === manager),
    recreates: recreates[method],
    remedy:
      "Give it a new name, or annotate it with argocd.argoproj.io/sync-options: Force=true,Replace=true to have it deleted and made anew.",
    isSelective: sharedOption(declaration, "ApplyOutOfSyncOnly") === "true",
    isLenient: option("Validate") === "false",
    awaitsKind: option("SkipDryRunOnMissingResource") === "true",
  };
}

/** An Application outside Argo CD's own namespace is known as `NAMESPACE_NAME`. */
function namesOf(declaration: DataMap): [string, string] {
  const { name, namespace } = idOf(declaration, "");
  return [name, `${namespace}_${name}`];
}

function trackingId(app: string, { apiVersion, kind, namespace, name }: ObjectId): string {
  return `${app}:${groupOf(apiVersion)}/${kind}:${namespace}/${name}`;
}

/** The label that names the Application, where the object is tracked by one. */
function trackingLabel(declaration: DataMap, live: DataMap | undefined): [string, string] | undefined {
  if (annotationOf(live, TRACKING_ID) !== undefined) return undefined;
  return INSTANCE_LABELS.map((key): [string, string] => [key, digText(live, "metadata", "labels", key) ?? ""]).find(
    ([, value]) => namesOf(declaration).includes(value),
  );
}

/** An annotation that was copied from another object does not count. One with no namespace may name any. */
function owns(declaration: DataMap, live: DataMap): boolean {
  const [id, tracked] = [idOf(live, ""), annotationOf(live, TRACKING_ID)];
  if (tracked === undefined) return trackingLabel(declaration, live) !== undefined;
  const namespace = id.namespace || (tracked.split(":")[2]?.split("/")[0] ?? "");
  return namesOf(declaration).some((app) => tracked === trackingId(app, { ...id, namespace }));
}

function applying(declaration: DataMap): Applying {
  const marksFor = (id: ObjectId, live: DataMap | undefined): DataMap => {
    if (typeOf(id) === CRD_TYPE) return {};
    const label = trackingLabel(declaration, live);
    if (label) return { labels: Object.fromEntries([label]) };
    const namespace = id.namespace || (digText(declaration, "spec", "destination", "namespace") ?? "");
    return { annotations: { [TRACKING_ID]: trackingId(namesOf(declaration)[0], { ...id, namespace }) } };
  };
  const heals = dig(declaration, "spec", "syncPolicy", "automated", "selfHeal") === true;
  return {
    manager: MANAGER,
    ignored: ignoreRules(declaration),
    leavesDrift: heals ? undefined : "selfHeal is off",
    createsNamespace: sharedOption(declaration, "CreateNamespace") === "true",
    overlooksHooks: true,
    skips: ({ body }) => (isSkipped(body) ? "of argocd.argoproj.io/hook: Skip" : undefined),
    mannerOf: (body, present) => mannerOf(declaration, body, present),
    marksFor,
  };
}

function pruning(declaration: DataMap, pause: string | undefined): Pruning {
  const keepsAll = (leaving: Leaving): string | undefined => {
    if (leaving === "uninstall")
      return hasFinalizer(declaration) ? undefined : `the Application lacks the finalizer ${FINALIZER}`;
    const prunes = dig(declaration, "spec", "syncPolicy", "automated", "prune") === true;
    return pause ?? (prunes ? undefined : "the Application's automated sync does not prune");
  };
  const keeps = (leaving: Leaving, live: DataMap): string | undefined => {
    const [id, name] = [idOf(live, ""), leaving === "prune" ? "Prune" : "Delete"];
    const option = syncOption(declaration, live, name);
    if (option === "false") return `of the sync option ${name}=false`;
    if (option === "confirm")
      return `of the sync option ${name}=confirm, until somebody confirms the deletion in Argo CD`;
    if (typeOf(id) === CRD_TYPE && (leaving === "uninstall" || !owns(declaration, live)))
      return "Argo CD tracks no CustomResourceDefinition";
    if (leaving === "prune") return syncHookOf(live) && "Argo CD prunes no hook";
    if (keyOf(id) === keyOf(idOf(declaration, ""))) return "an Application does not delete itself";
    return hasKeepPolicy(live) ? `of ${KEEP_POLICY}` : undefined;
  };
  return {
    keepsAll,
    keeps,
    orphans: (leaving) => leaving === "prune" && sharedOption(declaration, "PrunePropagationPolicy") === "orphan",
    inventoryIn: (live) =>
      digList(live, "status", "resources").map((entry) => {
        const text = (field: string): string => digText(entry, field) ?? "";
        const apiVersion = [text("group"), text("version") || "v1"].filter(Boolean).join("/");
        return { apiVersion, kind: text("kind"), namespace: text("namespace"), name: text("name") };
      }),
  };
}

function controller(declaration: DataMap, isEmpty: boolean): Controller {
  const pause = pauseOf(declaration, isEmpty);
  return {
    name: "Argo CD",
    pause,
    hookOf: syncHookOf,
    owns: (live) => owns(declaration, live),
    applying: applying(declaration),
    pruning: pruning(declaration, pause),
  };
}

export const application: DeclarationKind = { controller, report };
