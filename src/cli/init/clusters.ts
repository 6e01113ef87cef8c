import { distinct } from "../../data/collections.js";
import type { Snapshot } from "../../git/snapshot.js";
import { kubeconfigContexts, type KubeContext } from "../../kubernetes/api/kubeconfig.js";
import { type Builder, BUILDERS } from "../../process/installation.js";
import type { Environment } from "../../process/run.js";
import type { CheckLevel } from "../../settings/settings.js";
import { clusterName, findDeployables } from "./deployables.js";
import { type ClusterChoice, deployableFiles, type Files, isProduction, sampleFiles } from "./repository-files.js";

export interface Start {
  readonly files: Files;
  readonly notes: readonly string[];
  readonly clusters?: readonly ClusterChoice[];
  /** The programs that the new files need. */
  readonly builders?: readonly Builder[];
  readonly check?: CheckLevel;
}

/** Undefined where there is no answer. */
export type Ask = (question: string) => Promise<string | undefined>;

/** EKS names a context by an ARN, which ends in the cluster's name. */
const nameOf = ({ context }: KubeContext): string => clusterName(context.split("/").findLast(Boolean) ?? "main");

const reachedBy = (name: string, { server, context }: KubeContext): ClusterChoice => ({ name, server, context });

/** The one kubeconfig context that is named after the cluster gives its address. */
async function namedCluster(name: string, contexts: readonly KubeContext[], ask: Ask): Promise<ClusterChoice> {
  const isNamesake = (one: KubeContext): boolean =>
    `-${one.context.toLowerCase().replace(/[^a-z0-9]+/g, "-")}-`.includes(`-${name}-`) ||
    (isProduction({ name }) && isProduction({ name: nameOf(one) }));
  const exact = contexts.filter(({ context }) => context === name);
  const [found, rival] = exact.length > 0 ? exact : contexts.filter(isNamesake);
  if (found && !rival) return reachedBy(name, found);
  const answer = await ask(`Which kubeconfig context or API server address is cluster ${name}? [later]`);
  const chosen = contexts.find(({ context }) => context === answer);
  if (chosen) return reachedBy(name, chosen);
  return { name, server: answer === undefined || answer.includes("://") ? (answer ?? "") : `https://${answer}` };
}

/** For manifests whose folders name no cluster: the one that kubectl would apply them to. */
async function onlyCluster(contexts: readonly KubeContext[], ask: Ask): Promise<ClusterChoice> {
  const usual = contexts.length === 1 ? contexts[0] : contexts.find(({ isCurrent }) => isCurrent);
  const question = `Which kubeconfig context do the manifests go to? [${usual?.context ?? "none"}]`;
  const answer = contexts.length > 1 ? await ask(question) : undefined;
  const found = answer === undefined ? usual : contexts.find(({ context }) => context === answer);
  if (found) return reachedBy(nameOf(found), found);
  return namedCluster(clusterName(answer ?? "main"), [], ask);
}

function noteOn({ name, server, context }: ClusterChoice): string {
  if (context !== undefined)
    return `Cluster ${name} is the kubeconfig context ${context}. The job needs that context too.`;
  const first = server === "" ? "Fill in serverUrl, the API server's address," : "Check serverUrl";
  return `${first} in data/clusters/${name}.yml, and give the job a kubeconfig context named ${name}.`;
}

/** The first clusters and namespaces: for what the repository holds, or a sample if it holds no manifest. */
export async function firstFiles(snapshot: Snapshot, env: Environment, ask: Ask): Promise<Start> {
  const [{ deployables, notes }, contexts] = [await findDeployables(snapshot), kubeconfigContexts(env)];
  if (deployables.length === 0 && notes.length === 0) {
    const cluster = await namedCluster("staging", contexts, ask);
    return { files: sampleFiles(cluster), notes: [noteOn(cluster)], clusters: [cluster] };
  }
  const clusters: ClusterChoice[] = [];
  for (const name of distinct(deployables.flatMap(({ cluster }) => cluster ?? [])))
    clusters.push(await namedCluster(name, contexts, ask));
  if (clusters.length === 0) clusters.push(await onlyCluster(contexts, ask));
  const only = clusters.length === 1 ? clusters[0]?.name : undefined;
  const placed = deployables.map((one) => ({ ...one, cluster: one.cluster ?? only }));
  const remarks = placed.flatMap(({ folder, cluster, entry }) => {
    if (cluster === undefined)
      return `${folder || "."}/ is left out, since nothing says which cluster it is for. Add ${JSON.stringify(entry)} to the openshiftResources of a namespace.`;
    if (entry.provider !== "helm") return [];
    return `Check the namespace and releaseName of the chart ${folder || "."}/ under data/namespaces/${cluster}/.`;
  });
  const builders = BUILDERS.filter((name) =>
    placed.some(({ cluster, entry }) => cluster !== undefined && entry.provider === name),
  );
  const files = deployableFiles(placed, clusters);
  return { files, notes: [...clusters.map(noteOn), ...remarks, ...notes], clusters, builders };
}
