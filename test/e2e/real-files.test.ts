import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { expect, onTestFinished, test } from "vitest";
import { Services } from "../../scripts/services.mjs";
import { changes, errors, json, world } from "../support/cli.js";
import { directory, namespace } from "../support/files.js";
import { describeLive, kube, live, liveCluster, planBranch, unique } from "../support/live.js";
import { Repo } from "../support/repo.js";
import { realFiles } from "../support/shared.js";

const [prometheus, boutique, appInterface] = ["kube-prometheus", "online-boutique", "app-interface"].map(realFiles);

function manifestsBelow(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".yaml"));
  const documents = files.flatMap((file) => loadAll(readFileSync(join(folder, file), "utf8")));
  return documents.filter(Boolean).flatMap((document) => document.items ?? document);
}

/** The paths of the values that the stored object lacks. The server drops empty ones, and stores stringData as data. */
function missing(stored, written, path = "") {
  if (typeof written !== "object" || written === null) return !written || stored === written ? [] : [path];
  return Object.entries(written).flatMap(([key, value]) => missing(stored?.[key], value, `${path}.${key}`));
}

async function roundTrip(at, ns, source, count) {
  const repo = Repo.create({ "data/east.yml": await liveCluster(at) });
  repo.git("checkout", "--quiet", "-b", "add");
  const folder = join(repo.dir, "resources/all");
  cpSync(source, folder, { recursive: true, filter: (file) => !file.endsWith("setup/namespace.yaml") });
  repo.commit({ "data/a.yml": namespace(ns, [directory("/all")], { clusterAdmin: true }) });
  const manifests = manifestsBelow(folder);
  repo.git("checkout", "--quiet", "main");
  const plan = await planBranch(repo, "add");
  expect(errors(plan)).toEqual([]);
  expect(changes(plan).filter((change) => change.startsWith("create"))).toHaveLength(count);
  repo.merge("add");
  expect(errors(await live(repo, "apply"))).toEqual([]);
  for (const level of ["server", "read-only"]) {
    const again = await live(repo, "plan", "--all", "--check", level);
    expect([...errors(again), ...changes(again)]).toEqual([]);
  }
  expect(manifests).toHaveLength(count - 1);
  for (const { stringData = {}, ...manifest } of manifests) {
    const root = `${manifest.apiVersion === "v1" ? "/api" : "/apis"}/${manifest.apiVersion}`;
    const { name, namespaced } = (await kube(root, { at })).resources.find(({ kind }) => kind === manifest.kind);
    const place = namespaced ? `/namespaces/${manifest.metadata.namespace ?? ns}` : "";
    const stored = await kube(`${root}${place}/${name}/${manifest.metadata.name}`, { at });
    if (!namespaced) delete manifest.metadata.namespace;
    expect(missing(stored, manifest), `${name}/${manifest.metadata.name}`).toEqual([]);
    for (const [key, text] of Object.entries(stringData)) expect(atob(stored.data[key])).toBe(text);
  }
}

describeLive("other people's manifests plan, apply, and plan as empty", () => {
  test.skipIf(!boutique)("online-boutique", () => roundTrip(world.kubernetes, unique(), join(boutique, "release"), 36));

  // Its APIService has no backend, which would keep other tests' namespaces from being deleted.
  test.skipIf(!prometheus)("kube-prometheus", async () => {
    const services = new Services();
    onTestFinished(services.stop);
    await roundTrip(await services.kubernetes(world.tools), "monitoring", join(prometheus, "manifests"), 131);
  });
});

test.skipIf(!appInterface)("the public app-interface repository loads, and its namespaces plan offline", async () => {
  const repo = Repo.create();
  cpSync(appInterface, repo.dir, { recursive: true });
  const plan = await json(repo, ["plan", "--check", "offline"]);
  const shards = plan.shards.filter(({ integration }) => integration.startsWith("openshift-"));
  expect(plan.errors).toEqual([]);
  expect(shards.flatMap(({ errors }) => errors)).toEqual([]);
  expect(changes({ shards }).filter((change) => change.startsWith("create Namespace/")).length).toBeGreaterThan(1);
});
