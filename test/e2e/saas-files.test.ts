import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { changes, errors, json, messages, run, world } from "../support/cli.js";
import { cluster, configMap, deployment, namespace, yaml } from "../support/files.js";
import { serve } from "../support/http.js";
import { unique } from "../support/live.js";
import { Repo } from "../support/repo.js";
import { gitServer, openshiftTemplate, resourceTemplate, saasFile, saasShards, target } from "../support/saas.js";
import { realFiles } from "../support/shared.js";

const real = realFiles("saas");
const environment = (name, fields = {}) => ({ $schema: "/app-sre/environment-1.yml", name, ...fields });
const inEnvironment = (name, file) => namespace(name, [], { environment: { $ref: `/${file}.yml` } });
const repoWith = (files) => Repo.create({ "data/east.yml": cluster("east"), "data/a.yml": namespace("a"), ...files });
const offline = (repo, branch, env = {}, ...flags) =>
  json(repo, ["plan", "--head", branch, "--check", "offline", ...flags], env);

async function rendered(repo) {
  const report = await json(repo, ["render"]);
  expect(errors(report)).toEqual([]);
  return Object.fromEntries(saasShards(report).map(({ shard, objects }) => [shard, objects]));
}

test.skipIf(!real)("qontract-reconcile's own saas file yields its five expected objects", async () => {
  const read = (file) => readFileSync(join(real, file), "utf8");
  const written = load(read("saas_remote_openshift_template.yaml"));
  const [source, files, commits] = [Repo.create(), {}, new Map()];
  for (const [file, sha, number] of readdirSync(real)
    .map((name) => /^(\w{40})_resource_(\d)\.yaml$/.exec(name))
    .filter(Boolean))
    commits.set(sha, source.commit({ [`resource/${number}.yaml`]: read(file) }));
  // The file has its references resolved, and its parameters as JSON text.
  const withParameters = (fields) => ({ ...fields, parameters: JSON.parse(fields.parameters ?? "{}") });
  const resourceTemplates = written.resourceTemplates.map((template) => ({
    ...withParameters(template),
    url: source.dir,
    targets: template.targets.map(({ namespace: { name, cluster: where }, ref, ...fields }) => {
      files[`data/${where.name}.yml`] = cluster(where.name, where);
      files[`data/${name}.yml`] = namespace(name, [], { cluster: { $ref: `/${where.name}.yml` } });
      return target(name, commits.get(ref), withParameters(fields));
    }),
  }));
  const { name, managedResourceTypes, imagePatterns, parameters } = withParameters(written);
  const saas = saasFile(name, resourceTemplates, { managedResourceTypes, imagePatterns, parameters });
  const shards = await rendered(Repo.create({ ...files, "data/saas.yml": saas }));
  const results = Object.entries(shards).flatMap(([key, objects]) =>
    objects.map((object) => [`expected_${key.split("/").slice(1).join("_")}_${object.kind}.json`, object]),
  );
  const expected = readdirSync(real).filter((file) => file.startsWith("expected_"));
  expect(expected).toHaveLength(5);
  expect(Object.fromEntries(results)).toEqual(
    Object.fromEntries(expected.map((file) => [file, JSON.parse(read(file))])),
  );
});

test("parameters rise from the environment to the target, and a Template is processed as oc does", async () => {
  const names = ["E", "F", "T", "G", "JOINED", "WHERE", "FLAG", "NONE", "COMMIT_SHA", "IMAGE_TAG", "EMPTY"];
  const data = {
    ...Object.fromEntries(names.map((name) => [name, `\${${name}}`])),
    "key-${E}": "${UNDECLARED} ${DEFAULT}",
  };
  const route = {
    apiVersion: "v1",
    kind: "Route",
    metadata: { name: "r", namespace: "literal" },
    spec: { n: "${{N}}", list: "${{LIST}}", text: "${{E}}", part: "x${{N}}" },
  };
  const template = openshiftTemplate(
    [configMap("c", data), route, { apiVersion: "v1", kind: "Service", metadata: { name: "s" } }],
    [...names, "N", "LIST", { name: "DEFAULT", value: "${E}" }],
  );
  const source = Repo.create({ "app.yml": { ...template, labels: { from: "${E}" } } });
  const commit = source.git("rev-parse", "HEAD");
  const own = {
    G: "target",
    WHERE: "{{{ resource.namespace.cluster.name }}}",
    FLAG: true,
    NONE: null,
    N: 3,
    LIST: [{ b: 1 }],
    UNDECLARED: "x",
  };
  const repo = repoWith({
    "data/env.yml": environment("stage", {
      parameters: { E: "env", F: "env", T: "env", G: "env", JOINED: "${E}-${G}", CHANNEL: "beta" },
    }),
    "data/a.yml": inEnvironment("a", "env"),
    "data/target.yml": { $schema: "/app-sre/saas-file-target-1.yml", ...target("a", "main", { parameters: own }) },
    "data/saas.yml": saasFile(
      "shop",
      [
        resourceTemplate(source.dir, [{ $ref: "/target.yml" }], {
          hash_length: 9,
          parameters: { T: "template", G: "template" },
        }),
      ],
      {
        parameters: { F: "file", T: "file" },
        use_channel_in_image_tag: true,
        managedResourceTypes: ["ConfigMap", "Route.route.openshift.io"],
      },
    ),
  });
  const labels = { from: "env" };
  expect((await rendered(repo))["shop/east/a"]).toEqual([
    configMap(
      "c",
      {
        ...{
          E: "env",
          F: "file",
          T: "template",
          G: "target",
          JOINED: "env-target",
          WHERE: "east",
          FLAG: "true",
          NONE: "None",
        },
        ...{ COMMIT_SHA: commit, IMAGE_TAG: `beta-${commit.slice(0, 9)}`, EMPTY: "", "key-env": "${UNDECLARED} ${E}" },
      },
      { labels },
    ),
    {
      ...route,
      apiVersion: "route.openshift.io/v1",
      metadata: { name: "r", labels },
      spec: { n: 3, list: [{ b: 1 }], text: "env", part: "x${{N}}" },
    },
  ]);
});

