// One chart in two namespaces: the real Helm looks after one, and shardgate after the other.
import { X509Certificate } from "node:crypto";
import https from "node:https";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { changes, messages, resourcesShard, world } from "./cli.js";
import { APPROVE_ALL, chartFiles, contentOf, documents, realTools } from "./deployers.js";
import { namespace } from "./files.js";
import { kube, live, liveCluster, pathOf, unique } from "./live.js";
import { Repo } from "./repo.js";

const KINDS = {
  ServiceAccount: (ns) => pathOf(ns, "serviceaccounts"),
  Secret: (ns) => pathOf(ns, "secrets"),
  ConfigMap: (ns) => pathOf(ns, "configmaps"),
  Role: (ns) => `/apis/rbac.authorization.k8s.io/v1/namespaces/${ns}/roles`,
  Service: (ns) => pathOf(ns, "services"),
  Pod: (ns) => pathOf(ns, "pods"),
  Deployment: (ns) => pathOf(ns, "deployments"),
  Job: (ns) => pathOf(ns, "jobs"),
  MutatingWebhookConfiguration: () => "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations",
};

const container = (name) => ({ restartPolicy: "Never", containers: [{ name: "main", image: `${name}:1` }] });
const object = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name }, ...rest });

/** Small objects of a chart. A Pod or a Job fails if its name starts with "fail". */
export const small = {
  ServiceAccount: (name, value) => object("v1", "ServiceAccount", name, { imagePullSecrets: [{ name: value }] }),
  Secret: (name, value) => object("v1", "Secret", name, { data: { value: btoa(value) } }),
  ConfigMap: (name, value) => object("v1", "ConfigMap", name, { data: { value } }),
  Role: (name, value) =>
    object("rbac.authorization.k8s.io/v1", "Role", name, {
      rules: [{ apiGroups: [""], resources: ["configmaps"], verbs: ["get"], resourceNames: [value] }],
    }),
  Service: (name, value) => object("v1", "Service", name, { spec: { selector: { value }, ports: [{ port: 80 }] } }),
  Pod: (name) => object("v1", "Pod", name, { spec: { ...container(name), automountServiceAccountToken: false } }),
  Job: (name) => object("batch/v1", "Job", name, { spec: { backoffLimit: 0, template: { spec: container(name) } } }),
};

export function hook(body, events, weight = undefined, policy = undefined) {
  const annotations = {
    "helm.sh/hook": events,
    "helm.sh/hook-weight": weight?.toString(),
    "helm.sh/hook-delete-policy": policy,
  };
  return { ...body, metadata: { ...body.metadata, annotations } };
}

/** What two right runs differ in. A chart's made-up passwords start with "pw-". */
function masked(key, value) {
  if (typeof value !== "string") return value;
  if (key.startsWith("checksum/") || key.endsWith("controller-uid")) return "(made up)";
  const text = /^[\w+/]{24,}={0,2}$/.test(value) ? Buffer.from(value, "base64").toString() : value;
  if (text.includes("PRIVATE KEY")) return "(a key)";
  if (!text.includes("BEGIN CERTIFICATE"))
    return text.replace(/pw-\w{20}/, "(a password)").replace(/^127\.1\.[\d.]+$/, "(an address)");
  const { subject, issuer, subjectAltName } = new X509Certificate(text);
  return `(${subject} for ${subjectAltName}, by ${issuer})`;
}

const endOf = ({ status }) =>
  status?.conditions?.find(({ type }) => ["Complete", "Failed"].includes(type))?.type ??
  { Succeeded: "Complete", Failed: "Failed" }[status?.phase];

/** Watches a namespace, and stands in for its kubelet. The server's revisions put the writes in order. */
class Witness {
  /** By `Kind/name`. */
  objects = new Map();
  #writes = [];
  #pods = [];

  constructor(readonly namespace) {}

