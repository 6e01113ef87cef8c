import { expect, test } from "vitest";
import { changes, messages } from "../support/cli.js";
import { configMap, definition, deployment } from "../support/files.js";
import { describeLive, get, kube, pathOf, unique } from "../support/live.js";
import { define, namespaces, object, service } from "../support/namespaces.js";

const writeAs = (manager, path, body, type = undefined) =>
  kube(`${path}?fieldManager=${manager}`, { method: "PATCH", body, type });
const applyAs = (manager, path, body) => writeAs(manager, path, body, "application/apply-patch+yaml");
const jsonPatchAs = (manager, path, ...operations) => writeAs(manager, path, operations, "application/json-patch+json");

function withPod(body, fields) {
  Object.assign(body.spec.template.spec, fields);
  return body;
}

function withSpec(crd, spec, more = {}) {
  Object.assign(crd.spec.versions[0], more).schema.openAPIV3Schema.properties.spec = { type: "object", ...spec };
  return crd;
}

describeLive("who owns a field", () => {
  test("people's edits and deployers' leftovers are drift at both levels, and an apply removes them", async () => {
    const map = configMap("app", { kept: "1" });
    const { ns, apply, drift } = await namespaces({ a: [map, service("web"), deployment("web")] });
    await apply();
    const [mapPath, web] = [pathOf(ns.a, "configmaps", "app"), pathOf(ns.a, "deployments", "web")];
    const labels = { "kustomize.toolkit.fluxcd.io/name": "apps" };
    await applyAs("kustomize-controller", mapPath, configMap("app", { kept: "1" }, { labels }));
    await writeAs("unknown-operator", mapPath, { data: { filled: "1" } });
    const restart = { metadata: { annotations: { "kubectl.kubernetes.io/restartedAt": "now" } } };
    await writeAs("kubectl-rollout", web, { spec: { template: restart } });
    expect(changes(await drift())).toEqual([]);

    await applyAs("kustomize-controller", mapPath, configMap("app", { kept: "1", stale: "1" }, { labels }));
    const port = { op: "replace", path: "/spec/ports/0/port", value: 81 };
    await jsonPatchAs("kubectl-edit", pathOf(ns.a, "services", "web"), port);
    await jsonPatchAs("kubectl-set", web, {
      op: "add",
      path: "/spec/template/spec/containers/0/env",
      value: [{ name: "DEBUG" }],
    });
    for (const level of ["server", "read-only"]) {
      const report = await drift("--check", level);
      expect(changes(report)).toEqual(["update ConfigMap/app", "update Deployment/web", "update Service/web"]);
      expect(report.output).toMatch(/- data\.stale/);
      expect(report.output).not.toMatch(/filled|fluxcd|restartedAt/);
    }
    expect((await apply("--all")).ok).toBe(true);
    expect((await kube(mapPath)).data).toEqual({ kept: "1", filled: "1" });
    expect((await get(ns.a, "services", "web")).spec.ports.map((one) => one.port)).toEqual([80]);
    const { template } = (await kube(web)).spec;
    expect([template.spec.containers[0].env, template.metadata.annotations]).toEqual([
      undefined,
      restart.metadata.annotations,
    ]);
  });

  test("what controllers fill in is no drift, and outlives a change", async () => {
    const [name, group] = [unique("hook"), `${unique("fill")}.example.com`];
    const item = { type: "object", properties: { host: { type: "string" }, ca: { type: "string" } } };
    await define(
      withSpec(definition(group, "Link"), {
        properties: { size: { type: "integer" }, peers: { type: "array", items: item } },
      }),
    );
    const objects = (number) => [
      service("web", { clusterIP: "", selector: { app: "web" }, ports: [{ port: 80 + number }] }),
      object(`${group}/v1`, "Link", "main", { spec: { size: number, peers: [{ host: "a", ca: "" }] } }),
      object("rbac.authorization.k8s.io/v1", "ClusterRole", name, {
        aggregationRule: { clusterRoleSelectors: [{ matchLabels: { [name]: String(number) } }] },
        rules: [],
      }),
      object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", name, {
        webhooks: [
          {
            ...{ name: "a.example.com", admissionReviewVersions: ["v1"], sideEffects: "None", timeoutSeconds: number },
            clientConfig: { caBundle: "Cg==", service: { namespace: "none", name: "none" } },
          },
        ],
      }),
    ];
    const { ns, apply, drift, merge } = await namespaces({ a: objects(1) });
    await apply();
    const hook = `/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/${name}`;
    const link = `/apis/${group}/v1/namespaces/${ns.a}/links/main`;
    await jsonPatchAs("cainjector", hook, { op: "add", path: "/webhooks/0/clientConfig/caBundle", value: btoa("ca") });
    await writeAs("linker", link, { spec: { peers: [{ host: "a", ca: "filled" }] } });
    await writeAs("rollouts-controller", pathOf(ns.a, "services", "web"), { spec: { selector: { hash: "1" } } });
    for (const number of [2, 3]) {
      for (const level of ["server", "read-only"]) expect(changes(await drift("--check", level))).toEqual([]);
      expect(messages(await merge({ a: objects(number) }))).toBe("");
    }
    expect((await kube(hook)).webhooks[0]).toMatchObject({ timeoutSeconds: 3, clientConfig: { caBundle: btoa("ca") } });
    expect((await kube(link)).spec).toEqual({ size: 3, peers: [{ host: "a", ca: "filled" }] });
    expect((await get(ns.a, "services", "web")).spec.selector).toEqual({ app: "web", hash: "1" });
  });

  test("objects that a client made, with their defaults and empty values, are adopted as they are", async () => {
    const group = `${unique("adopt")}.example.com`;
    const list = (items, type) => ({ type: "array", items, "x-kubernetes-list-type": type });
    const target = { type: "object", properties: { checked: { type: "boolean" } } };
    await define(
      withSpec(definition(group, "Probe"), {
        properties: { features: list({ type: "string" }, "set"), targets: list(target, "atomic") },
      }),
    );
    const probe = object(`${group}/v1`, "Probe", "main", { spec: { features: [], targets: [{ checked: false }] } });
    const [web, sticky] = [
      deployment("web", { readinessProbe: { grpc: { port: 80 } } }),
      service("web", { sessionAffinity: "ClientIP" }),
    ];
    const { ns, apply, drift, shard } = await namespaces({ a: [probe, web, sticky] });
    await kube("/api/v1/namespaces", { method: "POST", body: { metadata: { name: ns.a } } });
    const paths = [
      `/apis/${group}/v1/namespaces/${ns.a}/probes`,
      pathOf(ns.a, "deployments"),
      pathOf(ns.a, "services"),
    ];
    for (const [i, body] of [probe, web, sticky].entries())
      await kube(`${paths[i]}?fieldManager=kubectl-create`, { method: "POST", body });
    for (const report of [await drift("--check", "read-only"), await apply()])
      expect(shard(report, "a").changes.map(({ diff }) => diff)).toEqual(["", "", ""]);
    expect(changes(await drift())).toEqual([]);
  });

  test("valid changes that the server's defaults, versions and allocations stand in the way of", async () => {
    const group = `${unique("move")}.example.com`;
    const crd = definition(group, "Cache");
    await define(crd);
    const nodePort = 30_000 + (parseInt(group.slice(5, 13), 16) % 2000);
    const set = (spec) => ({ ...deployment("db", {}, spec), kind: "StatefulSet" });
    const { ns, apply, propose, merge, drift } = await namespaces({
      a: [
        withPod(deployment("web"), { serviceAccountName: "old", volumes: [{ name: "data" }] }),
        set({}),
        service("peers", { clusterIP: "None" }),
        service("old", { type: "NodePort", ports: [{ port: 80, nodePort }] }),
        object(`${group}/v1`, "Cache", "main", { spec: { size: 1 } }),
      ],
    });
    await apply();
    const [first] = crd.spec.versions;
    const properties = { size: { type: "integer" }, tier: { type: "string", default: "basic" } };
    const [second] = withSpec(definition(group, "Cache"), { properties }, { name: "v2" }).spec.versions;
    await define({ ...crd, spec: { ...crd.spec, versions: [{ ...first, storage: false }, second] } });
    const env = [
      { name: "A", value: "1" },
      { name: "A", value: "$(A)2" },
    ];
    const a = [
      withPod(deployment("web", { image: "web:latest", env }, { strategy: { type: "Recreate" } }), {
        volumes: [{ name: "data", configMap: { name: "data" } }],
      }),
      set({ updateStrategy: { type: "OnDelete" } }),
      service("peers"),
      service("new", { type: "NodePort", ports: [{ port: 80, nodePort }] }),
      object(`${group}/v2`, "Cache", "main", { spec: { size: 2, tier: "fast" } }),
    ];
    const expected = [
      "create Service/new",
      "delete Service/old",
      "replace Service/peers",
      "update Cache/main",
      "update Deployment/web",
      "update StatefulSet/db",
    ];
    for (const report of [await propose({ a }), await merge({ a })])
      expect([messages(report), changes(report)]).toEqual(["", expected]);
    const { strategy, template } = (await get(ns.a, "deployments", "web")).spec;
    expect(strategy).toEqual({ type: "Recreate" });
    expect(template.spec.serviceAccountName).toBeUndefined();
    expect(template.spec.containers[0]).toMatchObject({ imagePullPolicy: "Always", env: [{ name: "A", value: "12" }] });
    expect((await get(ns.a, "services", "peers")).spec.clusterIP).not.toBe("None");
    expect((await kube(`/apis/${group}/v2/namespaces/${ns.a}/caches/main`)).spec.tier).toBe("fast");
    expect(changes(await drift())).toEqual([]);
  });

  test("an immutable field of any kind is a replacement, and any other refused step needs an approval", async () => {
    const [group, name] = [`${unique("fixed")}.example.com`, unique("class")];
    const field = (rule) => ({
      type: "integer",
      "x-kubernetes-validations": [{ rule, message: `no to ${rule.length}` }],
    });
    await define(
      withSpec(definition(group, "Disk"), {
        properties: { zone: field("self == oldSelf"), size: field("self>=oldSelf") },
      }),
    );
    const objects = (number) => [
      object("scheduling.k8s.io/v1", "PriorityClass", name, { value: number }),
      object(`${group}/v1`, "Disk", "moved", { spec: { zone: number } }),
      object(`${group}/v1`, "Disk", "shrunk", { spec: { size: number } }),
    ];
    const { apply, propose, shard } = await namespaces({ a: objects(2) });
    await apply();
    const planned = shard(await propose({ a: objects(1) }), "a").changes;
    expect(Object.fromEntries(planned.map((one) => [one.name, [one.action, Boolean(one.blocked)]]))).toEqual({
      [name]: ["replace", false],
      moved: ["replace", false],
      shrunk: ["replace", true],
    });
  });

  test("a plan checks objects of a new Namespace, and shows the server's warnings", async () => {
    const twice = deployment("web", { ports: [{ containerPort: 80 }] });
    twice.spec.template.spec.nodeSelector = { "beta.kubernetes.io/os": "linux" };
    const { propose, shard } = await namespaces({ good: [configMap("c")], bad: [configMap("c")] });
    const report = await propose({ good: [twice], bad: [deployment("web", {}, { replcas: 2 })] });
    expect(shard(report, "bad").errors).toMatchObject([{ message: expect.stringContaining("replcas") }]);
    expect(shard(report, "good")).toMatchObject({
      status: "ok",
      notes: expect.arrayContaining([expect.stringMatching(/warns about Deployment.*deprecated/)]),
    });
  });
});