test.skipIf(!world.builders)("a folder ignores parameters, and a chart gets them with their types", async () => {
  const source = Repo.create({
    "plain/a.yaml": `${yaml(configMap("one", { key: "${N}" }))}---\n${yaml(configMap("two"))}---\n`,
    "plain/deep/b.json": JSON.stringify(configMap("three")),
    "plain/README.md": "Words",
    "chart/Chart.yaml": { apiVersion: "v2", name: "web", version: "1.0.0" },
    "chart/templates/c.yaml": yaml(
      configMap("chart", { key: "{{ add .Values.N 1 }} {{ .Values.map.a }} {{ .Release.Namespace }}" }),
    ),
  });
  const templates = [
    ["directory", "/plain"],
    ["helm", "/chart"],
  ].map(([provider, path]) => resourceTemplate(source.dir, [target("a", "main")], { name: provider, provider, path }));
  const shards = await rendered(
    repoWith({ "data/saas.yml": saasFile("shop", templates, { parameters: { N: 2, map: { a: "b" } } }) }),
  );
  expect(shards["shop/east/a"].map(({ data }) => data.key)).toEqual(["${N}", "value", "value", "3 b a"]);
});

test("selection follows environments and selectors, and fetches nothing", async () => {
  const server = await gitServer(Repo.create());
  const jsonPathSelectors = {
    include: ['namespace[?(@.environment.labels.type=="prod")]'],
    exclude: ['namespace[?(@.name=="c")]'],
  };
  const repo = repoWith({
    "data/stage.yml": environment("stage", { labels: { type: "stage" } }),
    "data/prod.yml": environment("prod", { labels: { type: "prod" } }),
    "data/a.yml": inEnvironment("a", "stage"),
    "data/b.yml": inEnvironment("b", "prod"),
    "data/c.yml": inEnvironment("c", "prod"),
    "data/fixed.yml": saasFile("fixed", [resourceTemplate(server.url, [target("a", "main"), target("b", "main")])]),
    "data/wide.yml": saasFile("wide", [
      resourceTemplate(server.url, [{ provider: "dynamic", ref: "main", namespaceSelector: { jsonPathSelectors } }]),
    ]),
  });
  const affectedBy = async (files) => {
    const branch = unique("edit");
    repo.branch(branch, files);
    const { affected } = await json(repo, ["affected", "--head", branch]);
    return saasShards({ shards: affected }).map(({ change, shard }) => `${change} ${shard}`);
  };
  const prod = (fields) => ({ "data/prod.yml": environment("prod", { labels: { type: "prod" }, ...fields }) });
  expect(await affectedBy(prod({ parameters: { N: 1 } }))).toEqual(["changed fixed/east/b", "changed wide/east/b"]);
  expect(await affectedBy(prod({ description: "Words" }))).toEqual([]);
  expect(await affectedBy(prod({ labels: {} }))).toEqual(["removed wide/east/b"]);
  expect(await affectedBy({ "data/d.yml": inEnvironment("d", "prod") })).toEqual(["added wide/east/d"]);
  expect((await json(repo, ["validate"])).ok).toBe(true);
  expect(JSON.stringify(await rendered(repo))).toContain(`${server.url} at main`);
  expect(server.requests).toEqual([]);
});

