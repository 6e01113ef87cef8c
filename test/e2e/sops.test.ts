import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changes, json, messages, resourcesShard, world } from "../support/cli.js";
import { cluster, configMap, deployment, directory, namespace, resource, yaml } from "../support/files.js";
import { serve } from "../support/http.js";
import { get, liveCluster, liveEnv, names, unique, vault } from "../support/live.js";
import { served, wrapperOf } from "../support/releases.js";
import { Repo, scratch } from "../support/repo.js";
import { resourceTemplate, saasFile, target } from "../support/saas.js";
import { ageKey } from "../support/sops.js";

const secret = (name, stringData) => ({ apiVersion: "v1", kind: "Secret", metadata: { name }, stringData });
const DATA = { only: "^(data|stringData)$" };
const CHART = { apiVersion: "v2", name: "app", version: "1.0.0" };
const LEAK = /canary|Y2FuYXJ5|Q0FOQVJZ/i;
const valuesOf = async (ns, name) =>
  Object.fromEntries(Object.entries((await get(ns, "secrets", name)).data).map(([key, value]) => [key, atob(value)]));
const diffs = (report) => report.shards.flatMap((shard) => shard.changes.map(({ diff }) => diff)).join("\n");
const notes = (report) => report.shards.flatMap((shard) => shard.notes).join("\n");

/** Runs in a repository with the live cluster. No run may show a canary. */
async function site(files, key) {
  const repo = Repo.create({ "data/east.yml": await liveCluster(), ...files });
  const run = async (args, env = key) => {
    const report = await json(repo, args, { ...liveEnv(), ...env });
    expect(report.output).not.toMatch(LEAK);
    return report;
  };
  const plan = (edits, flags = [], env = key) =>
    run(["plan", "--base", "main", "--head", repo.branch(unique("edit"), edits), ...flags], env);
  const apply = async (edits = {}) => {
    repo.commit(edits);
    expect(messages(await run(["apply"]))).toBe("");
  };
  return { repo, run, plan, apply };
}

