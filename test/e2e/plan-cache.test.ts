import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changes, resourcesShard, run, world } from "../support/cli.js";
import { configMap, deployment, namespace, resource } from "../support/files.js";
import { proxy } from "../support/http.js";
import { appliedRepo, describeLive, live, liveEnv, patch, planBranch, unique } from "../support/live.js";
import { scratch } from "../support/repo.js";

async function twoShards() {
  const [a, b, cluster, cache] = [unique(), unique(), await proxy(world.kubernetes.server), scratch()];
  const repo = await appliedRepo(
    {
      "data/a.yml": namespace(a, [resource("/a.yml"), resource("/other.yml")]),
      "data/b.yml": namespace(b, [resource("/b.yml")]),
      "resources/a.yml": configMap("c", { key: "1", other: "1" }),
      "resources/other.yml": configMap("other"),
      "resources/b.yml": deployment("web"),
    },
    { server: cluster.url },
  );
  /** The namespaces that a plan asks the cluster about. */
  const replanned = async () => {
    cluster.requests.length = 0;
    await planBranch(repo, "work", "--cache-dir", cache);
    return [a, b].filter((ns) => cluster.requests.some(({ url }) => url.includes(ns)));
  };
  return { a, b, repo, cache, replanned };
}

describeLive("the plan cache", () => {
  test("replans only what changed since the last push, what failed, what was applied meanwhile, and what is old", async () => {
    const { a, b, repo, cache, replanned } = await twoShards();
    repo.branch("work", { "resources/a.yml": configMap("c", { key: "2" }) });
    expect(await replanned()).toEqual([a]);
    repo.branch("work", { "resources/b.yml": deployment("web", {}, { replicas: -1 }) });
    expect([await replanned(), await replanned()]).toEqual([[b], [b]]);
    repo.branch("work", { "resources/b.yml": deployment("web") });
    const { stdout } = await run(repo, ["plan", "--head", "work", "--cache-dir", cache, "--markdown"], liveEnv());
    expect(stdout).toMatch(/reused, [\d.]+ s old[^]*\+ data.key: '2'/);

    repo.commit({ "README.md": "A later commit" });
    await live(repo, "apply", "--all");
    expect([await replanned(), await replanned()]).toEqual([[a], []]);
    for (const file of readdirSync(cache).map((name) => join(cache, name)))
      writeFileSync(
        file,
        JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), plannedAt: Date.now() - 3_601_000 }),
      );
    expect(await replanned()).toEqual([a]);
  });
});

describeLive("a plan", () => {
  test("keeps earlier drift apart from its own changes", async () => {
    const { a, repo } = await twoShards();
    await patch(a, "configmaps", "c", { data: { other: "by hand" } });
    await patch(a, "configmaps", "other", { data: { key: "by hand" } });
    repo.branch("work", { "resources/a.yml": configMap("c", { key: "2", other: "1" }) });
    expect(resourcesShard(await planBranch(repo, "work")).changes).toMatchObject([
      {
        name: "c",
        drift: false,
        diff: "- data.key: '1'\n+ data.key: '2'",
        driftDiff: expect.stringContaining("- data.other: (hidden)"),
      },
      { name: "other", drift: true },
    ]);
  });

  test("covers every shard when only the pinned version of shardgate changes, and so does the apply", async () => {
    const { a, repo } = await twoShards();
    // What an earlier version might have rendered, and its mark in the ledger.
    await patch(a, "configmaps", "other", { data: { key: "rendered otherwise" } });
    const ref = "refs/shardgate/ledger";
    repo.write({
      "ledger.json": repo.git("show", `${ref}:ledger.json`).replace(/"renderer":"[^"]*"/, '"renderer":"0.0.1"'),
    });
    repo.git("read-tree", "--empty");
    repo.git("add", "ledger.json");
    repo.git("update-ref", ref, repo.git("commit-tree", "-m", "Earlier", repo.git("write-tree")));
    repo.git("reset", "--quiet");
    repo.write({ "ledger.json": null });
    repo.branch("work", { ".github/workflows/shardgate.yml": "# A newer pin" });
    const plan = await planBranch(repo, "work");
    expect([plan.shards.length, changes(plan), plan.notes]).toEqual([
      4,
      ["update ConfigMap/other"],
      [expect.stringContaining("0.0.1")],
    ]);
    repo.merge("work");
    expect(changes(await live(repo, "apply"))).toEqual(["update ConfigMap/other"]);
  });
});
