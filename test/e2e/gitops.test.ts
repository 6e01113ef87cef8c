import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { changes, json, messages, parsed, run, world } from "../support/cli.js";
import { cluster, configMap, namespace, yaml } from "../support/files.js";
import { FakeGitHub } from "../support/forges.js";
import { helmRepository, ociRegistry, packaged } from "../support/registry.js";
import { Repo, scratch } from "../support/repo.js";
import { realFiles } from "../support/shared.js";

const [FLUX, ARGOCD] = ["flux2-kustomize-helm-example", "argocd-examples"].map(realFiles);
const PASSWORD = "canary-registry-password";
/** No public address in an example is ever reached. */
const NO_WAY_OUT = { HTTPS_PROXY: "http://127.0.0.1:1", NO_PROXY: "127.0.0.1" };

const read = (repo, file) => readFileSync(join(repo.dir, file), "utf8");
const replaced = (repo, file, from, to) => ({ [file]: read(repo, file).replace(from, to) });

const showingValues = (name) => ({
  "templates/all.yaml": `apiVersion: v1
kind: ConfigMap
metadata: { name: ${name} }
data: { version: "{{ .Chart.Version }}", values: {{ toYaml .Values | quote }} }
`,
});

/** A copy of an example, set up by `init`, on a forge whose jobs know it by its own address. */
async function installed(folder, address, charts) {
  const repo = new Repo(scratch());
  cpSync(folder, repo.dir, { recursive: true });
  repo.git("init", "--quiet", "--initial-branch", "main");
  repo.commit();
  repo.git("remote", "add", "origin", address);
  const report = await json(repo, ["init"], NO_WAY_OUT);
  expect(report.written).toEqual(["shardgate.yml", ".github/workflows/shardgate.yml", ".github/shardgate"]);
  expect(repo.git("diff", "--name-only")).toBe("");
  expect(load(read(repo, "shardgate.yml"))).toEqual({ check: "offline" });
  expect(Object.keys(load(read(repo, ".github/workflows/shardgate.yml")).on)).not.toContain("schedule");

  repo.git("remote", "remove", "origin");
  repo.commit({ ".github/shardgate": null, "shardgate.yml": read(repo, "shardgate.yml") + yaml({ charts }) });
  const forge = await FakeGitHub.create(repo.withOrigin(), { ...NO_WAY_OUT, CHARTS_PASSWORD: PASSWORD });
  const checkout = forge.checkout.bind(forge);
  forge.checkout = (...args) => {
    const clone = checkout(...args);
    clone.git("remote", "set-url", "origin", address);
    clone.git("config", `url.file://${repo.origin}.insteadOf`, address);
    return clone;
  };
  return { repo, forge };
}

