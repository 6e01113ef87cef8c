import { remember } from "../common/collections.js";
import { sortedJson } from "../common/json.js";
import type { Vault } from "../vault/vault.js";
import { KubeClient } from "./client.js";
import type { Connection } from "./connection.js";
import { type CredentialSources, loginFor } from "./credentials.js";
import { Discovery } from "./discovery.js";

export interface Api {
  readonly client: KubeClient;
  readonly discovery: Discovery;
}

/** One client for each connection, shared by all shards: so a cluster's limit, and its failure, count once. */
export class Clusters {
  private readonly apis = new Map<string, Promise<Api>>();

  constructor(private readonly sources: CredentialSources) {}

  get vault(): Vault {
    return this.sources.vault;
  }

  connect(connection: Connection): Promise<Api> {
    return remember(this.apis, sortedJson(connection), async () => {
      const client = new KubeClient(connection, await loginFor(connection, this.sources));
      return { client, discovery: new Discovery(client) };
    });
  }
}