  #urlOf(kind) {
    const path = KINDS[kind](this.namespace);
    return `${path}?${path.includes("/namespaces/") ? "" : `fieldSelector=metadata.name=${this.namespace}`}`;
  }

  async start() {
    await kube("/api/v1/namespaces", { method: "POST", body: { metadata: { name: this.namespace } } });
    await expect
      .poll(() => kube(pathOf(this.namespace, "serviceaccounts", "default")), { timeout: 60_000 })
      .toBeDefined();
    const options = { headers: { authorization: `Bearer ${world.kubernetes.token}` }, rejectUnauthorized: false };
    const watches = Object.keys(KINDS).map((kind) =>
      https.get(`${world.kubernetes.server}${this.#urlOf(kind)}&watch=true&resourceVersion=0`, options, (input) => {
        createInterface({ input })
          .on("line", (line) => this.#see(JSON.parse(line)))
          .on("error", () => undefined);
      }),
    );
    onTestFinished(async () => {
      await Promise.all(this.#pods);
      await kube(`${KINDS.MutatingWebhookConfiguration()}/${this.namespace}`, { method: "DELETE" });
      for (const watch of watches) watch.on("error", () => undefined).destroy();
    });
    await Promise.all(watches.map((watch) => new Promise((done) => watch.on("response", done))));
    return this;
  }

  #isCharts({ metadata, type }) {
    return !metadata.generateName && type !== "helm.sh/release.v1" && metadata.name !== "default";
  }

  #idOf(kind, { metadata }) {
    return `${kind}/${metadata.name.replace(this.namespace, "NAMESPACE")}`;
  }

  #content(body) {
    return JSON.parse(JSON.stringify(contentOf(body), masked).replaceAll(this.namespace, "NAMESPACE"));
  }

  #see({ type, object: body }) {
    if (body.kind === "Pod" && type === "ADDED") this.#pods.push(this.#finish(body.metadata.name));
    if (!this.#isCharts(body)) return;
    const id = this.#idOf(body.kind, body);
    const old = this.objects.get(id);
    const isHook = "helm.sh/hook" in (body.metadata.annotations ?? {});
    const note = (verb) =>
      this.#writes.push({ verb, id, kind: body.kind, isHook, at: Number(body.metadata.resourceVersion) });
    if (type === "DELETED") this.objects.delete(id);
    else this.objects.set(id, body);
    if (type !== "MODIFIED") note(type === "ADDED" ? "create" : "delete");
    else if (endOf(body) !== endOf(old)) note(endOf(body) === "Complete" ? "succeed" : "fail");
    else if (
      !body.metadata.deletionTimestamp &&
      JSON.stringify(this.#content(old)) !== JSON.stringify(this.#content(body))
    )
      note("update");
  }

  /** After a while, so that whoever does not wait for it is seen to go on. */
  async #finish(name) {
    await sleep(200);
    const status = { phase: name.startsWith("fail") ? "Failed" : "Succeeded" };
    await kube(`${pathOf(this.namespace, "pods", name)}/status`, { method: "PATCH", body: { status } });
  }

  /** Only those that Helm made, which it never deletes and shardgate does not own. */
  async deleteHelmsHooks(isMeant) {
    await this.#catchUp();
    for (const [id, { kind, metadata }] of [...this.objects]) {
      const path = `${KINDS[kind](this.namespace)}/${metadata.name}?propagationPolicy=Background`;
      const { "helm.sh/hook": events, "shardgate.io/shard": shard } = metadata.annotations ?? {};
      if (events && !shard && isMeant(id)) await kube(path, { method: "DELETE" });
    }
  }

  async #catchUp() {
    const isCurrent = async (kind) => {
      const listed = (await kube(this.#urlOf(kind))).items.filter((body) => this.#isCharts(body));
      const seen = [...this.objects.values()].filter((body) => body.kind === kind);
      const revisions = (bodies) =>
        bodies
          .map(({ metadata }) => metadata.resourceVersion)
          .sort()
          .join();
      return revisions(listed) === revisions(seen);
    };
    await expect.poll(() => Promise.all(Object.keys(KINDS).map(isCurrent)), { timeout: 30_000 }).not.toContain(false);
  }

  /** The objects, and the writes since the last call. */
  async account() {
    await this.#catchUp();
    return {
      objects: Object.fromEntries([...this.objects].map(([id, body]) => [id, this.#content(body)])),
      writes: this.#writes.splice(0).sort((a, b) => a.at - b.at),
    };
  }
}

/** Ordinary objects of one kind may be written side by side, and deleted in any order. Those share a line. */
function linesOf(writes) {
  const lines = [];
  let last;
  for (const { verb, id, kind, isHook } of writes) {
    const batch = isHook ? undefined : verb === "delete" ? verb : kind;
    if (batch === undefined || batch !== last) lines.push([]);
    lines.at(-1).push(`${verb} ${isHook ? "hook " : ""}${id}`);
    last = batch;
  }
  return lines.map((line) => line.sort().join(", "));
}

/** Helm prunes before an upgrade's post hooks, and shardgate after them. */
function prunedLast(writes) {
  const isPruning = ({ verb, isHook }) => verb === "delete" && !isHook;
  return [...writes.filter((write) => !isPruning(write)), ...writes.filter(isPruning)];
}

/** Helm leaves the object of a hook that has left the chart. shardgate deletes it, and the objects show that it did. */
function withoutTidying(writes, hasLeft) {
  return writes.filter(({ isHook, verb, id }) => !(isHook && verb === "delete" && hasLeft(id)));
}

export class Twins {
  #tools = realTools();
  #installed = new Set();

  static async start() {
    const twins = new Twins();
    [twins.helms, twins.ours] = await Promise.all(["helm", "ours"].map((name) => new Witness(unique(name)).start()));
    twins.repo = Repo.create({ "data/east.yml": await liveCluster(), "shardgate.yml": APPROVE_ALL });
    return twins;
  }

  /** A chart is a list of objects, or its templates by name. With none, the release is removed. */
  #files(chart) {
    return chartFiles("chart", Array.isArray(chart) ? { objects: documents(chart) } : chart);
  }

  #helm({ namespace: name }, chart) {
    const isThere = this.#installed.has(name);
    this.#installed[chart ? "add" : "delete"](name);
    const command = chart
      ? [isThere ? "upgrade" : "install", "app", join(this.repo.dir, "chart")]
      : ["uninstall", "app"];
    return this.#tools.helm(name, ...command, "--timeout=60s");
  }

  #commit(chart, settings = {}) {
    const entries = chart ? [{ provider: "helm", path: "/chart", releaseName: "app" }] : [];
    const file = namespace(this.ours.namespace, entries, { clusterAdmin: true });
    this.repo.commit({ chart: null, ...(chart && this.#files(chart)), "data/ours.yml": file, ...settings });
  }

  /** The real Helm installs the chart in both namespaces, and shardgate adopts one with no approval. Gives what Helm left there. */
  async adopt(chart) {
    this.#commit(chart, { "shardgate.yml": null });
    for (const { ok, stderr } of await Promise.all([this.helms, this.ours].map((twin) => this.#helm(twin, chart))))
      expect(ok, stderr).toBe(true);
    const [, before] = await Promise.all([this.helms.account(), this.ours.account()]);
    const left = new Map(this.ours.objects);
    const report = await live(this.repo, "apply");
    expect(resourcesShard(report).status, report.output).toBe("ok");
    expect(await this.ours.account(), "an adoption").toEqual({ objects: before.objects, writes: [] });
    await this.#expectNoDrift("an adoption");
    this.repo.commit({ "shardgate.yml": APPROVE_ALL });
    return left;
  }

  /** Both install, upgrade or remove the release, and must do the same. Gives the order of the writes. */
  async step(what, chart) {
    this.#commit(chart);
    const [helm, report] = await Promise.all([this.#helm(this.helms, chart), live(this.repo, "apply")]);
    const ids = Array.isArray(chart) ? chart.map(({ kind, metadata }) => `${kind}/${metadata.name}`) : undefined;
    const hasLeft = (id) => chart === undefined || ids?.includes(id) === false;
    if (helm.ok) await Promise.all([this.helms, this.ours].map((twin) => twin.deleteHelmsHooks(hasLeft)));
    const [theirs, ours] = await Promise.all([this.helms.account(), this.ours.account()]);
    for (const twin of [theirs, ours]) twin.writes = withoutTidying(twin.writes, hasLeft);
    const order = linesOf(chart ? prunedLast(theirs.writes) : theirs.writes);
    expect.soft(report.ok, `${what}: ${helm.stderr}${report.ok ? "" : messages(report)}`).toBe(helm.ok);
    expect.soft(linesOf(ours.writes), `${what}: the writes`).toEqual(order);
    expect.soft(ours.objects, `${what}: the objects`).toEqual(theirs.objects);
    if (helm.ok) await this.#expectNoDrift(what);
    return { ok: helm.ok, order };
  }

  async #expectNoDrift(what) {
    const report = await live(this.repo, "drift");
    expect.soft([report.status, ...changes(report)], `${what}: drift`).toEqual([0]);
  }
}