describe.skipIf(!FLUX || !ARGOCD || !world.registry)("the controllers' own examples", () => {
  test("Flux: init, an edit of values and of a range, and the comment", async () => {
    const podinfo = await helmRepository(await packaged("podinfo", ["6.1.0", "6.2.0-rc.1"], showingValues("podinfo")));
    const registry = await ociRegistry({ login: { username: "ci", password: PASSWORD } });
    await registry.push("jetstack/charts", await packaged("cert-manager", ["1.9.0", "1.18.2", "2.0.0"]));
    const { repo, forge } = await installed(FLUX, "https://github.com/fluxcd/flux2-kustomize-helm-example", {
      mirrors: { "https://stefanprodan.github.io/podinfo": podinfo.url, "oci://quay.io": registry.address },
      logins: [{ host: registry.host, username: "ci", passwordVariable: "CHARTS_PASSWORD" }],
    });
    expect(read(repo, ".github/workflows/shardgate.yml")).toMatch(
      /_INSTALL_KUSTOMIZE: https.*\n.*_INSTALL_HELM: https/,
    );
    repo.branch("edit", {
      ...replaced(repo, "apps/staging/podinfo-values.yaml", "podinfo.staging", "podinfo.test"),
      ...replaced(repo, "infrastructure/controllers/cert-manager.yaml", '"1.x"', '"2.x"'),
    });
    const job = await forge.propose("edit");
    const [comment] = forge.posted();
    expect(job.status, job.stdout).toBe(0);
    const report = JSON.parse(readFileSync(job.outputs.json, "utf8"));
    expect(Object.fromEntries(report.shards.map(({ shard }) => [shard, changes(report, shard)]))).toEqual({
      "production/HelmRelease/cert-manager/cert-manager": ["update ConfigMap/cert-manager"],
      "production/Kustomization/flux-system/infra-controllers": ["update OCIRepository/cert-manager"],
      "staging/HelmRelease/cert-manager/cert-manager": ["update ConfigMap/cert-manager"],
      "staging/HelmRelease/podinfo/podinfo": ["update ConfigMap/podinfo"],
      "staging/Kustomization/flux-system/apps": ["update HelmRelease/podinfo"],
      "staging/Kustomization/flux-system/infra-controllers": ["update OCIRepository/cert-manager"],
    });
    expect(comment).toMatch(/^- data\.version: 1\.18\.2\+\w+\n\+ data\.version: 2\.0\.0\+\w+$/m);
    expect(comment).toMatch(/^-.*podinfo\.staging\n\+.*podinfo\.test$/m);
    expect(comment).toContain("6.2.0-rc.1");
    expect(comment + job.stdout + job.stderr).not.toContain(PASSWORD);

    const merged = await forge.push(forge.merge("edit"));
    expect(merged.status, merged.stdout).toBe(0);
    expect(forge.posted()[0]).toMatch(/shardgate:result[^]*Left to its controller/);
  });

  test("Argo CD: init, an edit of an image and of a chart's values, and the comment", async () => {
    const name = "kube-prometheus-stack";
    const charts = await helmRepository(await packaged(name, ["9.4.10"], showingValues("stack")));
    const { repo, forge } = await installed(ARGOCD, "https://github.com/argoproj/argo-cd.git", {
      mirrors: { "https://prometheus-community.github.io/helm-charts": charts.url },
    });
    const examples = "applicationset/examples";
    const deployment = `${examples}/git-generator-files-discovery/apps/guestbook/guestbook-ui-deployment.yaml`;
    repo.branch("edit", {
      ...replaced(repo, deployment, ":0.2", ":0.3"),
      [`${examples}/matrix/cluster-addons/prometheus-operator/values.yaml`]: { [name]: { retention: "30d" } },
    });
    const job = await forge.propose("edit");
    expect(job.status, job.stdout).toBe(0);
    const report = JSON.parse(readFileSync(job.outputs.json, "utf8"));
    expect(Object.fromEntries(report.shards.map(({ shard }) => [shard.split("/")[1], changes(report, shard)]))).toEqual(
      {
        "engineering-dev-guestbook": ["update Deployment/kustomize-guestbook-ui"],
        "engineering-prod-guestbook": ["update Deployment/kustomize-guestbook-ui"],
        "prometheus-operator-engineering-dev": ["update ConfigMap/stack"],
        "prometheus-operator-engineering-prod": ["update ConfigMap/stack"],
      },
    );
    expect(forge.posted()[0]).toMatch(/^\+.*image: .*:0\.3$/m);
    expect(forge.posted()[0]).toMatch(/^\+.*retention: 30d$/m);
  });
});

const application = (name, source) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name, namespace: "argocd" },
  spec: {
    project: "default",
    source: { repoURL: "https://git.example.com/fleet.git", targetRevision: "HEAD", ...source },
    destination: { name: "east", namespace: "shop" },
    syncPolicy: { automated: { prune: true } },
  },
});

function fleet(files) {
  const repo = Repo.create(files);
  repo.git("remote", "add", "origin", "https://git.example.com/fleet.git");
  return repo;
}

let branches = 0;
const planOf = (repo, files, ...flags) =>
  json(repo, ["plan", "--base", "main", "--head", repo.branch(`edit-${++branches}`, files), ...flags], NO_WAY_OUT);

