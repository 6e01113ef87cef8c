import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kubeconfig } from "../../scripts/services.mjs";
import { changes, json, messages, resourcesShard, world } from "../support/cli.js";
import {
  cluster,
  configMap,
  definition,
  deployment,
  directory,
  namespace,
  resource,
  vaultSecret,
} from "../support/files.js";
import { isWrite, proxy } from "../support/http.js";
import {
  appliedRepo,
  describeLive,
  get,
  kube,
  live,
  liveCluster,
  names,
  planBranch,
  putSecret,
  unique,
  vault,
} from "../support/live.js";
import { range } from "../support/random.js";
import { Repo, scratch } from "../support/repo.js";

const decoded = ({ data }) => Object.fromEntries(Object.entries(data).map(([key, value]) => [key, atob(value)]));

describeLive("planning and applying", () => {
  test("a namespace, a CRD and its instance arrive together, and the plan writes nothing", async () => {
    const [ns, group] = [unique(), `${unique("g")}.example.com`];
    const cluster = await proxy(world.kubernetes.server);
    const repo = await appliedRepo({}, { server: cluster.url });
    repo.branch("all", {
      "data/a.yml": namespace(ns, [directory("/a")], { clusterAdmin: true }),
      "resources/a/crd.yml": definition(group, "Widget"),
      "resources/a/widget.yml": {
        apiVersion: `${group}/v1`,
        kind: "Widget",
        metadata: { name: "w" },
        spec: { size: 3 },
      },
      "resources/a/config.yml": configMap("c"),
    });
    const plan = await planBranch(repo, "all");
    expect(plan.status).toBe(0);
    expect(resourcesShard(plan).changes.map(({ kind, unverified }) => [kind, unverified])).toEqual([
      ["ConfigMap", "its namespace arrives with it, so only its schema was checked"],
      ["CustomResourceDefinition", undefined],
      ["Widget", "its CustomResourceDefinition arrives with it"],
    ]);
    expect(cluster.requests.filter(isWrite)).toEqual([]);
    repo.merge("all");
    expect((await live(repo, "apply")).status).toBe(0);
    expect((await kube(`/apis/${group}/v1/namespaces/${ns}/widgets/w`)).spec).toEqual({ size: 3 });
    expect(changes(await live(repo, "plan", "--all"))).toEqual([]);
  });

  test("a misspelt field is refused, in a plan and in the apply that makes its namespace", async () => {
    const [known, fresh] = [unique(), unique()];
    const repo = await appliedRepo({ "data/a.yml": namespace(known) });
    repo.branch("slips", {
      "data/a.yml": namespace(known, [directory("/slips")]),
      "data/b.yml": namespace(fresh, [directory("/slips")]),
      "resources/slips/web.yml": deployment("web", {}, { replikas: 2 }),
      "resources/slips/config.yml": configMap("c", {}, { lables: { a: "b" } }),
    });
    expect(messages(await planBranch(repo, "slips"))).toMatch(/lables[^]*replikas/);
    repo.merge("slips");
    expect((await live(repo, "apply")).status).toBe(1);
    expect([await names(fresh, "deployments"), await get(fresh, "configmaps", "c")]).toEqual([[], undefined]);
  });

  test("objects are stored as written: no field dropped, no character changed", async () => {
    const ns = unique();
    const ingress = [{ from: [{ podSelector: { matchLabels: { app: "web" } } }] }];
    const data = { odd: "del\u007f next\u0085 line\u2028 emoji😀 \ufffe", yes: "yes", "0644": "0644" };
    await appliedRepo({
      "data/a.yml": namespace(ns, [directory("/a")]),
      "resources/a/config.json": JSON.stringify(configMap("c", data)).replace(
        /[\u007f-\uffff]/g,
        (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
      ),
      "resources/a/policy.yml": {
        apiVersion: "networking.k8s.io/v1",
        kind: "NetworkPolicy",
        metadata: { name: "p" },
        spec: { podSelector: {}, ingress },
      },
    });
    expect((await get(ns, "configmaps", "c")).data).toEqual(data);
    expect((await kube(`/apis/networking.k8s.io/v1/namespaces/${ns}/networkpolicies/p`)).spec.ingress).toEqual(ingress);
  });

  test("a misspelt field fails its own shard at its file, and the others go on", async () => {
    const [a, b] = [unique("a"), unique("b")];
    const repo = await appliedRepo({ "data/a.yml": namespace(a), "data/b.yml": namespace(b) });
    repo.branch("typo", {
      "data/a.yml": namespace(a, [resource("/web.yml")]),
      "data/b.yml": namespace(b, [resource("/c.yml")]),
      "resources/web.yml": deployment("web", {}, { replicass: 2 }),
      "resources/c.yml": configMap("c"),
    });
    const plan = await planBranch(repo, "typo");
    expect(plan.status).toBe(1);
    expect(plan.shards).toMatchObject([
      {
        status: "failed",
        errors: [{ file: "resources/web.yml", line: 1, message: expect.stringContaining("replicass") }],
      },
      { status: "ok", checked: "server" },
    ]);
    repo.merge("typo");
    expect((await live(repo, "apply")).status).toBe(1);
    expect(await names(b, "configmaps")).toEqual(["c"]);
  });

  test("three commits apply whether they land by rebase, squash or merge commit", async () => {
    const spaces = range(3).map(() => unique());
    const repo = await appliedRepo({
      ...Object.fromEntries(spaces.map((ns, i) => [`data/${i}.yml`, namespace(ns, [resource(`/${i}.yml`)])])),
      ...Object.fromEntries(range(3).map((i) => [`resources/${i}.yml`, configMap("c")])),
    });
    for (const how of ["--ff-only", "--squash", "--no-ff"]) {
      const branch = how.slice(2);
      for (const i of range(3)) repo.branch(branch, { [`resources/${i}.yml`]: configMap("c", { branch }) });
      repo.git("merge", "--quiet", "--no-edit", how, branch);
      if (how === "--squash") repo.commit();
      expect(changes(await live(repo, "apply"))).toHaveLength(3);
      for (const ns of spaces) expect((await get(ns, "configmaps", "c")).data).toEqual({ branch });
    }
  });

  test("a change that the branch has taken back leaves the plan and the apply", async () => {
    const [prod, stage] = [unique("prod"), unique("stage")];
    const repo = await appliedRepo({
      "data/prod.yml": namespace(prod, [resource("/prod.yml")]),
      "data/stage.yml": namespace(stage, [resource("/stage.yml")]),
      "resources/prod.yml": configMap("c"),
      "resources/stage.yml": configMap("c"),
    });
    const edited = configMap("c", { key: "new" });
    repo.branch("both", { "resources/prod.yml": edited, "resources/stage.yml": edited });
    expect((await planBranch(repo, "both")).shards).toHaveLength(2);
    repo.branch("both", { "resources/prod.yml": configMap("c") });
    expect((await planBranch(repo, "both")).shards.map(({ shard }) => shard)).toEqual([`east/${stage}`]);
    repo.merge("both");
    expect((await live(repo, "apply")).shards.map(({ shard }) => shard)).toEqual([`east/${stage}`]);
    expect((await get(prod, "configmaps", "c")).data).toEqual({ key: "value" });
  });

  test("Vault secrets of both KV versions become Secrets, and no value shows", async () => {
    const [ns, mount] = [unique(), unique("kv1")];
    await vault(`sys/mounts/${mount}`, { type: "kv", options: { version: "1" } });
    await vault(`${mount}/old`, { key: "canary-one", raw_QB64: btoa("canary-raw") });
    const path = await putSecret({ key: "canary-two" });
    await putSecret({ key: "canary-three" }, path);
    const repo = await appliedRepo({ "data/a.yml": namespace(ns) });
    repo.branch("secrets", {
      "data/a.yml": namespace(ns, [
        vaultSecret(`${mount}/old`, { version: 9 }),
        vaultSecret(path, { name: "new", version: 1 }),
      ]),
    });
    const plan = await planBranch(repo, "secrets");
    expect(changes(plan)).toEqual(["create Secret/new", "create Secret/old"]);
    repo.merge("secrets");
    const { output } = await live(repo, "apply");
    expect(decoded(await get(ns, "secrets", "old"))).toEqual({ key: "canary-one", raw: "canary-raw" });
    expect(decoded(await get(ns, "secrets", "new"))).toEqual({ key: "canary-two" });
    expect(plan.output + output).not.toMatch(new RegExp(`canary|${btoa("canary")}`));
  });

  test("a kubeconfig context with the cluster's name stands in for a token", async () => {
    const [ns, config] = [unique(), join(scratch(), "config")];
    const repo = Repo.create({
      "data/east.yml": cluster("east", { serverUrl: world.kubernetes.server }),
      "data/a.yml": namespace(ns),
    });
    writeFileSync(config, kubeconfig(world.kubernetes, ["west"]));
    expect(messages(await json(repo, ["apply"], { KUBECONFIG: config }))).toContain("no credentials for cluster east");
    writeFileSync(config, kubeconfig(world.kubernetes, ["west", "east"]));
    expect(changes(await json(repo, ["apply"], { KUBECONFIG: config }))).toEqual([`create Namespace/${ns}`]);
  });

  test("an early exit opens no connection", async () => {
    const [cluster, secrets] = [await proxy(world.kubernetes.server), await proxy(world.vault.address)];
    const repo = Repo.create({
      "data/east.yml": await liveCluster({ server: cluster.url }),
      "data/a.yml": namespace("a"),
    });
    repo.branch("words", { "README.md": "Words", "data/a.yml": namespace("a", [], { description: "More words" }) });
    const plan = await json(repo, ["plan", "--head", "words"], {
      VAULT_ADDR: secrets.url,
      VAULT_TOKEN: world.vault.token,
    });
    expect(plan).toMatchObject({ status: 0, shards: [], unchanged: 1 });
    expect([...cluster.requests, ...secrets.requests]).toEqual([]);
  });
});
