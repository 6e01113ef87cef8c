import { z } from "zod";
import { hashOf } from "../common/json.js";
import { attempt } from "../common/problem.js";
import { CLUSTER, type Cluster } from "../repo/kinds/cluster.js";
import { secretReference } from "../repo/kinds/secret.js";
import { Reader } from "../repo/reader.js";
import type { Snapshot } from "../repo/snapshot.js";

/** How to reach a cluster. It names a credential and never holds one. */
export const connectionShape = z.object({
  /** The cluster's name, which is also that of its kubeconfig context. */
  cluster: z.string(),
  server: z.string(),
  insecure: z.boolean(),
  token: secretReference.nullable(),
});
export type Connection = z.infer<typeof connectionShape>;

/** One spelling for each address, since claims are told apart by it. */
export function serverAddress(url: string): string {
  return (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, "");
}

export function connectionOf(cluster: Cluster, admin: boolean): Connection {
  const token = (admin ? cluster.clusterAdminAutomationToken : undefined) ?? cluster.automationToken;
  return {
    cluster: cluster.name,
    server: serverAddress(cluster.serverUrl),
    insecure: cluster.insecureSkipTLSVerify,
    token: token
      ? { path: token.path, field: token.field, version: token.version ?? null, format: token.format ?? null }
      : null,
  };
}

function fingerprint({ cluster, ...connection }: Connection): string {
  return hashOf([connection, connection.token ? null : cluster]);
}

const knownConnections = new WeakMap<Snapshot, ReadonlySet<string>>();

/** A merge request must not be able to send a credential somewhere new. */
export function distrustConnection(base: Snapshot, connection: Connection): string | undefined {
  let known = knownConnections.get(base);
  if (known === undefined) {
    const reader = new Reader(base);
    const clusters = base
      .ofSchema(CLUSTER.schema)
      .flatMap((file) => attempt([], () => reader.load(file, CLUSTER).value) ?? []);
    known = new Set(
      clusters.flatMap((cluster) => [false, true].map((admin) => fingerprint(connectionOf(cluster, admin)))),
    );
    knownConnections.set(base, known);
  }
  if (known.has(fingerprint(connection))) return undefined;
  return `the connection to cluster ${connection.cluster} is new or changed, and gets no credentials before it is merged.`;
}