test("a repository with nothing to read is an error, whatever changed", async () => {
  const repo = Repo.create({ "README.md": "Notes\n", "deploy/web.yaml": configMap("web") });
  repo.branch("prose", { "README.md": "More notes\n" });
  const commands = [["plan"], ["plan", "--all"], ["plan", "--head", "prose"], ["affected"], ["validate"], ["render"]];
  for (const report of await Promise.all(commands.map((args) => json(repo, args))))
    expect([report.status, messages(report)]).toEqual([1, expect.stringContaining("nothing to read")]);
});

test("an app-interface repository keeps its Applications, and a controller's keeps its data folder", async () => {
  const web = { "apps/web.yaml": application("web", { path: "web" }), "web/all.yaml": configMap("web") };
  const integrations = async (files) => {
    const report = await json(fleet({ ...web, ...files }), ["render"], NO_WAY_OUT);
    expect(messages(report)).toBe("");
    return report.shards.map(({ integration }) => integration);
  };
  const data = { "data/east.yml": cluster("east"), "data/shop.yml": namespace("shop") };
  expect(await integrations(data)).not.toContain("argocd");
  expect(await integrations({ ...data, "shardgate.yml": { argocd: { roots: ["apps"] } } })).toContain("argocd");
  expect(await integrations({ "data/prices.yaml": { apples: 3 } })).toEqual(["argocd"]);
});

test("what cannot be rendered fails only the merge requests that may touch it, unless it is allowed", async () => {
  const repo = fleet({
    "shardgate.yml": { check: "offline" },
    "apps/all.yaml":
      yaml(application("web", { path: "web" })) +
      "---\n" +
      yaml(application("made", { path: "made", plugin: { name: "own" } })),
    "web/all.yaml": configMap("web"),
    "made/input.txt": "1",
  });
  const edit = { "made/input.txt": "2" };
  const refused = await planOf(repo, edit);
  expect([refused.status, refused.shards[0].unchecked]).toEqual([1, expect.stringContaining("plug-in")]);
  const allowing = { "shardgate.yml": { check: "offline", controllers: { allowUnrendered: ["east/made"] } } };
  expect((await planOf(repo, { ...edit, ...allowing })).status).toBe(1);
  expect((await json(repo, ["plan", "--all", "--cluster", "east"], NO_WAY_OUT)).status).toBe(0);
  expect((await json(repo, ["doctor", "--check", "offline"], NO_WAY_OUT)).shards).toMatchObject([
    { shard: "east/made", safe: false },
    { shard: "east/web", safe: true },
  ]);
  repo.commit(allowing);
  const { stdout, status } = await run(
    repo,
    ["plan", "--head", repo.branch("allowed", edit), "--markdown"],
    NO_WAY_OUT,
  );
  expect([status, stdout.split("\n")[0]]).toEqual([0, expect.stringContaining("1 shard not checked")]);
  expect(messages(parsed(await run(repo, ["drift", "--json"], NO_WAY_OUT)))).toContain("no credentials");
});

test("a controller deletes what moves or is forgotten, so the plan does too", async () => {
  const claim = { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "uploads", namespace: "store" } };
  const repo = fleet({
    "shardgate.yml": { check: "offline" },
    ...Object.fromEntries(["old", "new"].map((name) => [`apps/${name}.yaml`, application(name, { path: name })])),
    ...Object.fromEntries(["old", "new"].map((name) => [`${name}/all.yaml`, configMap(name)])),
    "old/claim.yaml": claim,
  });
  const move = { "old/claim.yaml": null, "new/claim.yaml": claim };
  const moved = await planOf(repo, { ...move, "shardgate.yml": { check: "offline", forget: [{ shard: "*" }] } });
  expect([moved.status, changes(moved, "east/old")]).toEqual([1, ["delete PersistentVolumeClaim/uploads"]]);
  expect(moved.shards[1].notes.join()).toContain("argocd east/new takes over");
  const approvals = [{ shard: "east/old", object: "PersistentVolumeClaim/uploads" }];
  expect((await planOf(repo, { ...move, "shardgate.yml": { check: "offline", approvals } })).status).toBe(0);
});
