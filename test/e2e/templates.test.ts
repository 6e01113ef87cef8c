import { expect, test } from "vitest";
import { json } from "../support/cli.js";
import { cluster, namespace, shared, template } from "../support/files.js";
import { around, renderAll } from "../support/rendering.js";
import { Repo } from "../support/repo.js";

const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n";
const render = (...texts) =>
  renderAll(
    texts.map((text) => ({ provider: "resource-template", text: (name) => `${HEAD}  name: ${name}\n${text}` })),
  );

test("a template sees its entry, namespace and cluster as qontract-reconcile's do", async () => {
  const facts = [
    ["resource.variables", '{"a":1,"b":2}'],
    ["a", "1"],
    ["resource.type", "None"],
    ["resource.resource.path", "/t.yml"],
    ["space.path, space.labels, space.delete", `('/a.yml', '{"tier":"web"}', None)`],
    ["space.environment.parameters", '{"SIZE":2}'],
    ["space.sharedResources[0].openshiftResources[0].resource.path", "/t.yml"],
    ["space.cluster.spec.account.uid, space.cluster.spec.region", "('123', None)"],
    [
      "space.cluster.disable.integrations, space.cluster.auth",
      "(['other'], [{'org': 'acme', 'service': 'github-org'}])",
    ],
  ];
  const repo = Repo.create({
    "data/east.yml": cluster("east", {
      spec: { account: { $ref: "/account.yml" } },
      disable: { $ref: "/disable.yml" },
      auth: [{ service: "github-org", org: "acme" }],
    }),
    "data/account.yml": { $schema: "/other-1.yml", uid: "123" },
    "data/disable.yml": { $schema: "/openshift/cluster-integrations-1.yml", integrations: ["other"] },
    "data/prod.yml": { $schema: "/app-sre/environment-1.yml", name: "prod", parameters: { SIZE: 2 } },
    "data/shared.yml": shared([template("/t.yml", { b: 2, a: 1 })]),
    "data/a.yml": namespace("a", [], {
      labels: { tier: "web" },
      environment: { $ref: "/prod.yml" },
      sharedResources: [{ $ref: "/shared.yml" }],
    }),
    "resources/t.yml": around(
      `{% set space = resource.namespace %}${facts.map(([fact]) => `{{ ${fact} }}`).join("\n")}`,
      "c",
    ),
  });
  const { shards } = await json(repo, ["render"]);
  expect(shards.at(-1).objects[0].data.out.split("\n")).toEqual(facts.map(([, value]) => value));
  repo.write({ "data/account.yml": { $schema: "/other-1.yml", uid: "456" } });
  expect((await json(repo, ["affected"])).affected).toMatchObject([{ shard: "east/a", because: ["data/account.yml"] }]);
});

test("a fault in the rendered YAML is put on the template's line", async () => {
  const loop = "data:\n{% for i in range(9) %}\n  a{{ i }}: x\n{% endfor %}\n";
  const results = await render(`${loop}  b: c: d\n  e: f`, `${loop}  b: c: d\n  e: f\n  g: {{ vault('a', 'b') }}`);
  for (const { errors } of results)
    expect(errors).toMatchObject([{ line: 9, message: expect.stringContaining("Not valid YAML") }]);
});

test("lines that depend on a lookup leave the lines around them as they are", async () => {
  const lines = "{%- for k in vault('a', 'b').split() %}\n  {{ k }}: x\n{%- endfor %}\n";
  const results = await render(
    "{%- if url('https://example.com') %}\n  labels: {up: 'yes'}\n{%- endif %}\ndata: {a: b}",
    `data:\n${lines}  a: b`,
    `data:\n  a: b\n${lines}  c: d`,
    `data:\n${lines}`,
    "data:\n  a: |\n    one\n    {%- if vault('a', 'b') %}\n    two\n    {%- endif %}\n    three\n",
    "data:\n  a: b\n  {{ vault('a', 'b') | indent(2) }}\n  c: d",
  );
  expect(results.map(({ object, errors }) => object?.data ?? errors)).toEqual([
    { a: "b" },
    { a: "b" },
    { a: "b", c: "d" },
    "(hidden)",
    { a: "one\n(hidden)\nthree" },
    { a: "b", c: "d" },
  ]);
});
