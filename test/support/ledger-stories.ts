import { expect, test, vi } from "vitest";
import { changes, messages, parsed } from "./cli.js";
import { configMap, deployment, namespace, resource } from "./files.js";
import { isWrite } from "./http.js";
import { fleetOfTwo, stall } from "./ledgers.js";
import { get, liveCluster, unique } from "./live.js";

export const value = async (ns) => (await get(ns, "configmaps", "c")).data.key;
export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

export async function cancelAtWrite(type, signal) {
  const { a, b, set, job, cluster } = await fleetOfTwo(type);
  const gate = stall(cluster, (request) => isWrite(request) && request.url.includes(a));
  const head = set({ a: "new", b: "new" });
  const cancelled = job(head, "apply");
  await gate.reached;
  await until(async () => expect(await value(b)).toBe("new"));
  cancelled.child.kill(signal);
  expect(messages(parsed(await cancelled.done))).toContain("cancelled");
  gate.drop();
  expect(parsed(await job(head, "status").done)).toMatchObject({
    leases: [],
    shards: [{ shard: `east/${a}`, state: "interrupted" }],
  });
}

/** Cases that turn on the engine more than on the store. The quick suite runs them on Git, the slow one on DynamoDB. */
export function testWhatTheEngineDecides(type) {
  test("a half-applied change heals when it is reverted", async () => {
    const { a, set, apply, cluster, repo } = await fleetOfTwo(type);
    cluster.intercept = (request) =>
      isWrite(request) && request.url.includes("deployments") ? { status: 500 } : undefined;
    const entries = [resource("/a.yml"), resource("/extra.yml"), resource("/web.yml")];
    repo.write({
      "data/a.yml": namespace(a, entries),
      "resources/extra.yml": configMap("extra"),
      "resources/web.yml": deployment("web"),
    });
    expect((await apply(set({ a: "half" }))).status).toBe(1);
    repo.git("revert", "--no-edit", "HEAD");
    repo.push();
    expect(changes(await apply(repo.git("rev-parse", "HEAD")))).toEqual([
      "delete ConfigMap/extra",
      "update ConfigMap/c",
    ]);
  });

  test("a restart that is owed outlives the run that changed the ConfigMap", async () => {
    const { a, apply, cluster, repo } = await fleetOfTwo(type);
    const recycled = (key) => ({
      "resources/a.yml": configMap("c", { key }, { annotations: { "qontract.recycle": "true" } }),
    });
    const web = deployment("web", { envFrom: [{ configMapRef: { name: "c" } }] });
    await apply(
      repo.commit({
        ...recycled("1"),
        "resources/web.yml": web,
        "data/a.yml": namespace(a, [resource("/a.yml"), resource("/web.yml")]),
      }),
    );
    cluster.intercept = (request) =>
      isWrite(request) && request.url.includes("deployments") ? { status: 500 } : undefined;
    const head = repo.commit(recycled("2"));
    expect((await apply(head)).status).toBe(1);
    cluster.intercept = undefined;
    expect(changes(await apply(head))).toEqual(["update Deployment/web"]);
    expect((await get(a, "deployments", "web")).spec.template.metadata.annotations).toHaveProperty([
      "kubectl.kubernetes.io/restartedAt",
    ]);
    expect(changes(await apply(head))).toEqual([]);
  });

  test("what a filter leaves out stays due", async () => {
    const { a, b, set, apply } = await fleetOfTwo(type);
    const head = set({ a: "new", b: "new" });
    expect((await apply(head, "--namespace", a)).shards).toMatchObject([
      { shard: `east/${a}`, because: ["resources/a.yml"] },
    ]);
    expect(await value(b)).toBe("first");
    expect((await apply(set({}))).shards).toMatchObject([{ shard: `east/${b}`, changes: [{ drift: false }] }]);
  });

  test("a cluster is written while another's plan hangs, and that one is due meanwhile", async () => {
    const [{ b, set, job, cluster, repo }, far] = [await fleetOfTwo(type), unique()];
    const gate = stall(cluster, ({ url }) => url.includes(`${b}/configmaps`));
    repo.write({
      "data/west.yml": await liveCluster({ name: "west" }),
      "data/far.yml": namespace(far, [resource("/far.yml")], { cluster: { $ref: "/west.yml" } }),
    });
    const head = set({ far: "new", b: "new" });
    const running = job(head, "apply");
    await until(async () => expect(await value(far)).toBe("new"));
    const due = async () => parsed(await job(head, "status").done).shards.map(({ shard }) => shard);
    expect(await due()).toContain(`east/${b}`);
    gate.open();
    expect(changes(parsed(await running.done), `east/${b}`)).toEqual(["update ConfigMap/c"]);
    expect([await value(b), await due()]).toEqual(["new", []]);
  });

  test("SIGINT records what is finished and releases the lease", () => cancelAtWrite(type, "SIGINT"));
}
