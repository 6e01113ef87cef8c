import { placeOfClaim, SECRET_TYPE } from "../../../kubernetes/objects/identity.js";
import type { SecretTarget } from "../../../targets/kubernetes/outputs/secret.js";
import type { Destination } from "../../../targets/kubernetes/outputs/stamped.js";
import type { Bundle } from "../bundle/bundle.js";
import { type DataReader, failAt } from "../bundle/reader.js";
import { connectionOf } from "../connection.js";
import { NAMESPACE } from "../kinds/namespace.js";
import { clusterOf } from "../placement.js";
import { type Listed, type Resource, siteOf } from "./resources.js";
import { Inventory, type ResourceV2, settingsOf } from "./v2-inventory.js";

const SECRET_NAME = /^[a-z0-9](?:[-.a-z0-9]{0,251}[a-z0-9])?$/;

export function targetOf(reader: DataReader, resource: Resource): SecretTarget {
  const { entry, outputName: name } = resource;
  if (!SECRET_NAME.test(name)) {
    const message = `${name} cannot name a Secret. Set output_resource_name to lower-case letters, digits, hyphens and dots.`;
    failAt(siteOf(resource, entry.output_resource_name ? "output_resource_name" : "identifier"), message);
  }
  const { name: namespace, clusterAdmin } = resource.namespace.value;
  const format = entry.output_format?.data ?? {};
  return {
    connection: connectionOf(reader, clusterOf(reader, resource.namespace), clusterAdmin),
    namespace,
    name,
    annotations: entry.annotations ?? {},
    format: Object.keys(format).length > 0 ? format : null,
  };
}

/** The resources that could write a claimed Secret, among those that `listed` gives for a namespace's file. */
export function writersOf<T extends Listed>(
  bundle: Bundle,
  claim: string,
  listed: (file: string) => readonly T[],
): T[] {
  const place = claim.includes(`|${SECRET_TYPE}|`) ? placeOfClaim(claim) : undefined;
  const files = place ? bundle.named(NAMESPACE.schema, place.namespace) : [];
  return files.flatMap((file) => listed(file)).filter(({ outputName }) => claim.endsWith(`|${outputName}`));
}

export function destinationOf(reader: DataReader, resource: ResourceV2): Destination {
  const { key, provisionProvider, provider, identifier } = resource;
  const plain = targetOf(reader, resource);
  const annotations = {
    ...plain.annotations,
    "external-resources/provision_provider": provisionProvider,
    "external-resources/provisioner_name": key.split("/")[1] ?? "",
    "external-resources/provider": provider,
    "external-resources/identifier": identifier,
  };
  const target = { ...plain, annotations };
  const root = settingsOf(reader).value.vault_secrets_path?.replace(/\/+$/, "");
  if (!root) return { target, vaultPaths: [] };
  // A copy under the identifier could be a neighbour's.
  const isAmbiguous = Inventory.of(reader.bundle)
    .in(resource.file)
    .some((other) => other.outputName === identifier || (other.key !== key && other.identifier === identifier));
  const names = isAmbiguous ? [target.name] : [target.name, identifier];
  return {
    target,
    vaultPaths: names.map((name) => [root, target.connection.cluster, target.namespace, name].join("/")),
  };
}
