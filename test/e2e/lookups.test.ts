import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { errors, json, messages, resourcesShard, world } from "../support/cli.js";
import { cluster, namespace, resource, template } from "../support/files.js";
import { send, serve } from "../support/http.js";
import { appliedRepo, awsEnv, describeLive, get, liveEnv, putSecret, unique } from "../support/live.js";
import { around, renderTexts } from "../support/rendering.js";
import { Repo } from "../support/repo.js";
import { realFiles } from "../support/shared.js";

const real = realFiles("qontract-schemas");
const text = (name, more = {}) => ({ name, type: "string", ...more });
const MODEL = {
  confs: [
    {
      name: "Team_v1",
      fields: [
        text("name", { isRequired: true, isSearchable: true }),
        text("path"),
        { name: "labels", type: "json" },
        {
          name: "people",
          type: "Person_v1",
          isList: true,
          synthetic: { schema: "/person-1.yml", subAttr: "jobs.team" },
        },
      ],
    },
    { name: "Job_v1", fields: [{ name: "team", type: "Team_v1" }] },
    { name: "Person_v1", fields: [text("name"), text("phone"), { name: "jobs", type: "Job_v1", isList: true }] },
    {
      name: "Query",
      fields: [
        { name: "teams_v1", type: "Team_v1", isList: true, datafileSchema: "/team-1.yml" },
        { name: "people_v1", type: "Person_v1", isList: true, datafileSchema: "/person-1.yml" },
      ],
    },
  ],
};
const person = (name, team, more = {}) => ({
  $schema: "/person-1.yml",
  name,
  jobs: [{ team: { $ref: `/teams/${team}.yml` } }],
  ...more,
});
const GRAPH = {
  "graphql-schemas/schema.yml": MODEL,
  "data/teams/shop.yml": { $schema: "/team-1.yml", name: "shop", labels: { z: "1", a: "2" } },
  "data/teams/bank.yml": { $schema: "/team-1.yml", name: "bank" },
  "data/people/one.yml": person("one", "shop"),
  "data/people/two.yml": person("two", "bank", { phone: "2" }),
};

/** What each query gives, or its error. */
async function ask(queries, files) {
  const texts = Object.fromEntries(queries.map((query, i) => [`resources/q${i}.graphql`, query]));
  const templates = queries.map((_, i) => ({ template: `{{ query('/q${i}.graphql', team='shop') | tojson }}` }));
  return (await renderTexts(templates, { ...files, ...texts })).map(({ text, error }) => error ?? JSON.parse(text));
}

