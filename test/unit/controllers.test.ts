import { describe, expect, test } from "vitest";
import { inventoryIn } from "../../src/targets/controller/controllers/flux.js";
import { kindOf } from "../../src/targets/controller/controllers/index.js";
import { isSelected } from "../../src/targets/controller/controllers/selector.js";
import { jqSteps } from "../../src/targets/controller/ignore.js";
import { withValuesOf } from "../../src/targets/kubernetes/fields/paths.js";
import { controllerTarget } from "../../src/targets/controller/target.js";
import {
  annotated,
  CASCADE,
  declarationsIn,
  edited,
  fieldsOf,
  fluxSwitch,
  helmHook,
  keep,
  object,
  summary,
  syncOptions,
} from "../support/controllers.js";
import { configMap, definition, deployment, job, volumeClaim } from "../support/files.js";

const target = controllerTarget(undefined);
const { kustomization, helmRelease, application } = declarationsIn("shop");
const compare = (before, after) => summary(target.compare(before, after));
const remarks = (before, after) => (after ? target.remarks(before, after) : target.remarksOnRemoval(before)).join("\n");

const [stays, claim, crd] = [configMap("stays"), volumeClaim("data"), definition("example.com", "Queue")];
const LOST = ["delete PersistentVolumeClaim/data!"];
const CRD = `CustomResourceDefinition/${crd.metadata.name}`;
const settings = (value) => configMap("settings", { value });
const argoHook = (body, events) => annotated(body, { "argocd.argoproj.io/hook": events });

describe("an object that leaves Git", () => {
  test.each([
    [kustomization, {}, claim, undefined],
    [kustomization, { deletionPolicy: "Orphan" }, claim, undefined],
    [kustomization, {}, keep(helmHook(claim, "pre-install")), undefined],
    [kustomization, { prune: false }, claim, "does not prune"],
    [kustomization, { suspend: true }, claim, "suspended"],
    [kustomization, {}, fluxSwitch(claim, "prune", "Disabled"), "prune: disabled"],
    [kustomization, {}, edited(claim, { labels: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } }), "prune"],
    [kustomization, {}, fluxSwitch(claim, "reconcile", "disabled"), "reconcile: disabled"],
    [kustomization, {}, fluxSwitch(claim, "ssa", "Ignore"), "ssa: Ignore"],
    [helmRelease, {}, fluxSwitch(argoHook(claim, "PreSync"), "prune", "disabled"), undefined],
    [helmRelease, {}, keep(claim), "resource-policy"],
    [helmRelease, {}, keep(claim, "Keep"), undefined],
    [helmRelease, { suspend: true }, claim, "suspended"],
    [application, {}, claim, undefined],
    [application, {}, keep(syncOptions(claim, "Delete=false")), undefined],
    [application, { syncOptions: ["Prune=false"] }, syncOptions(claim, "Prune=true"), undefined],
    [application, { automated: {} }, claim, "does not prune"],
    [application, { automated: null }, claim, "no automated sync"],
    [application, { automated: { prune: true, enabled: false } }, claim, "no automated sync"],
    [application, {}, syncOptions(claim, "Validate=false, Prune=false"), "Prune=false"],
    [application, { syncOptions: ["Prune=confirm"] }, claim, "Prune=confirm"],
  ])("%#: goes, or stays for a reason", (make, spec, leaving, reason) => {
    const states = [make([stays, leaving]), make([stays], spec)];
    expect(compare(...states)).toEqual(reason ? [] : LOST);
    if (reason)
      expect(remarks(...states)).toMatch(new RegExp(`not deleted, since .*${reason}.*: PersistentVolumeClaim/data`));
  });

  test("a definition goes only where it is tracked", () => {
    const queue = fluxSwitch(object("example.com/v1", "Queue", "mail"), "prune", "disabled");
    expect(compare(kustomization([crd, queue]), kustomization([]))).toEqual([`delete ${CRD}!`, "delete Queue/mail"]);
    expect(compare(helmRelease([crd]), helmRelease([]))).toEqual([`delete ${CRD}!`]);
    expect(compare(helmRelease([], {}, { crds: [{ body: crd }] }), helmRelease([]))).toEqual([]);
    expect(compare(application([stays, crd]), application([stays]))).toEqual([]);
  });

  test("a Namespace takes along even what is kept", () => {
    const kept = fluxSwitch(claim, "prune", "disabled");
    const states = [kustomization([object("v1", "Namespace", "shop"), stays, kept]), kustomization([stays])];
    expect(compare(...states)).toEqual(["delete ConfigMap/stays", "delete Namespace/shop!", ...LOST]);
    expect(remarks(...states)).toBe("");
  });

  test("a StatefulSet's claims follow its retention policy", () => {
    const set = (replicas) =>
      object("apps/v1", "StatefulSet", "db", {
        spec: {
          replicas,
          volumeClaimTemplates: [claim],
          persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete", whenScaled: "Delete" },
        },
      });
    expect(compare(helmRelease([set(2)]), helmRelease([set(1)]))).toContain("delete PersistentVolumeClaim/data-db-1!");
    expect(compare(helmRelease([set(2)]), undefined)).toContain("delete PersistentVolumeClaim/data-db-*!");
    const orphaning = helmRelease([set(2)], { uninstall: { deletionPropagation: "orphan" } });
    expect(compare(orphaning, undefined)).toEqual(["delete StatefulSet/db"]);
  });

  test("only Argo CD refuses to prune down to nothing", () => {
    expect(compare(kustomization([claim]), kustomization([]))).toEqual(LOST);
    expect(compare(application([claim]), application([]))).toEqual([]);
    expect(remarks(application([claim]), application([]))).toMatch(/deploys nothing yet.*allowEmpty/);
    expect(compare(application([claim]), application([], { automated: { prune: true, allowEmpty: true } }))).toEqual(
      LOST,
    );
  });

  test("another namespace is a deletion and a creation", () => {
    expect(compare(application([claim]), application([claim], { destination: { namespace: "store" } }))).toEqual([
      "create PersistentVolumeClaim/data",
      "delete PersistentVolumeClaim/shop/data!",
    ]);
  });
});

