import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Programs } from "../../src/process/programs.js";
import { checkHistory } from "../support/argocd-histories.js";
import * as argo from "../support/argocd.js";
import { world } from "../support/cli.js";
import { configMap, deployment } from "../support/files.js";
import { planned } from "../support/flux.js";
import { range } from "../support/random.js";

const { application, applicationSet, CASCADE, documents, effectOf, fleet, from, list, rooted, specOf, to } = argo;
const stays = (reason) => expect.stringMatching(new RegExp(`^It stays in the cluster.*${reason}`));
const leaf = { "leaf/all.yaml": configMap("leaf") };
const app = (name, metadata = CASCADE) => application(name, from("leaf"), {}, metadata);

/** The shards of a repository that has no error. */
async function keysOf(repo) {
  const { shards, errors } = await argo.shardsOf(repo);
  expect([...errors, ...Object.values(shards).flatMap((shard) => shard.errors)]).toEqual([]);
  return Object.keys(shards).map((key) => key.replace("in-cluster/", ""));
}

describe.skipIf(!world.builders)("roots", () => {
  test("are what no Application renders, in files, charts and overlays", async () => {
    const self = (path, more) => application("root", from(path, more), to("in-cluster", "argocd"));
    const managing = fleet({
      ...leaf,
      "argocd/all.yaml": documents(self("argocd"), app("web")),
      "copy/root.yaml": self("argocd", { directory: { exclude: "older.yaml" } }),
    });
    const { shards } = await argo.shardsOf(managing);
    expect(Object.keys(shards)).toEqual(["in-cluster/root", "in-cluster/web"]);
    expect(Object.values(shards).flatMap(({ errors }) => errors)).toEqual([]);
    expect(shards["in-cluster/web"].desired.parent.name).toBe("root");
    expect(shards["in-cluster/root"].source).toBe("argocd/all.yaml");

    const rename = [{ op: "replace", path: "/metadata/name", value: "patched" }];
    const overlay = {
      ...leaf,
      "base/app.yaml": app("unpatched"),
      "base/off.yaml": app("switched-off"),
      "base/kustomization.yaml": { resources: ["app.yaml"] },
      "prod/kustomization.yaml": {
        resources: ["../base"],
        patches: [{ target: { kind: "Application" }, patch: JSON.stringify(rename) }],
      },
    };
    expect(await keysOf(fleet({ ...overlay, "root.yaml": self("prod") }))).toEqual(["patched", "root"]);
    expect(await keysOf(fleet({ ...overlay, "base/off.yaml": null }))).toEqual(["patched"]);

    const chart = { ...leaf, ...argo.chartOfApps("apps", { default: "leaf" }) };
    expect(await keysOf(fleet(chart))).toEqual(["default"]);
    const helm = { valuesObject: { apps: { default: null, given: "leaf" } } };
    expect(await keysOf(fleet({ ...chart, "root.yaml": self("apps", { helm }) }))).toEqual(["given", "root"]);

    const remoteBase = { resources: ["https://example.com/install.yaml", "all.yaml"] };
    const installing = {
      ...leaf,
      "argocd/kustomization.yaml": remoteBase,
      "argocd/all.yaml": documents(self("argocd"), app("web")),
    };
    expect(await keysOf(fleet(installing))).toEqual(["root", "web"]);
  });

  test("that change cannot hide a change that Argo CD would make", async () => {
    const roots = (name) => ({ "shardgate.yml": { argocd: { roots: { [name]: ["east"] } } } });
    const planOf = (edits) => planned(fleet({ ...leaf, "east/web.yaml": app("web"), ...roots("east") }), edits);
    const hiding = await planOf({ ...roots("west"), "leaf/all.yaml": configMap("other") });
    expect(hiding.errors).toMatchObject([{ message: expect.stringContaining("change in argocd east/web.") }]);
    expect((await planOf(roots("west"))).errors).toEqual([]);
  });

  test("other globbing cannot hide an Application that Argo CD would generate", async () => {
    const files = argo.git({ files: [{ path: "apps/*.json" }] });
    const repo = fleet({
      ...leaf,
      "set.yaml": applicationSet("all", [files], "{{name}}", specOf(from("leaf"))),
      "apps/web.json": '{ "name": "web" }',
    });
    const { errors } = await planned(repo, {
      "shardgate.yml": { argocd: { newGitFileGlobbing: true } },
      "apps/deep/db.json": '{ "name": "db" }',
    });
    expect(errors).toMatchObject([{ message: expect.stringContaining("argocd in-cluster/db") }]);
  });

  test("can be named, for each Argo CD; duplicates and loops are errors", async () => {
    const repo = fleet({ ...leaf, "east/web.yaml": app("web"), "west/web.yaml": app("web", {}) });
    expect(argo.placed((await argo.shardsOf(repo)).shards["in-cluster/web"].errors)).toEqual([
      expect.stringMatching(/^west\/web.yaml:1: Application web is also declared at east\/web.yaml:1.*argocd.roots/),
    ]);
    repo.commit({ "shardgate.yml": { argocd: { roots: { east: ["east"], west: ["west/web.yaml", "typo"] } } } });
    const named = await argo.shardsOf(repo);
    expect(Object.keys(named.shards)).toEqual(["east/web", "west/web"]);
    expect(named.shards["east/web"].desired.declaration.cluster).toBe("east");
    expect(named.errors).toMatchObject([{ file: "shardgate.yml", message: expect.stringContaining("typo") }]);

    const looping = fleet({
      ...rooted(application("a", from("a"))),
      "a/b.yaml": application("b", from("b")),
      "b/a.yaml": application("a", from("a")),
    });
    expect(argo.placed((await argo.shardsOf(looping)).shards["in-cluster/a"].errors).join()).toContain(
      "a renders b renders a",
    );
    const other = { apiVersion: "app.k8s.io/v1beta1", kind: "Application", metadata: { name: "x" } };
    expect(await keysOf(fleet({ "x.yaml": other }))).toEqual([]);
  });

  test("a subfolder is read with paths from the repository's top", async () => {
    const tools = applicationSet(
      "tools",
      [argo.git({ directories: [{ path: "ops/tools/*" }] })],
      "{{path[2]}}",
      specOf(from("{{path}}")),
    );
    const files = {
      "ops/all.yaml": documents(tools, application("far", from("other"))),
      "ops/tools/lint/a.yaml": configMap("a"),
      "other/b.yaml": configMap("b"),
    };
    const { shards } = await argo.shardsOf(fleet(files), "ops");
    expect(argo.namesOf(shards["in-cluster/lint"])).toEqual(["ConfigMap/a"]);
    expect(shards["in-cluster/far"].desired.unbuilt.flatMap(({ sources }) => sources)).toEqual([
      `${argo.ORIGIN} at HEAD`,
    ]);
  });
});