describe.skipIf(!world.sops || !world.builders || !world.kubernetes)("SOPS", () => {
  test("manifests are decrypted in every form, and their changed keys are named with no key", async () => {
    const [ns, { env, encrypt, set }] = [unique(), ageKey()];
    const db = encrypt(secret("db", { user: "canary-user", password: "canary-old", gone: "canary-gone" }), DATA);
    const whole = encrypt(secret("whole", { pin: "canary-whole" }));
    const source = Repo.create({
      "deploy/s.yml": encrypt(secret("saas", { a: "canary-saas" }), DATA),
      "deploy/.sops.yaml": "creation_rules: []",
    });
    const ref = source.git("rev-parse", "HEAD");
    const { run, plan, apply, repo } = await site(
      {
        "data/a.yml": namespace(ns, [resource("/db.yml"), resource("/whole.yml"), directory("/more")]),
        "data/saas.yml": saasFile("app", [
          resourceTemplate(source.dir, [target("a", ref)], { provider: "directory", path: "/deploy" }),
        ]),
        "resources/db.yml": db,
        "resources/whole.yml": whole,
        "resources/more/two.yml": encrypt(
          `${yaml(secret("one", { a: "canary-1" }))}---\n${yaml(configMap("two", { a: "canary-2" }))}`,
          DATA,
        ),
        "resources/more/j.json": encrypt(JSON.stringify(secret("json", { a: "yes" })), { ...DATA, name: "j.json" }),
      },
      env,
    );
    const keyless = await run(["apply"], {});
    expect(messages(keyless)).toMatch(/No key decrypts resources\/whole.yml.*SOPS_AGE_KEY/);
    expect(await names(ns, "secrets")).toEqual([]);
    await apply();
    expect(await Promise.all(["whole", "one", "json", "saas"].map((name) => valuesOf(ns, name)))).toEqual([
      { pin: "canary-whole" },
      { a: "canary-1" },
      { a: "yes" },
      { a: "canary-saas" },
    ]);
    expect((await get(ns, "configmaps", "two")).data).toEqual({ a: "canary-2" });

    const edited = set(
      set(set(db, '["stringData"]["password"]', "canary-new"), '["stringData"]["extra"]', "canary-x"),
      '["stringData"]["gone"]',
    );
    const edits = {
      "resources/db.yml": edited,
      "resources/whole.yml": set(whole, '["stringData"]["pin"]', "canary-pin"),
    };
    const [offline, live] = [await plan(edits, ["--check", "offline"], {}), await plan(edits)];
    const expected =
      "+ data.extra: (hidden)\n- data.gone: (hidden)\n- data.password: (hidden)\n+ data.password: (hidden, changed)";
    expect(diffs(offline)).toBe(expected);
    expect(notes(offline)).toContain("resources/whole.yml: changed stringData.pin.");
    expect(changes(live)).toEqual(["update Secret/db", "update Secret/whole"]);
    expect(diffs(live)).toContain(expected);

    const tampered = await plan({ "resources/db.yml": db.replace(/^ +gone: .*\n/m, "") });
    expect(messages(tampered)).toContain("does not match its MAC");
    expect(tampered.output).not.toMatch(/[0-9A-F]{64}/);
    const bin = scratch();
    symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(bin, "git"));
    repo.commit(edits);
    expect(messages(await run(["apply"], { ...env, PATH: bin }))).toContain("This needs sops, which is not on PATH");
    const { pin } = await served("sops.linux.amd64", wrapperOf(world.sops));
    expect(await run(["apply"], { ...env, PATH: bin, SHARDGATE_INSTALL_SOPS: pin })).toMatchObject({ status: 0 });
  });

  test("a chart gets decrypted values, but not while it is only proposed", async () => {
    const [ns, { env, encrypt, set }] = [unique(), ageKey()];
    const values = encrypt({ db: { token: "canary-old", port: 5432 }, enabled: true, list: ["canary-item"], note: "" });
    const template = `{{- if .Values.enabled }}
apiVersion: v1
kind: ConfigMap
metadata: {name: app}
data:
  header: {{ .Values.db.token | upper | b64enc }}
  url: "db://{{ .Values.db.user }}@{{ .Values.db.host }}:{{ add .Values.db.port 1 }}"
  open: {{ .Values.db.host }}{{ tpl .Values.note . }}
{{- end }}`;
    const entry = {
      provider: "helm",
      path: "/chart",
      releaseName: "web",
      valuesFiles: ["/plain.yaml", "/one.yaml", "/two.yaml"],
      values: { db: { host: "inline" } },
    };
    const { plan, apply, run } = await site(
      {
        "data/a.yml": namespace(ns, [entry]),
        "chart/Chart.yaml": CHART,
        "chart/values.schema.json": JSON.stringify({
          properties: { db: { properties: { token: { pattern: "^c" } } } },
        }),
        "chart/templates/all.yaml": template,
        "plain.yaml": { db: { host: "plain", user: "nobody" } },
        "one.yaml": values,
        "two.yaml": encrypt({ db: { user: "canary-user" } }),
      },
      env,
    );
    await apply();
    expect((await get(ns, "configmaps", "app")).data).toEqual({
      header: btoa("CANARY-OLD"),
      url: "db://canary-user@inline:5433",
      open: "inline",
    });
    expect(resourcesShard(await run(["render"], {})).objects[0].data).toEqual({
      header: "(hidden)",
      url: "(hidden)",
      open: "inline",
    });

    const rotated = { "one.yaml": set(values, '["db"]["token"]', "canary-new") };
    for (const [flags, checked] of [
      [[], "server"],
      [["--check", "offline"], "offline"],
    ]) {
      const report = await plan(rotated, flags);
      expect([resourcesShard(report).checked, diffs(report)]).toEqual([
        checked,
        "- data.header: (hidden)\n+ data.header: (hidden, changed)",
      ]);
    }
    for (const edits of [
      { "chart/templates/all.yaml": template.replace("upper", "lower") },
      { "two.yaml": encrypt({ db: { user: "x" }, note: "{{ .Values.db.token | len }}" }) },
    ]) {
      const report = await plan(edits);
      expect([report.ok, resourcesShard(report).checked]).toEqual([true, "offline"]);
      expect(notes(report)).toContain("no decrypted values before it is merged");
    }
    const misfit = await plan({ "one.yaml": set(values, '["db"]["token"]', "x-canary") });
    expect(messages(misfit)).toMatch(/With its values decrypted.*schema[^]*\/db\/token.*does not match pattern/);
  });

  test("an overlay decrypts all that it reads, and a generated name hashes the ciphertext", async () => {
    const [ns, { env, encrypt }] = [unique(), ageKey()];
    const variables = (value) => encrypt(`# note\nTOKEN=${value}\n`, { name: "a.env" });
    const { plan, apply, run } = await site(
      {
        "data/a.yml": namespace(ns, [{ provider: "kustomize", path: "/app" }]),
        "app/kustomization.yaml": {
          resources: ["web.yaml", "db.yaml", "../whole.yaml"],
          patches: [{ path: "patch.yaml" }],
          secretGenerator: [{ name: "made", envs: ["a.env"], files: ["key.pem"] }],
          helmCharts: [{ name: "app", valuesFile: "values.yaml" }],
        },
        "app/web.yaml": deployment("web", { envFrom: [{ secretRef: { name: "made" } }] }),
        "app/db.yaml": encrypt(secret("db", { a: "canary-a" }), DATA),
        "app/patch.yaml": encrypt(secret("db", { b: "canary-b" }), DATA),
        "whole.yaml": encrypt(secret("whole", { c: "canary-c" })),
        "app/a.env": variables("canary-env"),
        "app/key.pem": encrypt("canary-pem\n", { name: "key.pem" }),
        "app/values.yaml": encrypt({ word: "canary-word" }),
        "app/charts/app/Chart.yaml": CHART,
        "app/charts/app/templates/c.yaml":
          "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  word: {{ upper .Values.word }}",
      },
      env,
    );
    await apply();
    const used = async () =>
      (await get(ns, "deployments", "web")).spec.template.spec.containers[0].envFrom[0].secretRef.name;
    const first = await used();
    expect(await Promise.all([first, "db", "whole"].map((name) => valuesOf(ns, name)))).toEqual([
      { TOKEN: "canary-env", "key.pem": "canary-pem\n" },
      { a: "canary-a", b: "canary-b" },
      { c: "canary-c" },
    ]);
    expect((await get(ns, "configmaps", "c")).data.word).toBe("CANARY-WORD");
    expect(changes(await run(["drift"]))).toEqual([]);
    // The same value, encrypted anew, gets another name. So the name tells nothing of the value.
    const again = await plan({ "app/a.env": variables("canary-env") });
    expect(resourcesShard(again).checked).toBe("server");
    expect(changes(again)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^create Secret\/made-/), "update Deployment/web"]),
    );
  });

  test("a merge request sends no login to a key service that its base does not name", async () => {
    const [ns, mount, { encrypt }, requests] = [unique(), unique("transit"), ageKey(), []];
    await vault(`sys/mounts/${mount}`, { type: "transit" });
    await vault(`${mount}/keys/app`, {});
    const keys = ["--hc-vault-transit", `${world.vault.address}/v1/${mount}/keys/app`];
    const sealed = (name) => encrypt(secret(name, { a: "canary-transit" }), { ...DATA, keys, more: liveEnv() });
    const { plan, apply } = await site(
      { "data/a.yml": namespace(ns, [directory("/all")]), "resources/all/a.yml": sealed("a") },
      {},
    );
    await apply();
    expect(await valuesOf(ns, "a")).toEqual({ a: "canary-transit" });
    expect(resourcesShard(await plan({ "resources/all/b.yml": sealed("b") })).checked).toBe("server");
    const other = await serve((request) => (requests.push(request), { status: 403 }));
    const moved = await plan({ "resources/all/b.yml": sealed("b").replace(world.vault.address, other.url) });
    expect([resourcesShard(moved).checked, requests]).toEqual(["offline", []]);
    expect(notes(moved)).toContain("names a key service (hc_vault)");
  });
});

