import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errors, json, messages } from "../support/cli.js";
import { cluster, configMap, directory, namespace, resource, template, vaultSecret, yaml } from "../support/files.js";
import { range } from "../support/random.js";
import { Repo } from "../support/repo.js";

const repoWith = (files) => Repo.create({ "data/east.yml": cluster("east"), ...files });
const validate = (files) => json(repoWith(files), ["validate"]);
const places = (report) => report.errors.map(({ file, line }) => `${file}:${line}`).sort();
const HEAD = "$schema: /openshift/namespace-1.yml\n";
const ON_EAST = "cluster:\n  $ref: /east.yml\n";

describe("errors", () => {
  test("all are reported, each with its file, line and remedy", async () => {
    const report = await validate({
      "data/dangling.yml": `${HEAD}name: dangling\ncluster:\n  $ref: /west.yml\n`,
      "data/mistyped.yml": `${HEAD}name: mistyped\n${ON_EAST}labels:\n  on-call: yes\ndelete: perhaps\n`,
      "data/wrong-target.yml": `${HEAD}name: wrong\ncluster:\n  $ref: /dangling.yml\n`,
      "data/misspelt.yml": `${HEAD}name: misspelt\n${ON_EAST}openshiftResource: []\n`,
      "data/no-file.yml": `${HEAD}name: no-file\n${ON_EAST}openshiftResources:\n- provider: resource\n  path: /no.yml\n`,
      "data/broken.yml": `${HEAD}name: [\n`,
      "data/untyped.yml": "name: untyped\n",
      "shardgate.yml": "check: server\nconcurency: 4\n",
    });
    expect(report.status).toBe(1);
    expect(places(report)).toEqual([
      "data/broken.yml:3",
      "data/dangling.yml:4",
      "data/misspelt.yml:5",
      "data/mistyped.yml:6",
      "data/mistyped.yml:7",
      "data/no-file.yml:7",
      "data/untyped.yml:1",
      "data/wrong-target.yml:4",
      "shardgate.yml:2",
    ]);
    for (const remedy of ["Put the value in quotes", "Did you mean openshiftResources?", "Did you mean concurrency?"])
      expect(messages(report)).toContain(remedy);
  });

  test("a duplicate key is a warning, and the last one wins", async () => {
    const repo = repoWith({ "data/a.yml": `${HEAD}name: first\n${ON_EAST}name: second\n` });
    expect(await json(repo, ["validate"])).toMatchObject({ status: 0, warnings: [{ file: "data/a.yml", line: 5 }] });
    expect((await json(repo, ["render"])).shards.map(({ shard }) => shard)).toEqual(["east/second"]);
  });

  const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name: "r" } };
  const names = (resource, name) => ({ managedResourceNames: [{ resource, resourceNames: [name] }] });
  test.each([
    ["a cluster-scoped object", role, {}, "is cluster-scoped"],
    ["another namespace", configMap("r", {}, { namespace: "b" }), {}, "names another namespace"],
    ["an unmanaged kind", configMap("r"), { managedResourceTypes: ["Service"] }, "managedResourceTypes"],
    ["an unlisted name", configMap("r"), names("ConfigMap", "other"), "managedResourceNames"],
    ["clusterAdmin", role, { clusterAdmin: true }, undefined],
    ["a listed name", role, names("ClusterRole.rbac.authorization.k8s.io", "r"), undefined],
    [
      "an overridden type",
      configMap("r"),
      { managedResourceTypes: ["Old"], managedResourceTypeOverrides: [{ resource: "Old", override: "ConfigMap" }] },
      undefined,
    ],
  ])("the namespace's rules: %s", async (_, object, fields, error) => {
    const report = await validate({
      "data/a.yml": namespace("a", [resource("/r.yml")], fields),
      "resources/r.yml": object,
    });
    expect(report.status).toBe(error ? 1 : 0);
    expect(messages(report)).toContain(error ?? "");
  });

  const cronJob = (name) => ({
    apiVersion: "batch/v1",
    kind: "CronJob",
    metadata: { name: "nightly" },
    spec: { jobTemplate: { spec: { template: { spec: { initContainers: [{ name }] } } } } },
  });
  test.each([
    [configMap("Settings"), 'metadata.name is not valid: "Settings"'],
    [configMap("a_b"), 'metadata.name is not valid: "a_b"'],
    [configMap("a.-b"), 'metadata.name is not valid: "a.-b"'],
    [cronJob("a.b"), 'container\'s name is not valid: "a.b"'],
    [cronJob("a".repeat(64)), "at most 63"],
    [configMap("0.a-b"), undefined],
    [cronJob("a".repeat(63)), undefined],
    [{ ...role, metadata: { name: "system:Reader" } }, undefined],
  ])("a name that no server takes fails offline: %#", async (object, error) => {
    const report = await validate({
      "data/a.yml": namespace("a", [resource("/r.yml")], { clusterAdmin: true }),
      "resources/r.yml": object,
    });
    expect(places(report)).toEqual(error ? ["resources/r.yml:1"] : []);
    expect(messages(report)).toContain(error ?? "");
  });

  test("two shards that claim one object fail, also when only one of them is affected", async () => {
    const admin = (name, entries) => namespace(name, entries, { clusterAdmin: true });
    const repo = repoWith({
      "data/a.yml": admin("a", [resource("/r.yml")]),
      "data/b.yml": admin("b", []),
      "resources/r.yml": role,
    });
    repo.branch("clash", { "data/b.yml": admin("b", [resource("/r.yml")]) });
    const report = await json(repo, ["plan", "--head", "clash", "--check", "offline"]);
    expect(report.status).toBe(1);
    expect(messages(report)).toContain("ClusterRole/r is also defined by openshift-resources east/a");
  });
});

