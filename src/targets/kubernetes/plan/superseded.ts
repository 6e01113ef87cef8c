import { once, remember } from "../../../data/collections.js";
import { type DataMap, dig, digList, digText } from "../../../data/data.js";
import { ignoring } from "../../../kubernetes/api/api-error.js";
import type { Api } from "../../../kubernetes/api/clusters.js";
import { pathOf, PODS } from "../../../kubernetes/api/discovery.js";
import type { DesiredObject } from "../../../kubernetes/objects/desired.js";
import { HASH_SUFFIX, idOf, keyOf, type ObjectId } from "../../../kubernetes/objects/identity.js";
import { podUses } from "../../../kubernetes/objects/pods.js";

function isGenerated({ apiVersion, kind, name }: ObjectId): boolean {
  return apiVersion === "v1" && (kind === "ConfigMap" || kind === "Secret") && HASH_SUFFIX.test(name);
}

/** Finds the generated object that leaves as this one arrives. The maps are by key. */
export function predecessorsIn(
  before: ReadonlyMap<string, DesiredObject>,
  after: ReadonlyMap<string, DesiredObject>,
  home: string,
): (object: DesiredObject) => DesiredObject | undefined {
  const stemOf = ({ body }: DesiredObject): string | undefined =>
    isGenerated(idOf(body, home)) ? keyOf(idOf(body, home)).replace(HASH_SUFFIX, "") : undefined;
  const leaving = once(
    () => new Map([...before].flatMap(([key, old]) => (after.has(key) ? [] : [[stemOf(old), old]]))),
  );
  return (object) => (stemOf(object) === undefined ? undefined : leaving().get(stemOf(object)));
}

function isUsing(pod: DataMap, id: ObjectId): boolean {
  if (["Succeeded", "Failed"].includes(digText(pod, "status", "phase") ?? "")) return false;
  const pullSecrets = id.kind === "Secret" ? digList(pod, "spec", "imagePullSecrets") : [];
  return podUses(dig(pod, "spec"), id) || pullSecrets.some((secret) => digText(secret, "name") === id.name);
}

/**
 * Tells why an object cannot go yet. A generated ConfigMap or Secret outlives its successor's arrival: the old pods need
 * it until they are replaced.
 */
export function hindrancesOn({ client }: Api): (id: ObjectId) => Promise<string | undefined> {
  const lists = new Map<string, Promise<DataMap[] | undefined>>();
  return async (id) => {
    if (!isGenerated(id)) return undefined;
    const pods = await remember(lists, id.namespace, () =>
      client.list(pathOf(PODS, id.namespace)).catch(ignoring(403)),
    );
    if (pods === undefined) return "until the credential may list pods, to see that none uses it";
    return pods.some((pod) => isUsing(pod, id)) ? "until no pod uses it" : undefined;
  };
}
