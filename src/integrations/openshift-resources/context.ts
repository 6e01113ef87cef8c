import { type Data, type DataMap, dig, digList, isMap, Numeral } from "../../common/data.js";
import { type JsonStyle, sortedJson } from "../../common/json.js";
import type { Entry } from "../../kubernetes/entries.js";
import type { Workbench } from "../../kubernetes/object-integration.js";
import { ENVIRONMENT } from "../../repo/kinds/environment.js";
import { addressOf } from "../../repo/snapshot.js";
import type { TextFile } from "../../repo/text.js";

/** qontract-reconcile's templates get mappings through GraphQL: as compact JSON text, with 1.0 reduced to 1. */
const GRAPHQL_JSON: JsonStyle = {
  comma: ",",
  colon: ":",
  string: JSON.stringify,
  numeral: (numeral) => JSON.stringify(numeral),
};
const JSON_FIELDS = new Set(["labels", "annotations", "variables", "parameters"]);
const SECRET_REFERENCE = ["path", "field", "version", "format"];

/** Unset fields are None. */
function fields(source: Data | undefined, ...names: readonly string[]): DataMap {
  const valueOf = (name: string): Data => {
    const value = dig(source, name) ?? null;
    return value !== null && JSON_FIELDS.has(name) ? sortedJson(value, GRAPHQL_JSON) : value;
  };
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}

function optional(source: Data | undefined, ...names: readonly string[]): DataMap | null {
  return isMap(source) ? fields(source, ...names) : null;
}

function entryFields({ raw }: Entry): DataMap {
  return fields(
    raw,
    ...Object.keys(raw),
    "type",
    "variables",
    "enable_query_support",
    "validate_alertmanager_config",
    "alertmanager_config_key",
  );
}

function clusterFields(cluster: DataMap): DataMap {
  return {
    ...fields(cluster, "name", "labels", "serverUrl", "internal", "insecureSkipTLSVerify", "disable"),
    automationToken: optional(cluster.automationToken, ...SECRET_REFERENCE),
    clusterAdminAutomationToken: optional(cluster.clusterAdminAutomationToken, ...SECRET_REFERENCE),
    auth: digList(cluster, "auth").map((auth) => fields(auth, "service", "org", "team")),
    spec: optional(cluster.spec, "version", "region", "hypershift"),
    network: optional(cluster.network, "pod"),
  };
}

function namespaceFields({ namespace, cluster, reader, entries }: Workbench): DataMap {
  const { source, value, raw } = namespace;
  const environment =
    value.environment && reader.follow(value.environment, { source, path: ["environment", "$ref"] }, ENVIRONMENT);
  return {
    ...fields(
      raw,
      "name",
      "labels",
      "delete",
      "clusterAdmin",
      "managedResourceTypes",
      "managedResourceNames",
      "managedResourceTypeOverrides",
    ),
    path: addressOf(source.file),
    openshiftResources: entries.map(entryFields),
    environment: optional(environment?.raw, "name", "labels", "parameters"),
    cluster: clusterFields(cluster.raw),
  };
}

function reduced(value: Data): Data {
  if (value instanceof Numeral) return value.isFloat && Number.isSafeInteger(value.toJSON()) ? value.toJSON() : value;
  if (Array.isArray(value)) return value.map(reduced);
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reduced(item)])) : value;
}

/** What a template sees: the entry's variables, and `resource`. */
export function contextOf(entry: Entry, template: TextFile, workbench: Workbench): DataMap {
  const variables = reduced(entry.raw.variables ?? null);
  const file = {
    path: addressOf(template.file),
    content: template.text,
    schema: /^\$schema: *(\S+)/m.exec(template.text)?.[1] ?? null,
  };
  return {
    ...(isMap(variables) && variables),
    resource: { ...entryFields(entry), resource: file, namespace: namespaceFields(workbench) },
  };
}