test("render prints every document of a directory, Lists taken apart, and no secret", async () => {
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, stringData: { key: "canary-value" } };
  const repo = repoWith({
    "data/a.yml": namespace("a", [directory("/a"), vaultSecret("secret/db", { version: 2 })]),
    "resources/a/two.yml": `---\n${yaml(configMap("one"))}---\n# nothing\n---\n${yaml(secret)}`,
    "resources/a/deep/list.json": JSON.stringify({ apiVersion: "v1", kind: "List", items: [configMap("listed")] }),
    "resources/a/README.md": "Not a manifest.",
  });
  const report = await json(repo, ["render", "--shard", "east/*"]);
  const names = report.shards.flatMap(({ objects }) => objects.map(({ metadata }) => metadata.name));
  expect(names).toEqual(["a", "listed", "one", "s", "db"]);
  expect(report.output).not.toContain("canary");
});

describe("files as people save them", () => {
  const text = "café\nnaïve\n";
  const build = (save, { extension = "yml", folder = "shop", address = folder } = {}) => ({
    [`data/${folder}/a.${extension}`]: save(
      namespace("a", [resource(`/${address}/c.${extension}`), template("/t.j2")]),
    ),
    [`resources/${folder}/c.${extension}`]: save(configMap("c", { text })),
    "resources/t.j2": save(configMap("t", { text: `${text}{{ resource.namespace.name }}` })),
    "shardgate.yml": save({ check: "offline" }),
  });
  test.each([
    ["a byte order mark", build((value) => `\ufeff${yaml(value)}`)],
    ["CRLF", build((value) => yaml(value).replaceAll("\n", "\r\n"))],
    ["UTF-16", build((value) => Buffer.from(`\ufeff${yaml(value)}`, "utf16le"))],
    ["markers and comments", build((value) => `# é\n---\n${yaml(value)}# end\n...\n`)],
    [".yaml", build(yaml, { extension: "yaml" })],
    [".json, with tabs", build((value) => JSON.stringify(value, null, "\t"), { extension: "json" })],
    ["accents, composed in one place only", build(yaml, { folder: "cafe\u0301 one", address: "caf\u00e9 one" })],
  ])("%s", async (_, files) => {
    const report = await json(repoWith(files), ["render"]);
    expect(errors(report)).toEqual([]);
    expect(report.shards[1].objects).toEqual([configMap("c", { text }), configMap("t", { text: `${text}a` })]);
  });

  const bomb = range(12).map((i) => `a${i + 1}: &a${i + 1} [${range(9).map(() => `*a${i}`)}]`);
  test.each([
    ["over 8 MiB", `# ${"x".repeat(9 << 20)}`, "over 8 MiB"],
    ["an alias bomb", `a0: &a0 lol\n${bomb.join("\n")}`, "Aliases repeat"],
    ["deep nesting", `a: ${"[".repeat(5000)}`, "Not valid YAML"],
    ["a no-break space after a key", "a:\u00a01\nb: 2", "A no-break space"],
    ["indentation by no-break spaces", "a:\n\u00a0\u00a0b: 2", "indented with no-break spaces"],
    ["a Markdown fence", "```yaml\na: 1\n```", "Remove the lines with ```"],
    ["a JavaScript comment", '// note\n{"a": 1}', "comments that start with /"],
    ["Latin-1", Buffer.from("a: 1\nb: café", "latin1"), "Save the file as UTF-8"],
  ])("%s is refused", async (_, content, message) => {
    const report = await validate({ "data/a.yml": namespace("a", [resource("/c.yml")]), "resources/c.yml": content });
    expect(report.errors).toEqual([
      expect.objectContaining({ file: "resources/c.yml", message: expect.stringContaining(message) }),
    ]);
  });

  test("a link is followed inside the repository, and refused out of it", async () => {
    const repo = repoWith({
      "data/a.yml": namespace("a", [resource("/inside.yml")]),
      "data/b.yml": namespace("b", [resource("/outside.yml")]),
      "resources/c.yml": configMap("c"),
    });
    symlinkSync("c.yml", join(repo.dir, "resources/inside.yml"));
    symlinkSync("../../elsewhere.yml", join(repo.dir, "resources/outside.yml"));
    const report = await json(repo, ["validate"]);
    expect(report.errors).toEqual([{ file: "resources/outside.yml", message: expect.stringContaining("This link") }]);
  });
});
