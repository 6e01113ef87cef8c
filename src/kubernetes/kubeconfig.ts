import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { KubeConfig } from "@kubernetes/client-node";
import { Failure } from "../common/problem.js";
import type { Environment } from "../common/run.js";

/** The job's kubeconfig files as one, read afresh. Undefined when there is none. */
export async function loadKubeconfig(env: Environment): Promise<KubeConfig | undefined> {
  const paths = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter) : [join(env.HOME ?? homedir(), ".kube", "config")];
  const files = paths.filter((path) => path !== "" && existsSync(path));
  if (files.length === 0) return undefined;
  // The package's index would bring in megabytes of generated models.
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  const merged = new KubeConfig();
  for (const file of files) {
    const config = new KubeConfig();
    try {
      config.loadFromFile(file);
    } catch {
      // The parser's message quotes the file, credentials and all.
      throw new Failure(`${file} is not a valid kubeconfig. Check it with \`kubectl config view\`.`);
    }
    // Lookups take the first of a name, as kubectl does.
    merged.clusters.push(...config.clusters);
    merged.users.push(...config.users);
    merged.contexts.push(...config.contexts);
  }
  return merged;
}

export async function kubeconfigContexts(env: Environment): Promise<{ context: string; server: string }[]> {
  const config = await loadKubeconfig(env);
  return (config?.contexts ?? []).flatMap(({ name, cluster }) => {
    const server = config?.getCluster(cluster)?.server;
    return server === undefined ? [] : [{ context: name, server }];
  });
}
