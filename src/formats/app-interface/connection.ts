import { type Data, digText } from "../../data/data.js";
import { hashOf } from "../../data/json.js";
import type { Resolving } from "../../engine/shard.js";
import { type Capabilities, capabilitiesOf } from "../../kubernetes/api/capabilities.js";
import type { Clusters } from "../../kubernetes/api/clusters.js";
import { type Connection, type JumpHost, NO_ADDRESS, serverAddress } from "../../kubernetes/api/connection.js";
import type { SecretReference } from "../../secrets/reference.js";
import { settingsOrDefaults } from "../../settings/settings.js";
import { Bundle, perBundle } from "./bundle/bundle.js";
import { type DataFile, type DataReader, readEach } from "./bundle/reader.js";
import { CLUSTER, type Cluster, JUMP_HOST } from "./kinds/cluster.js";

/** GitLab's agent server has this one path for all clusters. The credential chooses among them. */
const AGENT_PATH = "k8s-proxy";

function isBehindAgent(server: string): boolean {
  return server.endsWith(`/${AGENT_PATH}`);
}

function kubeContextOf({ settingsFile }: Bundle, cluster: string): string {
  return settingsOrDefaults(settingsFile).clusters[cluster]?.context ?? cluster;
}

/** The files of the clusters that the settings have pointed at another agent. */
export function repointedClusters(head: Bundle, base: Bundle): string[] {
  const isRepointed = (name = ""): boolean => kubeContextOf(head, name) !== kubeContextOf(base, name);
  return head.holding(CLUSTER.schema, AGENT_PATH).filter((file) => isRepointed(head.nameOf(file)));
}

/**
 * What claims tell a cluster by. Clusters behind GitLab's agent share an address, so theirs ends in `#` and what
 * chooses among them: the token's path, or else the kubeconfig context. Both outlast a rename of the cluster.
 */
export function serverOf(bundle: Bundle, cluster: Data | undefined): string {
  const address = serverAddress(digText(cluster, "serverUrl") ?? "");
  if (address === "") return NO_ADDRESS + (digText(cluster, "name") ?? "");
  if (!isBehindAgent(address)) return address;
  const agent = digText(cluster, "automationToken", "path") ?? kubeContextOf(bundle, digText(cluster, "name") ?? "");
  return `${address}#${encodeURIComponent(agent)}`;
}

function plain({ path, field, version = null, format = null }: SecretReference): SecretReference {
  return { path, field, version, format };
}

function jumpHostOf(reader: DataReader, { source, value }: DataFile<Cluster>): JumpHost | undefined {
  if (!value.jumpHost) return undefined;
  const host = reader.follow(value.jumpHost, { source, path: ["jumpHost", "$ref"] }, JUMP_HOST);
  const { hostname, user, port, identity } = host.value;
  const knownHosts = reader.resourceId(host.value.knownHosts, { source: host.source, path: ["knownHosts"] });
  return { hostname, user, port: port ?? 22, knownHosts, identity: plain(identity) };
}

export function connectionOf(reader: DataReader, file: DataFile<Cluster>, admin: boolean): Connection {
  const cluster = file.value;
  const token = (admin ? cluster.clusterAdminAutomationToken : undefined) ?? cluster.automationToken;
  const jump = jumpHostOf(reader, file);
  return {
    cluster: cluster.name,
    server: serverOf(reader.bundle, file.raw),
    insecure: cluster.insecureSkipTLSVerify,
    token: token ? plain(token) : null,
    ...(jump && { jump }),
  };
}

function fingerprint({ cluster, ...connection }: Connection): string {
  return hashOf([connection, connection.token ? null : cluster]);
}

const knownConnections = perBundle((base) => {
  const fingerprints = readEach(base, CLUSTER, (reader, file) =>
    [false, true].map((admin) => fingerprint(connectionOf(reader, file, admin))),
  );
  return new Set(fingerprints);
});

/** A merge request must not be able to send a credential somewhere new. */
export function distrustConnection(base: Bundle, connection: Connection): string | undefined {
  if (knownConnections(base).has(fingerprint(connection))) return undefined;
  return `the connection to cluster ${connection.cluster} is new or changed, and gets no credentials before it is merged.`;
}

/** Undefined where the run may not or cannot log in. The planner then says so. */
export async function capabilitiesFor(
  clusters: Clusters,
  connection: Connection,
  { level, trusted }: Resolving,
): Promise<Capabilities | undefined> {
  const isBarred = level === "offline" || (trusted && distrustConnection(Bundle.of(trusted), connection)) !== undefined;
  return isBarred ? undefined : capabilitiesOf(clusters, connection);
}
