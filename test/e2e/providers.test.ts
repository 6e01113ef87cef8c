import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { changes, errors, json, messages } from "../support/cli.js";
import { cluster, configMap, definition, namespace, resource, template, vaultSecret, yaml } from "../support/files.js";
import {
  appliedRepo,
  describeLive,
  get,
  kube,
  live,
  liveEnv,
  planBranch,
  putSecret,
  unique,
  vault,
} from "../support/live.js";
import { Repo, scratch } from "../support/repo.js";
import { toolsOrSkip } from "../support/setup.js";

const tools = toolsOrSkip("prometheus");
const withTools = { PATH: `${dirname(tools?.promtool ?? ".")}${delimiter}${process.env.PATH}` };
const repoWith = (files) => Repo.create({ "data/east.yml": cluster("east"), ...files });

/** A PATH with Git and nothing else. */
function withoutTools() {
  const folder = scratch();
  symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(folder, "git"));
  return { PATH: folder };
}

function anyFields(group, kind) {
  const crd = definition(group, kind);
  crd.spec.versions[0].schema.openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  return {
    "data/kinds.yml": namespace(unique(), [resource("/kind.yml")], { clusterAdmin: true }),
    "resources/kind.yml": crd,
  };
}

test("validate_json names the key that is not JSON", async () => {
  const report = await json(
    repoWith({
      "data/a.yml": namespace("a", [{ ...resource("/c.yml"), validate_json: true }]),
      "resources/c.yml": configMap("c", { good: '{"a": [1]}', bad: "{a: 1}" }),
    }),
    ["validate"],
  );
  expect(report.errors).toEqual([
    { file: "resources/c.yml", line: 7, message: expect.stringContaining("data.bad is not valid JSON") },
  ]);
});

describeLive("route", () => {
  test("takes its certificate from Vault, and checks it against the host", async () => {
    const [ns, pki] = [unique(), unique("pki")];
    await vault(`sys/mounts/${pki}`, { type: "pki" });
    const { data } = await vault(`${pki}/root/generate/exported`, {
      common_name: "*.shop.example.com",
      key_type: "ec",
    });
    const tls = { certificate: data.certificate, key: data.private_key };
    const path = await putSecret({ ...tls, note: "not for the route" });
    const route = (host) => ({
      apiVersion: "route.openshift.io/v1",
      kind: "Route",
      metadata: { name: "web" },
      spec: { host, tls: { termination: "edge" } },
    });
    const repo = await appliedRepo(anyFields("route.openshift.io", "Route"));
    const entry = { provider: "route", path: "/route.yml", vault_tls_secret_path: path, vault_tls_secret_version: 1 };
    repo.branch("add", { "data/a.yml": namespace(ns, [entry]), "resources/route.yml": route("a.b.shop.example.com") });

    const plan = await planBranch(repo, "add");
    expect(plan.shards.find(({ integration }) => integration === "openshift-routes").changes[0].diff).toMatch(
      /termination: edge.*certificate: \(hidden\)/s,
    );
    for (const pem of Object.values(tls)) expect(plan.output).not.toContain(pem.split("\n")[1]);
    repo.merge("add");
    expect(errors(await live(repo, "apply"))).toEqual([]);
    const { spec, metadata } = await kube(`/apis/route.openshift.io/v1/namespaces/${ns}/routes/web`);
    expect(spec.tls).toEqual({ termination: "edge", ...tls });
    expect(metadata.annotations["qontract.integration"]).toBe("openshift-routes");
    expect(changes(await live(repo, "drift"))).toEqual([]);

    repo.branch("moved", { "resources/route.yml": route("evilshop.example.com") });
    expect(errors(await planBranch(repo, "moved"))).toEqual([
      { file: "resources/route.yml", line: 1, message: expect.stringContaining("does not match evilshop.example.com") },
    ]);
  });

  test("needs the secret's path and version together", async () => {
    const entry = { provider: "route", path: "/r.yml", vault_tls_secret_path: "secret/tls" };
    expect(messages(await json(repoWith({ "data/a.yml": namespace("a", [entry]) }), ["validate"]))).toContain(
      "together",
    );
  });
});

