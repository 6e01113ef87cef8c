import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { json, messages, world } from "../support/cli.js";
import { configMap, namespace, resource, vaultSecret } from "../support/files.js";
import { proxy } from "../support/http.js";
import { describeLive, liveCluster, liveEnv, putSecret, unique, vault } from "../support/live.js";
import { range } from "../support/random.js";
import { Repo } from "../support/repo.js";

/** Not HTTP, so the request fails with neither an answer nor a reset. */
const GARBLED = { status: 200, headers: { "content-length": "many" } };
const BROKEN = { status: 500 };

/** Four namespaces behind proxies. Each has a ConfigMap, a secret of its own, and one that they all read. */
async function site(concurrency) {
  const [cluster, store] = [await proxy(world.kubernetes.server), await proxy(world.vault.address)];
  const [names, common] = [range(4).map((i) => unique(`n${i}`)), await putSecret({ key: "common-value" })];
  const files = { "shardgate.yml": { concurrency }, "resources/map.yml": configMap("app") };
  for (const name of names) {
    const secrets = [await putSecret({ key: "own-value" }, `secret/${name}`), common];
    const entries = secrets.map((path) => vaultSecret(path, { version: 1 }));
    files[`data/${name}.yml`] = namespace(name, [resource("/map.yml"), ...entries]);
  }
  const repo = Repo.create({ ...files, "data/east.yml": await liveCluster({ server: cluster.url }) });
  const run = async (args, env = {}) => {
    for (const { requests } of [cluster, store]) requests.length = 0;
    const report = await json(repo, args, { ...liveEnv(), VAULT_ADDR: store.url, ...env });
    const failed = report.shards.filter(({ status }) => status !== "ok");
    return { ...report, failed: failed.map(({ integration, shard }) => `${integration} ${shard}`) };
  };
  return { cluster, store, names, common: common.replace("secret/", ""), run };
}

/** Fails the first request that matches, late enough for other shards to wait for it. */
function failOnce(service, matches, reply) {
  service.intercept = async ({ url }) => {
    if (!matches(url)) return undefined;
    service.intercept = undefined;
    return sleep(200, reply);
  };
}
const count = ({ requests }, part) => requests.filter(({ url }) => url.includes(part)).length;

describeLive("a failed request", () => {
  test("fails its own shard, whatever the probe is answered", async () => {
    const { cluster, store, names, run } = await site(1);
    const garble = (part, probe) => (request) =>
      request.url.includes(part) ? GARBLED : request.url === probe ? { status: 403 } : undefined;
    cluster.intercept = garble(`/namespaces/${names[0]}/configmaps`, "/version");
    store.intercept = garble(`/data/${names[1]}`, "/v1/sys/health");
    const { failed } = await run(["apply"]);
    expect(failed).toEqual([`openshift-resources east/${names[0]}`, `openshift-vault-secrets east/${names[1]}`]);
    cluster.intercept = store.intercept = undefined;
    expect((await run(["apply"])).status).toBe(0);
  });

  test("that many shards wait for fails only the one that made it, unless it is a refusal", async () => {
    const { cluster, store, common, run } = await site(8);
    expect((await run(["apply"])).status).toBe(0);
    const cases = [
      ["discovery", cluster, (url) => url === "/api/v1", GARBLED],
      ["discovery", cluster, (url) => url === "/api/v1", BROKEN],
      ["the cluster's token", store, (url) => url.includes("/data/"), GARBLED],
      ["a secret", store, (url) => url.includes(`/data/${common}`), BROKEN],
    ];
    for (const [what, service, matches, reply] of cases) {
      failOnce(service, matches, reply);
      expect((await run(["drift"])).failed, what).toHaveLength(1);
    }

    const mount = unique("approle");
    await vault(`sys/auth/${mount}`, { type: "approle" });
    await vault(`sys/policies/acl/${mount}`, { policy: 'path "secret/*" { capabilities = ["read"] }' });
    const role = { role_id: mount, bind_secret_id: false, token_bound_cidrs: "127.0.0.1/32", token_policies: mount };
    await vault(`auth/${mount}/role/ci`, role);
    failOnce(store, (url) => url.endsWith("/login"), BROKEN);
    const login = await run(["drift"], { VAULT_TOKEN: "", VAULT_ROLE_ID: mount, VAULT_AUTH_PATH: mount });
    expect(login.failed.length).toBeLessThanOrEqual(1);
    expect(count(store, "/login")).toBe(2);

    failOnce(store, (url) => url.includes(`/data/${common}`), { status: 403 });
    expect((await run(["drift"])).failed).toHaveLength(4);
    expect(count(store, `/data/${common}`)).toBe(1);
  });

  test("marks a service as unreachable when the probe fails too", async () => {
    const { cluster, store, run } = await site(2);
    for (const [service, name] of [
      [cluster, "cluster east"],
      [store, "Vault"],
    ]) {
      service.intercept = () => GARBLED;
      const report = await run(["drift"]);
      expect(report.failed).toHaveLength(report.shards.length);
      expect([...new Set(messages(report).split("\n"))]).toEqual([expect.stringContaining(`Cannot reach ${name}`)]);
      expect(service.requests.length).toBeLessThanOrEqual(4);
    }
  });
});
