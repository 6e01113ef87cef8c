import { z } from "zod";
import { sortedBy } from "../../../data/collections.js";
import { type DataMap, digList, digMap, digText, isMap, without } from "../../../data/data.js";
import { flag } from "../../../data/shapes.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import { isSecret } from "../../../kubernetes/objects/identity.js";
import { LAST_APPLIED } from "../../../kubernetes/objects/qontract-hash.js";
import { HIDDEN } from "../../../secrets/known-secrets.js";
import type { ArgocdSettings } from "../../../settings/argocd.js";
import { IN_CLUSTER } from "../declaration.js";
import { flattened, isSelected, normalized, selectorShape } from "./rows.js";
import type { Row } from "./templates.js";

export const CLUSTER_LABEL = "argocd.argoproj.io/secret-type";

/** What a cluster generator sees of a cluster's Secret. Its credentials are never read. */
interface Cluster {
  readonly name: string;
  readonly server: string;
  readonly project: string;
  readonly labels: DataMap;
  readonly annotations: DataMap;
}

export interface ClusterList {
  readonly clusters: readonly Cluster[];
  /** False where only Argo CD's own cluster can tell which there are. */
  readonly isComplete: boolean;
}

function isLabelled(body: DataMap, ...path: string[]): boolean {
  return digText(body, ...path, "metadata", "labels", CLUSTER_LABEL) === "cluster";
}

/** A cluster's Secret, or what an operator makes one from. */
export function standsForCluster(body: DataMap): boolean {
  if (isSecret(body)) return isLabelled(body);
  const isMadeIntoOne =
    isLabelled(body) || isLabelled(body, "spec", "template") || isLabelled(body, "spec", "target", "template");
  return isMadeIntoOne && digText(body, "kind")?.endsWith("Secret") === true;
}

/** Undefined where its name or address is encrypted, or comes from a store. */
function clusterIn(secret: DataMap): Cluster | undefined {
  const field = (key: string): string => {
    const encoded = digText(secret, "data", key) ?? "";
    const isLocked = encoded.startsWith("ENC[") || encoded.includes(HIDDEN);
    return digText(secret, "stringData", key) ?? (isLocked ? HIDDEN : Buffer.from(encoded, "base64").toString());
  };
  const cluster = {
    name: field("name"),
    server: field("server"),
    project: field("project"),
    labels: digMap(secret, "metadata", "labels"),
    // That one holds a copy of the whole Secret.
    annotations: without(digMap(secret, "metadata", "annotations"), LAST_APPLIED),
  };
  const text = JSON.stringify(cluster);
  return isSecret(secret) && cluster.server !== "" && !text.includes("ENC[") && !text.includes(HIDDEN)
    ? cluster
    : undefined;
}

function listOf(clusters: readonly Cluster[], isComplete: boolean): ClusterList {
  const byName = new Map(clusters.map((cluster) => [cluster.name, cluster]));
  return { clusters: sortedBy(byName.values(), ({ name }) => name), isComplete };
}

/** A repository that has its clusters' Secrets, or stand-ins for them, is taken to have them all. */
export function clustersInGit(secrets: readonly DataMap[], standIns: ArgocdSettings["clusters"]): ClusterList {
  const readable = secrets.flatMap((secret) => clusterIn(secret) ?? []);
  const named = (standIns ?? []).map(({ server, labels, ...cluster }) => ({
    ...cluster,
    server: server ?? (cluster.name === IN_CLUSTER.name ? IN_CLUSTER.server : `https://${cluster.name}`),
    labels: { ...labels, [CLUSTER_LABEL]: "cluster" },
  }));
  const isComplete = standIns !== undefined || (secrets.length > 0 && readable.length === secrets.length);
  return listOf([...named, ...readable], isComplete);
}

export async function liveClusters(clusters: Clusters, home: string, namespace: string): Promise<ClusterList> {
  const { client } = await clusters.connectNamed(home);
  const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/secrets`;
  const list = await client.send({ path, query: { labelSelector: `${CLUSTER_LABEL}=cluster` } });
  const secrets = digList(list, "items").filter(isMap);
  return listOf(
    secrets.flatMap((secret) => clusterIn({ ...secret, apiVersion: "v1", kind: "Secret" }) ?? []),
    true,
  );
}

export const clustersShape = z.object({ selector: selectorShape, flatList: flag });

export function clusterRows(
  { selector }: z.infer<typeof clustersShape>,
  { clusters }: ClusterList,
  isGo: boolean,
): Row[] {
  const rows = clusters
    .filter(({ labels }) => isSelected(selector, flattened(labels)))
    .map(({ labels, annotations, ...cluster }): Row => {
      const metadata = { labels, ...(Object.keys(annotations).length > 0 && { annotations }) };
      const row = { ...cluster, nameNormalized: normalized(cluster.name), metadata };
      return isGo ? row : flattened(row);
    });
  const hasOwn = selector.length > 0 || clusters.some(({ server }) => server === IN_CLUSTER.server);
  return hasOwn ? rows : [...rows, { ...IN_CLUSTER, nameNormalized: IN_CLUSTER.name, project: "" }];
}
