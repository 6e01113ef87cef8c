// Random histories of objects that several tools write to. The real kubectl says how each must end.
import pLimit from "p-limit";
import { expect, onTestFinished } from "vitest";
import { changes, resourcesShard } from "./cli.js";
import { APPROVE_ALL, contentOf, DEPLOYERS, documents, realTools } from "./deployers.js";
import { controllersWrite, gadgetDefinition, manifestsOf, PARTS, pathsOf, personsCommand } from "./field-edits.js";
import { directory, namespace } from "./files.js";
import { kube, live, liveCluster, planBranch, unique } from "./live.js";
import { range, seeded } from "./random.js";
import { Repo } from "./repo.js";

const RESTART = 'spec.template.metadata.annotations["kubectl.kubernetes.io/restartedAt"]';
const ALLOCATED = /^spec\.(?:clusterIP|clusterIPs\[0\]|ports\[\w+\]\.nodePort)$/;
/** Lists whose order means something. */
const ORDERED = [/env\[\w+\]\.name$/, /containers\[\w+\]\.name$/];

/** Every value of an object, under the name that a plan's diff would give it. */
function fieldsOf(object) {
  const fields = {};
  const visit = (value, path) => {
    if (typeof value !== "object") fields[path] = value;
    else if (Array.isArray(value)) value.forEach((item, i) => visit(item, `${path}[${item.name ?? i}]`));
    else if (Object.keys(value).length === 0 && !path.startsWith("metadata")) fields[path] = "{}";
    else {
      for (const [key, item] of Object.entries(value))
        visit(item, /^[\w-]+$/.test(key) ? `${path}${path && "."}${key}` : `${path}["${key}"]`);
    }
  };
  visit(contentOf(object), "");
  return fields;
}

const differing = (a, b) => Object.keys({ ...a, ...b }).filter((field) => a[field] !== b[field]);
const isWithin = (field, outer) => field.startsWith(outer) && /^(?:$|[.[])/.test(field.slice(outer.length));

/** A diff gives an item by its position where a name is masked. That names the items that were and are there. */
function itemsAt(list, position, sides) {
  const names = (fields) =>
    Object.keys(fields).filter(
      (field) => field.startsWith(list) && /^\[[^\]]+\]\.name$/.test(field.slice(list.length)),
    );
  return sides.flatMap((fields) => names(fields)[position]?.replace(/\.name$/, "") ?? []);
}

function isNamedIn(diff, field, sides) {
  const named = [...diff.matchAll(/^[-+ ] (\S+?)(?:\.\(hidden keys\))?:(?: |$)/gm)].map(([, name]) => name);
  const byName = (name) => {
    const [, list, position, rest] = /^(.*?)\[(\d+)\](.*)$/.exec(name) ?? [];
    return list ? itemsAt(list, position, sides).map((one) => (rest === ".name" ? one : one + rest)) : [];
  };
  return [...named, ...named.flatMap(byName)].some((name) => isWithin(field, name) || isWithin(name, field));
}

class History {
  /** What happened, for the message of a failure. */
  story = [];
  faults = [];
  /** What controllers and restarts have written: `{ kind, fields, within }`. */
  #lasting = [];

  constructor(seed, group, tools) {
    Object.assign(this, { seed, group, tools, random: seeded(seed), name: unique(`h${seed}`) });
    this.deployer = [...Object.keys(DEPLOYERS), undefined][seed % (Object.keys(DEPLOYERS).length + 1)];
    this.isAutoscaled = this.random.chance(0.3);
    this.paths = pathsOf(this.name, group);
    this.parts = this.#drawn(Object.keys(PARTS));
  }

  manifests(name = this.name) {
    return manifestsOf(this.parts, name, this.group);
  }

