import { groupBy, remember } from "../../../data/collections.js";
import { digList } from "../../../data/data.js";
import type { PlanRequest } from "../../../engine/target.js";
import type { Found } from "../../../kubernetes/api/census.js";
import type { Api } from "../../../kubernetes/api/clusters.js";
import { claimOf, groupOf } from "../../../kubernetes/objects/identity.js";
import { isPassing, share, type Shared } from "../../../network/outage.js";
import { reasonToKeep, type Site } from "../compare.js";
import {
  describeOwner,
  installationMarkOf,
  isSurelyOf,
  type Owner,
  ownershipOf,
  wasWrittenWithSecrets,
} from "../ownership.js";
import { stepFor } from "./context.js";

const MOST_COMMANDS = 10;

/** Where a shard looks for orphans. */
export interface Search extends Site {
  readonly api: Api;
  readonly request: Pick<PlanRequest, "installation" | "seeksOrphans" | "isOnlyNeeded" | "hasShard" | "claimant">;
}

interface Marked {
  /** By the label of their shard. */
  readonly objects: ReadonlyMap<string, readonly Found[]>;
  /** Those of shards that Git no longer has. The first to ask reports them, unless its notes may go unread. */
  abandoned: Found[];
}

const surveys = new WeakMap<Api, Map<string, Shared<Marked | undefined>>>();

async function markedIn({ api, request }: Search, namespace: string): Promise<Marked | undefined> {
  const isOurs = ({ live }: Found): boolean =>
    wasWrittenWithSecrets(live) !== undefined &&
    (installationMarkOf(live) === undefined || isSurelyOf(request.installation, live)) &&
    digList(live, "metadata", "ownerReferences").length === 0;
  const all = await api.census.everything(namespace);
  const objects = groupBy(all?.filter(isOurs) ?? [], ({ live }) => describeOwner(live));
  const abandoned: Found[] = [];
  for (const [label, group] of objects) {
    const sure = group.filter(({ live }) => isSurelyOf(request.installation, live));
    if (sure.length > 0 && !(await request.hasShard(label))) abandoned.push(...sure);
  }
  return all && { objects, abandoned };
}

function ownedBy(owner: Owner, { objects }: Marked): Found[] {
  const named = objects.get(`${owner.integration.replaceAll("_", "-")} ${owner.shard}`) ?? [];
  return named.filter(({ live }) => ownershipOf(live, owner) === "ours");
}

/**
 * The owner's objects, and the abandoned ones. With no ledger, nothing tells which kinds a shard once had, or which
 * shards there were. So all kinds are listed.
 */
export async function markedObjects(search: Search, owner?: Owner): Promise<Found[]> {
  const { api, home, request } = search;
  if (!request.seeksOrphans) return [];
  const byNamespace = remember(surveys, api, () => new Map<string, Shared<Marked | undefined>>());
  const survey = (namespace: string): Promise<Marked | undefined> =>
    share(byNamespace, namespace, () =>
      markedIn(search, namespace).catch((error: unknown) => {
        // Or one bad answer would stand for the whole run, and read as a cluster with no orphans.
        if (isPassing(error)) throw error;
        return undefined;
      }),
    );
  const marked = (await survey("")) ?? (await survey(home));
  if (marked === undefined) return [];
  const abandoned = request.isOnlyNeeded ? [] : marked.abandoned.splice(0);
  return [...(owner ? ownedBy(owner, marked) : []), ...abandoned].filter((found) => !reasonToKeep(found));
}

/** Names those of the objects that no shard wants, and says how to delete them. */
export async function orphanNotes(search: Search, strays: readonly Found[]): Promise<string[]> {
  const { request, connection } = search;
  const orphans: Found[] = [];
  for (const stray of strays)
    if ((await request.claimant(claimOf(connection.server, stray.id))) === undefined) orphans.push(stray);
  if (orphans.length === 0) return [];
  // The command is for people to paste, and some kinds take any name.
  const word = (text: string): string => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  const commands = [...groupBy(orphans, ({ id }) => id.namespace)].slice(0, MOST_COMMANDS).map(([namespace, group]) => {
    const names = group.map(({ id }) =>
      word(`${[id.kind, groupOf(id.apiVersion)].filter(Boolean).join(".")}/${id.name}`),
    );
    return `\`kubectl delete ${namespace && `-n ${namespace} `}${names.join(" ")}\``;
  });
  const subjects = orphans.map(({ id }) => stepFor(search, id).subject);
  return [
    `Orphans, marked as an integration's but not in Git, and left in place: ${subjects.join(", ")}. If no other repository has them, delete them on cluster ${connection.cluster} with ${commands.join(" and ")}.`,
  ];
}