test.each([
  [kustomization, {}, claim, undefined],
  [kustomization, { prune: false, deletionPolicy: "Delete" }, claim, undefined],
  [kustomization, { prune: false, deletionPolicy: "WaitForTermination" }, claim, undefined],
  [kustomization, { prune: false }, claim, "does not prune"],
  [kustomization, { deletionPolicy: "Orphan" }, claim, "Orphan"],
  [kustomization, { deletionPolicy: "Delete", suspend: true }, claim, "suspended"],
  [helmRelease, {}, claim, undefined],
  [helmRelease, {}, keep(claim), "resource-policy"],
  [helmRelease, {}, keep(claim, " Keep"), "resource-policy"],
  [helmRelease, { suspend: true }, claim, "suspended"],
  [application, { ...CASCADE, automated: null }, syncOptions(claim, "Prune=false"), undefined],
  [application, { finalizers: [`${CASCADE.finalizers[0]}/background`] }, claim, undefined],
  [application, {}, claim, "finalizer"],
  [application, CASCADE, syncOptions(claim, "Delete=false"), "Delete=false"],
  [application, { ...CASCADE, syncOptions: ["Delete=confirm"] }, claim, "Delete=confirm"],
  [application, CASCADE, keep(claim), "resource-policy"],
  [application, CASCADE, crd, "CustomResourceDefinition"],
])("a removed declaration %#: its object goes, or stays for a reason", (make, spec, leaving, reason) => {
  expect(compare(make([leaving], spec), undefined)).toEqual(reason ? [] : LOST);
  expect(remarks(make([leaving], spec), undefined)).toMatch(reason ?? /^$/);
});

test("a release with another name, place or chart is uninstalled first", () => {
  const objects = [claim, keep(stays), helmHook(job("leave"), "pre-delete"), helmHook(job("seed"), "post-install")];
  const before = helmRelease(objects, {}, { chartName: "one" });
  const anew = ["post-install Job/seed", "pre-delete Job/leave", "replace PersistentVolumeClaim/data!"];
  expect(compare(before, helmRelease(objects, { releaseName: "other" }))).toEqual(anew);
  expect(compare(before, helmRelease(objects, { storageNamespace: "other" }))).toEqual(anew);
  expect(compare(before, helmRelease(objects, {}, { chartName: "two" }))).toEqual(anew);
  expect(compare(before, helmRelease(objects, { releaseName: "app" }))).toEqual([]);
  const inPlace = { upgrade: { chartNameChangeStrategy: "InPlaceUpdate" } };
  expect(compare(before, helmRelease(objects, inPlace, { chartName: "two" }))).toEqual([]);
});

