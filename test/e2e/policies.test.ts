import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errors, json, resourcesShard, run, world } from "../support/cli.js";
import { cluster, configMap, deployment, directory, job, namespace, resource, yaml } from "../support/files.js";
import { appliedRepo, get, live, liveEnv, planBranch, unique } from "../support/live.js";
import { findings, inputsSeen, NO_LATEST, PRINTS_INPUT, violations, watchedConftest } from "../support/policies.js";
import { range } from "../support/random.js";
import { Repo, scratch } from "../support/repo.js";
import { shardOf, Site } from "../support/resource-site.js";
import { openshiftTemplate, resourceTemplate, saasFile, target } from "../support/saas.js";

const SETTINGS = { policies: ["policy/"] };
const GUARDED = { "shardgate.yml": SETTINGS, "policy/images.rego": NO_LATEST };
const latest = (name, spec = {}) => deployment(name, { image: "web:latest" }, spec);
const stream = (...objects) => objects.map(yaml).join("---\n");
const offline = (repo, head, env = {}) =>
  json(repo, ["plan", "--base", "main", "--head", head, "--check", "offline"], env);

describe.skipIf(!world.conftest || !world.builders)("policies, offline", () => {
  const dumping = { ...GUARDED, "policy/dump.rego": PRINTS_INPUT };
  const seenIn = (report) => Object.fromEntries(inputsSeen(report).map((one) => [one.metadata.name, one]));
  const denialOf = (report, object) => violations(report).find((one) => one.object === object && one.level === "deny");
  const pin = (object) => `deny ${object}: pin the image`;

  test("see each changed object whole, in its namespace", async () => {
    const annotations = { "helm.sh/hook": "pre-upgrade" };
    const hook = { ...job("", "task:latest"), metadata: { name: "migrate", annotations } };
    const once = { ...job("", "task:latest"), metadata: { generateName: "once-" } };
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "key" }, stringData: { a: "b" } };
    const source = Repo.create({ "app.yml": openshiftTemplate([latest("saas")]) });
    const templates = [resourceTemplate(source.dir, [target("a", source.git("rev-parse", "HEAD"))])];
    const repo = Repo.create({
      ...dumping,
      "data/east.yml": cluster("east"),
      "data/a.yml": namespace("shop", [directory("/all")]),
      "resources/all/a.yml": stream(deployment("web"), latest("old"), latest("same")),
    });
    repo.branch("edit", {
      "data/a.yml": namespace("shop", [directory("/all")], { labels: { team: "shop" } }),
      "resources/all/a.yml": stream(latest("web"), latest("old", { replicas: 2 }), latest("same"), hook, once, secret),
      "data/saas.yml": saasFile("app", templates, { imagePatterns: ["web"] }),
    });
    const report = await offline(repo, "edit");
    expect([report.status, errors(report)]).toEqual([1, []]);
    expect(findings(report)).toEqual([
      `${pin("Deployment/old")} (existing)`,
      ...["Deployment/saas", "Deployment/web", "Job/migrate", "Job/once-*"].map(pin),
    ]);
    expect(denialOf(report, "Deployment/old")).toMatchObject({ file: "resources/all/a.yml", line: 18 });
    const seen = seenIn(report);
    expect(seen.web).toEqual({ ...latest("web"), metadata: { name: "web", namespace: "shop" } });
    expect(seen.shop.metadata).toEqual({ name: "shop", labels: { team: "shop" } });
    expect([seen.saas.metadata.namespace, seen.key.stringData, seen.same]).toEqual([
      "shop",
      { a: "(hidden)" },
      undefined,
    ]);
  });

  test("see the objects of Flux and Argo CD, and know a generated one by its predecessor", async () => {
    const url = "https://git.example.com/shop.git";
    const overlay = (value) => ({
      namespace: "flux",
      resources: ["web.yaml"],
      configMapGenerator: [{ name: "flags", literals: [`a=${value}`] }],
    });
    const declared = (apiVersion, kind, name, ns, spec) => ({
      apiVersion,
      kind,
      metadata: { name, namespace: ns },
      spec,
    });
    const repo = Repo.create({
      ...dumping,
      "policy/maps.rego": `package maps\ndeny contains $"{input.metadata.name} is mutable" if input.kind == "ConfigMap"`,
      "clusters/west/apps.yaml": declared("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "apps", "flux-system", {
        path: "./apps",
        prune: true,
        sourceRef: { kind: "GitRepository", name: "flux-system" },
      }),
      "apps/kustomization.yaml": overlay(1),
      "apps/web.yaml": deployment("flux"),
      "argo/app.yaml": declared("argoproj.io/v1alpha1", "Application", "web", "argocd", {
        project: "default",
        source: { repoURL: url, path: "web" },
        destination: { server: "https://kubernetes.default.svc", namespace: "argo" },
      }),
      "web/web.yaml": deployment("argo"),
    });
    repo.git("remote", "add", "origin", url);
    repo.branch("edit", {
      "apps/kustomization.yaml": overlay(2),
      "apps/web.yaml": latest("flux"),
      "web/web.yaml": latest("argo"),
    });
    const report = await offline(repo, "edit");
    expect([report.status, errors(report)]).toEqual([1, []]);
    expect(findings(report)).toEqual([
      expect.stringMatching(/^deny ConfigMap\/flags-\w+: flags-\w+ is mutable \(existing\)$/),
      ...["Deployment/argo", "Deployment/flux"].map(pin),
    ]);
    expect(denialOf(report, "Deployment/argo")).toMatchObject({ file: "web/web.yaml", line: 1 });
    expect(denialOf(report, "Deployment/flux")).toMatchObject({ file: "clusters/west/apps.yaml" });
    expect(["flux", "argo"].map((name) => seenIn(report)[name].metadata.namespace)).toEqual(["flux", "argo"]);
  });

  test("cost a few runs for many shards, and are compiled when they change", async () => {
    const namespaces = range(40).map((i) => [`data/n${i}.yml`, namespace(`n${i}`, [resource("/web.yml")])]);
    const repo = Repo.create({
      ...GUARDED,
      "shardgate.yml": { ...SETTINGS, concurrency: 1 },
      "data/east.yml": cluster("east"),
      ...Object.fromEntries(namespaces),
      "resources/web.yml": deployment("web"),
    });
    repo.branch("edit", { "resources/web.yml": latest("web") });
    repo.branch("broken", { "policy/images.rego": `${NO_LATEST}\nwarn contains nope(1)` });
    const { PATH, runs } = watchedConftest();
    expect(findings(await offline(repo, "edit", { PATH }))).toHaveLength(40);
    expect(runs().length).toBeLessThanOrEqual(12);

    repo.git("checkout", "--quiet", "broken");
    for (const report of await Promise.all([offline(repo, "broken"), json(repo, ["validate"])]))
      expect([report.status, errors(report)]).toMatchObject([1, [{ file: "policy/images.rego", line: 5 }]]);
    await run(repo, ["init", "--forge", "github"]);
    expect(readFileSync(join(repo.dir, ".github/workflows/shardgate.yml"), "utf8")).toContain(
      "SHARDGATE_INSTALL_CONFTEST: https://github.com/open-policy-agent/conftest/releases/",
    );
  });
});

