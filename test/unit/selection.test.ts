import { expect, test } from "vitest";
import { Session } from "../../src/cli/session.js";
import { compare, desiredState } from "../../src/engine/context.js";
import { hashOfShard, labelOf } from "../../src/engine/desired-state.js";
import * as files from "../support/files.js";
import { range, seeded } from "../support/random.js";
import { GIT_ENV, Repo } from "../support/repo.js";

const MANIFESTS = ["/a.yml", "/b c.yml", "/dir/x.yml", "/dir/deep/y.yaml", "/dir2/é.yml"];
const TEMPLATES = ["/t1.j2", "/t2.j2"];
const CLUSTERS = ["/east.yml", "/clusters/wést.yaml"];
const SHARED = ["/s1.yml", "/shared/s 2.json"];
const NAMESPACES = range(6).map((i) => `/ns/n${i}.yml`);

/** Ways to write one document. The unusual ones are those that a search through the text could get wrong. */
const STYLES = [
  files.yaml,
  files.yaml,
  (value) => JSON.stringify(value),
  (value) => JSON.stringify(value, null, 2).replaceAll("/", "\\/"),
  (value) => `\ufeff---\n# A remark on /a.yml\n${files.yaml(value)}`.replaceAll("\n", "\r\n"),
  (value) => files.yaml(value).replace(/^(\$schema|name): /gm, "$1:\n  "),
  (value) => files.yaml(value).replace(/^(\$schema|name):/gm, '"$1":'),
  (value) =>
    files
      .yaml(value)
      .replace(
        /^( *(?:- )?)(path|\$ref): (.*)/gm,
        (_, lead, key, text) => `${lead}${key}: >-\n${" ".repeat(lead.length + 2)}${text}`,
      ),
];

function makers({ pick, chance, below }) {
  const some = (make, most) => range(below(most + 1)).map(make);
  const entry = () =>
    pick([
      () => files.resource(pick(MANIFESTS)),
      () => files.directory(pick(["/dir", "/dir/", "/dir/deep", "/dir2"])),
      () => files.template(pick(TEMPLATES), { value: pick(["x", "y"]) }),
      () => files.vaultSecret(`secret/s${below(3)}`, { version: 1 + below(2) }),
    ])();
  const reads = [
    "value",
    "resource.namespace.environment.name",
    "resource.namespace.cluster.labels",
    "vault('s/a', 'b')",
  ];
  const disable = () => pick([{ integrations: ["openshift-resources"] }, { $ref: "/disable.yml" }]);
  const each = (root, addresses, make) => addresses.map((address) => [root + address, () => make(address)]);
  return new Map([
    ...each("resources", MANIFESTS, (address) =>
      files.configMap(`m${MANIFESTS.indexOf(address)}`, { key: pick(["1", "2"]) }),
    ),
    ...each("resources", TEMPLATES, (address) =>
      files.yaml(files.configMap(address.slice(1, 3), { key: "@" })).replace("'@'", `'{{ ${pick(reads)} }}'`),
    ),
    ...each("data", CLUSTERS, (address) =>
      files.cluster(chance(0.2) ? "north" : `c${CLUSTERS.indexOf(address)}`, {
        labels: { tier: pick(["a", "b"]) },
        description: pick(["one", "two"]),
        ...(chance(0.25) && { disable: disable() }),
      }),
    ),
    ...each("data", ["/disable.yml"], () => ({
      $schema: "/openshift/cluster-integrations-1.yml",
      integrations: some(() => pick(["openshift-resources", "openshift-namespaces"]), 1),
    })),
    ...each("data", ["/env.yml"], () => ({ $schema: "/app-sre/environment-1.yml", name: pick(["stage", "prod"]) })),
    ...each("data", SHARED, () => files.shared(some(entry, 2))),
    ...each("data", NAMESPACES, (address) =>
      files.namespace(chance(0.15) ? "twin" : address.slice(4, 6), some(entry, 2), {
        cluster: { $ref: pick(CLUSTERS) },
        environment: { $ref: "/env.yml" },
        sharedResources: some(() => ({ $ref: pick(SHARED) }), 1),
        ...(chance(0.1) && { delete: true }),
      }),
    ),
  ]);
}

async function everyHash(context, commit) {
  const state = await desiredState(context, commit);
  const pairs = state.ids().map(async (id) => [labelOf(id), hashOfShard((await state.render(id)).shard)]);
  return new Map(await Promise.all(pairs));
}

test.each(range(12))("selection equals hashing every shard (seed %i)", async (seed) => {
  const random = seeded(seed);
  const all = makers(random);
  const write = (file) => {
    const value = all.get(file)();
    return [file, typeof value === "string" ? value : random.pick(STYLES)(value)];
  };
  const edit = (file) =>
    random.chance(0.15) ? [file, random.pick([null, null, "", "a: [", "$schema: /x.yml"])] : write(file);
  const repo = Repo.create(Object.fromEntries([...all.keys()].map(write)));
  const context = await new Session({ repo: repo.dir }, GIT_ENV).context();
  let [base, found] = [repo.git("rev-parse", "HEAD"), 0];
  for (const step of range(20)) {
    const head = repo.commit(
      Object.fromEntries(range(1 + random.below(3)).map(() => edit(random.pick([...all.keys()])))),
    );
    const [before, after] = [await everyHash(context, base), await everyHash(context, head)];
    const differing = [...new Set([...before.keys(), ...after.keys()])].filter(
      (label) => before.get(label) !== after.get(label),
    );
    const { affected } = await (await compare(context, base, head)).select(() => true);
    expect(affected.map(labelOf).sort(), `step ${step}`).toEqual(differing.sort());
    found += differing.length;
    base = head;
  }
  expect(found).toBeGreaterThan(0);
});