describe.skipIf(!world.builders)("an error that quotes what goes into a Secret", () => {
  test("keeps its place and its kind, and loses the value", async () => {
    const inChart = (line, values) => (name) => ({
      [`data/${name}.yml`]: namespace(name, [{ provider: "helm", path: `/${name}`, releaseName: "web", values }]),
      [`${name}/Chart.yaml`]: CHART,
      [`${name}/values.yaml`]: { fallback: "*qz7" },
      [`${name}/templates/s.yaml`]: `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: {{ ${line} }}\n`,
    });
    const inOverlay = (kustomization, files) => (name) => ({
      [`data/${name}.yml`]: namespace(name, [{ provider: "kustomize", path: `/${name}` }]),
      [`${name}/kustomization.yaml`]: kustomization,
      ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text])),
    });
    const broken = (value) =>
      `apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  password: ${value}\n`;
    const cases = [
      [inChart(".Values.fallback"), /templates\/s.yaml.*unknown anchor '\(hidden\)'/],
      [inChart('printf "*%s" (.Values.pin | upper)', { pin: "qz7" }), /unknown anchor/],
      [
        inChart('fail (printf "weak pin: %s" (b64enc .Values.pin))', { pin: "qz7" }),
        /s.yaml:5:\d+\): weak pin: \(hidden\)/,
      ],
      [inChart('required "Give a pin, please!" .Values.pin'), /s.yaml:5:\d+\): Give a pin, please!/],
      [inChart("tpl .Values.pin .", { pin: "{{ qz7 }}" }), /function '\(hidden\)' not defined/],
      [inChart(".Values.db.pin"), /s.yaml:5:\d+[^]*<\.Values\.db\.pin>[^]*nil pointer evaluating interface \{\}\.pin/],
      [inOverlay({ resources: ["s.yaml"] }, { "s.yaml": broken("*qz7") }), /unknown anchor.*s\.yaml/],
      [inOverlay({ secretGenerator: [{ name: "s", literals: ["qz7"] }] }, {}), /invalid literal source/],
      [
        (name) => ({
          [`data/${name}.yml`]: namespace(name, [resource("/s.yml")]),
          "resources/s.yml": broken("!qz7!x y"),
        }),
        /Not valid YAML: undeclared tag handle/,
      ],
    ];
    const repo = Repo.create(
      Object.assign({ "data/east.yml": cluster("east") }, ...cases.map(([files], i) => files(`n${i}`))),
    );
    const report = await json(repo, ["render"]);
    for (const [i, [, expected]] of cases.entries())
      expect.soft(resourcesShard(report, `east/n${i}`).errors[0].message).toMatch(expected);
    expect(report.output).not.toMatch(/qz7|cXo3/i);
  });
});