test("hooks run by each controller's rules", () => {
  const hooks = [
    helmHook(job("seed"), "post-install"),
    helmHook(job("migrate"), "pre-install,pre-upgrade"),
    helmHook(job("probe"), "test"),
    argoHook(helmHook(job("both"), "pre-upgrade"), "PostSync"),
  ];
  const edit = (make, spec) => compare(make([settings("a"), ...hooks]), make([settings("b"), ...hooks], spec));
  const update = "update ConfigMap/settings";
  expect(edit(kustomization)).toEqual([update]);
  expect(edit(helmRelease)).toEqual(["pre-upgrade Job/both", "pre-upgrade Job/migrate", update]);
  expect(edit(helmRelease, { upgrade: { disableHooks: true } })).toEqual([update]);
  expect(edit(application)).toEqual(["PostSync Job/both", "PostSync Job/seed", "PreSync Job/migrate", update]);

  const alone = (make) => ["task:1", "task:2"].map((image) => make([stays, helmHook(job("m", image), "pre-upgrade")]));
  expect(compare(...alone(helmRelease))).toEqual(["pre-upgrade Job/m"]);
  expect(compare(...alone(application))).toEqual([]);
  expect(remarks(...alone(application))).toContain("Only hooks changed");
  expect(compare(application([stays, ...hooks]), application([stays]))).toEqual([]);
});

test("what a controller skips is named, and is no change", () => {
  for (const [make, mark] of [
    [kustomization, (body) => fluxSwitch(body, "ssa", "IfNotPresent")],
    [kustomization, (body) => fluxSwitch(body, "ssa", "Ignore")],
    [application, (body) => argoHook(body, "Skip")],
  ]) {
    const states = [make([settings("a")]), make([mark(settings("b"))])];
    expect(compare(...states)).toEqual([]);
    expect(remarks(...states)).toMatch(/^Not written, since .*: ConfigMap\/settings\.$/);
  }
  expect(compare(undefined, kustomization([fluxSwitch(stays, "ssa", "IfNotPresent")]))).toEqual([
    "create ConfigMap/stays",
  ]);

  const wider = { crds: [{ body: definition("example.com", "Queue", { fields: ["size", "depth"] }) }] };
  const before = helmRelease([], {}, { crds: [{ body: crd }] });
  expect(compare(undefined, before)).toEqual([`create ${CRD}`]);
  expect(compare(before, helmRelease([], {}, wider))).toEqual([]);
  expect(remarks(before, helmRelease([], {}, wider))).toContain("upgrade.crds is Skip");
  expect(compare(before, helmRelease([], { upgrade: { crds: "CreateReplace" } }, wider))).toEqual([`update ${CRD}`]);
});

test("force makes a replacement, which may lose data", () => {
  const fast = volumeClaim("data", "fast");
  expect(compare(kustomization([claim]), kustomization([fast]))).toEqual(["update PersistentVolumeClaim/data"]);
  const replaced = ["replace PersistentVolumeClaim/data!"];
  expect(compare(kustomization([claim]), kustomization([fast], { force: true }))).toEqual(replaced);
  const always = syncOptions(claim, "Force=true,Replace=true");
  expect(compare(application([always, settings("a")]), application([always, settings("b")]))).toContain(replaced[0]);
  expect(compare(application([always]), application([always]))).toEqual([]);
});

test("an ignored field shows only where it is written", () => {
  const web = (replicas, image = "web:1") => [deployment("web", { image }, { replicas })];
  const fields = (make, spec, after) => fieldsOf(target.compare(make(web(1), spec), make(after, spec)), "web");
  const image = "spec.template.spec.containers.main.image";
  const ignoreDifferences = [{ group: "*", kind: "Deployment", jqPathExpressions: [".spec.replicas", ".a | keys"] }];
  expect(fields(application, { ignoreDifferences }, web(2))).toEqual([]);
  expect(fields(application, { ignoreDifferences }, web(2, "web:2"))).toEqual(["spec.replicas", image]);
  const respecting = { ignoreDifferences, syncOptions: ["RespectIgnoreDifferences=true"] };
  expect(fields(application, respecting, web(2, "web:2"))).toEqual([image]);
  expect(remarks(application(web(1)), application(web(2), respecting))).toMatch(/only ignored fields[^]*\.a \| keys/);

  const ignore = (name) => [{ paths: ["/spec/replicas"], target: { kind: "Deployment", name } }];
  expect(fields(kustomization, { ignore: ignore("w.*") }, web(2, "web:2"))).toEqual([image]);
  expect(fields(kustomization, { ignore: ignore("we") }, web(2))).toEqual(["spec.replicas"]);
  expect(fields(helmRelease, { driftDetection: { ignore: ignore("web") } }, web(2))).toEqual(["spec.replicas"]);
});

