import { groupBy } from "../../data/collections.js";
import type { DataMap } from "../../data/data.js";
import { OPT_IN } from "../../formats/app-interface/index.js";
import { CLUSTER } from "../../formats/app-interface/kinds/cluster.js";
import { NAMESPACE } from "../../formats/app-interface/kinds/namespace.js";
import type { Program } from "../../process/installation.js";
import { SETTINGS_FILE } from "../../settings/file.js";
import { dumpYaml } from "../../yaml/yaml.js";
import type { Deployable } from "./deployables.js";

export type Files = [path: string, text: string][];

export interface PipelineNeeds {
  readonly branch: string;
  /** The folder that is read, from the top of Git's repository. */
  readonly folder: string;
  /** Origin's address. */
  readonly origin?: string;
  readonly programs: readonly Program[];
  readonly usesVault: boolean;
  /** The job reaches no cluster, so it logs in to none and cannot look for drift. */
  readonly isOffline: boolean;
  readonly manualStages: readonly string[];
  readonly hasOwners?: boolean;
  readonly keepsIssue?: boolean;
}

export function indented(lines: readonly string[], width: number): string {
  return lines.map((line) => `${" ".repeat(width)}${line}\n`).join("");
}

/** A stage's name, quoted where YAML would read a number, a truth value or nothing. */
export function scalar(name: string): string {
  return /^(?:\d|(?:true|false|null|yes|no|on|off)$)/i.test(name) ? JSON.stringify(name) : name;
}

export interface ClusterChoice {
  readonly name: string;
  /** Empty where it is not known. */
  readonly server: string;
  /** The kubeconfig context that leads there. */
  readonly context?: string;
}

export const PRODUCTION = "production";
const HEADING = "# Settings of shardgate. All of them are optional: see its docs/settings.md.\n";

const yaml = (document: DataMap): string => `${dumpYaml(document)}\n`;
const clusterPath = (name: string): string => `/clusters/${name}.yml`;

function clusterFile({ name, server }: ClusterChoice): Files[number] {
  return [`data${clusterPath(name)}`, yaml({ $schema: CLUSTER.schema, name, serverUrl: server })];
}

function namespaceFile(cluster: string, name: string, fields: DataMap): Files[number] {
  const document = { $schema: NAMESPACE.schema, name, cluster: { $ref: clusterPath(cluster) }, ...fields };
  return [`data/namespaces/${cluster}/${name}.yml`, yaml(document)];
}

export function isProduction({ name }: Pick<ClusterChoice, "name">): boolean {
  return /(?:^|[-.])(?:prod(?:uction)?|prd)(?:$|[-.\d])/.test(name) && !/(?:non|pre)-/.test(name);
}

export function settingsFileWith(settings: DataMap): Files[number] {
  return [SETTINGS_FILE, HEADING + yaml(settings)];
}

function settingsFile(clusters: readonly ClusterChoice[]): Files[number] {
  const contexts = clusters.flatMap(({ name, context = name }) =>
    context === name ? [] : [[name, { context }] as const],
  );
  const shards = clusters.filter(isProduction).map(({ name }) => `${name}/*`);
  const settings = {
    check: "server",
    rollout: { waitSeconds: 300 },
    modes: OPT_IN.map((integration) => ({ integration, mode: "enforce" })),
    ...(contexts.length > 0 && { clusters: Object.fromEntries(contexts) }),
    ...(shards.length > 0 && { stages: [{ name: PRODUCTION, manual: true, shards }] }),
  };
  return settingsFileWith(settings);
}

export function sampleFiles(cluster: ClusterChoice): Files {
  const manifest = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "hello" }, data: { greeting: "Hello" } };
  return [
    settingsFile([cluster]),
    clusterFile(cluster),
    namespaceFile(cluster.name, "hello", { openshiftResources: [{ provider: "directory", path: "/hello" }] }),
    ["resources/hello/greeting.yml", yaml(manifest)],
  ];
}

/** Those that have no cluster are left out. */
export function deployableFiles(deployables: readonly Deployable[], clusters: readonly ClusterChoice[]): Files {
  const groups = [...groupBy(deployables, ({ cluster = "", namespace }) => `${cluster}/${namespace}`).values()];
  const namespaces = groups.flatMap((group): Files => {
    const [{ cluster, namespace }] = group;
    // They may hold cluster-scoped objects, and those of other namespaces.
    const fields = { clusterAdmin: true, openshiftResources: group.map(({ entry }) => entry) };
    return cluster === undefined ? [] : [namespaceFile(cluster, namespace, fields)];
  });
  return [settingsFile(clusters), ...clusters.map(clusterFile), ...namespaces];
}

export function trialFiles(): Files {
  const modes = `modes:
  # To hand a cluster over, put a line like this one above the last:
  # - { shard: "my-cluster/*", mode: enforce }
  - mode: observe
`;
  return [[SETTINGS_FILE, HEADING + modes]];
}
