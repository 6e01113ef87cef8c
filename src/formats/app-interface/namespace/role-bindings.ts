import { z } from "zod";
import { groupBy, isDefined, sortedBy } from "../../../data/collections.js";
import type { DataMap } from "../../../data/data.js";
import { sortedJson } from "../../../data/json.js";
import { open } from "../../../data/shapes.js";
import { mayEnforce } from "../../../engine/select/stages.js";
import type { Shard } from "../../../engine/shard.js";
import type { Problem } from "../../../errors/problem.js";
import { checkShape, placeOfSite } from "../../../git/document.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import { settingsOrDefaults } from "../../../settings/settings.js";
import { type ExpiringObjects, expiringTarget, withExpired } from "../../../targets/kubernetes/expiry.js";
import type { Bundle } from "../bundle/bundle.js";
import type { DataReader } from "../bundle/reader.js";
import type { DataIntegration, Since } from "../bundle/source.js";
import { BOT, ROLE, USER } from "../kinds/access.js";
import { BY_NAMESPACE, PLACEMENT_KINDS } from "../placement.js";
import { declaredShard, declares, keysWhere } from "./declared.js";
import { type Grant, grantsIn, reachedBy } from "./grants.js";

const NAME = "openshift-rolebindings";

const shape = open(z.object({ managedRoles: z.boolean().nullish() }));

function nameOf({ role, label }: Grant): string {
  return `${role}-${label}`;
}

function bindingFor(grant: Grant): DataMap {
  return {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "RoleBinding",
    metadata: { name: nameOf(grant) },
    roleRef: { kind: "ClusterRole", name: grant.role },
    subjects: [grant.subject],
  };
}

/** A binding that several roles grant lasts as long as any of them. */
function expiryOf(grants: readonly Grant[]): string | undefined {
  const days = grants.map(({ expires }) => expires);
  return days.every(isDefined) ? days.sort().at(-1) : undefined;
}

function shardOf(reader: DataReader, key: string): Shard<ExpiringObjects> | undefined {
  const expiries: Record<string, string> = {};
  const shard = declaredShard<never>(reader, key, NAME, (placed, errors) => {
    const { managedRoles } = checkShape(placed.namespace.source, placed.namespace.raw, shape);
    if (managedRoles === false) return { objects: [], disabled: "Left alone: managedRoles is false." };
    const grants = managedRoles ? sortedBy(grantsIn(reader, placed, errors), nameOf) : [];
    const bindings = [...groupBy(grants, ({ role, subject }) => sortedJson([role, subject])).values()];
    for (const same of bindings) {
      const day = expiryOf(same);
      if (day !== undefined) expiries[`RoleBinding/${nameOf(same[0])}`] = day;
    }
    return { objects: bindings.map(([grant]) => ({ body: bindingFor(grant), place: placeOfSite(grant.site) })) };
  });
  return shard && { ...shard, desired: shard.desired && { ...shard.desired, expiries } };
}

function keys(bundle: Bundle, files: readonly string[]): string[] {
  const isManaged = (file: string): boolean => declares(bundle, file, "managedRoles");
  return [files, reachedBy(bundle, files).filter(isManaged)].flatMap((some) => keysWhere(bundle, some, isManaged));
}

function isEnforced({ settingsFile }: Bundle): boolean {
  return mayEnforce(settingsOrDefaults(settingsFile), { name: NAME, isOptIn: true });
}

/** A shard finds its roles and their holders by what they say, so it cannot tell an emptied one from a removed one. */
function emptied(head: Bundle, { base, reached }: Since): Problem[] {
  const gaveBindings = (file: string): boolean =>
    [ROLE, USER, BOT].some(({ schema }) => schema === base.schemaOf(file)) && keys(base, [file]).length > 0;
  const message =
    "This file is empty now, or has another $schema, so its role bindings would be deleted. Restore it, or delete the file.";
  return (isEnforced(base) || isEnforced(head) ? reached : [])
    .filter((file) => head.listing.ids.has(file) && head.schemaOf(file) !== base.schemaOf(file) && gaveBindings(file))
    .map((file) => ({ file, line: 1, message }));
}

/** A RoleBinding for each user or bot, and each thing that its roles allow in a namespace. */
export function openshiftRoleBindings(clusters: Clusters): DataIntegration<ExpiringObjects> {
  return {
    name: NAME,
    isOptIn: true,
    source: {
      ...BY_NAMESPACE,
      reads: PLACEMENT_KINDS,
      readsReferrers: [ROLE, USER, BOT],
      keys,
      shard: shardOf,
      audit: (head, since) => Promise.resolve({ errors: since ? emptied(head, since) : [], warnings: [] }),
    },
    target: async () =>
      expiringTarget(
        (await import("../../../targets/kubernetes/target.js")).objectsTarget(clusters, {
          integration: NAME,
          version: "0.3.0",
        }),
      ),
    polling: { moved: ({ targetStates }) => Promise.resolve(withExpired(targetStates)) },
  };
}
