import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { changes, messages, run } from "../support/cli.js";
import { configMap, definition, deployment, job, namespace } from "../support/files.js";
import {
  appliedRepo,
  describeLive,
  get,
  kube,
  live,
  liveEnv,
  names,
  pathOf,
  planBranch,
  unique,
} from "../support/live.js";
import { annotated, controller, define, namespaces, object, service } from "../support/namespaces.js";
import { Repo } from "../support/repo.js";
import { openshiftTemplate, resourceTemplate, saasFile, target } from "../support/saas.js";

const app = (version) => configMap("app", { version });
const versionIn = async (ns) => (await get(ns, "configmaps", "app"))?.data.version;
const setStatus = (path, status) => kube(`${path}/status`, { method: "PATCH", body: { status } });

/** A Job whose image is its name. */
function task(name, spec = {}, annotations = undefined) {
  const body = job(name, name);
  return annotated({ ...body, spec: { ...body.spec, suspend: false, backoffLimit: 0, ...spec } }, annotations ?? {});
}

/** Ends each pod, as failed if `fails` has its image. Gives what ran since the last call, with the app's version then. */
function kubelet(ns, fails = new Set()) {
  const log = [];
  const pending = async () => (await kube(pathOf(ns, "pods"))).items.filter(({ status }) => status.phase === "Pending");
  controller(async () => {
    for (const { metadata, spec } of await pending()) {
      const { image } = spec.containers[0];
      log.push(`${image}@${(await versionIn(ns)) ?? "none"}`);
      await setStatus(pathOf(ns, "pods", metadata.name), { phase: fails.has(image) ? "Failed" : "Succeeded" });
    }
  });
  return () => log.splice(0);
}

async function queues() {
  const crd = definition(`${unique("work")}.example.com`, "Queue");
  const [version] = crd.spec.versions;
  version.subresources = { status: {} };
  version.schema.openAPIV3Schema.properties.status = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  await define(crd);
  const apiVersion = `${crd.spec.group}/v1`;
  return {
    queue: (size) => object(apiVersion, "Queue", "main", { spec: { size } }),
    pathIn: (ns) => `/apis/${apiVersion}/namespaces/${ns}/queues/main`,
  };
}

describeLive("hooks and Jobs", () => {
  test("Argo CD's hooks and waves run in order, and a retry repeats only what failed", async () => {
    const argo = (name, field, value, spec = {}) => task(name, spec, { [`argocd.argoproj.io/${field}`]: value });
    const objects = (version) => [
      app(version),
      argo("early", "sync-wave", "-1"),
      argo("pre", "hook", "PreSync"),
      argo("post", "hook", "PostSync", { ttlSecondsAfterFinished: 0 }),
      argo("rescue", "hook", "SyncFail"),
      argo("never", "hook", "Skip"),
    ];
    const { ns, apply, drift, propose, shard } = await namespaces({ a: objects("1") });
    const fails = new Set(["post"]);
    const ran = kubelet(ns.a, fails);
    expect(messages(await apply())).toContain("The hook Job/post was applied, but its rollout failed");
    expect(ran()).toEqual(["pre@none", "early@none", "post@1", "rescue@1"]);
    fails.clear();
    expect((await apply()).ok).toBe(true);
    expect(ran()).toEqual(["post@1"]);

    await kube(pathOf(ns.a, "configmaps", "app"), { method: "DELETE" });
    expect(changes(await drift())).toEqual(["create ConfigMap/app"]);
    for (const level of ["server", "offline"]) {
      const planned = shard(await propose({ a: objects("2") }, "--check", level), "a").changes;
      expect(planned.flatMap(({ hook, drift }) => (hook ? `${hook} ${drift}` : [])).sort()).toEqual([
        "PostSync false",
        "PreSync false",
        "SyncFail false",
      ]);
    }
  });

  test("a Job that its TTL removed runs again only when it changes, and a generated name once for each change", async () => {
    const objects = (version, image = "once") => [
      app(version),
      { ...task(image, { ttlSecondsAfterFinished: 0 }), metadata: { name: "once" } },
      { ...task("report"), metadata: { generateName: "report-" } },
    ];
    const { ns, apply, merge, drift } = await namespaces({ a: objects("1") }, () => ({ rollout: { waitSeconds: 60 } }));
    const ran = kubelet(ns.a);
    await apply();
    expect(ran().sort()).toEqual(["once@1", "report@1"]);
    await vi.waitFor(async () => expect(await get(ns.a, "jobs", "once")).toBeUndefined(), 20_000);
    const [first] = await names(ns.a, "jobs");
    expect(changes(await drift())).toEqual([]);
    expect(changes(await merge({ a: objects("2") }))).toEqual([
      "create Job/report-*",
      `delete Job/${first}`,
      "update ConfigMap/app",
    ]);
    expect(ran()).toEqual(["report@2"]);
    await merge({ a: objects("2", "changed") });
    expect(ran().sort()).toEqual(["changed@2", "report@2"]);
  });
});

