import type { Shard } from "../../engine/shard.js";
import type { Connection } from "../../kubernetes/api/connection.js";
import type { PlacedObject } from "../../kubernetes/objects/desired.js";
import { objectShard } from "../kubernetes/shard.js";
import type { Fillable, Reconciled } from "./desired.js";

/** A cluster has no address in these repositories. This reaches nothing, and only tells claims apart. */
export function connectionNamed(cluster: string): Connection {
  return { cluster, server: `named:${cluster}`, insecure: false, token: null };
}

/** Why a proposed shard is checked offline. */
export function newCluster(cluster: string): string {
  return `the cluster ${cluster} is new, and gets no credentials before it is merged.`;
}

/** Derives what rendered objects claim and need. */
export function reconciledShard(
  source: string,
  setting: Omit<Reconciled, "objects">,
  objects: readonly PlacedObject<Fillable>[],
): Shard<Reconciled> {
  const { cluster, namespace } = setting;
  const connection = connectionNamed(cluster);
  const { desired, claims, needs } = objectShard(
    { connection, namespace, rules: { clusterAdmin: true, types: null, names: [] } },
    objects,
  );
  // Two controllers' objects may name one thing, which is theirs to settle.
  const shared = claims.map((claim) => ({ ...claim, tentative: true }));
  return { source, desired: { ...setting, objects: desired.objects }, errors: [], claims: shared, needs };
}