  #drawn(names) {
    const drawn = Object.fromEntries(names.map((name) => [name, PARTS[name](this.random)]));
    return { ...this.parts, ...drawn, ...(this.isAutoscaled && { replicas: undefined }) };
  }

  #edited(count) {
    return this.#drawn(range(count).map(() => this.random.pick(Object.keys(PARTS))));
  }

  #tell(who, parts) {
    const isNew = ([name, value]) => JSON.stringify(value) !== JSON.stringify(this.parts[name]);
    const edits = Object.entries(parts).filter(isNew);
    this.story.push(`${who}: ${edits.map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(" ")}`);
  }

  async begin() {
    for (const name of [this.name, `${this.name}-fresh`])
      await kube("/api/v1/namespaces", { method: "POST", body: { metadata: { name } } });
    this.story.push(`${this.deployer ?? "nobody"} deploys ${JSON.stringify(this.parts)}`);
    if (!this.deployer) return;
    const { ok, stderr } = await DEPLOYERS[this.deployer](this.tools, this.name, this.manifests());
    expect(ok, stderr).toBe(true);
    await this.#read("after");
  }

  async #read(moment) {
    const entries = Object.entries(this.paths).map(async ([kind, path]) => [kind, await kube(path)]);
    this[moment] = Object.fromEntries(await Promise.all(entries));
  }

  /** Others write to the cluster, and Git changes. */
  async advance() {
    const writers = [this.#person, this.#person, this.#person, this.#controller, this.#controller, this.#deployerAgain];
    for (let left = this.after ? this.random.below(5) : 0; left > 0; left--) await this.random.pick(writers).call(this);
    const parts = this.#edited(this.random.pick([0, 1, 3, 8]));
    this.#tell("Git", parts);
    this.parts = parts;
    await this.#read("before");
  }

  /** The server may refuse what a person or an old deployer tries. That is a history too. */
  async #person() {
    const args = personsCommand(this.random, this.name, this.group);
    // An empty Secret gets no managedFields, and the server then records nobody's writes. What they add is left alone.
    const secret = args.includes("secret/app") ? await kube(this.paths.Secret) : undefined;
    if (secret && !secret.metadata.managedFields) return;
    const { ok } = await this.tools.kubectl(this.name, args);
    if (ok) this.story.push(`kubectl ${args.join(" ")}`);
    if (args[0] !== "rollout") return;
    const restartedAt = fieldsOf(await kube(this.paths.Deployment))[RESTART];
    this.#lasting.push({ kind: "Deployment", fields: { [RESTART]: restartedAt } });
  }

  async #deployerAgain() {
    if (!this.deployer) return;
    const parts = this.#edited(this.random.pick([0, 4]));
    const { ok } = await DEPLOYERS[this.deployer](this.tools, this.name, manifestsOf(parts, this.name, this.group));
    this.#tell(`${this.deployer} again${ok ? "" : ", refused at least in part"}`, parts);
  }

  async #controller() {
    const write = controllersWrite(this.random, this.parts, this.isAutoscaled);
    const [{ kind, body, fields, within }, isApply] = [write, this.random.chance(0.5)];
    const current = await kube(this.paths[kind]);
    if (within && !(within in fieldsOf(current))) return;
    // A manager for each field, since an apply withdraws what its manager applied before.
    const manager = `example-${Object.keys(fields)[0].replace(/\W+/g, "-")}`;
    const whole = {
      ...body,
      apiVersion: current.apiVersion,
      kind,
      metadata: { name: current.metadata.name, ...body.metadata },
    };
    const type = isApply ? "apply-patch+yaml" : kind === "Gadget" ? "merge-patch+json" : "strategic-merge-patch+json";
    const path = `${this.paths[kind]}?fieldManager=${manager}${isApply ? "&force=true" : ""}`;
    await kube(path, { method: "PATCH", type: `application/${type}`, body: whole });
    this.story.push(`a controller ${isApply ? "applies" : "updates"} ${kind} ${JSON.stringify(body)}`);
    this.#lasting.push(write);
  }

  async judge({ plan, apply, drifts, fresh }) {
    await this.#read("after");
    this.story.push("shardgate applies");
    const key = `east/${this.name}`;
    for (const [command, report] of Object.entries({ plan, apply })) {
      const { status, errors } = resourcesShard(report, key);
      if (status !== "ok") return void this.faults.push(`the ${command} is ${status}: ${JSON.stringify(errors)}`);
    }
    const [planned, done] = [plan, apply].map((report) => changes(report, key).join(", "));
    if (planned !== done) this.faults.push(`planned [${planned}], but applied [${done}]`);
    for (const kind of Object.keys(this.paths)) {
      const change = resourcesShard(plan, key).changes.find((one) => one.kind === kind);
      this.#judgePlan(kind, change);
      this.#judgeResult(
        kind,
        fresh.find((one) => one.kind === kind),
        change?.action === "replace",
      );
    }
    for (const [level, report] of Object.entries(drifts)) {
      const { changes: left, errors } = resourcesShard(report, key);
      for (const { kind, diff, note } of left) this.faults.push(`${kind} drifts at level ${level}: ${diff || note}`);
      for (const { message } of errors) this.faults.push(`drift fails at level ${level}: ${message}`);
    }
  }

  #judgePlan(kind, change) {
    const [before, after] = [this.before[kind], this.after[kind]];
    if (!before || !after) return;
    const isReplaced = before.metadata.uid !== after.metadata.uid;
    if (isReplaced !== (change?.action === "replace"))
      this.faults.push(`${kind} was ${isReplaced ? "" : "not "}replaced, but the plan said ${change?.action}`);
    if (isReplaced) return;
    const [was, is, diff] = [fieldsOf(before), fieldsOf(after), `${change?.diff ?? ""}\n${change?.driftDiff ?? ""}`];
    for (const field of differing(was, is)) {
      const went = `${kind} ${field} went from ${was[field]} to ${is[field]}`;
      if (!isNamedIn(diff, field, [was, is])) this.faults.push(`${went}, but the plan had only: ${diff.trim()}`);
      if (ALLOCATED.test(field) && field.includes("cluster"))
        this.faults.push(`${went}, though the server allocated it`);
    }
  }

  #judgeResult(kind, fresh, isReplaced) {
    if (!this.after[kind]) return void this.faults.push(`${kind} is missing`);
    const [actual, made] = [fieldsOf(this.after[kind]), fieldsOf(fresh)];
    // A later writer, or a replacement, may have undone a controller's work before shardgate came.
    const was = this.before[kind] && !isReplaced ? fieldsOf(this.before[kind]) : {};
    const holds = ({ fields, within }) =>
      Object.entries(fields).every(([field, value]) => was[field] === value) && (!within || within in made);
    this.#lasting = this.#lasting.filter((write) => write.kind !== kind || holds(write));
    const theirs = this.#lasting.filter((write) => write.kind === kind).map(({ fields }) => fields);
    const expected = Object.assign({}, made, ...theirs);
    for (const field of differing(actual, expected)) {
      const isAllocated = ALLOCATED.test(field) && [actual, expected].every((one) => /^\d/.test(one[field]));
      if (!isAllocated) this.faults.push(`${kind} ${field} is ${actual[field]}, and should be ${expected[field]}`);
    }
    const order = (a, b) =>
      ORDERED.map((list) => Object.keys(a).filter((field) => list.test(field) && field in b)).join();
    if (order(actual, made) !== order(made, actual))
      this.faults.push(`${kind} is out of order: ${order(actual, made)}`);
  }
}

