import { existsSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { KubeConfig } from "@kubernetes/client-node";
import { digText } from "../common/data.js";
import { Failure, NoCredentials } from "../common/problem.js";
import type { Environment } from "../common/run.js";
import type { KnownSecrets } from "../common/secrets.js";
import { describeSecret, type Vault } from "../vault/vault.js";
import { type Connection, serverAddress } from "./connection.js";

/** Gives the TLS settings and headers for requests. Asking again renews a credential that has expired. */
export type Login = () => Promise<RequestOptions>;

export interface CredentialSources {
  readonly env: Environment;
  readonly vault: Vault;
  readonly secrets: KnownSecrets;
}

async function kubeconfigWith(context: string, env: Environment): Promise<KubeConfig | undefined> {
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
  merged.setCurrentContext(context);
  return merged.getCurrentCluster() ? merged : undefined;
}

async function vaultLogin(
  connection: Connection,
  token: NonNullable<Connection["token"]>,
  { vault }: CredentialSources,
): Promise<Login> {
  const issuedFor = digText(await vault.read(token), "server");
  if (issuedFor !== undefined && serverAddress(issuedFor) !== connection.server) {
    throw new Failure(
      `The token at ${describeSecret(token)} is for another server than ${connection.server}. Correct serverUrl, or the secret's server key.`,
    );
  }
  const value = await vault.field(token);
  if (typeof value !== "string")
    throw new Failure(`The token at ${describeSecret(token)} is not text. Correct the secret.`);
  const options = { headers: { Authorization: `Bearer ${value.trim()}` }, rejectUnauthorized: !connection.insecure };
  return () => Promise.resolve(options);
}

/** The cluster's token in Vault, or else the kubeconfig context that has the cluster's name. */
export async function loginFor(connection: Connection, sources: CredentialSources): Promise<Login> {
  const { cluster, server, token, insecure } = connection;
  if (server === "") throw new Failure(`Cluster ${cluster} has no serverUrl yet. Set it.`);
  if (token && sources.vault.isConfigured) return sources.vault.toLogIn(() => vaultLogin(connection, token, sources));
  const config = await kubeconfigWith(cluster, sources.env);
  if (config === undefined) {
    const other = token ? "Set VAULT_ADDR and VAULT_TOKEN" : "Give it an automationToken in Vault";
    throw new NoCredentials(
      `There are no credentials for cluster ${cluster}. ${other}, or provide a kubeconfig context named ${cluster}.`,
    );
  }
  const configured = serverAddress(config.getCurrentCluster()?.server ?? "");
  if (configured !== server) {
    throw new Failure(
      `The kubeconfig context ${cluster} leads to ${configured}, but the cluster's serverUrl is ${server}. Make them agree.`,
    );
  }
  return async () => {
    const options: RequestOptions & { headers: Record<string, string> } = { headers: {} };
    await config.applyToHTTPSOptions(options).catch(() => {
      // The error would quote the credential plug-in's output.
      throw new Failure(
        `The kubeconfig context ${cluster} gave no credential. Try \`kubectl --context ${cluster} version\`.`,
      );
    });
    sources.secrets.add(options.headers.Authorization?.replace(/^Bearer /, "") ?? "");
    // The package's agent opens a connection for each request, so it is kept only where it is a proxy's.
    const agent = config.getCurrentCluster()?.proxyUrl ? options.agent : undefined;
    return { ...options, agent, ...(insecure && { rejectUnauthorized: false }) };
  };
}