describe("query()", () => {
  test("follows references both ways, filters, and says what is wrong", async () => {
    const loop = (depth) =>
      depth === 0
        ? "name"
        : `a: people { jobs { team { ...F${depth - 1} } } } b: people { jobs { team { ...F${depth - 1} } } }`;
    const fragments = Array.from({ length: 25 }, (_, depth) => `fragment F${depth} on Team_v1 { ${loop(depth)} }`);
    const cases = [
      [
        '{ teams_v1(name: "{{ team }}{{ unset }}") { path labels people { name } } }',
        [{ path: "/teams/shop.yml", labels: '{"a":"2","z":"1"}', people: [{ name: "one" }] }],
      ],
      [
        '{ a: people_v1(filter: {jobs: {filter: {team: {filter: {name: {in: ["bank"]}}}}}}) { name } teams_v1 { name } }',
        [{ name: "two" }],
      ],
      ["{ people_v1(filter: {phone: null}) { name phone } }", [{ name: "one", phone: null }]],
      ['{ teams_v1(filter: {name: {ne: "shop"}}) { name } }', [{ name: "bank" }]],
      ["{\n teams_v1 { nam } }", expect.stringMatching(/q4.graphql fails. At line 2: Cannot query field "nam"/)],
      ['{ teams_v1(filter: {nmae: "a"}) { name } }', expect.stringContaining("Did you mean name?")],
      [`{ teams_v1 { ...F24 } } ${fragments.join(" ")}`, expect.stringContaining("Ask for less")],
    ];
    expect(
      await ask(
        cases.map(([query]) => query),
        GRAPH,
      ),
    ).toEqual(cases.map(([, expected]) => expected));
    expect(await ask(["{ a }"], {})).toEqual([expect.stringContaining("has no graphql-schemas/schema.yml")]);
  });

  test.skipIf(!real)("runs on the model of qontract-schemas, with its interfaces and resources", async () => {
    const files = {
      "graphql-schemas/schema.yml": readFileSync(join(real, "graphql-schemas/schema.yml"), "utf8"),
      "data/shop.yml": namespace("shop", [resource("/note.yml")]),
      "resources/note.yml": "a: 1\n",
    };
    const entries =
      "openshiftResources { provider ... on NamespaceOpenshiftResourceResource_v1 { resource: path { content } } }";
    const queries = [
      `{ namespaces_v1(path: "/shop.yml") { schema cluster { name } ${entries} } }`,
      '{ resources_v1(path: "/note.yml") { content } }',
      "{ clusters_v1 { namespaces { name } } }",
    ];
    expect(await ask(queries, files)).toEqual([
      [
        {
          schema: "/openshift/namespace-1.yml",
          cluster: { name: "east" },
          openshiftResources: [{ provider: "resource", resource: { content: "a: 1\n" } }],
        },
      ],
      [{ content: "a: 1\n" }],
      [{ namespaces: [{ name: "n0" }, { name: "shop" }] }],
    ]);
  });

  test("early exit follows what it reads, with no flag, and also beside a secret", async () => {
    const people = "{{ query('/q.graphql')[0].people | map(attribute='name') | join }}";
    const repo = Repo.create({
      ...GRAPH,
      "data/east.yml": cluster("east"),
      "data/a.yml": namespace("a", [template("/a.yml")]),
      "data/b.yml": namespace("b", [template("/b.yml")]),
      "resources/a.yml": around(people, "a"),
      "resources/b.yml": around(`{% if vault('secret/a', 'b') %}${people}{% endif %}`, "b"),
      "resources/q.graphql": '{ teams_v1(name: "shop") { people { name } } }',
    });
    for (const [file, content, isAffected] of [
      ["data/people/three.yml", person("three", "shop"), true],
      ["data/people/one.yml", null, true],
      ["data/people/two.yml", person("two", "shop"), true],
      ["resources/q.graphql", '{ teams_v1(name: "bank") { people { name } } }', true],
      ["graphql-schemas/schema.yml", null, true],
      ["data/people/one.yml", person("one", "shop", { phone: "1" }), false],
      ["data/people/three.yml", person("three", "bank"), false],
    ]) {
      repo.write({ [file]: content });
      const { affected } = await json(repo, ["affected"]);
      expect(
        affected.map(({ shard, because }) => [shard, because]),
        file,
      ).toEqual(
        isAffected
          ? [
              ["east/a", [file]],
              ["east/b", [file]],
            ]
          : [],
      );
      repo.git("stash", "--quiet", "--include-untracked");
    }
  });
});

