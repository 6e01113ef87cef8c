import { readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import type { KubeConfig } from "@kubernetes/client-node";
import { type Data, digText } from "../common/data.js";
import { passing } from "../common/outage.js";
import { Failure, NoCredentials } from "../common/problem.js";
import type { Environment } from "../common/run.js";
import type { KnownSecrets } from "../common/secrets.js";
import { causeOf, isSystemError } from "../common/system-error.js";
import type { Git } from "../repo/git.js";
import { describeSecret, type Vault } from "../vault/vault.js";
import { type Connection, serverAddress } from "./connection.js";
import { loadKubeconfig, missingKubeconfigs } from "./kubeconfig.js";

/** With no authorities given, Node would spend time loading the public ones. */
const UNCHECKED: RequestOptions = { rejectUnauthorized: false, ca: [] };

/** Gives the TLS settings and headers for requests. Asking again renews a credential that has expired. */
export type Login = () => Promise<RequestOptions>;

export interface CredentialSources {
  readonly env: Environment;
  readonly git: Git;
  readonly vault: Vault;
  readonly secrets: KnownSecrets;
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
  const options = { headers: { Authorization: `Bearer ${value.trim()}` }, ...(connection.insecure && UNCHECKED) };
  return () => Promise.resolve(options);
}

function checkFiles(config: KubeConfig, context: string): void {
  const user = config.getCurrentUser();
  const files = {
    "certificate-authority": config.getCurrentCluster()?.caFile,
    "client-certificate": user?.certFile,
    "client-key": user?.keyFile,
    tokenFile: digText(user?.authProvider as Data, "config", "tokenFile"),
  };
  for (const [field, file] of Object.entries(files)) {
    try {
      if (file) readFileSync(file);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new Failure(
        `Cannot read ${file}, the ${field} of the kubeconfig context ${context}: ${causeOf(error)}. Provide the file, or correct the kubeconfig.`,
      );
    }
  }
}

function noCredential(config: KubeConfig, context: string, error: unknown): Failure {
  const command = digText(config.getCurrentUser()?.exec as Data, "command");
  if (command !== undefined && isSystemError(error)) {
    const cause = error.code === "ENOENT" ? "it is not installed, or not on PATH" : causeOf(error);
    return new Failure(
      `Cannot run ${command}, the credential plug-in of the kubeconfig context ${context}: ${cause}. Install it in a step before shardgate's, or correct the kubeconfig.`,
    );
  }
  // The error would quote the credential plug-in's output. It may have been the plug-in's own request that failed.
  const cause = command === undefined ? "" : `: its plug-in ${command} failed`;
  return passing(
    new Failure(
      `The kubeconfig context ${context} gave no credential${cause}. Try \`kubectl --context ${context} version\`.`,
    ),
  );
}

/** Each call starts afresh, so that a credential plug-in is run again. */
async function contextLogin(connection: Connection, context: string, sources: CredentialSources): ReturnType<Login> {
  const { cluster, server, token, insecure } = connection;
  const config = await loadKubeconfig(sources.env);
  config?.setCurrentContext(context);
  const target = config?.getCurrentCluster();
  if (!config || !target) {
    const other = token ? "Set VAULT_ADDR and VAULT_TOKEN" : "Give it an automationToken";
    const missing = missingKubeconfigs(sources.env).map((file) => `KUBECONFIG names ${file}, which cannot be found. `);
    throw new NoCredentials(
      `There are no credentials for cluster ${cluster}. ${missing.join("")}${other}, or provide a kubeconfig context named ${context}. To use another context, name it under clusters in shardgate.yml.`,
    );
  }
  if (serverAddress(target.server) !== server) {
    throw new Failure(
      `The kubeconfig context ${context} leads to ${target.server}, but the cluster's serverUrl is ${server}. Make them agree.`,
    );
  }
  const options: RequestOptions & { headers: Record<string, string> } = { headers: {} };
  checkFiles(config, context);
  await config.applyToHTTPSOptions(options).catch((error: unknown) => {
    throw noCredential(config, context, error);
  });
  // A token's file usually ends in a newline.
  if (options.headers.Authorization) options.headers.Authorization = options.headers.Authorization.trim();
  sources.secrets.addCredential(options.headers.Authorization?.replace(/^Bearer /, "") ?? "");
  // The package's agent opens a connection for each request, so it is kept only where it is a proxy's.
  return {
    ...options,
    agent: target.proxyUrl ? options.agent : undefined,
    ...(insecure && UNCHECKED),
  };
}

/** The cluster's token in a secret store, or else a kubeconfig context. It fails at once where there is neither. */
export async function loginFor(connection: Connection, context: string, sources: CredentialSources): Promise<Login> {
  const { cluster, server, token } = connection;
  if (server === "") throw new Failure(`Cluster ${cluster} has no serverUrl yet. Set it.`);
  const { vault } = sources;
  if (token && vault.canRead(token)) return vault.toLogIn(() => vaultLogin(connection, token, sources));
  const unused = [await contextLogin(connection, context, sources)];
  return async () => unused.pop() ?? contextLogin(connection, context, sources);
}
