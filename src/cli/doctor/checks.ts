import { distinctBy, groupBy } from "../../common/collections.js";
import { dig } from "../../common/data.js";
import { sortedJson } from "../../common/json.js";
import { Failure, messageOf } from "../../common/problem.js";
import { run } from "../../common/run.js";
import { plural } from "../../common/words.js";
import type { Ledger } from "../../engine/ledger.js";
import type { Forge } from "../../forge/forge.js";
import type { Clusters } from "../../kubernetes/clusters.js";
import { type Connection, connectionShape } from "../../kubernetes/connection.js";
import { fromItem, groupOf, type ObjectId, typeOf } from "../../kubernetes/identity.js";
import type { Readiness } from "./coverage.js";

const READS = ["get", "list"];
const WRITES = ["create", "patch", "delete"];
const OLDEST_GIT = [2, 38] as const;

/** `run` says what it found, or throws what is wrong and how to mend it. */
export interface Check {
  readonly name: string;
  run(): Promise<string>;
}

export interface Finding {
  readonly name: string;
  readonly ok: boolean;
  readonly message: string;
}

export function perform(check: Check): Promise<Finding> {
  return check.run().then(
    (message) => ({ name: check.name, ok: true, message }),
    (error: unknown) => ({ name: check.name, ok: false, message: messageOf(error) }),
  );
}

export function programCheck(name: string): Check {
  const isOld = ([major = 0, minor = 0]: number[]): boolean =>
    name === "git" && (major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) < 0;
  const flag = { ssh: "-V", promtool: "--version", amtool: "--version" }[name] ?? "version";
  return {
    name,
    async run() {
      const { stdout, stderr } = await run(name, [flag], { timeoutMs: 30_000 });
      const version = /\d+\.\d+(?:\.\d+)?/.exec(stdout.toString() + stderr)?.[0] ?? "unknown";
      if (isOld(version.split(".").map(Number)))
        throw new Failure(`Version ${version} cannot work out a merge. Install Git ${OLDEST_GIT.join(".")} or later.`);
      return `Version ${version}.`;
    },
  };
}

export function ledgerCheck(open: () => Promise<Ledger>): Check {
  return {
    name: "ledger",
    async run() {
      const ledger = await open();
      const { shards } = await ledger.read();
      await ledger.probe();
      return `It can be read and written, and knows ${plural(shards.size, "shard")}.`;
    },
  };
}

export function forgeCheck(forge: Forge): Check {
  return { name: "forge", run: async () => (await forge.comments()).probe() };
}

/** It asks about each kind once, in the first namespace that has it. */
async function missingVerbs(
  clusters: Clusters,
  connection: Connection,
  ids: readonly ObjectId[],
  verbs: string[],
): Promise<string[]> {
  const { client, discovery } = await clusters.connect(connection);
  await client.send({ path: "/api" });
  const lacking = async ({ apiVersion, kind, namespace }: ObjectId): Promise<string[]> => {
    const resource = await discovery.find(apiVersion, kind);
    if (resource === undefined) return [];
    const place = {
      group: groupOf(apiVersion),
      resource: resource.plural,
      namespace: resource.namespaced ? namespace : "",
    };
    const isAllowed = async (verb: string): Promise<boolean> => {
      const path = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
      const review = await client.send({
        method: "POST",
        path,
        body: { spec: { resourceAttributes: { ...place, verb } } },
      });
      return dig(review, "status", "allowed") === true;
    };
    const answers = await Promise.all(verbs.map(isAllowed));
    const refused = verbs.filter((_, i) => !answers[i]);
    return refused.length === 0
      ? []
      : [`${refused.join(", ")} on ${resource.plural}${place.namespace && ` in ${place.namespace}`}`];
  };
  return (await Promise.all(distinctBy(ids, typeOf).map(lacking))).flat();
}

export function clusterChecks(clusters: Clusters, shards: readonly Readiness[], isReadOnly: boolean): Check[] {
  const placed = shards.flatMap(({ footprint, mode }) => {
    const connection = mode === "ignore" ? undefined : connectionShape.safeParse(footprint?.connection).data;
    return connection ? [{ connection, ids: footprint?.items.map(fromItem) ?? [] }] : [];
  });
  return [...groupBy(placed, ({ connection }) => sortedJson(connection)).values()].map((group) => {
    const [{ connection }] = group;
    const ids = group.flatMap((one) => one.ids);
    return {
      name: `cluster ${connection.cluster}`,
      async run() {
        const missing = await missingVerbs(clusters, connection, ids, isReadOnly ? READS : [...READS, ...WRITES]);
        if (missing.length > 0) throw new Failure(`Its credential lacks ${missing.join("; ")}. Grant these in a role.`);
        return `It answers, and its credential may ${isReadOnly ? "read" : "manage"} every kind that is used.`;
      },
    };
  });
}
