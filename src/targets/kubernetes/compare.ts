import { distinctBy, isDefined } from "../../data/collections.js";
import { type DataMap, dig, digList, digText } from "../../data/data.js";
import { sortedJson } from "../../data/json.js";
import { type Change, type ChangedValues, changesValues, subjectOf } from "../../engine/change.js";
import type { Ignored } from "../../engine/target.js";
import type { Found } from "../../kubernetes/api/census.js";
import type { Connection } from "../../kubernetes/api/connection.js";
import type { DesiredObject, DesiredObjects } from "../../kubernetes/objects/desired.js";
import { hookOf, type Operation } from "../../kubernetes/objects/hooks.js";
import {
  claimsOf,
  CRD_TYPE,
  idOf,
  keyOf,
  nameFor,
  NAMESPACE_TYPE,
  type ObjectId,
  typeOf,
} from "../../kubernetes/objects/identity.js";
import { aboutFiring, ONE_OFF_NOTE, type ReleaseContent, releasesOf } from "../../kubernetes/objects/releases.js";
import { survivesUninstall } from "../../kubernetes/objects/resource-policy.js";
import { withoutIgnoredEdits } from "./ignored-edits.js";
import { Masking } from "./masking.js";
import { deletionOrderOf } from "./order.js";
import { predecessorsIn } from "./plan/superseded.js";

const MOST_ORDINALS = 1000;
const DATA_HOLDERS = new Map([
  ["PersistentVolumeClaim.", "its volume's data may be lost"],
  ["PersistentVolume.", "its data may be lost"],
  [CRD_TYPE, "every object of that kind goes with it"],
]);

/** Why deleting or replacing the object needs an approval. */
export function riskOfLosing(id: ObjectId): string | undefined {
  return DATA_HOLDERS.get(typeOf(id));
}

/** Why the object is never deleted. */
export function reasonToKeep({ id, live }: Found): string | undefined {
  if (typeOf(id) === NAMESPACE_TYPE) return "a Namespace goes only with `delete: true` in a namespace file";
  return survivesUninstall(live) ? "its helm.sh/resource-policy is keep" : undefined;
}

/** A shard's cluster, and its own namespace, from which it names objects. */
export interface Site {
  readonly connection: Connection;
  readonly home: string;
}

/** The fields that every change of an object has. */
export function about({ connection, home }: Site, id: ObjectId, body: DataMap): Omit<Change, "action"> {
  return { ...nameFor(id, home), claims: claimsOf(connection.server, id, body) };
}

export function deletionOf(site: Site, id: ObjectId, body: DataMap): Change {
  const risk = riskOfLosing(id);
  return { action: "delete", ...about(site, id, body), risk, ...deletionOrderOf(site.connection.server, id) };
}

/**
 * The volume claims that a StatefulSet's retention policy deletes as it goes from one state to another, or goes
 * altogether. This goes by the manifests alone.
 */
export function claimsGoingWith(site: Site, before: DataMap, after: DataMap | undefined): Change[] {
  const set = idOf(before, site.home);
  const [was = 1, is = 1] = [before, after]
    .map((body) => Number(dig(body, "spec", "replicas") ?? NaN))
    .map((count) => (Number.isNaN(count) ? undefined : count));
  const policy = digText(
    after ?? before,
    "spec",
    "persistentVolumeClaimRetentionPolicy",
    after ? "whenScaled" : "whenDeleted",
  );
  if (typeOf(set) !== "StatefulSet.apps" || policy !== "Delete") return [];
  const first = Number(dig(before, "spec", "ordinals", "start") ?? 0);
  const ordinals = after
    ? Array.from({ length: Math.min(Math.max(0, was - is), MOST_ORDINALS) }, (_, i) => first + is + i)
    : ["*"];
  const cause = subjectOf(nameFor(set, site.home));
  const note = after ? `It goes as ${cause} shrinks.` : `It goes with ${cause}.`;
  return digList(before, "spec", "volumeClaimTemplates").flatMap((template) =>
    ordinals.map((ordinal) => {
      const name = `${digText(template, "metadata", "name") ?? ""}-${set.name}-${ordinal}`;
      const id = { apiVersion: "v1", kind: "PersistentVolumeClaim", namespace: set.namespace, name };
      return { ...deletionOf(site, id, {}), cause, note, isCollateral: true };
    }),
  );
}

/** A generated ConfigMap or Secret is new by its name alone, so it is shown against the one that it succeeds. */
export function creationOf(
  object: DesiredObject,
  body: DataMap,
  predecessor?: DesiredObject,
): ChangedValues & Pick<Change, "note"> {
  if (predecessor === undefined) return new Masking(undefined, object).creation(body);
  const values = new Masking(predecessor, object).update(
    predecessor.marked ?? predecessor.body,
    object.marked ?? object.body,
  );
  return { ...values, drifted: undefined, note: `It succeeds ${idOf(predecessor.body, "").name}.` };
}