describe.skipIf(!tools)("prometheus-rule", () => {
  const settings = (fields) => ({
    $schema: "/app-interface/app-interface-settings-1.yml",
    repoUrl: "https://git.example.com/fleet",
    ...fields,
  });
  const rule = (expr = "up == {{{ down }}}", summary = "{{ $labels.job }} is down") => ({
    apiVersion: "monitoring.coreos.com/v1",
    kind: "PrometheusRule",
    metadata: { name: "web" },
    spec: {
      groups: [
        {
          name: "web",
          rules: [
            { alert: "Down", expr, labels: { service: "web" }, annotations: { summary } },
            { record: "job:up", expr: "up" },
          ],
        },
      ],
    },
  });
  const ruleTest = (summary = "web is down", rule_files = ["/rule.yml"]) => ({
    $schema: "/app-interface/prometheus-rule-test-1.yml",
    target_clusters: ["east"],
    rule_files,
    tests: [
      {
        interval: "1m",
        input_series: [{ series: 'up{job="web"}', values: "{{{ down }}} {{{ down }}}" }],
        alert_rule_test: [
          {
            eval_time: "1m",
            alertname: "Down",
            exp_alerts: [{ exp_labels: { job: "web", service: "web" }, exp_annotations: { summary } }],
          },
        ],
      },
    ],
  });
  const entry = {
    provider: "prometheus-rule",
    type: "resource-template-extracurlyjinja2",
    path: "/rule.yml",
    variables: { down: 0 },
    tests: ["/test.yml"],
  };
  const files = (ns = "a", fields = {}) => ({
    "data/settings.yml": settings(),
    "data/a.yml": namespace(ns, [{ ...entry, ...fields }]),
    "resources/rule.yml": rule(),
    "resources/test.yml": ruleTest(),
  });
  const annotations = async (repo) =>
    (await json(repo, ["render"])).shards.at(-1).objects[0].spec.groups[0].rules.map((one) => one.annotations);
  const planOffline = (repo, env = withTools) => json(repo, ["plan", "--check", "offline"], env);

  test("alerts link to their file, from whichever provider, and follow the settings", async () => {
    const summary = "{{ $labels.job }} is down";
    const linked = [{ summary, html_url: "https://git.example.com/fleet/blob/master/resources/rule.yml" }, undefined];
    const repo = repoWith(files());
    const affected = async () => (await json(repo, ["affected"])).affected.map(({ because }) => because);
    expect(await annotations(repo)).toEqual(linked);
    for (const [changed, expected] of [
      [settings({ description: "New" }), []],
      [settings({ repoUrl: "https://b.example.com" }), [["data/settings.yml"]]],
      [null, [["data/settings.yml"]]],
    ]) {
      repo.write({ "data/settings.yml": changed });
      expect(await affected()).toEqual(expected);
    }
    repo.write({ "data/settings.yml": settings(), "data/a.yml": namespace("a", [resource("/rule.yml")]) });
    expect(await annotations(repo)).toEqual(linked);
    repo.write({ "data/a.yml": namespace("a", [{ ...resource("/rule.yml"), add_path_to_prom_rules: false }]) });
    expect(await annotations(repo)).toEqual([{ summary }, undefined]);
  });

  test("a change to a test alone runs it, and its failure is on the test's file", async () => {
    const repo = repoWith(files());
    expect((await json(repo, ["validate"], withTools)).errors).toEqual([]);
    repo.write({ "resources/test.yml": ruleTest("web is up") });
    expect(errors(await planOffline(repo))).toEqual([
      { file: "resources/test.yml", line: 1, message: expect.stringMatching(/web is up.*web is down/s) },
    ]);
    repo.write({ "resources/test.yml": ruleTest("web is down", ["/rule.yml", "/etc/hostname"]) });
    expect(messages(await planOffline(repo))).toContain("its own rule and no other");
  });

  test.each([
    ["a wrong expression", { "resources/rule.yml": rule("up ==") }, "could not parse expression"],
    [
      "an unknown service",
      { "data/settings.yml": settings({ alertingServices: ["shop"] }) },
      "(web) is not among the alertingServices",
    ],
    ["a rule that is too large", { "resources/rule.yml": rule("up", "x".repeat(530_000)) }, "over 512 KiB"],
  ])("in a monitoring namespace, %s fails without any test", async (_, changed, message) => {
    const repo = repoWith(files("openshift-customer-monitoring", { tests: [] }));
    repo.write(changed);
    expect(errors(await planOffline(repo))).toEqual([
      { file: "resources/rule.yml", line: 1, message: expect.stringContaining(message) },
    ]);
  });

  test("without promtool the plan says how to get it, and selection does not need it", async () => {
    const [repo, env] = [repoWith(files()), withoutTools()];
    repo.write({ "resources/rule.yml": rule("up < 1") });
    expect(messages(await planOffline(repo, env))).toMatch(/needs promtool.*Install it/);
    expect((await json(repo, ["affected"], env)).status).toBe(0);
  });

  describeLive("with a secret", () => {
    test("it is tested once filled in, and promtool's words are withheld", async () => {
      const [ns, path] = [unique(), await putSecret({ word: "canary-word" })];
      const secret = `{{{ vault("${path}", "word") | reverse }}}`;
      const repo = await appliedRepo(anyFields("monitoring.coreos.com", "PrometheusRule"));
      const run = (...args) => json(repo, args, { ...liveEnv(), ...withTools });
      repo.branch("add", { ...files(ns), "resources/rule.yml": rule(undefined, secret) });
      const plan = await run("plan", "--head", "add");
      expect(errors(plan)).toEqual([
        { file: "resources/test.yml", line: 1, message: expect.stringContaining("withheld") },
      ]);
      expect(plan.output).not.toContain("yranac");
      repo.branch("add", { "resources/test.yml": ruleTest(secret) });
      repo.merge("add");
      expect(errors(await run("apply"))).toEqual([]);
      const { spec } = await kube(`/apis/monitoring.coreos.com/v1/namespaces/${ns}/prometheusrules/web`);
      expect(spec.groups[0].rules[0].annotations).toEqual({
        summary: "drow-yranac",
        html_url: expect.stringContaining("/rule.yml"),
      });
    });
  });
});