test("a ref bump shows the objects' diff and links the commits, and each commit is fetched once", async () => {
  const source = Repo.create();
  const [first, second] = ["one", "two"].map((key) =>
    source.commit({ "app.yml": openshiftTemplate([configMap("c", { key })]) }),
  );
  const server = await gitServer(source, "forge-token");
  const saas = (ref) => ({
    "data/saas.yml": saasFile("shop", [resourceTemplate(server.url, [target("a", ref), target("b", ref)])]),
  });
  const repo = repoWith({ "data/b.yml": namespace("b"), ...saas(first) });
  repo.branch("bump", saas("main"));
  const env = { GITLAB_TOKEN: "forge-token", CI_SERVER_URL: server.origin };
  const link = `${server.url}/-/compare/${first}...${second}`;
  const notes = [`web follows main, which is at ${second}.`, expect.stringContaining(link)];
  const shard = {
    changes: [{ action: "update", diff: "- data.key: one\n+ data.key: two" }],
    notes: expect.arrayContaining(notes),
  };
  expect((await offline(repo, "bump", env)).shards).toMatchObject([shard, shard]);
  expect(server.requests.filter(({ isFetch }) => isFetch)).toHaveLength(2);
  expect((await run(repo, ["plan", "--head", "bump", "--check", "offline", "--markdown"], env)).stdout).toContain(
    `<${link}>`,
  );
});

test("the forge's token goes to no other host, not even by a redirect from the forge", async () => {
  const other = await gitServer(Repo.create(), "another-token");
  const forge = await serve(({ url, headers }) =>
    headers.authorization
      ? { status: 302, headers: { location: other.origin + url } }
      : { status: 401, headers: { "www-authenticate": 'Basic realm="git"' } },
  );
  const repo = repoWith({});
  const templates = [other.url, `${forge.url}/shop/web`].map((url, i) =>
    resourceTemplate(url, [target("a", "main")], { name: `t${i}` }),
  );
  repo.branch("add", { "data/saas.yml": saasFile("shop", templates) });
  const plan = await offline(repo, "add", { GITHUB_TOKEN: "forge-token", GITHUB_SERVER_URL: forge.url });
  expect(errors(plan)).toMatchObject(
    [0, 1].map(() => ({ file: "data/saas.yml", message: expect.stringContaining("Cannot fetch") })),
  );
  expect(other.requests.length).toBeGreaterThan(1);
  expect(other.requests.filter(({ password }) => password)).toEqual([]);
});

test("mistakes name their place and remedy, and plan no deletion", async () => {
  const source = Repo.create({
    "app.yml": openshiftTemplate([configMap("c")]),
    "twice.yml": openshiftTemplate([configMap("c"), configMap("c")]),
    "required.yml": openshiftTemplate([configMap("c")], [{ name: "X", required: true }]),
    "image.yml": openshiftTemplate([deployment("web")]),
    "empty.yml": openshiftTemplate([]),
  });
  const one = (fields = {}, own = {}) => resourceTemplate(source.dir, [target("a", "main", own)], fields);
  const secret = { secretParameters: [{ name: "X", secret: { path: "secret/shopping/db", field: "x" } }] };
  const cases = [
    ["ConfigMap/c is defined twice in saas file s0, by resource template web.", [one({ path: "/twice.yml" })]],
    ["ConfigMap/c is defined twice in saas file s1, by resource templates web and api.", [one(), one({ name: "api" })]],
    ["requires the parameter X", [one({ path: "/required.yml" })]],
    ["web:1 starts with none of the saas file's imagePatterns", [one({ path: "/image.yml" })]],
    ["yields no object", [one({ path: "/empty.yml" })]],
    ["There is no file none.yml", [one({ path: "/none.yml" })]],
    ["leads out of the repository", [one({ path: "/../x.yml" })]],
    ["has no commit", [one({}, { ref: "a".repeat(40) })]],
    ["outside the saas file's allowedSecretParameterPaths", [one({}, secret)]],
    ["must have $schema /openshift/namespace-1.yml", [one({}, { namespace: { $ref: "/east.yml" } })]],
    ["Did you mean parameters", [one({}, { paramters: {} })]],
  ];
  const files = (pick) =>
    Object.fromEntries(
      cases.map(([, templates], i) => [
        `data/s${i}.yml`,
        saasFile(`s${i}`, pick(templates), { takeover: true, allowedSecretParameterPaths: ["secret/shop"] }),
      ]),
    );
  const repo = repoWith(files(() => [one()]));
  repo.branch(
    "bad",
    files((templates) => templates),
  );
  const plan = await offline(repo, "bad");
  for (const [i, [words]] of cases.entries()) {
    const found = plan.shards.find(({ shard }) => shard === `s${i}/east/a`).errors;
    expect(found).toMatchObject([
      { file: `data/s${i}.yml`, line: expect.any(Number), message: expect.stringContaining(words) },
    ]);
  }
  expect(changes(plan)).toEqual([]);
  expect(messages(await json(repo, ["validate", "--head", "bad"]))).toContain("Did you mean parameters");
});