/** A hook is made anew for each run, and its diff is all of it. What is news in it shows against its last form. */
export function lastFormOf(old: DesiredObject | undefined): Pick<Change, "before"> {
  return { before: old && creationOf(old, old.body).after };
}

/** Undefined when the two are the same. */
export function updateOf(
  old: DesiredObject,
  object: DesiredObject,
): (ChangedValues & Pick<Change, "note">) | undefined {
  if (sortedJson([old.body, old.recipe]) === sortedJson([object.body, object.recipe])) return undefined;
  const values = new Masking(old, object).update(old.marked ?? old.body, object.marked ?? object.body);
  const note =
    !changesValues(values) && object.recipe !== undefined
      ? "What it looks up or makes up, or how, has changed; only a live plan shows the effect."
      : undefined;
  return { ...values, drifted: undefined, note };
}

/** Where a hook shares its key with an ordinary object, the latter. */
export function byKey<Recipe>(desired: DesiredObjects<Recipe> | undefined): Map<string, DesiredObject<Recipe>> {
  const objects = desired?.objects ?? [];
  const hooksFirst = [...objects.filter(({ body }) => hookOf(body)), ...objects.filter(({ body }) => !hookOf(body))];
  return new Map(hooksFirst.map((object) => [keyOf(idOf(object.body, desired?.namespace ?? "")), object]));
}

/** The release's objects all leave, so its delete hooks run. */
export function isUninstalled(release: ReleaseContent, home: string, desired: ReadonlyMap<string, unknown>): boolean {
  return release.lasting.length > 0 && release.lasting.every(({ body }) => !desired.has(keyOf(idOf(body, home))));
}

/** The offline plan. Nothing is deleted from an address that the cluster no longer has: it may be the same cluster. */
export function compareObjects(
  before: DesiredObjects | undefined,
  desired: DesiredObjects | undefined,
  ignored?: Ignored,
): Change[] {
  const after = desired && ignored ? withoutIgnoredEdits(before, desired, ignored) : desired;
  const shard = after ?? before;
  if (shard === undefined || after?.unbuilt) return [];
  const home = shard.namespace;
  const site = { connection: shard.connection, home };
  const isSameServer = before?.connection.server === shard.connection.server;
  const [was, is] = [byKey(before), byKey(after)];
  const predecessorOf = predecessorsIn(was, is, home);
  const creation = (object: DesiredObject, more?: Partial<Change>): Change => ({
    action: "create",
    ...about(site, idOf(object.body, home), object.body),
    ...creationOf(object, object.body, predecessorOf(object)),
    ...more,
  });
  const write = (object: DesiredObject): Change | undefined => {
    const id = idOf(object.body, home);
    const old = isSameServer ? was.get(keyOf(id)) : undefined;
    if (old === undefined) return creation(object);
    const values = updateOf(old, object);
    return values && { action: "update", ...about(site, id, object.body), ...values };
  };
  const hooks = (release: ReleaseContent, operation: Operation): Change[] =>
    release.firings(operation).map((firing) => {
      const old = operation === "upgrade" ? was.get(keyOf(idOf(firing.object.body, home))) : undefined;
      return creation(firing.object, { ...aboutFiring(firing), ...lastFormOf(old) });
    });
  const [earlier, later] = [releasesOf(before), releasesOf(after)];
  const written = [...later.values()].flatMap((release) => {
    const old = isSameServer ? earlier.get(release.name) : undefined;
    const runs =
      release.hasRuns && old?.revision() !== release.revision()
        ? [
            ...release.oneOff.map((object) => creation(object, { note: ONE_OFF_NOTE })),
            ...hooks(release, old ? "upgrade" : "install"),
          ]
        : [];
    const shrunk = release.lasting.flatMap(({ body }) => {
      const old = body.kind === "StatefulSet" ? was.get(keyOf(idOf(body, home))) : undefined;
      return old ? claimsGoingWith(site, old.body, body) : [];
    });
    return [...release.lasting.map(write).filter(isDefined), ...runs, ...shrunk];
  });
  const deleted = [...earlier.values()].flatMap((release) => {
    const isGone = !later.has(release.name) && isUninstalled(release, home, is);
    const lingering = [...release.firings("install"), ...release.firings("upgrade")]
      .filter(({ hook }) => !hook.policies.includes("succeeded"))
      .map(({ object }) => object);
    const bodies = [...release.lasting, ...release.oneOff, ...lingering].map(({ body }) => body);
    const deletions = distinctBy(bodies, (body) => keyOf(idOf(body, home))).flatMap((body) => {
      const id = idOf(body, home);
      if (is.has(keyOf(id)) || reasonToKeep({ id, live: body }) !== undefined) return [];
      return [deletionOf(site, id, body), ...claimsGoingWith(site, body, undefined)];
    });
    return [...deletions, ...(isGone ? hooks(release, "delete") : [])];
  });
  return [...written, ...deleted];
}