describe.skipIf(!world.conftest || !world.kubernetes)("policies, live", () => {
  test("block a plan from the cache or in parts, and the apply, until the suggested approval comes", async () => {
    const [ns, cache, parts] = [unique(), scratch(), scratch()];
    const repo = await appliedRepo({
      ...GUARDED,
      "data/a.yml": namespace(ns, [resource("/web.yml"), resource("/c.yml")]),
      "resources/web.yml": deployment("web"),
      "resources/c.yml": configMap("c"),
    });
    repo.branch("edit", { "resources/web.yml": latest("web"), "resources/c.yml": configMap("c", { key: "new" }) });
    const [fresh, cached] = [
      await planBranch(repo, "edit", "--cache-dir", cache),
      await planBranch(repo, "edit", "--cache-dir", cache),
    ];
    expect([fresh.status, findings(fresh)]).toEqual([1, ["deny Deployment/web: pin the image"]]);
    expect([cached.status, violations(cached)]).toEqual([1, violations(fresh)]);
    expect(resourcesShard(cached).plannedAt).toBeTruthy();

    const [part] = (await live(repo, "affected", "--base", "main", "--head", "edit", "--parts", "1")).parts;
    await run(repo, ["plan", "--base", "main", "--head", "edit", "--part", part, "--output-dir", parts], liveEnv());
    const gathered = await live(repo, "plan", "--base", "main", "--head", "edit", "--gather", parts);
    expect([gathered.status, violations(gathered)]).toEqual([1, violations(fresh)]);

    repo.merge("edit");
    const blocked = await live(repo, "apply");
    expect([blocked.status, violations(blocked)]).toEqual([1, violations(fresh)]);
    expect((await get(ns, "configmaps", "c")).data.key).toBe("value");
    repo.commit({ "shardgate.yml": { ...SETTINGS, approvals: resourcesShard(fresh).approvalsWanted } });
    const waived = await live(repo, "apply");
    expect([waived.status, findings(waived)]).toEqual([0, ["deny Deployment/web: pin the image (waived)"]]);
    expect((await get(ns, "deployments", "web")).spec.template.spec.containers[0].image).toBe("web:latest");
  });
});

describe.skipIf(!world.conftest || !world.kubernetes || !world.aws || !world.tofu)(
  "policies on a folder module",
  () => {
    test("see its Terraform plan, and block what the base did not break", async () => {
      const rules = `package terraform
deny contains $"{one.address} is {one.change.after.input}" if {
  some one in input.resource_changes
  one.change.after.input in {"bad", "worse"}
}`;
      const site = await Site.create({ runner: "local", files: { ...GUARDED, "policy/plan.rego": rules } });
      const having = (values) => site.having([site.key("k", {}, values)]);
      const denial = "deny kms/k: terraform_data.this is";
      const first = await site.apply(having({ description: "bad" }));
      expect([first.status, findings(first), site.made("k")]).toEqual([1, [`${denial} bad`], []]);
      const waived = await site.apply({ "shardgate.yml": { ...SETTINGS, approvals: shardOf(first).approvalsWanted } });
      expect([waived.status, site.made("k").length]).toEqual([0, 1]);

      const other = await site.plan(having({ description: "bad", unused: 1 }));
      expect([other.status, findings(other)]).toEqual([0, [`${denial} bad (existing)`]]);
      const worse = await site.plan(having({ description: "worse" }));
      expect([worse.status, findings(worse)]).toEqual([1, [`${denial} worse`]]);
      const unplanned = await site.plan(having({ description: "worse" }), "--check", "offline");
      expect(shardOf(unplanned).notes).toContain(
        "Policies were not run on its Terraform plan, since this check has none.",
      );
    });
  },
);
