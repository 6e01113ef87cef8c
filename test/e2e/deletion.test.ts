import { expect, test } from "vitest";
import { changes, json, messages, resourcesShard, run, world } from "../support/cli.js";
import {
  configMap,
  directory,
  namespace,
  resource,
  template,
  vaultSecret,
  volumeClaim,
  yaml,
} from "../support/files.js";
import { proxy, serve } from "../support/http.js";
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
  planBranch,
  putSecret,
  unique,
} from "../support/live.js";
import { range } from "../support/random.js";

const oneShop = (ns, options = {}) =>
  appliedRepo(
    {
      "data/a.yml": namespace(ns, [resource("/one.yml"), resource("/two.yml")]),
      "resources/one.yml": configMap("one"),
      "resources/two.yml": configMap("two"),
    },
    options,
  );

describeLive("what is deleted", () => {
  test("a removed shard's objects, through the connection that the base had; never its Namespace", async () => {
    const ns = unique();
    const repo = await oneShop(ns);
    await create(ns, "configmaps", configMap("by-hand"));
    repo.branch("gone", { "data/a.yml": null, "data/east.yml": null, resources: null });
    expect(changes(await planBranch(repo, "gone"))).toEqual(["delete ConfigMap/one", "delete ConfigMap/two"]);
    repo.merge("gone");
    expect((await live(repo, "apply")).status).toBe(0);
    expect(await names(ns, "configmaps")).toEqual(["by-hand"]);
    expect((await kube(`/api/v1/namespaces/${ns}`)).status.phase).toBe("Active");
  });

  test("a Namespace only with delete: true, and with a volume claim in it only once approved", async () => {
    const ns = unique();
    const repo = await oneShop(ns);
    await create(ns, "persistentvolumeclaims", volumeClaim("data"));
    repo.branch("delete", { "data/a.yml": namespace(ns, [], { delete: true }) });
    const blocked = await planBranch(repo, "delete");
    expect(blocked).toMatchObject({ status: 1, shards: [{ status: "blocked" }, { status: "skipped" }] });
    repo.branch("delete", { "shardgate.yml": { approvals: blocked.shards[0].approvalsWanted } });
    repo.merge("delete");
    expect(changes(await live(repo, "apply"))).toEqual([`delete Namespace/${ns}`]);
    expect((await kube(`/api/v1/namespaces/${ns}`))?.status.phase).not.toBe("Active");
  });

  test("a volume claim waits for an approval; the printed lines turn the same request green, until they expire", async () => {
    const ns = unique();
    const repo = await appliedRepo({
      "data/a.yml": namespace(ns, [resource("/v.yml")]),
      "resources/v.yml": volumeClaim("data"),
    });
    repo.branch("drop", { "data/a.yml": namespace(ns) });
    const markdown = () => run(repo, ["plan", "--head", "drop", "--markdown"], liveEnv());
    const blocked = await markdown();
    expect(blocked.status).toBe(1);
    const [, lines] = /```yaml\n([^`]+)```/.exec(blocked.stdout);
    repo.branch("drop", { "shardgate.yml": `${lines}    expires: 2001-01-01\n` });
    expect((await markdown()).status).toBe(1);
    repo.branch("drop", { "shardgate.yml": lines });
    expect(await markdown()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Approvals that this merge request adds"),
    });
    repo.merge("drop");
    expect(changes(await live(repo, "apply"))).toEqual(["delete PersistentVolumeClaim/data"]);
  });

  test("more than 25 objects of one shard wait for an approval", async () => {
    const ns = unique();
    const maps = (count) =>
      range(count)
        .map((i) => yaml(configMap(`c${i}`)))
        .join("---\n");
    const repo = await appliedRepo({ "data/a.yml": namespace(ns, [directory("/a")]), "resources/a/all.yml": maps(27) });
    repo.branch("most", { "resources/a/all.yml": maps(2) });
    expect((await planBranch(repo, "most")).status).toBe(0);
    repo.commit({ "resources/a/all.yml": maps(1) });
    expect(resourcesShard(await live(repo, "apply")).status).toBe("blocked");
    expect(await names(ns, "configmaps")).toHaveLength(27);
  });

  test("a deletion that no reviewer saw holds its shard; a change of order or form does not", async () => {
    const ns = unique();
    const repo = await oneShop(ns);
    const { annotations } = (await get(ns, "configmaps", "one")).metadata;
    repo.commit({
      "data/a.yml": namespace(ns, [resource("/two.yml"), resource("/one.yml")]),
      "resources/one.yml": JSON.stringify(configMap("one", { key: "second" })),
    });
    expect(changes(await live(repo, "apply"))).toEqual(["update ConfigMap/one"]);
    await create(ns, "configmaps", configMap("copy", {}, { annotations }));
    repo.commit({ "resources/one.yml": configMap("one", { key: "third" }) });
    const held = resourcesShard(await live(repo, "apply"));
    expect(held).toMatchObject({ status: "blocked", approvalsWanted: [{ object: "ConfigMap/copy" }] });
    expect((await get(ns, "configmaps", "one")).data.key).toBe("second");
    expect((await live(repo, "status")).shards).toMatchObject([{ state: "held" }]);
    repo.commit({ "shardgate.yml": { approvals: held.approvalsWanted } });
    expect(changes(await live(repo, "apply"))).toEqual(["delete ConfigMap/copy", "update ConfigMap/one"]);
  });
});

describeLive("what is never deleted", () => {
  test("anything, for a file that is emptied, mistyped or unparseable, or an integration that is disabled", async () => {
    const ns = unique();
    const repo = await oneShop(ns);
    const good = repo.git("rev-parse", "HEAD");
    const entries = [resource("/one.yml"), resource("/two.yml")];
    const disabled = { ...(await liveCluster()), disable: { integrations: ["openshift-resources"] } };
    const mishaps = [
      [1, { "resources/one.yml": "" }],
      [1, { "resources/one.yml": "{% if false %}a{% endif %}", "data/a.yml": namespace(ns, [template("/one.yml")]) }],
      [1, { "data/a.yml": "" }],
      [1, { "data/a.yml": "name: [" }],
      [1, { "data/a.yml": namespace(ns, entries, { $schema: "/openshift/namspace-1.yml" }) }],
      [1, { "data/a.yml": namespace(ns, entries, { $schema: "/other/thing-1.yml" }) }],
      [1, { "data/a.yml": namespace(ns, [], { openshiftResouces: entries }) }],
      [1, { "data/east.yml": "" }],
      [1, { "data/a.yml": namespace(ns, [resource("/one.yml")]), "data/heir.yml": "name: [" }],
      [0, { "data/a.yml": null, "data/east.yml": disabled }],
    ];
    for (const [status, files] of mishaps) {
      repo.git("read-tree", "-u", "--reset", good);
      repo.commit(files);
      expect((await live(repo, "apply")).status, JSON.stringify(files)).toBe(status);
      expect(await names(ns, "configmaps")).toEqual(["one", "two"]);
    }
  });

  test("anything, while Vault is down", async () => {
    const [ns, path] = [unique(), await putSecret({ key: "canary-value" })];
    const repo = await appliedRepo({
      "data/a.yml": namespace(ns, [vaultSecret(path, { name: "kept" }), vaultSecret(path, { name: "dropped" })]),
    });
    repo.commit({ "data/a.yml": namespace(ns, [vaultSecret(path, { name: "kept" })]) });
    const vault = await proxy(world.vault.address);
    vault.intercept = ({ url }) => (url.includes(path.slice("secret".length)) ? { status: 503, body: {} } : undefined);
    expect(messages(await json(repo, ["apply"], { ...liveEnv(), VAULT_ADDR: vault.url }))).toContain(
      "Vault answered 503",
    );
    expect(await names(ns, "secrets")).toEqual(["dropped", "kept"]);
    expect(changes(await live(repo, "apply"))).toEqual(["delete Secret/dropped"]);
  });

  test("an object that moves to another shard or integration, or whose cluster is renamed", async () => {
    const [a, b, path] = [unique("a"), unique("b"), await putSecret({ key: "canary-value" })];
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, stringData: { key: "other" } };
    const repo = await appliedRepo({
      "data/a.yml": namespace(a, [resource("/c.yml"), resource("/s.yml")]),
      "resources/c.yml": configMap("c", {}, { namespace: a }),
      "resources/s.yml": secret,
    });
    const uids = async () => [
      (await get(a, "configmaps", "c")).metadata.uid,
      (await get(a, "secrets", "s")).metadata.uid,
    ];
    const before = await uids();
    repo.commit({
      "data/a.yml": namespace(a, [vaultSecret(path, { name: "s" })]),
      "data/b.yml": namespace(b, [resource("/c.yml")], { clusterAdmin: true }),
    });
    expect(changes(await live(repo, "apply"))).toEqual([
      `create Namespace/${b}`,
      "update ConfigMap/c",
      "update Secret/s",
    ]);
    repo.commit({ "data/east.yml": await liveCluster({ name: "renamed" }) });
    expect(changes(await live(repo, "apply"))).toEqual(["update ConfigMap/c", "update Secret/s"]);
    expect(await uids()).toEqual(before);
    expect((await live(repo, "status")).shards).toEqual([]);
  });

  test("a controller's child that carries copied annotations, and orphans on a first run", async () => {
    const ns = unique();
    const repo = await oneShop(ns);
    const { annotations, uid } = (await get(ns, "configmaps", "one")).metadata;
    const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "one", uid }];
    await create(ns, "configmaps", configMap("child", {}, { annotations, ownerReferences }));
    expect(changes(await live(repo, "apply", "--all"))).toEqual([]);
    repo.git("update-ref", "-d", "refs/shardgate/ledger");
    repo.commit({ "data/a.yml": namespace(ns, [resource("/one.yml")]) });
    expect(resourcesShard(await live(repo, "apply")).notes).toEqual([
      expect.stringMatching(/^Orphans.*ConfigMap\/two/),
    ]);
    // From then on it is a deletion that no commit asks for, so it waits for an approval.
    expect(resourcesShard(await live(repo, "apply", "--all")).status).toBe("blocked");
    expect(await names(ns, "configmaps")).toEqual(["child", "one", "two"]);
  });

  test("what is forgotten: an object, or the shards of a dead cluster", async () => {
    const [ns, cluster] = [unique(), await proxy(world.kubernetes.server)];
    const repo = await oneShop(ns, { server: cluster.url });
    repo.commit({
      "data/a.yml": namespace(ns, [resource("/one.yml")]),
      "shardgate.yml": { forget: [{ shard: `east/${ns}`, object: "ConfigMap/two" }] },
    });
    expect(await live(repo, "apply")).toMatchObject({ status: 0, shards: [{ changes: [] }] });
    repo.commit({ "shardgate.yml": null });
    expect(await live(repo, "apply", "--all")).toMatchObject({ status: 0 });
    cluster.close();
    repo.branch("dead", { "data/a.yml": null, "data/east.yml": null });
    expect(messages(await planBranch(repo, "dead"))).toContain("Cannot reach cluster east");
    repo.branch("dead", { "shardgate.yml": { forget: [{ shard: "east/*" }] } });
    expect((await planBranch(repo, "dead")).status).toBe(0);
    repo.merge("dead");
    expect((await live(repo, "apply")).status).toBe(0);
    expect((await live(repo, "status")).shards).toEqual([]);
    expect(await names(ns, "configmaps")).toEqual(["one", "two"]);
  });

  test("an unreachable cluster fails its own shards with one message", async () => {
    const [dead, ns] = [await serve(() => "reset"), unique()];
    dead.close();
    const onWest = (i) => [`data/w${i}.yml`, namespace(`w${i}`, [], { cluster: { $ref: "/west.yml" } })];
    const repo = await appliedRepo({ "data/west.yml": await liveCluster({ name: "west", server: dead.url }) });
    repo.commit({ "data/a.yml": namespace(ns), ...Object.fromEntries(range(40).map(onWest)) });
    const { status, stdout } = await run(repo, ["apply"], liveEnv());
    expect(status).toBe(1);
    expect(stdout.match(/Cannot reach cluster west.*\n.*/g)).toEqual([expect.stringContaining("and 39 other shards")]);
    expect(await kube(`/api/v1/namespaces/${ns}`)).toBeDefined();
  });
});