describeLive("stages", () => {
  test("one with a stalled custom resource stops the next, also when that is named, until it is mended", async () => {
    const { queue, pathIn } = await queues();
    const { ns, apply, merge, shard } = await namespaces({ canary: [queue(9)], rest: [app("1")] }, (ns) => ({
      rollout: { waitSeconds: 60 },
      stages: ["canary", "rest"].map((name) => ({ name, shards: [`east/${ns[name]}`] })),
    }));
    controller(async () => {
      const { metadata, spec, status } = (await kube(pathIn(ns.canary))) ?? {};
      if (!metadata || status?.observedGeneration === metadata.generation) return;
      const conditions = [{ type: spec.size < 9 ? "Ready" : "Stalled", status: "True", reason: "TooLarge" }];
      await setStatus(pathIn(ns.canary), { observedGeneration: metadata.generation, conditions });
    });
    const failed = await apply();
    expect(messages(failed)).toContain("rollout failed (TooLarge)");
    expect(shard(failed, "rest")).toMatchObject({ held: "stopped", status: "skipped" });
    expect(messages(await apply("--stage", "rest"))).toContain("Stage rest did not start");
    expect(await versionIn(ns.rest)).toBeUndefined();
    expect((await merge({ canary: [queue(1)] })).ok).toBe(true);
    expect(await versionIn(ns.rest)).toBe("1");
  });

  test("a change that waits for a manual one is shown as waiting, and blocks nothing", async () => {
    const { repo, apply, merge, propose, shard } = await namespaces(
      { a: [app("1"), service("web"), configMap("old")] },
      (ns) => ({
        stages: [{ name: "production", shards: [`east/${ns.a}`], manual: true }],
      }),
    );
    await apply("--stage", "production");
    const headless = service("web", { clusterIP: "None" });
    await merge({ a: [app("1"), headless] });
    const report = await propose({ a: [app("2"), headless] });
    expect(report.ok).toBe(true);
    expect(
      shard(report, "a")
        .changes.map(({ action, drift, waiting }) => [action, drift, waiting])
        .sort(),
    ).toEqual([
      ["delete", false, true],
      ["replace", false, true],
      ["update", false, undefined],
    ]);
    const branch = repo.git("branch", "--list", "work-*").trim();
    expect((await run(repo, ["plan", "--head", branch, "--markdown"], liveEnv())).stdout).toMatch(
      /### Waiting[^#]*Service/,
    );
  });

  test("a saas commit whose rollout failed is not promoted, with the default settings", async () => {
    const [staging, production, source] = [unique(), unique(), Repo.create()];
    const { queue, pathIn } = await queues();
    const [good, bad] = [1, 9].map((size) => source.commit({ "app.yml": openshiftTemplate([queue(size)]) }));
    controller(async () => {
      const { metadata, spec } = (await kube(pathIn(staging))) ?? {};
      const conditions = [{ type: spec?.size < 9 ? "Ready" : "Stalled", status: "True" }];
      if (metadata) await setStatus(pathIn(staging), { observedGeneration: metadata.generation, conditions });
    });
    const saas = (first, second = undefined) => {
      const targets = [
        target("staging", first, { promotion: { publish: ["staged"] } }),
        ...(second ? [target("production", second, { promotion: { subscribe: ["staged"] } })] : []),
      ];
      return {
        "data/saas.yml": saasFile("shop", [resourceTemplate(source.dir, targets)], { managedResourceTypes: ["Queue"] }),
      };
    };
    const repo = await appliedRepo({
      "data/staging.yml": namespace(staging),
      "data/production.yml": namespace(production),
      ...saas(good),
    });
    repo.commit(saas(bad));
    expect((await live(repo, "apply")).status).toBe(1);
    const verdictOn = async (commit) =>
      repo.branch(`to-${commit}`, saas(bad, commit)) && messages(await planBranch(repo, `to-${commit}`));
    expect(await verdictOn(bad)).toContain("cannot be promoted");
    expect(await verdictOn(good)).toBe("");
  });
});

describeLive("a custom resource", () => {
  test("goes before its operator in another shard and an earlier stage", async () => {
    const { queue, pathIn } = await queues();
    const { ns, apply, merge } = await namespaces(
      { operator: [app("1"), deployment("operator")], user: [app("1"), queue(1)] },
      (ns) => ({
        stages: [{ name: "apps", shards: [`east/${ns.user}`] }],
      }),
    );
    await apply();
    const finalizers = (list) => kube(pathIn(ns.user), { method: "PATCH", body: { metadata: { finalizers: list } } });
    await finalizers(["example.com/clean-up"]);
    let operator;
    controller(async () => {
      if (!(await kube(pathIn(ns.user)))?.metadata.deletionTimestamp) return;
      await sleep(500);
      operator = await get(ns.operator, "deployments", "operator");
      await finalizers(null);
    });
    expect(changes(await merge({ operator: [app("1")], user: [app("1")] }))).toEqual([
      "delete Deployment/operator",
      "delete Queue/main",
    ]);
    expect([operator?.kind, await get(ns.operator, "deployments", "operator")]).toEqual(["Deployment", undefined]);
  });

  test("that is stuck on a finalizer is not reported as deleted, and keeps its operator", async () => {
    const { queue, pathIn } = await queues();
    const { ns, apply, merge } = await namespaces({
      operator: [app("1"), deployment("operator")],
      user: [app("1"), queue(1)],
    });
    await apply();
    const finalizers = (list) => kube(pathIn(ns.user), { method: "PATCH", body: { metadata: { finalizers: list } } });
    await finalizers(["example.com/never"]);
    await kube(pathIn(ns.user), { method: "DELETE" });
    const stuck = await merge({ operator: [app("1")], user: [app("1")] });
    expect(changes(stuck)).toEqual([]);
    expect(stuck.output).toContain("Queue/main is not gone yet: it is held by the finalizer example.com/never");
    await finalizers(null);
    expect(changes(await apply())).toEqual(["delete Deployment/operator"]);
  });
});
