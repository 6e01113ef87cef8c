import { distinct, groupBy, isDefined } from "../../../data/collections.js";
import { type Data, digList, digText } from "../../../data/data.js";
import type { Shard } from "../../../engine/shard.js";
import { isDataFile } from "../../../git/paths.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import { namespaceNeed } from "../../../targets/kubernetes/outputs/secret.js";
import type { Destination } from "../../../targets/kubernetes/outputs/stamped.js";
import { type DesiredResource, isFolder, keyOfClaim } from "../../../targets/modules/desired.js";
import { NAME, siblingOf } from "../../../targets/modules/names.js";
import { type Clients, Toolbox } from "../../../targets/modules/toolbox.js";
import { Bundle } from "../bundle/bundle.js";
import type { DataReader } from "../bundle/reader.js";
import type { DataIntegration } from "../bundle/source.js";
import { folderAt, touchedModules } from "../cloud/modules.js";
import { destinationOf, writersOf } from "../cloud/outputs.js";
import { inventoryMeasurements } from "../cloud/resources.js";
import { coordinatesOf, findResource, Inventory, type ListedV2, moduleOf, V2_KINDS } from "../cloud/v2-inventory.js";
import { distrustConnection } from "../connection.js";
import { MODULE } from "../kinds/external-resource.js";
import { replicaSourceOf } from "./factories/rds.js";
import { distrust } from "./trust.js";

/** The resources of an account that may be built on `reached`. Any may name a key or a cluster, in its defaults. */
function builtOn(reached: readonly ListedV2[], all: readonly ListedV2[]): ListedV2[] {
  const isReached = (type: string): boolean => reached.some(({ provider }) => provider === type);
  const ofType = (type: string): ListedV2[] => all.filter(({ provider }) => provider === type);
  const replicas = groupBy(ofType("rds"), replicaSourceOf);
  const affected = new Set(isReached("kms") ? ofType("rds") : reached);
  for (const { key } of affected) for (const replica of replicas.get(key) ?? []) affected.add(replica);
  return [...affected, ...(isReached("msk") ? ofType("msk-connect") : [])];
}

/** The resources that `files` reach, and the databases and connectors that read those. */
function keysFor(bundle: Bundle, files: readonly string[]): string[] {
  const inventory = Inventory.of(bundle);
  const reached = inventory.reachedBy(files);
  const readable = reached.filter(({ provider }) => ["rds", "kms", "msk"].includes(provider));
  const readers = [...groupBy(readable, ({ key }) => siblingOf(key, "", ""))].flatMap(([account, some]) =>
    builtOn(some, [...inventory.beside(account).values()].flat()),
  );
  return distinct([...reached, ...readers].map(({ key }) => key));
}

function foldersNamed(bundle: Bundle): string[] {
  const modules = bundle.ofSchema(MODULE.schema).flatMap((file): (Data | undefined)[] => {
    const document = bundle.peek(file);
    return [document, ...digList(document, "channels")];
  });
  const overriding = bundle.search("module_overrides");
  const entries = overriding.flatMap((file) => Inventory.of(bundle).in(file));
  const images = [
    ...modules.map((module) => digText(module, "image")),
    ...entries.map(({ written }) => digText(written, "module_overrides", "image")),
  ];
  return images.filter(isDefined).filter(isFolder);
}

/** The folders of modules that call another folder in which something has changed. */
async function callersOf(bundle: Bundle, changed: readonly string[]): Promise<string[]> {
  const outside = changed.filter((file) => !isDataFile(file));
  return outside.length === 0 ? [] : (await touchedModules(bundle, foldersNamed(bundle), outside)).map(folderAt);
}

function claimantsOf(bundle: Bundle, claims: readonly string[]): string[] {
  const inventory = Inventory.of(bundle);
  return claims.flatMap(
    (claim) => keyOfClaim(claim) ?? writersOf(bundle, claim, (file) => inventory.in(file)).map(({ key }) => key),
  );
}

/** Each resource that is marked `managed_by_erv2`. */
export function externalResources(clients: Clients): DataIntegration<DesiredResource> {
  const toolbox = new Toolbox(clients);
  return {
    name: NAME,
    source: {
      reads: V2_KINDS,
      keys: keysFor,
      dependants: callersOf,
      coordinates: coordinatesOf,
      claimants: claimantsOf,
      shard: async (reader, key) => (await import("./shard.js")).shardOf(reader, key),
      distrust,
    },
    target: async () => (await import("../../../targets/modules/target.js")).modulesTarget(toolbox),
    polling: {
      due: async (poll) => (await import("./survey.js")).dueKeys(poll, toolbox),
      request: async (snapshot, key) => (await import("./survey.js")).request(Bundle.of(snapshot), toolbox, key),
    },
    metrics: async (snapshot, isOffline) => [
      ...inventoryMeasurements(Bundle.of(snapshot), NAME, true),
      ...(isOffline ? [] : await (await import("./survey.js")).measureItems(Bundle.of(snapshot), toolbox)),
    ],
  };
}

function syncShardOf(reader: DataReader, key: string): Shard<Destination> | undefined {
  const resource = findResource(reader, key);
  if (resource === undefined || resource.isDeleted || !moduleOf(reader, resource).value.outputs_secret_sync)
    return undefined;
  const desired = destinationOf(reader, resource);
  if (desired.vaultPaths.length === 0) return undefined;
  return { source: resource.file, desired, errors: [], needs: [namespaceNeed(desired.target)] };
}

/** Restores the Secrets of v2 resources from their copies in Vault. The resource's own shard holds the claim. */
export function externalResourcesSecretsSync(clusters: Clusters): DataIntegration<Destination> {
  return {
    name: "external-resources-secrets-sync",
    source: {
      reads: V2_KINDS,
      keys: (bundle, files) =>
        Inventory.of(bundle)
          .reachedBy(files)
          .map(({ key }) => key),
      coordinates: coordinatesOf,
      shard: syncShardOf,
      distrust: (base, { target }) => distrustConnection(base, target.connection),
    },
    target: async () => (await import("../../../targets/modules/restore.js")).restoreTarget(clusters),
  };
}
