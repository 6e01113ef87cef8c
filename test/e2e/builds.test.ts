import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { changes, errors, json, messages, pathWith, resourcesShard, world } from "../support/cli.js";
import { cluster, configMap, deployment, namespace, yaml } from "../support/files.js";
import { serve } from "../support/http.js";
import {
  appliedRepo,
  create,
  describeLive,
  get,
  kube,
  live,
  liveCluster,
  liveEnv,
  names,
  pathOf,
  planBranch,
  unique,
} from "../support/live.js";
import { archiveWith, served, wrapperOf } from "../support/releases.js";
import { Repo, scratch } from "../support/repo.js";
import { realFiles } from "../support/shared.js";
import { LONG } from "../support/tags.js";

const boutique = realFiles("online-boutique");
const kustomize = (path) => ({ provider: "kustomize", path });
const helm = (path, fields = {}) => ({ provider: "helm", path, releaseName: "web", ...fields });
const chart = (folder, templates, fields = {}) => ({
  [`${folder}/Chart.yaml`]: { apiVersion: "v2", name: folder.split("/").at(-1), version: "1.0.0", ...fields },
  ...Object.fromEntries(Object.entries(templates).map(([name, text]) => [`${folder}/templates/${name}.yaml`, text])),
});
const templated = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata:\n  key: ${value}\n`;
const repoWith = (entry, files) =>
  Repo.create({ "data/east.yml": cluster("east"), "data/a.yml": namespace("a", [entry]), ...files });
const objectsOf = async (repo, ...flags) => {
  const report = await json(repo, ["render", ...flags]);
  expect(errors(report)).toEqual([]);
  return resourcesShard(report).objects;
};
const affectedBy = async (repo, files, env = {}) => {
  const branch = unique("edit");
  repo.branch(branch, files);
  return (await json(repo, ["affected", "--base", "main", "--head", branch], env)).affected;
};
const keysAffectedBy = async (repo, files) => (await affectedBy(repo, files)).map(({ shard }) => shard);

describe.skipIf(!world.builders)("overlays and charts", () => {
  test("editing a shared base affects exactly the namespaces whose output changes", async () => {
    const patch = yaml(configMap("base", { key: "pinned" }));
    const repo = Repo.create({
      "data/east.yml": cluster("east"),
      ...Object.fromEntries(
        ["a", "b", "c", "d"].map((ns) => [`data/${ns}.yml`, namespace(ns, [kustomize(`/deploy/${ns}`)])]),
      ),
      "shared/base/kustomization.yaml": { resources: ["config.yaml"] },
      "shared/base/config.yaml": configMap("base"),
      "shared/middle/kustomization.yml": { resources: ["../base"] },
      "shared/part/kustomization.yaml": {
        kind: "Component",
        configMapGenerator: [{ name: "part", files: ["k=../app.conf"] }],
      },
      "shared/app.conf": "one",
      "deploy/a/kustomization.yaml": { resources: ["../../shared/middle"] },
      "deploy/b/kustomization.yaml": { resources: ["../../shared/base"], components: ["../../shared/part"] },
      "deploy/c/kustomization.yaml": { resources: ["../../shared/base"], patches: [{ patch }] },
      "deploy/d/kustomization.yaml": { configMapGenerator: [{ name: "own", literals: ["a=b"] }] },
    });
    expect(await affectedBy(repo, { "shared/base/config.yaml": configMap("base", { key: "new" }) })).toMatchObject([
      { shard: "east/a", because: ["shared/base/config.yaml"] },
      { shard: "east/b", because: ["shared/base/config.yaml"] },
    ]);
    expect(await keysAffectedBy(repo, { "shared/app.conf": "two" })).toEqual(["east/b"]);
    expect(await keysAffectedBy(repo, { "shared/base/config.yaml": `# Words\n${yaml(configMap("base"))}` })).toEqual(
      [],
    );
    expect(await keysAffectedBy(repo, { "shared/base": null })).toEqual(["east/a", "east/b", "east/c"]);
  });

  test("selection follows values files and local charts, also from inside an overlay", async () => {
    const library = (value) => chart("lib/common", { c: templated("common", value) });
    const repo = Repo.create({
      "data/east.yml": cluster("east"),
      "data/a.yml": namespace("a", [helm("/charts/web", { valuesFiles: ["own.yaml", "/values/a.yaml"] })]),
      "data/b.yml": namespace("b", [kustomize("/b")]),
      "b/kustomization.yaml": {
        namePrefix: "b-",
        helmGlobals: { chartHome: "../charts" },
        helmCharts: [{ name: "web", valuesFile: "../values/b.yaml", valuesInline: { second: "inline" } }],
      },
      "values/a.yaml": { second: "a" },
      "values/b.yaml": { first: "b", second: "b" },
      "charts/web/own.yaml": { first: "own", second: "own" },
      ...chart(
        "charts/web",
        { c: templated("web", "{{ .Values.first }}-{{ .Values.second }}") },
        {
          dependencies: [{ name: "common", version: "1.0.0", repository: "file://../../lib/common" }],
        },
      ),
      ...library("12:30"),
    });
    const { shards } = await json(repo, ["render"]);
    const values = shards.flatMap(({ objects }) =>
      objects.flatMap(({ metadata, data }) => (data ? `${metadata.name}=${data.key}` : [])),
    );
    expect(values).toEqual(["common=12:30", "web=own-a", "b-common=12:30", "b-web=b-inline"]);
    expect(await keysAffectedBy(repo, { "values/a.yaml": { second: "new" } })).toEqual(["east/a"]);
    expect(await keysAffectedBy(repo, { "values/b.yaml": { first: "new" } })).toEqual(["east/b"]);
    expect(await keysAffectedBy(repo, library("new"))).toEqual(["east/a", "east/b"]);
    repo.write({ "values/a.yaml": "first: a\n\tsecond: b\n" });
    expect(errors(await json(repo, ["validate"]))).toMatchObject([{ file: "values/a.yaml", line: 2 }]);
  });

  test("a missing program fails the change, and names the variable that installs it", async () => {
    const repo = repoWith(helm("/web"), chart("web", { c: templated("c", "one") }));
    repo.branch("edit", chart("web", { c: templated("c", "two") }));
    const plan = await json(repo, ["plan", "--head", "edit", "--check", "offline"], { PATH: pathWith() });
    expect(plan.status).toBe(1);
    expect(errors(plan)).toMatchObject([
      { file: "data/a.yml", message: expect.stringMatching(/needs helm.*SHARDGATE_INSTALL_HELM to `https:.*`apk add/) },
    ]);
  });

  test("a program is installed once, when it is first needed, by the job's command", async () => {
    const repo = repoWith(helm("/web"), chart("web", { c: templated("c", "one") }));
    repo.branch("docs", { "README.md": "Words" });
    repo.branch("edit", chart("web", { c: templated("c", "two") }));
    const PATH = pathWith("ln");
    const plan = (head, SHARDGATE_INSTALL_HELM) =>
      json(repo, ["plan", "--head", head, "--check", "offline"], { PATH, SHARDGATE_INSTALL_HELM });
    const [broken, link] = ["echo No mirror >&2; false", `ln -s ${world.builders.helm} "$PATH"`];
    expect(await plan("docs", link)).toMatchObject({ status: 0, shards: [] });
    const failed = await plan("edit", broken);
    expect([failed.status, messages(failed)]).toEqual([1, expect.stringMatching(/_INSTALL_HELM failed.*No mirror/)]);
    for (const command of [link, broken]) expect(changes(await plan("edit", command))).toEqual(["update ConfigMap/c"]);
  });

  test("a pinned release is downloaded when it is first needed, checked, and run in place of the one on PATH", async () => {
    const repo = repoWith(helm("/web"), chart("web", { c: templated("c", "one") }));
    repo.branch("docs", { "README.md": "Words" });
    repo.branch("edit", chart("web", { c: templated("c", "two") }));
    const plan = (head, SHARDGATE_INSTALL_HELM) =>
      json(repo, ["plan", "--head", head, "--check", "offline"], { SHARDGATE_INSTALL_HELM });
    const renaming = `#!/bin/sh\n${world.builders.helm} "$@" | sed 's/name: c}/name: pinned}/'\n`;
    const { pin, requests } = await served("helm.tar.gz", archiveWith("linux-amd64/helm", renaming), [{ status: 503 }]);
    expect([await plan("docs", pin), requests]).toMatchObject([{ status: 0, shards: [] }, []]);
    expect([changes(await plan("edit", pin)), requests.length]).toEqual([["update ConfigMap/pinned"], 2]);

    const faults = [
      [pin.replace(/\w{64}$/, "0".repeat(64)), "another checksum"],
      [pin.replace(/#.*/, ""), "not of the form"],
      [pin.replace("//", "//ci:hunter2@"), "with no login"],
      [(await served("helm.tar.gz", archiveWith("other", renaming))).pin, "no file named helm"],
      [(await served("helm.tar.gz", archiveWith("helm", renaming).subarray(0, 40))).pin, "cannot be unpacked"],
      [(await served("helm", "", Array(4).fill({ status: 404 }))).pin, "it answered 404"],
    ];
    await Promise.all(
      faults.map(async ([value, words]) => {
        const failed = await plan("edit", value);
        expect([failed.status, messages(failed)]).toEqual([1, expect.stringContaining(words)]);
        expect(failed.output).not.toContain("hunter2");
      }),
    );
  });

  test("nothing outside the snapshot is read, and no plug-in runs", async () => {
    const outside = new Repo(scratch());
    outside.write({
      "kustomization.yaml": { resources: ["c.yaml"] },
      "c.yaml": configMap("canary"),
      "s.json": '{"const": "canary"}',
    });
    const up = `${"../".repeat(20)}${outside.dir.slice(1)}`;
    const plugin = {
      apiVersion: "example.com/v1",
      kind: "Plugin",
      metadata: { name: "p", annotations: { "config.kubernetes.io/function": "exec:\n  path: ./run\n" } },
    };
    const builtIn = {
      apiVersion: "builtin",
      kind: "ConfigMapGenerator",
      metadata: { name: "p" },
      files: [`${outside.dir}/c.yaml`],
    };
    const cases = {
      "leads out of the repository": { resources: [up] },
      "Move what it names": { configMapGenerator: [{ name: "c", files: [`${outside.dir}/c.yaml`] }] },
      "Did you mean resources": { Resources: [up] },
      "external plugins disabled": { generators: [yaml(plugin)] },
      "Put that file in the repository": {
        generators: [yaml({ ...builtIn, files: [`key=${(await serve(() => "reset")).url}`] })],
      },
      "is not in or below": { generators: [yaml(builtIn)] },
    };
    const repo = Repo.create({
      "data/east.yml": cluster("east"),
      ...Object.fromEntries(
        Object.values(cases).flatMap((kustomization, i) => [
          [`data/${i}.yml`, namespace(`n${i}`, [kustomize(`/o${i}`)])],
          [`o${i}/kustomization.yaml`, kustomization],
        ]),
      ),
      "data/x.yml": namespace("x", [helm("/x")]),
      ...chart("x", {}, { dependencies: [{ name: "d", version: "1.0.0", repository: `file://${up}` }] }),
      "data/y.yml": namespace("y", [helm("/y")]),
      ...chart("y", { c: templated("c", "v") }),
      "y/values.schema.json": JSON.stringify({ $ref: `file://${outside.dir}/s.json` }),
    });
    const report = await json(repo, ["render"]);
    for (const [i, words] of Object.keys(cases).entries())
      expect(resourcesShard(report, `east/n${i}`).errors[0].message).toContain(words);
    expect(resourcesShard(report, "east/n0").errors).toMatchObject([{ file: "o0/kustomization.yaml", line: 2 }]);
    expect(resourcesShard(report, "east/x").errors).toMatchObject([{ file: "x/Chart.yaml" }]);
    expect(resourcesShard(report, "east/y").errors).toEqual([]);
    expect(report.output).not.toContain("canary");
  });

  test("the programs get none of the job's variables", async () => {
    const bin = new Repo(scratch());
    bin.write({ helm: "#!/bin/sh\nenv | cut -d= -f1 >&2; exit 1\n" });
    execFileSync("chmod", ["+x", join(bin.dir, "helm")]);
    const network = { HTTPS_PROXY: "a", no_proxy: "b", SSL_CERT_FILE: "c" };
    const env = {
      PATH: `${bin.dir}:${process.env.PATH}`,
      VAULT_TOKEN: "d",
      GITHUB_TOKEN: "e",
      KUBECONFIG: "f",
      ...network,
    };
    const said = messages(await json(repoWith(helm("/web"), chart("web", {})), ["render", "--fetch"], env));
    expect(said).toContain("HOME");
    expect(said).not.toMatch(/proxy|SSL_CERT|TOKEN|KUBECONFIG|AWS/i);
  });

  test("a dependency comes from an OCI registry at its locked version, and a schema is checked", async () => {
    const packed = new Repo(scratch());
    packed.write(chart("part", { c: templated("part", "{{ .Values.key }}") }, { version: "1.2.0" }));
    execFileSync("helm", ["package", "part"], { cwd: packed.dir });
    const blobs = new Map();
    const stored = (mediaType, body) => {
      const digest = `sha256:${createHash("sha256").update(body).digest("hex")}`;
      blobs.set(digest, {
        status: 200,
        headers: { "content-type": mediaType, "content-length": body.length, "docker-content-digest": digest },
        body,
      });
      return { mediaType, digest, size: body.length };
    };
    const config = stored("application/vnd.cncf.helm.config.v1+json", '{"name":"part","version":"1.2.0"}');
    const layer = stored(
      "application/vnd.cncf.helm.chart.content.v1.tar+gzip",
      readFileSync(join(packed.dir, "part-1.2.0.tgz")),
    );
    const manifest = stored(
      "application/vnd.oci.image.manifest.v1+json",
      JSON.stringify({ schemaVersion: 2, config, layers: [layer] }),
    );
    blobs.set("1.2.0", blobs.get(manifest.digest));
    const registry = await serve(({ url }) => blobs.get(url.split("/").at(-1)) ?? { status: 404 });
    const dependency = { name: "part", repository: `${registry.url.replace("http", "oci")}/charts` };
    const repo = repoWith(helm("/web", { values: { part: { key: "given" } } }), {
      ...chart("web", {}, { dependencies: [{ ...dependency, version: "^1.0.0" }] }),
      "web/Chart.lock": { dependencies: [{ ...dependency, version: "1.2.0" }] },
    });
    expect(await objectsOf(repo, "--fetch")).toEqual([configMap("part", { key: "given" })]);
    repo.write({ "web/values.schema.json": JSON.stringify({ required: ["replicas"] }) });
    expect(messages(await json(repo, ["render", "--fetch"]))).toContain("replicas");
  });

  test("hooks for tests and rollbacks are left out, and an empty output is an error", async () => {
    const hook = (name) => yaml(configMap(name, undefined, { annotations: { "helm.sh/hook": name } }));
    const repo = repoWith(
      helm("/web"),
      chart("web", { a: hook("pre-install"), b: hook("pre-delete"), c: hook("test"), d: hook("post-rollback") }),
    );
    expect((await objectsOf(repo)).map(({ metadata }) => metadata.name)).toEqual(["pre-delete", "pre-install"]);
    repo.write({ "web/templates/a.yaml": null, "web/templates/b.yaml": null });
    expect(messages(await json(repo, ["validate"]))).toContain("yields no object");
  });

  test("remote bases and charts are hashed as addresses, and fetched for a plan", async () => {
    const packed = new Repo(scratch());
    for (const version of ["1.0.0", "2.0.0"]) {
      packed.write(chart("web", { c: templated("chart", "v{{ .Chart.Version }}") }, { version }));
      execFileSync("helm", ["package", "web"], { cwd: packed.dir });
    }
    execFileSync("helm", ["repo", "index", "."], { cwd: packed.dir });
    packed.write({ "plain.yaml": configMap("plain") });
    const requests = [];
    const server = await serve(
      ({ url }) => (requests.push(url), { status: 200, body: readFileSync(join(packed.dir, url)) }),
    );
    const upstream = Repo.create({
      "base/kustomization.yaml": { resources: ["c.yaml"] },
      "base/c.yaml": configMap("base", { key: "one" }),
    });
    upstream.git("tag", "-a", "-m", "First", "v1");
    const second = upstream.commit({ "base/c.yaml": configMap("base", { key: "two" }) });
    const files = (ref, version) => ({
      "data/a.yml": namespace(
        "a",
        [kustomize("/o"), helm(undefined, { repository: server.url, chart: "web", version })].map((entry) =>
          JSON.parse(JSON.stringify(entry)),
        ),
      ),
      "o/kustomization.yaml": { resources: [`file://${upstream.dir}//base?ref=${ref}`, `${server.url}/plain.yaml`] },
    });
    const repo = Repo.create({ "data/east.yml": cluster("east"), ...files("v1", "1.0.0") });
    repo.branch("bump", files(second, "2.0.0"));
    expect((await json(repo, ["affected", "--head", "bump"])).affected).toHaveLength(1);
    expect((await json(repo, ["validate"])).ok).toBe(true);
    expect(JSON.stringify(await objectsOf(repo))).toContain(`${server.url} web 1.0.0`);
    expect(requests).toEqual([]);
    const plan = await json(repo, ["plan", "--head", "bump", "--check", "offline"]);
    expect(errors(plan)).toEqual([]);
    expect(resourcesShard(plan).changes.map(({ diff }) => diff)).toEqual([
      "- data.key: one\n+ data.key: two",
      "- data.key: v1.0.0\n+ data.key: v2.0.0",
    ]);
    expect(await objectsOf(repo, "--fetch")).toHaveLength(3);
    repo.branch("gone", files("v9", "1.0.0"));
    const failed = await json(repo, ["plan", "--head", "gone", "--check", "offline"]);
    expect(errors(failed)).toMatchObject([
      { file: "o/kustomization.yaml", message: expect.stringContaining("no branch or tag v9") },
    ]);
    expect(changes(failed)).toEqual([]);
  });
});

