import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changes, json, messages, world } from "../support/cli.js";
import { configMap, deployment, directory, job, namespace, vaultSecret, yaml } from "../support/files.js";
import { FakeGitHub } from "../support/forges.js";
import { LEDGERS } from "../support/ledgers.js";
import { awsEnv, get, kube, liveCluster, liveEnv, names, pathOf, putSecret, unique } from "../support/live.js";
import { ROOT } from "../support/manual.js";
import { annotated, service } from "../support/namespaces.js";
import { Repo, scratch } from "../support/repo.js";

/** Every release, by its commit. What one stored must open whole in all that follow. */
const RELEASES = { "0.1.0": "2587e2b" };
const PIPELINE = ".github/workflows/shardgate.yml";

/** Runs `work` with the bundle that the commit holds in place of today's. */
async function asRelease(commit, work) {
  const [folder, current] = [scratch(), world.bundle];
  const archive = execFileSync("git", ["archive", commit, "dist"], { cwd: ROOT, maxBuffer: 2 ** 30 });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  world.bundle = join(folder, "dist");
  return work().finally(() => (world.bundle = current));
}

/** Each object as it is, but for shardgate's own marks and the server's count of writes. */
async function objectsIn(ns) {
  const lists = await Promise.all(
    ["configmaps", "secrets", "services", "deployments", "jobs"].map((plural) => kube(pathOf(ns, plural))),
  );
  return lists
    .flatMap(({ items }) => items)
    .map(({ metadata: { name, uid, labels, annotations = {} }, spec, data }) => {
      const others = Object.entries(annotations).filter(([key]) => !key.startsWith("shardgate.io/"));
      return { name, uid, labels, annotations: Object.fromEntries(others), spec, data };
    });
}

describe.skipIf(!world.kubernetes || !world.aws || !world.builders).each(Object.entries(RELEASES))(
  "what %s wrote",
  (_, commit) => {
    test.each(LEDGERS)("is taken up from the %s ledger, with the objects and the comment", async (type) => {
      const ns = unique();
      const secret = vaultSecret(await putSecret({ key: "value" }), {
        name: "db",
        version: 1,
        annotations: { "qontract.recycle": "true" },
      });
      const repo = Repo.create({
        [PIPELINE]: "# The old version.\n",
        "shardgate.yml": { ledger: { type, table: unique("ledger") } },
        "data/east.yml": await liveCluster(),
        "data/a.yml": namespace(ns, [directory("/a"), secret, { provider: "helm", path: "/chart" }]),
        "resources/a/web.yml": deployment("web", { envFrom: [{ secretRef: { name: "db" } }] }),
        "resources/a/service.yml": service("web"),
        "resources/a/old.yml": configMap("old"),
        "resources/a/edited.yml": configMap("edited"),
        "chart/Chart.yaml": { apiVersion: "v2", name: "app", version: "1.0.0" },
        "chart/templates/secret.yaml":
          "apiVersion: v1\nkind: Secret\nmetadata: {name: made}\nstringData: {password: {{ randAlphaNum 20 }} }\n",
        "chart/templates/hook.yaml": yaml(annotated(job("migrate"), { "helm.sh/hook": "pre-install,pre-upgrade" })),
      }).withOrigin();
      const env = { ...liveEnv(), ...awsEnv() };
      const forge = await FakeGitHub.create(repo, env);
      await asRelease(commit, async () => {
        if (type === "dynamodb") await json(repo, ["init"], env);
        expect(messages(await json(repo, ["apply"], env))).toBe("");
        repo.branch("open", { "resources/a/old.yml": null });
        await forge.propose("open");
      });
      const body = { data: { debug: "on" } };
      await kube(`${pathOf(ns, "configmaps", "edited")}?fieldManager=kubectl-edit`, { method: "PATCH", body });
      const [before, [comment]] = [await objectsIn(ns), forge.posted()];

      // The upgrade's plan shows the one field that would go. With no such plan merged, it stays.
      repo.branch("upgrade", { [PIPELINE]: "# The new version.\n" });
      const planned = await json(repo, ["plan", "--head", "upgrade"], env);
      expect([planned.shards.length, changes(planned)]).toEqual([3, ["update ConfigMap/edited"]]);
      const applied = await json(repo, ["apply"], env);
      expect([applied.ok, applied.shards.length, changes(applied)]).toEqual([true, 3, []]);
      expect(applied.output).toContain("ConfigMap/edited has fields that Git lacks");
      expect(await objectsIn(ns)).toEqual(before);
      expect((await get(ns, "deployments", "web")).metadata.annotations["shardgate.io/installation"]).toMatch(
        /^\w+-\w+$/,
      );

      await forge.propose("open");
      expect(forge.posted()).toHaveLength(1);
      expect(forge.posted()[0]).not.toBe(comment);
      repo.merge("open");
      expect(changes(await json(repo, ["apply"], env))).toEqual(["delete ConfigMap/old", "update ConfigMap/edited"]);
      expect(await names(ns, "configmaps")).toEqual(["edited"]);
    });
  },
);