describeLive("lookups that leave the process", () => {
  /** A server that notes its requests. */
  async function site(handler) {
    const requests = [];
    return { requests, ...(await serve((request) => (requests.push(request), handler(request)))) };
  }

  async function setUp(body, env = {}, files = {}) {
    const ns = unique();
    const repo = await appliedRepo(files);
    const run = (...args) => json(repo, args, { ...liveEnv(), ...env });
    repo.commit({ "data/a.yml": namespace(ns, [template("/t.yml")]), "resources/t.yml": around(body, "c") });
    expect(errors(await run("apply"))).toEqual([]);
    const propose = (proposed, more = {}) => (
      repo.write({ "resources/t.yml": around(proposed, "c"), ...more }),
      run("plan")
    );
    return { repo, propose, out: (await get(ns, "configmaps", "c")).data.out };
  }

  test("url() tells whether an address answers, and a merge request reaches only the hosts that the base does", async () => {
    const other = await site(() => ({ status: 200 }));
    const known = await site(({ url }) =>
      url === "/away"
        ? { status: 302, headers: { location: other.url } }
        : url === "/moved"
          ? { status: 301, headers: { location: "/404" } }
          : { status: Number(url.slice(1)) },
    );
    const closed = await site(() => undefined);
    closed.close();
    const calls = [...["200", "403", "404", "500", "moved"].map((path) => `${known.url}/${path}`), closed.url];
    const before = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    const { repo, propose, out } = await setUp(
      `{{ ${calls.map((url) => `url('${url}')`).join(", ")} }} {{ yesterday() >= '${before}' }}`,
      { GITHUB_TOKEN: "job-token" },
    );
    expect(out).toBe("(True, True, False, False, False, False) True");
    expect(known.requests.flatMap(({ headers }) => headers.authorization ?? [])).toEqual([]);

    expect(resourcesShard(await propose(`{{ url('${known.url}/204') }}`)).checked).toBe("server");
    for (const address of [other.url, `${known.url}/away`]) {
      const plan = await propose(`{{ url('${address}') }}`, { "shardgate.yml": { templates: { planLookups: ["*"] } } });
      expect(resourcesShard(plan)).toMatchObject({
        checked: "offline",
        notes: [expect.stringContaining(`newly looks at ${other.url}`)],
      });
    }
    expect(other.requests).toEqual([]);
    repo.git("stash", "--quiet", "--include-untracked");
    repo.commit({ "shardgate.yml": { templates: { planLookups: [other.url] } } });
    expect(resourcesShard(await propose(`{{ url('${other.url}') }}`)).checked).toBe("server");
  });

  test("no request shows a secret, not even by being made", async () => {
    const server = await site(() => ({ status: 200 }));
    const secret = `vault('${await putSecret({ key: "canary" })}', 'key')`;
    const branches = `{% if ${secret}[0] == 'c' %}{{ url('${server.url}/yes') }}{% else %}{{ url('${server.url}/no') }}{% endif %}`;
    const { propose, out } = await setUp(branches);
    expect(out).toBe("True");
    expect(server.requests.map(({ url }) => url).sort()).toEqual(["/no", "/yes"]);
    const plan = await propose(`{% if url('${server.url}/yes') %}{{ url('${server.url}/' ~ ${secret}) }}{% endif %}`);
    expect(errors(plan)).toEqual([
      { file: "resources/t.yml", line: 1, message: expect.stringContaining("A secret cannot be an argument") },
    ]);
    expect(server.requests.filter(({ url }) => url.includes("canary"))).toEqual([]);
  });

  test("github() asks the job's own API, with its token, for the repositories that the base reads", async () => {
    const api = await site(({ url }) =>
      /^\/repos\/acme\/\w+\/contents\/conf%2Fa.txt\?ref=v\d$/.test(url)
        ? { status: 200, body: { type: "file", encoding: "base64", content: Buffer.from("café\n").toString("base64") } }
        : { status: 404, body: { message: "Not Found" } },
    );
    const file = (repository, ref, path = "conf/a.txt") => `{{ github('${repository}', '${path}', '${ref}') }}`;
    const { propose, out } = await setUp(file("acme/shop", "v{{ 1 }}"), {
      GITHUB_API_URL: api.url,
      GITHUB_TOKEN: "job-token",
    });
    expect(out).toBe("café\n");
    expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(["token job-token"]);
    expect(resourcesShard(await propose(file("acme/shop", "v2"))).checked).toBe("server");
    expect(messages(await propose(file("acme/shop", "gone")))).toContain(
      "conf/a.txt of acme/shop at gone: it does not exist",
    );
    expect(messages(await propose(file("acme/shop", "v1", "../../../user")))).toContain("no .. in it");
    expect(resourcesShard(await propose(file("acme/private", "v1"))).checked).toBe("offline");
    expect(api.requests.filter(({ url }) => !url.startsWith("/repos/acme/shop/contents/conf"))).toEqual([]);
  });

  test.skipIf(!world.aws)("s3() and s3_ls() use the account's credential, as the base has it", async () => {
    const bucket = unique("bucket");
    const put = (path, body = "") =>
      send(`${world.aws.endpoint}/${bucket}${path}`, {
        method: "PUT",
        body,
        headers: { "content-type": "text/plain" },
      });
    await put("");
    await put("/in/z-old", "canary-old");
    await sleep(1100); // S3 keeps times to the second
    await Promise.all([put("/in/a-new", "canary-new"), put("/in/deeper/other", "x")]);
    const account = async () => ({
      $schema: "/aws/account-1.yml",
      name: "shop",
      uid: "123456789012",
      resourcesDefaultRegion: "us-east-1",
      disable: { integrations: ["terraform-resources"] },
      automationToken: {
        path: await putSecret({ aws_access_key_id: "testing", aws_secret_access_key: "testing" }),
        field: "all",
      },
    });
    const body = `{% set keys = s3_ls('shop', '${bucket}', 'in/') %}{{ keys }} {{ s3('shop', '${bucket}', keys[0]) }}`;
    const { propose, out } = await setUp(
      body,
      { AWS_ENDPOINT_URL: awsEnv().AWS_ENDPOINT_URL },
      { "data/account.yml": await account() },
    );
    expect(out).toBe("['in/a-new', 'in/z-old'] canary-new");
    const changed = await propose(`${body}!`);
    expect(resourcesShard(changed)).toMatchObject({ checked: "server", changes: [{ action: "update" }] });
    expect(changed.output).not.toContain("canary");
    expect(messages(await propose(`{{ s3_ls('shop', '${bucket}', 'none/') }}`))).toContain(
      "no key lies directly under",
    );
    const repointed = await propose(body, { "data/account.yml": await account() });
    expect(resourcesShard(repointed)).toMatchObject({
      checked: "offline",
      notes: [expect.stringContaining("account shop is new or changed")],
    });
  });
});
