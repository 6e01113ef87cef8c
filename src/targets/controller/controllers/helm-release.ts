import { type DataMap, dig, digList, digMap, digText } from "../../../data/data.js";
import type { DesiredObject } from "../../../kubernetes/objects/desired.js";
import { hookOf, type Operation } from "../../../kubernetes/objects/hooks.js";
import { annotationOf, CRD_TYPE, idOf, typeOf } from "../../../kubernetes/objects/identity.js";
import { releaseNameOf } from "../../../kubernetes/objects/release-name.js";
import { hasKeepPolicy, KEEP_POLICY, survivesUninstall } from "../../../kubernetes/objects/resource-policy.js";
import type { Applying, Controller, DeclarationKind, Manner, Pruning, Report } from "../controller.js";
import { hasLabels, ignoreRules, inventoryIn, ownerLabels, readiness, suspensionOf } from "./flux.js";

const GROUP = "helm.toolkit.fluxcd.io";
const MANAGER = "helm-controller";
const [RELEASE_NAME, RELEASE_NAMESPACE] = ["meta.helm.sh/release-name", "meta.helm.sh/release-namespace"];
const SECTIONS = { install: "install", upgrade: "upgrade", delete: "uninstall" } as const;

function releaseOf(declaration: DataMap): { name: string; namespace: string; storage: string } {
  const [own, spec] = [idOf(declaration, ""), digMap(declaration, "spec")];
  const target = digText(spec, "targetNamespace");
  return {
    name: releaseNameOf({ releaseName: digText(spec, "releaseName"), targetNamespace: target }, own.name),
    namespace: target || own.namespace,
    storage: digText(spec, "storageNamespace") || own.namespace,
  };
}

/** What lies in a chart's `crds/` is no part of its release. */
function isFromCrds({ body, release }: DesiredObject): boolean {
  return release === undefined && typeOf(idOf(body, "")) === CRD_TYPE;
}

function isHelms({ manager }: DataMap): boolean {
  return manager === MANAGER || manager === "helm";
}

function applying(declaration: DataMap, marks: DataMap): Applying {
  const spec = digMap(declaration, "spec");
  const skips = (object: DesiredObject, present: DataMap | undefined, operation: Operation): string | undefined => {
    if (!isFromCrds(object)) return undefined;
    const usual = operation === "install" && dig(spec, "install", "skipCRDs") !== true ? "Create" : "Skip";
    const policy = digText(spec, operation, "crds") ?? usual;
    const isSkipped = policy === "Skip" || (policy === "Create" && present !== undefined);
    return isSkipped ? `Helm skips a chart's crds/ while ${operation}.crds is ${policy}` : undefined;
  };
  const mannerOf = (_: DataMap, present: DataMap | undefined): Manner => {
    const mode = digText(spec, "upgrade", "serverSideApply") ?? "auto";
    const wasApplied = digList(present, "metadata", "managedFields").some(
      (entry) => isHelms(digMap(entry)) && dig(entry, "operation") === "Apply",
    );
    const isServerSide = mode === "auto" ? wasApplied : mode === "enabled";
    return {
      // Helm's own three-way merge removes what it wrote last, as an apply does that takes those fields over.
      method: dig(spec, "upgrade", "force") === true && !isServerSide ? "replace" : "apply",
      takesOver: isHelms,
      remedy:
        "Helm deletes nothing to get round that, even with upgrade.force. Give it a new name, or delete it by hand.",
      refusesOthers: ["install", "upgrade"].some((section) => dig(spec, section, "disableTakeOwnership") === true),
    };
  };
  return {
    manager: MANAGER,
    ignored: ignoreRules(digList(spec, "driftDetection", "ignore"), true),
    leavesDrift: dig(spec, "driftDetection", "mode") === "enabled" ? undefined : "driftDetection is not enabled",
    createsNamespace: dig(spec, "install", "createNamespace") === true && Boolean(spec.targetNamespace),
    withoutHooks: (["install", "upgrade", "delete"] as const).filter(
      (operation) => dig(spec, SECTIONS[operation], "disableHooks") === true,
    ),
    skips,
    mannerOf,
    marksFor: () => marks,
  };
}

function pruning(declaration: DataMap): Pruning {
  return {
    keepsAll: () => suspensionOf(declaration),
    keeps(leaving, live, manifest) {
      if (manifest && isFromCrds(manifest)) return "Helm never deletes what came from a chart's crds/";
      if (hookOf(live, "helm")) return "Helm deletes no hook with its release";
      // An uninstall reads the policy from the release's manifest, and an upgrade from the cluster.
      const isKept = leaving === "uninstall" ? survivesUninstall(manifest?.body ?? live) : hasKeepPolicy(live);
      return isKept ? `of ${KEEP_POLICY}` : undefined;
    },
    orphans: (leaving) =>
      leaving === "uninstall" && dig(declaration, "spec", "uninstall", "deletionPropagation") === "orphan",
    inventoryIn,
    goesByMarks: true,
  };
}

function reinstallation(earlier: DataMap, declaration: DataMap, isOtherChart: boolean): string | undefined {
  const [was, is] = [releaseOf(earlier), releaseOf(declaration)];
  if (was.name !== is.name || was.namespace !== is.namespace)
    return `the release ${was.namespace}/${was.name} becomes ${is.namespace}/${is.name}`;
  if (was.storage !== is.storage) return "the release gets another storageNamespace";
  const isInPlace = dig(declaration, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate";
  return isOtherChart && !isInPlace ? "the release gets a chart of another name" : undefined;
}

function controller(declaration: DataMap): Controller {
  const [{ name, namespace }, origin] = [releaseOf(declaration), ownerLabels(GROUP, declaration)];
  const marks = {
    labels: { ...origin, "app.kubernetes.io/managed-by": "Helm" },
    annotations: { [RELEASE_NAME]: name, [RELEASE_NAMESPACE]: namespace },
  };
  return {
    name: "Flux",
    pause: suspensionOf(declaration),
    reinstallsAfter: (earlier, isOtherChart) => reinstallation(earlier, declaration, isOtherChart),
    hookOf: (body) => hookOf(body, "helm"),
    owns: (live) =>
      annotationOf(live, RELEASE_NAME) === undefined
        ? hasLabels(live, origin) && typeOf(idOf(live, "")) !== CRD_TYPE
        : annotationOf(live, RELEASE_NAME) === name && annotationOf(live, RELEASE_NAMESPACE) === namespace,
    applying: applying(declaration, marks),
    pruning: pruning(declaration),
  };
}

function report(live: DataMap): Report {
  const { state, summary, message } = readiness(live);
  const latest = digMap(live, "status", "history", 0);
  const chartVersion = digText(live, "status", "lastAttemptedRevision") ?? digText(latest, "chartVersion");
  const revision =
    state === "done" && typeof latest.version === "number" ? `, at revision ${latest.version} of its release` : "";
  return { state, summary: summary + revision, message, commits: undefined, isApplied: state === "done", chartVersion };
}

export const helmRelease: DeclarationKind = { controller, report };
