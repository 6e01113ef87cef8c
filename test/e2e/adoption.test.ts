import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kubeconfig } from "../../scripts/services.mjs";
import { changes, resourcesShard, world } from "../support/cli.js";
import { configMap, deployment, directory, namespace, resource } from "../support/files.js";
import { create, describeLive, get, kube, live, liveCluster, planBranch, unique } from "../support/live.js";
import { range } from "../support/random.js";
import { Repo, scratch } from "../support/repo.js";

const RESTARTED_AT = "kubectl.kubernetes.io/restartedAt";

/** qontract-reconcile's hash, for objects that no rule for a kind changes. It is worked out apart from shardgate's. */
function hashOf(body) {
  const spell = (value) =>
    Array.isArray(value)
      ? `[${value.map(spell).join(", ")}]`
      : typeof value === "object"
        ? `{${Object.keys(value)
            .sort()
            .map((key) => `"${key}": ${spell(value[key])}`)
            .join(", ")}}`
        : JSON.stringify(value);
  return createHash("sha256")
    .update(spell({ ...body, metadata: { annotations: {}, ...body.metadata } }))
    .digest("hex");
}

const annotationsFor = (body) => ({
  "qontract.integration": "openshift_resources",
  "qontract.integration_version": "1.9.3",
  "qontract.sha256sum": hashOf(body),
});

function clientSideApply(items) {
  const config = join(scratch(), "kubeconfig");
  writeFileSync(config, kubeconfig(world.kubernetes, ["east"]));
  const input = JSON.stringify({ apiVersion: "v1", kind: "List", items });
  execFileSync(world.tools.kubectl, ["--kubeconfig", config, "--cache-dir", scratch(), "apply", "-f", "-"], { input });
}

function restarted(body) {
  const copy = structuredClone(body);
  copy.spec.template.metadata.annotations = { [RESTARTED_AT]: "2030-01-02T03:04:05Z" };
  return copy;
}

describeLive("a fleet that qontract-reconcile applied", () => {
  test("plans as empty, loses a field that leaves Git, and can be handed back", async () => {
    const names = range(3).map(() => unique());
    const settings = configMap("settings", { kept: "1", dropped: "2" });
    const web = deployment(
      "web",
      {
        env: [
          { name: "KEPT", value: "1" },
          { name: "DROPPED", value: "2" },
        ],
      },
      { minReadySeconds: 5 },
    );
    const stamped = (body, ns) => ({
      ...body,
      metadata: { ...body.metadata, namespace: ns, annotations: annotationsFor(body) },
    });
    clientSideApply(
      names.flatMap((ns) => [
        { apiVersion: "v1", kind: "Namespace", metadata: { name: ns } },
        stamped(settings, ns),
        stamped(restarted(web), ns),
      ]),
    );
    const repo = Repo.create({
      "data/east.yml": await liveCluster(),
      ...Object.fromEntries(names.map((ns) => [`data/${ns}.yml`, namespace(ns, [directory("/all")])])),
      "resources/all/settings.yml": settings,
      "resources/all/web.yml": web,
    });
    expect(await live(repo, "plan", "--all")).toSatisfy(
      (plan) => plan.ok && plan.shards.length === 6 && changes(plan).length === 0,
    );
    expect(changes(await live(repo, "apply"))).toEqual([]);

    const [smaller, leaner] = [
      configMap("settings", { kept: "1" }),
      deployment("web", { env: [{ name: "KEPT", value: "1" }] }),
    ];
    repo.branch("less", { "resources/all/settings.yml": smaller, "resources/all/web.yml": leaner });
    expect(resourcesShard(await planBranch(repo, "less")).changes.map(({ diff }) => diff)).toEqual([
      "- data.dropped: '2'",
      expect.stringMatching(/^- spec.minReadySeconds: 5\n[^+]*DROPPED[^+]*$/),
    ]);
    repo.merge("less");
    expect((await live(repo, "apply")).status).toBe(0);
    const [map, workload] = [await get(names[0], "configmaps", "settings"), await get(names[0], "deployments", "web")];
    expect(map.data).toEqual({ kept: "1" });
    expect(workload.spec.minReadySeconds).toBeUndefined();
    expect(workload.spec.template.spec.containers[0].env).toEqual([{ name: "KEPT", value: "1" }]);
    // The three-way diff is empty: the same owner, the same hash, and nothing to add or replace.
    expect(map).toMatchObject({ ...smaller, metadata: { annotations: annotationsFor(smaller) } });
    expect(workload).toMatchObject({
      ...restarted(leaner),
      metadata: { annotations: annotationsFor(restarted(leaner)) },
    });
    expect(changes(await live(repo, "plan", "--all"))).toEqual([]);
  });
});

describeLive("an object that nobody owns", () => {
  test("is adopted in plain sight, and changed only with an approval", async () => {
    const ns = unique();
    await kube("/api/v1/namespaces", { method: "POST", body: { metadata: { name: ns } } });
    for (const name of ["same", "other"]) await create(ns, "configmaps", configMap(name));
    const repo = Repo.create({ "data/east.yml": await liveCluster() });
    repo.branch("adopt", {
      "data/a.yml": namespace(ns, [resource("/same.yml"), resource("/other.yml")]),
      "resources/same.yml": configMap("same"),
      "resources/other.yml": configMap("other", { key: "changed" }),
    });
    const shard = resourcesShard(await planBranch(repo, "adopt"));
    expect(shard.changes.map(({ name, note, blocked }) => [name, note, blocked])).toEqual([
      ["same", expect.stringMatching(/^Adopted/), undefined],
      ["other", expect.stringMatching(/^Adopted/), expect.stringContaining("no integration owns")],
    ]);
  });
});