test.each([
  [".a[]?.x", { a: [{ name: "one", x: 1, y: 0 }] }],
  ['.a[] | select(.name == "two")', { a: [{ name: "one", x: 0, y: 0 }, { name: "two" }] }],
  ['.["a"][0]."y"', { a: [{ name: "one", x: 0 }] }],
  [".b.c", { a: [{ name: "one", x: 0, y: 0 }], b: { c: 1 } }],
])("the jq path %s takes its values from the live object", (expression, expected) => {
  const live = { a: [{ name: "one", x: 1 }, { name: "two" }], b: { c: 1, d: 1 } };
  expect(withValuesOf(live, { a: [{ name: "one", x: 0, y: 0 }] }, [jqSteps(expression)])).toEqual(expected);
});

test("a selector that is broken or runs away selects nothing", () => {
  const id = { apiVersion: "v1", kind: "ConfigMap", namespace: "shop", name: `${"a".repeat(60)}!` };
  const selects = (selector) => isSelected(selector, id, { metadata: { labels: { tier: "web" } } });
  expect([{ labelSelector: "tier in (api, web),!old" }, { labelSelector: "tier!=db" }].map(selects)).toEqual([
    true,
    true,
  ]);
  const others = [{ labelSelector: "tier=db" }, { labelSelector: "??" }, { name: "(" }, { name: "(a+)+b" }];
  expect(others.filter(selects)).toEqual([]);
});

test("remarks say when a merge deploys nothing, or more than it shows", () => {
  const packaged = (version, files) => helmRelease([settings(files)], {}, { packaged: { version, files } });
  expect(remarks(packaged("1.0.0", "a"), packaged("1.0.0", "b"))).toContain("version is still 1.0.0");
  expect(remarks(packaged("1.0.0", "a"), packaged("1.0.1", "b"))).toBe("");
  expect(remarks(kustomization([], { suspend: true }), kustomization([]))).toContain("all that gathered");
  expect(remarks(application([stays], { automated: {} }), application([stays]))).toContain("Pruning is switched on");
});

test("a state before that was not fetched is not taken for an empty one", () => {
  const unknown = helmRelease([], {}, { unbuilt: [{ sources: ["https://charts.example.com"] }] });
  expect(target.compare(unknown, helmRelease([stays]))[0].note).toContain("may exist already");
  expect(remarks(unknown, helmRelease([stays]))).toContain("could not be fetched");
  expect(compare(unknown, undefined)).toEqual(["delete HelmRelease/app!"]);
  expect(compare(helmRelease([claim]), unknown)).toEqual([]);
});

test("an inventory's ids are read with colons in their names", () => {
  const entries = [
    { id: "_system__view_rbac.authorization.k8s.io_ClusterRole", v: "v1" },
    { id: "shop_a__ConfigMap", v: "v1" },
  ];
  expect(inventoryIn({ status: { inventory: { entries } } })).toEqual([
    { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", namespace: "", name: "system:view" },
    { apiVersion: "v1", kind: "ConfigMap", namespace: "shop", name: "a" },
  ]);
});

const synced = { sync: { status: "Synced", revision: "b" }, health: { status: "Healthy" } };
const operation = (phase, revision) => ({ operationState: { phase, syncResult: { revision } } });
test.each([
  ["done", synced],
  ["done", { ...synced, ...operation("Failed", "a") }],
  ["done", { ...synced, sync: { status: "OutOfSync" }, resources: [{ status: "OutOfSync", requiresPruning: true }] }],
  ["failed", { ...synced, ...operation("Failed", "b") }],
  ["failed", { ...synced, health: { status: "Degraded" } }],
  ["failed", { sync: { status: "Unknown" }, conditions: [{ type: "ComparisonError" }] }],
  ["working", { ...synced, ...operation("Running", "b") }],
  ["working", { ...synced, health: { status: "Progressing" } }],
  ["working", { sync: { status: "OutOfSync", revision: "b" }, ...operation("Failed", "a") }],
  ["working", { ...synced, sync: { ...synced.sync, comparedTo: { source: { targetRevision: "1.0.0" } } } }],
  ["done", { ...synced, sync: { ...synced.sync, comparedTo: { source: { targetRevision: "2.0.0" } } } }],
])("an Application is %s (%#)", (state, status) => {
  const live = { ...application([]).declaration.body, spec: { source: { targetRevision: "2.0.0", helm: {} } }, status };
  expect(kindOf(live).report(live).state).toBe(state);
});
