import { type Data, type DataMap, dig, digList, digMap, digText, isMap } from "../common/data.js";
import { parseJson } from "../common/json.js";
import { annotationOf, FIELD_MANAGER } from "./ownership.js";
import { LAST_APPLIED } from "./qontract-hash.js";

/** Client-side apply, by kubectl or oc, under the names that it has had. */
const CLIENT_SIDE = new Set(["kubectl-client-side-apply", "before-first-apply", "kubectl", "oc"]);

function managersOf(live: DataMap): DataMap[] {
  return digList(live, "metadata", "managedFields").filter(isMap);
}

function isClientSide(entry: DataMap): boolean {
  return (
    entry.operation === "Update" && entry.subresource === undefined && CLIENT_SIDE.has(digText(entry, "manager") ?? "")
  );
}

function isOurs(entry: DataMap): boolean {
  return entry.manager === FIELD_MANAGER && entry.operation === "Apply";
}

/** Whether nobody else has written to the object, but for its status and the controller manager's notes. */
export function isOursAlone(live: DataMap): boolean {
  const managers = managersOf(live);
  return (
    managers.some(isOurs) &&
    managers.every(
      (entry) => isOurs(entry) || entry.subresource === "status" || entry.manager === "kube-controller-manager",
    )
  );
}

function union(a: Data | undefined, b: Data | undefined): DataMap {
  const [left, right] = [digMap(a), digMap(b)];
  return Object.fromEntries(
    Object.keys({ ...left, ...right }).map((key) => [key, union(dig(left, key), dig(right, key))]),
  );
}

/**
 * The managed fields with client-side apply's share given to us; undefined when it has none. Without this, a field
 * that leaves Git would stay in the object under its old manager. A Namespace's labels have many owners, and stay.
 */
export function takenOver(live: DataMap): DataMap[] | undefined {
  const managers = managersOf(live);
  const first = managers.find(isClientSide);
  if (first === undefined || live.kind === "Namespace") return undefined;
  const merged = managers.filter((entry) => isClientSide(entry) || isOurs(entry));
  const fieldsV1 = merged.reduce<DataMap>((fields, entry) => union(fields, entry.fieldsV1), {});
  return [
    ...managers.filter((entry) => !merged.includes(entry)),
    { ...first, manager: FIELD_MANAGER, operation: "Apply", fieldsV1 },
  ];
}

/** What client-side apply last sent, while it still manages fields. */
export function lastApplied(live: DataMap): DataMap | undefined {
  if (takenOver(live) === undefined) return undefined;
  const applied = parseJson(annotationOf(live, LAST_APPLIED) ?? "{}");
  return isMap(applied) ? applied : undefined;
}

/** The labels that our applies have set. */
export function ownedLabels(live: DataMap | undefined): string[] {
  const fields = digMap(live && managersOf(live).find(isOurs), "fieldsV1", "f:metadata", "f:labels");
  return Object.keys(fields).flatMap((field) => (field.startsWith("f:") ? field.slice(2) : []));
}
