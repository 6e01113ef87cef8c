import { execFileSync } from "node:child_process";
import { DynamoDBClient, PutItemCommand, ScanCommand } from "@aws-sdk/client-dynamodb";
import { json, parsed, start, world } from "./cli.js";
import { configMap, namespace, resource } from "./files.js";
import { proxy } from "./http.js";
import { awsEnv, liveCluster, liveEnv, unique } from "./live.js";
import { GIT_ENV, Repo } from "./repo.js";

export const LEDGERS = ["git", "dynamodb"];
const REF = "refs/shardgate/ledger";

export function dynamo() {
  const credentials = { accessKeyId: "testing", secretAccessKey: "testing" };
  return new DynamoDBClient({ endpoint: world.aws.endpoint, region: "us-east-1", credentials });
}

/** Holds back the requests that `test` picks, until they are let through or dropped. */
export function stall(server, test) {
  let [reach, settle] = [];
  const decision = new Promise((resolve) => (settle = resolve));
  const end = (reply) => {
    server.intercept = undefined;
    settle(reply);
  };
  const gate = {
    count: 0,
    reached: new Promise((resolve) => (reach = resolve)),
    open: () => end(),
    drop: () => end("reset"),
  };
  server.intercept = (request) => {
    if (!test(request)) return undefined;
    gate.count++;
    reach();
    return decision;
  };
  return gate;
}

/** Two applied namespaces with a ConfigMap each, behind a proxy. Every job gets a fresh shallow checkout. */
export async function fleetOfTwo(type, settings = {}) {
  const [a, b, table, cluster] = [unique(), unique(), unique("ledger"), await proxy(world.kubernetes.server)];
  const repo = Repo.create({
    "shardgate.yml": { ledger: { type, table, ...settings } },
    "data/east.yml": await liveCluster({ server: cluster.url }),
    "data/a.yml": namespace(a, [resource("/a.yml")]),
    "data/b.yml": namespace(b, [resource("/b.yml")]),
  }).withOrigin();
  const env = { ...liveEnv(), ...awsEnv() };
  const set = (values) =>
    repo.commit(
      Object.fromEntries(
        Object.entries(values).map(([name, key]) => [`resources/${name}.yml`, configMap("c", { key })]),
      ),
    );
  const job = (commit, ...args) => start(repo.checkout(commit), [...args, "--json"], env);
  const apply = async (commit, ...args) => parsed(await job(commit, "apply", ...args).done);
  if (type === "dynamodb") await json(repo, ["init"], env);
  const first = await apply(set({ a: "first", b: "first" }));
  if (!first.ok) throw new Error(first.output);

  const origin = (input, ...args) =>
    execFileSync("git", args, { cwd: repo.origin, env: GIT_ENV, input, encoding: "utf8" }).trim();
  const stored = async () =>
    type === "git"
      ? origin("", "show", `${REF}:ledger.json`)
      : JSON.stringify(await dynamo().send(new ScanCommand({ TableName: table })));
  /** Stores something in another format. */
  const restore = async (format) => {
    const Item = { id: { S: "stage#default" }, format: { N: String(format) } };
    if (type === "dynamodb") return dynamo().send(new PutItemCommand({ TableName: table, Item }));
    const blob = origin(JSON.stringify({ format }), "hash-object", "-w", "--stdin");
    const tree = origin(`100644 blob ${blob}\tledger.json\n`, "mktree");
    return origin("", "update-ref", REF, origin("", "commit-tree", "-m", "Later", tree));
  };
  return { a, b, repo, cluster, set, job, apply, stored, restore };
}
