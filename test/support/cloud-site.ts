import { describe, expect } from "vitest";
import { errors, json, start, world } from "./cli.js";
import { account, cloudNamespace, DEFAULTS, entriesOfEveryType, terraformState } from "./cloud-files.js";
import { get, liveCluster, liveEnv, putSecret, unique } from "./live.js";
import { Repo } from "./repo.js";
import { tofuEnv } from "./tofu.js";

export const describeCloud = describe.skipIf(!world.kubernetes || !world.aws || !world.tofu);
export const cloudShard = (report) => report.shards.find(({ integration }) => integration === "terraform-resources");
export const cloudChanges = (report) =>
  cloudShard(report)
    .changes.map(({ action, kind, name }) => `${action} ${kind}/${name}`)
    .sort();

/** A request to moto, which routes by the service in the signature and checks nothing else of it. */
export async function aws(service, path, init = {}, endpoint = world.aws.endpoint) {
  const authorization = `AWS4-HMAC-SHA256 Credential=testing/20300101/us-east-1/${service}/aws4_request, SignedHeaders=host, Signature=0`;
  const reply = await fetch(endpoint + path, { ...init, headers: { authorization, ...init.headers } });
  return reply.text();
}

export const awsQuery = (service, parameters, endpoint = undefined) =>
  aws(service, "/", { method: "POST", body: new URLSearchParams(parameters) }, endpoint);

/** A repository with one AWS account on moto and one namespace. It notes all that runs print, and every secret. */
export class CloudSite {
  id = unique("t");
  canaries = new Set(["key-id", "key", "token"].map((name) => unique(`canary-${name}`)));
  printed = "";
  env = { ...liveEnv(), ...tofuEnv(), AWS_ENDPOINT_URL: world.aws.endpoint };
  repo;
  automationToken;
  /** The Vault path of a secret for entries to use, and its value. */
  secret;
  token;
  entries;

  static async create(files = {}) {
    const site = new CloudSite();
    const [aws_access_key_id, aws_secret_access_key, token] = site.canaries;
    await aws("s3", `/${site.id}-state`, { method: "PUT" });
    site.automationToken = { path: await putSecret({ aws_access_key_id, aws_secret_access_key }), field: "all" };
    site.token = token;
    site.secret = await putSecret({ token });
    site.entries = entriesOfEveryType(site.id, site.secret);
    site.repo = Repo.create({
      "data/east.yml": await liveCluster(),
      "data/state.yml": terraformState(`${site.id}-state`),
      ...site.account(),
      ...DEFAULTS,
      ...files,
    });
    return site;
  }

  account(fields = {}) {
    const { id, automationToken } = this;
    const supportedDeploymentRegions = ["eu-west-1", "eu-west-2"];
    return { "data/account.yml": account(id, { automationToken, supportedDeploymentRegions, ...fields }) };
  }

  namespace(resources, fields = {}) {
    return { "data/shop.yml": cloudNamespace(this.id, resources, fields) };
  }

  start(...args) {
    return start(this.repo, [...args, "--json"], this.env);
  }

  async run(...args) {
    const report = await json(this.repo, args, this.env);
    this.printed += report.output;
    return report;
  }

  plan(files, branch = unique("branch")) {
    this.repo.branch(branch, files);
    return this.run("plan", "--base", "main", "--head", branch);
  }

  /** Commits the files on main, and applies them. That must succeed. */
  async apply(files = {}, ...args) {
    this.repo.commit(files);
    const report = await this.run("apply", ...args);
    expect(errors(report)).toEqual([]);
    expect(report.ok, report.output).toBe(true);
    return report;
  }

  /** The values of a Secret in the namespace. Its passwords and keys become canaries. */
  async outputs(name) {
    const secret = await get(this.id, "secrets", name);
    const entries = Object.entries(secret?.data ?? {}).map(([key, value]) => [key, atob(value)]);
    for (const [key, value] of entries)
      if (/password$|token$|access_key/.test(key) && key !== "reset_password") this.canaries.add(value);
    return secret && Object.fromEntries(entries);
  }

  async state() {
    return JSON.parse(await aws("s3", `/${this.id}-state/resources.tfstate`));
  }

  async attributes(type, name) {
    const { resources } = await this.state();
    return resources.find((one) => one.type === type && one.name === name)?.instances[0].attributes;
  }

  /** Neither any output nor the ledger holds a canary. */
  expectNoLeak() {
    const text = this.printed + this.repo.git("log", "--patch", "--glob=refs/shardgate/*", "main");
    for (const canary of this.canaries) {
      expect(text).not.toContain(canary);
      expect(text).not.toContain(btoa(canary));
    }
  }
}

/** Takes entries through a change of their tags and a blocked deletion. It returns the files that approve that. */
export async function changeAndRemove(site, entries, mainTypes) {
  const tagged = entries.map((entry) => ({ ...entry, tags: { ...entry.tags, team: "payments" } }));
  const changed = cloudShard(await site.apply(site.namespace(tagged))).changes;
  for (const kind of mainTypes) {
    const diff = expect.stringContaining("+ tags.team: payments");
    expect(changed).toContainEqual(expect.objectContaining({ action: "update", kind, drift: false, diff }));
  }

  const { serial, resources } = await site.state();
  site.repo.commit(site.namespace([]));
  const blocked = await site.run("apply");
  expect([blocked.status, cloudShard(blocked).status]).toEqual([1, "blocked"]);
  const held = cloudShard(blocked).changes.filter((change) => change.blocked);
  expect(held.map(({ kind }) => kind)).toEqual(expect.arrayContaining(mainTypes));
  expect((await site.state()).serial).toBe(serial);
  expect(await site.outputs(entries[0].output_resource_name)).toBeDefined();

  const deletionApprovals = resources.map(({ module, type, name }) => ({
    ...(module ? { type: "module", name: module.split(".")[1] } : { type, name }),
    expiration: "2999-01-01",
  }));
  return site.account({ deletionApprovals });
}

export async function deleteApproved(site, entries, approvals) {
  await site.apply(approvals);
  expect((await site.state()).resources).toEqual([]);
  for (const { output_resource_name } of entries) expect(await site.outputs(output_resource_name)).toBeUndefined();
}

export async function changeAndDelete(site, entries, mainTypes) {
  await deleteApproved(site, entries, await changeAndRemove(site, entries, mainTypes));
}