/** Plays the histories side by side, as namespaces of one repository. Gives the story of each that went wrong. */
export async function playFieldHistories(seeds, rounds) {
  const [tools, group, limit] = [realTools(), `${unique("fields")}.example.com`, pLimit(4)];
  await tools.kubectl("default", ["create"], [gadgetDefinition(group)]);
  await expect.poll(() => kube(`/apis/${group}/v1`), { timeout: 30_000 }).toBeDefined();
  await expect
    .poll(async () => (await tools.kubectl("default", ["get", `gadgets.${group}`])).ok, { timeout: 30_000 })
    .toBe(true);
  const all = seeds.map((seed) => new History(seed, group, tools));
  onTestFinished(() => limit.map(all, ({ paths }) => kube(paths.ValidatingWebhookConfiguration, { method: "DELETE" })));
  await limit.map(all, (history) => history.begin());
  const repo = Repo.create({ "data/east.yml": await liveCluster(), "shardgate.yml": APPROVE_ALL });

  for (const round of range(rounds)) {
    const sound = all.filter(({ faults }) => faults.length === 0);
    if (sound.length === 0) break;
    await limit.map(sound, (history) => history.advance());
    const files = sound.flatMap((history) => [
      [`data/${history.name}.yml`, namespace(history.name, [directory(`/${history.name}`)], { clusterAdmin: true })],
      [`resources/${history.name}/objects.yml`, documents(history.manifests())],
    ]);
    repo.branch(`round-${round}`, Object.fromEntries(files));
    const plan = await planBranch(repo, `round-${round}`, "--all");
    repo.merge(`round-${round}`);
    const apply = await live(repo, "apply", "--all");
    const [server, readOnly, made] = await Promise.all([
      live(repo, "drift"),
      live(repo, "drift", "--check", "read-only"),
      // As a dry run, so that the second namespace is empty in every round.
      tools.kubectl(
        undefined,
        ["apply", "--server-side", "--dry-run=server", "--output=json"],
        sound.flatMap((history) => history.manifests(`${history.name}-fresh`)),
      ),
    ]);
    expect(made.ok, made.stderr).toBe(true);
    const { items } = JSON.parse(made.stdout);
    await limit.map(sound, (history) => {
      const fresh = items.filter(({ metadata }) => (metadata.namespace ?? metadata.name) === `${history.name}-fresh`);
      return history.judge({ plan, apply, drifts: { server, "read-only": readOnly }, fresh });
    });
  }
  return all
    .filter(({ faults }) => faults.length > 0)
    .map(({ seed, story, faults }) =>
      [`Seed ${seed}`, ...story, ...faults.map((fault) => `FAULT ${fault}`)].join("\n  "),
    );
}
