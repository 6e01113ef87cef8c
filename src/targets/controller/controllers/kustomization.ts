import { type DataMap, dig, digList, digText } from "../../../data/data.js";
import type { Controller, DeclarationKind, Leaving, Manner, Report } from "../controller.js";
import { hasLabels, ignoreRules, inventoryIn, ownerLabels, readiness, suspensionOf } from "./flux.js";
import { firstSwitch, GROUP, LEFT_ALONE, NOT_PRUNED } from "./switches.js";

const MANAGER = "kustomize-controller";

function switchIn(objects: readonly (DataMap | undefined)[], ...switches: readonly string[]): string | undefined {
  const found = firstSwitch(objects, switches);
  return found && `of ${found}`;
}

function isKubectls(entry: DataMap): boolean {
  const manager = digText(entry, "manager") ?? "";
  if (entry.subresource !== undefined) return false;
  return (
    manager.startsWith("kubectl") || (entry.operation === "Update" && [MANAGER, "before-first-apply"].includes(manager))
  );
}

function controller(declaration: DataMap): Controller {
  const [labels, pause] = [ownerLabels(GROUP, declaration), suspensionOf(declaration)];
  const mannerOf = (body: DataMap, present: DataMap | undefined): Manner => ({
    method: "apply",
    takesOver: switchIn([body, present], "ssa: Merge") ? undefined : isKubectls,
    recreates:
      dig(declaration, "spec", "force") === true || switchIn([body, present], "force: enabled")
        ? "if-immutable"
        : undefined,
    remedy: `Give it a new name, or annotate it with ${GROUP}/force: enabled to have it deleted and made anew.`,
  });
  const keepsAll = (leaving: Leaving): string | undefined => {
    const policy = (leaving === "uninstall" && digText(declaration, "spec", "deletionPolicy")) || "MirrorPrune";
    if (policy === "Orphan") return "the Kustomization's deletionPolicy is Orphan";
    const isOff = policy === "MirrorPrune" && dig(declaration, "spec", "prune") !== true;
    return isOff ? "the Kustomization does not prune" : pause;
  };
  return {
    name: "Flux",
    pause,
    hookOf: () => undefined,
    owns: (live) => hasLabels(live, labels),
    applying: {
      manager: MANAGER,
      ignored: ignoreRules(digList(declaration, "spec", "ignore"), false),
      skips: ({ body }, present) =>
        switchIn([body, present], ...LEFT_ALONE) ?? (present && switchIn([body], "ssa: IfNotPresent")),
      mannerOf,
      marksFor: () => ({ labels }),
    },
    pruning: { keepsAll, keeps: (_, live) => switchIn([live], ...NOT_PRUNED), inventoryIn },
  };
}

/** A revision is `BRANCH@sha1:COMMIT`. Behind an artifact it is a digest, and the commit is its origin's. */
function report(live: DataMap): Report {
  const { reason, ...ready } = readiness(live);
  const revisions =
    ready.state === "done"
      ? [digText(live, "status", "lastAppliedOriginRevision") || digText(live, "status", "lastAppliedRevision")]
      : [
          digText(live, "status", "lastAttemptedRevision"),
          digText(live, "status", "history", 0, "metadata", "originRevision"),
        ];
  const commits = revisions.flatMap((revision) => revision?.split(/[:/]/).at(-1) ?? []);
  return { ...ready, commits, isApplied: ready.state === "done" || reason === "HealthCheckFailed" };
}

export const kustomization: DeclarationKind = { controller, report };