describe.skipIf(!world.builders)("an edit", () => {
  test("removes what Argo CD would delete, with all below it, and says why the rest stays", async () => {
    const rows = (name, more, ...names) =>
      applicationSet(name, [list(...names.map((n) => ({ n })))], "{{n}}", specOf(from("leaf")), more);
    const policy = { syncPolicy: { applicationsSync: "create-update" } };
    const all = {
      team: application("team", from("team"), {}, CASCADE),
      loose: application("loose", from("loose")),
      manual: application("manual", from("manual"), { syncPolicy: { automated: {} } }),
      pinned: app("pinned", { ...CASCADE, annotations: { "argocd.argoproj.io/sync-options": "Prune=false" } }),
      moving: app("moving"),
      rows: rows("rows", {}, "r1", "r2"),
      careful: rows("careful", policy, "c1", "c2"),
    };
    const having = (changes) => rooted(...Object.values({ ...all, ...changes }).filter(Boolean));
    const repo = fleet({
      ...leaf,
      ...having({}),
      "team/all.yaml": documents(application("squad", from("squad"), {}, CASCADE)),
      "squad/all.yaml": app("grandchild"),
      "loose/all.yaml": app("orphan"),
      "manual/all.yaml": documents(app("unpruned"), configMap("other")),
      "by-hand/with.yaml": app("with"),
      "by-hand/without.yaml": app("without", {}),
    });
    const cascade = { root: "changed", team: "removed", squad: "removed", grandchild: "removed" };
    // Argo CD deletes them whether or not their files go too.
    expect(await effectOf(repo, having({ team: null }))).toEqual(cascade);
    expect(await effectOf(repo, { ...having({ team: null }), team: null, squad: null })).toEqual(cascade);
    const changes = {
      loose: null,
      pinned: null,
      moving: application("moving", from("leaf"), to("east"), CASCADE),
      rows: rows("rows", {}, "r1"),
      careful: rows("careful", policy, "c1"),
    };
    expect(
      await effectOf(repo, { ...having(changes), loose: null, "manual/all.yaml": configMap("other"), "by-hand": null }),
    ).toEqual({
      root: "changed",
      loose: "removed",
      orphan: stays("loose has no finalizer"),
      pinned: stays("Prune=false"),
      moving: expect.stringContaining("leaves its objects in in-cluster"),
      "east/moving": "added",
      r2: "removed",
      c2: stays("create-update"),
      manual: "changed",
      unpruned: stays("manual does not prune"),
      with: "removed",
      without: stays("no finalizer"),
    });
    expect(await effectOf(repo, { "squad/all.yaml": "# None for now\n" })).toEqual({
      squad: "changed",
      grandchild: stays("allowEmpty"),
    });

    // A typo is never a deletion.
    expect(await effectOf(repo, { "squad/all.yaml": `${documents(app("grandchild"))}  bad: [` })).toEqual({
      squad: "broken",
      grandchild: "broken",
    });
    expect(await effectOf(repo, { squad: null })).toEqual({ squad: "broken", grandchild: "broken" });
    expect(await effectOf(repo, { "by-hand/with.yaml": { ...app("with"), kind: "Aplication" } })).toEqual({
      with: "broken",
    });
    expect(await effectOf(repo, { "by-hand/with.yaml": `${documents(app("with"))}  bad: [` })).toMatchObject({
      with: "broken",
      errors: [expect.stringMatching(/^by-hand\/with.yaml:\d+/)],
    });
    const misspelt = { ...all.rows, spec: { ...all.rows.spec, generators: [{ lits: {} }] } };
    expect(await effectOf(repo, having({ rows: misspelt }))).toEqual({
      root: "changed",
      "ApplicationSet/rows": "broken",
      r1: "broken",
      r2: "broken",
    });
  });

  test("affects what cannot be rendered only where it may touch it", async () => {
    const perCluster = argo.matrix(
      { clusters: { selector: { matchLabels: { env: "prod" } } } },
      argo.git({ directories: [{ path: "addons/*" }] }),
    );
    const remote = { repoURL: "https://charts.example.com", chart: "apps", targetRevision: "1.0.0" };
    const repo = fleet({
      ...rooted(
        application("custom", from("overlay", { plugin: { name: "in-house" } })),
        application("script", from("jsonnet", { directory: { jsonnet: { libs: ["vendor"] } } })),
        application("tagged", from("leaf", { targetRevision: "v1" })),
        application("cache", { ...remote, chart: "cache" }),
        applicationSet("reviews", [{ pullRequest: {} }], "pr-{{number}}", specOf(from("review/{{branch}}"))),
        applicationSet("addons", [perCluster], "{{path.basename}}-{{name}}", specOf(from("{{path}}"), to("{{name}}"))),
      ),
      ...leaf,
      "overlay/kustomization.yaml": { resources: ["../base"] },
      "base/kustomization.yaml": { resources: ["a.yaml"] },
      "base/a.yaml": configMap("a"),
      "jsonnet/main.jsonnet": 'import "k.libsonnet"',
      "vendor/k.libsonnet": "{}",
      "addons/dns/kustomization.yaml": { resources: ["../../shared.yaml"] },
      "shared.yaml": configMap("shared"),
    });
    expect(await effectOf(repo, { "base/a.yaml": configMap("b"), "review/x/a.yaml": configMap("a") })).toEqual({
      custom: "changed",
      "ApplicationSet/reviews": "changed",
    });
    expect(await effectOf(repo, { "vendor/k.libsonnet": "[]", "shared.yaml": configMap("b") })).toEqual({
      script: "changed",
      "ApplicationSet/addons": "changed",
    });
    expect(
      await effectOf(repo, { "leaf/all.yaml": configMap("b"), "vendor/other.libsonnet": "{}", "README.md": "Fleet" }),
    ).toEqual({});

    // A chart from elsewhere that is told this repository's address may deploy any of its folders.
    repo.commit({
      "argocd/more.yaml": application("far", { ...remote, helm: { valuesObject: { repoURL: argo.ORIGIN } } }),
    });
    expect(await effectOf(repo, { "leaf/all.yaml": configMap("b") })).toEqual({ far: "changed" });
  });

  test("of one app among 200 builds that app alone", async () => {
    const [clusters, names] = [range(5).map((i) => `c${i}`), range(40).map((i) => `app-${i}`)];
    const generator = argo.matrix(
      list(...clusters.map((cluster) => ({ cluster }))),
      argo.git({ directories: [{ path: "apps/*/{{.cluster}}" }] }),
    );
    const files = rooted(
      applicationSet(
        "all",
        [generator],
        "{{index .path.segments 1}}-{{.cluster}}",
        specOf(from("{{.path.path}}"), to("{{.cluster}}")),
        { goTemplate: true },
      ),
    );
    for (const name of names) {
      Object.assign(files, {
        [`apps/${name}/base/kustomization.yaml`]: { resources: ["web.yaml"] },
        [`apps/${name}/base/web.yaml`]: deployment(name),
      });
      for (const cluster of clusters)
        files[`apps/${name}/${cluster}/kustomization.yaml`] = { resources: ["../base"], namePrefix: `${cluster}-` };
    }
    const run = vi.spyOn(Programs.prototype, "run");
    onTestFinished(() => run.mockRestore());
    expect(await effectOf(fleet(files), { "apps/app-7/c2/kustomization.yaml": { resources: ["../base"] } })).toEqual({
      "c2/app-7-c2": "changed",
    });
    expect(run.mock.calls.map(([{ program }]) => program)).toEqual(["helm", "kustomize", "kustomize"]);
  });

  test("selects what hashing every shard would", async () => {
    expect((await checkHistory(1, 20)).size).toBeGreaterThan(4);
  });
});
