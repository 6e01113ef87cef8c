import { z } from "zod";
import { distinctBy } from "../../data/collections.js";
import { share, Shared } from "../../network/outage.js";
import { groupOf, typeOf } from "../objects/identity.js";
import type { KubeClient } from "./client.js";

/** A kind as one cluster serves it. */
export interface Resource {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  /** Whether a controller is expected to report on its objects. */
  readonly hasStatus?: boolean;
  readonly verbs?: readonly string[] | null;
}

/** A kind of the core group, which every cluster serves. */
export function coreResource(kind: string, namespaced = true): Resource {
  return { apiVersion: "v1", kind, plural: `${kind.toLowerCase()}s`, namespaced };
}

export const SECRETS = coreResource("Secret");
export const PODS = coreResource("Pod");
export const VOLUME_CLAIMS = coreResource("PersistentVolumeClaim");

const resourceList = z.object({
  resources: z
    .array(
      z.object({ name: z.string(), kind: z.string(), namespaced: z.boolean(), verbs: z.array(z.string()).nullish() }),
    )
    .nullish(),
});
const groupList = z.object({
  groups: z.array(z.object({ name: z.string(), versions: z.array(z.object({ groupVersion: z.string() })) })),
});

function rootOf(apiVersion: string): string {
  return apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}

/** With no name, the path of the collection; with no namespace either, that of the whole cluster's. */
export function pathOf({ apiVersion, plural, namespaced }: Resource, namespace: string, name?: string): string {
  const place = namespaced && namespace !== "" ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${rootOf(apiVersion)}${place}/${plural}${name === undefined ? "" : `/${encodeURIComponent(name)}`}`;
}

/** Asks only about the API groups that are used, so that a broken aggregated API troubles nobody else. */
export class Discovery {
  private readonly versions = new Map<string, Shared<Resource[]>>();
  private readonly groups = new Shared<z.infer<typeof groupList>>();

  constructor(private readonly client: KubeClient) {}

  async find(apiVersion: string, kind: string): Promise<Resource | undefined> {
    return (await this.resourcesOf(apiVersion)).find((resource) => resource.kind === kind);
  }

  /** Every kind whose objects can be listed and deleted, in its preferred version. A broken group is left out. */
  async all(): Promise<Resource[]> {
    const versions = (await this.listGroups()).flatMap((group) => group.versions.map((one) => one.groupVersion));
    const lists = await Promise.all([
      this.resourcesOf("v1"),
      ...versions.map((version) => this.resourcesOf(version).catch(() => [])),
    ]);
    return distinctBy(lists.flat(), typeOf).filter(({ verbs }) => verbs?.includes("list") && verbs.includes("delete"));
  }

  private async listGroups(): Promise<z.infer<typeof groupList>["groups"]> {
    return (await this.groups.get(async () => groupList.parse(await this.client.send({ path: "/apis" })))).groups;
  }

  private resourcesOf(apiVersion: string): Promise<Resource[]> {
    return share(this.versions, apiVersion, async () => {
      const listed = resourceList.parse((await this.client.find(rootOf(apiVersion))) ?? {}).resources ?? [];
      const names = new Set(listed.map(({ name }) => name));
      return listed
        .filter(({ name }) => !name.includes("/"))
        .map(({ name, ...rest }) => ({ ...rest, apiVersion, plural: name, hasStatus: names.has(`${name}/status`) }));
    });
  }

  /** The kind in whichever version is served: an object that was stored long ago may have outlived its own. */
  async findInGroup(apiVersion: string, kind: string): Promise<Resource | undefined> {
    const exact = await this.find(apiVersion, kind);
    if (exact) return exact;
    const groups = await this.listGroups();
    for (const { groupVersion } of groups.find(({ name }) => name === groupOf(apiVersion))?.versions ?? []) {
      const resource = await this.find(groupVersion, kind);
      if (resource) return resource;
    }
    return undefined;
  }

  forget(apiVersion: string): void {
    this.versions.delete(apiVersion);
  }
}
