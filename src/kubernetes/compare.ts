import { isDefined } from "../common/collections.js";
import type { DataMap } from "../common/data.js";
import { sortedJson } from "../common/json.js";
import type { Change } from "../engine/integration.js";
import type { DesiredObject, DesiredObjects } from "./desired.js";
import { Exposure } from "./exposure.js";
import { claimsOf, CRD_TYPE, idOf, keyOf, nameFor, NAMESPACE_TYPE, type ObjectId, typeOf } from "./identity.js";

const DATA_HOLDERS = new Map([
  ["PersistentVolumeClaim.", "its volume's data may be lost"],
  ["PersistentVolume.", "its data may be lost"],
  [CRD_TYPE, "every object of that kind goes with it"],
]);

/** Why deleting or replacing the object needs an approval. */
export function riskOfLosing(id: ObjectId): string | undefined {
  return DATA_HOLDERS.get(typeOf(id));
}

/** The fields that every change of an object has. */
export function about(
  server: string,
  home: string,
  id: ObjectId,
  body: DataMap,
): Pick<Change, "kind" | "name" | "namespace" | "claims"> {
  return { ...nameFor(id, home), claims: claimsOf(server, id, body) };
}

export function byKey<Recipe>(desired: DesiredObjects<Recipe> | undefined): Map<string, DesiredObject<Recipe>> {
  return new Map(desired?.objects.map((object) => [keyOf(idOf(object.body, desired.namespace)), object]));
}

/** The offline plan. Nothing is deleted from an address that the cluster no longer has: it may be the same cluster. */
export function compareObjects(before: DesiredObjects | undefined, after: DesiredObjects | undefined): Change[] {
  const shard = after ?? before;
  if (shard === undefined || after?.unbuilt) return [];
  const { server } = shard.connection;
  const [was, is] = [byKey(before), byKey(after)];
  const subject = ({ body }: DesiredObject): ReturnType<typeof about> =>
    about(server, shard.namespace, idOf(body, shard.namespace), body);
  const written = [...is].map(([key, object]): Change | undefined => {
    const old = before?.connection.server === server ? was.get(key) : undefined;
    const exposure = new Exposure(old, object);
    if (old === undefined) {
      return {
        action: "create",
        ...subject(object),
        // A live plan asks only what the changes are about.
        get diff() {
          return exposure.creation(object.body);
        },
      };
    }
    if (sortedJson(old) === sortedJson(object)) return undefined;
    const { diff } = exposure.update(old.body, object.body);
    const note =
      diff === "" && object.recipe !== undefined
        ? "What it looks up, or how, has changed; only a live plan shows the effect."
        : undefined;
    return { action: "update", ...subject(object), diff, note };
  });
  const deleted = [...was].flatMap(([key, object]): Change[] => {
    const id = idOf(object.body, shard.namespace);
    return is.has(key) || typeOf(id) === NAMESPACE_TYPE
      ? []
      : [{ action: "delete", ...subject(object), diff: "", risk: riskOfLosing(id) }];
  });
  return [...written.filter(isDefined), ...deleted];
}