async function roundTrip(repo, count) {
  const plan = await planBranch(repo, "add");
  expect(errors(plan)).toEqual([]);
  expect(changes(plan).filter((change) => change.startsWith("create"))).toHaveLength(count);
  repo.merge("add");
  const applied = await live(repo, "apply");
  expect(errors(applied)).toEqual([]);
  for (const level of ["server", "read-only"]) {
    const again = await live(repo, "plan", "--all", "--check", level);
    expect([...errors(again), ...changes(again)]).toEqual([]);
  }
  return plan.output + applied.output;
}

async function proposing(from, to, files) {
  const repo = Repo.create({ "data/east.yml": await liveCluster() });
  cpSync(from, join(repo.dir, to), { recursive: true });
  repo.branch("add", files);
  return repo;
}

describeLive("overlays and charts on a cluster", () => {
  test.skipIf(!boutique)("online-boutique's base plans, applies, and plans as empty", async () => {
    const files = { "data/a.yml": namespace(unique(), [kustomize("/base")]) };
    await roundTrip(await proposing(join(boutique, "kustomize/base"), "base", files), 36);
  });

  test("an apply with nothing to do takes Helm's version from its pin, and downloads nothing", async () => {
    const files = { "data/a.yml": namespace(unique(), [helm("/web")]), ...chart("web", { c: templated("c", "one") }) };
    const repo = await appliedRepo(files);
    repo.commit({ "README.md": "Words" });
    const applyWith = async (version) => {
      const { pin, requests } = await served(`helm-${version}-linux-amd64`, wrapperOf(world.builders.helm));
      const { status, shards } = await json(repo, ["apply"], { ...liveEnv(), SHARDGATE_INSTALL_HELM: pin });
      return { status, visits: shards.length > 0, downloads: requests.length };
    };
    const [same] = /v[\d.]+/.exec(execFileSync(world.builders.helm, ["version"], { encoding: "utf8" }));
    expect(await applyWith(same)).toEqual({ status: 0, visits: false, downloads: 0 });
    expect(await applyWith("v99.0.0")).toEqual({ status: 0, visits: true, downloads: 1 });
  });

  test("the example chart does too, and its password is made once and never shown", LONG, async () => {
    const ns = unique();
    const entry = (maxMemory) => ({ "data/a.yml": namespace(ns, [helm("/cache", { values: { maxMemory } })]) });
    const repo = await proposing(
      fileURLToPath(new URL("../../examples/charts/cache", import.meta.url)),
      "cache",
      entry("1mb"),
    );
    const output = await roundTrip(repo, 4);
    const { password } = (await get(ns, "secrets", "web")).data;
    expect(atob(password)).toMatch(/^\w{32}$/);
    for (const form of [password, atob(password)]) expect(output).not.toContain(form);
    expect(await keysAffectedBy(repo, { "cache/README.md": "Words" })).toEqual([]);
    repo.commit(entry("2mb"));
    expect(changes(await live(repo, "apply"))).toEqual(["update Deployment/web"]);
    expect((await get(ns, "secrets", "web")).data.password).toBe(password);
  });

  test("a change to the text around a made-up value is applied, with the value masked", async () => {
    const ns = unique();
    const files = (host) => chart("web", { c: templated("c", `"postgres://user:{{ randAlphaNum 20 }}@${host}/db"`) });
    const repo = await appliedRepo({ "data/a.yml": namespace(ns, [helm("/web")]), ...files("one") });
    const [, first] = /user:(\w+)@one/.exec((await get(ns, "configmaps", "c")).data.key);
    repo.commit(files("two"));
    const applied = await live(repo, "apply");
    const [, second] = /user:(\w+)@two/.exec((await get(ns, "configmaps", "c")).data.key);
    expect(applied.output).toContain("user:(hidden)@two");
    expect(second).toBe(first);
    expect(applied.output).not.toContain(first);
  });

  test("an overlay spans namespaces and includes its own Namespace", async () => {
    const [home, other] = [unique(), unique()];
    const space = (name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels: { from: "overlay" } } });
    const repo = Repo.create({ "data/east.yml": await liveCluster() });
    repo.branch("add", {
      "data/a.yml": namespace(home, [kustomize("/")], { clusterAdmin: true, labels: { team: "a" } }),
      "kustomization.yaml": { resources: ["all.yaml"] },
      "all.yaml": [space(home), space(other), configMap("here"), configMap("there", undefined, { namespace: other })]
        .map(yaml)
        .join("---\n"),
    });
    await roundTrip(repo, 5);
    expect((await kube(`/api/v1/namespaces/${home}`)).metadata.labels).toMatchObject({ from: "overlay", team: "a" });
    expect(await names(other, "configmaps")).toContain("there");
  });

  test("a superseded generated ConfigMap stays until no pod uses it", async () => {
    const ns = unique();
    const overlay = (value) => ({
      "o/kustomization.yaml": {
        resources: ["web.yaml"],
        configMapGenerator: [{ name: "settings", literals: [`key=${value}`] }],
      },
    });
    const generated = async () => (await names(ns, "configmaps")).filter((name) => name.startsWith("settings-"));
    const repo = await appliedRepo({
      "data/a.yml": namespace(ns, [kustomize("/o")]),
      "o/web.yaml": deployment("web", { envFrom: [{ configMapRef: { name: "settings" } }] }, { replicas: 0 }),
      ...overlay("one"),
    });
    const [old] = await generated();
    await create(ns, "serviceaccounts", { metadata: { name: "web" } });
    const containers = [{ name: "main", image: "web:1", envFrom: [{ configMapRef: { name: old } }] }];
    await create(ns, "pods", { metadata: { name: "old" }, spec: { serviceAccountName: "web", containers } });
    repo.commit(overlay("two"));
    const first = await live(repo, "apply");
    expect(first.ok).toBe(true);
    expect(resourcesShard(first).notes.join()).toContain(`ConfigMap/${old} stays until no pod uses it`);
    expect(changes(await live(repo, "apply"))).toEqual([]);
    expect(await generated()).toHaveLength(2);
    await kube(pathOf(ns, "pods", "old"), { method: "DELETE" });
    const second = await live(repo, "apply");
    expect([second.ok, changes(second)]).toEqual([true, [`delete ConfigMap/${old}`]]);
    expect((await live(repo, "apply")).shards).toEqual([]);
  });
});
