import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import https from "node:https";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { world } from "./cli.js";
import { create, get, kube, pathOf, unique } from "./live.js";
import { scratch } from "./repo.js";
import { tofuEnv } from "./tofu.js";

export const encoded = (data) =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, btoa(String(value))]));
export const decoded = (secret) =>
  Object.fromEntries(Object.entries(secret?.data ?? {}).map(([key, value]) => [key, atob(value)]));

/** An image that holds a module's folder, with the example's entry point. */
export function moduleImage(folder) {
  const tools = tofuEnv();
  return ({ root, env }) => {
    const cwd = join(root, "module");
    cpSync(folder, cwd, { recursive: true });
    const options = { cwd, env: { ...tools, ...env, ROOT: root, HOME: root, AWS_EC2_METADATA_DISABLED: "true" } };
    return new Promise((done) =>
      execFile("sh", [resolve("examples/modules/run.sh")], options, (error, stdout, stderr) =>
        done({ ok: !error, log: stdout + stderr }),
      ),
    );
  };
}

/** What qontract-reconcile's outputs image does. */
export async function outputsImage({ root, env, input: { provision } }) {
  const file = join(root, "work/output.json");
  if (env.DRY_RUN !== "False" || env.ACTION !== "Apply" || !existsSync(file)) return { ok: true, log: "" };
  const key = [provision.provision_provider, provision.provisioner, provision.provider, provision.identifier].join("-");
  const name = `external-resources-output-${createHash("shake128", { outputLength: 16 }).update(key).digest("hex")}`;
  const outputs = Object.entries(JSON.parse(readFileSync(file, "utf8"))).map(([name, { value }]) => [name, value]);
  const body = { metadata: { name }, data: encoded(Object.fromEntries(outputs)) };
  if (!(await kube(pathOf(env.NAMESPACE, "secrets", name), { method: "PUT", body })))
    await create(env.NAMESPACE, "secrets", body);
  return { ok: true, log: "" };
}

/**
 * Stands in for a kubelet, for the pods of one namespace. `images` has a function for each repository, which gets
 * `{ root, env, input }`, with the volumes mounted below `root`, and returns `{ ok, log }`.
 */
export class Kubelet {
  /** Of each container named `job`: `{ pod, image, env, input }`. */
  runs = [];
  /** While set, no pod starts. */
  isPaused = false;
  #node = unique("node");
  #folder = scratch();
  #logs = new Map();
  #started = new Map();
  #isStopped = false;

  constructor(
    readonly namespace,
    readonly images,
  ) {}

  async start() {
    const { ca } = world.kubernetes;
    const tls = { cert: readFileSync(ca), key: readFileSync(ca.replace(/crt$/, "key")) };
    const server = https.createServer(tls, (request, response) =>
      response.end(this.#logs.get(request.url.split("?")[0]) ?? ""),
    );
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    const status = {
      addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
      daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
    };
    await kube("/api/v1/nodes", { method: "POST", body: { metadata: { name: this.#node }, status } });
    const watching = this.#watch();
    onTestFinished(async () => {
      this.#isStopped = true;
      await watching;
      await Promise.all(this.#started.values());
      server.close().closeAllConnections();
    });
    return this;
  }

  async #watch() {
    for (; !this.#isStopped; await sleep(150)) {
      for (const pod of this.isPaused ? [] : (await kube(pathOf(this.namespace, "pods"))).items) {
        if (this.#started.has(pod.metadata.uid) || pod.metadata.deletionTimestamp) continue;
        const names = pod.spec.volumes.flatMap(({ secret }) => secret?.secretName ?? []);
        const secrets = await Promise.all(names.map((name) => get(this.namespace, "secrets", name)));
        if (secrets.every(Boolean)) this.#started.set(pod.metadata.uid, this.#run(pod, secrets));
      }
    }
  }

  async #run({ metadata: { name }, spec }, secrets) {
    const path = pathOf(this.namespace, "pods", name);
    await kube(`${path}/binding`, {
      method: "POST",
      body: { metadata: { name }, target: { kind: "Node", name: this.#node } },
    });
    const volumes = join(this.#folder, name);
    for (const volume of spec.volumes) {
      mkdirSync(join(volumes, volume.name), { recursive: true });
      const secret = secrets.find(({ metadata }) => metadata.name === volume.secret?.secretName);
      for (const [key, value] of Object.entries(decoded(secret))) writeFileSync(join(volumes, volume.name, key), value);
    }
    const status = { phase: "Succeeded", initContainerStatuses: [], containerStatuses: [] };
    for (const container of [...(spec.initContainers ?? []), ...spec.containers]) {
      const { name: containerName, image } = container;
      const program = this.images[image.replace(/:[^/]*$/, "")];
      let state = { waiting: { reason: "PodInitializing" } };
      if (status.phase === "Succeeded" && (!program || image.endsWith(":missing"))) {
        [status.phase, state] = ["Pending", { waiting: { reason: "ImagePullBackOff" } }];
      } else if (status.phase === "Succeeded") {
        const surroundings = await this.#prepare(container, volumes);
        if (containerName === "job") this.runs.push({ pod: spec, image, ...surroundings });
        const { ok, log } = await program(surroundings);
        this.#logs.set(`/containerLogs/${this.namespace}/${name}/${containerName}`, log);
        [status.phase, state] = [ok ? "Succeeded" : "Failed", { terminated: { exitCode: ok ? 0 : 1 } }];
      }
      const statuses = spec.containers.includes(container) ? status.containerStatuses : status.initContainerStatuses;
      statuses.push({ name: containerName, image, imageID: "", ready: false, restartCount: 0, state });
    }
    await kube(`${path}/status`, { method: "PATCH", body: { status } });
  }

  async #prepare(container, volumes) {
    const root = `${volumes}-${container.name}`;
    for (const { name, mountPath, subPath = "" } of container.volumeMounts) {
      if (!existsSync(join(volumes, name))) continue;
      mkdirSync(dirname(join(root, mountPath)), { recursive: true });
      symlinkSync(join(volumes, name, subPath), join(root, mountPath));
    }
    const env = {};
    for (const { secretRef } of container.envFrom ?? [])
      Object.assign(env, decoded(await get(this.namespace, "secrets", secretRef.name)));
    for (const { name, value, valueFrom } of container.env) {
      env[name] = valueFrom?.fieldRef.fieldPath === "metadata.namespace" ? this.namespace : value;
    }
    return { root, env, input: JSON.parse(readFileSync(join(root, "inputs/input.json"), "utf8")) };
  }
}
