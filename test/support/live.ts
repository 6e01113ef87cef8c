import { randomBytes } from "node:crypto";
import { describe } from "vitest";
import { json, world } from "./cli.js";
import { cluster } from "./files.js";
import { send } from "./http.js";
import { Repo } from "./repo.js";

export const describeLive = describe.skipIf(!world.kubernetes);
export const unique = (prefix = "ns") => `${prefix}-${randomBytes(4).toString("hex")}`;

/** A request to the API server, as its administrator. Undefined for a 404. */
export async function kube(path, { method = "GET", body = undefined, type = undefined, at = world.kubernetes } = {}) {
  const headers = {
    authorization: `Bearer ${at.token}`,
    "content-type": type ?? (method === "PATCH" ? "application/merge-patch+json" : "application/json"),
  };
  const reply = await send(at.server + path, { method, headers, body: body && JSON.stringify(body) });
  if (reply.status >= 300 && reply.status !== 404) throw new Error(`${method} ${path}: ${reply.body}`);
  return reply.status === 404 ? undefined : JSON.parse(reply.body);
}

const ROOTS = { deployments: "/apis/apps/v1", statefulsets: "/apis/apps/v1", jobs: "/apis/batch/v1" };
export const pathOf = (namespace, plural, name = undefined) =>
  `${ROOTS[plural] ?? "/api/v1"}/namespaces/${namespace}/${plural}${name ? `/${name}` : ""}`;
export const get = (namespace, plural, name) => kube(pathOf(namespace, plural, name));
export const patch = (namespace, plural, name, body) =>
  kube(pathOf(namespace, plural, name), { method: "PATCH", body });
export const create = (namespace, plural, body) => kube(pathOf(namespace, plural), { method: "POST", body });
export const names = async (namespace, plural) =>
  (await kube(pathOf(namespace, plural))).items.map(({ metadata }) => metadata.name);

export async function vault(path, body, method = "POST") {
  const reply = await fetch(`${world.vault.address}/v1/${path}`, {
    method,
    headers: { "X-Vault-Token": world.vault.token },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply.status === 204 ? undefined : reply.json();
}

/** Writes a new KV v2 version, and returns the secret's path. */
export async function putSecret(data, path = `secret/${unique("test")}`) {
  await vault(path.replace("secret/", "secret/data/"), { data });
  return path;
}

export const liveEnv = () => ({ VAULT_ADDR: world.vault.address, VAULT_TOKEN: world.vault.token });

export const awsEnv = (endpoint = world.aws.endpoint) => ({
  AWS_ENDPOINT_URL: endpoint,
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "testing",
  AWS_SECRET_ACCESS_KEY: "testing",
});

/** A cluster file for the test server, or for a proxy before it. Its token is in Vault. */
export async function liveCluster({
  name = "east",
  server = world.kubernetes.server,
  token = world.kubernetes.token,
} = {}) {
  const automationToken = { path: await putSecret({ token }), field: "token", version: 1 };
  return cluster(name, { serverUrl: server, insecureSkipTLSVerify: true, automationToken });
}

export const live = (repo, ...args) => json(repo, args, liveEnv());
export const planBranch = (repo, branch, ...args) => live(repo, "plan", "--base", "main", "--head", branch, ...args);

/** A repository with the cluster `east`, whose main branch has been applied. */
export async function appliedRepo(files, options = {}) {
  const repo = Repo.create({ "data/east.yml": await liveCluster(options), ...files });
  const report = await live(repo, "apply");
  if (!report.ok) throw new Error(`The first apply failed: ${report.output}`);
  return repo;
}
