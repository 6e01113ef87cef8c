import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changes, json, world } from "../support/cli.js";
import { cluster, configMap, namespace, resource } from "../support/files.js";
import { send, serve } from "../support/http.js";
import { describeLive, get, unique } from "../support/live.js";
import { privateTls } from "../support/private-network.js";
import { Repo, scratch } from "../support/repo.js";

/** GitLab's agent server: the token `ci:AGENT:JOB` chooses the cluster. Here each keeps `ns` as `ns-AGENT`. */
async function agentServer(ns) {
  const { url } = await serve(async (request) => {
    const own = `${ns}-${request.headers.authorization.split(":")[1]}`;
    const { status, body } = await send(
      world.kubernetes.server + request.url.replace("/k8s-proxy", "").replace(ns, own),
      {
        method: request.method,
        headers: { ...request.headers, authorization: `Bearer ${world.kubernetes.token}` },
        body: String(request.body).replaceAll(ns, own),
      },
    );
    return { status, body: JSON.parse(String(body).replaceAll(own, ns)) };
  }, privateTls());
  const [server, agents, KUBECONFIG] = [`${url}/k8s-proxy/`, ["a", "b"], join(scratch(), "config")];
  const config = {
    clusters: [{ name: "gitlab", cluster: { server, "certificate-authority": world.kubernetes.ca } }],
    users: agents.map((name) => ({ name, user: { token: `ci:${name}:job` } })),
    contexts: agents.map((name) => ({ name: `acme/fleet:${name}`, context: { cluster: "gitlab", user: name } })),
  };
  writeFileSync(KUBECONFIG, JSON.stringify(config));
  return { server, env: { KUBECONFIG } };
}

describeLive("clusters behind GitLab's agent", () => {
  test("are told apart by their contexts, so that one can lose an object and be renamed", async () => {
    const ns = unique();
    const { server, env } = await agentServer(ns);
    const settings = (east) => ({
      clusters: { [east]: { context: "acme/fleet:a" }, west: { context: "acme/fleet:b" } },
    });
    const holding = (name, ...files) => namespace(ns, files.map(resource), { cluster: { $ref: `/${name}.yml` } });
    const repo = Repo.create({
      "shardgate.yml": settings("east"),
      "data/east.yml": cluster("east", { serverUrl: server }),
      "data/west.yml": cluster("west", { serverUrl: server }),
      "data/a.yml": holding("east", "/one.yml", "/two.yml"),
      "data/b.yml": holding("west", "/one.yml", "/two.yml"),
      "resources/one.yml": configMap("one"),
      "resources/two.yml": configMap("two"),
    });
    expect((await json(repo, ["apply"], env)).ok).toBe(true);
    repo.branch("moved", {
      "shardgate.yml": { clusters: { ...settings("east").clusters, east: { context: "acme/fleet:c" } } },
    });
    expect((await json(repo, ["affected", "--head", "moved"])).affected.map(({ shard }) => shard)).toEqual([
      `east/${ns}`,
      `east/${ns}`,
    ]);

    repo.commit({
      "shardgate.yml": settings("north"),
      "data/east.yml": cluster("north", { serverUrl: server }),
      "data/b.yml": holding("west", "/one.yml"),
    });
    const applied = await json(repo, ["apply"], env);
    expect(changes(applied)).toEqual(["delete ConfigMap/two", "update ConfigMap/one", "update ConfigMap/two"]);
    const found = await Promise.all(["a", "b"].map((agent) => get(`${ns}-${agent}`, "configmaps", "two")));
    expect(found.map(Boolean)).toEqual([true, false]);
  });
});
