import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { directory, namespace, yaml } from "./files.js";
import { kube, live, liveCluster, pathOf, planBranch, unique } from "./live.js";
import { Repo } from "./repo.js";

export const object = (apiVersion, kind, name, rest = {}) => ({ apiVersion, kind, metadata: { name }, ...rest });
export const annotated = (body, annotations) => ({ ...body, metadata: { ...body.metadata, annotations } });
export const service = (name, spec = {}) =>
  object("v1", "Service", name, { spec: { ports: [{ name: "http", port: 80 }], ...spec } });

/**
 * A repository with a namespace for each key of `objects`, which lists its manifests. `ns` has their real names.
 * `propose` and `merge` take new lists for some of them.
 */
export async function namespaces(objects, settings = () => ({}), options = {}) {
  const ns = Object.fromEntries(Object.keys(objects).map((key) => [key, unique(key.toLowerCase())]));
  const filesOf = (lists) =>
    Object.fromEntries(
      Object.entries(lists).flatMap(([key, list]) => [
        [`data/${key}.yml`, namespace(ns[key], [directory(`/${key}`)], { clusterAdmin: true })],
        [`resources/${key}/all.yml`, list.map((body) => `---\n${yaml(body)}`).join("")],
      ]),
    );
  const repo = Repo.create({
    "data/east.yml": await liveCluster(options),
    "shardgate.yml": settings(ns),
    ...filesOf(objects),
  });
  const apply = (...flags) => live(repo, "apply", ...flags);
  return {
    ns,
    repo,
    apply,
    filesOf,
    drift: (...flags) => live(repo, "drift", ...flags),
    propose(lists, ...flags) {
      const branch = unique("work");
      repo.branch(branch, filesOf(lists));
      return planBranch(repo, branch, ...flags);
    },
    merge: (lists, ...flags) => repo.commit(filesOf(lists)) && apply(...flags),
    shard: (report, key) =>
      report.shards.find(
        ({ integration, shard }) => integration === "openshift-resources" && shard === `east/${ns[key]}`,
      ),
  };
}

/** Plays a controller until the test ends. */
export function controller(tick) {
  let isRunning = true;
  const loop = (async () => {
    for (; isRunning; await sleep(100)) await tick();
  })();
  onTestFinished(() => {
    isRunning = false;
    return loop;
  });
}

/** Installs a definition, and waits until each of its versions is served. */
export async function define(body) {
  const path = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${body.metadata.name}?fieldManager=test&force=true`;
  await kube(path, { method: "PATCH", body, type: "application/apply-patch+yaml" });
  for (const { name } of body.spec.versions) while (!(await kube(`/apis/${body.spec.group}/${name}`))) await sleep(50);
}

/** Plays the controller that reports each Deployment of these namespaces as rolled out. */
export function rollOut(...names) {
  controller(async () => {
    const lists = await Promise.all(names.map((name) => kube(pathOf(name, "deployments"))));
    for (const { metadata, spec, status } of lists.flatMap(({ items }) => items)) {
      if (status.observedGeneration === metadata.generation) continue;
      const counts = ["replicas", "updatedReplicas", "readyReplicas", "availableReplicas"].map((key) => [
        key,
        spec.replicas,
      ]);
      const body = { status: { observedGeneration: metadata.generation, ...Object.fromEntries(counts) } };
      await kube(`${pathOf(metadata.namespace, "deployments", metadata.name)}/status`, { method: "PATCH", body });
    }
  });
}
