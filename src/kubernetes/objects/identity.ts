import { type DataMap, digText } from "../../data/data.js";
import type { Change } from "../../engine/change.js";

/** `namespace` is empty for an object that has none. */
export interface ObjectId {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

/** Built-in kinds that have no namespace, by API group. */
const CLUSTER_SCOPED: Readonly<Record<string, string>> = {
  "": "Namespace Node PersistentVolume",
  "admissionregistration.k8s.io":
    "MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding",
  "apiextensions.k8s.io": "CustomResourceDefinition",
  "apiregistration.k8s.io": "APIService",
  "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
  "flowcontrol.apiserver.k8s.io": "FlowSchema PriorityLevelConfiguration",
  "networking.k8s.io": "IngressClass IPAddress ServiceCIDR",
  "node.k8s.io": "RuntimeClass",
  "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding",
  "resource.k8s.io": "DeviceClass ResourceSlice",
  "scheduling.k8s.io": "PriorityClass",
  "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
};
const CLUSTER_SCOPED_TYPES = new Set(
  Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) => kinds.split(" ").map((kind) => `${kind}.${group}`)),
);
const BUILT_IN_GROUPS = new Set([
  ...Object.keys(CLUSTER_SCOPED),
  "apps",
  "autoscaling",
  "batch",
  "policy",
  "coordination.k8s.io",
  "discovery.k8s.io",
]);

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

export function typeOf({ apiVersion, kind }: Pick<ObjectId, "apiVersion" | "kind">): string {
  return `${kind}.${groupOf(apiVersion)}`;
}

export const NAMESPACE_TYPE = "Namespace.";
export const SECRET_TYPE = "Secret.";
export const CRD_TYPE = "CustomResourceDefinition.apiextensions.k8s.io";

/** What Kustomize appends to the name of a generated object: a hash of its content. */
export const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;

export function isBuiltIn({ apiVersion }: Pick<ObjectId, "apiVersion">): boolean {
  return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}

/** The object's id as far as it can be told with no cluster: a custom kind is taken to have a namespace. */
export function idOf(body: DataMap, home: string): ObjectId {
  const [apiVersion, kind] = [digText(body, "apiVersion") ?? "", digText(body, "kind") ?? ""];
  const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
    ? ""
    : digText(body, "metadata", "namespace") || home;
  const name = digText(body, "metadata", "name") || `${digText(body, "metadata", "generateName") ?? ""}*`;
  return { apiVersion, kind, namespace, name };
}

/** Such an object gets a new name each time that it is made. Its id has a `*` for the part that differs. */
export function hasGeneratedName(body: DataMap): boolean {
  return !digText(body, "metadata", "name");
}

export function isSecret(body: DataMap | undefined): boolean {
  return body?.kind === "Secret" && typeOf(idOf(body, "")) === SECRET_TYPE;
}

/** The same for every API version of one object. */
export function keyOf(id: ObjectId): string {
  return `${id.namespace}|${typeOf(id)}|${id.name}`;
}

export function claimOf(server: string, id: ObjectId): string {
  return `kubernetes|${server}|${keyOf(id)}`;
}

export function namespaceId(name: string): ObjectId {
  return { apiVersion: "v1", kind: "Namespace", namespace: "", name };
}

export function kindClaim(server: string, type: string): string {
  return `kubernetes|${server}||kind|${type}`;
}

/** The type that a CustomResourceDefinition defines. */
export function definedType(id: ObjectId, body: DataMap): string | undefined {
  if (typeOf(id) !== CRD_TYPE) return undefined;
  return `${digText(body, "spec", "names", "kind") ?? ""}.${digText(body, "spec", "group") ?? ""}`;
}

export function claimsOf(server: string, id: ObjectId, body: DataMap): string[] {
  const defined = definedType(id, body);
  return defined === undefined ? [claimOf(server, id)] : [claimOf(server, id), kindClaim(server, defined)];
}

/** The server of a claim, and the namespace that it lies in or is; empty for other cluster-wide things. */
export function placeOfClaim(claim: string): { server: string; namespace: string } | undefined {
  const [system, server = "", namespace = "", type, name = ""] = claim.split("|");
  return system === "kubernetes" ? { server, namespace: type === NAMESPACE_TYPE ? name : namespace } : undefined;
}

/** How a change names the object to the shard whose namespace is `home`. */
export function nameFor(
  { kind, namespace, name }: ObjectId,
  home: string,
): Pick<Change, "kind" | "name" | "namespace"> {
  return namespace === "" || namespace === home ? { kind, name } : { kind, name, namespace };
}

export function toItem({ apiVersion, kind, namespace, name }: ObjectId): string {
  return [apiVersion, kind, namespace, name].join("|");
}

export function fromItem(item: string): ObjectId {
  const [apiVersion = "", kind = "", namespace = "", ...name] = item.split("|");
  return { apiVersion, kind, namespace, name: name.join("|") };
}

export function annotationOf(object: DataMap | undefined, name: string): string | undefined {
  return digText(object, "metadata", "annotations", name);
}