describe.skipIf(!tools)("validate_alertmanager_config", () => {
  const config = (receiver) => yaml({ route: { receiver }, receivers: [{ name: "team" }], templates: ["/etc/*"] });
  const checked = (entry, fields = {}) => ({ ...entry, validate_alertmanager_config: true, ...fields });
  const secret = (data) => ({ apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, data });

  test.each([
    ["a sound one", configMap("c", { "alertmanager.yaml": config("team") }), {}, undefined],
    [
      "a Secret's, under another key",
      secret({ am: btoa(config("team")) }),
      { alertmanager_config_key: "am" },
      undefined,
    ],
    ["a wrong one", configMap("c", { "alertmanager.yaml": config("nobody") }), {}, 'undefined receiver "nobody"'],
    ["a Secret's wrong one", secret({ "alertmanager.yaml": btoa(config("nobody")) }), {}, "withheld"],
    ["a missing key", configMap("c"), {}, "no key alertmanager.yaml"],
  ])("%s", async (_, object, fields, message) => {
    const repo = repoWith({
      "data/a.yml": namespace("a", [checked(resource("/c.yml"), fields)]),
      "resources/c.yml": object,
    });
    const report = await json(repo, ["validate"], withTools);
    expect(report.errors).toEqual(
      message ? [{ file: "resources/c.yml", line: 1, message: expect.stringContaining(message) }] : [],
    );
  });

  test("turning it on runs it, and without amtool the plan says how to get it", async () => {
    const repo = repoWith({
      "data/a.yml": namespace("a", [resource("/c.yml")]),
      "resources/c.yml": configMap("c", { "alertmanager.yaml": config("team") }),
    });
    repo.write({ "data/a.yml": namespace("a", [checked(resource("/c.yml"))]) });
    expect(messages(await json(repo, ["plan", "--check", "offline"], withoutTools()))).toMatch(
      /needs amtool.*Install it/,
    );
  });

  describeLive("with secrets", () => {
    test("a template and a Vault secret are checked once filled in, and amtool's words are withheld", async () => {
      const ns = unique();
      const files = async (receiver) => ({
        "data/a.yml": namespace(ns, [
          checked(template("/t.yml", { path: await putSecret({ receiver: receiver.toUpperCase() }) })),
          checked(
            vaultSecret(await putSecret({ "alertmanager.yaml_qb64": btoa(config(receiver)) }), {
              name: "s",
              version: 1,
            }),
          ),
        ]),
        "resources/t.yml": configMap("c", { "alertmanager.yaml": config('{{ vault(path, "receiver") | lower }}') }),
      });
      const repo = await appliedRepo({});
      const run = (...args) => json(repo, args, { ...liveEnv(), ...withTools });
      repo.branch("add", await files("canary-receiver"));
      const plan = await run("plan", "--head", "add");
      expect(errors(plan).map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining("withheld")));
      expect(plan.output).not.toMatch(/canary/i);
      repo.commit(await files("team"));
      expect(errors(await run("apply"))).toEqual([]);
      expect(atob((await get(ns, "secrets", "s")).data["alertmanager.yaml"])).toBe(config("team"));
    });
  });
});

test("without sloth a template that needs it says how to get it", async () => {
  const slo = { name: "up", SLOTarget: 0.99, SLIErrorQuery: "a", SLITotalQuery: "b", SLODetails: "c", dashboard: "d" };
  const entry = template("/t.yml", { document: { app: { name: "shop" }, slos: [slo] } });
  const repo = repoWith({
    "data/a.yml": namespace("a", [entry]),
    "resources/t.yml": "spec:\n  {{ sloth_alerts(document) | indent(2) }}",
  });
  expect((await json(repo, ["validate"], withoutTools())).errors).toEqual([
    { file: "resources/t.yml", line: 2, message: expect.stringMatching(/needs sloth.*Install it/) },
  ]);
});
