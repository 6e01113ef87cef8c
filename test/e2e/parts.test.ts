import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changes, json, parsed, run, start, world } from "../support/cli.js";
import { cluster, configMap, deployment, namespace, resource } from "../support/files.js";
import { FakeGitHub } from "../support/forges.js";
import { isWrite, proxy } from "../support/http.js";
import { LEDGERS } from "../support/ledgers.js";
import { awsEnv, describeLive, get, liveCluster, liveEnv, unique } from "../support/live.js";
import { range } from "../support/random.js";
import { Repo, scratch } from "../support/repo.js";

const on = (where, name, entries) => namespace(name, entries, { cluster: { $ref: `/${where}.yml` } });

test("affected splits by whole clusters, evenly, into at least one part and at most 256", async () => {
  const sizes = [30, ...range(299).map(() => 1)];
  const repo = Repo.create(Object.fromEntries(sizes.map((_, i) => [`data/c${i}.yml`, cluster(`c${i}`)])));
  repo.branch(
    "work",
    Object.fromEntries(
      sizes.flatMap((size, i) => range(size).map((n) => [`data/c${i}/${n}.yml`, on(`c${i}`, `n${n}`)])),
    ),
  );
  const split = (head, ...flags) => run(repo, ["affected", "--head", head, ...flags]).then(({ stdout }) => stdout);
  const { parts } = JSON.parse(await split("work", "--parts", "3", "--json"));
  const plans = await Promise.all(
    parts.map((part) => json(repo, ["plan", "--head", "work", "--check", "offline", "--part", part])),
  );
  const clusters = plans.map(({ shards }) => new Set(shards.map(({ shard }) => shard.split("/")[0])));
  expect(clusters.reduce((sum, { size }) => sum + size, 0)).toBe(300);
  expect(plans.flatMap(({ shards }) => shards)).toHaveLength(329);
  expect(Math.max(...plans.map(({ shards }) => shards.length))).toBeLessThanOrEqual(329 / 3 + 15);
  expect(JSON.parse(await split("work", "--parts", "1000", "--format", "github")).part.length).toBeLessThanOrEqual(256);
  expect(JSON.parse(await split("main", "--parts", "3", "--format", "github"))).toEqual({ part: ["1/1:0-g"] });
  expect(await split("work", "--parts", "2", "--format", "gitlab")).toMatch(/shardgate-part-2:[^]*shardgate-gather:/);
});

/** Two clusters, which are two proxies before the one API server. */
async function twoClusters(settings = {}) {
  const [east, west, a, b] = [
    await proxy(world.kubernetes.server),
    await proxy(world.kubernetes.server),
    unique(),
    unique(),
  ];
  const repo = Repo.create({
    "shardgate.yml": settings,
    "data/east.yml": await liveCluster({ server: east.url }),
    "data/west.yml": await liveCluster({ name: "west", server: west.url }),
    "data/a.yml": on("east", a, [resource("/c.yml"), resource("/moving.yml")]),
    "data/b.yml": on("west", b, [resource("/c.yml")]),
    "resources/c.yml": configMap("c"),
    "resources/moving.yml": configMap("moving"),
  }).withOrigin();
  const env = { ...liveEnv(), ...awsEnv() };
  if (settings.ledger?.type === "dynamodb") await json(repo, ["init"], env);
  await json(repo, ["apply"], env);
  const move = {
    "data/a.yml": on("east", a, [resource("/c.yml")]),
    "data/b.yml": on("west", b, [resource("/c.yml"), resource("/moving.yml")]),
  };
  return { repo, east, west, a, b, env, move };
}

describeLive("the gathering job", () => {
  test("writes the one comment, and fails if a part failed, was cancelled or was lost", async () => {
    const { repo, move, b } = await twoClusters();
    const [forge, folder] = [await FakeGitHub.create(repo, liveEnv()), scratch()];
    const job = (flags) => forge.propose("work", { flags });
    const runParts = async (parts) => {
      for (const [i, part] of parts.entries())
        cpSync((await job({ part })).folder, join(folder, String(i)), { recursive: true });
    };
    const gather = async () => [(await job({ gather: folder })).status, ...forge.posted()];
    repo.branch("work", move);
    const parts = JSON.parse((await job({ parts: 4 })).outputs.parts);
    await runParts(parts);
    expect([parts.length, forge.posted()]).toEqual([2, []]);
    expect(await gather()).toEqual([0, expect.stringContaining("Plan: 1 to create, 1 to delete")]);

    const file = join(folder, "1", "part-2.json");
    writeFileSync(file, readFileSync(file).subarray(0, 100));
    expect(await gather()).toEqual([1, expect.stringContaining("these left no result: 2")]);
    rmSync(file);
    expect((await gather())[0]).toBe(1);

    repo.branch("work", {
      "data/b.yml": on("west", b, [resource("/bad.yml")]),
      "resources/bad.yml": deployment("bad", {}, { replicas: -1 }),
    });
    expect(await gather()).toEqual([1, expect.stringContaining("No part left a result")]);
    await runParts(parts);
    expect(await gather()).toEqual([1, expect.stringContaining("spec.replicas")]);
  });

  test("adds the result of an apply to the comment, from a clone that has only the merge", async () => {
    const { repo } = await twoClusters();
    const [forge, folder] = [await FakeGitHub.create(repo, liveEnv()), scratch()];
    await forge.propose(repo.branch("work", { "resources/c.yml": configMap("c", { key: "new" }) }));
    const merged = forge.merge("work");
    const job = (flags) => forge.push(merged, flags);
    for (const [i, part] of JSON.parse((await job({ parts: 2 })).outputs.parts)
      .reverse()
      .entries())
      cpSync((await job({ part })).folder, join(folder, String(i)), { recursive: true });
    await job({ gather: folder });
    expect(forge.posted()).toEqual([expect.stringContaining("Applied: 2 updated")]);
  });
});

describe.skipIf(!world.kubernetes || !world.aws).each(LEDGERS)("parts of an apply, on the %s ledger", (type) => {
  test("run side by side, and deletions come after all of them", async () => {
    const { repo, east, a, b, env, move } = await twoClusters({ ledger: { type, table: unique("ledger") } });
    const head = repo.commit({ ...move, "resources/c.yml": configMap("c", { key: "new" }) });
    const { parts } = await json(repo, ["affected", "--base", "HEAD~", "--parts", "2"]);
    const folder = scratch();
    const apply = async (...flags) => parsed(await start(repo.checkout(head), ["apply", "--json", ...flags], env).done);
    east.requests.length = 0;
    const results = await Promise.all(parts.map((part) => apply("--part", part, "--output-dir", folder)));
    expect(results.flatMap((result) => changes(result)).sort()).toEqual([
      "create ConfigMap/moving",
      "update ConfigMap/c",
      "update ConfigMap/c",
    ]);
    expect(east.requests.filter(isWrite)).toHaveLength(1);
    expect(changes(await apply("--gather", folder), `east/${a}`)).toEqual([
      "delete ConfigMap/moving",
      "update ConfigMap/c",
    ]);
    expect([await get(a, "configmaps", "moving"), await get(b, "configmaps", "moving")]).toEqual([
      undefined,
      expect.anything(),
    ]);
    expect((await json(repo, ["status"], env)).shards).toEqual([]);
  });
});
