import { remember } from "../../../data/collections.js";
import { type DataMap, digText } from "../../../data/data.js";
import type { Action } from "../../../engine/change.js";
import { ignoring } from "../../../kubernetes/api/api-error.js";
import type { Api } from "../../../kubernetes/api/clusters.js";
import { pathOf, type Resource } from "../../../kubernetes/api/discovery.js";
import { claimOf, namespaceId, type ObjectId } from "../../../kubernetes/objects/identity.js";
import type { Site } from "../compare.js";

/**
 * Reads what one shard needs. Its own namespace is listed, a kind at a time. Anything else is fetched by name,
 * which needs fewer rights and spares the cluster long lists.
 */
export class LiveObjects {
  private readonly lists = new Map<string, Promise<Map<string | undefined, DataMap> | undefined>>();

  constructor(
    private readonly api: Api,
    private readonly site: Site,
    private readonly planned: (claim: string) => Action | undefined,
  ) {}

  async get(resource: Resource, { namespace, name }: ObjectId): Promise<DataMap | undefined> {
    if (resource.namespaced && this.isComing(namespace)) return undefined;
    const listed = namespace === this.site.home ? await this.list(resource, namespace) : undefined;
    return listed ? listed.get(name) : this.api.client.find(pathOf(resource, namespace, name));
  }

  /** Undefined also when the cluster does not serve the kind. */
  async find(id: ObjectId): Promise<DataMap | undefined> {
    const resource = await this.api.discovery.find(id.apiVersion, id.kind);
    return resource && this.get(resource, resource.namespaced ? id : { ...id, namespace: "" });
  }

  /** None where the credential may not list them. */
  async inNamespace(resource: Resource, namespace: string): Promise<DataMap[]> {
    return [...((await this.list(resource, namespace))?.values() ?? [])];
  }

  /** Whether a namespace does not exist yet, and so holds nothing. */
  private isComing(namespace: string): boolean {
    return this.planned(claimOf(this.site.connection.server, namespaceId(namespace))) === "create";
  }

  /** Undefined where the credential may only get objects by name. */
  private list(resource: Resource, namespace: string): Promise<Map<string | undefined, DataMap> | undefined> {
    const { apiVersion, kind, namespaced } = resource;
    return remember(this.lists, `${apiVersion} ${kind} ${namespace}`, async () => {
      if (!namespaced || this.isComing(namespace)) return undefined;
      const items = await this.api.client.list(pathOf(resource, namespace)).catch(ignoring(403));
      return items && new Map(items.map((item) => [digText(item, "metadata", "name"), { apiVersion, kind, ...item }]));
    });
  }
}
