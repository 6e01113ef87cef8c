import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { KubeConfig, User } from "@kubernetes/client-node";
import { digList, digText } from "../common/data.js";
import { attempt, Failure } from "../common/problem.js";
import type { Environment } from "../common/run.js";
import { causeOf, isSystemError } from "../common/system-error.js";
import { firstDocument, parseYaml } from "../common/yaml.js";

function namedFiles({ KUBECONFIG = "" }: Environment): string[] {
  return KUBECONFIG.split(delimiter).filter((path) => path !== "");
}

/** Like kubectl, a run passes over these. They may be why a context is not found. */
export function missingKubeconfigs(env: Environment): string[] {
  return namedFiles(env).filter((path) => !existsSync(path));
}

function unreadable(file: string, error: unknown): Failure {
  // The parser's message quotes the file, credentials and all.
  if (!isSystemError(error))
    return new Failure(`${file} is not a valid kubeconfig. Check it with \`kubectl config view\`.`);
  const { path = file } = error;
  return new Failure(
    path === file
      ? `Cannot read the kubeconfig ${file}: ${causeOf(error)}. Mend that, or set KUBECONFIG to another file.`
      : `Cannot read the token file ${path}: ${causeOf(error)}. Mend that, or correct the kubeconfig ${file}.`,
  );
}

/** The library knows kubectl's `tokenFile` only as the setting of a provider. */
function withTokenFiles(users: readonly User[], file: string): User[] {
  const text = readFileSync(file, "utf8");
  const document = text.includes("tokenFile") ? attempt([], () => firstDocument(parseYaml(text))) : undefined;
  const paths = new Map(
    digList(document, "users").map((one) => [digText(one, "name"), digText(one, "user", "tokenFile")]),
  );
  return users.map((user) => {
    const path = paths.get(user.name);
    if (!path || user.token || user.exec || user.authProvider) return user;
    return { ...user, authProvider: { name: "tokenFile", config: { tokenFile: resolve(dirname(file), path) } } };
  });
}

/** The job's kubeconfig files as one, read afresh. Undefined when there is none. */
export async function loadKubeconfig(env: Environment): Promise<KubeConfig | undefined> {
  const paths = env.KUBECONFIG ? namedFiles(env) : [join(env.HOME ?? homedir(), ".kube", "config")];
  const files = paths.filter((path) => existsSync(path));
  if (files.length === 0) return undefined;
  // The package's index would bring in megabytes of generated models.
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  const merged = new KubeConfig();
  for (const file of files) {
    const config = new KubeConfig();
    try {
      config.loadFromFile(file);
    } catch (error) {
      throw unreadable(file, error);
    }
    // Lookups take the first of a name, as kubectl does.
    merged.clusters.push(...config.clusters);
    merged.users.push(...withTokenFiles(config.users, file));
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
